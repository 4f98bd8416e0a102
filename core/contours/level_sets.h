#pragma once

#include "core/contours/area_map.h"
#include "core/contours/raster.h"
#include "core/data/dataset.h"
#include "core/support/cancel.h"

#include <array>
#include <functional>
#include <optional>

namespace svmx {

/// The question whether plus − minus > level. A missing raster counts as zero. The answer is a vote for a candidate.
struct Threshold {
    const Raster* plus = nullptr;
    const Raster* minus = nullptr;
    double level = 0;
    size_t ifYes = 1;
    size_t ifNo = 0;
};

/// The candidate for votes that nobody counts. The others are below it.
inline constexpr size_t noCandidate = maxClasses;

enum class Answer : std::uint8_t { no, yes, varies };

/// The answers on some area, and for each candidate the votes that it is sure of there and those that are open.
struct Poll {
    std::vector<Answer> answers;
    std::array<int, noCandidate + 1> sure{};
    std::array<int, noCandidate + 1> open{};
};

/// A label, zero or more; none if it depends on an answer that varies.
using LabelRule = std::function<std::optional<int>(const Poll&)>;

/// Divides the grid's viewport by the rule.
///
/// Labels are never interpolated. Each threshold's function is taken as linear on the two triangles of a cell, so that
/// its level set there is a straight segment. The segments are cut where they cross, and a piece is kept if the labels
/// on its two sides differ. Corners and meeting points of three areas therefore come out sharp.
AreaMap trace(const Grid& grid, std::vector<Threshold> thresholds, const LabelRule& rule, const StopToken& stop);

/// Label 1 where every threshold is exceeded, else 0. Their own candidates do not matter.
AreaMap traceIntersection(const Grid& grid, std::vector<Threshold> thresholds, const StopToken& stop);

} // namespace svmx
