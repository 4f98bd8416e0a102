#include "core/kernels/packed_points.h"

#include "core/support/parallel.h"

#include <cstring>
#include <ranges>

namespace svmx {

using simd::panelSize;

PackedPoints::PackedPoints(const Matrix& points, std::span<const size_t> rows)
    : dimension_(points.columnCount()), size_((rows.size() + panelSize - 1) / panelSize * panelSize),
      values_(size_ * simd::packedLength(dimension_)) {
    constexpr size_t pointsAtOnce = 16 * panelSize;
    constexpr size_t valuesWorthThreads = 100'000;
    parallelForIf(size_ * dimension_ > valuesWorthThreads, (size_ + pointsAtOnce - 1) / pointsAtOnce, [&](size_t task) {
        const size_t first = task * pointsAtOnce;
        const size_t count = std::min(pointsAtOnce, size_ - first);
        std::array<size_t, pointsAtOnce> picked{};
        for (size_t i = 0; i < count; ++i)
            picked[i] = rows[std::min(first + i, rows.size() - 1)];
        const bool isRun =
            std::ranges::equal(std::span(picked).first(count), std::views::iota(picked[0], picked[0] + count));
        for (size_t axis = 0; axis < dimension_; ++axis) {
            const double* column = points.column(axis).data();
            for (size_t start = 0; start < count; start += panelSize) {
                double* place = values_.data() + (first + start) * simd::packedLength(dimension_) + axis * panelSize;
                if (isRun)
                    std::memcpy(place, column + picked[start], panelSize * sizeof(double));
                else
                    for (size_t i = 0; i < panelSize; ++i)
                        place[i] = column[picked[start + i]];
            }
        }
        for (size_t start = first; start < first + count; start += panelSize)
            simd::completePanel(dimension_, values_.data() + start * simd::packedLength(dimension_));
    });
}

} // namespace svmx
