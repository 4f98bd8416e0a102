#pragma once

#include "core/models/support_vectors.h"

namespace svmx {

/// Something about a correctly trained model that would puzzle whoever looks at it.
enum class Hint {
    /// tanh is at ±1 between almost all points.
    saturatedKernel,
    /// The kernel matrix of these points has a negative eigenvalue.
    failsMercer,
    /// f is constant, because every point shares its place with one of another class.
    classesCancel,
    /// f is constant for some other reason.
    noBoundary,
    /// Every training point goes to the class that outweighs the others.
    majorityWins,
    /// The kernel is too narrow to reach from a point to its neighbours.
    narrowKernel,
    /// One feature varies so much more than most that they hardly count.
    unlikeScales,
    /// Many values of b are optimal.
    looseIntercept,
    /// A flat f keeps every point within the tube.
    tubeHoldsAll,
    /// ε is lost in the target's spread.
    tubeTooThin,
    /// C is too small for f to follow the target.
    targetTooLarge,
    /// Points have weights of which the model takes no notice.
    weightsIgnored,
};

/// Most important first. The model must be usable, and `predicted` is for every row of its dataset.
std::vector<Hint> hintsFor(const Model& model, const Predictions& predicted, const Rows& conflicts);

/// The output whose b has most play, if any has enough to matter.
std::optional<size_t> loosestOutput(const Model& model);

} // namespace svmx
