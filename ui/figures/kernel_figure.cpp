#include "core/language/messages.h"
#include "core/solver/spatial_order.h"
#include "ui/figures/output_figures.h"

namespace svmx {
namespace {

constexpr size_t mostRows = 100;
/// Shades on each side of zero. Few enough that neighbouring cells merge, which keeps vector files small.
constexpr int shades = 10;

/// Class by class and, within a class, neighbours together, so that the structure shows.
Rows orderedSample(const Explanation& explanation, const Rows& selection) {
    const Dataset& data = explanation.fit->data();
    Rows sample;
    for (const DualRow& row : sampleOf(explanation, selection, mostRows))
        sample.push_back(row.row);
    Rows ordered;
    for (const Rows& group : data.rowsByClass(sample))
        if (!group.empty())
            std::ranges::copy(pick(group, spatialOrder(pick(*explanation.model.training.points, group))),
                              std::back_inserter(ordered));
    return ordered;
}

void paintMatrix(const Canvas& canvas, const std::vector<double>& values, size_t size, double largest) {
    // Each shade is laid over the paler ones, which leaves no seams. Whole cells as units keep vector files short.
    canvas.painter.save();
    const auto restore = qScopeGuard([&] { canvas.painter.restore(); });
    canvas.painter.setRenderHint(QPainter::Antialiasing, canvas.isVector); // Crisper, and much faster.
    canvas.painter.scale(canvas.viewport.width / static_cast<double>(size),
                         canvas.viewport.height / static_cast<double>(size));
    for (const double sign : {-1.0, 1.0})
        for (int shade = 1; shade <= shades; ++shade) {
            const auto reaches = [&](size_t i, size_t j) {
                return sign * shades * values[i * size + j] / largest >= shade - 0.5;
            };
            std::vector<Polyline> runs;
            for (size_t i = 0; i < size; ++i)
                for (size_t first = 0, end = 0; first < size; first = ++end) {
                    while (end < size && reaches(i, end))
                        ++end;
                    if (end > first)
                        runs.push_back(boxLoop({static_cast<double>(first), static_cast<double>(i)},
                                               {static_cast<double>(end), static_cast<double>(i + 1)}));
                }
            canvas.fill(runs, canvas.theme.diverging(sign * shade / shades));
        }
}

} // namespace

Figure kernelFigure(const ScenePtr& scene, const Theme& theme) {
    const Explanation& explanation = *scene->explanation;
    const TrainingSet& training = explanation.model.training;
    const Dataset& data = *training.data;
    const Rows rows = orderedSample(explanation, scene->project.view.selection);
    const Matrix points = pick(*training.points, rows);
    const Matrix block = training.kernel.block(points, points);
    const std::vector<double> values(block.data(), block.data() + rows.size() * rows.size());
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double largest = std::max({-lowest, highest, 1e-300});
    const Range shown{std::min(lowest, 0.0), std::max(highest, 0.0)};
    const auto size = static_cast<double>(rows.size());
    Figure figure{{{}, {0, size}}, {{}, {-size, 0}}};
    std::vector<double> splits;
    double start = 0;
    for (const Rows& group : data.rowsByClass(rows)) {
        if (group.empty() || !data.hasClasses())
            continue;
        const double middle = start + static_cast<double>(group.size()) / 2;
        figure.x.ticks[middle] = figure.y.ticks[-middle] = excerpt(classTitle(data, data.labels[group.front()]), 10);
        if (start > 0)
            splits.push_back(start);
        start += static_cast<double>(group.size());
    }
    if (!data.hasClasses()) {
        figure.x.ticks[size / 2] = "xⱼ";
        figure.y.ticks[-size / 2] = "xᵢ";
    }
    figure.aspect = Aspect::shrink;
    figure.legend = {LegendEntry::scale("K(xᵢ, xⱼ):  " + shortNumber(shown.low), shortNumber(shown.high),
                                        [=](double at) { return theme.diverging(shown.at(at) / largest); })};
    figure.caption = outputCaption(explanation, rows.size());
    figure.paint = [=](const Canvas& canvas) {
        paintMatrix(canvas, values, rows.size(), largest);
        const auto cross = [&](double at, const QPen& pen) {
            canvas.stroke({canvas.pixels({{at, 0}, {at, -size}}), canvas.pixels({{0, -at}, {size, -at}})}, pen);
        };
        for (const double split : splits)
            cross(split, theme.pen(theme.ink(), 1));
        if (const Rows& selection = scene->project.view.selection;
            selection.size() == 1 && std::ranges::count(rows, selection[0]) > 0)
            cross(static_cast<double>(std::ranges::find(rows, selection[0]) - rows.begin()) + 0.5,
                  theme.pen(theme.accent(), 1, Qt::DashLine));
    };
    figure.hit = [=](const Viewport& viewport, Point pixel) {
        const Point cell = viewport.toData(pixel);
        const auto i = static_cast<size_t>(std::clamp(-cell.y, 0.0, size - 1));
        const auto j = static_cast<size_t>(std::clamp(cell.x, 0.0, size - 1));
        return hitOnRow(
            scene->explanation->fit->data(), rows[i],
            QString("K(#%1, #%2) = %3").arg(rows[i]).arg(rows[j]).arg(fractionOrNumber(values[i * rows.size() + j])));
    };
    return figure;
}

} // namespace svmx
