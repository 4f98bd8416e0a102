#include "core/svm/smo.h"

#include "core/support/cancel.h"

namespace svmx {

double Smo::curvature(size_t i, size_t j) const {
    const double q = dual_.diagonal[i] + dual_.diagonal[j] - 2 * dual_.kernel(dual_.points[i], dual_.points[j]);
    return q > 0 ? q : simd::flatCurvature;
}

Smo::Pair Smo::step() {
    const size_t i = extremes_.riser;
    const simd::SparseRow& riserRow = rows_.row(i);
    const simd::Partner near = simd::bestPartner(dual_.arrays(), i, riserRow, dual_.diagonal.data());
    // Of the rows beyond the kernel's reach, the one with the lowest residual gains most.
    const double farGain = extremes_.violation() * extremes_.violation() / (2 * dual_.diagonal[i]);
    const bool isSparse = riserRow.values.size() < dual_.beta.size();
    const size_t j = isSparse && farGain > near.gain ? extremes_.faller : near.row;
    const simd::SparseRow& fallerRow = rows_.row(j);

    const double unclipped = (dual_.residual[i] - dual_.residual[j]) / curvature(i, j);
    const double step = std::min({unclipped, dual_.room(i, +1), dual_.room(j, -1)});
    dual_.move(i, step);
    dual_.move(j, -step);
    extremes_ = simd::stepResiduals(dual_.arrays(), step, riserRow, fallerRow);
    return {i, j};
}

size_t Smo::run(double tolerance, size_t limit, const std::stop_token& stop) {
    size_t steps = 0;
    for (; steps < limit && extremes_.violation() >= tolerance; ++steps) {
        throwIfStopped(stop);
        step();
    }
    return steps;
}

} // namespace svmx
