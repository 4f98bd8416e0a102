#include "core/solver/momentum.h"

namespace svmx {
namespace {

/// Fewer steps than these show mostly the zigzag.
constexpr double stepsForEachFreeRow = 0.25;
constexpr size_t fewestSteps = 128;
constexpr double leastStride = 0.05;
/// Each row that has reached a bound must be brought back, which does take its row of K.
constexpr double mostBlockedShare = 0.15;
constexpr double mostErrorGrowth = 100;
/// What the bounds cut off is shared among at least this many free rows, so that it disturbs none of them much.
constexpr size_t fewestSharers = 16;

/// How far the objective has fallen.
double gainSince(const Dual::Snapshot& before, const Dual& dual) {
    double gain = 0;
    for (size_t row = 0; row < dual.size(); ++row)
        gain += (dual.beta[row] - before.beta[row]) * (dual.residual[row] + before.residual[row]) / 2;
    return gain;
}

} // namespace

void Momentum::restart() {
    earlier_ = dual_.snapshot();
    steps_ = 0;
    errorGrowth_ = 1;
}

bool Momentum::follow(size_t steps) {
    steps_ += steps;
    if (steps_ < fewestSteps ||
        static_cast<double>(steps_) < stepsForEachFreeRow * static_cast<double>(dual_.freeCount()))
        return false;
    const double stride = bestStride();
    const double growthIfPushed = 1 + stride * errorGrowth_;
    const Dual::Snapshot start = std::move(earlier_);
    restart(); // So `earlier_` is now the point before the push.
    if (!(stride > leastStride && growthIfPushed < mostErrorGrowth))
        return false;

    dual_.extrapolate(start, stride);
    if (returnToBoxes() && gainSince(earlier_, dual_) > 0) {
        errorGrowth_ = growthIfPushed;
        return true;
    }
    dual_.restore(earlier_);
    return false;
}

double Momentum::bestStride() {
    const std::array<double, 2> levels = dual_.levels();
    double slope = 0;
    double curvature = 0;
    double moved = 0;
    double blocked = 0;
    for (size_t row = 0; row < dual_.size(); ++row) {
        const double move = dual_.beta[row] - earlier_.beta[row];
        if (move == 0)
            continue;
        ++moved;
        curvature += move * (earlier_.residual[row] - dual_.residual[row]);
        if (dual_.isFree(row))
            slope += move * (dual_.residual[row] - levels[dual_.groupOf(row)]);
        else
            ++blocked;
    }
    return blocked < mostBlockedShare * moved && curvature > 0 ? slope / curvature : 0;
}

bool Momentum::returnToBoxes() {
    WeightedRows decreases;
    const auto setTo = [&](size_t row, double value) {
        decreases.rows.push_back(row);
        decreases.weights.push_back(dual_.beta[row] - value);
        dual_.beta[row] = value;
    };
    std::array<double, 2> cutOff{};
    for (size_t row = 0; row < dual_.size(); ++row) {
        const double inBox = std::clamp(dual_.beta[row], dual_.lower[row], dual_.upper[row]);
        if (inBox == dual_.beta[row])
            continue;
        cutOff[dual_.groupOf(row)] += dual_.beta[row] - inBox;
        setTo(row, inBox);
    }

    const size_t sharers = std::max(fewestSharers, decreases.rows.size());
    for (size_t group = 0; group < dual_.groupCount(); ++group) {
        const double share = cutOff[group] / static_cast<double>(sharers);
        if (share == 0)
            continue;
        const Rows roomy = rowsWhere(dual_.size(), [&](size_t row) {
            return dual_.groupOf(row) == group && dual_.isFree(row) && dual_.room(row, share) > 2 * std::abs(share);
        });
        if (roomy.size() < sharers)
            return false;
        for (const size_t row : thinned(roomy, sharers))
            setTo(row, dual_.beta[row] + share);
    }
    decreases.mayReturn.resize(decreases.rows.size());
    if (!decreases.rows.empty())
        dual_.addToResiduals(decreases);
    return true;
}

} // namespace svmx
