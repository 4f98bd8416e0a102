#include "ui/marks/field_marks.h"

#include "core/contours/islands.h"
#include "core/language/messages.h"
#include "core/support/parallel.h"
#include "ui/marks/canvas_field.h"
#include "ui/marks/value_marks.h"

#include <numbers>

namespace svmx {
namespace {

/// In the model's `outputUnit`. The second is also where the margins are.
constexpr std::array shadingLevels{0.5, 1.0, 2.0, 3.0, 4.5};
constexpr size_t marginBand = 1;
constexpr std::array probabilityLevels{0.6, 0.7, 0.8, 0.9, 0.97};

double depthOf(size_t band) {
    return static_cast<double>(band + 1) / shadingLevels.size();
}

QColor tintOf(const Theme& theme, size_t label, double depth) {
    return label == otherLabel ? theme.paper() : theme.tint(label, depth);
}

using Curves = std::vector<Polyline>;

/// Of each class's region.
std::vector<Curves> outlinesOf(const AreaMap& regions, const Model& model) {
    std::vector<Curves> outlines(model.classCount());
    for (size_t index = 0; index < outlines.size(); ++index)
        outlines[index] = regions.outlineOf(static_cast<int>(index));
    return outlines;
}

void fillRegions(const Canvas& canvas, const Model& model, const std::vector<Curves>& outlines) {
    // Over an opaque first colour, antialiasing leaves no seam of paper between neighbours.
    const Curves whole{boxLoop({}, fromQt(canvas.rect().bottomRight()))};
    bool hasBase = false;
    for (size_t index = 0; index < outlines.size(); ++index)
        if (!outlines[index].empty())
            canvas.fill(std::exchange(hasBase, true) ? outlines[index] : whole,
                        tintOf(canvas.theme, model.labels[index], 0));
}

/// Returns the borders between the likeliest classes.
std::vector<Polyline> fillByProbability(const Canvas& canvas, const Model& model, const Chart& chart,
                                        const Calibration& calibration) {
    const Field field = fieldOn(canvas, model, chart, std::sqrt(static_cast<double>(model.classCount()) / 2));
    const std::vector<Raster> chances = field.probabilities(calibration);
    const AreaMap likeliest = traceLargest(field.grid(), chances, canvas.stop);
    fillRegions(canvas, model, outlinesOf(likeliest, model));
    for (size_t index = 0; index < chances.size(); ++index)
        for (size_t band = 0; band < probabilityLevels.size(); ++band) {
            const Threshold isLikely{&chances[index], nullptr, probabilityLevels[band]};
            canvas.fill(traceIntersection(field.grid(), {isLikely}, canvas.stop).outlineOf(1),
                        tintOf(canvas.theme, model.labels[index], depthOf(band)));
        }
    return likeliest.borders();
}

Polyline outlineOf(const Island& island) {
    const int corners = std::max(island.radii.x, island.radii.y) > 2 ? 20 : 6;
    Polyline outline;
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        outline.push_back(island.centre + Point{island.radii.x * std::cos(angle), island.radii.y * std::sin(angle)});
    }
    return outline;
}

/// Hundreds of bold outlines would hide the points within them, so a very long boundary is drawn finer.
QPen boundaryPenFor(const Canvas& canvas, const std::vector<Polyline>& borders) {
    double total = 0;
    for (const Polyline& border : borders)
        for (size_t i = 1; i < border.size(); ++i)
            total += length(border[i] - border[i - 1]);
    const double crowding = Range{3, 6}.fractionOf(total / (canvas.viewport.width + canvas.viewport.height));
    QPen pen = boundaryPen(canvas.theme);
    pen.setWidthF(pen.widthF() * std::lerp(1.0, 0.62, std::clamp(crowding, 0.0, 1.0)));
    return pen;
}

/// The shapes of a classifier's picture, traced on all cores.
struct Shapes {
    Shapes(const Canvas& canvas, const Model& model, const Chart& chart, const FieldLook& look, bool shades)
        : bands(model.classCount()), margins(look.layers.testFlag(Layer::margins) ? model.classCount() : 0),
          hasOwnBoundaries(model.outputs.size() > 1 && !model.votes()) {
        const Field field = fieldOn(canvas, model, chart);
        std::vector<std::function<void()>> tasks{[&] {
            const AreaMap map = field.regions(look.breakTies);
            regions = outlinesOf(map, model);
            borders = map.borders();
        }};
        // What a draft's grid misses lies beneath the point that it surrounds.
        if (!canvas.isDraft)
            tasks.emplace_back(
                [&] { islands = thinIslands(model, chart, field, look.breakTies, look.predicted, canvas.stop); });
        if (look.layers.testFlag(Layer::ties) && model.votes())
            tasks.emplace_back([&] { tied = field.ties().outlineOf(1); });

        for (size_t index = 0; index < model.classCount(); ++index)
            for (size_t band = 0; band < shadingLevels.size(); ++band)
                if (const bool isMargin = !margins.empty() && !hasOwnBoundaries && band == marginBand;
                    shades || isMargin)
                    tasks.emplace_back([&, index, band, isMargin] {
                        const AreaMap map = field.beyond(index, shadingLevels[band] * model.outputUnit);
                        if (shades)
                            bands[index][band] = map.outlineOf(1);
                        if (isMargin)
                            margins[index] = map.borders();
                    });
        for (size_t index = 0; hasOwnBoundaries && index < margins.size(); ++index)
            tasks.emplace_back([&, index] { margins[index] = field.above(index, 0).borders(); });
        parallelFor(tasks.size(), [&](size_t task) { tasks[task](); });
    }

    std::vector<Curves> regions;
    Curves borders;
    Curves tied;
    std::vector<Island> islands;
    /// For each class, where it leads by each of the shading levels.
    std::vector<std::array<Curves, shadingLevels.size()>> bands;
    /// For each class, if they are shown.
    std::vector<Curves> margins;
    /// Whether each class's boundary against the rest takes the place of its margins.
    bool hasOwnBoundaries;
};

void paintRegions(const Canvas& canvas, const Model& model, const Chart& chart, const FieldLook& look) {
    const auto shows = [&](Layer layer) { return look.layers.testFlag(layer); };
    const bool byProbability = shows(Layer::probability) && look.calibration;
    const bool shades = shows(Layer::shading) && !byProbability;
    const bool fills = !byProbability && (shows(Layer::regions) || shades);
    const Shapes shapes(canvas, model, chart, look, shades);

    if (byProbability)
        canvas.stroke(fillByProbability(canvas, model, chart, *look.calibration), likeliestPen(canvas.theme));
    const Theme& theme = canvas.theme;
    const QPen borderPen = boundaryPenFor(canvas, shapes.borders);
    canvas.inStrips([&](const Canvas& strip) {
        if (fills)
            fillRegions(strip, model, shapes.regions);
        for (size_t index = 0; index < model.classCount(); ++index)
            for (size_t band = 0; band < shadingLevels.size(); ++band)
                strip.fill(shapes.bands[index][band], tintOf(theme, model.labels[index], depthOf(band)));
        strip.fill(shapes.tied, withAlpha(theme.ink(), 0.12));
        strip.hatch(shapes.tied, tiePen(theme));
        if (shows(Layer::boundary))
            strip.stroke(shapes.borders, borderPen);
        for (const Island& island : shapes.islands) {
            const Curves outline{outlineOf(island)};
            // So small an area needs the deepest tint to be seen.
            if (fills)
                strip.fill(outline, tintOf(theme, model.labels[island.classIndex], 1));
            if (shows(Layer::boundary))
                strip.stroke(outline, theme.pen(theme.ink(), 0.7));
        }
    });

    // Dashes would start afresh in each strip.
    for (size_t index = 0; index < shapes.margins.size(); ++index)
        canvas.stroke(shapes.margins[index], shapes.hasOwnBoundaries
                                                 ? ownBoundaryPen(theme, theme.classColour(model.labels[index]))
                                                 : marginPen(theme));
}

} // namespace

QPen boundaryPen(const Theme& theme) {
    return theme.pen(theme.ink(), 1.6);
}

QPen marginPen(const Theme& theme) {
    return theme.pen(blend(theme.ink(), theme.paper(), 0.2), 1, Qt::DashLine);
}

QPen tiePen(const Theme& theme) {
    return theme.pen(theme.faintInk(), 0.8);
}

QPen likeliestPen(const Theme& theme) {
    return theme.pen(theme.accent(), 1.6, Qt::DotLine);
}

QPen ownBoundaryPen(const Theme& theme, const QColor& colour) {
    return theme.pen(colour, 1.4, Qt::DashLine);
}

bool canPaint(const Model& model, const Chart& chart) {
    const bool hasSameTask = model.labels.empty() == (chart.data->target == Target::values);
    return model.isUsable() && hasSameTask && chart.embeddingFor(model);
}

void paintField(const Canvas& canvas, const Model& model, const Chart& chart, const FieldLook& look) {
    const bool isCurve = chart.kind == Chart::Kind::curve;
    if (model.labels.empty() && isCurve)
        return paintTube(canvas, model, chart, look.layers);
    if (model.labels.empty())
        return paintContours(canvas, model, chart, look.layers);

    FieldLook regions = look;
    regions.layers.setFlag(Layer::margins, look.layers.testFlag(Layer::margins) && !isCurve);
    regions.layers.setFlag(Layer::boundary, look.layers.testFlag(Layer::boundary) && !isCurve);
    paintRegions(canvas, model, chart, regions);
    if (isCurve)
        paintDecisionCurves(canvas, model, chart, look.layers);
}

void paintOutline(const Canvas& canvas, const Model& model, const Chart& chart, bool breakTies, const QPen& pen) {
    if (model.labels.empty())
        canvas.stroke(valueLines(canvas, model, chart), pen);
    else
        canvas.stroke(fieldOn(canvas, model, chart, 1.3).regions(breakTies).borders(), pen);
}

void paintFootprint(const Canvas& canvas, const Model& model, const Chart& chart, size_t row) {
    const Kernel& kernel = model.training.kernel;
    Model bump{model.training};
    bump.outputs = {{}};
    bump.functions = {kernelAround(kernel, model.training.points->row(row))};
    const Grid grid(canvas.viewport, 3);
    const Raster values(grid, outputsOnLattice(bump, chart, grid.xs(), grid.ys(), canvas.stop).front());
    const double peak = kernel.lengthScale() ? 1 : std::ranges::max(values.values);
    for (const double share : {0.1, 0.5, 0.9}) {
        const AreaMap band = traceIntersection(grid, {{&values, nullptr, share * peak}}, canvas.stop);
        const std::vector<Polyline> borders = band.borders();
        canvas.fill(band.outlineOf(1), withAlpha(canvas.theme.accent(), 0.07));
        canvas.stroke(borders, canvas.theme.pen(canvas.theme.accent(), 0.8));
        if (!borders.empty() && share < 0.9) {
            const Polyline& curve = borders.front();
            const Point middle = (curve[(curve.size() - 1) / 2] + curve[curve.size() / 2]) * 0.5;
            const Point top = curve.front() == curve.back() ? std::ranges::min(curve, {}, &Point::y) : middle;
            canvas.tag(top, "K = " + shortNumber(share * peak, 2), Qt::AlignCenter, canvas.theme.accent());
        }
    }
}

} // namespace svmx
