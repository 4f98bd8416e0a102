#include "core/models/shared_outputs.h"

#include "core/kernels/feature_map.h"
#include "core/solver/kernel_table.h"

namespace svmx {
namespace {

using simd::panelSize;

/// What a panel of support vectors adds to one output.
struct Share {
    size_t output = 0;
    /// How many of them have a part in it, with each one's place in the panel and its coefficient.
    size_t count = 0;
    std::array<size_t, panelSize> members{};
    std::array<double, panelSize> coefficients{};
};

struct SupportPanels {
    /// Of the dataset, class by class, so that the members of a panel serve the same few outputs.
    Rows rows;
    std::vector<std::vector<Share>> shares;
};

SupportPanels supportPanelsOf(const Model& model) {
    std::vector<bool> supports(model.data().size());
    for (const DualSolution& dual : model.duals)
        for (size_t i = 0; i < dual.size(); ++i)
            if (dual.coefficients[i] != 0)
                supports[dual.rows[i]] = true;
    SupportPanels panels;
    Rows places(supports.size());
    for (const Rows& classRows : model.training.classRows)
        for (const size_t row : classRows)
            if (supports[row]) {
                places[row] = panels.rows.size();
                panels.rows.push_back(row);
            }

    panels.shares.resize((panels.rows.size() + panelSize - 1) / panelSize);
    for (size_t output = 0; output < model.duals.size(); ++output) {
        const DualSolution& dual = model.duals[output];
        for (size_t i = 0; i < dual.size(); ++i) {
            if (dual.coefficients[i] == 0 || dual.isConstant)
                continue;
            std::vector<Share>& shares = panels.shares[places[dual.rows[i]] / panelSize];
            if (shares.empty() || shares.back().output != output)
                shares.push_back({output});
            Share& share = shares.back();
            share.members[share.count] = places[dual.rows[i]] % panelSize;
            share.coefficients[share.count++] = dual.coefficients[i];
        }
    }
    return panels;
}

/// `values` holds the kernel values between each member of the panel and `count` points, from `first` on.
void addPanel(const std::vector<Share>& shares, const simd::PanelRows& values, size_t first, size_t count,
              Matrix& outputs) {
    for (const Share& share : shares) {
        std::array<const double*, panelSize> used{};
        for (size_t k = 0; k < share.count; ++k)
            used[k] = values[share.members[k]];
        simd::addCombination({used.data(), share.count}, {share.coefficients.data(), share.count},
                             outputs.column(share.output).subspan(first, count));
    }
}

Matrix interceptsOf(const Model& model, size_t pointCount) {
    Matrix outputs(pointCount, model.duals.size());
    for (size_t output = 0; output < model.duals.size(); ++output)
        std::ranges::fill(outputs.column(output), model.functions[output].intercept());
    return outputs;
}

} // namespace

bool sharesKernelValues(const Model& model) {
    const TrainingSet& training = model.training;
    const size_t dimension = training.points->columnCount();
    // In the plane, and with explicit features, each function has shortcuts of its own.
    const bool isDear =
        (dimension > 2 || training.kernel.type->usesFormula) && !FeatureMap::sizeFor(training.kernel, dimension);
    return isDear && model.duals.size() > (training.table ? 0 : 1);
}

Matrix sharedOutputsAt(const Model& model, const Matrix& points, const StopToken& stop) {
    const TrainingSet& training = model.training;
    const SupportPanels panels = supportPanelsOf(model);
    Matrix outputs = interceptsOf(model, points.rowCount());
    const auto addTile = [&](size_t source, size_t first, size_t count, const simd::PanelRows& values) {
        addPanel(panels.shares[source / panelSize], values, first, count, outputs);
    };
    KernelTiles(training.kernel, points.columnCount())
        .forEachTile(pick(*training.points, panels.rows), points, stop, addTile);
    return outputs;
}

Matrix tabledOutputsAt(const Model& model, const Rows& rows, const StopToken& stop) {
    Matrix outputs = interceptsOf(model, rows.size());
    if (rows.empty())
        return outputs;
    const KernelTable& table = *model.training.table;
    const SupportPanels panels = supportPanelsOf(model);
    const Rows places = paddedRows(pick(table.places(), rows));
    const simd::Buffer gathered(panelSize * places.size());
    const simd::PanelRows values = panelRowsAt(gathered.data(), places.size());
    const auto valuesOf = [&](size_t member) {
        return table.valuesOf(panels.rows[std::min(member, panels.rows.size() - 1)]);
    };
    for (size_t panel = 0; panel < panels.shares.size(); ++panel) {
        throwIfStopped(stop);
        for (size_t k = 0; k < panelSize; ++k)
            simd::gather(valuesOf(panel * panelSize + k), valuesOf(panel * panelSize + k + 2), places, values[k]);
        addPanel(panels.shares[panel], values, 0, rows.size(), outputs);
    }
    return outputs;
}

} // namespace svmx
