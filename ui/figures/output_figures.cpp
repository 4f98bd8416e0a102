#include "ui/figures/output_figures.h"

namespace svmx {
namespace {

std::vector<size_t> labelsOf(const Explanation& explanation) {
    const Model& model = explanation.fit->model;
    std::vector<size_t> labels = model.votes() ? explanation.model.labels : model.training.labels;
    std::ranges::sort(labels);
    return labels;
}

} // namespace

QString outputCaption(const Fit& fit, size_t output) {
    return fit.model.outputs.size() > 1 ? describeOutput(fit.model, output) + ": " + describe(fit) : describe(fit);
}

QString outputCaption(const Explanation& explanation, size_t shown) {
    const size_t total = explanation.report.rows.size();
    const QString model = outputCaption(*explanation.fit, explanation.output);
    return shown < total ? Text::tr("%1. A sample: %2 of %3 points.").arg(model, countText(shown), countText(total))
                         : model;
}

std::vector<LegendEntry> outputLegend(const Theme& theme, const Explanation& explanation) {
    return classLegend(theme, explanation.fit->data(), labelsOf(explanation));
}

std::vector<LegendEntry> rowsLegend(const Theme& theme, const Explanation& explanation) {
    std::vector<LegendEntry> entries = outputLegend(theme, explanation);
    const bool hasBound = !std::isinf(explanation.dual().C);
    entries.push_back(freeSupportLegend(theme));
    if (hasBound)
        entries.push_back(boundSupportLegend(theme, boundName(*explanation.fit)));
    return entries;
}

std::vector<DualRow> sampleOf(const Explanation& explanation, const Rows& selection, size_t most) {
    const DualReport& report = explanation.report;
    std::vector<DualRow> rows = pick(report.rows, thinned(allRows(report.rows.size()), most));
    for (const size_t row : thinned(selection, 10))
        if (const DualRow* selected = report.find(row);
            selected != nullptr && std::ranges::count(rows, row, &DualRow::row) == 0)
            rows.push_back(*selected);
    return rows;
}

void paintRows(const Canvas& canvas, const Scene& scene, const std::vector<DualRow>& rows,
               const std::vector<Point>& pixels) {
    const Explanation& explanation = *scene.explanation;
    const double radius = std::min(legendRadius, markerRadius(canvas, explanation.report.rows.size() / 2));
    const auto where = [&](const auto& test) {
        return pick(pixels, rowsWhere(rows.size(), [&](size_t i) { return test(rows[i]); }));
    };
    for (const Support role : {Support::bound, Support::free})
        canvas.markers(supportMarker(canvas.theme, role, 0.85 * radius),
                       where([&](const DualRow& row) { return row.support() == role; }));
    for (const size_t label : labelsOf(explanation))
        canvas.markers(classMarker(canvas.theme, label, std::max(radius, 2.0)),
                       where([&](const DualRow& row) { return explanation.fit->data().labels[row.row] == label; }));
    canvas.markers(selectionMarker(canvas.theme, radius), where([&](const DualRow& row) {
                       return std::ranges::binary_search(scene.project.view.selection, row.row);
                   }));
}

Hit hitOnRow(const Dataset& data, size_t row, const QString& detail) {
    const QString name =
        '#' + QString::number(row) + (data.hasClasses() ? ", " + classTitle(data, data.labels[row]) : "");
    return {name + ": " + detail, [row](Project& project) { project.view.selection = {row}; }};
}

} // namespace svmx
