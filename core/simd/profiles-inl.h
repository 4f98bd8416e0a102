// The vector formula of each kernel, compiled once for each instruction set.
#if defined(SVMX_SIMD_PROFILES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMX_SIMD_PROFILES_INL_H
#undef SVMX_SIMD_PROFILES_INL_H
#else
#define SVMX_SIMD_PROFILES_INL_H
#endif

#include "core/simd/lanes-inl.h"

#include <hwy/contrib/math/math-inl.h>

#include <array>
#include <bit>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {

/// The steps into which `decay` divides each halving. Their table needs a vector that is sure to have eight lanes.
inline constexpr size_t decaySteps = !HWY_HAVE_SCALABLE && hn::MaxLanes(Wide()) == 8 ? 8 : 1;

/// 2ᵏ times `value`, for a k that is a multiple of 1 / `decaySteps`. The low bits of `steps` count those.
template <class Tag, class Bits>
HWY_INLINE hn::Vec<Tag> timesPowerOfTwo(Tag tag, hn::Vec<Tag> value, Bits steps) {
    const hn::RebindToSigned<Tag> bits;
    if constexpr (decaySteps == 1) {
        return hn::BitCast(tag, hn::Add(hn::BitCast(bits, value), hn::ShiftLeft<52>(steps)));
    } else {
        // 2^(j/8), less the j that shifting the steps adds to its bits.
        static constexpr auto table = [] {
            constexpr std::array<double, 8> roots{1.0,
                                                  1.0905077326652577,
                                                  1.189207115002721,
                                                  1.2968395546510096,
                                                  std::numbers::sqrt2,
                                                  1.5422108254079407,
                                                  1.681792830507429,
                                                  1.8340080864093424};
            std::array<std::int64_t, 8> entries{};
            for (size_t j = 0; j < entries.size(); ++j)
                entries[j] = std::bit_cast<std::int64_t>(roots[j]) - static_cast<std::int64_t>(j << 49U);
            return entries;
        }();
        Bits root = hn::And(steps, hn::Set(bits, 7));
        if constexpr (hn::MaxLanes(Tag()) == 1)
            root = hn::Set(bits, table[static_cast<size_t>(hn::GetLane(root))]);
        else
            root = hn::TableLookupLanes(hn::LoadU(bits, table.data()), hn::IndicesFromVec(bits, root));
        return hn::Mul(value, hn::BitCast(tag, hn::Add(root, hn::ShiftLeft<49>(steps))));
    }
}

/// exp(−rate · t) for a product that is not negative, flushed to zero where negligible. The narrow range makes it
/// faster than the general function. It is 2ᵏ 2ʳ, where k is the nearest step. If rough, it is within `roughBellError`.
template <bool isRough = false, class Tag>
HWY_INLINE hn::Vec<Tag> decay(Tag tag, double rate, hn::Vec<Tag> t) {
    // 2ʳ to the last bit for |r| ≤ ½: 1 + r·p(r), where p interpolates (2ʳ − 1)/r at 11 Chebyshev nodes.
    static constexpr std::array terms{1.0,
                                      0.6931471805599453,
                                      0.24022650695910097,
                                      0.0555041086648216,
                                      0.009618129107606888,
                                      0.0013333558146416936,
                                      0.0001540353044173605,
                                      1.525273382983612e-05,
                                      1.321544258792169e-06,
                                      1.0178062445845774e-07,
                                      7.072585949269224e-09,
                                      4.454960598186519e-10};
    const auto x = hn::Mul(t, hn::Set(tag, -rate * std::numbers::log2e));
    const auto matters = hn::Gt(x, hn::Set(tag, negligibleExponent * std::numbers::log2e));
    if (!isRough && hn::AllFalse(tag, matters))
        return hn::Zero(tag);

    // Adding this rounds to a whole number of steps, and leaves that in the low bits.
    const auto rounder = hn::Set(tag, 0x1.8p52 / decaySteps);
    const auto k = hn::Add(x, rounder);
    const auto r = hn::Sub(x, hn::Sub(k, rounder));
    // |r| is at most half a step, so smaller steps need fewer of the terms.
    constexpr size_t exactDegree = decaySteps == 1 ? 11 : 7;
    constexpr size_t roughDegree = decaySteps == 1 ? 7 : 4;
    constexpr size_t degree = isRough ? roughDegree : exactDegree;
    auto sum = hn::Set(tag, terms[degree]);
    for (size_t i = degree; i > 0; --i)
        sum = hn::MulAdd(sum, r, hn::Set(tag, terms[i - 1]));
    return hn::IfThenElseZero(matters, timesPowerOfTwo(tag, sum, hn::BitCast(hn::RebindToSigned<Tag>(), k)));
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> power(Tag tag, hn::Vec<Tag> base, int exponent) {
    auto result = hn::Set(tag, 1.0);
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            result = hn::Mul(result, base);
        base = hn::Mul(base, base);
    }
    return result;
}

template <Profile profile, class Tag>
HWY_INLINE hn::Vec<Tag> profileAt(Tag tag, const Shape& shape, hn::Vec<Tag> t) {
    const auto argument = hn::MulAdd(hn::Set(tag, shape.gamma), t, hn::Set(tag, shape.coef0));
    if constexpr (profile == Profile::identity) {
        return t;
    } else if constexpr (profile == Profile::power) {
        return power(tag, argument, shape.degree);
    } else if constexpr (profile == Profile::bell) {
        return decay(tag, shape.gamma, t);
    } else {
        static_assert(profile == Profile::tanh);
        return hn::Tanh(tag, argument);
    }
}

/// Calls `body` with the profile as a compile-time constant, which keeps the choice out of the loops.
template <class Body>
HWY_INLINE void withProfile(Profile profile, const Body& body) {
    switch (profile) {
    case Profile::identity:
        return body(std::integral_constant<Profile, Profile::identity>());
    case Profile::power:
        return body(std::integral_constant<Profile, Profile::power>());
    case Profile::bell:
        return body(std::integral_constant<Profile, Profile::bell>());
    case Profile::tanh:
        return body(std::integral_constant<Profile, Profile::tanh>());
    }
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
