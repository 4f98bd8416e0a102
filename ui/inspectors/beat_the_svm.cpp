#include "core/project/wording.h"
#include "ui/inspectors/page.h"

namespace svmx {
namespace {

QString contest(const Scene& scene) {
    if (!scene.explanation)
        return scene.fit ? obstacleOf(*scene.fit).toHtmlEscaped() : QString();
    const Explanation& explanation = *scene.explanation;
    const DualReport& best = explanation.report;
    const Guess guess = guessOf(scene.project, explanation.fit->data());
    const LineScore yours = scoreLine(explanation.fit->model, best, guess.from, guess.to, guess.halfWidth);
    const auto hidden = [&](const QString& text) { return scene.project.view.revealed ? text : "?"; };
    const auto withSlack =
        static_cast<size_t>(std::ranges::count_if(best.rows, [](const DualRow& row) { return row.slack() > 0; }));
    QString markup =
        tableOf({{{}, Text::tr("You"), "SVM"},
                 {Text::tr("With slack"), countText(yours.violators.size()), hidden(countText(withSlack))},
                 {"½‖w‖²", shortNumber(yours.halfSquaredNorm), hidden(shortNumber(best.halfSquaredNorm))},
                 {boundName(*explanation.fit) == "C" ? "C Σ ξ" : "Σ Cᵢ ξᵢ", shortNumber(yours.slackPenalty),
                  hidden(shortNumber(best.slackPenalty))},
                 {Text::tr("Objective"), shortNumber(yours.objective()), hidden(shortNumber(best.primal()))}},
                true);
    if (scene.project.view.revealed && best.normal && std::isfinite(yours.objective()))
        markup += "<p>" +
                  Text::tr("Yours is %1 times the optimum.")
                      .arg(shortNumber(yours.objective() / best.primal()))
                      .toHtmlEscaped() +
                  "</p>";
    return markup;
}

} // namespace

void buildBeat(InspectorPage& page) {
    page.addIntroduction(Text::tr("Drag the round handles to place your line, and the diamond to set its margin. Make "
                                  "the objective as small as you can."));
    page.addButton(
        "use-linear", Text::tr("Use the linear kernel"),
        [](const Scene& scene) { return scene.project.model.kernel != KernelKind::linear; },
        [](Project& project) { project.model.kernel = KernelKind::linear; });
    page.addText("contest", contest, Qt::RichText);
    page.add(makeControl(page.session(), setting("reveal")));
    page.addSettings({"guess"});
}

} // namespace svmx
