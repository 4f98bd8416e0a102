#include "ui/tools/tool.h"

#include "core/support/numbers.h"

namespace svmx {

Point gridStep(const Viewport& viewport) {
    return {roundStep(36 * viewport.box.x.span() / viewport.width),
            roundStep(36 * viewport.box.y.span() / viewport.height)};
}

Point Pointer::settled(Point point) const {
    const Point step = gridStep(viewport) * (snaps ? 1 : 0.001);
    const auto onGrid = [](double value, double spacing) {
        return roundToDigits(std::round(value / spacing) * spacing, 15) + 0.0;
    };
    return {onGrid(point.x, step.x), onGrid(point.y, step.y)};
}

void lookAt(Project& project, const Box& box) {
    project.view.limits = {drawable(box.x), drawable(box.y)};
}

} // namespace svmx
