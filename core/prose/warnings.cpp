#include "core/prose/warnings.h"

#include "core/data/moments.h"

namespace svmx {
namespace {

/// " for 0 vs 1", if there are other outputs.
QString forOutput(const Model& model, size_t output) {
    return model.outputs.size() > 1 ? ' ' + Text::tr("for %1").arg(describeOutput(model, output)) : QString();
}

/// Rounded down, so that typing it in works.
QString atMost(double limit) {
    const double unit = std::pow(10, std::floor(std::log10(limit)) - 2);
    return shortNumber(std::floor(limit / unit + 1e-9) * unit);
}

QString overflowOf(const Fit& fit) {
    const ModelParameters& parameters = fit.request.parameters;
    if (parameters.uses(Parameter::formula))
        return Text::tr("The kernel's formula is not finite, or is too large, for some of these points. Remember that "
                        "dot can be negative, and that dist and l1 are 0 between a point and itself.");
    if (parameters.uses(Parameter::degree))
        return Text::tr("The kernel overflows. Lower the degree or γ, or standardise to shrink the scale of the data.");
    return Text::tr("The numbers overflow. Standardise to shrink the scale of the data.");
}

QString looseIntercept(const Model& model) {
    const size_t output = loosestOutput(model).value();
    const double intercept = model.functions[output].intercept();
    const Range& play = model.duals[output].interceptPlay;
    if (std::isinf(play.span()))
        return Text::tr("b is not unique: every α is at its bound, and every b from %1 to %2 is optimal.")
            .arg(shortNumber(intercept + play.low), shortNumber(intercept + play.high));
    const int digits = std::clamp(3 + static_cast<int>(std::log10(1 + std::abs(intercept) / play.span())), 3, 12);
    return Text::tr("b is not unique%1: every value from %2 to %3 is optimal. The middle one is used, and "
                    "scikit-learn may return another.")
        .arg(forOutput(model, output), shortNumber(intercept + play.low, digits),
             shortNumber(intercept + play.high, digits));
}

QString targetSpread(const Fit& fit) {
    return shortNumber(std::sqrt(momentsOf(fit.model.duals.front().targets).variance), 2);
}

} // namespace

QString obstacleOf(const Fit& fit) {
    const Model& model = fit.model;
    if (!model.obstacle)
        return {};
    const auto [kind, output, limit] = *model.obstacle;
    const bool classifies = fit.parts().has(Part::classes);
    switch (kind) {
    case Obstacle::Kind::noPoints:
        if (fit.data().size() > 0)
            return Text::tr("No point is left to train on. Give some a weight above 0, or add more.");
        return classifies ? Text::tr("There are no points yet. Click to add some; keys 1, 2, 3 … choose their class.")
                          : Text::tr("There are no points yet. Click to add some.");
    case Obstacle::Kind::oneClass:
        if (!fit.data().hasClasses())
            return Text::tr(
                "These points have no classes. Choose a column as their label, or a model that needs none.");
        return Text::tr("Training needs points of two classes or more. Add another class.");
    case Obstacle::Kind::overflow:
        return overflowOf(fit);
    case Obstacle::Kind::needsSlack:
        return classifies ? Text::tr("Not separable: this kernel finds no hard margin for %1. Use a finite C or a more "
                                     "flexible kernel.")
                                .arg(describeOutput(model, output))
                          : Text::tr("This kernel finds no function that keeps every point within ε. Use a finite C, "
                                     "a larger ε or a more flexible kernel.");
    case Obstacle::Kind::infiniteC:
        return Text::tr("This model needs a finite C.");
    case Obstacle::Kind::nuTooLarge:
        return Text::tr("ν can be at most %1 here: twice the smaller side's share of the points%2. Lower ν, or "
                        "balance the class weights.")
            .arg(atMost(limit), forOutput(model, output));
    case Obstacle::Kind::nuTooSmall:
        return Text::tr("With this ν, this kernel finds no margin%1. Raise ν, or use a more flexible kernel.")
            .arg(forOutput(model, output));
    case Obstacle::Kind::tooManyNeighbours:
        break;
    }
    return Text::tr("k can be at most %1, the number of training points.").arg(shortNumber(limit, 6));
}

QString shortfallOf(const Fit& fit) {
    if (fit.provisional)
        return Text::tr("Provisional: fitted on a sample of the points.");
    if (!fit.model.isUsable() || fit.model.termination == Termination::converged)
        return {};
    if (fit.model.termination == Termination::iterationLimit)
        return Text::tr("Unfinished: stopped at the step limit (max_iter = %1).").arg(fit.request.parameters.maxIter);

    QStringList lowerable;
    for (const Parameter parameter : {Parameter::C, Parameter::gamma, Parameter::degree})
        if (fit.request.parameters.uses(parameter))
            lowerable << symbolOf(parameter);
    QStringList advice{Text::tr("Unfinished: double precision has run out.")};
    if (!lowerable.isEmpty())
        advice << Text::tr("Try a lower %1.").arg(lowerable.join(Text::tr(" or ")));
    if (!fit.request.parameters.standardize)
        advice << Text::tr("Standardising may help.");
    return advice.join(' ');
}

QString splitObstacleOf(const Fit& fit) {
    const auto& obstacle = fit.rows.obstacle;
    if (!obstacle)
        return {};
    if (obstacle->smallClass)
        return Text::tr("No points can be held out for testing, because class “%1” has only one.")
            .arg(fromUtf8(fit.data().classes[*obstacle->smallClass]));
    return Text::tr("No points can be held out for testing: this test share would leave one side with too few.");
}

QString describe(Hint hint, const Fit& fit) {
    const ModelParameters& parameters = fit.request.parameters;
    switch (hint) {
    case Hint::saturatedKernel:
        return parameters.standardize
                   ? Text::tr("The sigmoid is at ±1 between almost all points, so it tells little about them. Lower γ, "
                              "or bring coef0 nearer 0.")
                   : Text::tr("The sigmoid is at ±1 between almost all points, so it tells little about them. "
                              "Standardise, lower γ, or bring coef0 nearer 0.");
    case Hint::failsMercer:
        return Text::tr("This formula fails Mercer's condition on these points: its kernel matrix has a negative "
                        "eigenvalue. It is no inner product, and the optimum may be only local.");
    case Hint::classesCancel:
        return Text::tr("There is no boundary: points of different classes lie in the same places and cancel out.");
    case Hint::noBoundary:
        return Text::tr(
            "There is no boundary: with this kernel, the best f is the same everywhere. Try another kernel.");
    case Hint::majorityWins: {
        const QString winner = classTitle(fit.data(), fit.predicted.labels[fit.model.training.givenRows.front()]);
        const QString fact =
            Text::tr("Every training point is predicted as %1, which outweighs the others.").arg(winner);
        return parameters.uses(Parameter::classWeights)
                   ? fact + ' ' + Text::tr("Balanced class weights give each class the same say.")
                   : fact;
    }
    case Hint::narrowKernel:
        return parameters.standardize
                   ? Text::tr("γ is so large that most points are out of each other's reach, and almost all are "
                              "support vectors. Lower γ.")
                   : Text::tr("γ is so large for the scale of the data that most points are out of each other's reach, "
                              "and almost all are support vectors. Standardise, or lower γ.");
    case Hint::unlikeScales:
        return Text::tr("Some features vary far more than others, so they dominate the distances between points. "
                        "Standardise to give all a say.");
    case Hint::looseIntercept:
        return looseIntercept(fit.model);
    case Hint::tubeHoldsAll:
        return Text::tr("The tube is as tall as the target's whole range, so a flat f fits every point. ε is in the "
                        "target's units, where the standard deviation is %1.")
            .arg(targetSpread(fit));
    case Hint::tubeTooThin:
        return Text::tr("ε is tiny beside the target's standard deviation of %1, so almost every point is a support "
                        "vector. Try about a tenth of that.")
            .arg(targetSpread(fit));
    case Hint::targetTooLarge:
        return Text::tr("f varies much less than the target, whose standard deviation is %1. C may be too small for "
                        "that scale: try a C of about that size.")
            .arg(targetSpread(fit));
    case Hint::weightsIgnored:
        break;
    }
    return Text::tr("This model takes no notice of the points' weights, except that it leaves out those of weight 0.");
}

QString describeTies(const Fit& fit) {
    return fit.request.breakTies ? Text::tr("Where the pairs' votes tie, the highest score decides.")
                                 : Text::tr("Where the pairs' votes tie, the first of the tied classes wins. "
                                            "Breaking ties lets the scores decide.");
}

QString describe(const Probabilities& probabilities) {
    if (probabilities.disagreements.empty())
        return {};
    return Text::tr("At %1 of %2 points the predicted class is not the likeliest one. Probabilities come from a "
                    "separate sigmoid, fitted by cross-validation, that need not cross ½ where f = 0.")
        .arg(countText(probabilities.disagreements.size()), countText(probabilities.fit->data().size()));
}

QStringList warningsOf(const Scene& scene) {
    if (!scene.fit || !scene.fit->isSettled())
        return {};
    const Fit& fit = *scene.fit;
    QStringList lines{shortfallOf(fit), splitObstacleOf(fit)};
    for (const Hint hint : fit.hints)
        lines << describe(hint, fit);
    if (scene.probabilities && scene.probabilities->fit == scene.fit)
        lines << describe(*scene.probabilities);
    lines.removeAll({});
    return lines;
}

bool wouldGainByStandardizing(const Fit& fit) {
    const bool overflows =
        fit.model.termination == Termination::overflow && !fit.request.parameters.uses(Parameter::formula);
    return !fit.request.parameters.standardize &&
           (fit.has(Hint::saturatedKernel) || fit.has(Hint::narrowKernel) || fit.has(Hint::unlikeScales) || overflows ||
            fit.model.termination == Termination::precisionLimit);
}

} // namespace svmx
