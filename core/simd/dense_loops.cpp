#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/dense_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/lanes-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {
namespace {

template <class Tag>
HWY_INLINE void addTo(Tag tag, double* place, hn::Vec<Tag> values) {
    hn::StoreU(hn::Add(hn::LoadU(tag, place), values), tag, place);
}

/// Four sums at once, so that each addition need not wait for the one before.
/// `addTerm(k, part, sum)` adds term k to the sum numbered `part`.
template <class Tag, class Factors>
HWY_INLINE void addFourSums(Tag tag, size_t terms, const Factors& addTerm, double* out, size_t outStride) {
    auto a = hn::Zero(tag);
    auto b = a;
    auto c = a;
    auto d = a;
    for (size_t k = 0; k < terms; ++k) {
        a = addTerm(k, 0, a);
        b = addTerm(k, 1, b);
        c = addTerm(k, 2, c);
        d = addTerm(k, 3, d);
    }
    addTo(tag, out, a);
    addTo(tag, out + outStride, b);
    addTo(tag, out + 2 * outStride, c);
    addTo(tag, out + 3 * outStride, d);
}

/// out[i] += Σₖ weight(k) · column(k)[i]
template <class Column, class Weight>
HWY_INLINE void combine(size_t terms, const Column& column, const Weight& weight, size_t begin, Output out) {
    const Wide wide;
    const size_t lanes = hn::Lanes(wide);
    for (; begin + 4 * lanes <= out.size(); begin += 4 * lanes) {
        const auto addTerm = [&](size_t k, size_t part, Vector sum) HWY_ATTR {
            return hn::MulAdd(hn::Set(wide, weight(k)), hn::LoadU(wide, column(k) + begin + part * lanes), sum);
        };
        addFourSums(wide, terms, addTerm, &out[begin], lanes);
    }
    forLanes(begin, out.size(), [&](auto tag, size_t i) HWY_ATTR {
        auto sum = hn::Zero(tag);
        for (size_t k = 0; k < terms; ++k)
            sum = hn::MulAdd(hn::Set(tag, weight(k)), hn::LoadU(tag, column(k) + i), sum);
        addTo(tag, &out[i], sum);
    });
}

/// Folds the sizes of the values lane by lane.
template <class Fold>
HWY_INLINE Vector foldSizes(Values values, const Fold& fold) {
    const Wide tag;
    std::array<double, maxLanes> rest{};
    const size_t whole = values.size() - values.size() % hn::Lanes(tag);
    std::ranges::copy(values.subspan(whole), rest.begin());
    Vector folded = hn::Abs(hn::LoadU(tag, rest.data()));
    for (size_t i = 0; i < whole; i += hn::Lanes(tag))
        folded = fold(folded, hn::Abs(hn::LoadU(tag, &values[i])));
    return folded;
}

} // namespace

double largestSize(Values values) {
    return hn::GetLane(
        hn::MaxOfLanes(Wide(), foldSizes(values, [](Vector a, Vector b) HWY_ATTR { return hn::Max(a, b); })));
}

double sumOfSizes(Values values) {
    return total(Wide(), foldSizes(values, [](Vector a, Vector b) HWY_ATTR { return hn::Add(a, b); }));
}

void addCombination(std::span<const double* const> columns, Values weights, Output out) {
    // A few columns at a time, so that the processor's prefetcher can follow each.
    constexpr size_t batch = 8;
    for (size_t first = 0; first < columns.size(); first += batch)
        combine(
            std::min(batch, columns.size() - first), [=](size_t k) { return columns[first + k]; },
            [=](size_t k) { return weights[first + k]; }, 0, out);
}

void addOuterProducts(size_t terms, Values across, Values down, Output out) {
    const size_t width = across.size() / terms;
    const size_t height = down.size() / terms;
    // A vector's width of `across` stays in the first-level cache, and each load of it serves four lines.
    const auto addTile = [&](auto lanes, size_t left, size_t top) HWY_ATTR {
        const auto addTerm = [&](size_t k, size_t line, auto sum) HWY_ATTR {
            return hn::MulAdd(hn::Set(lanes, down[k * height + top + line]),
                              hn::LoadU(lanes, &across[k * width + left]), sum);
        };
        addFourSums(lanes, terms, addTerm, &out[top * width + left], width);
    };

    const size_t tiled = height - height % 4;
    forLanes(0, width, [&](auto lanes, size_t left) HWY_ATTR {
        for (size_t top = 0; top < tiled; top += 4)
            addTile(lanes, left, top);
    });
    for (size_t line = tiled; line < height; ++line)
        combine(
            terms, [=](size_t k) { return &across[k * width]; }, [=](size_t k) { return down[k * height + line]; }, 0,
            out.subspan(line * width, width));
}

void addOuterProduct(Values across, Values down, double* corner, size_t stride) {
    for (size_t row = 0; row < down.size(); ++row)
        forLanes(0, across.size(), [=, height = down[row], line = corner + row * stride](auto tag, size_t i) HWY_ATTR {
            addTo(tag, line + i, hn::Mul(hn::Set(tag, height), hn::LoadU(tag, &across[i])));
        });
}

void addLogistics(Values weights, Values factors, Values across, Output out) {
    forLanes(0, out.size(), [=](auto tag, size_t i) HWY_ATTR {
        const auto denominator = [&](size_t k) HWY_ATTR {
            return hn::MulAdd(hn::Set(tag, factors[k]), hn::LoadU(tag, &across[k * out.size() + i]), hn::Set(tag, 1.0));
        };
        auto sum = hn::Zero(tag);
        size_t k = 0;
        // Division is the slow part, so two terms share one: a/p + b/q = (aq + bp)/pq.
        for (; k + 1 < weights.size(); k += 2) {
            const auto p = denominator(k);
            const auto q = denominator(k + 1);
            const auto numerator = hn::MulAdd(hn::Set(tag, weights[k]), q, hn::Mul(hn::Set(tag, weights[k + 1]), p));
            sum = hn::Add(sum, hn::Div(numerator, hn::Mul(p, q)));
        }
        if (k < weights.size())
            sum = hn::Add(sum, hn::Div(hn::Set(tag, weights[k]), denominator(k)));
        addTo(tag, &out[i], sum);
    });
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmx::simd {

HWY_EXPORT(largestSize);
HWY_EXPORT(sumOfSizes);
HWY_EXPORT(addCombination);
HWY_EXPORT(addLogistics);
HWY_EXPORT(addOuterProducts);
HWY_EXPORT(addOuterProduct);

double largestSize(Values values) {
    return HWY_DYNAMIC_DISPATCH(largestSize)(values);
}

double sumOfSizes(Values values) {
    return HWY_DYNAMIC_DISPATCH(sumOfSizes)(values);
}

void addCombination(std::span<const double* const> columns, Values weights, Output out) {
    HWY_DYNAMIC_DISPATCH(addCombination)(columns, weights, out);
}

void gather(const double* values, const double* soon, std::span<const size_t> places, double* out) {
    constexpr size_t stride = 4;
    for (size_t first = 0; first < places.size(); first += stride) {
        hwy::Prefetch(soon + places[first]);
        for (size_t i = first; i < first + stride; ++i)
            out[i] = values[places[i]];
    }
}

void addOuterProducts(size_t terms, Values across, Values down, Output out) {
    HWY_DYNAMIC_DISPATCH(addOuterProducts)(terms, across, down, out);
}

void addOuterProduct(Values across, Values down, double* corner, size_t stride) {
    HWY_DYNAMIC_DISPATCH(addOuterProduct)(across, down, corner, stride);
}

void addLogistics(Values weights, Values factors, Values across, Output out) {
    HWY_DYNAMIC_DISPATCH(addLogistics)(weights, factors, across, out);
}

} // namespace svmx::simd
#endif
