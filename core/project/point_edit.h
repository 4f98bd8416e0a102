#pragma once

#include "core/project/project.h"
#include "core/tables/extraction.h"

namespace svmx {

/// One change to a copy of a project. Rows from the dataset's size on are new ones.
class PointEdit {
public:
    explicit PointEdit(const Project& project);

    /// Writes what differs from the dataset, except labels.
    void write(const Rows& rows, const std::vector<Sample>& samples);
    void writeLabels(const Rows& rows, const std::vector<std::string>& names);
    void add(const std::vector<Sample>& samples, const std::string& className);
    void remove(const Rows& rows);
    bool hasClassColumn() const { return label_ && data_.hasClasses(); }

    void applyTo(Project& project);

private:
    Rows placesOf(Rows rows) const;
    void writeFeature(size_t index, const Rows& places, const std::vector<double>& values);
    void writeWeights(const Rows& places, const std::vector<double>& weights);
    /// Before rows or labels change, fixes what depends on all of them.
    void holdClassesAndSplit();
    /// "high" and "rest" have no place among the values that they were made from.
    void giveClassesTheirOwnColumn();

    Project next_;
    std::shared_ptr<const Extraction> before_;
    const Dataset& data_;
    Table table_;
    std::optional<size_t> label_;
    /// How many points there must be afterwards.
    size_t size_;
    bool isHeld_ = false;
};

} // namespace svmx
