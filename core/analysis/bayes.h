#pragma once

#include "core/analysis/partition.h"
#include "core/analysis/viewport.h"
#include "core/data/generators.h"

#include <optional>
#include <stop_token>

namespace svmx {

/// Whether the recipe's distribution has a density that is known in closed form.
bool hasKnownDensity(const Recipe& recipe);

/// Labelled by the likeliest class under the true distribution: the best that any classifier can do.
Partition bayesRegions(const Recipe& recipe, const Viewport& viewport, const std::stop_token& stop);

/// How often that classifier is wrong, label noise included, to about three decimals.
double bayesError(const Recipe& recipe, const std::stop_token& stop = {});

} // namespace svmx
