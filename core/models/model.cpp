#include "core/models/model.h"

#include "core/models/shared_outputs.h"
#include "core/models/voting.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <numeric>

namespace svmx {
namespace {

/// Fewer values than this are done before another thread could join in.
constexpr size_t valuesWorthThreads = 8000;
constexpr size_t valuesInABatch = 4'000'000;

std::optional<Obstacle> obstacleBeforeTraining(const TrainingSet& training) {
    const ModelParameters& parameters = training.parameters;
    if (training.labels.empty())
        return Obstacle{Obstacle::Kind::noPoints};
    if (parameters.type->parts.has(Part::classes) && training.labels.size() < 2)
        return Obstacle{Obstacle::Kind::oneClass};
    if (parameters.uses(Parameter::C) && std::isinf(parameters.C) && !parameters.type->takesInfiniteC)
        return Obstacle{Obstacle::Kind::infiniteC};
    return std::nullopt;
}

/// The rows of `outputs` are numbered from `first`.
void visitRows(const Matrix& outputs, size_t first, const OutputVisitor& visit) {
    std::vector<double> values(outputs.columnCount());
    for (size_t i = 0; i < outputs.rowCount(); ++i) {
        for (size_t output = 0; output < values.size(); ++output)
            values[output] = outputs(i, output);
        visit(first + i, values);
    }
}

/// `visitAll` must show its argument the outputs of each of the `count` points.
Predictions predictionsOf(const Model& model, size_t count, bool breakTies,
                          const std::function<void(const OutputVisitor&)>& visitAll) {
    Predictions predicted{std::vector<size_t>(model.labels.empty() ? 0 : count),
                          std::vector<double>(model.outputs.size() == 1 ? count : 0)};
    visitAll([&](size_t i, std::span<const double> values) {
        if (!model.labels.empty())
            predicted.labels[i] = model.labels[model.winner(values, breakTies)];
        if (model.outputs.size() == 1)
            predicted.values[i] = values[0];
    });
    return predicted;
}

} // namespace

Model train(TrainingSet training, const StopToken& stop, const Progress& progress) {
    Model model{std::move(training)};
    model.obstacle = obstacleBeforeTraining(model.training);
    if (model.isUsable())
        model.training.parameters.type->train(model, stop, progress);
    return model;
}

std::vector<Output> classOutputs(size_t classCount) {
    if (classCount == 2)
        return {{1, 0}};
    std::vector<Output> outputs;
    for (size_t index = 0; index < classCount; ++index)
        outputs.push_back({index, {}});
    return outputs;
}

std::optional<LinearForm> Model::linearForm(size_t output) const {
    const auto weights = functions.empty() ? std::nullopt : functions[output].linearWeights();
    return weights ? std::optional(LinearForm{*weights, functions[output].intercept()}) : std::nullopt;
}

Model Model::only(size_t output) const {
    SVMX_EXPECT(canIsolateOutputs() && output < outputs.size());
    if (outputs.size() == 1)
        return *this;
    const auto [positive, negative] = outputs[output];
    Model single{training, {}, termination, {iterations[output]}};
    single.labels = {negative ? labels[*negative] : otherLabel, labels[positive]};
    single.outputs = {{1, 0}};
    single.threshold = std::numeric_limits<double>::min(); // A pair gives f = 0 to its negative side.
    single.outputUnit = outputUnit;
    single.functions = {functions[output]};
    if (!duals.empty())
        single.duals = {duals[output]};
    return single;
}

Matrix Model::outputsAt(const Matrix& points, const StopToken& stop) const {
    SVMX_EXPECT(isUsable() && points.columnCount() == training.points->columnCount());
    if (joint)
        return joint->at(points, stop);
    if (sharesKernelValues(*this))
        return sharedOutputsAt(*this, points, stop);
    Matrix values(points.rowCount(), outputs.size());
    parallelForIf(points.rowCount() * outputs.size() > valuesWorthThreads, outputs.size(), [&](size_t output) {
        throwIfStopped(stop);
        std::ranges::copy(functions[output].at(points, stop), values.column(output).begin());
    });
    return values;
}

void Model::forEachPoint(const Matrix& points, const OutputVisitor& visit, const StopToken& stop) const {
    const size_t batch = valuesInABatch / outputs.size();
    for (size_t first = 0; first < points.rowCount(); first += batch) {
        Rows rows(std::min(batch, points.rowCount() - first));
        std::iota(rows.begin(), rows.end(), first);
        const bool isAll = rows.size() == points.rowCount();
        visitRows(isAll ? outputsAt(points, stop) : outputsAt(pick(points, rows), stop), first, visit);
    }
}

size_t Model::winner(std::span<const double> values, bool breakTies) const {
    SVMX_EXPECT(!labels.empty() && values.size() == outputs.size());
    if (outputs.size() == 1)
        return values[0] >= threshold ? 1 : 0;
    if (votes())
        return Tally(classCount(), values).winner(breakTies);
    return static_cast<size_t>(std::ranges::max_element(values) - values.begin());
}

std::vector<double> Model::classScores(std::span<const double> values) const {
    if (outputs.size() == 1)
        return {-values[0], values[0]};
    if (!votes())
        return {values.begin(), values.end()};
    const Tally tally(classCount(), values);
    std::vector<double> scores(classCount());
    for (size_t index = 0; index < scores.size(); ++index)
        scores[index] = tally.ovrScore(index);
    return scores;
}

Predictions Model::predict(const Matrix& points, bool breakTies, const StopToken& stop) const {
    return predictionsOf(*this, points.rowCount(), breakTies,
                         [&](const OutputVisitor& visit) { forEachPoint(points, visit, stop); });
}

Predictions Model::predictRows(const Rows& rows, bool breakTies, const StopToken& stop) const {
    if (!training.table || !sharesKernelValues(*this)) {
        const Matrix& points = *training.points;
        return rows == allRows(points.rowCount()) ? predict(points, breakTies, stop)
                                                  : predict(pick(points, rows), breakTies, stop);
    }
    return predictionsOf(*this, rows.size(), breakTies,
                         [&](const OutputVisitor& visit) { visitRows(tabledOutputsAt(*this, rows, stop), 0, visit); });
}

} // namespace svmx
