#pragma once

#include "core/simd/simd.h"

#include <optional>

namespace svmx {

/// A sum of rbf kernels on a line or in the plane that costs the same to evaluate however many terms it has.
///
/// A Gaussian is the convolution of two narrower ones: exp(−γ(x − z)²) ∝ ∫ exp(−2γ(x − t)²) exp(−2γ(z − t)²) dt.
/// The trapezoid rule with spacing h gets that integral to a relative 2 exp(−π²/(4γh²)), which is rounding error for
/// h = 0.262/√γ. So each source is spread onto the nodes t around it, and each target gathers from the nodes around it.
class GaussGrid {
public:
    /// How many nodes the grid for these sources would have; may be astronomical.
    static double nodeCount(double gamma, simd::PointRun sources);

    GaussGrid(double gamma, simd::PointRun sources, simd::Values weights);

    double operator()(Point target) const;

private:
    struct Placement {
        size_t corner;
        Point offset;
    };
    std::optional<Placement> place(Point point) const;

    double density_;
    Point origin_;
    simd::BellWindow window_;
    size_t height_ = 0;
    simd::Array nodes_;
};

} // namespace svmx
