#pragma once

// What a step can ask a student's model to achieve.

#include <QString>

#include <vector>

#include "core/models/parts.h"

namespace svmx {

struct Goal {
    enum class Bound { atLeast, atMost };

    /// The key of a `FactType`.
    QString fact;
    Bound bound = Bound::atLeast;
    double limit = 0;

    bool operator==(const Goal&) const = default;
    bool isMetBy(double value) const;
};

/// Something about a trained model that a goal can bound.
struct FactType {
    const char* key;
    /// Untranslated, in the context "Text".
    const char* label;
    /// What the editor suggests.
    std::pair<Goal::Bound, double> usualGoal;
    /// What a model must have for the fact to mean anything.
    Part needs;
    /// From 0 to 1, and shown in per cent.
    bool isShare = false;

    QString text(double value, int digits = 3) const;
};

const std::vector<FactType>& factTypes();
const FactType* findFactType(const QString& key);

/// "Cross-validated accuracy: at least 90 %"
QString describe(const Goal& goal);
/// A value of the goal's fact, with as many digits as it takes to tell it from the limit.
QString valueText(const Goal& goal, double value);

} // namespace svmx
