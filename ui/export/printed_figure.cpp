#include "ui/export/printed_figure.h"

#include "core/language/messages.h"
#include "core/lessons/handout_sheet.h"
#include "core/support/expect.h"
#include "ui/drawing/plot.h"
#include "ui/marks/point_marks.h"

#include <QScopeGuard>
#include <QThread>

namespace svmx {
namespace {

Figure figureForPage(const ScenePtr& scene, const Theme& theme) {
    const Project& project = scene->project;
    const Page& page = project.page;
    const FigureWords words = page.words.value(page.figure);
    Figure figure = makeFigure(page.figure, scene, theme);
    // On screen the selection explains itself, and an entry for it would shift the axes.
    if (!project.view.selection.empty() && page.figure == FigureKind::regions)
        figure.legend.push_back(LegendEntry::of(Text::tr("selected"), selectionMarker(theme, 1)));
    if (!words.xLabel.isEmpty() && (figure.hasAxes || !figure.x.label.isEmpty()))
        figure.x.label = words.xLabel;
    if (!words.yLabel.isEmpty() && (figure.hasAxes || !figure.y.label.isEmpty()))
        figure.y.label = words.yLabel;
    if (!words.caption.isEmpty() || !page.showCaption)
        figure.caption = page.showCaption ? words.caption : QString();
    // Limits that were asked for are kept exactly.
    const bool hasLimits = !project.view.limits.x.empty() || !project.view.limits.y.empty();
    if (figure.aspect == Aspect::widen && (hasLimits || project.display.style == Style::notebook))
        figure.aspect = Aspect::shrink;
    if (page.bare && figure.aspect == Aspect::shrink)
        figure.aspect = Aspect::free;
    return figure;
}

} // namespace

PrintedFigure::PrintedFigure(const ScenePtr& scene, QSize size, bool hasGrid)
    : size_(size), theme_{.style = scene->project.display.style, .isForExport = true} {
    SVMX_EXPECT(QThread::currentThread() == QCoreApplication::instance()->thread());
    const Project& project = scene->project;
    figure_ = figureForPage(scene, theme_);
    Dressing dressing{
        .title = project.page.title, .legend = project.display.legend, .bare = project.page.bare, .grid = hasGrid};
    if (project.page.sheet == Sheet::question && project.page.figure == FigureKind::regions && figure_.caption == " ") {
        // The question takes the room of its solution's caption, and names the same parameters.
        const auto solved = std::make_shared<Scene>(*scene);
        solved->project.page.sheet = Sheet::solution;
        figure_.caption = figureForPage(solved, theme_).caption;
        dressing.question = figureQuestion(project);
        if (figure_.caption != " ")
            dressing.question += " (" + figure_.caption + ')';
    }
    Plot plot;
    plot.setViewport({QPoint(), size});
    plot.setFigure(figure_, theme_, dressing);
    const QPicture recorded = plot.surroundings();
    surroundings_ = QByteArray(recorded.data(), recorded.size());
    area_ = plot.area();
    shown_ = plot.shown();
}

void PrintedFigure::paint(QPainter& painter, const StopToken& stop) const {
    paintContent(painter, stop);
    paintSurroundings(painter);
}

void PrintedFigure::paintContent(QPainter& painter, const StopToken& stop) const {
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); });
    painter.setClipRect(area_);
    painter.translate(area_.topLeft());
    const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
    figure_.paint(Canvas(painter, shown_, theme_, isVector, stop));
}

void PrintedFigure::paintSurroundings(QPainter& painter) const {
    QPicture picture;
    picture.setData(surroundings_.constData(), static_cast<uint>(surroundings_.size()));
    painter.save();
    // A picture keeps its size in inches of the screen, and this one must keep it in units.
    painter.scale(1.0 * picture.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * picture.logicalDpiY() / painter.device()->logicalDpiY());
    picture.play(&painter);
    painter.restore();
}

} // namespace svmx
