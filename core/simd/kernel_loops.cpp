#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/kernel_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/profiles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace svmx::simd::HWY_NAMESPACE {
namespace {

/// Adds one coordinate's share of t to `sum`.
template <bool isDistance, class Vec>
HWY_INLINE Vec addCoordinate(Vec source, Vec target, Vec sum) {
    if constexpr (isDistance)
        return hn::MulAdd(hn::Sub(target, source), hn::Sub(target, source), sum);
    else
        return hn::MulAdd(target, source, sum);
}

/// For points on a line or in the plane, which are most of what is drawn. Everything stays in registers.
template <bool isDistance, class Tag>
HWY_INLINE hn::Vec<Tag> measureInPlane(Tag tag, Point source, hn::Vec<Tag> x, hn::Vec<Tag> y) {
    const auto alongY = addCoordinate<isDistance>(hn::Set(tag, source.y), y, hn::Zero(tag));
    return addCoordinate<isDistance>(hn::Set(tag, source.x), x, alongY);
}

template <Profile profile, class Tag>
HWY_INLINE hn::Vec<Tag> valuesInPlane(Tag tag, const Shape& shape, Point source, hn::Vec<Tag> x, hn::Vec<Tag> y) {
    return profileAt<profile>(tag, shape, measureInPlane<readsDistance(profile)>(tag, source, x, y));
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> secondCoordinates(Tag tag, const PointRun& points, size_t i) {
    return points.dimension > 1 ? hn::LoadU(tag, points.column(1) + i) : hn::Zero(tag);
}

/// out[i] = t between the source and target i, in any dimension.
template <bool isDistance>
HWY_INLINE void measure(PointRun source, PointRun targets, Output out) {
    // A few columns at a time, so that the processor's prefetcher can follow each.
    constexpr size_t batch = 8;
    for (size_t first = 0; first < targets.dimension; first += batch) {
        const size_t end = std::min(first + batch, targets.dimension);
        forLanes(0, out.size(), [=](auto tag, size_t i) HWY_ATTR {
            auto sum = first == 0 ? hn::Zero(tag) : hn::LoadU(tag, &out[i]);
            for (size_t axis = first; axis < end; ++axis)
                sum = addCoordinate<isDistance>(hn::Set(tag, *source.column(axis)),
                                                hn::LoadU(tag, targets.column(axis) + i), sum);
            hn::StoreU(sum, tag, &out[i]);
        });
    }
}

HWY_NOINLINE void roughBellBlocks(double rate, Point source, PointRun targets, std::span<const std::uint32_t> blocks,
                                  double* out) {
    const Wide tag;
    const double* xs = targets.column(0);
    const double* ys = targets.column(1);
    for (const size_t block : blocks)
        for (size_t i = block * blockSize; i < (block + 1) * blockSize; i += hn::Lanes(tag), out += hn::Lanes(tag)) {
            const Vector t = measureInPlane<true>(tag, source, hn::LoadU(tag, xs + i), hn::LoadU(tag, ys + i));
            hn::StoreU(decay<true>(tag, rate, t), tag, out);
        }
}

template <size_t size>
HWY_INLINE std::array<double, size> bellAlongAxis(double rate, double offset) {
    static constexpr auto nodes = [] {
        std::array<double, size> positions{};
        std::iota(positions.begin(), positions.end(), 0.0);
        return positions;
    }();
    const Wide tag;
    std::array<double, size> bell;
    for (size_t i = 0; i < size; i += hn::Lanes(tag)) {
        const auto distance = hn::Sub(hn::LoadU(tag, &nodes[i]), hn::Set(tag, offset));
        hn::StoreU(decay(tag, rate, hn::Mul(distance, distance)), tag, &bell[i]);
    }
    return bell;
}

} // namespace

void applyProfile(Shape shape, Output values) {
    withProfile(shape.profile, [&](auto profile) HWY_ATTR {
        forLanes(0, values.size(), [=](auto tag, size_t i) HWY_ATTR {
            hn::StoreU(profileAt<profile()>(tag, shape, hn::LoadU(tag, &values[i])), tag, &values[i]);
        });
    });
}

HWY_INLINE void kernelRow(Shape shape, PointRun source, PointRun targets, Output out) {
    if (targets.dimension > 2) {
        if (readsDistance(shape.profile))
            measure<true>(source, targets, out);
        else
            measure<false>(source, targets, out);
        return HWY_NAMESPACE::applyProfile(shape, out);
    }
    const Point centre = source.inPlane(0);
    withProfile(shape.profile, [&](auto profile) HWY_ATTR {
        forLanes(0, out.size(), [=](auto tag, size_t i) HWY_ATTR {
            const auto x = hn::LoadU(tag, targets.data + i);
            hn::StoreU(valuesInPlane<profile()>(tag, shape, centre, x, secondCoordinates(tag, targets, i)), tag,
                       &out[i]);
        });
    });
}

void kernelBlocks(Shape shape, PointRun source, PointRun targets, std::span<const std::uint32_t> blocks, bool isRough,
                  double* out) {
    if (isRough && shape.profile == Profile::bell && targets.dimension == 2)
        return roughBellBlocks(shape.gamma, source.inPlane(0), targets, blocks, out);
    for (const size_t block : blocks) {
        HWY_NAMESPACE::kernelRow(shape, source, targets.part(block * blockSize, blockSize), {out, blockSize});
        out += blockSize;
    }
}

void distancesToBoxes(Point point, PointRun lowCorners, PointRun highCorners, Output out) {
    forLanes(0, out.size(), [=](auto tag, size_t i) HWY_ATTR {
        const auto nearest = [&](size_t axis, double coordinate) HWY_ATTR {
            return hn::Min(hn::Max(hn::Set(tag, coordinate), hn::LoadU(tag, lowCorners.column(axis) + i)),
                           hn::LoadU(tag, highCorners.column(axis) + i));
        };
        hn::StoreU(measureInPlane<true>(tag, point, nearest(0, point.x), nearest(1, point.y)), tag, &out[i]);
    });
}

void addKernelTerms(Shape shape, PointRun sources, Values weights, PointRun targets, Output out) {
    withProfile(shape.profile, [&](auto profile) HWY_ATTR {
        forLanes(0, out.size(), [&](auto tag, size_t i) HWY_ATTR {
            const auto x = hn::LoadU(tag, targets.data + i);
            const auto y = secondCoordinates(tag, targets, i);
            auto sum = hn::Zero(tag);
            for (size_t j = 0; j < weights.size(); ++j)
                sum = hn::MulAdd(hn::Set(tag, weights[j]),
                                 valuesInPlane<profile()>(tag, shape, sources.inPlane(j), x, y), sum);
            hn::StoreU(hn::Add(sum, hn::LoadU(tag, &out[i])), tag, &out[i]);
        });
    });
}

void gaussian(double gamma, double centre, double height, Values x, Output out) {
    forLanes(0, out.size(), [=](auto tag, size_t i) HWY_ATTR {
        const auto distance = hn::Sub(hn::LoadU(tag, &x[i]), hn::Set(tag, centre));
        const auto bell = decay(tag, gamma, hn::Mul(distance, distance));
        hn::StoreU(hn::Mul(bell, hn::Set(tag, height)), tag, &out[i]);
    });
}

void spreadBell(BellWindow window, Point offset, double height, double* corner) {
    const Wide tag;
    const auto across = bellAlongAxis<BellWindow::width>(window.decay, offset.x);
    const auto down = bellAlongAxis<BellWindow::height>(window.decay, offset.y);
    for (size_t j = 0; j < down.size(); ++j) {
        const auto rowHeight = hn::Set(tag, height * down[j]);
        double* row = corner + j * window.stride;
        for (size_t i = 0; i < across.size(); i += hn::Lanes(tag))
            hn::Store(hn::MulAdd(rowHeight, hn::LoadU(tag, &across[i]), hn::Load(tag, row + i)), tag, row + i);
    }
}

double gatherBell(BellWindow window, Point offset, const double* corner) {
    const Wide tag;
    const auto across = bellAlongAxis<BellWindow::width>(window.decay, offset.x);
    const auto down = bellAlongAxis<BellWindow::height>(window.decay, offset.y);
    auto sum = hn::Zero(tag);
    for (size_t j = 0; j < down.size(); ++j) {
        const double* row = corner + j * window.stride;
        auto rowSum = hn::Zero(tag);
        for (size_t i = 0; i < across.size(); i += hn::Lanes(tag))
            rowSum = hn::MulAdd(hn::LoadU(tag, &across[i]), hn::Load(tag, row + i), rowSum);
        sum = hn::MulAdd(rowSum, hn::Set(tag, down[j]), sum);
    }
    return total(tag, sum);
}

} // namespace svmx::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmx::simd {

HWY_EXPORT(applyProfile);
HWY_EXPORT(kernelRow);
HWY_EXPORT(kernelBlocks);
HWY_EXPORT(distancesToBoxes);
HWY_EXPORT(addKernelTerms);
HWY_EXPORT(gaussian);
HWY_EXPORT(spreadBell);
HWY_EXPORT(gatherBell);

void applyProfile(const Shape& shape, Output values) {
    HWY_DYNAMIC_DISPATCH(applyProfile)(shape, values);
}

void kernelRow(const Shape& shape, PointRun source, PointRun targets, Output out) {
    HWY_DYNAMIC_DISPATCH(kernelRow)(shape, source, targets, out);
}

void kernelBlocks(const Shape& shape, PointRun source, PointRun targets, std::span<const std::uint32_t> blocks,
                  bool isRough, double* out) {
    HWY_DYNAMIC_DISPATCH(kernelBlocks)(shape, source, targets, blocks, isRough, out);
}

void distancesToBoxes(Point point, PointRun lowCorners, PointRun highCorners, Output out) {
    HWY_DYNAMIC_DISPATCH(distancesToBoxes)(point, lowCorners, highCorners, out);
}

void addKernelTerms(const Shape& shape, PointRun sources, Values weights, PointRun targets, Output out) {
    HWY_DYNAMIC_DISPATCH(addKernelTerms)(shape, sources, weights, targets, out);
}

void gaussian(double gamma, double centre, double height, Values x, Output out) {
    HWY_DYNAMIC_DISPATCH(gaussian)(gamma, centre, height, x, out);
}

void spreadBell(const BellWindow& window, Point offset, double height, double* corner) {
    HWY_DYNAMIC_DISPATCH(spreadBell)(window, offset, height, corner);
}

double gatherBell(const BellWindow& window, Point offset, const double* corner) {
    return HWY_DYNAMIC_DISPATCH(gatherBell)(window, offset, corner);
}

} // namespace svmx::simd
#endif
