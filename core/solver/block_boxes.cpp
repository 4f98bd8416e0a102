#include "core/solver/block_boxes.h"

#include "core/kernels/kernel_values.h"

namespace svmx {

BlockBoxes::BlockBoxes(const Matrix& points)
    : size_(points.rowCount() / simd::blockSize),
      lows_((size_ + simd::maxLanes - 1) / simd::maxLanes * simd::maxLanes, 2), highs_(lows_),
      squaredDistances_(lows_.rowCount()) {
    for (size_t block = 0; block < size_; ++block) {
        const Box box = runOf(points).part(block * simd::blockSize, simd::blockSize).boundsInPlane();
        lows_(block, 0) = box.x.low;
        lows_(block, 1) = box.y.low;
        highs_(block, 0) = box.x.high;
        highs_(block, 1) = box.y.high;
        aroundAll_.include({box.x.low, box.y.low});
        aroundAll_.include({box.x.high, box.y.high});
    }
}

void BlockBoxes::findNear(Point point, double squaredReach, double squaredCloseness, NearBlocks& near) {
    simd::distancesToBoxes(point, runOf(lows_), runOf(highs_), squaredDistances_);
    near.blocks.resize(size_);
    near.closePlaces.resize(size_);
    // Written without a branch, which the processor could not predict.
    std::uint32_t reached = 0;
    std::uint32_t close = 0;
    for (std::uint32_t block = 0; block < size_; ++block) {
        near.blocks[reached] = block;
        near.closePlaces[close] = reached;
        reached += squaredDistances_[block] <= squaredReach ? 1 : 0;
        close += squaredDistances_[block] <= squaredCloseness ? 1 : 0;
    }
    near.blocks.resize(reached);
    near.closePlaces.resize(close);
}

} // namespace svmx
