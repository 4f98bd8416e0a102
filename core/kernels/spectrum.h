#pragma once

#include "core/kernels/kernel.h"

namespace svmx {

/// Mercer's condition: no kernel matrix has a negative eigenvalue. Points can refute it, but never prove it.
enum class Mercer { holds, fails, notFinite };

struct Spectrum {
    /// Largest first. Those within rounding error of zero are zero. Empty if a kernel value is not finite.
    std::vector<double> eigenvalues;
    /// On the points that were used.
    Mercer verdict = Mercer::holds;
};

/// Of the kernel matrix of the points, or of an even sample of `mostPoints`. The time grows as the cube of their
/// number.
Spectrum spectrumOf(const Kernel& kernel, const Matrix& points, size_t mostPoints = 300);

} // namespace svmx
