#include "core/language/formula_mistakes.h"
#include "core/project/model_choice.h"
#include "core/settings/setting_tables.h"

namespace svmx {
namespace {

Codec<double> penalty() {
    return {Setting::Kind::real, exactNumber,
            [](const QString& text) { return parseTyped(text) == infinity ? infinity : positive().read(text); },
            [] { return Text::tr("%1, or inf for the hard margin").arg(positive().accepted()); }};
}

Codec<Gamma> gamma() {
    const std::vector<Setting::Choice> rules{{"scale", "scale"}, {"auto", "auto"}};
    return {Setting::Kind::real,
            [=](const Gamma& value) -> QString {
                return value.rule == Gamma::Rule::fixed ? exactNumber(value.value)
                                                        : rules[static_cast<size_t>(value.rule)].key;
            },
            [=](const QString& text) -> std::optional<Gamma> {
                if (const auto rule = indexOfKey(rules, text))
                    return Gamma{static_cast<Gamma::Rule>(*rule)};
                const auto value = real(0, 1e300).read(text);
                return value ? std::optional(Gamma::fixed(*value)) : std::nullopt;
            },
            [] { return Text::tr("scale, auto or a number that is not negative"); }, rules};
}

QString writeWeights(const ClassWeights& weights) {
    QStringList items;
    for (const auto& [name, weight] : weights.byName)
        items << fromUtf8(name).replace(',', ",,") + ':' + exactNumber(weight);
    return weights.balanced ? "balanced" : items.isEmpty() ? "none" : items.join(',');
}

/// A comma within a label is written twice.
std::optional<ClassWeights> readWeights(QString text) {
    if (text == "none" || text == "balanced")
        return ClassWeights{text == "balanced", {}};
    ClassWeights weights;
    for (QString item : text.replace(",,", QChar(0)).split(',')) {
        const qsizetype colon = item.replace(QChar(0), ',').lastIndexOf(':');
        const auto weight = real(1e-12, 1e12).read(item.mid(colon + 1));
        if (colon <= 0 || !weight)
            return std::nullopt;
        weights.byName[item.left(colon).trimmed().toStdString()] = *weight;
    }
    return weights;
}

/// For the registered models and kernels.
template <class Type>
Codec<const Type*> registered(const std::vector<const Type*>& types, const char* Type::*label) {
    std::vector<Setting::Choice> choices;
    for (const Type* type : types)
        choices.push_back({type->key, type->*label, type->help});
    return oneOf(types, choices);
}

Codec<std::string> plainText() {
    return {
        Setting::Kind::text, fromUtf8,
        [](const QString& text) { return freeText().read(text) ? std::optional(text.toStdString()) : std::nullopt; },
        freeText().accepted};
}

Codec<std::string> kernelFormula() {
    return {
        .write = fromUtf8,
        .read =
            [](const QString& text) {
                const std::string formula = text.toStdString();
                return checkFormula(formula) ? std::nullopt : std::optional(formula);
            },
        .accepted = [] { return Text::tr("a formula in dot, dist, l1, gamma, degree and coef0"); },
        .mistakeIn =
            [](const QString& text) { return describe(checkFormula(text.toStdString()).value_or(FormulaMistake())); }};
}

} // namespace

std::vector<Setting> SettingTables::model() {
    const auto model = &Project::model;
    const auto prediction = &Project::prediction;
    return {
        Declare("model", model, &ModelParameters::type, registered(modelTypes(), &ModelType::label))
            .says(QT_TR_NOOP("Model"), QT_TR_NOOP("What is learned, and by which method."))
            .then(suitGeneratorToModel),
        Declare("kernel", model, &ModelParameters::kernel, registered(kernelTypes(), &KernelType::key))
            .says(QT_TR_NOOP("Kernel"),
                  QT_TR_NOOP(
                      "The measure of likeness between two points, which decides what shapes the boundary can take."),
                  "kernel")
            .sets(Parameter::kernel),
        Declare("kernel-formula", model, &ModelParameters::formula, kernelFormula())
            .says(QT_TR_NOOP("Formula"),
                  QT_TR_NOOP("The custom kernel. dot is x·z, dist is ‖x − z‖ and l1 is Σ|xᵢ − zᵢ|."))
            .sets(Parameter::formula),
        Declare("C", model, &ModelParameters::C, penalty())
            .says("C",
                  QT_TR_NOOP("The price of slack. A small C keeps the model simple; a large C bends it to every point. "
                             "inf allows no slack."),
                  "C")
            .slidesLogarithmically(1e-3, 1e6)
            .sets(Parameter::C),
        Declare("nu", model, &ModelParameters::nu, real(1e-9, 1))
            .says(
                "ν",
                QT_TR_NOOP("At most this share of the points has slack, and at least this share are support vectors."),
                "nu")
            .slides(0.01, 1)
            .sets(Parameter::nu),
        Declare("epsilon", model, &ModelParameters::epsilon, real(0, 1e100))
            .says("ε",
                  QT_TR_NOOP("Half the tube's height, in the target's units. Errors within the tube cost nothing."),
                  "epsilon")
            .slidesLogarithmically(1e-3, 100)
            .sets(Parameter::epsilon),
        Declare("n-neighbors", model, &ModelParameters::neighbours, integer(1, 1000))
            .says("k", QT_TR_NOOP("How many of the nearest points vote. More give a smoother boundary."), "n_neighbors")
            .slidesLogarithmically(1, 100)
            .sets(Parameter::neighbours),
        Declare("ordinary-class", model, &ModelParameters::ordinaryClass, plainText())
            .says(QT_TR_NOOP("Learn"),
                  QT_TR_NOOP(
                      "The class that a one-class model learns, by default the first. The others count as outliers."))
            .sets(Parameter::ordinaryClass),
        Declare("gamma", model, &ModelParameters::gamma, gamma())
            .says(
                "γ",
                QT_TR_NOOP("How short a point's reach is. A small γ gives smooth boundaries; a large γ gives islands."),
                "gamma")
            .slidesLogarithmically(1e-3, 1e3)
            .sets(Parameter::gamma),
        Declare("degree", model, &ModelParameters::degree, integer(0, 40))
            .says(QT_TR_NOOP("Degree"), QT_TR_NOOP("The degree of the polynomial. A higher one allows more bends."),
                  "degree")
            .slides(1, 10)
            .sets(Parameter::degree),
        Declare("coef0", model, &ModelParameters::coef0, real(-1e12, 1e12))
            .says("coef0",
                  QT_TR_NOOP("The constant in the kernel. In a polynomial, it brings in the terms of lower degree."),
                  "coef0")
            .slides(-5, 5)
            .sets(Parameter::coef0),
        Declare("tol", model, &ModelParameters::tol, real(1e-15, 10))
            .says(QT_TR_NOOP("Tolerance"),
                  QT_TR_NOOP("How far from optimal training may stop. A loose one leaves the boundary slightly off."),
                  "tol")
            .slidesLogarithmically(1e-8, 1)
            .sets(Parameter::tol),
        Declare("class-weight", model, &ModelParameters::classWeights,
                Codec<ClassWeights>{
                    Setting::Kind::text, writeWeights, readWeights,
                    [] { return Text::tr("none, balanced or label:weight,… with every weight above zero"); }})
            .says(QT_TR_NOOP("Class weights"),
                  QT_TR_NOOP("Multiplies C class by class. A heavier class pushes the boundary away."), "class_weight")
            .sets(Parameter::classWeights),
        Declare("max-iter", model, &ModelParameters::maxIter, integer(-1, INT32_MAX))
            .says(QT_TR_NOOP("Step limit"),
                  QT_TR_NOOP(
                      "Stops each machine after this many SMO steps and shows the unfinished model. -1 is no limit."),
                  "max_iter")
            .sets(Parameter::maxIter),
        Declare("multiclass", model, &ModelParameters::multiclass,
                oneOf<Multiclass>({{"ovo", QT_TR_NOOP("Pair by pair")}, {"ovr", QT_TR_NOOP("Each against the rest")}}))
            .says(QT_TR_NOOP("Classes"),
                  QT_TR_NOOP("Whether three or more classes are trained pair by pair, or each against all the others."),
                  "OneVsRestClassifier")
            .sets(Parameter::multiclass),
        Declare("probability", prediction, &PredictionOptions::probability, flag())
            .says(QT_TR_NOOP("Probabilities"),
                  QT_TR_NOOP("Gives class probabilities. An SVM gets them by Platt scaling on five folds."),
                  "probability")
            .needs(Part::probabilities),
        Declare("random-state", prediction, &PredictionOptions::randomState, seed())
            .says(QT_TR_NOOP("Fold seed"), QT_TR_NOOP("Chooses the folds from which probabilities are estimated."),
                  "random_state")
            .needs(Part::probabilities)
            .when([](const Project& project) {
                const bool isWanted =
                    project.prediction.probability || project.display.layers.testFlag(Layer::probability);
                return isWanted && project.model.parts().hasAll({Part::probabilities, Part::dual});
            }),
        Declare("decision-function-shape", prediction, &PredictionOptions::shape,
                oneOf<DecisionShape>({{"ovr", QT_TR_NOOP("ovr: by class")}, {"ovo", QT_TR_NOOP("ovo: by pair")}}))
            .says(QT_TR_NOOP("Scores"),
                  QT_TR_NOOP("Whether the readout gives a score for each class or a value for each pair."),
                  "decision_function_shape")
            .needs(Part::votes),
        Declare("break-ties", prediction, &PredictionOptions::breakTies, flag())
            .says(QT_TR_NOOP("Break ties"),
                  QT_TR_NOOP("Gives a tied vote to the class with the highest score instead of the first class."),
                  "break_ties")
            .needs(Part::votes),
    };
}

} // namespace svmx
