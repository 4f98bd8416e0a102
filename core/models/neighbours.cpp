// k nearest neighbours. Each output is a class's share of the k training points nearest to x.

#include "core/kernels/plane_geometry.h"
#include "core/models/model.h"
#include "core/models/neighbour_search.h"
#include "core/support/translatable.h"

#include <algorithm>

namespace svmx {
namespace {

class Neighbours : public JointOutputs {
public:
    Neighbours(Matrix points, std::vector<size_t> classes, size_t classCount, size_t k)
        : points_(std::move(points)), classes_(std::move(classes)), classCount_(classCount), k_(k),
          search_(NeighbourSearch::among(points_)) {}

    Matrix at(const Matrix& queries, const StopToken& stop) const override {
        Matrix shares(queries.rowCount(), classCount_ == 2 ? 1 : classCount_);
        search_->forEachQuery(
            queries, k_, [&](size_t row, auto nearest) { record(nearest, shares, row); }, stop);
        return shares;
    }

    /// Seen from a plane, a point has only three coordinates: two along the plane, and its distance from it.
    Matrix onLattice(const Plane& plane, const std::vector<double>& xs, const std::vector<double>& ys,
                     const StopToken& stop) const override {
        const Point stretch = stretchOf(plane);
        Matrix queries(xs.size() * ys.size(), 3);
        for (size_t node = 0; node < queries.rowCount(); ++node) {
            queries(node, 0) = xs[node % xs.size()] * stretch.x;
            queries(node, 1) = ys[node / xs.size()] * stretch.y;
        }
        return Neighbours(seenFrom(plane, points_), classes_, classCount_, k_).at(queries, stop);
    }

private:
    void record(std::span<const std::uint32_t> nearest, Matrix& shares, size_t row) const {
        std::array<int, maxClasses> counts{};
        for (const std::uint32_t neighbour : nearest)
            ++counts[classes_[neighbour]];
        const auto k = static_cast<double>(k_);
        if (classCount_ == 2)
            shares(row, 0) = (counts[1] - counts[0]) / k;
        for (size_t index = 0; index < classCount_ && classCount_ > 2; ++index)
            shares(row, index) = counts[index] / k;
    }

    Matrix points_;
    std::vector<size_t> classes_;
    size_t classCount_;
    size_t k_;
    std::unique_ptr<NeighbourSearch> search_;
};

std::vector<double> sharesOf(std::span<const double> outputs) {
    if (outputs.size() == 1)
        return {(1 - outputs[0]) / 2, (1 + outputs[0]) / 2};
    return {outputs.begin(), outputs.end()};
}

void trainNeighbours(Model& model, const StopToken&, const Progress&) {
    const TrainingSet& training = model.training;
    const Rows rows = training.rows();
    const auto k = static_cast<size_t>(training.parameters.neighbours);
    if (k > rows.size()) {
        model.obstacle = Obstacle{Obstacle::Kind::tooManyNeighbours, 0, static_cast<double>(rows.size())};
        return;
    }
    model.labels = training.labels;
    model.outputs = classOutputs(model.classCount());
    model.threshold = 0.5 / static_cast<double>(k); // A tie goes to the first class.
    model.outputUnit = 0.199;
    model.probabilities = sharesOf;

    std::vector<size_t> classes;
    for (const size_t row : rows)
        classes.push_back(
            static_cast<size_t>(std::ranges::find(model.labels, training.data->labels[row]) - model.labels.begin()));
    model.joint = std::make_shared<Neighbours>(pick(*training.points, rows), std::move(classes), model.classCount(), k);
}

} // namespace

const ModelType& neighboursType() {
    static const ModelType type{
        .key = "knn",
        .label = TRANSLATABLE("SettingTables", "Classify: nearest neighbours"),
        .help = TRANSLATABLE("SettingTables", "The commonest class among the k nearest training points."),
        .shortLabel = TRANSLATABLE("SettingTables", "nearest neighbours"),
        .module = "neighbors",
        .estimator = "KNeighborsClassifier",
        .parameters = {Parameter::neighbours},
        .parts = {Part::classes, Part::probabilities},
        .train = trainNeighbours};
    return type;
}

} // namespace svmx
