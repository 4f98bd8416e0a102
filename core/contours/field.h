#pragma once

#include "core/contours/level_sets.h"
#include "core/models/probability.h"
#include "core/views/chart.h"

namespace svmx {

/// A model's outputs over a viewport of a chart, and the shapes that follow from them.
/// Classes are named by their position in the model's labels.
class Field {
public:
    /// `coarseness` multiplies the spacing of the samples, which at 1 is finer than the eye can tell.
    /// No spacing is below `leastStep` pixels.
    Field(const Model& model, const Chart& chart, const Viewport& viewport, const StopToken& stop,
          double coarseness = 1, double leastStep = 0);

    const Grid& grid() const { return grid_; }

    /// Labelled by the predicted class.
    AreaMap regions(bool breakTies) const;
    /// Label 1 where the vote is tied.
    AreaMap ties() const;
    /// Label 1 where the class beats every other one by more than `level`. At level 1, the border is made of the
    /// margins of whichever pair decides the outcome there.
    AreaMap beyond(size_t classIndex, double level) const;
    /// Label 1 where the output exceeds `level`.
    AreaMap above(size_t output, double level) const;
    /// Each class's probability.
    std::vector<Raster> probabilities(const Calibration& calibration) const;

    /// Whether the model gives this label of its dataset to a corner of the cell that holds the pixel.
    bool hasLabelNear(const Model& model, Point pixel, size_t label, bool breakTies) const;

private:
    /// Whether one class beats another by more than `level`.
    Threshold duel(size_t classIndex, size_t rival, double level) const;
    std::vector<Threshold> allDuels() const;
    std::vector<Threshold> duelsOf(size_t classIndex, double level) const;

    size_t classCount_;
    bool votes_;
    double threshold_;
    Grid grid_;
    std::vector<Raster> outputs_;
    StopToken stop_;
};

/// The standard deviation of the kernel's bell in pixels, along the axis where it is narrower; none without a bell.
std::optional<double> bellWidth(const Model& model, const Chart& chart, const Viewport& viewport);

/// Labelled by whichever of the rasters is largest.
AreaMap traceLargest(const Grid& grid, const std::vector<Raster>& rasters, const StopToken& stop);

} // namespace svmx
