#include "core/project/readout.h"
#include "core/project/wording.h"
#include "ui/figures/point_marks.h"
#include "ui/inspectors/page.h"

namespace svmx {
namespace {

bool isSettled(const Scene& scene) {
    return scene.fit && scene.fit->isSettled();
}

QString facts(const Scene& scene) {
    if (!isSettled(scene))
        return scene.fit ? (obstacleOf(*scene.fit) + shortfallOf(*scene.fit)).toHtmlEscaped() : QString();
    QList<QStringList> rows;
    for (const auto& [name, value] : factsOf(*scene.fit))
        rows.append({name.front().isLower() ? QString(3, u'\u00a0') + name : name, value});
    return tableOf(rows);
}

QString remarks(const Scene& scene) {
    if (!isSettled(scene))
        return {};
    const Fit& fit = *scene.fit;
    QStringList lines{shortfallOf(fit), splitObstacleOf(fit)};
    for (const Hint hint : fit.hints)
        lines << describe(hint, fit);
    if (scene.probabilities && scene.probabilities->fit == scene.fit)
        lines << describe(*scene.probabilities);
    lines.removeAll({});
    return lines.join("\n\n");
}

bool wouldGainByStandardizing(const Scene& scene) {
    if (!scene.fit || scene.project.model.standardize)
        return false;
    const Fit& fit = *scene.fit;
    const Termination end = fit.model.termination();
    return fit.has(Hint::saturatedSigmoid) || fit.has(Hint::narrowKernel) || fit.has(Hint::unlikeScales) ||
           end == Termination::overflow || end == Termination::precisionLimit;
}

QString metrics(const Scene& scene) {
    if (!scene.evaluation || scene.evaluation->confusion.labels.empty())
        return {};
    const Confusion& confusion = scene.evaluation->confusion;
    const auto share = [](double value) { return QString::number(value, 'f', 2); };
    QList<QStringList> rows{{{}, Text::tr("precision"), Text::tr("recall"), "F1"}};
    for (size_t place = 0; place < confusion.labels.size(); ++place)
        rows.append({excerpt(classTitle(scene.evaluation->fit->data(), confusion.labels[place]), 14),
                     share(confusion.precision(place)), share(confusion.recall(place)), share(confusion.f1(place))});
    return tableOf(rows, true) + tableOf({{Text::tr("Balanced accuracy"), percent(confusion.balancedAccuracy())}});
}

QString errorRates(const Scene& scene) {
    const Project& project = scene.project;
    if (project.points)
        return Text::tr("These points were not generated, so their true distribution is unknown.").toHtmlEscaped();
    if (!isAvailable(Layer::bayes, project))
        return Text::tr("The Bayes boundary is known for blobs and for the Gaussian mixture.").toHtmlEscaped();
    const auto error = [](const std::optional<double>& accuracy) { return accuracy ? percent(1 - *accuracy) : "–"; };
    return tableOf(
        {{Text::tr("Bayes error"), scene.bayesError ? percent(std::round(1000 * *scene.bayesError) / 1000) : "…"},
         {Text::tr("Training error"), error(scene.fit ? scene.fit->trainAccuracy : std::nullopt)},
         {Text::tr("Test error"), error(scene.fit ? scene.fit->testAccuracy : std::nullopt)}});
}

} // namespace

void buildSummary(InspectorPage& whole) {
    whole.addText("facts", facts, Qt::RichText);
    // In a lesson, a hint would give the answer away.
    InspectorPage& page = whole.addOptionalPart();
    page.addText("hints", remarks)->setForegroundRole(QPalette::Link);
    page.addButton("offer-standardize", Text::tr("Standardise"), wouldGainByStandardizing,
                   [](Project& project) { project.model.standardize = true; });
    page.addButton(
        "offer-break-ties", Text::tr("Break ties"),
        [](const Scene& scene) {
            return scene.fit && scene.fit->has(Hint::tiedVotes) && !scene.project.prediction.breakTies;
        },
        [](Project& project) { project.prediction.breakTies = true; });
    page.addButton(
        "offer-disagreements", Text::tr("Show where they disagree"),
        [](const Scene& scene) {
            return scene.probabilities && scene.probabilities->fit == scene.fit &&
                   !scene.probabilities->disagreements.empty();
        },
        [&session = page.session()](Project& project) {
            project.display.layers |= Layer::probability;
            if (const auto& known = session.scene().probabilities)
                project.view.selection = known->disagreements;
        });
    whole.addText("selected-point", [](const Scene& scene) {
        const Rows& selection = scene.project.view.selection;
        return selection.empty()       ? QString()
               : selection.size() == 1 ? aboutPoint(scene, selection.front())
                                       : Text::tr("Selected points: %1").arg(countText(selection.size()));
    });
    whole.addText("notes", [](const Scene& scene) { return scene.project.notes.left(4000); });
    whole.addIntroduction(Text::tr(
        "Drag a slider or a point, and the boundary follows. Rest the mouse on a point to see why it matters."));
}

void buildConfusion(InspectorPage& page) {
    page.addIntroduction(Text::tr("Click a cell to see its points on the plot."));
    page.addSettings({"evaluate-on"});
    page.addFigure(FigureKind::confusion);
    page.addText("metrics", metrics, Qt::RichText);
}

void buildTruth(InspectorPage& page) {
    page.addIntroduction(
        Text::tr("The Bayes boundary is the best that any classifier can do. Boundaries refitted on fresh samples "
                 "scatter when variance is high, and miss it together when bias is high."));
    page.addText("errors", errorRates, Qt::RichText);
    page.addLayers({Layer::bayes, Layer::resamples});
}

} // namespace svmx
