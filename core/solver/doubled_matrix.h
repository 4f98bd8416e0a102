#pragma once

#include "core/solver/kernel_matrix.h"

namespace svmx {

/// For a regression, which poses each point twice: the matrix is [K K; K K], and only K is computed and stored.
class DoubledMatrix : public KernelMatrix {
public:
    /// `single` has `half` rows, and works in batches.
    DoubledMatrix(std::unique_ptr<KernelMatrix> single, size_t half);

    std::unique_ptr<KernelMatrix> part(const Rows& rows) override { return single_->part(singleRows(rows)); }
    simd::SparseRow row(size_t index, double negligible) override;
    void copyRow(size_t index, simd::Output out) override;
    void addRows(const WeightedRows& terms, simd::Output out) override;

    bool worksInBatches() const override { return true; }
    bool isAtHand(size_t index) const override { return single_->isAtHand(index % half_); }
    void prepare(const Rows& rows) override { single_->prepare(singleRows(rows)); }
    void prepareWith(size_t index, std::vector<double> wishes) override;
    void expectMore(size_t count) override { single_->expectMore(std::min(count, half_)); }

private:
    Rows singleRows(Rows rows) const;

    std::unique_ptr<KernelMatrix> single_;
    size_t half_;
    std::vector<std::uint32_t> blocks_;
    std::array<simd::Array, 3> scratch_;
    size_t lastScratch_ = 0;
};

} // namespace svmx
