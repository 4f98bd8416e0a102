#include "core/lessons/marking.h"
#include "ui/authoring/editor_parts.h"
#include "ui/controls/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace svmx {
namespace {

constexpr size_t offeredGoals = 4;

/// Follows a number of the step. While what is typed is no number, the step keeps its last one.
QLineEdit* numberField(LessonDraft& draft, const QString& name, const std::function<double(const LessonStep&)>& get,
                       const std::function<void(LessonStep&, double)>& set) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    const auto show = [=](const LessonStep& step) { field->setText(QString::number(get(step), 'g', 12)); };
    const auto isTyping = std::make_shared<bool>();
    followStep(draft, field, [=](const LessonStep& step) {
        if (!*isTyping)
            show(step);
    });
    QObject::connect(field, &QLineEdit::textEdited, &draft, [=, &draft](const QString& text) {
        *isTyping = true;
        if (const std::optional<double> value = parseAnswer(text))
            draft.editStep([&](LessonStep& step) { set(step, *value); }, name);
        *isTyping = false;
    });
    QObject::connect(field, &QLineEdit::editingFinished, &draft, [=, &draft] {
        if (draft.hasSteps())
            show(draft.step());
    });
    return field;
}

/// What a goal's limit is multiplied by for people.
double unitOf(const Goal& goal) {
    return findFactType(goal.fact)->isShare ? 100 : 1;
}

Goal goalFor(const FactType& fact) {
    return {fact.key, fact.usualGoal.first, fact.usualGoal.second};
}

/// About the first fact that suits the step's model, and that has no goal yet.
Goal nextGoalFor(const LessonStep& step) {
    for (const FactType& fact : factTypes())
        if (step.project.model.parts().has(fact.needs) &&
            std::ranges::count(step.goals, QString(fact.key), &Goal::fact) == 0)
            return goalFor(fact);
    return goalFor(factTypes().front());
}

QWidget* goalRow(LessonDraft& draft, size_t index) {
    const QString name = QString("goal-%1").arg(index + 1);
    QComboBox* fact = narrowComboBox(Text::tr("Goal"));
    fact->setObjectName(name + "-fact");
    for (const FactType& type : factTypes())
        fact->addItem(Text::tr(type.label), type.key);
    auto* bound = new QComboBox;
    bound->setObjectName(name + "-bound");
    bound->setAccessibleName(Text::tr("At least or at most"));
    bound->addItems({"≥", "≤"});
    const auto changeGoal = [index](LessonStep& step, const std::function<void(Goal&)>& change) {
        if (index < step.goals.size())
            change(step.goals[index]);
    };
    QLineEdit* limit = numberField(
        draft, name + "-limit",
        [index](const LessonStep& step) {
            return index < step.goals.size() ? step.goals[index].limit * unitOf(step.goals[index]) : 0;
        },
        [=](LessonStep& step, double value) {
            changeGoal(step, [=](Goal& goal) { goal.limit = value / unitOf(goal); });
        });
    limit->setAccessibleName(Text::tr("Limit"));
    limit->setFixedWidth(7 * limit->fontMetrics().horizontalAdvance('0'));
    auto* unit = new QLabel;
    unit->setFixedWidth(unit->fontMetrics().horizontalAdvance("%") + 2);
    QToolButton* remove = iconButton("close", Text::tr("Remove this goal"));
    remove->setObjectName(name + "-remove");
    QWidget* row = inARow({fact, bound, limit, unit, remove});

    QObject::connect(fact, &QComboBox::activated, &draft, [=, &draft](int chosen) {
        const FactType& type = factTypes()[static_cast<size_t>(chosen)];
        if (draft.step().goals[index].fact != type.key)
            draft.editStep([&](LessonStep& step) { step.goals[index] = goalFor(type); });
    });
    QObject::connect(bound, &QComboBox::activated, &draft, [=, &draft](int chosen) {
        draft.editStep([=](LessonStep& step) { step.goals[index].bound = static_cast<Goal::Bound>(chosen); });
    });
    QObject::connect(remove, &QToolButton::clicked, &draft, [=, &draft] {
        draft.editStep(
            [=](LessonStep& step) { step.goals.erase(step.goals.begin() + static_cast<std::ptrdiff_t>(index)); });
    });
    followStep(draft, row, [=](const LessonStep& step) {
        setShown(*row, index < step.goals.size());
        if (index >= step.goals.size())
            return;
        const Goal& goal = step.goals[index];
        fact->setCurrentIndex(fact->findData(goal.fact));
        bound->setCurrentIndex(static_cast<int>(goal.bound));
        unit->setText(unitOf(goal) == 1 ? "" : "%");
    });
    return row;
}

QCheckBox* stepCheckBox(LessonDraft& draft, const QString& name, const QString& text,
                        const std::function<bool(const LessonStep&)>& get,
                        const std::function<void(LessonStep&, bool)>& set) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    followStep(draft, box, [=](const LessonStep& step) { box->setChecked(get(step)); });
    QObject::connect(box, &QCheckBox::clicked, &draft,
                     [=, &draft](bool isOn) { draft.editStep([&](LessonStep& step) { set(step, isOn); }); });
    return box;
}

void addGoals(QVBoxLayout& column, LessonDraft& draft) {
    column.addWidget(heading(Text::tr("Goals")));
    column.addWidget(
        paragraph(Text::tr("The app checks them as the student works, and again when you collect. They count "
                           "only if nothing but the step's controls was changed."),
                  true));
    for (size_t index = 0; index < offeredGoals; ++index)
        column.addWidget(goalRow(draft, index));
    auto* add = new QPushButton(Text::tr("Add a goal"));
    add->setObjectName("add-goal");
    column.addWidget(add, 0, Qt::AlignLeft);
    QObject::connect(add, &QPushButton::clicked, &draft,
                     [&draft] { draft.editStep([](LessonStep& step) { step.goals.push_back(nextGoalFor(step)); }); });
    QCheckBox* mayEdit = stepCheckBox(
        draft, "edit-points", Text::tr("The points may be changed too"),
        [](const LessonStep& step) { return step.mayEditPoints; },
        [](LessonStep& step, bool isOn) { step.mayEditPoints = isOn; });
    column.addWidget(mayEdit);
    followStep(draft, add, [=](const LessonStep& step) {
        add->setEnabled(step.goals.size() < offeredGoals);
        mayEdit->setEnabled(!step.goals.empty());
    });
}

void addNumber(QVBoxLayout& column, LessonDraft& draft) {
    column.addWidget(stepCheckBox(
        draft, "ask-number", Text::tr("Ask for a number"),
        [](const LessonStep& step) { return step.number.has_value(); },
        [](LessonStep& step, bool isOn) {
            step.number = isOn ? std::optional(NumberQuestion{0, 0.01}) : std::nullopt;
        }));
    const auto numberOf = [](const LessonStep& step) { return step.number.value_or(NumberQuestion()); };
    auto* fields = new QWidget;
    auto* rows = new QFormLayout(fields);
    rows->setContentsMargins(22, 0, 0, 0);
    rows->addRow(Text::tr("Right value"),
                 numberField(
                     draft, "number-value", [=](const LessonStep& step) { return numberOf(step).value.value_or(0); },
                     [=](LessonStep& step, double value) {
                         step.number = {value, numberOf(step).tolerance};
                     }));
    rows->addRow(Text::tr("Give or take"),
                 numberField(
                     draft, "number-tolerance", [=](const LessonStep& step) { return numberOf(step).tolerance; },
                     [=](LessonStep& step, double value) {
                         step.number = {numberOf(step).value, std::abs(value)};
                     }));
    column.addWidget(fields);
    followStep(draft, fields, [=](const LessonStep& step) { fields->setEnabled(step.number.has_value()); });
}

} // namespace

QWidget* homeworkForm(LessonDraft& draft) {
    auto* form = new QWidget;
    QVBoxLayout* column = columnIn(form, 8);
    addGoals(*column, draft);
    column->addSpacing(12);
    column->addWidget(heading(Text::tr("Number")));
    addNumber(*column, draft);
    column->addStretch();
    return form;
}

} // namespace svmx
