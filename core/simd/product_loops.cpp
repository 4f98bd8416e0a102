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

/// Zen 4 has adders that idle while it multiplies. `addThreeCoordinates` has been timed only there.
bool hasSpareAdders() {
#if HWY_ARCH_X86 && HWY_COMPILER_GCC_ACTUAL >= 1100
    return lanes == 8 && __builtin_cpu_is("amdfam19h") != 0;
#else
    return false;
#endif
}

/// Three coordinates in two products (Winograd, "A new algorithm for inner product", IEEE Trans. Computers 17, 1968).
/// (x₀ + z₁)(x₁ + z₀) + x₂z₂ is x·z + x₀x₁ + z₀z₁. Call the sum of these S(x, z). The extra terms cancel in
/// S(x, x) + S(z, z) − 2S(x, z), which is still ‖x − z‖².
template <class Source>
HWY_INLINE Vector addThreeCoordinates(const Source& source, const double* targets, Vector sum) {
    const auto target = [=](size_t axis) HWY_ATTR { return hn::Load(Wide(), targets + axis * panelSize); };
    sum = hn::MulAdd(hn::Add(source(0), target(1)), hn::Add(source(1), target(0)), sum);
    return hn::MulAdd(target(2), source(2), sum);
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
template <Measure measure, bool byThrees, size_t vectors, size_t... cell>
HWY_INLINE void measureTile(size_t dimension, const double* sources, const double* targets, size_t first,
                            double* const* rows, Lookahead& ahead, std::index_sequence<cell...>) {
    const Wide tag;
    const double* starts[vectors];
    for (size_t v = 0; v < vectors; ++v) {
        const size_t target = first + v * lanes;
        starts[v] = targets + (target - target % panelSize) * packedLength(dimension) + target % panelSize;
    }
    Vector sums[sizeof...(cell)];
    ((sums[cell] = hn::Zero(tag)), ...);
    const size_t end = dimension * panelSize;
    size_t at = 0;
    for (; byThrees && at + 3 * panelSize <= end; at += 3 * panelSize) {
        ahead.step();
        const auto sourceAt = [=](size_t source) HWY_ATTR {
            return [=](size_t axis) HWY_ATTR { return hn::Set(Wide(), sources[at + axis * panelSize + source]); };
        };
        ((sums[cell] = addThreeCoordinates(sourceAt(cell / vectors), starts[cell % vectors] + at, sums[cell])), ...);
    }
    for (; at < end; at += panelSize) {
        ahead.step();
        ((sums[cell] = addCoordinate<measure>(hn::Set(tag, sources[at + cell / vectors]),
                                              hn::Load(tag, starts[cell % vectors] + at), sums[cell])),
         ...);
    }
    if constexpr (measure == Measure::expandedDistance) {
        ((sums[cell] = distanceFromDot(hn::Set(tag, sources[at + cell / vectors]),
                                       hn::Load(tag, starts[cell % vectors] + at), sums[cell])),
         ...);
    }
    (hn::StoreU(sums[cell], tag, rows[cell / vectors] + first + cell % vectors * lanes), ...);
}

template <Measure measure, bool byThrees = false>
HWY_NOINLINE void measureAll(size_t dimension, const double* sources, const double* targets, size_t count,
                             const PanelRows& rows) {
    // A source that is used only once is read by the adder itself. Spreading it over a register would occupy an adder.
    constexpr size_t vectors = byThrees ? 1 : tileVectors;
    constexpr size_t valuesInAStep = (byThrees ? 3 : 1) * panelSize;
    const size_t tiles = std::max<size_t>(count / (vectors * lanes), 1);
    for (size_t source = 0; source < panelSize; source += tileSources) {
        Lookahead ahead{sources + packedLength(dimension) * panelSize, (valuesInAStep - 1) / tiles + 1};
        size_t first = 0;
        for (; first + vectors * lanes <= count; first += vectors * lanes)
            measureTile<measure, byThrees, vectors>(dimension, sources + source, targets, first, &rows[source], ahead,
                                                    std::make_index_sequence<tileSources * vectors>());
        for (; first < count; first += lanes)
            measureTile<measure, byThrees, 1>(dimension, sources + source, targets, first, &rows[source], ahead,
                                              std::make_index_sequence<tileSources>());
    }
}

} // namespace

void completePanel(size_t dimension, double* panel) {
    const Wide tag;
    for (size_t lane = 0; lane < panelSize; lane += lanes) {
        Vector sum = hn::Zero(tag);
        size_t axis = 0;
        for (; hasSpareAdders() && axis + 3 <= dimension; axis += 3) {
            const double* own = panel + axis * panelSize + lane;
            sum = addThreeCoordinates([=](size_t next) HWY_ATTR { return hn::Load(Wide(), own + next * panelSize); },
                                      own, sum);
        }
        for (; axis < dimension; ++axis) {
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
        if (hasSpareAdders())
            return measureAll<Measure::expandedDistance, true>(dimension, sources, targets, count, rows);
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
