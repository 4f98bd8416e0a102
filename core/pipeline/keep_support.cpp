#include "core/pipeline/keep_support.h"

#include "core/language/messages.h"
#include "core/project/edits.h"
#include "core/project/viewing.h"

namespace svmx {
namespace {

/// A scaler would be fitted anew to what is left, so the points take over its units for good.
void takeOverUnits(Dataset& data, const TrainingSet& training) {
    for (size_t column = 0; column < data.features.size(); ++column) {
        Feature& feature = data.features[column];
        const std::span<const double> values = training.points->column(column);
        feature.values = std::vector(values.begin(), values.end());
        feature.name = Text::tr("%1 (standardised)").arg(fromUtf8(feature.name)).toStdString();
    }
}

Box scaledLimits(const Box& limits, const TrainingSet& training) {
    if (limits.x.empty() || limits.y.empty() || training.points->columnCount() != 2)
        return {};
    const std::vector<double> low = training.preparation->pointOf(std::array{limits.x.low, limits.y.low});
    const std::vector<double> high = training.preparation->pointOf(std::array{limits.x.high, limits.y.high});
    return {{low[0], high[0]}, {low[1], high[1]}};
}

} // namespace

bool canKeepOnlySupportVectors(const Fit& fit) {
    const ModelParameters& parameters = fit.request.parameters;
    const bool balancesEachSide =
        parameters.classWeights.balanced && fit.model.outputs.size() > 1 && !fit.model.votes();
    return fit.isSettled() && fit.parts().has(Part::dual) && !parameters.uses(Parameter::nu) && !balancesEachSide &&
           parameters.projection == Projection::none &&
           numericFeatures(fit.data()).size() == fit.data().features.size();
}

void keepOnlySupportVectors(Project& project, const Fit& fit) {
    if (fit.provisional || fit.request != FitRequest(dataOf(project), project))
        throw Error(Text::tr("Wait for training to finish."));
    if (!canKeepOnlySupportVectors(fit))
        throw Error(Text::tr("This model would not stay the same with only its support vectors."));
    const TrainingSet& training = fit.model.training;

    Dataset data = fit.data();
    project.view.limits = heldLimitsOf(project);
    for (const size_t row : fit.rows.split.test)
        data.heldOut[row] = true;
    if (project.model.standardize)
        takeOverUnits(data, training);
    std::vector<bool> stays = data.heldOut;
    for (const size_t row : interceptHolders(fit.model))
        stays[row] = true;
    replaceData(project, pick(data, rowsWhere(data.size(), [&](size_t row) {
                                  return stays[row] || fit.roles[row] != Support::none;
                              })));

    if (std::exchange(project.model.standardize, false)) {
        project.view = {.limits = scaledLimits(project.view.limits, training), .inspector = project.view.inspector};
        project.pins.clear();
    }
    if (project.model.uses(Parameter::gamma))
        project.model.gamma = Gamma::fixed(training.kernel.gamma);
    if (std::exchange(project.model.classWeights.balanced, false))
        for (const size_t label : training.labels)
            project.model.classWeights.byName[data.classes[label]] = training.classWeights[label];
}

} // namespace svmx
