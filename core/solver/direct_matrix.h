#pragma once

#include "core/simd/buffer.h"
#include "core/solver/block_boxes.h"
#include "core/solver/kernel_matrix.h"

#include <memory_resource>

namespace svmx {

/// For points of few features: each row is computed when it is asked for, without the blocks that lie beyond a narrow
/// rbf kernel's reach. Unless the run is very short, 16 MB of rows are kept.
class DirectMatrix : public KernelMatrix {
public:
    DirectMatrix(Kernel kernel, const Matrix& points, const Rows& rows, StopToken stop);

    std::unique_ptr<KernelMatrix> part(const Rows& rows) override;
    simd::SparseRow row(size_t index, double negligible) override;
    void copyRow(size_t index, simd::Output out) override;
    void addRows(const WeightedRows& terms, simd::Output out) override;

    bool isLocal() const override { return kernel_.facts().bellRate && points_.columnCount() <= 3; }
    std::vector<double> separationsFrom(size_t index) const override;

private:
    struct Scratch {
        NearBlocks near;
        simd::Array values;
    };

    BlockBoxes& boxes();
    /// `addRows` for a narrow bell: each block of targets meets only the sources within reach.
    void addNearRows(const Matrix& sources, const std::vector<double>& weights, double squaredReach, simd::Output out);
    /// Forgets the rows that are kept.
    void setNegligible(double negligible);

    void computeBlocks(size_t index, std::span<const std::uint32_t> blocks, double* values) const;
    /// Null if the row should not be kept.
    double* roomToKeep(size_t values);
    std::span<const std::uint32_t> keptCopy(const std::vector<std::uint32_t>& list);

    Kernel kernel_;
    simd::Shape shape_;
    Matrix points_;
    StopToken stop_;

    std::optional<double> negligible_;
    double squaredReach_ = infinity;
    double squaredCloseness_ = infinity;
    std::optional<BlockBoxes> boxes_;

    /// Empty for the rows that are not kept.
    std::vector<simd::SparseRow> kept_;
    std::pmr::monotonic_buffer_resource keptBlocks_;
    std::vector<simd::Buffer> pages_;
    size_t computedValues_ = 0;
    size_t keptValues_ = 0;
    std::span<double> restOfPage_;
    std::array<Scratch, 3> scratch_;
    size_t lastScratch_ = 0;
};

} // namespace svmx
