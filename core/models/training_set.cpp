#include "core/models/training_set.h"

#include "core/data/moments.h"
#include "core/kernels/kernel_values.h"

#include <algorithm>
#include <cmath>

namespace svmx {
namespace {

/// The variance of all entries of those rows together.
double pooledVariance(const Matrix& points, const Rows& rows) {
    std::vector<double> means(points.columnCount());
    std::vector<double> variances(points.columnCount());
    forEachColumn(points, [&](size_t j) {
        std::vector<double> column(rows.size());
        std::ranges::transform(rows, column.begin(), [&](size_t row) { return points(row, j); });
        const Moments moments = momentsOf(column);
        means[j] = moments.mean;
        variances[j] = moments.variance;
    });
    return momentsOf(variances).mean + momentsOf(means).variance;
}

double resolve(const Gamma& gamma, const Matrix& points, const Rows& rows) {
    if (gamma.rule == Gamma::Rule::fixed)
        return gamma.value;
    const double variance = gamma.rule == Gamma::Rule::scale ? pooledVariance(points, rows) : 1;
    const double value = 1 / (static_cast<double>(points.columnCount()) * variance);
    return std::isfinite(value) ? value : 1;
}

bool isNearOrigin(const Kernel& kernel, const Matrix& points) {
    constexpr double largestExponent = 16;
    const std::optional<double> rate = kernel.facts().bellRate;
    // In the plane, distances are never had from dot products.
    return rate && points.columnCount() > 2 &&
           *rate * simd::largestSize(squaredLengths(runOf(points))) <= largestExponent;
}

Rows rowsToLearn(const Dataset& data, Rows rows, const ModelParameters& parameters) {
    if (parameters.uses(Parameter::ordinaryClass)) {
        const size_t ordinary = ordinaryLabel(data, parameters);
        std::erase_if(rows, [&](size_t row) { return data.labels[row] != ordinary; });
    }
    return rows;
}

} // namespace

size_t ordinaryLabel(const Dataset& data, const ModelParameters& parameters) {
    const auto named = std::ranges::find(data.classes, parameters.ordinaryClass);
    if (named != data.classes.end())
        return static_cast<size_t>(named - data.classes.begin());
    return data.labels.empty() ? 0 : std::ranges::min(data.labels);
}

TrainingSet::TrainingSet(DatasetPtr dataset, const Rows& trainingRows, const ModelParameters& chosen,
                         const StopToken& stop)
    : data(std::move(dataset)), parameters(chosen), givenRows(rowsToLearn(*data, trainingRows, chosen)),
      preparation(
          std::make_shared<Preparation>(data->features, givenRows, chosen.projection, chosen.standardize, stop)),
      points((*preparation)(data->features)), kernel{chosen.kernel, resolve(chosen.gamma, *points, givenRows),
                                                     chosen.degree, chosen.coef0,
                                                     chosen.uses(Parameter::formula) ? chosen.formula : std::string()},
      classWeights(data->classes.size(), 1) {
    kernel.isNearOrigin = isNearOrigin(kernel, *points);
    std::vector<Rows> groups = data->rowsByClass(givenRows);
    const auto present = static_cast<double>(std::ranges::count(groups, false, &Rows::empty));
    const auto& [balanced, byName] = parameters.classWeights;
    for (size_t label = 0; label < groups.size(); ++label) {
        Rows& group = groups[label];
        if (balanced && !group.empty())
            classWeights[label] = static_cast<double>(givenRows.size()) / (present * static_cast<double>(group.size()));
        else if (const auto named = byName.find(data->classes[label]); named != byName.end())
            classWeights[label] = named->second;

        std::erase_if(group, [&](size_t row) { return data->weights[row] <= 0; });
        if (!group.empty()) {
            labels.push_back(label);
            classRows.push_back(std::move(group));
        }
    }
}

Rows TrainingSet::rows() const {
    std::vector<bool> trains(data->size());
    for (const Rows& group : classRows)
        for (const size_t row : group)
            trains[row] = true;
    return rowsWhere(trains.size(), [&](size_t row) { return trains[row]; });
}

void TrainingSet::thinTo(size_t most) {
    size_t total = 0;
    for (const Rows& group : classRows)
        total += group.size();
    for (size_t index = 0; index < classRows.size() && total > most; ++index) {
        const size_t before = classRows[index].size();
        classRows[index] = thinned(classRows[index], std::max<size_t>(1, before * most / total));
        classWeights[labels[index]] *= static_cast<double>(before) / static_cast<double>(classRows[index].size());
    }
}

} // namespace svmx
