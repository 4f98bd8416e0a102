#include "core/language/language.h"
#include "core/support/numbers.h"
#include "ui/controls/setting_controls.h"
#include "ui/window/commands.h"
#include "ui/window/dialogs.h"

namespace svmx {
namespace {

/// The next number up or down in the series 1, 2, 5, 10, …
double nudged(double value, bool up) {
    value = std::clamp(value, 1e-9, 1e12);
    // No two steps of the series are more than 2.5 times apart, nor less than 2.
    return roundToDigits(roundStep(up ? value * 1.001 : roundStep(value * 0.999) / 2.6), 1);
}

void addChoice(QMenu& menu, const QString& text, bool isChosen, QObject* context, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, context, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

void Commands::addExploring(QMenu* menu) {
    addEdit(menu, "pin", Text::tr("Pin this boundary"), Qt::Key_P, pinCurrent);
    enableWhen(addEdit(menu, "unpin", Text::tr("Remove the pins"), Qt::SHIFT | Qt::Key_P,
                       [](Project& project) { project.pins.clear(); }),
               [](const Project& project) { return !project.pins.empty(); });
    Sweeper& sweeper = workspace_.sweeper;
    QMenu* sweep = addLiveMenu(menu, "sweep", Text::tr("Sweep"), [this, &sweeper](QMenu& choices) {
        for (const auto group : {Setting::Group::model, Setting::Group::generator, Setting::Group::preparation}) {
            for (const Setting& entry : allSettings())
                if (entry.group == group && entry.slider && entry.applies(session_.project()))
                    choices.addAction(Setting::translated(entry.label), this,
                                      [&sweeper, &entry] { sweeper.play(entry); });
            choices.addSeparator();
        }
    });
    sweep->menuAction()->setToolTip(Text::tr("Play a parameter through its range"));
    QAction* stop = add(menu, "stop-sweep", Text::tr("Stop"), {}, [&sweeper] { sweeper.stop(); });
    const auto showState = [=, &sweeper] {
        sweep->menuAction()->setVisible(!sweeper.isPlaying());
        stop->setVisible(sweeper.isPlaying());
    };
    showState();
    connect(&sweeper, &Sweeper::changed, this, showState);

    for (const bool up : {true, false}) {
        const Qt::KeyboardModifiers shift = up ? Qt::NoModifier : Qt::ShiftModifier;
        addEdit(nullptr, up ? "raise-C" : "lower-C", up ? Text::tr("Raise C") : Text::tr("Lower C"), shift | Qt::Key_C,
                [up](Project& project) {
                    if (project.model.uses(Parameter::C))
                        project.model.C = std::isinf(project.model.C) && up ? infinity : nudged(project.model.C, up);
                });
        addEdit(nullptr, up ? "raise-gamma" : "lower-gamma", up ? Text::tr("Raise γ") : Text::tr("Lower γ"),
                shift | Qt::Key_G, [this, up](Project& project) {
                    if (project.model.uses(Parameter::gamma))
                        project.model.gamma =
                            Gamma::fixed(nudged(resolvedParameters(session_.scene()).gamma.value, up));
                });
    }
}

void Commands::addPreferences(QMenu* menu) {
    const auto addPreference = [&](const QString& name, const QString& title, QString Preferences::*preference,
                                   const std::vector<std::pair<QString, QString>>& choices) {
        addLiveMenu(menu, name, title, [=, this](QMenu& list) {
            for (const auto& [value, text] : choices) {
                Preferences changed = hooks_.preferences;
                changed.*preference = value;
                addChoice(list, text, hooks_.preferences.*preference == value, this,
                          [this, changed] { hooks_.setPreferences(changed); });
            }
        });
    };
    addPreference("colours", Text::tr("Colours"), &Preferences::colours,
                  {{{}, Text::tr("As the system")}, {"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}});
    std::vector<std::pair<QString, QString>> tongues{{{}, Text::tr("As the system")}};
    for (const Language& language : languages)
        tongues.emplace_back(language.code, language.name);
    addPreference("language", "Language / Idioma", &Preferences::language, tongues);
}

void Commands::addTextSizes(QMenu* menu) {
    const auto size = hooks_.isPresenting ? &Preferences::presentingTextSize : &Preferences::textSize;
    const auto addStep = [&](const QString& name, const QString& text, const QList<QKeySequence>& keys, int step) {
        Preferences changed = hooks_.preferences;
        changed.*size += step;
        QAction* item = add(menu, name, text, keys.first(), [this, changed] { hooks_.setPreferences(changed); });
        item->setShortcuts(keys);
        item->setEnabled(changed.*size >= Preferences::smallestText && changed.*size <= Preferences::largestText);
    };
    addStep("larger", Text::tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 1);
    addStep("smaller", Text::tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus}, -1);
}

void Commands::addViewMenu() {
    Document& document = workspace_.document;
    QMenu* menu = menuBar_->addMenu(Text::tr("&View"));
    addEdit(menu, "fit", Text::tr("Fit the view to the points"), Qt::Key_F,
            [](Project& project) { project.view.limits = {}; });
    add(menu, "zoom-in", Text::tr("Zoom in"), Qt::Key_Plus, [this] { plot_.zoom(1.4); });
    add(menu, "zoom-out", Text::tr("Zoom out"), Qt::Key_Minus, [this] { plot_.zoom(1 / 1.4); });
    menu->addSeparator();
    addLiveMenu(menu, "layers", Text::tr("Layers"), [this, &document](QMenu& list) {
        for (const LayerInfo& info : allLayers()) {
            const Layer layer = info.id;
            if (layer == Layer::probability || layer == Layer::bayes)
                list.addSeparator();
            if (session_.scene().offers(layer))
                addChoice(list, Setting::translated(info.label), document.project().display.layers.testFlag(layer),
                          this, [&document, layer] { toggleLayer(document, layer); });
        }
        list.addSeparator();
        QStringList keys{"legend"};
        if (const auto& charted = session_.scene().charted; !charted || charted->chart.kind == Chart::Kind::plane)
            keys << "equal-aspect";
        for (const QString& key : keys) {
            const bool isOn = setting(key).get(document.project()) == "true";
            addChoice(list, Setting::translated(setting(key).label), isOn, this,
                      [=, &document] { document.set(key, isOn ? "false" : "true"); });
        }
    });
    for (const char* key : {"style", "inspector"})
        addLiveMenu(menu, QString(key) + "-menu", Setting::translated(setting(key).label),
                    [=, this, &document](QMenu& list) {
                        for (const Setting::Choice& choice : setting(key).choices)
                            if (!choice.offered || choice.offered(document.project()))
                                addChoice(list, Setting::translated(choice.label),
                                          setting(key).get(document.project()) == choice.key, this,
                                          [=, &document] { document.set(key, choice.key); });
                    });
    menu->addSeparator();
    addExploring(menu);
    menu->addSeparator();
    add(menu, "present", hooks_.isPresenting ? Text::tr("Stop presenting") : Text::tr("Present"), Qt::Key_F5,
        hooks_.togglePresenting);
    add(menu, "all-controls", Text::tr("Show all controls"), Qt::Key_F2, [this] {
        hooks_.showAllControls(action("all-controls")->isChecked());
    })->setCheckable(true);
    add(nullptr, "escape", Text::tr("Stop a sweep or a fit, clear the selection, or stop presenting"), Qt::Key_Escape,
        [this, &document] {
            if (workspace_.sweeper.isPlaying())
                workspace_.sweeper.stop();
            else if (session_.isFitting() && session_.scene().stale)
                session_.cancelFit();
            else if (!document.project().view.selection.empty())
                document.set("select", "none");
            else if (window_->isFullScreen())
                hooks_.togglePresenting();
        });
    addTextSizes(menu);
    addPreferences(menu);
}

} // namespace svmx
