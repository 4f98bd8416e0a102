#include "core/data/principal_plane.h"

#include "core/data/scaling.h"

#include <Eigen/Eigenvalues>

namespace svmx {

PrincipalPlane::PrincipalPlane(const Features& features, bool standardize) {
    const Eigen::Index count = std::ssize(features);
    Eigen::MatrixXd centred(std::ssize(features.front()), count);
    Eigen::VectorXd gains(count);
    for (Eigen::Index j = 0; j < count; ++j) {
        const std::vector<double>& feature = features[static_cast<size_t>(j)];
        const auto [mean, variance] = momentsOf(feature);
        means_.push_back(mean);
        gains(j) = standardize && variance > 0 ? 1 / std::sqrt(variance) : 1;
        centred.col(j) = (Eigen::ArrayXd::Map(feature.data(), centred.rows()) - mean) * gains(j);
    }

    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> spectrum(centred.transpose() * centred);
    Eigen::MatrixXd axes = spectrum.eigenvectors().rightCols(2);
    for (auto axis : axes.colwise())
        if (-axis.minCoeff() > axis.maxCoeff())
            axis *= -1;
    for (Eigen::Index j = 0; j < count; ++j)
        loadings_.push_back(Point{axes(j, 1), axes(j, 0)} * gains(j));
}

Points PrincipalPlane::project(const Features& features) const {
    const size_t count = features.front().size();
    Points points{std::vector<double>(count), std::vector<double>(count)};
    for (size_t j = 0; j < features.size(); ++j)
        for (size_t row = 0; row < count; ++row)
            points.set(row, points[row] + loadings_[j] * (features[j][row] - means_[j]));
    return points;
}

} // namespace svmx
