#include "core/project/viewing.h"
#include "core/prose/warnings.h"
#include "core/support/numbers.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/panels.h"
#include "ui/marks/field_marks.h"
#include "ui/marks/point_marks.h"

#include <QScopeGuard>

namespace svmx {
namespace {

/// What the panels show, decided once for the legend and the painting alike.
struct Contents {
    Contents(const ScenePtr& shown, const Theme& theme) : scene(shown), layers(Layer::regions | Layer::boundary) {
        const size_t count = scene->compared.size();
        // Beside the plot, many panels are too small for more than their boundaries.
        if (theme.isForExport || count <= 4)
            layers = scene->project.display.layers & (layers | Layer::margins | Layer::support);
        const size_t mostPoints = theme.isForExport ? 5000 : std::max<size_t>(300, 1200 / count);
        drawnRows = thinned(first().fit->rows.split.train, mostPoints);
    }

    const ChartedFit& first() const { return *scene->compared.front(); }
    bool shows(Layer layer, const Fit& fit) const {
        return layers.testFlag(layer) && fit.hasPicture() && fit.parts().hasAll(needsOf(layer));
    }
    bool anyShows(Layer layer) const {
        return std::ranges::any_of(scene->compared,
                                   [&](const ChartedFitPtr& each) { return shows(layer, *each->fit); });
    }

    ScenePtr scene;
    Layers layers;
    Rows drawnRows;
};

/// What tells the panel from the others, from the fullest wording to the shortest.
QStringList titlesOf(const Fit& fit, const std::vector<ChartedFitPtr>& all) {
    const ModelParameters& own = fit.request.parameters;
    const ModelParameters& first = all.front()->fit->request.parameters;
    const ModelParameters& last = all.back()->fit->request.parameters;
    if (first.type != last.type)
        return {shortNameOf(*own.type)};
    if (first.kernel != last.kernel)
        return {describe(fit), own.kernel->key};
    const Parameter main = own.type->parameters.front();
    QString title = describe(main, own.valueOf(main));
    if (own.uses(Parameter::gamma))
        title += ", " + describe(Parameter::gamma, roundToDigits(own.gamma.value, 2));
    return {title, QString(title).replace("\u00a0=\u00a0", " ")};
}

QString outcomeOf(const Fit& fit) {
    if (!fit.trainScore)
        return Text::tr("no model");
    return fit.model.termination == Termination::converged ? scoreText(fit.request, *fit.trainScore)
                                                           : Text::tr("unfinished");
}

void paintMarks(const Canvas& canvas, const Contents& contents, const ChartedFit& panel) {
    const Fit& fit = *panel.fit;
    const auto output = fit.hasPicture() ? contents.scene->shownOutput(fit.model) : std::nullopt;
    const std::optional<Model> single = output ? std::optional(fit.model.only(*output)) : std::nullopt;
    Layers layers = contents.layers;
    layers.setFlag(Layer::margins, contents.shows(Layer::margins, fit));
    if (fit.hasPicture())
        paintField(canvas, single ? *single : fit.model, panel.chart, {layers, fit.request.breakTies});

    const double radius = markerRadius(canvas, contents.drawnRows.size());
    paintPoints(canvas, panel.chart, {.radius = radius, .sample = contents.drawnRows});
    if (!contents.shows(Layer::support, fit))
        return;
    const std::vector<Support> roles = single ? supportRoles(*single) : fit.roles;
    std::vector<Support> drawnRoles(roles.size());
    for (const size_t row : contents.drawnRows)
        drawnRoles[row] = roles[row];
    paintSupport(canvas, panel.chart.places, drawnRoles, radius);
}

void paintPanel(const Canvas& whole, const Contents& contents, const Panels& panels, size_t index) {
    const Scene& scene = *contents.scene;
    const Fit& fit = *scene.compared[index]->fit;
    const Theme& theme = whole.theme;
    // All share the first one's axes, as they share its ticks.
    Viewport viewport{limitsOf(scene.project, contents.first().chart), panels[index].width(), panels[index].height()};
    if (hasEqualAspect(scene.project, contents.first().chart))
        viewport = viewport.withEqualAspect();

    whole.painter.save();
    const auto restore = qScopeGuard([&] { whole.painter.restore(); });
    whole.painter.translate(panels[index].topLeft());
    Theme finer = theme;
    finer.scale *= scene.compared.size() > 4 ? 0.55 : 0.75;
    paintMarks(Canvas(whole.painter, viewport, finer, whole.isVector, whole.stop), contents, *scene.compared[index]);

    const Canvas canvas(whole.painter, viewport, theme, whole.isVector, whole.stop);
    panels.paintFrame(canvas, index, titlesOf(fit, scene.compared), outcomeOf(fit));
    if (!theme.isForExport && fit.request == FitRequest(fit.request.data, scene.project))
        canvas.stroke({boxLoop({}, {viewport.width, viewport.height})}, theme.pen(theme.accent(), 2));
}

std::vector<LegendEntry> legendOf(const Contents& contents, const Theme& theme) {
    const Fit& first = *contents.first().fit;
    const bool isRegression = first.parts().has(Part::values);
    std::vector<LegendEntry> entries = classLegend(theme, first.data(), allRows(first.data().classes.size()));
    if (contents.anyShows(Layer::boundary) && !isRegression && theme.isForExport)
        entries.push_back(LegendEntry::of(Text::tr("boundary"), boundaryPen(theme)));
    if (contents.anyShows(Layer::margins) && (!isRegression || contents.first().chart.kind == Chart::Kind::curve))
        entries.push_back(
            LegendEntry::of(isRegression ? Text::tr("tube, f ± ε") : Text::tr("margin"), marginPen(theme)));
    if (contents.anyShows(Layer::support))
        entries.insert(entries.end(), {freeSupportLegend(theme), boundSupportLegend(theme, boundName(first))});
    return entries;
}

QString captionOf(const Contents& contents, const Theme& theme) {
    const Fit& first = *contents.first().fit;
    // Choosing among them by a test score would spoil that score.
    QString caption = (theme.isForExport ? Text::tr("Each with its training %1.")
                                         : Text::tr("Each with its training %1; choose by cross-validation."))
                          .arg(scoreName(first.request));
    if (contents.drawnRows.size() < first.rows.split.train.size())
        caption += ' ' + Text::tr("A sample of the points is drawn.");
    if (const QString view = describeView(contents.first().chart); theme.isForExport && !view.isEmpty())
        caption += ' ' + view;
    return caption;
}

size_t columnsOf(const Scene& scene, const Theme& theme) {
    const Project& project = scene.project;
    const size_t count = scene.compared.size();
    if (project.study.comparison == Comparison::values && project.model.uses(Parameter::gamma))
        return std::min(count, project.study.comparedGammas.values().size());
    // A page is usually wider than it is tall, and the inspector never.
    return std::min<size_t>(count, theme.isForExport && count > 4 ? 3 : 2);
}

} // namespace

Figure compareFigure(const ScenePtr& scene, const Theme& theme) {
    const Contents contents(scene, theme);
    const size_t count = scene->compared.size();
    const size_t columns = columnsOf(*scene, theme);

    Figure figure{.hasAxes = false};
    if (theme.isForExport) {
        const auto [across, up] = axisTitles(contents.first().chart);
        figure.x.label = across;
        figure.y.label = up;
    }
    figure.legend = legendOf(contents, theme);
    figure.caption = captionOf(contents, theme);
    figure.paint = [=](const Canvas& canvas) {
        const Panels panels(canvas.viewport, theme, count, columns);
        for (size_t i = 0; i < count; ++i)
            paintPanel(canvas, contents, panels, i);
    };
    figure.hit = [=](const Viewport& viewport, Point pixel) {
        const Panels panels(viewport, theme, count, columns);
        for (size_t i = 0; i < count; ++i)
            if (panels[i].contains(toQt(pixel))) {
                const Fit& fit = *scene->compared[i]->fit;
                const ModelParameters parameters = fit.request.parameters;
                return Hit{describe(fit), [parameters](Project& target) { target.model.adopt(parameters); },
                           parameters};
            }
        return Hit();
    };
    return figure;
}

} // namespace svmx
