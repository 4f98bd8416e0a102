#include "app/cli/fit_report.h"

#include "app/cli/console.h"
#include "app/cli/json_values.h"
#include "core/prose/equations.h"
#include "core/prose/facts.h"

namespace svmx {
namespace {

QJsonValue predictionAt(const Fit& fit, std::span<const double> values) {
    if (fit.parts().has(Part::values))
        return values[0];
    const size_t winner = fit.model.winner(values, fit.request.breakTies);
    if (fit.parts().has(Part::outliers))
        return fit.model.labels[winner] == otherLabel ? -1 : 1;
    return className(fit.model, winner);
}

QJsonValue decisionAt(const Model& model, std::span<const double> values, DecisionShape shape) {
    if (values.size() == 1)
        return values[0];
    return shape == DecisionShape::ovr ? jsonArray(model.classScores(values)) : jsonArray(values);
}

void addPredictions(QJsonObject& result, const Scene& scene, const std::optional<MatchedRows>& asked) {
    const Fit& fit = *scene.fit;
    const Model& model = fit.model;
    const DecisionShape shape = scene.project.prediction.shape;
    const Shared<Matrix> points = asked ? (*model.training.preparation)(asked->features) : model.training.points;
    if (points->rowCount() * (shape == DecisionShape::ovo ? model.outputs.size() : 1) > 20'000'000)
        throw Error(Text::tr(
            "That would be more than 20 million decision values. Predict fewer points, or use the shape ovr."));

    QJsonArray predicted;
    QJsonArray decisions;
    QJsonArray chances;
    // A row that cannot be predicted keeps its place, as null.
    const auto skipTo = [&](size_t row) {
        while (static_cast<size_t>(predicted.size()) < row)
            for (QJsonArray* array : {&predicted, &decisions, &chances})
                array->append(QJsonValue());
    };
    model.forEachPoint(*points, [&](size_t i, std::span<const double> values) {
        skipTo(asked ? asked->rows[i] : i);
        predicted.append(predictionAt(fit, values));
        decisions.append(decisionAt(model, values, shape));
        if (scene.probabilities)
            chances.append(jsonArray(scene.probabilities->calibration.probabilities(values)));
    });
    skipTo(asked ? asked->rowCount : 0);

    result["predict"] = predicted;
    if (fit.parts().hasAll({Part::regions, Part::functions}))
        result["decision_function"] = decisions;
    if (scene.probabilities)
        result["predict_proba"] = chances;
}

QJsonObject machineJson(const Fit& fit, size_t output) {
    const Model& model = fit.model;
    const DualSolution& dual = model.duals[output];
    const Objective objective = dual.objective();
    const double intercept = model.functions[output].intercept();
    QJsonObject machine{{"primal", objective.primal()},
                        {"dual", objective.dual()},
                        {"margin", orNull(dual.marginWidth())},
                        {"intercept_range", jsonArray(std::array{intercept + dual.interceptPlay.low,
                                                                 intercept + dual.interceptPlay.high})}};
    if (fit.parts().has(Part::classes)) {
        const auto [positive, negative] = model.outputs[output];
        QJsonArray classes{className(model, std::min(positive, negative.value_or(positive)))};
        if (negative)
            classes.append(className(model, std::max(positive, *negative)));
        machine["classes"] = classes;
        machine["C"] = dual.C;
    }
    if (fit.parts().has(Part::values))
        machine["epsilon"] = dual.epsilon;
    return machine;
}

void addDual(QJsonObject& result, const Fit& fit) {
    const SupportLayout support = supportLayout(fit.model);
    QJsonArray coefficients;
    for (const std::vector<double>& line : support.coefficients)
        coefficients.append(jsonArray(line));
    QJsonArray machines;
    for (size_t output = 0; output < fit.model.duals.size(); ++output)
        machines.append(machineJson(fit, output));
    result["gamma"] = fit.model.training.kernel.gamma;
    result["support"] = jsonArray(support.rows);
    result["n_support"] = jsonArray(support.counts);
    result["dual_coef"] = coefficients;
    result["pairs"] = machines;
}

void addFunctions(QJsonObject& result, const Model& model) {
    QJsonArray intercepts;
    QJsonArray weights;
    for (size_t output = 0; output < model.functions.size(); ++output) {
        intercepts.append(model.functions[output].intercept() + 0.0);
        if (const auto form = model.linearForm(output))
            weights.append(jsonArray(form->weights));
    }
    result["intercept"] = intercepts;
    result["n_iter"] = jsonArray(model.iterations);
    if (!weights.isEmpty())
        result["coef"] = weights;
}

/// Of the columns that the model sees, before any projection.
QJsonArray inputNames(const Model& model) {
    const Features& features = model.data().features;
    QJsonArray names;
    for (const Input& input : pick(inputsOf(features), model.training.preparation->usedInputs()))
        names.append(fromUtf8(nameOf(input, features)));
    return names;
}

QString machineTable(const Model& model) {
    QList<QStringList> table{{{}, Text::tr("margin"), Text::tr("primal"), Text::tr("dual"), Text::tr("steps")}};
    for (size_t output = 0; output < model.duals.size(); ++output) {
        const auto width = model.duals[output].marginWidth();
        const Objective objective = model.duals[output].objective();
        table.append({describeOutput(model, output), width ? shortNumber(*width, 5) : "–",
                      shortNumber(objective.primal(), 6), shortNumber(objective.dual(), 6),
                      QString::number(model.iterations[output])});
    }
    return aligned(table);
}

} // namespace

QByteArray fitJson(const Scene& scene, const std::optional<MatchedRows>& asked) {
    const Fit& fit = *scene.fit;
    const Model& model = fit.model;
    const QString score = fit.parts().has(Part::values) ? "r2" : "accuracy";
    QJsonObject result{{"model", fit.request.parameters.type->key},
                       {"features", inputNames(model)},
                       {"converged", model.termination == Termination::converged},
                       {"train_" + score, orNull(fit.trainScore)},
                       {"test_" + score, orNull(fit.testScore)},
                       {"fit_ms", fit.milliseconds}};
    if (fit.parts().has(Part::classes)) {
        QJsonArray classes;
        for (size_t index = 0; index < model.classCount(); ++index)
            classes.append(className(model, index));
        result["classes"] = classes;
    }
    if (fit.parts().has(Part::functions))
        addFunctions(result, model);
    if (fit.parts().has(Part::dual))
        addDual(result, fit);
    addPredictions(result, scene, asked);
    return jsonLine(result);
}

QString fitSummary(const Fit& fit) {
    const Model& model = fit.model;
    QStringList lines{describe(fit)};
    for (const auto& [name, value, isDetail] : factsOf(fit))
        lines << (isDetail ? "  " : "") + name + (name.endsWith('=') ? " " : ": ") + value;
    if (fit.parts().has(Part::dual))
        lines << "" << machineTable(model);
    if (fit.parts().has(Part::weights)) {
        lines << "";
        for (size_t output = 0; output < model.outputs.size(); ++output)
            lines << (fit.parts().has(Part::classes) ? equationTitle(model, output) + ": " : QString()) +
                         equationOf(model, output, maxFeatures).replace("\u00a0", " ");
    }
    return lines.join('\n');
}

} // namespace svmx
