#include "core/solver/doubled_matrix.h"

namespace svmx {

DoubledMatrix::DoubledMatrix(std::unique_ptr<KernelMatrix> single, size_t half)
    : single_(std::move(single)), half_(half), blocks_(allBlocks(2 * half)) {}

Rows DoubledMatrix::singleRows(Rows rows) const {
    for (size_t& row : rows)
        row -= row < half_ ? 0 : half_;
    return rows;
}

simd::SparseRow DoubledMatrix::row(size_t index, double) {
    lastScratch_ = (lastScratch_ + 1) % scratch_.size();
    simd::Array& values = scratch_[lastScratch_];
    values.resize(simd::padded(2 * half_));
    copyRow(index, values);
    return {blocks_, values, blocks_};
}

void DoubledMatrix::copyRow(size_t index, simd::Output out) {
    const simd::Values values = single_->row(index % half_, 0).values.first(half_);
    std::ranges::copy(values, out.begin());
    std::ranges::copy(values, out.subspan(half_).begin());
    std::ranges::fill(out.subspan(2 * half_), values.back());
}

void DoubledMatrix::addRows(const WeightedRows& terms, simd::Output out) {
    // Where both rows of a point have moved, their weights are added first.
    constexpr size_t none = SIZE_MAX;
    Rows termOfPoint(half_, none);
    WeightedRows merged;
    const Rows points = singleRows(terms.rows);
    for (size_t k = 0; k < points.size(); ++k) {
        size_t& term = termOfPoint[points[k]];
        if (term == none) {
            term = merged.rows.size();
            merged.rows.push_back(points[k]);
            merged.weights.push_back(0);
            merged.mayReturn.push_back(false);
        }
        merged.weights[term] += terms.weights[k];
        merged.mayReturn[term] = merged.mayReturn[term] || terms.mayReturn[k];
    }

    simd::Array sums(simd::padded(half_));
    single_->addRows(merged, sums);
    for (size_t point = 0; point < half_; ++point) {
        out[point] += sums[point];
        out[half_ + point] += sums[point];
    }
}

void DoubledMatrix::prepareWith(size_t index, std::vector<double> wishes) {
    for (size_t point = 0; point < half_; ++point)
        wishes[point] = std::max(wishes[point], wishes[half_ + point]);
    wishes.resize(half_);
    wishes.resize(simd::padded(half_), -infinity);
    single_->prepareWith(index % half_, std::move(wishes));
}

} // namespace svmx
