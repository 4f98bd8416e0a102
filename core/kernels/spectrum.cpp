#include "core/kernels/spectrum.h"

#include <Eigen/Eigenvalues>

namespace svmx {

Spectrum spectrumOf(const Kernel& kernel, const Matrix& points, size_t mostPoints) {
    const Matrix sample = pick(points, thinned(allRows(points.rowCount()), mostPoints));
    const auto size = static_cast<Eigen::Index>(sample.rowCount());
    Spectrum spectrum;
    if (size == 0)
        return spectrum;
    const Matrix block = kernel.block(sample, sample);
    const auto matrix = Eigen::MatrixXd::Map(block.data(), size, size);
    if (!matrix.allFinite()) {
        spectrum.verdict = Mercer::notFinite;
        return spectrum;
    }

    const Eigen::VectorXd rising =
        Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(matrix, Eigen::EigenvaluesOnly).eigenvalues();
    // Each entry may be some dozens of rounding errors off, and an eigenvalue as many times that as there are points.
    const double rounding =
        64 * std::numeric_limits<double>::epsilon() * static_cast<double>(size) * matrix.cwiseAbs().maxCoeff();
    for (const double value : rising.reverse())
        spectrum.eigenvalues.push_back(std::abs(value) > rounding ? value : 0);
    if (spectrum.eigenvalues.back() < 0 && !kernel.isConvex())
        spectrum.verdict = Mercer::fails;
    return spectrum;
}

} // namespace svmx
