#include "ui/marks/value_marks.h"

#include "ui/marks/canvas_field.h"
#include "ui/marks/field_marks.h"

namespace svmx {
namespace {

constexpr size_t bandCount = 10;
/// More curves than this would be a tangle.
constexpr size_t mostCurves = 6;

/// Each output's curve in the chart's own units. It also passes through the points, so that no narrow peak is missed.
std::vector<Polyline> curvesOf(const Canvas& canvas, const Model& model, const Chart& chart) {
    const Range& across = canvas.viewport.box.x;
    std::vector<double> xs = Grid(canvas.viewport, 1.5).xs();
    for (const size_t row : thinned(allRows(chart.places.size()), 500))
        if (across.contains(chart.places.x[row]))
            xs.push_back(chart.places.x[row]);
    std::ranges::sort(xs);

    std::vector<Polyline> curves;
    for (const std::vector<double>& values : outputsOnLattice(model, chart, xs, {0}, canvas.stop)) {
        Polyline& curve = curves.emplace_back();
        for (size_t i = 0; i < xs.size(); ++i)
            curve.push_back({xs[i], values[i]});
    }
    return curves;
}

/// Kept near the canvas, since a dash pattern along a million pixels is slow to draw.
Polyline pixelsOf(const Canvas& canvas, const Polyline& curve, double lift = 0) {
    Polyline pixels;
    for (const Point point : curve) {
        const Point pixel = canvas.pixel(point + Point{0, lift});
        pixels.push_back({pixel.x, std::clamp(pixel.y, -2 * canvas.viewport.height, 3 * canvas.viewport.height)});
    }
    return pixels;
}

void paintLevel(const Canvas& canvas, double level, const QPen& pen) {
    const Range& across = canvas.viewport.box.x;
    canvas.line(canvas.pixel({across.low, level}), canvas.pixel({across.high, level}), pen);
}

double bandEdge(const Range& range, size_t band) {
    return range.at(static_cast<double>(band) / bandCount);
}

QColor bandColour(const Theme& theme, size_t band) {
    return blend(valueColour(theme, (static_cast<double>(band) + 0.5) / bandCount), theme.paper(), 0.45);
}

} // namespace

Range targetRange(const Dataset& data) {
    Range range;
    for (const double target : data.targets)
        range.include(target);
    if (range.empty())
        return {0, 1};
    return range.span() > 0 ? range : drawable({range.low - 1, range.high + 1});
}

QColor valueColour(const Theme& theme, double fraction) {
    return theme.heat(fraction);
}

QPen curvePen(const Theme& theme) {
    return theme.pen(theme.ink(), 2);
}

QColor tubeColour(const Theme& theme) {
    return withAlpha(theme.style == Style::print ? theme.ink() : theme.classColour(0), 0.14);
}

void paintTube(const Canvas& canvas, const Model& model, const Chart& chart, Layers layers) {
    const Polyline curve = curvesOf(canvas, model, chart).front();
    if (layers.testFlag(Layer::margins) && !model.duals.empty()) {
        const Polyline top = pixelsOf(canvas, curve, model.duals.front().epsilon);
        const Polyline bottom = pixelsOf(canvas, curve, -model.duals.front().epsilon);
        Polyline tube = top;
        tube.insert(tube.end(), bottom.rbegin(), bottom.rend());
        canvas.fill({tube}, tubeColour(canvas.theme));
        canvas.stroke({top, bottom}, marginPen(canvas.theme));
    }
    if (layers.testFlag(Layer::boundary))
        canvas.stroke({pixelsOf(canvas, curve)}, curvePen(canvas.theme));
}

void paintContours(const Canvas& canvas, const Model& model, const Chart& chart, Layers layers) {
    const Field field = fieldOn(canvas, model, chart);
    const Range range = targetRange(*chart.data);
    std::vector<std::vector<Polyline>> outlines(bandCount);
    std::vector<Polyline> borders;
    for (size_t band = 1; band < bandCount; ++band) {
        const AreaMap above = field.above(0, bandEdge(range, band));
        outlines[band] = above.outlineOf(1);
        std::ranges::move(above.borders(), std::back_inserter(borders));
    }

    canvas.inStrips([&](const Canvas& strip) {
        if (layers.testFlag(Layer::regions)) {
            strip.fill({boxLoop({}, fromQt(strip.rect().bottomRight()))}, bandColour(strip.theme, 0));
            for (size_t band = 1; band < bandCount; ++band)
                strip.fill(outlines[band], bandColour(strip.theme, band));
        }
        if (layers.testFlag(Layer::boundary))
            strip.stroke(borders, strip.theme.pen(withAlpha(strip.theme.ink(), 0.3), 0.7));
    });
}

void paintDecisionCurves(const Canvas& canvas, const Model& model, const Chart& chart, Layers layers) {
    paintLevel(canvas, 0, canvas.theme.pen(canvas.theme.faintInk(), 0.8));
    if (layers.testFlag(Layer::margins))
        for (const double level : {-1.0, 1.0})
            paintLevel(canvas, level, marginPen(canvas.theme));
    if (layers.testFlag(Layer::boundary) && model.outputs.size() <= mostCurves)
        for (const Polyline& curve : curvesOf(canvas, model, chart))
            canvas.stroke({pixelsOf(canvas, curve)}, curvePen(canvas.theme));
}

std::vector<Polyline> valueLines(const Canvas& canvas, const Model& model, const Chart& chart) {
    if (chart.kind == Chart::Kind::curve)
        return {pixelsOf(canvas, curvesOf(canvas, model, chart).front())};
    const Field field = fieldOn(canvas, model, chart, 1.3);
    std::vector<Polyline> lines;
    for (const size_t band : {bandCount / 5, bandCount / 2, 4 * bandCount / 5})
        std::ranges::copy(field.above(0, bandEdge(targetRange(*chart.data), band)).borders(),
                          std::back_inserter(lines));
    return lines;
}

} // namespace svmx
