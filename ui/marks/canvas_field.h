#pragma once

#include "core/contours/field.h"
#include "ui/drawing/canvas.h"

namespace svmx {

/// The model's outputs over the canvas. A draft's samples are further apart.
inline Field fieldOn(const Canvas& canvas, const Model& model, const Chart& chart, double coarseness = 1) {
    // In pixels. An island that is narrower hides beneath the marker of its point.
    constexpr double markerWidth = 6;
    if (canvas.isDraft)
        return {model, chart, canvas.viewport, canvas.stop, 2 * coarseness, markerWidth};
    return {model, chart, canvas.viewport, canvas.stop, coarseness};
}

} // namespace svmx
