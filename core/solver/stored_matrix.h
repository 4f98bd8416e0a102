#pragma once

#include "core/kernels/kernel_tiles.h"
#include "core/solver/kernel_matrix.h"
#include "core/solver/row_store.h"

namespace svmx {

/// For points of many features, and for typed kernels: rows are computed in batches, as matrix products, and stored.
/// A part copies its rows from the whole where that holds them.
class StoredMatrix : public KernelMatrix {
public:
    /// Of the first `rowCount` rows of the problem.
    StoredMatrix(const QuadraticProblem& problem, size_t rowCount, StopToken stop);
    StoredMatrix(const StoredMatrix& whole, const Rows& rows, StopToken stop);

    /// Computes every row, if the cap on memory allows.
    bool holdAll();
    /// The same for a part, which takes what it can from the whole.
    bool copyAll();
    /// Null unless the row is stored.
    const double* heldRow(size_t index) const { return (isAllOfWhole_ ? whole_->store_ : store_).find(index); }

    std::unique_ptr<KernelMatrix> part(const Rows& rows) override;
    simd::SparseRow row(size_t index, double negligible) override;
    void copyRow(size_t index, simd::Output out) override;
    void addRows(const WeightedRows& terms, simd::Output out) override;

    bool worksInBatches() const override { return true; }
    bool isAtHand(size_t index) const override { return heldRow(index) != nullptr || rowOfWhole(index) != nullptr; }
    void prepare(const Rows& rows) override;
    void prepareWith(size_t index, std::vector<double> wishes) override;
    void expectMore(size_t count) override;

private:
    size_t size() const { return requests_.size(); }
    size_t length() const { return points_.size(); }
    const double* rowOfWhole(size_t index) const;
    void copyFromWhole(const Rows& rows);
    const PackedPoints& targets();
    /// Fills columns [first, first + count) of up to a panel of rows, which start at `source` among `sources`.
    /// Rows without a place go to `scratch`. Returns where each went.
    simd::PanelRows computeTile(const PackedPoints& sources, size_t source, std::span<double* const> places,
                                size_t first, size_t count, double* scratch) const;
    /// With the linear kernel and many more rows than features, a sum of rows is best had from its w.
    bool keepsWeights() const;
    void addByWeights(const WeightedRows& terms, simd::Output out);
    /// Computes what is missing of the whole matrix, each value once for both sides of the diagonal.
    void fillBySymmetry();

    const QuadraticProblem& problem_;
    StopToken stop_;
    std::shared_ptr<const KernelTiles> tiles_;
    /// Null if there is none, or copying from it would cost more than computing.
    const StoredMatrix* whole_ = nullptr;

    /// A part that has every row of a complete whole, in order, reads them where they are.
    bool isAllOfWhole_ = false;
    /// For each padded row, its row in the whole and its point in the problem.
    Rows rowsOfWhole_;
    Rows points_;
    PackedPoints targets_;
    std::vector<std::uint32_t> blocks_;
    /// How often `addRows` has wanted each row.
    std::vector<std::uint32_t> requests_;
    RowStore store_;
};

} // namespace svmx
