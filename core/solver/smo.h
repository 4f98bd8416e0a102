#pragma once

#include "core/solver/dual.h"

namespace svmx {

/// The defaults give the steps of the textbook.
struct SmoShortcuts {
    /// Values of the rbf kernel below this may be taken as zero, and the residuals then drift accordingly.
    double negligible = 0;
    /// Each step is this multiple of t. Below 2, the objective still falls.
    double stride = 1;
    /// Whether a good partner will do. It is sought only among the close blocks, and without divisions.
    bool choosesRoughly = false;
};

/// Sequential minimal optimisation with second-order choice of the pair
/// (Fan, Chen and Lin, "Working set selection using second order information", JMLR 6, 2005).
///
/// A step raises βᵢ and lowers βⱼ by the same t, which keeps Σβ. Along that line the objective is a parabola with
/// slope −(vᵢ − vⱼ) and curvature q = Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ, so t = (vᵢ − vⱼ)/q, cut short at a bound. i has the largest
/// residual that can rise, and j the largest gain (vᵢ − vⱼ)²/q. With two groups, each offers such a pair, and
/// the larger gain wins.
class Smo {
public:
    explicit Smo(Dual& dual, SmoShortcuts shortcuts = {});

    struct Pair {
        size_t riser = 0;
        size_t faller = 0;
    };

    const GroupExtremes& extremes() const { return extremes_; }
    /// The violation must be positive.
    Pair step();
    /// Steps until the violation is below `tolerance`, at most `limit` times, and returns how often.
    size_t run(double tolerance, size_t limit, const StopToken& stop);
    /// To be called when something else has changed the dual.
    void refresh() { extremes_ = dual_.extremes(); }

private:
    struct Offer {
        simd::Mover riser;
        simd::Partner partner;
    };
    simd::Mover moverAt(size_t row);
    Offer bestPairIn(size_t group);

    Dual& dual_;
    SmoShortcuts shortcuts_;
    std::array<simd::DualArrays, 2> groups_;
    GroupExtremes extremes_;
};

} // namespace svmx
