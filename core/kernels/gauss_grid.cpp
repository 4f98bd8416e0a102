#include "core/kernels/gauss_grid.h"

#include <numbers>

namespace svmx {
namespace {

/// h √γ
constexpr double spacing = 0.262;
constexpr auto side = static_cast<double>(simd::BellWindow::height);
constexpr size_t line = simd::maxLanes;
/// Nodes kept beyond the sources on each side. A target whose window leaves the grid is over 24 nodes from every
/// source, where the kernel is below 10⁻¹⁷.
constexpr double border = 40;

double nodesAlong(double gamma, const Range& range) {
    return std::ceil(range.span() * std::sqrt(gamma) / spacing) + 2 * border + 1;
}

} // namespace

double GaussGrid::nodeCount(double gamma, simd::PointRun sources) {
    const Box bounds = sources.boundsInPlane();
    return nodesAlong(gamma, bounds.x) * nodesAlong(gamma, bounds.y);
}

GaussGrid::GaussGrid(double gamma, simd::PointRun sources, simd::Values weights)
    : density_(std::sqrt(gamma) / spacing) {
    const Box bounds = sources.boundsInPlane();
    origin_ = {bounds.x.low, bounds.y.low};
    window_ = {(static_cast<size_t>(nodesAlong(gamma, bounds.x)) / line + 2) * line, 2 * spacing * spacing};
    height_ = static_cast<size_t>(nodesAlong(gamma, bounds.y));
    nodes_.resize(window_.stride * height_);
    const double normalisation = 4 * spacing * spacing / std::numbers::pi;
    for (size_t i = 0; i < sources.count; ++i)
        if (const auto at = place(sources.inPlane(i)))
            simd::spreadBell(window_, at->offset, normalisation * weights[i], &nodes_[at->corner]);
}

std::optional<GaussGrid::Placement> GaussGrid::place(Point point) const {
    const Point position = (point - origin_) * density_;
    const Point first{std::floor(position.x) - (side / 2 - 1), std::floor(position.y) - (side / 2 - 1)};
    const Point corner = first + Point{border, border};
    const Box corners{{0, static_cast<double>(window_.stride - simd::BellWindow::width)},
                      {0, static_cast<double>(height_) - side}};
    if (!corners.contains(corner))
        return std::nullopt;
    const auto column = static_cast<size_t>(corner.x);
    const size_t lead = column % line;
    return Placement{static_cast<size_t>(corner.y) * window_.stride + column - lead,
                     position - first + Point{static_cast<double>(lead), 0}};
}

double GaussGrid::operator()(Point target) const {
    const auto at = place(target);
    return at ? simd::gatherBell(window_, at->offset, &nodes_[at->corner]) : 0;
}

} // namespace svmx
