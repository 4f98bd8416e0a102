#include "core/evaluation/hints.h"

#include "core/data/moments.h"
#include "core/kernels/spectrum.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace svmx {
namespace {

Matrix sampleOf(const TrainingSet& training, size_t most) {
    return pick(*training.points, thinned(training.givenRows, most));
}

bool isSaturated(const TrainingSet& training) {
    const auto level = training.kernel.saturationLevel();
    if (!level)
        return false;
    const Matrix sample = sampleOf(training, 30);
    const Matrix values = training.kernel.block(sample, sample);
    const std::span all(values.data(), sample.rowCount() * sample.rowCount());
    return 10 * std::ranges::count_if(all, [&](double value) { return std::abs(value) > 0.99 * *level; }) >
           9 * std::ssize(all);
}

/// The sigmoid often fails too, but is known for it.
bool failsMercer(const TrainingSet& training) {
    return training.parameters.uses(Parameter::formula) &&
           spectrumOf(training.kernel, pick(*training.points, training.rows())).verdict == Mercer::fails;
}

/// Whether almost all points are support vectors, and most lie over two widths of the bell from any other.
bool isNarrow(const Model& model) {
    const TrainingSet& training = model.training;
    const size_t count = training.givenRows.size();
    if (!training.kernel.lengthScale() || count < 20 || 20 * supportCount(supportRoles(model)) <= 19 * count)
        return false;
    const Matrix values = training.kernel.block(pick(*training.points, training.givenRows), sampleOf(training, 15));
    const auto isLonely = [&](size_t probe) {
        const auto isNeighbour = [](double value) { return value > std::exp(-2) && value < 1 - 1e-12; };
        return std::ranges::none_of(values.column(probe), isNeighbour);
    };
    return 2 * rowsWhere(values.columnCount(), isLonely).size() > values.columnCount();
}

bool hasUnlikeScales(const TrainingSet& training) {
    const Matrix sample = sampleOf(training, 500);
    std::vector<double> variances;
    for (size_t column = 0; column < sample.columnCount(); ++column)
        if (const double variance = momentsOf(sample.column(column)).variance; variance > 0)
            variances.push_back(variance);
    std::ranges::sort(variances);
    constexpr double unlikeDeviations = 20;
    return !training.parameters.standardize && !variances.empty() &&
           variances.back() > unlikeDeviations * unlikeDeviations * variances[(variances.size() - 1) / 2];
}

bool majorityWins(const Model& model, const Predictions& predicted) {
    const TrainingSet& training = model.training;
    const size_t winner = predicted.labels[training.givenRows.front()];
    if (!std::ranges::all_of(training.givenRows, [&](size_t row) { return predicted.labels[row] == winner; }))
        return false;
    std::vector<double> weights(model.data().classes.size());
    for (const size_t row : training.givenRows)
        weights[model.data().labels[row]] += training.weightOf(row);
    const double own = std::exchange(weights[winner], 0);
    return own > 1.05 * std::ranges::max(weights);
}

std::optional<Hint> boundaryHint(const Model& model, const Predictions& predicted, const Rows& conflicts) {
    const bool isConstant = !model.duals.empty() && std::ranges::all_of(model.duals, &DualSolution::isConstant);
    std::vector<bool> conflicting(isConstant ? model.data().size() : 0);
    for (size_t i = 0; isConstant && i < conflicts.size(); ++i)
        conflicting[conflicts[i]] = true;
    if (isConstant && std::ranges::all_of(model.training.rows(), [&](size_t row) { return conflicting[row]; }))
        return Hint::classesCancel;
    if (majorityWins(model, predicted))
        return Hint::majorityWins;
    return isConstant ? std::optional(Hint::noBoundary) : std::nullopt;
}

std::optional<Hint> targetHint(const Model& model) {
    const DualSolution& dual = model.duals.front();
    const ModelParameters& parameters = model.training.parameters;
    const auto [lowest, highest] = std::ranges::minmax(dual.targets);
    const double spread = std::sqrt(momentsOf(dual.targets).variance);
    if (parameters.uses(Parameter::epsilon) && highest - lowest <= 2 * dual.epsilon)
        return Hint::tubeHoldsAll;
    const double followed = std::sqrt(momentsOf(dual.values).variance);
    if (spread > 10 * dual.C && followed < 0.4 * spread)
        return Hint::targetTooLarge;
    if (parameters.uses(Parameter::epsilon) && dual.epsilon > 0 && spread > 200 * dual.epsilon &&
        10 * supportCount(supportRoles(model)) > 9 * dual.size())
        return Hint::tubeTooThin;
    return std::nullopt;
}

bool ignoresWeights(const Model& model) {
    const auto isPlain = [](double weight) { return weight == 0 || weight == 1; };
    return !model.training.parameters.uses(Parameter::classWeights) && model.duals.empty() &&
           !std::ranges::all_of(model.data().weights, isPlain);
}

} // namespace

std::optional<size_t> loosestOutput(const Model& model) {
    const auto play = [](const DualSolution& dual) { return dual.interceptPlay.span(); };
    const auto loosest = std::ranges::max_element(model.duals, {}, play);
    constexpr double visiblePlay = 0.01;
    if (loosest == model.duals.end() || !(play(*loosest) > visiblePlay))
        return std::nullopt;
    return static_cast<size_t>(loosest - model.duals.begin());
}

std::vector<Hint> hintsFor(const Model& model, const Predictions& predicted, const Rows& conflicts) {
    const Parts parts = model.training.parameters.parts();
    const bool isFinished = model.termination == Termination::converged;
    std::vector<Hint> hints;
    const auto add = [&](bool applies, Hint hint) {
        if (applies)
            hints.push_back(hint);
    };

    add(failsMercer(model.training), Hint::failsMercer);
    add(parts.has(Part::dual) && isSaturated(model.training), Hint::saturatedKernel);
    if (const auto hint =
            isFinished && parts.has(Part::classes) ? boundaryHint(model, predicted, conflicts) : std::nullopt)
        hints.push_back(*hint);
    if (const auto hint = isFinished && parts.hasAll({Part::values, Part::dual}) ? targetHint(model) : std::nullopt)
        hints.push_back(*hint);
    add(parts.has(Part::dual) && isNarrow(model), Hint::narrowKernel);
    add(!parts.has(Part::weights) || parts.has(Part::dual) ? hasUnlikeScales(model.training) : false,
        Hint::unlikeScales);
    add(loosestOutput(model).has_value(), Hint::looseIntercept);
    add(ignoresWeights(model), Hint::weightsIgnored);
    return hints;
}

} // namespace svmx
