// The tiles are arrays of vectors, which vectors of unknown size cannot form. Those processors also have NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/product_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/lanes-inl.h"

#include <hwy/cache_control.h>

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {
namespace {

constexpr size_t lanes = hn::MaxLanes(Wide());
// A tile's sums must stay in registers, of which AVX-512 has 32 and most others 16.
constexpr size_t tileSources = lanes == 8 ? 8 : 4;
constexpr size_t tileVectors = lanes == 8 ? 3 : 2;

template <Measure measure>
HWY_INLINE Vector addCoordinate(Vector source, Vector target, Vector sum) {
    if constexpr (measure == Measure::dot || measure == Measure::expandedDistance)
        return hn::MulAdd(target, source, sum);
    const Vector difference = hn::Sub(target, source);
    if constexpr (measure == Measure::l1)
        return hn::Add(hn::Abs(difference), sum);
    return hn::MulAdd(difference, difference, sum);
}

HWY_INLINE Vector distanceFromDot(Vector sourceSquare, Vector targetSquare, Vector dot) {
    const Wide tag;
    return hn::Max(hn::Zero(tag), hn::NegMulAdd(hn::Set(tag, 2.0), dot, hn::Add(sourceSquare, targetSquare)));
}

/// Asks for the next panel of sources bit by bit, so that it comes from memory while this one is measured.
struct Lookahead {
    const double* next;
    size_t pace;

    HWY_INLINE void step() {
        hwy::Prefetch(next);
        next += pace;
    }
};

/// Measures `tileSources` sources against `vectors` vectors of targets, from target `first` on.
/// There is one `cell` for each sum. They are unfolded at compile time, so that each sum gets a register.
template <Measure measure, size_t vectors, size_t... cell>
HWY_INLINE void measureTile(size_t dimension, const double* sources, const double* targets, size_t first,
                            double* const* rows, Lookahead& ahead, std::index_sequence<cell...>) {
    const Wide tag;
    const double* starts[vectors];
    for (size_t v = 0; v < vectors; ++v) {
        const size_t target = first + v * lanes;
        starts[v] = targets + (target - target % panelSize) * (dimension + 1) + target % panelSize;
    }
    Vector sums[sizeof...(cell)];
    ((sums[cell] = hn::Zero(tag)), ...);
    for (size_t at = 0; at < dimension * panelSize; at += panelSize) {
        ahead.step();
        ((sums[cell] = addCoordinate<measure>(hn::Set(tag, sources[at + cell / vectors]),
                                              hn::Load(tag, starts[cell % vectors] + at), sums[cell])),
         ...);
    }
    if constexpr (measure == Measure::expandedDistance) {
        const size_t at = dimension * panelSize;
        ((sums[cell] = distanceFromDot(hn::Set(tag, sources[at + cell / vectors]),
                                       hn::Load(tag, starts[cell % vectors] + at), sums[cell])),
         ...);
    }
    (hn::StoreU(sums[cell], tag, rows[cell / vectors] + first + cell % vectors * lanes), ...);
}

template <Measure measure>
HWY_NOINLINE void measureAll(size_t dimension, const double* sources, const double* targets, size_t count,
                             const PanelRows& rows) {
    const size_t tiles = count / (tileVectors * lanes);
    for (size_t source = 0; source < panelSize; source += tileSources) {
        Lookahead ahead{sources + (dimension + 1) * panelSize, (panelSize - 1) / std::max<size_t>(tiles, 1) + 1};
        size_t first = 0;
        for (; first + tileVectors * lanes <= count; first += tileVectors * lanes)
            measureTile<measure, tileVectors>(dimension, sources + source, targets, first, &rows[source], ahead,
                                              std::make_index_sequence<tileSources * tileVectors>());
        for (; first < count; first += lanes)
            measureTile<measure, 1>(dimension, sources + source, targets, first, &rows[source], ahead,
                                    std::make_index_sequence<tileSources>());
    }
}

} // namespace

void completePanel(size_t dimension, double* panel) {
    const Wide tag;
    for (size_t lane = 0; lane < panelSize; lane += lanes) {
        Vector sum = hn::Zero(tag);
        for (size_t axis = 0; axis < dimension; ++axis) {
            const Vector coordinate = hn::Load(tag, panel + axis * panelSize + lane);
            sum = addCoordinate<Measure::dot>(coordinate, coordinate, sum);
        }
        hn::Store(sum, tag, panel + dimension * panelSize + lane);
    }
}

void measurePanels(Measure measure, size_t dimension, const double* sources, const double* targets, size_t targetPanels,
                   const PanelRows& rows) {
    const size_t count = targetPanels * panelSize;
    switch (measure) {
    case Measure::dot:
        return measureAll<Measure::dot>(dimension, sources, targets, count, rows);
    case Measure::squaredDistance:
        return measureAll<Measure::squaredDistance>(dimension, sources, targets, count, rows);
    case Measure::expandedDistance:
        return measureAll<Measure::expandedDistance>(dimension, sources, targets, count, rows);
    case Measure::l1:
        return measureAll<Measure::l1>(dimension, sources, targets, count, rows);
    }
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmx::simd {

HWY_EXPORT(completePanel);
HWY_EXPORT(measurePanels);

void completePanel(size_t dimension, double* panel) {
    HWY_DYNAMIC_DISPATCH(completePanel)(dimension, panel);
}

void measurePanels(Measure measure, size_t dimension, const double* sources, const double* targets, size_t targetPanels,
                   const PanelRows& rows) {
    HWY_DYNAMIC_DISPATCH(measurePanels)(measure, dimension, sources, targets, targetPanels, rows);
}

} // namespace svmx::simd
#endif
