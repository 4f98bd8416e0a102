#pragma once

#include "core/data/matrix.h"
#include "core/simd/buffer.h"
#include "core/simd/simd.h"

namespace svmx {

/// Points in the panels that matrix products read. The last point is repeated to fill its panel.
class PackedPoints {
public:
    PackedPoints() = default;
    PackedPoints(const Matrix& points, std::span<const size_t> rows);

    size_t dimension() const { return dimension_; }
    /// With the repeats.
    size_t size() const { return size_; }
    /// The panel that starts with this point, and those after it.
    const double* from(size_t point) const { return values_.data() + point * simd::packedLength(dimension_); }

private:
    size_t dimension_ = 0;
    size_t size_ = 0;
    simd::Buffer values_;
};

} // namespace svmx
