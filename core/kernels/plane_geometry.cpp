#include "core/kernels/plane_geometry.h"

#include <numeric>

namespace svmx {

double dotOf(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Point stretchOf(const Plane& plane) {
    return {std::sqrt(dotOf(plane.across, plane.across)), std::sqrt(dotOf(plane.up, plane.up))};
}

bool isRectangular(const Plane& plane) {
    const Point stretch = stretchOf(plane);
    return stretch.x > 0 && stretch.y > 0 && std::abs(dotOf(plane.across, plane.up)) <= 1e-9 * stretch.x * stretch.y;
}

Matrix seenFrom(const Plane& plane, const Matrix& points) {
    SVMX_EXPECT(points.columnCount() == plane.origin.size());
    const Point stretch = stretchOf(plane);
    Matrix seen(points.rowCount(), 3);
    const auto unitStep = [&](size_t column) {
        return Point{stretch.x > 0 ? plane.across[column] / stretch.x : 0,
                     stretch.y > 0 ? plane.up[column] / stretch.y : 0};
    };
    for (size_t column = 0; column < points.columnCount(); ++column) {
        const Point step = unitStep(column);
        for (size_t row = 0; row < points.rowCount(); ++row) {
            seen(row, 0) += (points(row, column) - plane.origin[column]) * step.x;
            seen(row, 1) += (points(row, column) - plane.origin[column]) * step.y;
        }
    }
    for (size_t column = 0; column < points.columnCount(); ++column) {
        const Point step = unitStep(column);
        for (size_t row = 0; row < points.rowCount(); ++row) {
            const double away = points(row, column) - plane.origin[column] - dot({seen(row, 0), seen(row, 1)}, step);
            seen(row, 2) += away * away;
        }
    }
    for (double& distance : seen.column(2))
        distance = std::sqrt(distance);
    return seen;
}

Matrix pointsOn(const Plane& plane, const Points& places) {
    Matrix points(places.size(), plane.origin.size());
    for (size_t column = 0; column < points.columnCount(); ++column)
        for (size_t row = 0; row < places.size(); ++row)
            points(row, column) =
                plane.origin[column] + places.x[row] * plane.across[column] + places.y[row] * plane.up[column];
    return points;
}

} // namespace svmx
