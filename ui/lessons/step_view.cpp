#include "ui/lessons/step_view.h"

#include "core/lessons/facts.h"
#include "ui/controls/widgets.h"

namespace svmx {
namespace {

QString goalLine(const Goal& goal, const GoalMarks::Mark& mark) {
    if (!mark.value)
        return "○  " + Text::tr("%1. This model has no such value.").arg(describe(goal));
    const QString value = valueText(goal, *mark.value);
    if (mark.isMet)
        return "✓  " + Text::tr("%1. Reached, with %2.").arg(describe(goal), value);
    return "○  " + Text::tr("%1. Now %2.").arg(describe(goal), value);
}

QString watchedLine(const QStringList& keys, const std::vector<std::optional<double>>& values) {
    QStringList parts;
    for (const QString& key : keys) {
        const FactType& fact = *findFactType(key);
        const auto index = static_cast<size_t>(parts.size());
        QString value = "…";
        if (index < values.size())
            value = values[index] ? fact.text(*values[index]) : "–";
        parts << Text::tr(fact.label) + ": " + value;
    }
    return parts.join("    ·    ");
}

QString numberLine(const NumberQuestion& number) {
    if (number.tolerance == 0)
        return Text::tr("The number is %1.").arg(shortNumber(*number.value, 10));
    return Text::tr("The number is %1, give or take %2.")
        .arg(shortNumber(*number.value, 10), shortNumber(number.tolerance, 6));
}

} // namespace

StepView::StepView(const QString& name) : goals_(paragraph()), number_(paragraph()) {
    text_->setObjectName(name + "-text");
    goals_->setObjectName(name + "-goals");
    answer_->setObjectName(name + "-answer");
    number_->setObjectName(name + "-number");
    answer_->setForegroundRole(QPalette::Link);
    number_->setForegroundRole(QPalette::Link);
    QVBoxLayout* column = columnIn(this);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{text_, goals_, answer_, number_})
        column->addWidget(part);
    connect(&checking_, &LatestJob::slowed, this, [this] { showFindings(checked_->first, {}); });
    connect(&checking_, &LatestJob::failed, goals_, &QLabel::setText);
}

void StepView::showStep(const LessonStep& step, bool isRevealed) {
    const Markup markup = step.hasMarkup ? Markup::marked : Markup::literal;
    text_->setText(step.text, markup);
    answer_->setText(step.answer, markup);
    answer_->setVisible(isRevealed && !step.answer.isEmpty());
    const bool showsNumber = isRevealed && step.number && step.number->value;
    number_->setText(showsNumber ? numberLine(*step.number) : QString());
    number_->setVisible(showsNumber);
}

void StepView::measure(const LessonStep& step, const Project& scene) {
    if (checked_ && checked_->first == step && !differsInWork(checked_->second, scene))
        return;
    // While a slider moves, the last values stay for a moment, as the plot's do, instead of flickering.
    if (!checked_ || checked_->first != step) {
        checking_.cancel();
        showFindings(step, {});
    }
    checked_ = {step, scene};
    if (step.goals.empty() && step.watched.isEmpty())
        return;
    checking_.submit([this, step, scene](const LatestJob::Context& context) {
        Findings findings{{}, markGoals(step, scene, context.stop)};
        if (!step.watched.isEmpty())
            findings.watched = measureFacts(scene, step.watched, context.stop);
        return [this, step, findings] { showFindings(step, findings); };
    });
}

void StepView::showFindings(const LessonStep& step, const std::optional<Findings>& findings) {
    QStringList lines;
    if (!step.watched.isEmpty())
        lines << watchedLine(step.watched, findings.value_or(Findings()).watched);
    for (size_t i = 0; i < step.goals.size(); ++i) {
        if (!findings)
            lines << "○  " + describe(step.goals[i]) + ". …";
        else if (findings->goals.objection.isEmpty())
            lines << goalLine(step.goals[i], findings->goals.marks[i]);
        else
            lines << "○  " + describe(step.goals[i]) + '.';
    }
    if (findings && !findings->goals.objection.isEmpty())
        lines << "⚠  " + Text::tr("%1 Until you undo that change, no goal counts.").arg(findings->goals.objection);
    goals_->setText(lines.join('\n'));
    goals_->setVisible(!lines.isEmpty());
}

} // namespace svmx
