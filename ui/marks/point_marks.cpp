#include "ui/marks/point_marks.h"

#include "core/support/cancel.h"
#include "ui/marks/value_marks.h"

namespace svmx {
namespace {

/// Points are stamped in batches that look alike, so colours and opacities come in steps.
constexpr size_t valueShades = 24;
constexpr std::array opacities{0.3, 0.55, 1.0};

/// What decides how a point looks.
struct Batch {
    /// A label, or a shade of the target.
    size_t colour = 0;
    bool isTest = false;
    size_t opacity = opacities.size() - 1;

    size_t index() const { return (opacity * std::max(maxClasses, valueShades) + colour) * 2 + (isTest ? 1 : 0); }
};

size_t stepOf(double fraction, size_t steps) {
    return std::min(steps - 1, static_cast<size_t>(fraction * static_cast<double>(steps)));
}

Marker valueMarker(const Theme& theme, size_t shade, double radius, bool isTest) {
    const QColor colour = valueColour(theme, (static_cast<double>(shade) + 0.5) / valueShades);
    if (isTest)
        return {Shape::circle, 0.9 * radius, theme.paper(), colour, std::min(1.8, radius / 2)};
    // Where the model is right, a point has the colour of its background, and only its edge shows it.
    return {Shape::circle, radius, colour, radius < 2 ? QColor() : withAlpha(theme.ink(), 0.7), 0.6};
}

Marker faded(Marker marker, double opacity) {
    for (QColor* colour : {&marker.fill, &marker.edge})
        if (colour->isValid())
            *colour = withAlpha(*colour, colour->alphaF() * opacity);
    return marker;
}

} // namespace

double markerRadius(const Canvas& canvas, size_t pointCount) {
    const double area = canvas.viewport.width * canvas.viewport.height / (canvas.theme.scale * canvas.theme.scale);
    const double roomEach = area / static_cast<double>(std::max<size_t>(pointCount, 1));
    return std::clamp(0.62 * std::pow(roomEach, 0.25), 0.8, 5.0) * std::sqrt(canvas.theme.boldness);
}

Marker classMarker(const Theme& theme, size_t label, double radius, bool isTest) {
    const QColor colour = theme.classColour(label);
    const Shape shape = theme.classShape(label);
    if (isTest)
        return {shape, 0.9 * radius, theme.paper(), colour, std::min(1.3, radius / 2.4)};
    if (radius < 2)
        return {shape, radius, withAlpha(colour, 0.8)};
    if (theme.style == Style::notebook)
        return {shape, radius, colour, Qt::black, 0.9};
    return {shape, radius, colour, theme.paper(), 0.6};
}

Marker outOfFocusMarker(const Theme& theme, Shape shape, double radius) {
    return {shape, 0.8 * radius, withAlpha(theme.faintInk(), 0.25)};
}

Marker supportMarker(const Theme& theme, Support role, double radius) {
    if (role == Support::free)
        return {Shape::circle, 1.5 * radius + 2.2, {}, theme.ink(), std::clamp(0.5 * radius, 1.1, 1.9)};
    return {Shape::circle, 1.55 * radius + 0.7, {}, withAlpha(theme.ink(), std::clamp(radius / 4.5, 0.3, 0.8)), 0.7};
}

Marker selectionMarker(const Theme& theme, double radius) {
    return {Shape::circle, 1.5 * radius + 5, withAlpha(theme.accent(), 0.15), theme.accent(), 1.8};
}

Marker conflictMarker(const Theme& theme, double radius) {
    return {Shape::diamond, 1.3 * radius + 2.5, {}, theme.accent(), 1.1};
}

std::vector<LegendEntry> classLegend(const Theme& theme, const Dataset& data, const std::vector<size_t>& labels) {
    std::vector<LegendEntry> entries;
    for (const size_t label : labels)
        if (label != otherLabel && data.hasClasses())
            entries.push_back(
                LegendEntry::of(labels.size() > 8 ? excerpt(fromUtf8(data.classes[label])) : classTitle(data, label),
                                classMarker(theme, label, legendRadius + 0.4)));
    return entries;
}

LegendEntry freeSupportLegend(const Theme& theme) {
    return LegendEntry::of(Text::tr("support vector"), supportMarker(theme, Support::free, 3));
}

LegendEntry boundSupportLegend(const Theme& theme, const QString& bound) {
    return LegendEntry::of(Text::tr("… with α = %1").arg(bound), supportMarker(theme, Support::bound, legendRadius));
}

std::vector<Point> pixelsOf(const Canvas& canvas, const Points& places, const Rows& rows) {
    std::vector<Point> pixels(rows.size());
    std::ranges::transform(rows, pixels.begin(), [&](size_t row) { return canvas.pixel(places[row]); });
    return pixels;
}

void paintPoints(const Canvas& canvas, const Chart& chart, const PointsLook& look) {
    const Dataset& data = *chart.data;
    const bool byValue = data.target == Target::values && chart.kind != Chart::Kind::curve;
    const Range values = targetRange(data);
    std::vector<bool> isTest(data.size());
    for (const size_t row : look.test)
        isTest[row] = true;

    const auto batchOf = [&](size_t row) {
        Batch batch{byValue ? stepOf(values.fractionOf(data.targets[row]), valueShades) : data.labels[row],
                    isTest[row]};
        if (!chart.nearness.empty())
            batch.opacity = stepOf(chart.nearness[row], opacities.size());
        return batch;
    };
    const auto markerOf = [&](const Batch& batch) {
        const Marker own = (byValue ? valueMarker : classMarker)(canvas.theme, batch.colour, look.radius, batch.isTest);
        if (!look.focus.empty() && std::ranges::count(look.focus, batch.colour) == 0)
            return outOfFocusMarker(canvas.theme, own.shape, look.radius);
        const double opacity = opacities[batch.opacity];
        return faded(own, byValue ? std::sqrt(opacity) : opacity);
    };

    // Classes take turns, so that in a dense cloud the last one does not bury the others.
    const Rows rows = look.sample.empty() ? allRows(data.size()) : look.sample;
    const size_t turns = std::clamp<size_t>(rows.size() / (chart.nearness.empty() && !byValue ? 400 : 4000), 1, 24);
    std::vector<std::pair<Batch, std::vector<Point>>> batches(Batch{0, false, opacities.size()}.index());
    for (size_t turn = 0; turn < turns; ++turn) {
        throwIfStopped(canvas.stop);
        for (size_t i = turn; i < rows.size(); i += turns) {
            const Batch batch = batchOf(rows[i]);
            batches[batch.index()].first = batch;
            batches[batch.index()].second.push_back(canvas.pixel(chart.places[rows[i]]));
        }
        for (auto& [batch, pixels] : batches) {
            if (!pixels.empty())
                canvas.markers(markerOf(batch), pixels);
            pixels.clear();
        }
    }
}

void paintSupport(const Canvas& canvas, const Points& places, const std::vector<Support>& roles, double radius) {
    // Thousands of rings would merge into a solid mass.
    const auto ringCount = static_cast<double>(std::max<size_t>(1, supportCount(roles)));
    const double opacity = std::clamp(std::sqrt(500 / ringCount), 0.5, 1.0);
    for (const Support role : {Support::bound, Support::free}) {
        const Rows rows = rowsWhere(roles.size(), [&](size_t row) { return roles[row] == role; });
        // Hundreds of bold rings would hide the points that they mark.
        Marker ring = supportMarker(canvas.theme, role, radius);
        if (role == Support::free && rows.size() > 100)
            ring = {Shape::circle, 1.55 * radius + 1, {}, withAlpha(canvas.theme.ink(), 0.85), 1.1};
        canvas.markers(faded(ring, opacity), pixelsOf(canvas, places, rows));
    }
}

void paintCrosses(const Canvas& canvas, const std::vector<Point>& pixels, double radius) {
    const double arm = (radius + 0.8) * canvas.theme.scale;
    std::vector<Polyline> strokes;
    for (const Point pixel : pixels)
        if (canvas.rect().contains(toQt(pixel)))
            for (const Point reach : {Point{arm, arm}, Point{arm, -arm}})
                strokes.push_back({pixel - reach, pixel + reach});
    const QColor red = canvas.theme.dark ? QColor(0xFF7A85) : QColor(0xC4001A);
    canvas.stroke(strokes, canvas.theme.pen(canvas.theme.style == Style::print ? canvas.theme.ink() : red,
                                            pixels.size() > 1000 ? 0.8 : 1.4));
}

std::optional<size_t> nearestRow(const Viewport& viewport, const Points& points, Point pixel, double reach) {
    std::optional<size_t> nearest;
    double least = reach * reach;
    for (size_t row = 0; row < points.size(); ++row)
        if (const Point gap = viewport.toPixel(points[row]) - pixel; dot(gap, gap) <= least) {
            least = dot(gap, gap);
            nearest = row;
        }
    return nearest;
}

} // namespace svmx
