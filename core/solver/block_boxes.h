#pragma once

#include "core/data/matrix.h"
#include "core/simd/simd.h"

namespace svmx {

/// The lists of a `simd::SparseRow`.
struct NearBlocks {
    std::vector<std::uint32_t> blocks;
    std::vector<std::uint32_t> closePlaces;
};

/// The box around each block of points in their first two coordinates, which is enough to tell that a block is far.
class BlockBoxes {
public:
    /// The points must fill whole blocks.
    explicit BlockBoxes(const Matrix& points);

    size_t size() const { return size_; }
    Box operator[](size_t block) const {
        return {{lows_(block, 0), highs_(block, 0)}, {lows_(block, 1), highs_(block, 1)}};
    }
    const Box& aroundAll() const { return aroundAll_; }

    /// Lists the blocks within reach of the point, and among them those that are close to it.
    void findNear(Point point, double squaredReach, double squaredCloseness, NearBlocks& near);

private:
    size_t size_;
    /// Opposite corners, padded to whole vectors.
    Matrix lows_;
    Matrix highs_;
    Box aroundAll_;
    std::vector<double> squaredDistances_;
};

} // namespace svmx
