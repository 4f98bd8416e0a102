#pragma once

#include "core/solver/descent.h"

namespace svmx {

/// Whether the problem is convex, and large and dense enough for its rows to have close neighbours.
bool suitsCoarsening(const QuadraticProblem& problem);

/// An order in which neighbouring rows have like points and, in regression, like targets.
Rows coarseningOrder(const QuadraticProblem& problem);

/// Solves a convex problem by way of a smaller one, in the manner of multigrid.
///
/// Four neighbours of one kind act much like one point at their mean that carries all their bounds. Handing that
/// point's β back to them is feasible and nearly optimal, so little is left to do but near the margins.
/// The rows should be in `coarseningOrder`.
Dual solveCoarseToFine(const QuadraticProblem& problem, double tolerance, Descent& descent);

} // namespace svmx
