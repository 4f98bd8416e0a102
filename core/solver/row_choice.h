#pragma once

// Ways to choose the rows of a smaller problem, on which a step of any method costs less.

#include "core/solver/dual.h"

namespace svmx {

/// The rows that could still be one of a violating pair, with the residuals as they are.
Rows unsettledRows(Dual& dual, const GroupExtremes& extremes);

/// The free rows, and about `extra` others that are keenest to move or least content to stay.
Rows keenestRows(Dual& dual, const GroupExtremes& extremes, size_t extra);

/// The worst violator in each block of rows, if it is on a bound and over `least` from its group's level; worst first.
/// Blocks hold neighbours where the kernel is local, so curing one of these seldom cures another.
Rows scatteredViolators(Dual& dual, const std::array<double, 2>& levels, double least);

/// About `size` rows around the worst violator, of those that are free or nearly so. A few keen rows from anywhere
/// join them, so that Σβ can flow into or out of the patch. The kernel must be local.
Rows patchRows(Dual& dual, size_t size);

/// About `size` rows that violate the optimality conditions most, either way. Some free rows of the `last` such set
/// stay, which keeps one round from undoing another.
Rows workingSetRows(Dual& dual, size_t size, Rows last);

} // namespace svmx
