#pragma once

#include "core/kernels/decision_function.h"
#include "core/plane/points.h"

namespace svmx {

double dotOf(std::span<const double> a, std::span<const double> b);

/// The lengths of a unit step across and up the plane.
Point stretchOf(const Plane& plane);

/// Whether the plane's two directions are perpendicular and neither is zero, as `onLattice` needs.
bool isRectangular(const Plane& plane);

/// For each point, three lengths: across the plane from its origin, up it, and away from it.
Matrix seenFrom(const Plane& plane, const Matrix& points);

/// origin + x·across + y·up for each place.
Matrix pointsOn(const Plane& plane, const Points& places);

} // namespace svmx
