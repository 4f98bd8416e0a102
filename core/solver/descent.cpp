#include "core/solver/descent.h"

#include "core/solver/active_set.h"
#include "core/solver/momentum.h"
#include "core/solver/row_choice.h"
#include "core/solver/smo.h"

namespace svmx {
namespace {

/// A part is solved until this share of the whole's violation is left. More would be undone by the rows outside it.
constexpr double partAccuracy = 0.1;
constexpr double patchAccuracy = 0.02;
constexpr double workingSetAccuracy = 0.35;
/// Settled rows seldom stir again, and each copy without them has to store its rows of K afresh.
constexpr double shrunkAccuracy = 3e-4;
/// A copy is solved a little beyond the tolerance, so that the whole's fresh residuals are still within it.
constexpr double headroom = 0.9;
/// Updating the whole from a copy costs about as much as this many steps on it.
constexpr size_t stepsInAnUpdate = 32;
/// Overshooting the bottom of each parabola damps the zigzag of SMO, as in successive over-relaxation.
constexpr double overshoot = 1.4;
/// The rows of a working set are seldom close together, and zigzag less.
constexpr double workingSetOvershoot = 1.2;

/// A working set's matrix stays in the second-level cache. It pays on problems several times its size.
constexpr size_t workingSetSize = 384;
constexpr size_t rowsWorthWorkingSets = 1500;

/// After this many passes over the free rows, patches are taken to be too small for the kernel, and grow by half.
/// Larger patches are dearer, and so wait longer.
constexpr size_t passesBeforeGrowing = 16;

/// Polishing aims at a violation that no display shows, and gives up after this many pivots.
constexpr double polishedViolation = 1e-11;
constexpr size_t polishingPivots = 500;

/// Whether a copy without the settled rows repays its making. Stored rows of K are lost with it.
bool isWorthShrinking(const Dual& dual, size_t unsettled) {
    return dual.size() > (dual.matrix->worksInBatches() ? 1000 : 256) && 5 * unsettled < 2 * dual.size();
}

} // namespace

struct Descent::Pivoting {
    /// Each round takes the free rows, as many again, and this many more.
    size_t candidates = 0;
    /// Rounding can make pivots go round in circles.
    size_t iterationLimit = 0;
    /// No violation below this share of `Dual::noise` is pursued.
    double noiseShare = 1;
    size_t patchSize = firstPatchSize;
    /// Since the patches last grew.
    size_t rowsPatched = 0;
    /// Each part is solved to this share of the tolerance.
    double partShare = 1;
    bool isOutOfMemory = false;
};

void Descent::minimise(Dual& dual, double tolerance, size_t expectedFree) {
    SmoBudget budget(dual, expectedFree);
    if (!budget.isExhausted())
        shrinkingSmo(dual, tolerance, budget);
    // A feature map has few free rows, so its pivots are cheap and can weigh more candidates.
    Pivoting plan{.candidates = dual.kernel.hasFeatureMap() ? 400U : 200U,
                  .iterationLimit = iterations_ + 10'000 + 100 * dual.size()};
    if (budget.isExhausted())
        shrinkingPivots(dual, tolerance, plan);
}

bool Descent::minimiseSparse(Dual& dual, double tolerance, bool willBePolished) {
    // A few more pivots on a factor that is at hand mostly leave nothing to polish.
    Pivoting plan{.candidates = 200,
                  .iterationLimit = iterations_ + 600 + dual.size() / 50,
                  .partShare = willBePolished ? 1e-4 : 1};
    shrinkingPivots(dual, tolerance, plan);
    return iterations_ < plan.iterationLimit || dual.extremes().violation() < tolerance;
}

bool Descent::isCheapToPolish(const Dual& dual) {
    // With many features a fit takes few steps, and beside those only a small basis is cheap.
    if (dual.size() > 200 && dual.matrix->worksInBatches() && dual.kernel.type->profile && !dual.kernel.isLinear())
        return dual.freeCount() <= 16;
    return dual.freeCount() <= std::min<size_t>(200, 64 + dual.size() / 50);
}

void Descent::polish(Dual& dual, double noiseShare) {
    Pivoting plan{.candidates = 20,
                  .iterationLimit = iterations_ + polishingPivots,
                  .noiseShare = noiseShare,
                  .patchSize = dual.size()};
    shrinkingPivots(dual, polishedViolation, plan);
}

void Descent::shrinkingSmo(Dual& dual, double tolerance, SmoBudget& budget) {
    // Leaving out a kernel value this small moves no residual by more than a tenth of the tolerance.
    const double largestBound = std::max(simd::largestSize(dual.lower), simd::largestSize(dual.upper));
    const double negligible = dual.matrix->isLocal() ? 0.1 * tolerance / largestBound : 0;
    Smo smo(dual, {.negligible = negligible,
                   .stride = dual.kernel.isConvex() ? overshoot : 1,
                   .choosesRoughly = dual.kernel.isConvex()});
    const bool usesWorkingSets =
        dual.matrix->worksInBatches() && dual.kernel.isConvex() && dual.size() > rowsWorthWorkingSets;
    const size_t stepsBetweenChecks = std::min<size_t>(128, 64 + dual.size() / 64);
    Rows workingSet;
    // With few features, few rows are free, and pivots cross flat valleys more quickly.
    std::optional<Momentum> momentum;
    if (dual.matrix->worksInBatches() && dual.kernel.isConvex())
        momentum.emplace(dual);
    while (!budget.isExhausted()) {
        const double target = std::max(tolerance, dual.noise());
        if (!(smo.extremes().violation() >= target))
            return;
        if (const Rows unsettled = unsettledRows(dual, smo.extremes()); isWorthShrinking(dual, unsettled.size())) {
            Dual part(dual, unsettled);
            shrinkingSmo(part, std::max(headroom * target, shrunkAccuracy * smo.extremes().violation()), budget);
            dual.absorb(part, unsettled);
            if (momentum)
                momentum->restart();
            smo.refresh();
            budget.spend(dual, stepsInAnUpdate, smo.extremes().violation());
        } else {
            const size_t steps = usesWorkingSets ? improveWorkingSet(dual, target, workingSet)
                                                 : smo.run(target, stepsBetweenChecks, stop_);
            iterations_ += steps;
            if (usesWorkingSets)
                smo.refresh();
            if (momentum && smo.extremes().violation() >= target && momentum->follow(steps))
                smo.refresh();
            if (smo.extremes().violation() >= target)
                budget.spend(dual, steps, smo.extremes().violation());
        }
    }
}

size_t Descent::improveWorkingSet(Dual& dual, double tolerance, Rows& rows) {
    const bool isFirst = rows.empty();
    rows = workingSetRows(dual, workingSetSize, std::move(rows));
    Dual part(dual, rows);
    part.matrix->prepare(allRows(rows.size()));
    Smo smo(part, {.stride = workingSetOvershoot, .choosesRoughly = true});
    const double target = std::max(tolerance / 2, workingSetAccuracy * smo.extremes().violation());
    const size_t steps = smo.run(target, 4 * workingSetSize, stop_);
    // The first set is as good as a random sample, so it shows how many rows will be support vectors.
    if (isFirst) {
        const size_t support = rowsWhere(rows.size(), [&](size_t i) { return part.beta[i] != 0; }).size();
        dual.matrix->expectMore(dual.size() * support / rows.size());
    }
    dual.absorb(part, rows);
    return steps;
}

void Descent::shrinkingPivots(Dual& dual, double tolerance, Pivoting& plan) {
    while (!plan.isOutOfMemory && iterations_ < plan.iterationLimit) {
        const double target = std::max(tolerance, plan.noiseShare * dual.noise());
        const GroupExtremes extremes = dual.extremes();
        const double violation = extremes.violation();
        if (!(violation >= target))
            return;
        const size_t freeRows = dual.freeCount();
        const size_t extra = plan.candidates + freeRows;
        const bool usesPatches = dual.matrix->isLocal() && freeRows > plan.patchSize;
        if (usesPatches && dual.size() < 2 * (freeRows + extra)) {
            improvePatch(dual, target, plan);
        } else if (dual.size() <= freeRows + extra) {
            pivot(dual, target, plan);
        } else {
            // Checking all the rows after each round is dear when they are many, so those go by way of a sixth.
            const bool nests = dual.size() > 12 * extra && dual.size() > 2500;
            const Rows rows = keenestRows(dual, extremes, nests ? dual.size() / 6 : extra);
            Dual part(dual, rows);
            if (usesPatches && rows.size() < dual.size())
                shrinkingPivots(part, std::max(target, partAccuracy * violation), plan);
            else if (nests && rows.size() < dual.size() / 2)
                shrinkingPivots(part, target, plan);
            else
                pivot(part, std::max(plan.partShare * target, plan.noiseShare * dual.noise()), plan);
            dual.absorb(part, rows);
        }
    }
}

void Descent::improvePatch(Dual& dual, double tolerance, Pivoting& plan) {
    const Rows rows = patchRows(dual, plan.patchSize);
    Dual patch(dual, rows);
    pivot(patch, std::max(tolerance / 2, patchAccuracy * patch.extremes().violation()), plan);
    dual.absorb(patch, rows);
    plan.rowsPatched += plan.patchSize;
    const size_t dearness = plan.patchSize * plan.patchSize / (firstPatchSize * firstPatchSize);
    if (plan.rowsPatched > passesBeforeGrowing * dearness * dual.freeCount()) {
        plan.patchSize += plan.patchSize / 2;
        plan.rowsPatched = 0;
    }
}

void Descent::pivot(Dual& dual, double tolerance, Pivoting& plan) {
    ActiveSet method(dual);
    iterations_ += std::max<size_t>(1, method.run(tolerance, 10 * dual.size(), stop_));
    plan.isOutOfMemory = method.isFull();
}

} // namespace svmx
