#pragma once

#include "core/contours/area_map.h"
#include "core/plane/viewport.h"
#include "core/support/cancel.h"
#include "ui/drawing/theme.h"

#include <QPainter>

namespace svmx {

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

struct Marker {
    Shape shape = Shape::circle;
    /// In the theme's units, of a circle of about the same weight.
    double radius = 3.5;
    /// Invalid for none.
    QColor fill;
    QColor edge;
    double edgeWidth = 0;
};

/// The area within a figure's axes, on any paint device and any thread. Positions are in its pixels.
class Canvas {
public:
    /// A vector canvas never stands in a bitmap for a shape.
    Canvas(QPainter& target, const Viewport& view, const Theme& look, bool vector, StopToken token = {});

    QRectF rect() const { return {0, 0, viewport.width, viewport.height}; }
    /// Far-off points are brought near enough for Qt's rasteriser, and stay out of sight.
    Point pixel(Point data) const;
    Polyline pixels(const Polyline& data) const;

    /// On a large image without a clip, as the screen's is, calls `paint` for each of some strips, on all cores.
    /// Elsewhere, calls it once with this canvas.
    void inStrips(const std::function<void(const Canvas&)>& paint) const;

    /// By the even-odd rule.
    void fill(const std::vector<Polyline>& loops, const QColor& colour) const;
    void hatch(const std::vector<Polyline>& loops, const QPen& pen) const;
    void stroke(const std::vector<Polyline>& curves, const QPen& pen) const;
    /// Cut to the canvas, so that its ends may be any distance away.
    void line(Point from, Point to, const QPen& pen) const;
    void arrow(Point from, Point to, const QPen& pen) const;
    /// Those that lie outside the canvas are left out.
    void markers(const Marker& marker, const std::vector<Point>& places) const;
    /// `alignment` says which part of the text is at `place`. A tag has a patch of paper behind it, and stays inside.
    void text(Point place, const QString& words, Qt::Alignment alignment, const QColor& colour,
              double size = 0.92) const;
    void tag(Point place, const QString& words, Qt::Alignment alignment, const QColor& colour) const;
    /// A wrapped message at the top or, if `central`, in the middle.
    void notice(const QString& words, bool central) const;

    QPainter& painter;
    Viewport viewport;
    Theme theme;
    bool isVector;
    StopToken stop;
    /// A draft stands in for the picture during a drag, and may leave out what takes long.
    bool isDraft = false;

private:
    /// Nothing that is painted beyond this can show.
    Box reach_;
};

/// A rectangle's outline.
Polyline boxLoop(Point corner, Point opposite);

} // namespace svmx
