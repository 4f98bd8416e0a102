#include "core/solver/smo_budget.h"

// Costs are in nanoseconds, as measured on one machine. Only their ratios matter.

namespace svmx {
namespace {

/// If more rows than this end up free, their factor takes too long and too much memory, and SMO carries on.
constexpr size_t largestBasis = 2500;
/// SMO may spend this share of the cost of pivoting, and the second share more for each digit that it gains.
constexpr double smoShare = 0.02;
constexpr double shareForEachDigit = 0.035;
/// How many patches each free row belongs to, in effect.
constexpr double patchOverlap = 2;
/// However crowded with free rows a problem is, SMO may spend this long on it.
constexpr double patienceWithCrowds = 5e6;

/// A step chooses its pair, and passes once over the rows.
double smoStepCost(size_t rows) {
    constexpr double choosing = 80;
    constexpr double eachRow = 0.7;
    return choosing + eachRow * static_cast<double>(rows);
}

/// Even an easy problem takes SMO a few steps for each free row.
double fewestSmoSteps(size_t freeRows) {
    return 50 + 4 * static_cast<double>(freeRows);
}

/// Rows enter and leave several times before the basis is right. Each pivot solves two triangular systems, and adds a
/// row of K to the residuals for each member.
double wholePivotingCost(size_t freeRows) {
    const auto free = static_cast<double>(freeRows);
    const double pivots = 50 + 8 * free;
    const double pivotCost = 400 + 10 * free + 0.6 * free * free;
    return pivots * pivotCost;
}

} // namespace

bool isFactoringQuicker(const Dual& dual, size_t steps) {
    constexpr size_t mostFree = 700;
    const size_t freeRows = dual.freeCount();
    const auto free = static_cast<double>(freeRows);
    const double factoringCost = free * free * (3 + free / 140);
    return dual.matrix->isLocal() && freeRows <= mostFree && steps > 4 * freeRows &&
           factoringCost < static_cast<double>(steps) * smoStepCost(dual.size());
}

SmoBudget::SmoBudget(Dual& dual, size_t expectedFree)
    : expectedFree_(expectedFree), firstViolation_(dual.extremes().violation()), isLocal_(dual.matrix->isLocal()) {
    const auto rows = static_cast<double>(dual.size());
    const double stepCost = smoStepCost(dual.size());
    if (!dual.kernel
             .isConvex()) // The path decides which local optimum is found, so stay on LIBSVM's unless it is long.
        allowance_ = stepCost * (1000 + 2 * rows);
    else if (stepCost * fewestSmoSteps(expectedFree) > pivotingCost(expectedFree))
        isExhausted_ = true;
    else if (dual.matrix->worksInBatches()) // Free rows go on turning up for a step or so a row.
        allowance_ = stepCost * (100 + rows);
    else if (expectedFree >= dual.size()) // So they do wherever no start has shown how many there will be.
        allowance_ = stepCost * rows / 2;
}

double SmoBudget::pivotingCost(size_t freeRows) const {
    if (isLocal_ && freeRows > firstPatchSize)
        return patchOverlap * wholePivotingCost(firstPatchSize) * static_cast<double>(freeRows) / firstPatchSize;
    return freeRows > largestBasis ? infinity : wholePivotingCost(freeRows);
}

void SmoBudget::spend(const Dual& dual, size_t steps, double violation) {
    spent_ += static_cast<double>(steps) * smoStepCost(dual.size());
    const size_t freeRows = dual.freeCount();
    const double digits = violation > 0 && violation < firstViolation_ ? std::log10(firstViolation_ / violation) : 0;
    const double patience = (smoShare + shareForEachDigit * digits) * pivotingCost(std::min(freeRows, expectedFree_));
    // Far more free rows than expected mean that SMO is crawling along flat directions.
    const double expectedShare = static_cast<double>(expectedFree_ + 1) / static_cast<double>(freeRows + 1);
    isExhausted_ =
        spent_ > allowance_ + std::min(patience, patienceWithCrowds + patience * expectedShare * expectedShare);
}

} // namespace svmx
