#pragma once

#include "core/contours/field.h"
#include "ui/drawing/canvas.h"

namespace svmx {

/// The model's outputs over the canvas. A draft's samples are further apart, and at least a marker's width.
inline Field fieldOn(const Canvas& canvas, const Model& model, const Chart& chart, double coarseness = 1) {
    if (canvas.isDraft)
        return {model, chart, canvas.viewport, canvas.stop, 2 * coarseness, 6};
    return {model, chart, canvas.viewport, canvas.stop, coarseness};
}

} // namespace svmx
