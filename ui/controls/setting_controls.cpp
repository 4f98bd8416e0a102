#include "ui/controls/setting_controls.h"

#include "core/project/model_choice.h"
#include "ui/controls/kernel_controls.h"
#include "ui/controls/setting_slider.h"

#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace svmx {
namespace {

QString helpOf(const Setting& entry) {
    const QString help = Setting::translated(entry.help);
    return entry.sklearnName == nullptr ? help : help + '\n' + Text::tr("In scikit-learn: %1").arg(entry.sklearnName);
}

template <class Widget>
Widget* named(Widget* widget, const Setting& entry, const QString& suffix = {}) {
    widget->setObjectName(entry.key + suffix);
    widget->setAccessibleName(Setting::translated(entry.label));
    widget->setAccessibleDescription(Setting::translated(entry.help));
    return widget;
}

bool isGamma(const Setting& entry) {
    return &entry == &setting("gamma");
}

/// The setting's text, or the number that γ's rule stands for.
QString shownText(const Session& session, const Setting& entry) {
    const FitPtr& fit = session.scene().fit;
    if (isGamma(entry) && session.project().model.gamma.rule != Gamma::Rule::fixed && fit)
        return shortNumber(fit->model.training.kernel.gamma);
    const QString text = entry.get(session.project());
    const auto number = entry.kind == Setting::Kind::real ? parseTyped(text) : std::nullopt;
    return number && text.size() > 6 ? shortNumber(*number) : text == "inf" && number ? "∞" : text;
}

/// Calls `refresh` whenever `shownText` may have changed.
void followValue(Session& session, const Setting& entry, QObject* owner,
                 const std::function<void(const QString&)>& refresh) {
    const auto show = [&session, &entry, refresh](const auto&) { refresh(shownText(session, entry)); };
    followProject(session, owner, show);
    if (isGamma(entry))
        followScene(session, owner, show);
}

QLineEdit* textField(Session& session, const Setting& entry) {
    auto* field = named(new QLineEdit, entry);
    const auto show = [field](const QString& text) {
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    };
    followValue(session, entry, field, show);
    QObject::connect(field, &QLineEdit::editingFinished, field, [&session, &entry, field, show] {
        if (!field->isModified())
            return;
        field->setModified(false);
        session.document().set(entry.key, field->text());
        show(shownText(session, entry));
    });
    return field;
}

QWidget* sliderWithField(Session& session, const Setting& entry) {
    auto* slider = named(new SettingSlider(session.document(), entry), entry, "-slider");
    followValue(session, entry, slider, [slider](const QString& text) {
        if (const auto number = parseTyped(text))
            slider->showValue(*number);
    });

    QLineEdit* field = textField(session, entry);
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(numberFieldWidth());
    return inARow({slider, field});
}

/// Buttons of which the chosen one stays down.
QWidget* choiceButtons(Session& session, const Setting& entry) {
    QWidget* row = inARow({});
    row->layout()->setSpacing(2);
    for (const Setting::Choice& choice : entry.choices) {
        auto* button = new QToolButton;
        button->setObjectName(QString("%1-%2").arg(entry.key, choice.key));
        button->setText(Setting::translated(choice.label));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setToolTip(
            tooltip(choice.help == nullptr ? helpOf(entry) : Setting::translated(choice.help) + '\n' + helpOf(entry)));
        row->layout()->addWidget(button);
        const auto show = [button, &entry, &choice](const Project& project) {
            button->setChecked(entry.get(project) == choice.key);
        };
        followProject(session, button, show);
        QObject::connect(button, &QToolButton::clicked, button, [&session, &entry, &choice, show] {
            finishTyping();
            session.document().set(entry.key, choice.key);
            show(session.project());
        });
    }
    return row;
}

QComboBox* choiceBox(Session& session, const Setting& entry) {
    QComboBox* box = named(narrowComboBox({}), entry);
    followProject(session, box, [box, &entry](const Project& project) {
        const QString current = entry.get(project);
        QStringList keys;
        QStringList labels;
        for (const Setting::Choice& choice : entry.choices)
            if (!choice.offered || choice.offered(project)) {
                keys << choice.key;
                labels << Setting::translated(choice.label);
            }
        // Whatever is not on offer gives way to the first choice.
        showItems(*box, labels, std::max<qsizetype>(0, keys.indexOf(current)));
        box->setProperty("keys", keys);
    });
    QObject::connect(box, &QComboBox::activated, box, [&session, &entry, box](int index) {
        session.document().set(entry.key, box->property("keys").toStringList().at(index));
    });
    return box;
}

/// Unlike the option, it also finds points and a kernel that suit the model.
QComboBox* modelChooser(Session& session, const Setting& entry) {
    QComboBox* box = named(narrowComboBox({}), entry);
    for (const Setting::Choice& choice : entry.choices) {
        box->addItem(Setting::translated(choice.label));
        box->setItemData(box->count() - 1, tooltip(Setting::translated(choice.help)), Qt::ToolTipRole);
    }
    const auto show = [box](const Project& project) {
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(modelTypes(), project.model.type) - modelTypes().begin()));
    };
    followProject(session, box, show);
    QObject::connect(box, &QComboBox::activated, box, [&session, show](int index) {
        session.document().edit(
            [=](Project& project) { chooseModel(project, *modelTypes()[static_cast<size_t>(index)]); });
        show(session.project());
    });
    return box;
}

QCheckBox* checkBox(Session& session, const Setting& entry) {
    auto* box = named(new QCheckBox(Setting::translated(entry.label)), entry);
    followProject(session, box,
                  [box, &entry](const Project& project) { box->setChecked(entry.get(project) == "true"); });
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&session, &entry](bool on) { session.document().set(entry.key, on ? "true" : "false"); });
    return box;
}

QWidget* seedField(Session& session, const Setting& entry) {
    QToolButton* dice = iconButton("dice", Text::tr("Another seed"));
    dice->setObjectName(QString(entry.key) + "-dice");
    QObject::connect(dice, &QToolButton::clicked, dice, [&session, &entry] {
        session.document().set(entry.key, QString::number(QRandomGenerator::global()->bounded(100'000)));
    });
    return inARow({textField(session, entry), dice});
}

QWidget* controlFor(Session& session, const Setting& entry) {
    const QString key = entry.key;
    if (key == "kernel" || key == "mathematics")
        return choiceButtons(session, entry);
    if (key == "model")
        return modelChooser(session, entry);
    if (key == "ordinary-class")
        return ordinaryClassControl(session);
    if (key == "class-weight")
        return classWeightControl(session);
    if (key == "pair")
        return pairControl(session);
    if (key.endsWith("seed") || key == "random-state")
        return seedField(session, entry);
    if (entry.slider)
        return sliderWithField(session, entry);
    if (entry.kind == Setting::Kind::flag)
        return checkBox(session, entry);
    if (entry.kind == Setting::Kind::choice)
        return choiceBox(session, entry);
    return textField(session, entry);
}

} // namespace

QWidget* makeControl(Session& session, const Setting& entry) {
    QWidget* control = controlFor(session, entry);
    control->setToolTip(tooltip(helpOf(entry)));
    return control;
}

void toggleLayer(Document& document, Layer layer) {
    document.edit([layer](Project& project) { project.display.layers ^= layer; });
}

QCheckBox* layerCheckBox(Session& session, Layer layer) {
    auto* box = new QCheckBox(Setting::translated(infoOf(layer).label));
    box->setObjectName(QString("layer-") + infoOf(layer).key);
    followProject(session, box,
                  [=](const Project& project) { box->setChecked(project.display.layers.testFlag(layer)); });
    followScene(session, box, [=](const Scene& scene) { setShown(*box, scene.offers(layer)); });
    QObject::connect(box, &QCheckBox::clicked, box, [&session, layer] { toggleLayer(session.document(), layer); });
    return box;
}

SettingsForm::SettingsForm(Session& session, const QStringList& keys, Idle idle, int columns) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(5);
    int place = 0;
    const auto add = [&](const Setting& entry, QWidget* control, const QString& title, bool spans) {
        const int row = place / columns;
        const int column = 2 * (place++ % columns);
        auto* label = new QLabel(title, this);
        label->setToolTip(control->toolTip());
        label->setIndent(column > 0 ? 14 : 0);
        grid->addWidget(label, row, column);
        grid->addWidget(control, row, spans ? column : column + 1, 1, spans ? 2 : 1);
        grid->setColumnStretch(column + 1, 1);
        followProject(session, control, [=, &entry](const Project& project) {
            const bool applies = entry.applies(project);
            label->setEnabled(applies);
            control->setEnabled(applies);
            const bool isAbsent = !entry.offered(project) || (idle == Idle::hidden && !applies);
            label->setHidden(spans || isAbsent);
            control->setHidden(isAbsent);
        });
    };
    for (const QString& key : keys) {
        const Setting& entry = setting(key);
        add(entry, makeControl(session, entry), Setting::translated(entry.label),
            entry.kind == Setting::Kind::flag || key == "kernel");
        if (isGamma(entry) && columns == 1)
            add(entry, inARow({choiceButtons(session, entry), sigmaField(session)}), {}, false);
    }
}

} // namespace svmx
