#pragma once

#include "core/kernels/decision_function.h"
#include "core/plane/points.h"
#include "core/solver/quadratic_problem.h"

#include <array>
#include <optional>

namespace svmx {

/// Why training stopped, from best to worst. The last two leave no usable model.
enum class Termination {
    /// The optimality conditions were checked at every point.
    converged,
    iterationLimit,
    /// Doubles cannot resolve the optimum to the tolerance; the result is the nearest that they can.
    precisionLimit,
    notSeparable,
    overflow,
};

struct SolverOptions {
    /// The largest violation of the optimality conditions that is accepted.
    double tolerance = 1e-3;
    /// When given, training is plain SMO from the start, so that it counts what scikit-learn counts.
    std::optional<size_t> maxIterations;
    /// Whether to go on beyond the tolerance: to the exact optimum where that is cheap, and until the duality gap
    /// closes.
    bool refines = true;
    /// If not, a sum of kernels is left out of the function, which saves a copy of the support vectors.
    bool needsSum = true;
};

struct Solution {
    /// Σ βᵢ K(xᵢ, ·) + b, where b is the mean of the `levels`.
    DecisionFunction function;
    /// βᵢ and the function at xᵢ, for each row of the problem.
    std::vector<double> beta;
    std::vector<double> values;
    /// Each group's multiplier: linear − Kβ on its free rows or, without any, the middle of what is optimal.
    /// With a single group, the two are equal.
    std::array<double, 2> levels{};
    /// Every b that is optimal. It is a single number unless there is one group and no free row. An end may be
    /// infinite.
    Range interceptRange{0, 0};
    /// βᵀKβ = ‖w‖², which an indefinite kernel can make negative.
    double squaredNorm = 0;
    size_t iterations = 0;
    Termination termination = Termination::converged;
};

/// Throws `Cancelled` soon after a stop is requested.
Solution solve(const QuadraticProblem& problem, const SolverOptions& options, const StopToken& stop = {});

/// The solution at a feasible β, optimal or not.
Solution solutionAt(const QuadraticProblem& problem, const std::vector<double>& beta);

/// The problem with each bound cut down to what the dual methods can resolve in doubles; never infinite.
QuadraticProblem withResolvableBounds(QuadraticProblem problem);

} // namespace svmx
