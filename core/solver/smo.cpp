#include "core/solver/smo.h"

#include "core/support/cancel.h"

namespace svmx {

Smo::Smo(Dual& dual, SmoShortcuts shortcuts) : dual_(dual), shortcuts_(shortcuts), extremes_(dual.extremes()) {
    for (size_t group = 0; group < dual.groupCount(); ++group)
        groups_[group] = dual.arrays(group);
}

simd::Mover Smo::moverAt(size_t row) {
    dual_.fetch(row);
    return {row, dual_.matrix->row(row, shortcuts_.negligible)};
}

Smo::Offer Smo::bestPairIn(size_t group) {
    const simd::Extremes& ends = extremes_[group];
    Offer offer{moverAt(ends.riser)};
    offer.partner = simd::bestPartner(groups_[group], offer.riser, dual_.diagonal.data(), shortcuts_.choosesRoughly);
    // Of the rows that were not searched, the one with the lowest residual gains at least what it would with K = 0.
    // It also serves where every gain is too small for a double, so that no partner was found.
    const simd::SparseRow& row = offer.riser.kernelRow;
    const size_t searched = (shortcuts_.choosesRoughly ? row.closePlaces : row.blocks).size();
    const bool reachesAll = searched * simd::blockSize == dual_.beta.size();
    const double farGain = reachesAll ? 0 : ends.violation() * ends.violation() / (2 * dual_.diagonal[ends.riser]);
    if (farGain > offer.partner.gain)
        offer.partner = {ends.faller, farGain};
    return offer;
}

Smo::Pair Smo::step() {
    const size_t worst = extremes_.worstGroup();
    Offer best = bestPairIn(worst);
    if (extremes_[1 - worst].violation() > 0)
        if (const Offer other = bestPairIn(1 - worst); other.partner.gain > best.partner.gain)
            best = other;
    const auto& [riser, partner] = best;
    const simd::Mover faller = moverAt(partner.row);
    const size_t i = riser.row;
    const size_t j = faller.row;

    // The gain is slope²/q, so this is slope/q.
    const double unclipped = partner.gain / (dual_.residual[i] - dual_.residual[j]);
    const double step = std::min({shortcuts_.stride * unclipped, dual_.room(i, +1), dual_.room(j, -1)});
    dual_.countStep(step, shortcuts_.negligible);
    dual_.move(i, step);
    dual_.move(j, -step);
    extremes_[0] = simd::stepResiduals(groups_[0], step, riser, faller);
    if (dual_.groupCount() == 2) // The residuals have moved already, so this only surveys.
        extremes_[1] = simd::stepResiduals(groups_[1], 0, riser, faller);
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
