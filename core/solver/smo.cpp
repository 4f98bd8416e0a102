#include "core/solver/smo.h"

#include "core/support/cancel.h"

namespace svmx {

simd::SparseRow Smo::rowOf(size_t index) {
    dual_.fetch(index);
    return dual_.matrix->row(index, shortcuts_.negligible);
}

Smo::Offer Smo::bestPairIn(size_t group) {
    const simd::Extremes& ends = extremes_[group];
    const simd::SparseRow row = rowOf(ends.riser);
    Offer offer{ends.riser, row, simd::bestPartner(dual_.arrays(group), ends.riser, row, dual_.diagonal.data())};
    // Of the rows beyond the kernel's reach, the one with the lowest residual gains most.
    const double farGain = ends.violation() * ends.violation() / (2 * dual_.diagonal[ends.riser]);
    if (row.values.size() < dual_.beta.size() && farGain > offer.partner.gain)
        offer.partner = {ends.faller, farGain};
    return offer;
}

Smo::Pair Smo::step() {
    const size_t worst = extremes_.worstGroup();
    Offer best = bestPairIn(worst);
    if (extremes_[1 - worst].violation() > 0)
        if (const Offer other = bestPairIn(1 - worst); other.partner.gain > best.partner.gain)
            best = other;
    const auto& [i, riserRow, partner] = best;
    const size_t j = partner.row;
    const simd::SparseRow fallerRow = rowOf(j);

    // The gain is slope²/q, so this is slope/q.
    const double unclipped = partner.gain / (dual_.residual[i] - dual_.residual[j]);
    const double step = std::min({shortcuts_.stride * unclipped, dual_.room(i, +1), dual_.room(j, -1)});
    dual_.countStep(step, shortcuts_.negligible);
    dual_.move(i, step);
    dual_.move(j, -step);
    extremes_[0] = simd::stepResiduals(dual_.arrays(0), step, riserRow, fallerRow);
    if (dual_.groupCount() == 2) // The residuals have moved already, so this only surveys.
        extremes_[1] = simd::stepResiduals(dual_.arrays(1), 0, riserRow, fallerRow);
    return {i, j};
}

size_t Smo::run(double tolerance, size_t limit, const StopToken& stop) {
    size_t steps = 0;
    for (; steps < limit && extremes_.violation() >= tolerance; ++steps) {
        throwIfStopped(stop);
        step();
    }
    return steps;
}

} // namespace svmx
