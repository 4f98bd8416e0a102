#include "core/solver/dual.h"

#include "core/kernels/kernel_values.h"

namespace svmx {

namespace {

/// LIBSVM's rule, except that a range without end gives the end that it has.
double middleOf(const simd::Extremes& ends) {
    if (std::isinf(ends.highest) && std::isinf(ends.lowest))
        return 0;
    if (std::isinf(ends.highest))
        return ends.lowest;
    if (std::isinf(ends.lowest))
        return ends.highest;
    return (ends.highest + ends.lowest) / 2;
}

} // namespace

Dual::Dual(const QuadraticProblem& problem, const std::vector<double>& start, const StopToken& stop)
    : kernel(problem.kernel), matrix(KernelMatrix::of(problem, stop)), beta(start.begin(), start.end()),
      lower(problem.lower.begin(), problem.lower.end()), upper(problem.upper.begin(), problem.upper.end()),
      size_(problem.size()), linear_(problem.linear), kernelMagnitude_(kernel.magnitudeOn(problem.points)),
      linearMagnitude_(simd::largestSize(problem.linear)), groups_(problem.groups) {
    pad();
    std::ranges::copy(kernelDiagonal(kernel, problem.points), diagonal.begin());
    refreshResiduals();
}

Dual::Dual(const Dual& whole, const Rows& rows)
    : kernel(whole.kernel), matrix(whole.matrix->part(rows)), beta(pick(whole.beta, rows)),
      lower(pick(whole.lower, rows)), upper(pick(whole.upper, rows)), residual(pick(whole.residual, rows)),
      diagonal(pick(whole.diagonal, rows)), size_(rows.size()), kernelMagnitude_(whole.kernelMagnitude_),
      linearMagnitude_(whole.linearMagnitude_) {
    if (!whole.groups_.empty())
        groups_ = pick(whole.groups_, rows);
    pad();
}

void Dual::pad() {
    const size_t padded = simd::padded(size_);
    for (auto* array : {&beta, &lower, &upper, &residual, &diagonal})
        array->resize(padded);
    for (size_t group = 0; group < groupCount(); ++group) {
        GroupView& view = views_[group];
        view.blockRise.assign(((padded / simd::blockSize - 1) / simd::maxLanes + 1) * simd::maxLanes, -infinity);
        view.blockFall = view.blockRise;
        view.canRise.resize(padded);
        view.canFall.resize(padded);
        if (groups_.empty())
            continue;
        view.lower.assign(padded, infinity);
        view.upper.assign(padded, -infinity);
        for (size_t row = 0; row < size_; ++row)
            if (groups_[row] == group) {
                view.lower[row] = lower[row];
                view.upper[row] = upper[row];
            }
    }
}

simd::DualArrays Dual::arrays(size_t group) {
    GroupView& view = views_[group];
    const simd::Array& lowest = groups_.empty() ? lower : view.lower;
    const simd::Array& highest = groups_.empty() ? upper : view.upper;
    return {beta.data(),    lowest.data(),  highest.data(),      residual.data(),    beta.size(),
            view.blockRise, view.blockFall, view.canRise.data(), view.canFall.data()};
}

GroupExtremes Dual::extremes() {
    GroupExtremes ends;
    for (size_t group = 0; group < groupCount(); ++group)
        ends[group] = simd::findExtremes(arrays(group));
    return ends;
}

simd::FreeRows Dual::freeRowsOf(size_t group) const {
    const GroupView& view = views_[group];
    return groups_.empty() ? simd::tallyFreeRows(beta, lower, upper, residual)
                           : simd::tallyFreeRows(beta, view.lower, view.upper, residual);
}

size_t Dual::freeCount() const {
    return simd::tallyFreeRows(beta, lower, upper, residual).count;
}

std::vector<double> Dual::urges(const std::array<double, 2>& riseLevels, const std::array<double, 2>& fallLevels) {
    std::vector<double> scores(beta.size(), -infinity);
    for (size_t group = 0; group < groupCount(); ++group)
        simd::scoreUrges(arrays(group), riseLevels[group], fallLevels[group], scores);
    return scores;
}

double Dual::roundingOfSum(std::span<const double> weights) const {
    return epsilon * (8 * linearMagnitude_ + kernelMagnitude_ * simd::sumOfSizes(weights));
}

std::array<double, 2> Dual::levels() {
    const auto levelOf = [&](size_t group) {
        const auto [count, residualSum] = freeRowsOf(group);
        return count > 0 ? residualSum / static_cast<double>(count) : middleOf(simd::findExtremes(arrays(group)));
    };
    const double first = levelOf(0);
    return {first, groups_.empty() ? first : levelOf(1)};
}

double Dual::relativeGap() {
    const std::array<double, 2> level = levels();
    double gap = 0;
    double objective = 0;
    for (size_t row = 0; row < size_; ++row) {
        const double excess = residual[row] - level[groupOf(row)];
        gap += std::max(excess * (upper[row] - beta[row]), excess * (lower[row] - beta[row]));
        objective += beta[row] * (linear_[row] + residual[row]) / 2;
    }
    return gap > 0 ? gap / std::abs(objective) : 0;
}

Solution Dual::state() {
    Solution solution;
    solution.levels = levels();
    const double intercept = (solution.levels[0] + solution.levels[1]) / 2;
    solution.interceptRange = {intercept, intercept};
    if (groups_.empty() && freeCount() == 0)
        if (const simd::Extremes ends = extremes()[0]; ends.highest < ends.lowest)
            solution.interceptRange = {ends.highest, ends.lowest};
    solution.beta.assign(beta.data(), beta.data() + size_);
    solution.values.resize(size_);
    std::ranges::transform(linear_, residual, solution.values.begin(), std::minus());
    solution.squaredNorm =
        std::transform_reduce(solution.beta.begin(), solution.beta.end(), solution.values.begin(), 0.0);
    for (double& value : solution.values)
        value += intercept;
    return solution;
}

void Dual::snapToBounds() {
    const double largest = simd::largestSize(beta);
    const double dust = std::max(std::min(1e-11 / kernelMagnitude_, 1e-9 * largest), 8 * epsilon * largest);
    for (size_t row = 0; row < size_; ++row)
        for (const double sign : {-1.0, 1.0})
            if (room(row, sign) < std::min(dust, room(row, -sign)))
                move(row, sign * infinity);
}

void Dual::absorb(const Dual& part, const Rows& rows) {
    const Rows moved = rowsWhere(rows.size(), [&](size_t i) { return beta[rows[i]] != part.beta[i]; });
    std::vector<double> decrease;
    decrease.reserve(moved.size());
    for (const size_t i : moved) {
        decrease.push_back(beta[rows[i]] - part.beta[i]);
        beta[rows[i]] = part.beta[i];
    }
    // With a local kernel, adding up every row costs hardly more than adding those that moved.
    if (!linear_.empty() && matrix->isLocal() && hasDrifted())
        return refreshResiduals();
    // A row that has landed on a bound mostly stays there.
    std::vector<bool> mayReturn(moved.size());
    for (size_t k = 0; k < moved.size(); ++k)
        mayReturn[k] = part.isFree(moved[k]);
    addToResiduals({pick(rows, moved), std::move(decrease), std::move(mayReturn)});
}

void Dual::addToResiduals(const WeightedRows& decreases) {
    matrix->addRows(decreases, residual);
    drift_ += roundingOfSum(decreases.weights);
}

void Dual::restore(const Snapshot& snapshot) {
    // Copied in place, since `arrays` has lent out pointers.
    std::ranges::copy(snapshot.beta, beta.begin());
    std::ranges::copy(snapshot.residual, residual.begin());
    drift_ = snapshot.drift;
}

void Dual::extrapolate(const Snapshot& earlier, double stride) {
    for (size_t row = 0; row < size_; ++row) {
        beta[row] += stride * (beta[row] - earlier.beta[row]);
        residual[row] += stride * (residual[row] - earlier.residual[row]);
    }
    if (drift_ < infinity)
        drift_ += stride * (drift_ - earlier.drift) + noise();
}

void Dual::refreshResiduals(double tolerance) {
    if (!hasDrifted() && drift_ <= tolerance / 100)
        return;
    drift_ = 0;
    const Rows support = rowsWhere(size_, [&](size_t row) { return beta[row] != 0; });
    std::vector<double> weights(support.size());
    std::ranges::transform(support, weights.begin(), [&](size_t row) { return beta[row]; });
    std::ranges::fill(residual, 0);
    if (!support.empty())
        matrix->addRows({support, weights, std::vector<bool>(support.size())}, residual);
    for (size_t row = 0; row < size_; ++row)
        residual[row] = linear_[row] - residual[row];
}

void Dual::fetch(size_t row) {
    if (matrix->isAtHand(row))
        return;
    // The next rows to be wanted are most likely those nearest to the extremes.
    const GroupExtremes ends = extremes();
    matrix->prepareWith(row, urges({middleOf(ends[0]), middleOf(ends[1])}));
}

} // namespace svmx
