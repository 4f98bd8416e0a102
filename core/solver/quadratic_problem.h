#pragma once

#include "core/kernels/kernel.h"

#include <cstdint>
#include <memory>

namespace svmx {

class KernelTable;

/// The one problem that every kind of SVM poses:
///
///     minimise ½ βᵀKβ − linearᵀβ   subject to   lower ≤ β ≤ upper,   Σβ in each group as at the start.
///
/// One end of each row's box is zero, and the other may be infinite.
struct QuadraticProblem {
    Kernel kernel;
    Matrix points;
    std::vector<double> linear;
    std::vector<double> lower;
    std::vector<double> upper;
    /// Within the boxes. Empty for zero.
    std::vector<double> start;
    /// 0 or 1 for each row. Empty for a single group.
    std::vector<std::uint8_t> groups;
    /// If the kernel values are known already: their table, and the point of it that each row is.
    std::shared_ptr<const KernelTable> table;
    Rows tablePoints;
    /// Whether the second half of the points is known to repeat the first.
    bool isDoubled = false;

    size_t size() const { return linear.size(); }
    size_t groupCount() const { return groups.empty() ? 1 : 2; }
    size_t groupOf(size_t row) const { return groups.empty() ? 0 : groups[row]; }
    /// The end of the row's box that is not zero.
    double farEnd(size_t row) const { return lower[row] + upper[row]; }
    /// Σβ over all rows; exactly zero if it is so but for rounding.
    double total() const;
    /// Of |β|.
    double largestBound() const;
    bool isWellFormed() const;
};

/// The result is never known to be doubled.
QuadraticProblem pick(const QuadraticProblem& problem, const Rows& rows);

} // namespace svmx
