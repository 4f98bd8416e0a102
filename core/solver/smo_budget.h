#pragma once

#include "core/solver/dual.h"

namespace svmx {

/// With a local kernel, pivots work on patches of this many rows at first.
inline constexpr size_t firstPatchSize = 128;

/// Whether factoring the free rows is quicker than gaining several more digits by SMO, which has taken these steps.
bool isFactoringQuicker(const Dual& dual, size_t steps);

/// Decides when SMO has had its chance. Nobody knows beforehand how many steps it will need, but the cost of pivoting
/// follows from the number of free rows. So SMO runs until it has cost a share of what pivoting would.
class SmoBudget {
public:
    /// `expectedFree` estimates how many rows will end strictly between their bounds.
    SmoBudget(Dual& dual, size_t expectedFree);

    bool isExhausted() const { return isExhausted_; }
    /// Counts steps that were taken on this problem, which may be a part of the first, and that left this violation.
    void spend(const Dual& dual, size_t steps, double violation);

private:
    double pivotingCost(size_t freeRows) const;

    size_t expectedFree_;
    double firstViolation_;
    bool isLocal_;
    /// Spent before any switch is considered.
    double allowance_ = 0;
    double spent_ = 0;
    bool isExhausted_ = false;
};

} // namespace svmx
