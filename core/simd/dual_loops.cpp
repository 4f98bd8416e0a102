#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/dual_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/lanes-inl.h"

#include <array>
#include <bit>
#include <optional>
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

HWY_INLINE auto canRiseAt(const DualArrays& dual, size_t i) {
    return hn::Lt(hn::Load(Wide(), dual.beta + i), hn::Load(Wide(), dual.upper + i));
}

HWY_INLINE auto canFallAt(const DualArrays& dual, size_t i) {
    return hn::Gt(hn::Load(Wide(), dual.beta + i), hn::Load(Wide(), dual.lower + i));
}

HWY_INLINE Vector riseScore(const DualArrays& dual, size_t i, Vector residual) {
    return hn::IfThenElse(canRiseAt(dual, i), residual, hn::Set(Wide(), -infinity));
}

HWY_INLINE Vector fallScore(const DualArrays& dual, size_t i, Vector residual) {
    return hn::IfThenElse(canFallAt(dual, i), hn::Neg(residual), hn::Set(Wide(), -infinity));
}

/// Notes which coefficients of the vector at `i` can move. Each vector has a byte.
HWY_INLINE void noteFreedom(const DualArrays& dual, size_t i) {
    const Wide tag;
    std::array<std::uint8_t, 8> bits{}; // Highway may write as many.
    hn::StoreMaskBits(tag, canRiseAt(dual, i), bits.data());
    dual.canRise[i / hn::Lanes(tag)] = bits[0];
    hn::StoreMaskBits(tag, canFallAt(dual, i), bits.data());
    dual.canFall[i / hn::Lanes(tag)] = bits[0];
}

HWY_INLINE auto noted(const std::uint8_t* notes, size_t i) {
    const std::array<std::uint8_t, 8> bits{notes[i / hn::Lanes(Wide())]};
    return hn::LoadMaskBits(Wide(), bits.data());
}

template <class Residual>
HWY_INLINE void survey(const DualArrays& dual, size_t block, const Residual& residualAt) {
    const Wide tag;
    auto highest = hn::Set(tag, -infinity);
    auto lowest = hn::Set(tag, infinity);
    for (size_t offset = 0; offset < blockSize; offset += hn::Lanes(tag)) {
        const size_t i = block * blockSize + offset;
        const auto residual = residualAt(i, offset);
        highest = hn::IfThenElse(noted(dual.canRise, i), hn::Max(highest, residual), highest);
        lowest = hn::IfThenElse(noted(dual.canFall, i), hn::Min(lowest, residual), lowest);
    }
    dual.blockRise[block] = largest(highest);
    dual.blockFall[block] = largest(hn::Neg(lowest));
}

/// The last row of the block that is noted and has this residual; the block's last if there is none.
HWY_INLINE size_t lastWith(const DualArrays& dual, size_t block, const std::uint8_t* notes, double residual) {
    const Wide tag;
    // Where no row can move, the padding wins.
    const size_t first = std::min(block * blockSize, dual.size - blockSize);
    std::uint32_t matches = 0;
    static_assert(blockSize == 32);
    for (size_t offset = 0; offset < blockSize; offset += hn::Lanes(tag)) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(tag, hn::Eq(hn::Load(tag, dual.residual + first + offset), hn::Set(tag, residual)),
                          bits.data());
        matches |= static_cast<std::uint32_t>(bits[0] & notes[(first + offset) / hn::Lanes(tag)]) << offset;
    }
    return first + blockSize - 1 - static_cast<size_t>(std::countl_zero(matches)) % blockSize;
}

HWY_INLINE Extremes surveyedExtremes(const DualArrays& dual) {
    const size_t riseBlock = lastLargestOf(dual.blockRise);
    const size_t fallBlock = lastLargestOf(dual.blockFall);
    const double highest = dual.blockRise[riseBlock];
    const double lowest = -dual.blockFall[fallBlock];
    return {lastWith(dual, riseBlock, dual.canRise, highest), lastWith(dual, fallBlock, dual.canFall, lowest), highest,
            lowest};
}

/// Within 6 % of 1/x, for a positive x. The bits of a double are roughly its logarithm.
HWY_INLINE Vector roughReciprocal(Vector x) {
    const hn::RebindToUnsigned<Wide> bits;
    return hn::BitCast(Wide(), hn::Sub(hn::Set(bits, 0x7FDE'6238'0000'0000), hn::BitCast(bits, x)));
}

/// The best partner's position in the values of the riser's kernel row; none if no row would gain.
template <bool isRough>
HWY_INLINE std::optional<size_t> placeOfPartner(const DualArrays& dual, const Mover& riser, const double* diagonal) {
    const Wide tag;
    const double top = dual.residual[riser.row];
    const auto riserDiagonal = hn::Set(tag, diagonal[riser.row]);
    const auto gainAt = [&](size_t i, const double* values) HWY_ATTR {
        const auto slope = hn::Sub(hn::Set(tag, top), hn::Load(tag, dual.residual + i));
        const auto curvature = hn::NegMulAdd(hn::Set(tag, 2.0), hn::Load(tag, values),
                                             hn::Add(riserDiagonal, hn::Load(tag, diagonal + i)));
        const auto positive = hn::IfThenElse(hn::Gt(curvature, hn::Zero(tag)), curvature, hn::Set(tag, flatCurvature));
        const auto square = hn::Mul(slope, hn::Abs(slope)); // Negative where the step would lose.
        const auto gain = isRough ? hn::Mul(square, roughReciprocal(positive)) : hn::Div(square, positive);
        return hn::IfThenElseZero(noted(dual.canFall, i), gain);
    };

    const auto& [blocks, values, closePlaces] = riser.kernelRow;
    auto gains = hn::Zero(tag);
    auto places = hn::Zero(tag);
    for (size_t visit = 0; visit < (isRough ? closePlaces : blocks).size(); ++visit) {
        const size_t k = isRough ? closePlaces[visit] : visit;
        if (top + dual.blockFall[blocks[k]] <= 0)
            continue;
        const auto first = positionsFrom(k * blockSize);
        for (size_t offset = 0; offset < blockSize; offset += hn::Lanes(tag))
            keepLargest(gainAt(blocks[k] * blockSize + offset, &values[k * blockSize + offset]),
                        hn::Add(first, hn::Set(tag, static_cast<double>(offset))), gains, places);
    }
    return largest(gains) > 0 ? std::optional(placeOfLargest(gains, places)) : std::nullopt;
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
    for (size_t i = 0; i < dual.size; i += hn::Lanes(Wide()))
        noteFreedom(dual, i);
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

Extremes stepResiduals(const DualArrays& arrays, double step, const Mover& riser, const Mover& faller) {
    const Wide tag;
    const DualArrays dual = arrays; // A copy can stay in registers while the residuals are written.
    for (const size_t row : {riser.row, faller.row})
        noteFreedom(dual, row - row % hn::Lanes(tag));
    RowReader firstReader(riser.kernelRow);
    RowReader secondReader(faller.kernelRow);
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

Partner bestPartner(const DualArrays& dual, const Mover& riser, const double* diagonal, bool isRough) {
    const auto place =
        isRough ? placeOfPartner<true>(dual, riser, diagonal) : placeOfPartner<false>(dual, riser, diagonal);
    if (!place)
        return {};
    const size_t row = riser.kernelRow.blocks[*place / blockSize] * blockSize + *place % blockSize;
    const double slope = dual.residual[riser.row] - dual.residual[row];
    const double curvature = diagonal[riser.row] + diagonal[row] - 2 * riser.kernelRow.values[*place];
    return {row, slope * slope / (curvature > 0 ? curvature : flatCurvature)};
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

Extremes stepResiduals(const DualArrays& dual, double step, const Mover& riser, const Mover& faller) {
    return HWY_DYNAMIC_DISPATCH(stepResiduals)(dual, step, riser, faller);
}

Partner bestPartner(const DualArrays& dual, const Mover& riser, const double* diagonal, bool isRough) {
    return HWY_DYNAMIC_DISPATCH(bestPartner)(dual, riser, diagonal, isRough);
}

} // namespace svmx::simd
#endif
