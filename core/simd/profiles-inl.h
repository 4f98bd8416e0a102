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
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {

/// exp(−rate · t) for a product that is not negative, flushed to zero where negligible. The narrow range makes it
/// faster than the general function. It is 2ᵏ 2ʳ, with k whole and |r| ≤ ½.
/// With `degree` 7 it is within `roughBellError`.
template <size_t degree = 11, class Tag>
HWY_INLINE hn::Vec<Tag> decay(Tag tag, double rate, hn::Vec<Tag> t) {
    // 2ʳ to the last bit: 1 + r·p(r), where p interpolates (2ʳ − 1)/r at 11 Chebyshev nodes.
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
    if (hn::AllFalse(tag, matters))
        return hn::Zero(tag);

    // Adding 1.5·2⁵² rounds to a whole number and leaves it in the low bits.
    const auto rounder = hn::Set(tag, 0x1.8p52);
    const auto k = hn::Add(x, rounder);
    const auto r = hn::Sub(x, hn::Sub(k, rounder));
    // The even and the odd terms are summed side by side, so that neither waits for the other.
    const auto square = hn::Mul(r, r);
    auto even = hn::Set(tag, terms[degree - 1]);
    auto odd = hn::Set(tag, terms[degree]);
    for (size_t i = degree - 1; i > 0; i -= 2) {
        even = hn::MulAdd(even, square, hn::Set(tag, terms[i - 2]));
        odd = hn::MulAdd(odd, square, hn::Set(tag, terms[i - 1]));
    }
    const hn::RebindToUnsigned<Tag> bits;
    const auto scaled = hn::Add(hn::BitCast(bits, hn::MulAdd(odd, r, even)), hn::ShiftLeft<52>(hn::BitCast(bits, k)));
    return hn::IfThenElseZero(matters, hn::BitCast(tag, scaled));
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
