#pragma once

#include "core/solver/kernel_matrix.h"
#include "core/solver/solver.h"

namespace svmx {

/// The extremes of each group. Those of a group without rows violate nothing.
struct GroupExtremes : std::array<simd::Extremes, 2> {
    size_t worstGroup() const { return back().violation() > front().violation() ? 1 : 0; }
    double violation() const { return (*this)[worstGroup()].violation(); }
};

/// A feasible point of a `QuadraticProblem`, laid out for the methods that improve it.
///
/// The residual v = linear − Kβ is minus the gradient. β is optimal when each group has a level b with vᵢ ≤ b wherever
/// βᵢ can rise and vᵢ ≥ b wherever it can fall. The arrays are padded with rows that cannot move.
class Dual {
public:
    struct Snapshot {
        simd::Array beta;
        simd::Array residual;
        double drift = 0;
    };

    /// An empty `start` is zero. The problem must outlive this.
    Dual(const QuadraticProblem& problem, const std::vector<double>& start, const StopToken& stop);
    /// The problem in which only `rows` may move. It must not outlive the whole.
    Dual(const Dual& whole, const Rows& rows);

    size_t size() const { return size_; }
    size_t groupCount() const { return groups_.empty() ? 1 : 2; }
    size_t groupOf(size_t row) const { return groups_.empty() ? 0 : groups_[row]; }
    /// The arrays in which only the rows of this group can move.
    simd::DualArrays arrays(size_t group);
    GroupExtremes extremes();
    bool isFree(size_t row) const { return std::min(room(row, +1), room(row, -1)) > 0; }
    size_t freeCount() const;
    /// How far each padded row's residual is from its group's level, in the direction in which it can move. It is
    /// negative if the row is content, and infinite if the row is free.
    std::vector<double> urges(const std::array<double, 2>& levels) { return urges(levels, levels); }
    /// The same with other levels for the rows that can fall than for those that can rise.
    std::vector<double> urges(const std::array<double, 2>& riseLevels, const std::array<double, 2>& fallLevels);
    /// As in `Solution`.
    std::array<double, 2> levels();
    /// The violation that rounding alone can cause, as the terms of Kβ cancel.
    double noise() const { return roundingOfSum(beta); }
    /// The primal objective at these `levels` less the dual one, as a share of the dual one. Not for a part.
    double relativeGap();
    /// Everything but the function. Not for a part.
    Solution state();

    /// Moves a coefficient by at most `change`, landing exactly on a bound that it reaches.
    void move(size_t row, double change) {
        if (std::abs(change) < room(row, change))
            beta[row] = std::clamp(beta[row] + change, lower[row], upper[row]);
        else if (change != 0)
            beta[row] = change > 0 ? upper[row] : lower[row];
    }
    /// How far the coefficient can move in the direction of `sign`.
    double room(size_t row, double sign) const {
        const std::array rooms{beta[row] - lower[row], upper[row] - beta[row]}; // Indexed, to spare a branch.
        return rooms[sign > 0 ? 1 : 0];
    }
    /// A coefficient that belongs on a bound can end a rounding error away from it. It would pass for free, and decide
    /// the intercept alone. Moves too small to show in the residuals put such coefficients right.
    void snapToBounds();
    /// Takes over the coefficients of a part made from `rows`, and updates every residual.
    void absorb(const Dual& part, const Rows& rows);
    /// Updates every residual for coefficients that have been lowered by these weights.
    void addToResiduals(const WeightedRows& decreases);

    Snapshot snapshot() const { return {beta, residual, drift_}; }
    void restore(const Snapshot& snapshot);
    /// Repeats `stride` times the move since `earlier`, which may take coefficients out of their boxes.
    void extrapolate(const Snapshot& earlier, double stride);

    /// To be called by a method that updates the residuals itself, step by step.
    void distrustResiduals() { drift_ = infinity; }
    /// The same for a method that knows its error: `weight` times two rows of K, each value off by up to `neglected`.
    void countStep(double weight, double neglected) {
        drift_ += 2 * weight * (neglected + epsilon * kernelMagnitude_) + epsilon * linearMagnitude_;
    }
    /// Computes the residuals afresh, unless their drift is small beside `tolerance` and not far above `noise`.
    /// Not for a part.
    void refreshResiduals(double tolerance = infinity);

    /// Has the matrix prepare a row that is not at hand, along with those likely to be wanted next.
    void fetch(size_t row);

    Kernel kernel;
    std::unique_ptr<KernelMatrix> matrix;
    simd::Array beta;
    simd::Array lower;
    simd::Array upper;
    simd::Array residual;
    /// Kᵢᵢ
    simd::Array diagonal;

private:
    /// What `arrays` needs for one group.
    struct GroupView {
        /// With two groups, the bounds with empty boxes for the rows of the other.
        simd::Array lower;
        simd::Array upper;
        std::vector<double> blockRise;
        std::vector<double> blockFall;
        std::vector<std::uint8_t> canRise;
        std::vector<std::uint8_t> canFall;
    };

    void pad();
    bool hasDrifted() const { return drift_ > 100 * noise(); }
    simd::FreeRows freeRowsOf(size_t group) const;
    /// The error to expect in a residual when rows of K with these weights are added to it.
    double roundingOfSum(std::span<const double> weights) const;

    size_t size_;
    /// Empty for a part.
    std::span<const double> linear_;
    double kernelMagnitude_;
    double linearMagnitude_;
    /// A bound on the error that updates have added to the residuals.
    double drift_ = infinity;
    std::vector<std::uint8_t> groups_;
    std::array<GroupView, 2> views_;
};

} // namespace svmx
