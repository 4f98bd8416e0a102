#include "core/prose/equations.h"
#include "core/prose/facts.h"
#include "core/prose/reasons.h"
#include "core/prose/warnings.h"
#include "ui/inspectors/page.h"

namespace svmx {
namespace {

bool isSettled(const Scene& scene) {
    return scene.fit && scene.fit->isSettled();
}

Facts facts(const Scene& scene) {
    if (!isSettled(scene))
        return scene.fit ? Facts{{obstacleOf(*scene.fit) + shortfallOf(*scene.fit)}} : Facts();
    Facts rows;
    for (const auto& [name, value, isDetail] : factsOf(*scene.fit, scene.chosenOutput(scene.fit->model).value_or(0)))
        rows.append({isDetail ? QString(3, u'\u00a0') + name : name, value});
    return rows;
}

/// Only where there is one boundary to speak of.
QString equation(const Scene& scene) {
    if (!isSettled(scene) || !scene.fit->hasPicture())
        return {};
    const Model& model = scene.fit->model;
    const auto output = model.outputs.size() == 1 ? 0 : scene.shownOutput(model);
    constexpr size_t mostTerms = 5;
    return output ? equationOf(model, *output, mostTerms) : QString();
}

bool hasTies(const Scene& scene) {
    return isSettled(scene) && scene.charted && scene.charted->hasTies && scene.charted->fit->model.votes();
}

QString remarks(const Scene& scene) {
    QStringList lines = warningsOf(scene);
    if (hasTies(scene))
        lines << describeTies(*scene.fit);
    return lines.join("\n\n");
}

QString selection(const Scene& scene) {
    const Rows& rows = scene.project.view.selection;
    if (rows.size() == 1)
        return aboutPoint(scene, rows.front());
    return rows.empty() ? QString() : Text::tr("Selected points: %1").arg(countText(rows.size()));
}

QString invitation(const Scene& scene) {
    return scene.plainChart
               ? Text::tr("Drag a slider or a point, and the model follows. Rest the mouse on a point to see why it "
                          "matters.")
               : Text::tr("Drag a slider, and the model follows. Rest the mouse on a point to see why it matters.");
}

} // namespace

void buildSummary(InspectorPage& whole) {
    whole.addFacts("facts", facts);

    // In a lesson, a hint would give the answer away.
    InspectorPage& page = whole.addOptionalPart();
    page.addText("equation", equation);
    page.addText("hints", remarks)->setForegroundRole(QPalette::Link);
    page.addButton(
        "offer-standardize", Text::tr("Standardise"),
        [](const Scene& scene) {
            return scene.fit && !scene.project.model.standardize && wouldGainByStandardizing(*scene.fit);
        },
        [](Project& project) { project.model.standardize = true; });
    page.addButton(
        "offer-break-ties", Text::tr("Break ties"),
        [](const Scene& scene) { return hasTies(scene) && !scene.project.prediction.breakTies; },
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

    whole.addText("selected-point", selection);
    whole.addText("notes", [](const Scene& scene) { return scene.project.notes.left(4000); });
    whole.addOptionalPart().addText("invitation", invitation)->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace svmx
