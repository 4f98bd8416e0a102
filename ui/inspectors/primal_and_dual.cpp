#include "core/project/wording.h"
#include "ui/inspectors/page.h"

namespace svmx {
namespace {

/// Rich text in the manner of printed mathematics.
QString maths(QString formula) {
    static const QRegularExpression letter("(?<![a-z])([wbCKxyijαξφ])(?![a-z])");
    formula.replace(letter, "<i>\\1</i>")
        .replace("ᵢ", "<sub><i>i</i></sub>")
        .replace("ⱼ", "<sub><i>j</i></sub>")
        .replace('\n', "<br>");
    return "<p style=\"font-family: 'STIX Two Text', Cambria, 'DejaVu Serif', serif; margin: 2px 0 2px 8px\">" +
           formula + "</p>";
}

QString problems(const Scene& scene) {
    if (!scene.explanation)
        return {};
    const DualReport& report = scene.explanation->report;
    const bool isHard = std::isinf(scene.explanation->model.training.C);
    const bool isWeighted = boundName(*scene.explanation->fit) != "C";
    const auto tidy = [&](double value, double scale) {
        return fractionOrNumber(std::abs(value) < 1e-10 * std::abs(scale) ? 0 : value);
    };
    const auto title = [](const QString& text) {
        return "<p style=\"margin: 4px 0 0 0\"><b>" + text.toHtmlEscaped() + "</b></p>";
    };
    const QString primal =
        isHard ? "min  ½‖w‖²\nyᵢ (w·φ(xᵢ) + b) ≥ 1"
               : QString("min  ½‖w‖² + %1 ξᵢ\nyᵢ (w·φ(xᵢ) + b) ≥ 1 − ξᵢ,  ξᵢ ≥ 0").arg(isWeighted ? "Σ Cᵢ" : "C Σ");
    const QString dual = QString("max  Σ αᵢ − ½ ΣΣ αᵢ αⱼ yᵢ yⱼ K(xᵢ, xⱼ)\n%1,  Σ αᵢ yᵢ = 0")
                             .arg(isHard       ? "αᵢ ≥ 0"
                                  : isWeighted ? "0 ≤ αᵢ ≤ Cᵢ"
                                               : "0 ≤ αᵢ ≤ C");
    const auto values = [](const QString& sum, double total) {
        return "<p align=\"right\" style=\"margin: 0\">" + sum + " = <b>" + fractionOrNumber(total) + "</b></p>";
    };
    QString markup =
        title(Text::tr("Primal")) + maths(primal) +
        values(fractionOrNumber(report.halfSquaredNorm) + " + " + fractionOrNumber(report.slackPenalty),
               report.primal()) +
        title(Text::tr("Dual")) + maths(dual) +
        values(fractionOrNumber(report.alphaSum) + " − " + fractionOrNumber(report.halfSquaredNorm), report.dual) +
        tableOf({{Text::tr("Gap, primal − dual"), tidy(report.primal() - report.dual, report.primal())},
                 {"Σ αᵢ yᵢ", tidy(report.balance, report.alphaSum)}});
    if (!scene.explanation->model.training.kernel.isConvex())
        markup +=
            "<p>" +
            Text::tr("This kernel is not an inner product: there is no true w, and the optimum may be only local.")
                .toHtmlEscaped() +
            "</p>";
    return markup;
}

} // namespace

void buildObjective(InspectorPage& page) {
    page.addText("problems", problems, Qt::RichText);
    page.addFigure(FigureKind::loss);
}

} // namespace svmx
