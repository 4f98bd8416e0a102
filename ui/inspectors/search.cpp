#include "ui/inspectors/page.h"

namespace svmx {
namespace {

void buildSearch(InspectorPage& page, FigureKind figure, SearchPtr Scene::*search) {
    const auto edgesIn = [search](const Scene& scene) {
        return scene.*search ? (scene.*search)->risingEdges() : std::vector<GridEdge>();
    };
    page.addFigure(figure);
    page.addButton(
        "beyond-edge", Text::tr("Look beyond the edge"), [=](const Scene& scene) { return !edgesIn(scene).empty(); },
        [=, &session = page.session()](Project& project) {
            for (const GridEdge edge : edgesIn(session.scene()))
                moveGridBeyond(project, edge);
        });
}

} // namespace

void buildMap(InspectorPage& page) {
    buildSearch(page, FigureKind::search, &Scene::map);
}

void buildCurve(InspectorPage& page) {
    buildSearch(page, FigureKind::curve, &Scene::curve);
}

} // namespace svmx
