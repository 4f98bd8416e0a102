#pragma once

#include "core/solver/stored_matrix.h"

namespace svmx {

/// Every kernel value between some points, computed once for the many problems that a search poses on them.
/// Any number of threads may read it.
class KernelTable {
public:
    /// Whether reading would be faster than computing, and the table is of a modest size.
    static bool isWorthMaking(const Kernel& kernel, const Matrix& points);

    /// Points that will be read together should be neighbours in `order`.
    KernelTable(const Kernel& kernel, const Matrix& points, const Rows& order, const StopToken& stop);

    /// A copy for these points alone, in their order. It must not outlive the whole.
    KernelTable(const KernelTable& whole, const Rows& points, const StopToken& stop);

    /// False if the cap on kernel memory left no room, or a value is not finite. Then nothing else may be asked.
    bool isComplete() const { return isComplete_; }
    /// Where each point comes in the order.
    const Rows& places() const { return places_; }
    /// These of the points. Neighbours in the order are read together.
    Matrix pointsAt(const Rows& points) const { return pick(problem_.points, pick(places_, points)); }
    /// The values between a point and all points, in the order.
    const double* valuesOf(size_t point) const { return matrix_.heldRow(places_[point]); }
    const StoredMatrix& matrix() const { return matrix_; }

private:
    Rows places_;
    /// Only the kernel and the points.
    QuadraticProblem problem_;
    StoredMatrix matrix_;
    bool isComplete_ = false;
};

} // namespace svmx
