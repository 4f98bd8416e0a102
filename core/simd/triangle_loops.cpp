// Arrays of vectors need vectors of a known size.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/triangle_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/lanes-inl.h"

#include <array>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {
namespace {

using Block = std::array<double, maxLanes>;

/// Forward substitution in a block of unknowns. Each waits for the one before, so they stay in registers, and the
/// divisions, which need not wait, are done apart.
template <class Entry>
HWY_INLINE Block solveBlock(Block x, const Entry& entry) {
#pragma GCC unroll 8
    for (size_t i = 0; i < maxLanes; ++i) {
#pragma GCC unroll 8
        for (size_t j = 0; j < i; ++j)
            x[i] -= entry(i, j) * x[j];
        x[i] *= 1 / entry(i, i);
    }
    return x;
}

/// Takes the share of a solved block, which starts at `first`, out of the rows below it.
template <size_t... k>
HWY_INLINE void eliminate(Triangle factor, size_t first, const Block& solved, Output x, std::index_sequence<k...>) {
    const Wide tag;
    for (size_t i = first + maxLanes; i < x.size(); i += hn::Lanes(tag)) {
        Vector rest = hn::Load(tag, &x[i]);
        ((rest = hn::NegMulAdd(hn::Set(tag, solved[k]), hn::Load(tag, factor.column(first + k) + i), rest)), ...);
        hn::Store(rest, tag, &x[i]);
    }
}

/// The block of x that ends at `end`, backwards, less the products of its columns with the solved rows below it.
template <size_t... k>
HWY_INLINE Block restsAbove(Triangle factor, size_t end, Values x, std::index_sequence<k...>) {
    const Wide tag;
    Vector sums[]{(static_cast<void>(k), hn::Zero(tag))...};
    for (size_t i = x.size(); i > end;) {
        i -= hn::Lanes(tag);
        const Vector solved = hn::Load(tag, &x[i]);
        ((sums[k] = hn::MulAdd(hn::Load(tag, factor.column(end - 1 - k) + i), solved, sums[k])), ...);
    }
    return {x[end - 1 - k] - total(tag, sums[k])...};
}

/// Finds one unknown for each `row`, from `first` on, in one vector of a panel of right-hand sides.
template <size_t... row>
HWY_INLINE void substitute(Triangle factor, size_t first, double* x, std::index_sequence<row...>) {
    const Wide tag;
    Vector rests[]{hn::Load(tag, x + (first + row) * panelSize)...};
    for (size_t j = 0; j < first; ++j) {
        const Vector known = hn::Load(tag, x + j * panelSize);
        ((rests[row] = hn::NegMulAdd(hn::Set(tag, factor.column(j)[first + row]), known, rests[row])), ...);
    }
    (hn::Store(rests[row], tag, x + (first + row) * panelSize), ...);
    for (size_t i = first; i < first + sizeof...(row); ++i) {
        Vector rest = hn::Load(tag, x + i * panelSize);
        for (size_t j = first; j < i; ++j)
            rest = hn::NegMulAdd(hn::Set(tag, factor.column(j)[i]), hn::Load(tag, x + j * panelSize), rest);
        hn::Store(hn::Mul(rest, hn::Set(tag, 1 / factor.column(i)[i])), tag, x + i * panelSize);
    }
}

} // namespace

void solveLower(Triangle factor, Output x) {
    for (size_t first = 0; first < x.size(); first += maxLanes) {
        Block block;
        std::copy_n(&x[first], maxLanes, block.begin());
        block = solveBlock(block, [=](size_t i, size_t j) { return factor.column(first + j)[first + i]; });
        std::ranges::copy(block, &x[first]);
        eliminate(factor, first, block, x, std::make_index_sequence<maxLanes>());
    }
}

void solveLowerTransposed(Triangle factor, Output x) {
    // Counted from the end, the transposed triangle is a lower one too.
    for (size_t end = x.size(); end > 0; end -= maxLanes) {
        const Block block = solveBlock(restsAbove(factor, end, x, std::make_index_sequence<maxLanes>()),
                                       [=](size_t i, size_t j) { return factor.column(end - 1 - i)[end - 1 - j]; });
        std::ranges::reverse_copy(block, &x[end - maxLanes]);
    }
}

void solveLowerPanel(Triangle factor, size_t known, size_t size, double* x) {
    constexpr size_t rowsAtOnce = 8;
    for (size_t lane = 0; lane < panelSize; lane += hn::Lanes(Wide())) {
        size_t first = known;
        for (; first + rowsAtOnce <= size; first += rowsAtOnce)
            substitute(factor, first, x + lane, std::make_index_sequence<rowsAtOnce>());
        for (; first < size; ++first)
            substitute(factor, first, x + lane, std::make_index_sequence<1>());
    }
}

void rotate(double cosine, double sine, Output a, Output b) {
    forLanes(0, a.size(), [=](auto tag, size_t i) HWY_ATTR {
        const auto first = hn::LoadU(tag, &a[i]);
        const auto second = hn::LoadU(tag, &b[i]);
        hn::StoreU(hn::MulAdd(hn::Set(tag, cosine), first, hn::Mul(hn::Set(tag, sine), second)), tag, &a[i]);
        hn::StoreU(hn::NegMulAdd(hn::Set(tag, sine), first, hn::Mul(hn::Set(tag, cosine), second)), tag, &b[i]);
    });
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmx::simd {

HWY_EXPORT(solveLower);
HWY_EXPORT(solveLowerTransposed);
HWY_EXPORT(solveLowerPanel);
HWY_EXPORT(rotate);

void solveLower(Triangle factor, Output x) {
    HWY_DYNAMIC_DISPATCH(solveLower)(factor, x);
}

void solveLowerTransposed(Triangle factor, Output x) {
    HWY_DYNAMIC_DISPATCH(solveLowerTransposed)(factor, x);
}

void solveLowerPanel(Triangle factor, size_t known, size_t size, double* x) {
    HWY_DYNAMIC_DISPATCH(solveLowerPanel)(factor, known, size, x);
}

void rotate(double cosine, double sine, Output a, Output b) {
    HWY_DYNAMIC_DISPATCH(rotate)(cosine, sine, a, b);
}

} // namespace svmx::simd
#endif
