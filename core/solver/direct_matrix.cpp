#include "core/solver/direct_matrix.h"

#include "core/kernels/kernel_sum.h"
#include "core/kernels/kernel_values.h"

#include <utility>

namespace svmx {
namespace {

/// Small enough to come from the heap, where a short fit finds memory that has been touched already.
constexpr size_t pageValues = 32'768;
constexpr size_t mostKeptValues = 8 * simd::Buffer::pageValues;
/// Beyond this many, `KernelSum` has faster ways.
constexpr size_t mostNearRows = 300;
/// A block is close if the bell may be this high in it.
constexpr double closeValue = 0.75;

double squaredDistance(Point point, const Box& box) {
    const Point nearest{std::min(std::max(point.x, box.x.low), box.x.high),
                        std::min(std::max(point.y, box.y.low), box.y.high)};
    return dot(point - nearest, point - nearest);
}

double squaredDistance(const Box& a, const Box& b) {
    return squaredDistance(Point(),
                           {{a.x.low - b.x.high, a.x.high - b.x.low}, {a.y.low - b.y.high, a.y.high - b.y.low}});
}

} // namespace

DirectMatrix::DirectMatrix(Kernel kernel, const Matrix& points, const Rows& rows, StopToken stop)
    : kernel_(std::move(kernel)), shape_(shapeOf(kernel_)), points_(pick(points, paddedRows(rows))),
      stop_(std::move(stop)) {}

std::unique_ptr<KernelMatrix> DirectMatrix::part(const Rows& rows) {
    return std::make_unique<DirectMatrix>(kernel_, points_, rows, stop_);
}

void DirectMatrix::copyRow(size_t index, simd::Output out) {
    simd::kernelRow(shape_, runOf(points_).part(index, 1), runOf(points_), out);
}

void DirectMatrix::addRows(const WeightedRows& terms, simd::Output out) {
    const Matrix sources = pick(points_, terms.rows);
    const std::optional<double> rate = kernel_.facts().bellRate;
    if (rate && points_.columnCount() == 2 && terms.rows.size() < mostNearRows) {
        const double squaredReach = -simd::negligibleExponent / *rate;
        if (const Box& all = boxes().aroundAll(); all.x.span() * all.y.span() > 2 * squaredReach)
            return addNearRows(sources, terms.weights, squaredReach, out);
    }
    KernelSum(kernel_, sources, terms.weights).addAt(points_, out, stop_);
}

void DirectMatrix::addNearRows(const Matrix& sources, const std::vector<double>& weights, double squaredReach,
                               simd::Output out) {
    const PointRun all = runOf(sources);
    const Box bounds = all.boundsInPlane();
    Matrix near(all.count, 2);
    std::vector<double> nearWeights(all.count);
    for (size_t block = 0; block < boxes().size(); ++block) {
        const Box box = boxes()[block];
        if (squaredDistance(box, bounds) > squaredReach)
            continue;
        throwIfStopped(stop_);
        size_t count = 0;
        for (size_t k = 0; k < all.count; ++k) {
            near(count, 0) = sources(k, 0);
            near(count, 1) = sources(k, 1);
            nearWeights[count] = weights[k];
            count += squaredDistance(Point{sources(k, 0), sources(k, 1)}, box) <= squaredReach ? 1 : 0;
        }
        const size_t first = block * simd::blockSize;
        simd::addKernelTerms(shape_, runOf(near).part(0, count), {nearWeights.data(), count},
                             runOf(points_).part(first, simd::blockSize), out.subspan(first, simd::blockSize));
    }
}

std::vector<double> DirectMatrix::separationsFrom(size_t index) const {
    std::vector<double> squares(points_.rowCount());
    for (size_t axis = 0; axis < points_.columnCount(); ++axis) {
        const std::span<const double> column = points_.column(axis);
        const double centre = column[index];
        for (size_t i = 0; i < column.size(); ++i)
            squares[i] += (column[i] - centre) * (column[i] - centre);
    }
    return squares;
}

BlockBoxes& DirectMatrix::boxes() {
    return boxes_ ? *boxes_ : boxes_.emplace(points_);
}

void DirectMatrix::setNegligible(double negligible) {
    negligible_ = negligible;
    if (const std::optional<double> rate = kernel_.facts().bellRate; rate > 0) {
        squaredReach_ = -(negligible > 1e-18 ? std::log(std::min(negligible, 1e-4)) : simd::negligibleExponent) / *rate;
        squaredCloseness_ = -std::log(closeValue) / *rate;
    }
    kept_.clear();
    keptBlocks_.release();
    pages_.clear();
    keptValues_ = 0;
    restOfPage_ = {};
}

void DirectMatrix::computeBlocks(size_t index, std::span<const std::uint32_t> blocks, double* values) const {
    const bool isRough = negligible_ >= simd::roughBellError;
    simd::kernelBlocks(shape_, runOf(points_).part(index, 1), runOf(points_), blocks, isRough, values);
}

double* DirectMatrix::roomToKeep(size_t values) {
    computedValues_ += values;
    if (computedValues_ < pageValues)
        return nullptr;

    if (restOfPage_.size() < values && keptValues_ < mostKeptValues) {
        const size_t size = std::max(values, pageValues);
        restOfPage_ = {pages_.emplace_back(size).data(), size};
        keptValues_ += size;
    }
    if (restOfPage_.size() < values)
        return nullptr;
    return std::exchange(restOfPage_, restOfPage_.subspan(values)).data();
}

std::span<const std::uint32_t> DirectMatrix::keptCopy(const std::vector<std::uint32_t>& list) {
    auto* copy = std::pmr::polymorphic_allocator<std::uint32_t>(&keptBlocks_).allocate(list.size());
    std::ranges::copy(list, copy);
    return {copy, list.size()};
}

simd::SparseRow DirectMatrix::row(size_t index, double negligible) {
    if (negligible != negligible_)
        setNegligible(negligible);
    if (!kept_.empty() && !kept_[index].values.empty())
        return kept_[index];

    lastScratch_ = (lastScratch_ + 1) % scratch_.size();
    auto& [near, values] = scratch_[lastScratch_];
    boxes().findNear(runOf(points_).inPlane(index), squaredReach_, squaredCloseness_, near);
    const size_t size = near.blocks.size() * simd::blockSize;
    if (double* room = roomToKeep(size)) {
        computeBlocks(index, near.blocks, room);
        kept_.resize(points_.rowCount());
        return kept_[index] = {keptCopy(near.blocks), {room, size}, keptCopy(near.closePlaces)};
    }
    values.resize(std::max(size, values.size()));
    computeBlocks(index, near.blocks, values.data());
    return {near.blocks, {values.data(), size}, near.closePlaces};
}

} // namespace svmx
