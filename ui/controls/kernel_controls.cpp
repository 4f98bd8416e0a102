#include "ui/controls/kernel_controls.h"

#include "core/language/formula_mistakes.h"
#include "core/settings/setting.h"

#include <QLineEdit>
#include <QMenu>

namespace svmx {
namespace {

QString pointedAt(const QString& formula, const FormulaMistake& mistake) {
    const auto start = static_cast<qsizetype>(mistake.position);
    const QString token = fromUtf8(mistake.token);
    QString sentence = describe(mistake).toHtmlEscaped();
    if (token.isEmpty())
        return sentence;
    constexpr qsizetype context = 14;
    const QString before = formula.left(start);
    const QString after = formula.mid(start + token.size());
    return QString("%1<b><u style='color:#d62728'>%2</u></b>%3<br>%4")
        .arg((before.size() > context ? "…" + before.right(context - 1) : before).toHtmlEscaped(),
             excerpt(token, context).toHtmlEscaped(),
             (after.size() > context ? after.left(context - 1) + "…" : after).toHtmlEscaped(), sentence);
}

QToolButton* presetButton(QLineEdit* field) {
    auto* button = new QToolButton;
    button->setObjectName("kernel-presets");
    button->setText(Text::tr("Examples"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const FormulaPreset& preset : formulaPresets())
        button->menu()->addAction(Setting::translated(preset.name), field, [field, &preset] {
            field->selectAll();
            field->insert(preset.formula);
        });
    return button;
}

std::optional<double> sigmaOf(const Scene& scene) {
    const ModelParameters model = resolvedParameters(scene);
    return model.uses(Parameter::gamma) ? Kernel{model.kernel, model.gamma.value}.lengthScale() : std::nullopt;
}

} // namespace

QWidget* formulaEditor(Session& session) {
    const Setting& entry = setting("kernel-formula");
    auto* editor = new QWidget;
    auto* field = new QLineEdit;
    field->setObjectName(entry.key);
    field->setAccessibleName(Setting::translated(entry.label));
    field->setToolTip(tooltip(formulaVocabulary()));
    QLabel* note = paragraph({}, true);
    note->setObjectName("kernel-formula-note");
    note->setTextFormat(Qt::RichText);
    QVBoxLayout* column = columnIn(editor);
    column->addWidget(field);
    QWidget* below = inARow({note, presetButton(field)});
    below->layout()->setAlignment(below->findChild<QToolButton*>(), Qt::AlignTop);
    column->addWidget(below);

    QObject::connect(field, &QLineEdit::textChanged, field, [&session, &entry, note](const QString& text) {
        const auto mistake = checkFormula(text.toStdString());
        note->setText(mistake ? pointedAt(text, *mistake) : "dot = x·z<br>dist = ‖x − z‖<br>l1 = Σ|xᵢ − zᵢ|");
        note->setForegroundRole(mistake ? QPalette::WindowText : QPalette::PlaceholderText);
        if (!mistake && text != entry.get(session.project()))
            session.document().set(entry.key, text);
    });
    followProject(session, editor, [=, &entry, inForce = std::optional<QString>()](const Project& project) mutable {
        setShown(*editor, entry.applies(project));
        // A half-typed formula stays while other settings change.
        const QString formula = entry.get(project);
        if (std::exchange(inForce, formula) != formula && field->text() != formula)
            field->setText(formula);
    });
    return editor;
}

QWidget* sigmaField(Session& session) {
    auto* field = new QLineEdit;
    field->setObjectName("sigma");
    field->setAccessibleName("σ");
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(numberFieldWidth());
    QWidget* row = inARow({new QLabel("σ"), field});
    row->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->setToolTip(tooltip(Text::tr("The width of the bell, in the units of training: γ = 1/(2σ²).")));
    const auto show = [=, &session](const auto&) {
        const std::optional<double> sigma = sigmaOf(session.scene());
        setShown(*row, sigma.has_value());
        if (sigma && !field->isModified())
            field->setText(shortNumber(*sigma));
    };
    followProject(session, row, show);
    followScene(session, row, show);
    QObject::connect(field, &QLineEdit::editingFinished, field, [=, &session] {
        if (!field->isModified())
            return;
        field->setModified(false);
        session.document().edit([typed = field->text()](Project& project) {
            const double sigma = parseTyped(typed).value_or(0);
            if (sigma < 1e-100)
                throw Error(mustBe("σ", Text::tr("a number above zero"), typed));
            project.model.gamma = Gamma::fixed(1 / (2 * sigma * sigma));
        });
        show(session.project());
    });
    return row;
}

} // namespace svmx
