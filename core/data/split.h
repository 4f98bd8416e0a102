#pragma once

#include "core/data/dataset.h"

#include <cstdint>
#include <optional>

namespace svmx {

/// Rows in the order in which scikit-learn would return them, which later shuffles depend on.
struct Split {
    Rows train;
    Rows test;

    bool operator==(const Split&) const = default;
};

/// Why points cannot be shared out class by class.
struct SplitObstacle {
    /// The class with too few points, or none if one side of the split is too small for all the classes.
    std::optional<size_t> smallClass;

    bool operator==(const SplitObstacle&) const = default;
};

std::optional<SplitObstacle> obstacleToSplit(const Dataset& data, double testShare);

/// `train_test_split(test_size=testShare, stratify=y, random_state=seed)`. There must be no obstacle.
Split stratifiedSplit(const Dataset& data, double testShare, std::uint32_t seed);

/// A class among `rows` that has fewer points than there are folds.
std::optional<size_t> classTooSmallForFolds(const Dataset& data, const Rows& rows, size_t folds);

/// `StratifiedKFold(folds, shuffle=True, random_state=seed)` over `rows`.
std::vector<Split> stratifiedFolds(const Dataset& data, const Rows& rows, size_t folds, std::uint32_t seed);

} // namespace svmx
