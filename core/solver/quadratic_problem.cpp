#include "core/solver/quadratic_problem.h"

#include "core/simd/simd.h"

#include <cmath>

namespace svmx {

double QuadraticProblem::total() const {
    constexpr double rounding = 1e-11;
    double sum = 0;
    double mass = 0;
    for (const double beta : start) {
        sum += beta;
        mass += std::abs(beta);
    }
    return std::abs(sum) > rounding * mass ? sum : 0;
}

double QuadraticProblem::largestBound() const {
    return std::max(simd::largestSize(lower), simd::largestSize(upper));
}

bool QuadraticProblem::isWellFormed() const {
    const size_t rows = size();
    if (rows == 0 || points.rowCount() != rows || points.columnCount() == 0 || lower.size() != rows ||
        upper.size() != rows)
        return false;
    if ((!start.empty() && start.size() != rows) || (!groups.empty() && groups.size() != rows))
        return false;
    if (table && tablePoints.size() != rows)
        return false;
    for (size_t row = 0; row < rows; ++row) {
        const double beta = start.empty() ? 0 : start[row];
        if ((lower[row] != 0 && upper[row] != 0) || !(lower[row] <= beta && beta <= upper[row]) || groupOf(row) > 1)
            return false;
    }
    return true;
}

QuadraticProblem pick(const QuadraticProblem& problem, const Rows& rows) {
    QuadraticProblem picked{problem.kernel, pick(problem.points, rows), pick(problem.linear, rows),
                            pick(problem.lower, rows), pick(problem.upper, rows)};
    if (!problem.start.empty())
        picked.start = pick(problem.start, rows);
    if (!problem.groups.empty())
        picked.groups = pick(problem.groups, rows);
    picked.table = problem.table;
    if (problem.table)
        picked.tablePoints = pick(problem.tablePoints, rows);
    return picked;
}

} // namespace svmx
