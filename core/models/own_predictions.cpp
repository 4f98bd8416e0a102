#include "core/models/own_predictions.h"

#include "core/kernels/feature_map.h"

namespace svmx {
namespace {

bool canReuseValues(const Model& model) {
    const TrainingSet& training = model.training;
    return !model.duals.empty() && model.termination == Termination::converged &&
           (model.outputs.size() == 1 || model.votes()) &&
           !FeatureMap::sizeFor(training.kernel, training.points->columnCount());
}

} // namespace

Predictions predictOwnRows(const Model& model, bool breakTies, const StopToken& stop) {
    const Matrix& points = *model.training.points;
    if (!canReuseValues(model))
        return model.predictRows(allRows(points.rowCount()), breakTies, stop);

    // Rounding is below the tolerance, so a value beyond that is on the same side however it is computed.
    const double doubt = model.training.parameters.tol;
    const bool isSingle = model.outputs.size() == 1;
    Predictions predicted{model.labels.empty() ? Rows() : model.data().labels,
                          std::vector<double>(isSingle ? points.rowCount() : 0)};
    std::vector<size_t> sureOutputs(points.rowCount());
    for (const DualSolution& dual : model.duals)
        for (size_t i = 0; i < dual.size(); ++i) {
            const size_t row = dual.rows[i];
            const double value = dual.values[i];
            // Among several classes, one that wins all its duels wins the vote.
            sureOutputs[row] += (isSingle ? std::abs(value) : dual.targets[i] * value) > doubt ? 1 : 0;
            if (isSingle)
                predicted.values[row] = value;
            if (isSingle && !model.labels.empty())
                predicted.labels[row] = model.labels[model.winner(std::span(&value, 1), breakTies)];
        }

    const size_t needed = isSingle ? 1 : model.classCount() - 1;
    const Rows open = rowsWhere(points.rowCount(), [&](size_t row) { return sureOutputs[row] < needed; });
    const Predictions rest = model.predictRows(open, breakTies, stop);
    for (size_t i = 0; i < rest.labels.size(); ++i)
        predicted.labels[open[i]] = rest.labels[i];
    for (size_t i = 0; i < rest.values.size(); ++i)
        predicted.values[open[i]] = rest.values[i];
    return predicted;
}

} // namespace svmx
