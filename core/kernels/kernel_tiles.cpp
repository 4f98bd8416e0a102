#include "core/kernels/kernel_tiles.h"

#include "core/kernels/kernel_values.h"
#include "core/support/parallel.h"

namespace svmx {

using simd::panelSize;

KernelTiles::KernelTiles(const Kernel& kernel, size_t dimension) : dimension_(dimension) {
    if (kernel.type->profile)
        shape_ = shapeOf(kernel);
    else
        program_.emplace(kernel);
    if (simd::readsDistance(shape_.profile))
        measure_ = kernel.isNearOrigin ? simd::Measure::expandedDistance : simd::Measure::squaredDistance;
}

double KernelTiles::valueCost() const {
    constexpr double coordinateCost = 0.016;
    constexpr double profileCost = 0.35;
    constexpr double formulaCost = 2;
    return coordinateCost * static_cast<double>(dimension_) + (program_ ? formulaCost : profileCost);
}

size_t KernelTiles::stripWidth(size_t targets) const {
    constexpr size_t cachedValues = 80'000;
    constexpr size_t tileWidth = 3 * panelSize;
    constexpr size_t fewestStrips = 8;
    const size_t tiles = std::min(cachedValues / dimension_, targets / fewestStrips) / tileWidth;
    return tileWidth * std::clamp<size_t>(tiles, 2, 16);
}

void KernelTiles::forEachStrip(size_t targets, double costOfTarget,
                               const std::function<void(size_t, size_t)>& body) const {
    constexpr double costWorthThreads = 5e4;
    const bool isShared = costOfTarget * static_cast<double>(targets) > costWorthThreads;
    const size_t width = stripWidth(isShared ? targets : SIZE_MAX);
    parallelForIf(isShared, (targets + width - 1) / width,
                  [&](size_t strip) { body(strip * width, std::min(width, targets - strip * width)); });
}

void KernelTiles::compute(const double* sources, const double* targets, size_t count,
                          const simd::PanelRows& rows) const {
    if (!program_) {
        simd::measurePanels(measure_, dimension_, sources, targets, count / panelSize, rows);
        for (double* row : rows)
            simd::applyProfile(shape_, {row, count});
        return;
    }

    const std::vector<simd::Measure>& measures = program_->measures();
    const simd::Buffer measured(measures.size() * panelSize * count);
    std::vector<const double*> inputs;
    for (const simd::Measure measure : measures) {
        double* values = measured.data() + inputs.size() * panelSize * count;
        simd::measurePanels(measure, dimension_, sources, targets, count / panelSize, panelRowsAt(values, count));
        inputs.push_back(values);
    }
    for (double* row : rows) {
        program_->run(inputs, {row, count});
        for (const double*& input : inputs)
            input += count;
    }
}

void KernelTiles::forEachTile(const Matrix& sources, const Matrix& targets, const StopToken& stop,
                              const std::function<void(size_t, size_t, size_t, const simd::PanelRows&)>& use) const {
    SVMX_EXPECT(sources.columnCount() == dimension_ && targets.columnCount() == dimension_);
    const PackedPoints packedSources(sources, allRows(sources.rowCount()));
    const Rows targetRows = allRows(targets.rowCount());
    forEachStrip(targetRows.size(), valueCost() * static_cast<double>(packedSources.size()),
                 [&](size_t first, size_t count) {
                     const PackedPoints strip(targets, std::span(targetRows).subspan(first, count));
                     const simd::Buffer tile(panelSize * strip.size());
                     const simd::PanelRows rows = panelRowsAt(tile.data(), strip.size());
                     for (size_t source = 0; source < packedSources.size(); source += panelSize) {
                         throwIfStopped(stop);
                         compute(packedSources.from(source), strip.from(0), strip.size(), rows);
                         use(source, first, count, rows);
                     }
                 });
}

simd::PanelRows panelRowsAt(double* memory, size_t width) {
    simd::PanelRows rows{};
    for (size_t i = 0; i < rows.size(); ++i)
        rows[i] = memory + i * width;
    return rows;
}

} // namespace svmx
