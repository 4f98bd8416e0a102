#pragma once

#include "core/simd/simd.h"
#include "core/solver/quadratic_problem.h"
#include "core/support/cancel.h"

#include <memory>

namespace svmx {

/// Thrown on meeting a kernel value that is infinite or NaN.
struct KernelNotFinite : std::exception {};

struct WeightedRows {
    Rows rows;
    std::vector<double> weights;
    /// Whether each is likely to be wanted again.
    std::vector<bool> mayReturn;
};

/// The kernel matrix of a problem, as the dual methods read it. Rows are padded to whole blocks.
/// What it keeps in memory changes its speed, but never a bit of its answers.
class KernelMatrix {
public:
    /// The kind that suits the problem, which must outlive it.
    static std::unique_ptr<KernelMatrix> of(const QuadraticProblem& problem, const StopToken& stop);
    virtual ~KernelMatrix() = default;

    /// The matrix between these rows alone. It must not outlive this one.
    virtual std::unique_ptr<KernelMatrix> part(const Rows& rows) = 0;
    /// Valid until the third call after this one. Blocks whose values are all below `negligible` may be left out.
    virtual simd::SparseRow row(size_t index, double negligible) = 0;
    virtual void copyRow(size_t index, simd::Output out) = 0;
    /// out += Σₖ weights[k] · row(rows[k])
    virtual void addRows(const WeightedRows& terms, simd::Output out) = 0;

    /// Whether the kernel fades with distance, in so few dimensions that a row has few neighbours that matter.
    virtual bool isLocal() const { return false; }
    /// The squared distance of each row's point from this one's. Only for a local kernel.
    virtual std::vector<double> separationsFrom(size_t) const { return {}; }

    /// Whether rows are best computed many at a time.
    virtual bool worksInBatches() const { return false; }
    /// Whether asking for the row alone wastes nothing.
    virtual bool isAtHand(size_t) const { return true; }
    /// Says that these rows will soon be asked for.
    virtual void prepare(const Rows&) {}
    /// The same for one row, and as many others as come cheaply with it: those that are wished for most.
    virtual void prepareWith(size_t, std::vector<double>) {}
    /// Says that about this many rows, which are not at hand, will be wanted before the end.
    virtual void expectMore(size_t) {}
};

/// The blocks that this many rows fill.
std::vector<std::uint32_t> allBlocks(size_t rows);
/// The rows, with the last repeated to fill its block.
Rows paddedRows(Rows rows);
/// Where each row comes in an order of all the rows.
Rows placesIn(const Rows& order);

} // namespace svmx
