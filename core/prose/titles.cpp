#include "core/prose/titles.h"

#include "core/settings/setting.h"
#include "core/support/numbers.h"

#include <algorithm>

namespace svmx {
namespace {

QString equals(const QString& name, const QString& value) {
    return name + "\u00a0=\u00a0" + value;
}

QString shortClassName(const Model& model, size_t classIndex) {
    const size_t label = model.labels[classIndex];
    return label == otherLabel ? Text::tr("the rest") : excerpt(fromUtf8(model.data().classes[label]), 16);
}

} // namespace

QString symbolOf(Parameter parameter) {
    return parameter == Parameter::degree ? Text::tr("degree") : Setting::translated(settingOf(parameter).label);
}

QString describe(Parameter parameter, double value) {
    return parameter == Parameter::degree ? Text::tr("degree %1").arg(shortNumber(value))
                                          : equals(symbolOf(parameter), shortNumber(value));
}

QString shortNameOf(const ModelType& type) {
    return Setting::translated(type.shortLabel);
}

QString describe(const Fit& fit) {
    using enum Parameter;
    ModelParameters parameters = fit.request.parameters;
    parameters.gamma = Gamma::fixed(fit.model.training.kernel.gamma);
    QStringList parts;
    if (parameters.type != ModelParameters().type)
        parts << shortNameOf(*parameters.type);
    if (parameters.uses(formula))
        parts << equals("K", excerpt(fromUtf8(parameters.formula)));
    else if (parameters.uses(kernel))
        parts << (fit.model.training.kernel.isLinear() ? Text::tr("linear kernel")
                                                       : Text::tr("%1 kernel").arg(parameters.kernel->key));

    for (const Parameter parameter : {C, nu, Parameter::epsilon, neighbours})
        if (parameters.uses(parameter))
            parts << describe(parameter, parameters.valueOf(parameter));
    if (parameters.uses(gamma))
        parts << describe(gamma, parameters.gamma.value);
    if (parameters.uses(degree))
        parts << describe(degree, parameters.degree);
    if (parameters.uses(coef0))
        parts << equals("coef0", shortNumber(parameters.coef0));

    if (parameters.multiclass == Multiclass::oneVsRest && fit.model.classCount() > 2)
        parts << Text::tr("one against the rest");
    if (parameters.classWeights != ClassWeights())
        parts << (parameters.classWeights.balanced ? Text::tr("balanced classes") : Text::tr("weighted classes"));
    if (parameters.standardize)
        parts << Text::tr("standardised");
    return parts.join(", ");
}

QString classTitle(const Dataset& data, size_t label) {
    if (label == otherLabel)
        return Text::tr("the rest");
    if (data.target != Target::classes)
        return Text::tr("point");
    const QString name = excerpt(fromUtf8(data.classes[label]));
    return parseNumber(data.classes[label]) ? Text::tr("class %1").arg(name) : name;
}

QString predictionTitle(const Model& model, size_t label) {
    if (!model.training.parameters.parts().has(Part::outliers))
        return classTitle(model.data(), label);
    return label == otherLabel ? Text::tr("outlier") : Text::tr("inside");
}

QString describeOutput(const Model& model, size_t output) {
    const auto [positive, negative] = model.outputs[output];
    if (model.labels.empty() || model.data().target != Target::classes)
        return "f(x)";
    if (!negative)
        return Text::tr("%1 vs %2").arg(shortClassName(model, positive), Text::tr("the rest"));
    const bool comesFirst = model.labels[positive] < model.labels[*negative];
    return Text::tr("%1 vs %2")
        .arg(shortClassName(model, comesFirst ? positive : *negative),
             shortClassName(model, comesFirst ? *negative : positive));
}

QString boundName(const Fit& fit) {
    const auto isPlain = [](double weight) { return weight == 1 || weight == 0; };
    const TrainingSet& training = fit.model.training;
    const bool isUniform =
        std::ranges::all_of(pick(training.classWeights, training.labels), isPlain) &&
        std::ranges::all_of(fit.data().weights, isPlain) &&
        !(training.parameters.classWeights.balanced && fit.model.outputs.size() > 1 && !fit.model.votes());
    if (fit.parts().has(Part::outliers))
        return isUniform ? "1" : Text::tr("weight");
    return isUniform ? "C" : Text::tr("C·weight");
}

QString scoreName(const FitRequest& request) {
    if (request.parameters.parts().has(Part::values))
        return "R²";
    return request.data->classes.size() < 2 ? Text::tr("share inside") : Text::tr("accuracy");
}

QString scoreText(const FitRequest& request, double score) {
    if (!request.parameters.parts().has(Part::values))
        return percent(score);
    // Only a perfect fit reads as 1.
    const double shown = score < 1 ? std::min(score, 0.999) : 1;
    return std::abs(shown) < 10 ? QString::number(std::round(1000 * shown) / 1000 + 0.0, 'f', 3).replace('-', "−")
                                : shortNumber(shown);
}

std::array<QString, 2> axisTitles(const Chart& chart) {
    const Dataset& data = *chart.data;
    const auto feature = [&](size_t axis) { return fromUtf8(data.features[chart.axes[axis]].name); };
    switch (chart.kind) {
    case Chart::Kind::principal:
        return {Text::tr("first principal component"), Text::tr("second principal component")};
    case Chart::Kind::margin:
        return {"f(x)", Text::tr("direction of most remaining variance")};
    case Chart::Kind::curve:
        return {feature(0), data.target == Target::values ? fromUtf8(data.targetName) : "f(x)"};
    case Chart::Kind::plane:
    case Chart::Kind::slice:
        break;
    }
    return {feature(0), feature(1)};
}

QString describeView(const Chart& chart) {
    const Features& features = chart.data->features;
    if (chart.kind == Chart::Kind::margin)
        return Text::tr("The horizontal axis is f(x), from all %1 features.").arg(countText(features.size()));
    if (chart.hidesNothing())
        return {};
    if (chart.kind == Chart::Kind::principal)
        return Text::tr("The background is the model on one plane through %1 features.")
            .arg(countText(features.size()));

    QStringList held;
    for (size_t index = 0; index < features.size(); ++index) {
        const Feature& feature = features[index];
        const double value = chart.held[index];
        if (index != chart.axes[0] && index != chart.axes[1])
            held << equals(excerpt(fromUtf8(feature.name), 24),
                           feature.categories.empty()
                               ? shortNumber(value)
                               : excerpt(fromUtf8(feature.categories[static_cast<size_t>(value)]), 24));
    }
    const QString where = held.size() <= 3 ? Text::tr("where %1").arg(held.join(", "))
                                           : Text::tr("with %1 other features held still").arg(held.size());
    return Text::tr("The background is the model %1.").arg(where);
}

} // namespace svmx
