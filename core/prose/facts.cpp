#include "core/prose/facts.h"

#include <algorithm>

namespace svmx {
namespace {

using Facts = std::vector<Fact>;

QString edgeName(Loss loss) {
    switch (loss) {
    case Loss::tube:
        return Text::tr("on the tube's edge");
    case Loss::floor:
        return Text::tr("on the boundary");
    case Loss::hinge:
        break;
    }
    return Text::tr("on the margin");
}

void addSupport(Facts& facts, const Fit& fit) {
    const Rows support = rowsWhere(fit.roles.size(), [&](size_t row) { return fit.roles[row] != Support::none; });
    facts.push_back({Text::tr("Support vectors"), countText(support.size())});
    if (fit.parts().has(Part::classes)) {
        const std::vector<Rows> byClass = fit.data().rowsByClass(support);
        QStringList counts;
        for (const size_t label : fit.model.labels)
            counts << countText(byClass[label].size());
        facts.push_back({Text::tr("by class"), counts.join(" + "), true});
    }
    const auto having = [&](Support role) {
        return countText(static_cast<size_t>(std::ranges::count(fit.roles, role)));
    };
    // Until the optimum is reached, a free α does not put its point on the edge.
    const bool isOnEdge = fit.model.termination == Termination::converged && fit.request.parameters.tol <= 0.01;
    facts.push_back(
        {isOnEdge ? edgeName(fit.model.duals.front().loss) : Text::tr("below the bound"), having(Support::free), true});
    facts.push_back({Text::tr("at the bound, α = %1").arg(boundName(fit)), having(Support::bound), true});
}

void addNuProperty(Facts& facts, const Fit& fit, size_t output) {
    const DualSolution& dual = fit.model.duals[output];
    if (!dual.isOptimal)
        return;
    const auto [withSlack, support] = nuSharesOf(dual);
    const QString which = fit.model.outputs.size() > 1 ? " (" + describeOutput(fit.model, output) + ')' : QString();
    facts.push_back({Text::tr("ν, as a share") + which, percent(fit.request.parameters.nu)});
    facts.push_back({Text::tr("with slack (≤ ν)"), percent(withSlack), true});
    // With ε = 0, a point can have both of its α above zero, and so count twice towards ν without being in f.
    if (dual.loss != Loss::tube || dual.epsilon > 0)
        facts.push_back({Text::tr("support vectors (≥ ν)"), percent(support), true});
    if (dual.loss == Loss::hinge)
        facts.push_back({Text::tr("same model as C ="), shortNumber(dual.C, 4), true});
    if (dual.loss == Loss::tube)
        facts.push_back({Text::tr("same model as ε ="), shortNumber(dual.epsilon, 4), true});
}

void addErrors(Facts& facts, const Fit& fit) {
    for (const bool isTest : {false, true}) {
        const Rows& rows = isTest ? fit.rows.split.test : fit.rows.split.train;
        const QString name = isTest ? Text::tr("Test R²") : Text::tr("Training R²");
        if (rows.empty()) {
            facts.push_back({name, "–"});
            continue;
        }
        const RegressionErrors errors =
            regressionErrors(pick(fit.data().targets, rows), pick(fit.predicted.values, rows));
        facts.push_back({name, scoreText(fit.request, errors.r2)});
        facts.push_back({"RMSE", shortNumber(errors.rootMeanSquare), true});
        facts.push_back({"MAE", shortNumber(errors.meanAbsolute), true});
    }
}

void addOutliers(Facts& facts, const Fit& fit) {
    const size_t ordinary = fit.model.labels.back();
    const auto add = [&](const QString& name, Rows rows, bool ofOrdinary) {
        std::erase_if(rows, [&](size_t row) { return (fit.data().labels[row] == ordinary) != ofOrdinary; });
        const auto outside = static_cast<size_t>(std::ranges::count(pick(fit.predicted.labels, rows), otherLabel));
        if (!rows.empty())
            facts.push_back({name, Text::tr("%1 of %2").arg(countText(outside), countText(rows.size())), true});
    };
    facts.push_back(
        {Text::tr("Outliers"), countText(static_cast<size_t>(std::ranges::count(fit.predicted.labels, otherLabel)))});
    add(Text::tr("training points"), fit.rows.split.train, true);
    add(Text::tr("test points"), fit.rows.split.test, true);
    add(Text::tr("other classes"), allRows(fit.data().size()), false);
}

void addMarginWidth(Facts& facts, const Fit& fit) {
    Range widths;
    for (const DualSolution& dual : fit.model.duals)
        if (const auto width = dual.marginWidth())
            widths.include(*width);
    QString value = "–";
    if (!widths.empty())
        value = shortNumber(widths.low);
    if (!widths.empty() && shortNumber(widths.high) != value)
        value += " – " + shortNumber(widths.high);

    QString name = Text::tr("Margin width");
    if (!fit.parts().has(Part::weights))
        name = Text::tr("Margin in feature space");
    else if (fit.request.parameters.standardize)
        name = Text::tr("Margin, standardised");
    facts.push_back({name, value});
}

QString timeOf(const Fit& fit) {
    return shortNumber(fit.milliseconds, 2) + "\u00a0ms";
}

} // namespace

std::vector<Fact> factsOf(const Fit& fit, size_t output) {
    SVMX_EXPECT(fit.isSettled());
    const Parts parts = fit.parts();
    Facts facts;
    if (parts.has(Part::dual))
        addSupport(facts, fit);
    if (fit.request.parameters.uses(Parameter::nu))
        addNuProperty(facts, fit, output);
    if (parts.has(Part::values))
        addErrors(facts, fit);
    if (parts.has(Part::outliers))
        addOutliers(facts, fit);
    if (parts.has(Part::classes)) {
        facts.push_back({Text::tr("Training accuracy"), fit.trainScore ? percent(*fit.trainScore) : "–"});
        facts.push_back({Text::tr("Test accuracy"), fit.testScore ? percent(*fit.testScore) : "–"});
    }
    if (parts.hasAll({Part::classes, Part::dual}))
        addMarginWidth(facts, fit);
    facts.push_back({Text::tr("Fit time"), timeOf(fit)});
    return facts;
}

QString describeCell(const Search& search, size_t cell) {
    const ModelParameters parameters = search.parametersAt(cell);
    QStringList values;
    for (const SearchAxis& axis : search.request.axes)
        values << describe(axis.parameter, parameters.valueOf(axis.parameter));
    return values.join(", ");
}

QString describe(const Search& search) {
    const auto best = search.best();
    if (!best)
        return Text::tr("%1-fold cross-validation.").arg(search.request.folds);
    const QString text = search.knownCount() < search.scores.size()
                             ? Text::tr("Best so far, with %1 folds: %2 at %3.")
                             : Text::tr("Best on this grid, with %1 folds: %2 at %3.");
    const FitRequest& base = search.request.base;
    const QString name = base.parameters.parts().has(Part::values) ? scoreName(base) + "\u00a0=\u00a0" : QString();
    const QString found =
        text.arg(QString::number(search.request.folds), name + scoreText(base, search.scoreAt(*best).value_or(0)),
                 describeCell(search, *best));
    return search.risingEdges().empty() ? found
                                        : found + ' ' + Text::tr("The score is still rising at the grid's edge.");
}

QString contenderName(size_t position) {
    return position == 0 ? Text::tr("current") : Text::tr("pin %1").arg(position);
}

QList<QStringList> scoreboardLines(const std::vector<Contender>& contenders) {
    QList<QStringList> lines{{Text::tr("Model"), Text::tr("Cross-validated"), Text::tr("Test"),
                              Text::tr("Support vectors"), Text::tr("Fit time")}};
    for (const auto& [fit, score] : contenders) {
        const FitRequest& request = fit->request;
        const bool hasSupport = fit->isSettled() && fit->parts().has(Part::dual);
        const bool isOnOtherPoints = request.data != contenders.front().fit->request.data;
        lines.append({describe(*fit) + (isOnOtherPoints ? " (" + Text::tr("earlier points") + ')' : QString()),
                      score ? scoreText(request, score->validation.mean) + " ± " +
                                  scoreText(request, std::sqrt(score->validation.variance))
                            : "–",
                      fit->testScore ? scoreText(request, *fit->testScore) : "–",
                      hasSupport ? countText(supportCount(fit->roles)) : "–", timeOf(*fit)});
    }
    return lines;
}

} // namespace svmx
