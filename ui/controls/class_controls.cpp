// The controls whose choices are the classes of the present points.

#include "core/prose/warnings.h"
#include "ui/controls/setting_controls.h"
#include "ui/marks/point_marks.h"

#include <QAbstractItemView>
#include <QFormLayout>
#include <QLineEdit>

namespace svmx {
namespace {

QIcon markerIcon(const Theme& theme, size_t label) {
    QPixmap pixmap(40, 40);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    Canvas(painter, {{}, 40, 40}, {theme.style, theme.dark}, true).markers(classMarker(theme, label, 12), {{20, 21}});
    painter.end();
    return pixmap;
}

void addWeightField(Session& session, QFormLayout& form, const std::string& name) {
    auto* field = new QLineEdit;
    field->setObjectName("weight-" + fromUtf8(name));
    field->setAccessibleName(Text::tr("Weight of class %1").arg(fromUtf8(name)));
    const auto show = [field, name](const Project& project) {
        const auto& weights = project.model.classWeights.byName;
        field->setText(shortNumber(weights.contains(name) ? weights.at(name) : 1, 4));
    };
    followProject(session, field, show);
    QObject::connect(field, &QLineEdit::editingFinished, field, [&session, field, name, show] {
        if (field->isModified())
            session.document().edit([&](Project& project) {
                const auto weight = parseTyped(field->text());
                if (!weight || !Range{1 / maxWeight, maxWeight}.contains(*weight))
                    throw Error(Text::tr("The weight of class “%1” must be a number above zero.").arg(fromUtf8(name)));
                project.model.classWeights.byName[name] = *weight;
            });
        show(session.project());
    });
    form.addRow(paragraph(excerpt(fromUtf8(name), 12)), field);
}

} // namespace

QWidget* classWeightControl(Session& session) {
    enum Mode { none, balanced, custom };
    auto* control = new QWidget;
    QComboBox* mode = narrowComboBox(Setting::translated(setting("class-weight").label));
    mode->setObjectName("class-weight");
    mode->addItems({Text::tr("none"), Text::tr("balanced"), Text::tr("by class")});
    auto* form = new QFormLayout;
    QVBoxLayout* column = columnIn(control);
    column->addWidget(mode);
    column->addLayout(form);

    followProject(
        session, control,
        [&session, mode, form, listed = std::make_shared<std::vector<std::string>>()](const Project& project) {
            const ClassWeights& weights = project.model.classWeights;
            mode->setCurrentIndex(weights.balanced ? balanced : weights.byName.empty() ? none : custom);
            const std::vector<std::string> names =
                weights.byName.empty() ? std::vector<std::string>() : session.data().classes;
            if (std::exchange(*listed, names) == names)
                return;
            while (form->rowCount() > 0)
                form->removeRow(0);
            for (const std::string& name : names)
                addWeightField(session, *form, name);
        });
    QObject::connect(mode, &QComboBox::activated, control, [&session](int chosen) {
        session.document().edit([&](Project& project) {
            ClassWeights& weights = project.model.classWeights;
            if (chosen != custom || weights.balanced)
                weights = {chosen == balanced, {}};
            for (size_t label = 0; chosen == custom && label < session.data().classes.size(); ++label)
                weights.byName.emplace(session.data().classes[label], 1);
        });
    });
    return control;
}

QComboBox* ordinaryClassControl(Session& session) {
    QComboBox* box = narrowComboBox(Setting::translated(setting("ordinary-class").label));
    box->setObjectName("ordinary-class");
    followProject(session, box, [&session, box](const Project& project) {
        if (!project.model.uses(Parameter::ordinaryClass))
            return;
        const Dataset& data = session.data();
        QStringList items;
        for (size_t label = 0; label < data.classes.size(); ++label)
            items << (data.hasClasses() ? classTitle(data, label) : Text::tr("all points"));
        showItems(*box, items, static_cast<qsizetype>(ordinaryLabel(data, project.model)));
    });
    QObject::connect(box, &QComboBox::activated, box, [&session](int index) {
        session.document().set("ordinary-class", fromUtf8(session.data().classes[static_cast<size_t>(index)]));
    });
    return box;
}

QComboBox* pairControl(Session& session) {
    QComboBox* box = narrowComboBox(Setting::translated(setting("pair").label));
    box->setObjectName("pair");
    box->setMinimumContentsLength(14);
    // A new fit arrives a moment before it is shown, so the list keeps the names that it offers.
    const auto names = std::make_shared<QStringList>();
    followScene(session, box, [box, names](const Scene& scene) {
        if (!scene.fit)
            return;
        const Model& model = scene.fit->model;
        QStringList items{model.outputs.size() > 1 && !model.votes() ? Text::tr("all classes") : Text::tr("all pairs")};
        *names = {QString()};
        for (size_t output = 0;
             output < model.functions.size() && model.outputs.size() > 1 && model.canIsolateOutputs(); ++output) {
            items << describeOutput(model, output);
            *names << outputName(model, output);
        }
        const auto shown = scene.shownOutput(model);
        showItems(*box, items, shown ? static_cast<qsizetype>(*shown + 1) : 0);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 20);
    });
    QObject::connect(box, &QComboBox::activated, box, [&session, names](int index) {
        session.document().edit([&](Project& project) {
            project.display.pair = names->at(index);
            if (index == 0 && infoOf(project.view.inspector).looksAtOneOutput())
                project.view.inspector = Inspector::summary;
        });
    });
    return box;
}

QComboBox* classChooser(Session& session, ToolState& toolState) {
    QComboBox* box = narrowComboBox(Text::tr("Class to draw with"));
    box->setObjectName("class-chooser");
    box->setToolTip(Text::tr("Class to draw with") + " (1 … 9)");
    box->setMinimumContentsLength(9);
    const auto show = [&session, &toolState, box, drawn = std::make_shared<std::pair<QStringList, Theme>>()] {
        const Dataset& data = session.data();
        QStringList items;
        for (size_t label = 0; label < data.classes.size(); ++label)
            items << classTitle(data, label);
        showItems(*box, items << Text::tr("new class"),
                  std::ranges::find(data.classes, toolState.className()) - data.classes.begin());
        if (const std::pair now(items, session.theme()); std::exchange(*drawn, now) != now)
            for (size_t label = 0; label < data.classes.size(); ++label)
                box->setItemIcon(static_cast<int>(label), markerIcon(now.second, label));
    };
    followProject(session, box, [show](const Project&) { show(); });
    QObject::connect(&toolState, &ToolState::classChosen, box, show);
    QObject::connect(box, &QComboBox::activated, box,
                     [&toolState](int index) { toolState.chooseClass(static_cast<size_t>(index)); });
    return box;
}

} // namespace svmx
