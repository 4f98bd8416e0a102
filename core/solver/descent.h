#pragma once

#include "core/solver/dual.h"
#include "core/solver/smo_budget.h"

namespace svmx {

/// Improves a dual point until it is optimal, choosing between SMO and the active-set method as it goes.
///
/// SMO's steps are cheap but can be countless; pivots are few but cost the square of the number of free rows.
/// Both methods work on a smaller copy of the problem (see row_choice.h), and the other rows are checked again once the
/// copy is solved. Choices rest on counted work, never on a clock, so results repeat.
class Descent {
public:
    explicit Descent(StopToken stop) : stop_(std::move(stop)) {}

    /// Leaves a violation above `tolerance` only when rounding stops progress.
    /// `expectedFree` estimates how many rows will end strictly between their bounds.
    void minimise(Dual& dual, double tolerance, size_t expectedFree);
    /// The same by pivots alone, where few rows will be support vectors, and the start has the shape of the answer.
    /// Gives up, and returns false, if they prove to be many.
    bool minimiseSparse(Dual& dual, double tolerance, bool willBePolished);
    /// Moves an almost optimal point to the exact optimum, or as near as this share of `Dual::noise`.
    void polish(Dual& dual, double noiseShare = 1);
    static bool isCheapToPolish(const Dual& dual);

    /// SMO steps and active-set pivots so far.
    size_t iterations() const { return iterations_; }
    const StopToken& stopToken() const { return stop_; }

private:
    void shrinkingSmo(Dual& dual, double tolerance, SmoBudget& budget);
    /// Runs SMO on a few hundred rows and then updates every residual at once, as a matrix product on all cores (Wen
    /// and others, "ThunderSVM", JMLR 19, 2018). `rows` is the set of the round before, and becomes that of this one.
    size_t improveWorkingSet(Dual& dual, double tolerance, Rows& rows);

    struct Pivoting;
    /// Each round works on the free rows and the keenest of the others.
    void shrinkingPivots(Dual& dual, double tolerance, Pivoting& plan);
    /// Where the kernel is local, solving one patch of neighbours after another comes to the same optimum (Schwarz's
    /// alternating method), and a pivot costs the square of the patch alone.
    void improvePatch(Dual& dual, double tolerance, Pivoting& plan);
    void pivot(Dual& dual, double tolerance, Pivoting& plan);

    StopToken stop_;
    size_t iterations_ = 0;
};

} // namespace svmx
