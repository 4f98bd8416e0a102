// Shared by the files of this folder, and compiled once for each instruction set.
#if defined(SVMX_SIMD_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMX_SIMD_LANES_INL_H
#undef SVMX_SIMD_LANES_INL_H
#else
#define SVMX_SIMD_LANES_INL_H
#endif

#include "core/simd/simd.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Wide = hn::CappedTag<double, maxLanes>;
using Single = hn::CappedTag<double, 1>;
using Vector = hn::Vec<Wide>;

/// Calls `body(tag, i)` on whole vectors from `begin`, then on single lanes up to `end`.
template <class Body>
HWY_INLINE void forLanes(size_t begin, size_t end, const Body& body) {
    const size_t lanes = hn::Lanes(Wide());
    const size_t rest = end - (end - begin) % lanes;
    for (size_t i = begin; i < rest; i += lanes)
        body(Wide(), i);
    for (size_t i = rest; i < end; ++i)
        body(Single(), i);
}

template <class Tag>
HWY_INLINE double total(Tag tag, hn::Vec<Tag> values) {
    return hn::GetLane(hn::SumOfLanes(tag, values));
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
