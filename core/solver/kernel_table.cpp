#include "core/solver/kernel_table.h"

#include "core/kernels/feature_map.h"

namespace svmx {

bool KernelTable::isWorthMaking(const Kernel& kernel, const Matrix& points) {
    constexpr size_t mostPoints = 4000;
    constexpr double leastValueCost = 0.65;
    return points.rowCount() > 0 && points.rowCount() <= mostPoints &&
           !FeatureMap::sizeFor(kernel, points.columnCount()) &&
           KernelTiles(kernel, points.columnCount()).valueCost() >= leastValueCost;
}

KernelTable::KernelTable(const Kernel& kernel, const Matrix& points, const Rows& order, const StopToken& stop)
    : places_(placesIn(order)), problem_{kernel, pick(points, order), std::vector<double>(order.size())},
      matrix_(problem_, order.size(), stop) {
    SVMX_EXPECT(order.size() == points.rowCount());
    try {
        isComplete_ = matrix_.holdAll();
    } catch (const KernelNotFinite&) {
        isComplete_ = false; // Each problem then finds out for itself, since it may not have those points.
    }
}

KernelTable::KernelTable(const KernelTable& whole, const Rows& points, const StopToken& stop)
    : places_(whole.places_.size()), problem_{whole.problem_.kernel, whole.pointsAt(points)},
      matrix_(whole.matrix_, pick(whole.places_, points), stop) {
    for (size_t place = 0; place < points.size(); ++place)
        places_[points[place]] = place;
    isComplete_ = matrix_.copyAll();
}

} // namespace svmx
