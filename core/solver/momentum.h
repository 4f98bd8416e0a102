#pragma once

#include "core/solver/dual.h"

namespace svmx {

/// At a large C, SMO creeps along flat valleys. Its net move d over many steps points along the valley, and K·d is
/// known from the change in the residuals. So going on along d, to the bottom of its parabola, takes no rows of K.
/// Each d includes the last such push, as in the method of parallel tangents.
class Momentum {
public:
    explicit Momentum(Dual& dual) : dual_(dual), earlier_(dual.snapshot()) {}

    /// Counts steps of SMO, and pushes on once there have been enough. Returns whether the dual has changed.
    bool follow(size_t steps);
    /// To be called when something other than SMO has changed the dual.
    void restart();

private:
    /// The best multiple of d; 0 if too many rows have reached a bound for d to be followed.
    double bestStride();
    /// Brings β back into its boxes without changing any group's sum. False if the free rows have too little room.
    bool returnToBoxes();

    Dual& dual_;
    Dual::Snapshot earlier_;
    size_t steps_ = 0;
    /// Each push multiplies the rounding errors in d, which SMO cannot see and so never mends.
    double errorGrowth_ = 1;
};

} // namespace svmx
