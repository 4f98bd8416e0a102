#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/dual_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/lanes-inl.h"

#include <array>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {
namespace {

HWY_INLINE double largest(Vector values) {
    return hn::GetLane(hn::MaxOfLanes(Wide(), values));
}

/// The positions of a vector that starts at `first`. Doubles hold them, so that they share the masks of the values.
HWY_INLINE Vector positionsFrom(size_t first) {
    static constexpr std::array<double, maxLanes> laneNumbers{0, 1, 2, 3, 4, 5, 6, 7};
    return hn::Add(hn::LoadU(Wide(), laneNumbers.data()),
                   hn::Set(Wide(), static_cast<double>(static_cast<std::int64_t>(first))));
}

/// Takes later values into each lane's largest so far, and their positions with them.
HWY_INLINE void keepLargest(Vector values, Vector positions, Vector& tops, Vector& places) {
    places = hn::IfThenElse(hn::Ge(values, tops), positions, places);
    tops = hn::Max(values, tops);
}

/// The last of the places that have the largest of the tops.
HWY_INLINE size_t placeOfLargest(Vector tops, Vector places) {
    const double place = largest(hn::IfThenElseZero(hn::Eq(tops, hn::MaxOfLanes(Wide(), tops)), places));
    return static_cast<size_t>(static_cast<std::int64_t>(place));
}

/// The last position from `begin` to `end` with the largest `score(firstPositionOfVector)`.
template <class Score>
HWY_INLINE size_t lastBest(size_t begin, size_t end, const Score& score) {
    const Wide tag;
    auto tops = hn::Set(tag, -infinity);
    auto places = hn::Zero(tag);
    auto positions = positionsFrom(0);
    for (size_t i = 0; i < end - begin; i += hn::Lanes(tag)) {
        keepLargest(score(begin + i), positions, tops, places);
        positions = hn::Add(positions, hn::Set(tag, static_cast<double>(hn::Lanes(tag))));
    }
    return begin + placeOfLargest(tops, places);
}

HWY_INLINE size_t lastLargestOf(Values values) {
    return lastBest(0, values.size(), [=](size_t i) HWY_ATTR { return hn::LoadU(Wide(), &values[i]); });
}

HWY_INLINE Vector riseScore(const DualArrays& dual, size_t i, Vector residual) {
    const Wide tag;
    const auto canRise = hn::Lt(hn::Load(tag, dual.beta + i), hn::Load(tag, dual.upper + i));
    return hn::IfThenElse(canRise, residual, hn::Set(tag, -infinity));
}

HWY_INLINE Vector fallScore(const DualArrays& dual, size_t i, Vector residual) {
    const Wide tag;
    const auto canFall = hn::Gt(hn::Load(tag, dual.beta + i), hn::Load(tag, dual.lower + i));
    return hn::IfThenElse(canFall, hn::Neg(residual), hn::Set(tag, -infinity));
}

template <class Residual>
HWY_INLINE void survey(const DualArrays& dual, size_t block, const Residual& residualAt) {
    const Wide tag;
    auto rise = hn::Set(tag, -infinity);
    auto fall = rise;
    for (size_t offset = 0; offset < blockSize; offset += hn::Lanes(tag)) {
        const size_t i = block * blockSize + offset;
        const auto residual = residualAt(i, offset);
        rise = hn::Max(rise, riseScore(dual, i, residual));
        fall = hn::Max(fall, fallScore(dual, i, residual));
    }
    dual.blockRise[block] = largest(rise);
    dual.blockFall[block] = largest(fall);
}

HWY_INLINE Extremes surveyedExtremes(const DualArrays& dual) {
    const size_t riseBlock = lastLargestOf(dual.blockRise);
    const size_t fallBlock = lastLargestOf(dual.blockFall);
    const auto lastIn = [&](size_t block, const auto& score) HWY_ATTR {
        // Where no row can move, the padding wins.
        const size_t first = std::min(block * blockSize, dual.size - blockSize);
        return lastBest(first, first + blockSize, score);
    };
    const auto riseAt = [&](size_t i) HWY_ATTR { return riseScore(dual, i, hn::Load(Wide(), dual.residual + i)); };
    const auto fallAt = [&](size_t i) HWY_ATTR { return fallScore(dual, i, hn::Load(Wide(), dual.residual + i)); };
    return {lastIn(riseBlock, riseAt), lastIn(fallBlock, fallAt), dual.blockRise[riseBlock],
            -dual.blockFall[fallBlock]};
}

/// Walks the blocks of a sparse row, giving zeros for those that it lacks.
class RowReader {
public:
    explicit RowReader(const SparseRow& row) : blocks_(row.blocks), values_(row.values.data()) {}

    size_t nextBlock() const { return blocks_.empty() ? SIZE_MAX : blocks_.front(); }
    const double* take(size_t block) {
        alignas(64) static constexpr std::array<double, blockSize> zeros{};
        if (block != nextBlock())
            return zeros.data();
        blocks_ = blocks_.subspan(1);
        return std::exchange(values_, values_ + blockSize);
    }

private:
    std::span<const std::uint32_t> blocks_;
    const double* values_;
};

} // namespace

Extremes findExtremes(DualArrays dual) {
    for (size_t block = 0; block < dual.size / blockSize; ++block)
        survey(dual, block, [&](size_t i, size_t) HWY_ATTR { return hn::Load(Wide(), dual.residual + i); });
    return surveyedExtremes(dual);
}

void scoreMoves(DualArrays dual, double sign, Output scores) {
    const Wide tag;
    for (size_t i = 0; i < dual.size; i += hn::Lanes(tag)) {
        const Vector residual = hn::Load(tag, dual.residual + i);
        hn::StoreU(sign > 0 ? riseScore(dual, i, residual) : fallScore(dual, i, residual), tag, &scores[i]);
    }
}

void scoreUrges(DualArrays dual, double riseLevel, double fallLevel, Output scores) {
    const Wide tag;
    for (size_t i = 0; i < dual.size; i += hn::Lanes(tag)) {
        const Vector residual = hn::Load(tag, dual.residual + i);
        const Vector rise = riseScore(dual, i, hn::Sub(residual, hn::Set(tag, riseLevel)));
        const Vector fall = fallScore(dual, i, hn::Sub(residual, hn::Set(tag, fallLevel)));
        const auto isFree = hn::Gt(hn::Min(rise, fall), hn::Set(tag, -infinity));
        const Vector urge = hn::IfThenElse(isFree, hn::Set(tag, infinity), hn::Max(rise, fall));
        hn::StoreU(hn::Max(urge, hn::LoadU(tag, &scores[i])), tag, &scores[i]);
    }
}

size_t lastLargest(Values values) {
    return lastLargestOf(values);
}

FreeRows tallyFreeRows(Values beta, Values lower, Values upper, Values residual) {
    const Wide tag;
    size_t count = 0;
    auto sum = hn::Zero(tag);
    for (size_t i = 0; i < beta.size(); i += hn::Lanes(tag)) {
        const Vector value = hn::Load(tag, &beta[i]);
        const auto isFree = hn::And(hn::Gt(value, hn::Load(tag, &lower[i])), hn::Lt(value, hn::Load(tag, &upper[i])));
        count += hn::CountTrue(tag, isFree);
        sum = hn::Add(sum, hn::IfThenElseZero(isFree, hn::Load(tag, &residual[i])));
    }
    return {count, total(tag, sum)};
}

Extremes stepResiduals(DualArrays dual, double step, const SparseRow& first, const SparseRow& second) {
    const Wide tag;
    RowReader firstReader(first);
    RowReader secondReader(second);
    for (size_t block = 0; (block = std::min(firstReader.nextBlock(), secondReader.nextBlock())) != SIZE_MAX;) {
        const double* firstValues = firstReader.take(block);
        const double* secondValues = secondReader.take(block);
        survey(dual, block, [&](size_t i, size_t offset) HWY_ATTR {
            const auto difference = hn::Sub(hn::Load(tag, firstValues + offset), hn::Load(tag, secondValues + offset));
            const auto residual = hn::NegMulAdd(hn::Set(tag, step), difference, hn::Load(tag, dual.residual + i));
            hn::Store(residual, tag, dual.residual + i);
            return residual;
        });
    }
    return surveyedExtremes(dual);
}

Partner bestPartner(DualArrays dual, size_t riser, const SparseRow& riserRow, const double* diagonal) {
    const Wide tag;
    const double top = dual.residual[riser];
    const auto riserDiagonal = hn::Set(tag, diagonal[riser]);
    const auto gainAt = [&](size_t i, const double* values) HWY_ATTR {
        const auto slope = hn::Add(hn::Set(tag, top), fallScore(dual, i, hn::Load(tag, dual.residual + i)));
        auto curvature = hn::NegMulAdd(hn::Set(tag, 2.0), hn::Load(tag, values),
                                       hn::Add(riserDiagonal, hn::Load(tag, diagonal + i)));
        curvature = hn::IfThenElse(hn::Gt(curvature, hn::Zero(tag)), curvature, hn::Set(tag, flatCurvature));
        return hn::IfThenElse(hn::Gt(slope, hn::Zero(tag)), hn::Div(hn::Mul(slope, slope), curvature),
                              hn::Set(tag, -infinity));
    };

    auto gains = hn::Set(tag, -infinity);
    auto rows = hn::Zero(tag);
    for (size_t k = 0; k < riserRow.blocks.size(); ++k) {
        const size_t block = riserRow.blocks[k];
        if (top + dual.blockFall[block] <= 0)
            continue;
        const auto first = positionsFrom(block * blockSize);
        for (size_t offset = 0; offset < blockSize; offset += hn::Lanes(tag))
            keepLargest(gainAt(block * blockSize + offset, &riserRow.values[k * blockSize + offset]),
                        hn::Add(first, hn::Set(tag, static_cast<double>(offset))), gains, rows);
    }
    return {placeOfLargest(gains, rows), largest(gains)};
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmx::simd {

HWY_EXPORT(findExtremes);
HWY_EXPORT(scoreMoves);
HWY_EXPORT(scoreUrges);
HWY_EXPORT(lastLargest);
HWY_EXPORT(tallyFreeRows);
HWY_EXPORT(stepResiduals);
HWY_EXPORT(bestPartner);

Extremes findExtremes(const DualArrays& dual) {
    return HWY_DYNAMIC_DISPATCH(findExtremes)(dual);
}

void scoreMoves(const DualArrays& dual, double sign, Output scores) {
    HWY_DYNAMIC_DISPATCH(scoreMoves)(dual, sign, scores);
}

void scoreUrges(const DualArrays& dual, double riseLevel, double fallLevel, Output scores) {
    HWY_DYNAMIC_DISPATCH(scoreUrges)(dual, riseLevel, fallLevel, scores);
}

size_t lastLargest(Values values) {
    return HWY_DYNAMIC_DISPATCH(lastLargest)(values);
}

FreeRows tallyFreeRows(Values beta, Values lower, Values upper, Values residual) {
    return HWY_DYNAMIC_DISPATCH(tallyFreeRows)(beta, lower, upper, residual);
}

Extremes stepResiduals(const DualArrays& dual, double step, const SparseRow& first, const SparseRow& second) {
    return HWY_DYNAMIC_DISPATCH(stepResiduals)(dual, step, first, second);
}

Partner bestPartner(const DualArrays& dual, size_t riser, const SparseRow& riserRow, const double* diagonal) {
    return HWY_DYNAMIC_DISPATCH(bestPartner)(dual, riser, riserRow, diagonal);
}

} // namespace svmx::simd
#endif
