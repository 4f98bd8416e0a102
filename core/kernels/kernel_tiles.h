#pragma once

#include "core/kernels/formula_program.h"
#include "core/kernels/packed_points.h"
#include "core/support/cancel.h"

#include <functional>

namespace svmx {

/// Kernel values by way of matrix products, in tiles of one panel of sources by a strip of targets. This is the fast
/// way for points of many features, and the only way for a typed kernel.
class KernelTiles {
public:
    KernelTiles(const Kernel& kernel, size_t dimension);

    /// What one value takes on one core, roughly, in nanoseconds.
    double valueCost() const;
    /// Calls `body(first, count)` for each strip of the targets, in parallel if each target's work takes long enough.
    void forEachStrip(size_t targets, double costOfTarget, const std::function<void(size_t, size_t)>& body) const;

    /// rows[s][i] = K(source s, target i). The sources are one panel, and `count` targets make whole panels.
    void compute(const double* sources, const double* targets, size_t count, const simd::PanelRows& rows) const;
    /// Calls `use(firstSource, firstTarget, targetCount, rows)` with each tile between two sets of points, from any
    /// thread. The tiles of one target come in order. Their last rows may be repeats.
    void forEachTile(const Matrix& sources, const Matrix& targets, const StopToken& stop,
                     const std::function<void(size_t, size_t, size_t, const simd::PanelRows&)>& use) const;

private:
    /// A strip stays in the second-level cache while all the sources pass, and there are enough to share out.
    size_t stripWidth(size_t targets) const;

    size_t dimension_;
    simd::Shape shape_;
    simd::Measure measure_ = simd::Measure::dot;
    std::optional<FormulaProgram> program_;
};

/// Rows of `width` values that follow each other from `memory` on.
simd::PanelRows panelRowsAt(double* memory, size_t width);

} // namespace svmx
