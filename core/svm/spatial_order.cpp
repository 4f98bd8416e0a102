#include "core/svm/spatial_order.h"

#include "core/svm/simd/simd.h"

namespace svmx {
namespace {

struct Entry {
    Point point;
    size_t row;
};

void halve(std::span<Entry> entries) {
    constexpr size_t leafSize = 8;
    if (entries.size() <= leafSize)
        return;
    Box sample;
    for (size_t i = 0; i < leafSize; ++i)
        sample.include(entries[i * entries.size() / leafSize].point);
    const auto axis = sample.x.span() > sample.y.span() ? &Point::x : &Point::y;
    const size_t half = entries.size() > simd::blockSize ? simd::padded(entries.size() / 2) : entries.size() / 2;
    std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Entry& entry) { return entry.point.*axis; });
    halve(entries.first(half));
    halve(entries.subspan(half));
}

} // namespace

Rows spatialOrder(const Points& points) {
    std::vector<Entry> entries(points.size());
    for (size_t row = 0; row < points.size(); ++row)
        entries[row] = {points[row], row};
    halve(entries);
    Rows order(points.size());
    std::ranges::transform(entries, order.begin(), &Entry::row);
    return order;
}

} // namespace svmx
