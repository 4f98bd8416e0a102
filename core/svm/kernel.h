#pragma once

#include "core/data/points.h"

namespace svmx {

enum class KernelKind { linear, poly, rbf, sigmoid };

/// linear x·z; poly (γ x·z + coef0)^degree; rbf exp(−γ‖x − z‖²); sigmoid tanh(γ x·z + coef0).
struct Kernel {
    KernelKind kind = KernelKind::linear;
    double gamma = 1;
    int degree = 3;
    double coef0 = 0;

    bool operator==(const Kernel&) const = default;
    double operator()(Point a, Point b) const;

    /// Whether every kernel matrix is positive semidefinite, so that training has no false optima.
    bool isConvex() const;
    /// Whether K(x, z) = φ(x)·φ(z) for a finite, real φ that is not constant.
    bool hasFeatureMap() const;
    /// An upper bound on |K| between any two of the points.
    double magnitudeOn(const Points& points) const;
};

} // namespace svmx
