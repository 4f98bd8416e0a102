#include "core/solver/coarse_to_fine.h"

#include "core/kernels/feature_map.h"
#include "core/solver/smoothed_start.h"
#include "core/solver/spatial_order.h"

namespace svmx {
namespace {

constexpr size_t coarsestSize = 300;
constexpr size_t mostFeatures = 6;
constexpr size_t clusterSize = 4;
constexpr double coarseTolerance = 0.03;
/// With more, the kernel tells the members of a cluster apart, and their mean misleads.
constexpr double mostBlur = 0.06;
constexpr double targetStretch = 0.3;

struct Coarsening {
    QuadraticProblem problem;
    /// The coarse row of each fine row.
    Rows clusters;
};

/// Neighbours in the order make a cluster if they are of one group and move the same way from zero.
Rows clustersOf(const QuadraticProblem& fine) {
    Rows clusters(fine.size());
    std::array<size_t, 4> open{};
    std::array<size_t, 4> seen{};
    size_t count = 0;
    for (size_t row = 0; row < fine.size(); ++row) {
        const size_t kind = 2 * fine.groupOf(row) + (fine.upper[row] > 0 ? 0 : 1);
        if (seen[kind]++ % clusterSize == 0)
            open[kind] = count++;
        clusters[row] = open[kind];
    }
    return clusters;
}

Coarsening coarsen(const QuadraticProblem& fine) {
    const Rows clusters = clustersOf(fine);
    const size_t count = std::ranges::max(clusters) + 1;
    const auto sums = [&](std::span<const double> values) {
        std::vector<double> totals(values.empty() ? 0 : count);
        for (size_t row = 0; row < values.size(); ++row)
            totals[clusters[row]] += values[row];
        return totals;
    };
    QuadraticProblem coarse{fine.kernel,
                            Matrix(count, fine.points.columnCount()),
                            std::vector<double>(count),
                            sums(fine.lower),
                            sums(fine.upper),
                            sums(fine.start)};
    coarse.groups.resize(fine.groups.empty() ? 0 : count);
    for (size_t row = 0; row < fine.groups.size(); ++row)
        coarse.groups[clusters[row]] = fine.groups[row];

    std::vector<double> shares(fine.size());
    for (size_t row = 0; row < fine.size(); ++row)
        shares[row] = fine.farEnd(row) == 0 ? 0 : fine.farEnd(row) / coarse.farEnd(clusters[row]);
    const auto average = [&](std::span<const double> values, std::span<double> means) {
        for (size_t row = 0; row < values.size(); ++row)
            means[clusters[row]] += shares[row] * values[row];
    };
    average(fine.linear, coarse.linear);
    for (size_t axis = 0; axis < fine.points.columnCount(); ++axis)
        average(fine.points.column(axis), coarse.points.column(axis));
    return {std::move(coarse), clusters};
}

double spanOf(std::span<const double> values) {
    const auto [low, high] = std::ranges::minmax(values);
    return high - low;
}

/// Up to 1. Where the boxes are so small that no row can move a residual far, a blur misleads less.
double weightOfBlur(const QuadraticProblem& problem) {
    const double reach = 6 * problem.largestBound();
    const double span = spanOf(problem.linear);
    return reach < span ? reach / span : 1;
}

/// How much of a bell is lost, on average, between a point and the mean that stands for it; 0 for other kernels.
double blurOf(const Coarsening& coarsening, const QuadraticProblem& fine) {
    const double rate = fine.kernel.facts().bellRate.value_or(0);
    std::vector<double> exponents(fine.size());
    for (size_t axis = 0; axis < fine.points.columnCount(); ++axis)
        for (size_t row = 0; row < fine.size(); ++row) {
            const double step = fine.points(row, axis) - coarsening.problem.points(coarsening.clusters[row], axis);
            exponents[row] += rate * step * step;
        }
    const auto loss = [](double exponent) { return std::min(1.0, exponent); };
    return std::transform_reduce(exponents.begin(), exponents.end(), 0.0, std::plus(), loss) /
           static_cast<double>(fine.size());
}

/// Each cluster's β fills the boxes of its members in turn, which leaves at most one of them free.
std::vector<double> spreadOver(const QuadraticProblem& fine, const Rows& clusters, const Dual& coarse) {
    simd::Array left = coarse.beta;
    std::vector<double> beta(fine.size());
    for (size_t row = 0; row < fine.size(); ++row) {
        double& rest = left[clusters[row]];
        if (coarse.isFree(clusters[row])) {
            beta[row] = std::clamp(rest, fine.lower[row], fine.upper[row]);
            rest -= beta[row];
        } else if (rest != 0) {
            beta[row] = fine.farEnd(row);
        }
    }
    return beta;
}

} // namespace

Rows coarseningOrder(const QuadraticProblem& problem) {
    const double first = std::abs(problem.linear.front());
    if (std::ranges::all_of(problem.linear, [=](double value) { return std::abs(value) == first; }))
        return spatialOrder(problem.points);

    // The targets become one more coordinate, stretched to rise about as steeply as the function can.
    const size_t dimension = problem.points.columnCount();
    Matrix joint(problem.size(), dimension + 1);
    double width = 0;
    for (size_t axis = 0; axis < dimension; ++axis) {
        std::ranges::copy(problem.points.column(axis), joint.column(axis).begin());
        width = std::max(width, spanOf(joint.column(axis)));
    }
    width = std::min(width, 8 * problem.kernel.lengthScale().value_or(infinity));
    const double stretch = targetStretch * (width > 0 ? width : 1) / spanOf(problem.linear);
    std::ranges::transform(problem.linear, joint.column(dimension).begin(),
                           [=](double value) { return stretch * value; });
    return spatialOrder(joint);
}

bool suitsCoarsening(const QuadraticProblem& problem) {
    return problem.size() > coarsestSize && problem.points.columnCount() <= mostFeatures && problem.kernel.isConvex() &&
           !suitsSmoothedStart(problem);
}

Dual solveCoarseToFine(const QuadraticProblem& problem, double tolerance, Descent& descent) {
    const std::optional<size_t> features = FeatureMap::sizeFor(problem.kernel, problem.points.columnCount());
    size_t expectedFree = features ? *features + problem.groupCount() : problem.size();
    std::vector<double> start = problem.start;
    const auto coarsening = suitsCoarsening(problem) ? std::optional(coarsen(problem)) : std::nullopt;

    if (coarsening && weightOfBlur(problem) * blurOf(*coarsening, problem) < mostBlur) {
        const QuadraticProblem& merged = coarsening->problem;
        const Dual coarse = solveCoarseToFine(merged, std::max(tolerance, coarseTolerance), descent);
        start = spreadOver(problem, coarsening->clusters, coarse);
        // The number of free rows grows slowly once there are enough points to resolve the kernel.
        const size_t free = coarse.freeCount();
        expectedFree = std::min(expectedFree, free * 3 / 2 + 6 * free * free / merged.size());
    }
    if (suitsSmoothedStart(problem))
        start = smoothedStart(problem, descent.stopToken());
    Dual dual(problem, start, descent.stopToken());
    descent.minimise(dual, tolerance, expectedFree);
    return dual;
}

} // namespace svmx
