#include "ui/figures/plot_contents.h"

#include "core/project/model_choice.h"

namespace svmx {

PlotContents::PlotContents(ScenePtr shown) : scene(std::move(shown)), project(scene->project), layers(scene->layers()) {
    const ChartedFit* charted = scene->charted.get();
    chart = charted != nullptr && (!scene->stale || !scene->plainChart) ? &charted->chart : scene->plainChart.get();
    if (charted == nullptr)
        return;

    const Fit& latest = *charted->fit;
    marksRows = latest.request.data == chart->data;
    if (marksRows || canPaint(latest.model, *chart))
        fit = &latest;
    if (fit == nullptr)
        return;

    // The fit may be of another kind of model than the project asks for by now.
    for (const Layer layer : {Layer::support, Layer::slack, Layer::alphaSize, Layer::alphaLabels})
        layers.setFlag(layer, shows(layer) && fit->parts().has(Part::dual));
    layers.setFlag(Layer::margins, shows(Layer::margins) && fit->parts().has(Part::margins));
    if (inspects(Inspector::beat) && !project.view.revealed)
        layers &= Layer::points;

    output = scene->shownOutput(fit->model);
    if (chart->kind == Chart::Kind::margin && fit->model.outputs.size() > 1)
        output = charted->choice.output;
    if (scene->explanation && marksRows && scene->explanation->fit->request.data == chart->data)
        explanation = scene->explanation.get();
    // In the margin view the places belong to the finished model.
    if (inspects(Inspector::solver) && scene->trace && marksRows && scene->trace->data() == chart->data &&
        chart->inputs)
        trace = scene->trace.get();
}

bool PlotContents::showsConflicts() const {
    // Rounded measurements coincide by the hundred, and marking them all would only hide the points.
    return shows(Layer::points) && marksRows && !fit->conflicts.empty() &&
           (fit->conflicts.size() <= 40 || fit->has(Hint::classesCancel));
}

bool PlotContents::showsFootprint() const {
    const Rows& selection = project.view.selection;
    return (inspects(Inspector::sum) || inspects(Inspector::kernel)) && marksRows && chart->inputs &&
           selection.size() == 1 && selection.front() < chart->data->size();
}

bool PlotContents::showsSlack() const {
    const bool isTube = chart->kind == Chart::Kind::curve && chart->data->target == Target::values;
    return chart->canShowSlack() && (shows(Layer::slack) || (isTube && shows(Layer::margins)));
}

bool PlotContents::showsErrors() const {
    const bool hidesThem = !chart->hidesNothing() || (chart->kind == Chart::Kind::margin && output);
    return shows(Layer::points) && layers != Layers(Layer::points) && marksRows && trace == nullptr &&
           fit->parts().has(Part::regions) && (hidesThem || fit->parts().has(Part::outliers));
}

std::vector<size_t> PlotContents::labelsInFocus() const {
    if (!output || !marksRows || !fit->model.votes() || isQuestion())
        return {};
    const auto [positive, negative] = fit->model.outputs[*output];
    return pick(fit->model.labels, {positive, *negative});
}

Rows PlotContents::drawnPins() const {
    return rowsWhere(std::min(pinnedProjects(project).size(), scene->pins.size()), [&](size_t index) {
        return scene->pins[index]->hasPicture() && canPaint(scene->pins[index]->model, *chart);
    });
}

QPen pinPen(const Theme& theme, size_t index) {
    constexpr std::array lines{Qt::SolidLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
    return theme.pen(withAlpha(theme.ink(), 0.4), 2.6, lines[index % lines.size()]);
}

QPen bayesPen(const Theme& theme) {
    return theme.pen(theme.accent(), 2, Qt::DashDotLine);
}

QPen resamplePen(const Theme& theme) {
    return theme.pen(withAlpha(theme.ink(), 0.3), 1);
}

} // namespace svmx
