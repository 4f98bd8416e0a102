#pragma once

// Points, and the marks that say what they do.

#include "core/prose/titles.h"
#include "ui/drawing/figure.h"

namespace svmx {

/// Markers shrink as there come to be more of them on the canvas.
double markerRadius(const Canvas& canvas, size_t pointCount);
inline constexpr double legendRadius = 3.8;

Marker classMarker(const Theme& theme, size_t label, double radius, bool isTest = false);
/// For the classes outside the pair that is shown.
Marker outOfFocusMarker(const Theme& theme, Shape shape, double radius);
/// Every support vector has a ring: a bold one for 0 < α < C, and a fine one for α = C, of which there can be hundreds.
Marker supportMarker(const Theme& theme, Support role, double radius);
Marker selectionMarker(const Theme& theme, double radius);
Marker conflictMarker(const Theme& theme, double radius);

/// An entry for each of the labels that is a class of the data.
std::vector<LegendEntry> classLegend(const Theme& theme, const Dataset& data, const std::vector<size_t>& labels);

LegendEntry freeSupportLegend(const Theme& theme);
/// `bound` is what α equals at its bound.
LegendEntry boundSupportLegend(const Theme& theme, const QString& bound);

std::vector<Point> pixelsOf(const Canvas& canvas, const Points& places, const Rows& rows);

struct PointsLook {
    double radius = legendRadius;
    /// Drawn hollow.
    Rows test;
    /// If not empty, the points of other classes are greyed.
    std::vector<size_t> focus;
    /// If not empty, only these rows are drawn.
    Rows sample;
};

/// In the colour of their class or, where the target is a number that has no axis, of that.
void paintPoints(const Canvas& canvas, const Chart& chart, const PointsLook& look);
void paintSupport(const Canvas& canvas, const Points& places, const std::vector<Support>& roles, double radius);
void paintCrosses(const Canvas& canvas, const std::vector<Point>& pixels, double radius);

/// The row whose point is nearest to the pixel, if one is within `reach` of it.
std::optional<size_t> nearestRow(const Viewport& viewport, const Points& points, Point pixel, double reach);

} // namespace svmx
