#include "ui/drawing/canvas.h"

#include "core/support/parallel.h"
#include "ui/drawing/clipping.h"

#include <QPainterPath>

namespace svmx {
namespace {

QPolygonF polygonOf(const Polyline& points) {
    QPolygonF polygon(std::ssize(points));
    std::ranges::transform(points, polygon.begin(), toQt);
    return polygon;
}

Box widened(const Box& box, double margin) {
    return {{box.x.low - margin, box.x.high + margin}, {box.y.low - margin, box.y.high + margin}};
}

Box overlapOf(const Box& a, const Box& b) {
    return {{std::max(a.x.low, b.x.low), std::min(a.x.high, b.x.high)},
            {std::max(a.y.low, b.y.low), std::min(a.y.high, b.y.high)}};
}

/// Whether the box meets the bounds of the points.
bool comesNear(const Box& box, const Polyline& points) {
    Box bounds;
    for (const Point point : points)
        bounds.include(point);
    const Box overlap = overlapOf(box, bounds);
    return overlap.x.low <= overlap.x.high && overlap.y.low <= overlap.y.high;
}

/// A little more than the canvas, so that no cut shows inside it.
Box reachOf(const Viewport& viewport) {
    return widened({{0, viewport.width}, {0, viewport.height}}, 0.5);
}

QRectF textBox(const QFont& font, Point place, const QString& words, Qt::Alignment alignment) {
    const QFontMetricsF metrics(font);
    const QSizeF size(metrics.horizontalAdvance(words), metrics.height());
    const double across = alignment.testFlag(Qt::AlignLeft) ? 0 : alignment.testFlag(Qt::AlignRight) ? 1 : 0.5;
    const double down = alignment.testFlag(Qt::AlignTop) ? 0 : alignment.testFlag(Qt::AlignBottom) ? 1 : 0.5;
    return {QPointF(place.x - across * size.width(), place.y - down * size.height()), size};
}

} // namespace

Polyline boxLoop(Point corner, Point opposite) {
    return {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}, corner};
}

Canvas::Canvas(QPainter& target, const Viewport& view, const Theme& look, bool vector, StopToken token)
    : painter(target), viewport(view), theme(look), isVector(vector), stop(std::move(token)), reach_(reachOf(view)) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

Point Canvas::pixel(Point data) const {
    const Point place = viewport.toPixel(data);
    const auto near = [](double value) { return value > -1e7 ? std::min(value, 1e7) : -1e7; };
    return {near(place.x), near(place.y)};
}

Polyline Canvas::pixels(const Polyline& data) const {
    Polyline places(data.size());
    std::ranges::transform(data, places.begin(), [this](Point point) { return pixel(point); });
    return places;
}

void Canvas::inStrips(const std::function<void(const Canvas&)>& paint) const {
    auto* image = dynamic_cast<QImage*>(painter.device());
    const QTransform toDevice = painter.transform();
    if (image == nullptr || painter.hasClipping() || toDevice.mapRect(rect()).height() < 400)
        return paint(*this);
    // Qt's rasteriser slows with the square of the edges that cross a line of pixels, so the strips are upright.
    constexpr int count = 6;
    uchar* pixels = image->bits();
    parallelFor(count, [&](size_t index) {
        const int left = image->width() * static_cast<int>(index) / count;
        const int right = image->width() * static_cast<int>(index + 1) / count;
        QImage strip(pixels + std::ptrdiff_t{left} * image->depth() / 8, right - left, image->height(),
                     image->bytesPerLine(), image->format());
        QPainter stripPainter(&strip);
        stripPainter.setTransform(toDevice * QTransform::fromTranslate(-left, 0));
        Canvas part(stripPainter, viewport, theme, isVector, stop);
        const QRectF shown = stripPainter.transform().inverted().mapRect(QRectF(strip.rect()));
        part.reach_ = overlapOf(reach_, widened({{shown.left(), shown.right()}, {shown.top(), shown.bottom()}}, 0.5));
        part.isDraft = isDraft;
        paint(part);
    });
}

void Canvas::fill(const std::vector<Polyline>& loops, const QColor& colour) const {
    throwIfStopped(stop);
    QPainterPath path;
    for (const Polyline& loop : loops)
        if (comesNear(reach_, loop)) {
            path.addPolygon(polygonOf(loopWithin(reach_, loop)));
            path.closeSubpath();
        }
    if (path.isEmpty())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPath(path);
}

void Canvas::hatch(const std::vector<Polyline>& loops, const QPen& pen) const {
    // Each stroke is a stretch of the line x + y = level between two crossings of the outline.
    const double gap = 7 * theme.scale;
    std::vector<std::pair<int, double>> crossings;
    for (const Polyline& loop : loops)
        for (size_t i = 0; i < loop.size(); ++i) {
            const Point a = loop[i];
            const Point b = loop[(i + 1) % loop.size()];
            const auto [low, high] = std::minmax({a.x + a.y, b.x + b.y});
            for (auto level = static_cast<int>(std::ceil(low / gap)); level < std::ceil(high / gap); ++level)
                crossings.emplace_back(level, std::lerp(a.x, b.x, (level * gap - a.x - a.y) / (b.x + b.y - a.x - a.y)));
        }
    std::ranges::sort(crossings);
    std::vector<Polyline> strokes(crossings.size() / 2);
    for (size_t i = 0; i < 2 * strokes.size(); ++i)
        strokes[i / 2].push_back({crossings[i].second, crossings[i].first * gap - crossings[i].second});
    stroke(strokes, pen);
}

void Canvas::stroke(const std::vector<Polyline>& curves, const QPen& pen) const {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    throwIfStopped(stop);
    const Box kept = overlapOf(widened(reach_, pen.widthF()), reachOf(viewport));
    for (const Polyline& curve : curves)
        if (comesNear(kept, curve))
            for (const Polyline& piece : curveWithin(kept, curve))
                painter.drawPolyline(polygonOf(piece));
}

void Canvas::line(Point from, Point to, const QPen& pen) const {
    stroke({{from, to}}, pen);
}

void Canvas::arrow(Point from, Point to, const QPen& pen) const {
    const double size = std::min(9 * theme.scale, length(to - from) / 2);
    if (size < 1)
        return;
    const Point back = (from - to) * (size / length(to - from));
    const Point side = Point{-back.y, back.x} * 0.4;
    line(from, to + back * 0.8, pen);
    fill({{to, to + back + side, to + back - side}}, pen.color());
}

void Canvas::text(Point place, const QString& words, Qt::Alignment alignment, const QColor& colour, double size) const {
    const QFont font = theme.font(size);
    painter.setFont(font);
    painter.setPen(colour);
    // Text that starts at its place need not be measured.
    const QRectF box = textBox(font, place, alignment.testFlag(Qt::AlignLeft) ? QString() : words, alignment);
    painter.drawText(box.topLeft() + QPointF(0, QFontMetricsF(font).ascent()), words);
}

void Canvas::tag(Point place, const QString& words, Qt::Alignment alignment, const QColor& colour) const {
    if (!rect().contains(toQt(place)))
        return;
    QRectF box = textBox(theme.font(0.92), place, words, alignment).adjusted(-3, 0, 3, 0);
    box.moveTo(std::max(2.0, std::min(box.left(), viewport.width - box.width() - 2)),
               std::max(2.0, std::min(box.top(), viewport.height - box.height() - 2)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.paper(), 0.85));
    painter.drawRoundedRect(box, 3, 3);
    text(fromQt(box.center()), words, Qt::AlignCenter, colour);
}

void Canvas::notice(const QString& words, bool central) const {
    const double pad = 8 * theme.scale;
    const int flags = Qt::TextWordWrap | Qt::AlignHCenter | (central ? Qt::AlignVCenter : Qt::AlignTop);
    const double inset = std::max(2.5 * pad, (viewport.width - 520 * theme.scale) / 2);
    const QRectF room = rect().adjusted(inset, 2 * pad, -inset, -2 * pad);
    painter.setFont(theme.font());
    painter.setPen(theme.pen(blend(theme.paper(), theme.ink(), 0.3), 1));
    painter.setBrush(withAlpha(theme.paper(), 0.92));
    painter.drawRoundedRect(
        QFontMetricsF(theme.font()).boundingRect(room, flags, words).adjusted(-1.5 * pad, -pad, 1.5 * pad, pad), 5, 5);
    painter.setPen(theme.ink());
    painter.drawText(room, flags | Qt::TextDontClip, words);
}

} // namespace svmx
