#include "core/data/preparation.h"

#include "core/data/moments.h"
#include "core/data/principal_axes.h"
#include "core/plane/points.h"

#include <cmath>
#include <numeric>

namespace svmx {

std::vector<Input> inputsOf(const Features& features) {
    std::vector<Input> inputs;
    for (size_t feature = 0; feature < features.size(); ++feature) {
        if (features[feature].categories.empty())
            inputs.push_back({feature, {}});
        for (size_t category = 0; category < features[feature].categories.size(); ++category)
            inputs.push_back({feature, category});
    }
    return inputs;
}

std::string nameOf(const Input& input, const Features& features) {
    const Feature& feature = features[input.feature];
    return input.category ? feature.name + " = " + feature.categories[*input.category] : feature.name;
}

namespace {

double inputValue(const Input& input, double value) {
    if (!input.category)
        return value;
    return value == static_cast<double>(*input.category) ? 1 : 0;
}

} // namespace

std::vector<double> inputsFrom(const Features& features, std::span<const double> values) {
    SVMX_EXPECT(values.size() == features.size());
    std::vector<double> row;
    for (const Input& input : inputsOf(features))
        row.push_back(inputValue(input, values[input.feature]));
    return row;
}

Preparation::Preparation(const Features& features, const Rows& training, Projection projection, bool standardize,
                         const StopToken& stop)
    : inputs_(inputsOf(features)) {
    SVMX_EXPECT(!features.empty());
    used_ = rowsWhere(inputs_.size(), [&](size_t index) {
        const Input& input = inputs_[index];
        const std::vector<double>& values = *features[input.feature].values;
        const auto hasIt = [&](size_t row) { return inputValue(input, values[row]) == 1; };
        return !input.category || training.empty() || std::ranges::any_of(training, hasIt);
    });
    if (projection != Projection::none)
        fitComponents(encode(features, training), projection == Projection::standardizedPca, stop);
    if (standardize)
        scaling_ = standardScales(project(encode(features, training)));
    else
        scaling_.resize(projects() ? components_.size() : used_.size());
}

/// As scikit-learn's `StandardScaler`: a column that is constant but for rounding is only centred.
std::vector<Preparation::Scale> Preparation::standardScales(const Matrix& rows) {
    std::vector<Scale> scales;
    for (size_t column = 0; column < rows.columnCount(); ++column) {
        const auto [mean, variance] = momentsOf(rows.column(column));
        const double rounding = static_cast<double>(rows.rowCount()) * mean * epsilon;
        scales.push_back({mean, variance > rounding * rounding ? std::sqrt(variance) : 1});
    }
    return scales;
}

void Preparation::apply(const std::vector<Scale>& scales, Matrix& rows) {
    for (size_t column = 0; column < scales.size(); ++column)
        if (const auto [mean, deviation] = scales[column]; mean != 0 || deviation != 1)
            for (double& value : rows.column(column))
                value = (value - mean) / deviation;
}

void Preparation::fitComponents(Matrix encoded, bool standardize, const StopToken& stop) {
    beforeComponents_ = standardScales(encoded);
    if (!standardize)
        for (Scale& scale : beforeComponents_)
            scale.deviation = 1;
    apply(beforeComponents_, encoded);
    components_.push_back(principalAxis(encoded, {}, stop));
    components_.push_back(principalAxis(encoded, components_.front(), stop));
}

Matrix Preparation::encode(const Features& features, const Rows& rows) const {
    Matrix encoded = Matrix::unset(rows.size(), used_.size());
    forEachColumn(encoded, [&](size_t column) {
        const Input input = inputs_[used_[column]];
        const std::vector<double>& values = *features[input.feature].values;
        std::ranges::transform(rows, encoded.column(column).begin(),
                               [&](size_t row) { return inputValue(input, values[row]); });
    });
    return encoded;
}

Matrix Preparation::project(Matrix encoded) const {
    if (!projects())
        return encoded;
    apply(beforeComponents_, encoded);
    Matrix projected(encoded.rowCount(), components_.size());
    for (size_t component = 0; component < components_.size(); ++component)
        std::ranges::copy(combineColumns(encoded, components_[component]), projected.column(component).begin());
    return projected;
}

Matrix Preparation::operator()(const Features& features) const {
    SVMX_EXPECT(features.size() == inputs_.back().feature + 1);
    Matrix points = project(encode(features, allRows(features.front().values->size())));
    apply(scaling_, points);
    return points;
}

std::vector<double> Preparation::pointOf(std::span<const double> inputs) const {
    SVMX_EXPECT(inputs.size() == inputs_.size());
    Matrix point = project(Matrix::ofRow(pick(std::vector(inputs.begin(), inputs.end()), used_)));
    apply(scaling_, point);
    return point.row(0);
}

std::vector<double> Preparation::stepOf(std::span<const double> inputChange) const {
    SVMX_EXPECT(inputChange.size() == inputs_.size());
    std::vector<double> step = pick(std::vector(inputChange.begin(), inputChange.end()), used_);
    if (projects()) {
        for (size_t column = 0; column < step.size(); ++column)
            step[column] /= beforeComponents_[column].deviation;
        step = {std::inner_product(step.begin(), step.end(), components_[0].begin(), 0.0),
                std::inner_product(step.begin(), step.end(), components_[1].begin(), 0.0)};
    }
    for (size_t column = 0; column < step.size(); ++column)
        step[column] /= scaling_[column].deviation;
    return step;
}

std::vector<double> Preparation::inputsOfStep(std::span<const double> step) const {
    SVMX_EXPECT(step.size() == scaling_.size());
    const auto unscaled = [&](size_t column) { return step[column] * scaling_[column].deviation; };
    std::vector<double> change(inputs_.size());
    for (size_t column = 0; column < used_.size(); ++column)
        change[used_[column]] = projects()
                                    ? (unscaled(0) * components_[0][column] + unscaled(1) * components_[1][column]) *
                                          beforeComponents_[column].deviation
                                    : unscaled(column);
    return change;
}

std::vector<double> Preparation::inputsOfPoint(std::span<const double> point) const {
    // Principal components have mean 0, so only one of the two scalings shifts anything.
    std::vector<double> inputs = inputsOfStep(point);
    for (size_t column = 0; column < used_.size(); ++column)
        inputs[used_[column]] += (projects() ? beforeComponents_ : scaling_)[column].mean;
    return inputs;
}

LinearForm Preparation::inInputs(const LinearForm& onPoints) const {
    SVMX_EXPECT(onPoints.weights.size() == scaling_.size());
    const auto unscaled = [&](size_t column) { return onPoints.weights[column] / scaling_[column].deviation; };
    LinearForm form{std::vector<double>(inputs_.size()), onPoints.intercept};
    for (size_t column = 0; column < used_.size(); ++column) {
        const double weight = projects()
                                  ? (unscaled(0) * components_[0][column] + unscaled(1) * components_[1][column]) /
                                        beforeComponents_[column].deviation
                                  : unscaled(column);
        form.weights[used_[column]] = weight;
        form.intercept -= weight * (projects() ? beforeComponents_ : scaling_)[column].mean;
    }
    return form;
}

} // namespace svmx
