#include "core/kernels/kernel_sum.h"

#include "core/kernels/feature_map.h"
#include "core/kernels/gauss_grid.h"
#include "core/kernels/kernel_tiles.h"
#include "core/kernels/kernel_values.h"
#include "core/kernels/plane.h"
#include "core/support/parallel.h"

namespace svmx {
namespace {

// Costs, counted in kernel values of points in the plane.
constexpr double bellCost = 150;
constexpr double gridNodeCost = 4;
constexpr double threadCost = 4e5;

constexpr double maxGridNodes = 8e6;

/// Calls `body(first, count)` on runs short enough to cancel between, in parallel where that pays.
template <class Body>
void inRuns(size_t count, double costEach, const StopToken& stop, const Body& body) {
    const size_t run = simd::padded(static_cast<size_t>(threadCost / 4 / costEach) + 1);
    parallelForIf(costEach * static_cast<double>(count) > threadCost, (count + run - 1) / run, [&](size_t i) {
        throwIfStopped(stop);
        body(i * run, std::min(run, count - i * run));
    });
}

} // namespace

KernelSum::KernelSum(Kernel kernel, const Matrix& points, std::span<const double> coefficients)
    : kernel_(std::move(kernel)) {
    SVMX_EXPECT(coefficients.size() <= points.rowCount());
    const Rows rows = rowsWhere(coefficients.size(), [&](size_t row) { return coefficients[row] != 0; });
    sources_ = pick(points, rows);
    weights_.resize(rows.size());
    std::ranges::transform(rows, weights_.begin(), [&](size_t row) { return coefficients[row]; });
}

double KernelSum::gridCost(size_t targets) const {
    const std::optional<double> rate = kernel_.facts().bellRate;
    if (!rate || sources_.columnCount() > 2 || static_cast<double>(weights_.size()) < bellCost)
        return infinity;
    const double nodes = GaussGrid::nodeCount(*rate, runOf(sources_));
    if (!(nodes <= maxGridNodes))
        return infinity;
    return bellCost * static_cast<double>(weights_.size() + targets) + gridNodeCost * nodes;
}

void KernelSum::addAt(const Matrix& targets, std::span<double> out, const StopToken& stop) const {
    SVMX_EXPECT(targets.columnCount() == sources_.columnCount() && out.size() == targets.rowCount());
    if (weights_.empty())
        return;
    const PointRun run = runOf(targets);
    const auto terms = static_cast<double>(weights_.size());
    const std::optional<size_t> features = FeatureMap::sizeFor(kernel_, run.dimension);
    if (features && std::min(weights_.size(), run.count) > 32 + 16 * *features / run.dimension) {
        const FeatureMap map(kernel_, sources_);
        map.addProducts(map.combine(sources_, weights_), targets, out);
        const double constant = map.constant() * std::reduce(weights_.begin(), weights_.end());
        for (double& value : out)
            value += constant;
    } else if (gridCost(run.count) < terms * static_cast<double>(run.count)) {
        const GaussGrid grid(kernel_.gamma, runOf(sources_), weights_);
        inRuns(run.count, bellCost, stop, [&](size_t first, size_t size) {
            for (size_t i = first; i < first + size; ++i)
                out[i] += grid(run.inPlane(i));
        });
    } else if (run.dimension <= 2 && kernel_.type->profile) {
        inRuns(run.count, terms, stop, [&](size_t first, size_t size) {
            simd::addKernelTerms(shapeOf(kernel_), runOf(sources_), weights_, run.part(first, size),
                                 out.subspan(first, size));
        });
    } else {
        const auto addTile = [&](size_t source, size_t first, size_t size, const simd::PanelRows& rows) {
            const size_t used = std::min(rows.size(), weights_.size() - source);
            simd::addCombination({rows.data(), used}, {&weights_[source], used}, out.subspan(first, size));
        };
        KernelTiles(kernel_, run.dimension).forEachTile(sources_, targets, stop, addTile);
    }
}

void KernelSum::addOnLattice(const Plane& plane, const std::vector<double>& xs, const std::vector<double>& ys,
                             std::span<double> out, const StopToken& stop) const {
    SVMX_EXPECT(plane.origin.size() == sources_.columnCount());
    if (weights_.empty())
        return;
    if (kernel_.facts().bellRate)
        addBellsOnLattice(plane, xs, ys, out, stop);
    else if (kernel_.type->profile && !simd::readsDistance(*kernel_.type->profile))
        addDotsOnLattice(plane, xs, ys, out, stop);
    else
        addAtLatticePoints(*this, plane, xs, ys, out, stop);
}

std::optional<std::vector<double>> KernelSum::linearWeights() const {
    if (!kernel_.isLinear())
        return std::nullopt;
    return FeatureMap(kernel_, sources_).combine(sources_, weights_);
}

} // namespace svmx
