#include "ui/window/commands.h"

#include "core/project/edits.h"
#include "ui/controls/setting_controls.h"
#include "ui/figures/point_marks.h"
#include "ui/window/dialogs.h"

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

} // namespace

Commands::Commands(QWidget* window, Workspace& workspace, FileActions& files, PlotView& plot, WindowHooks hooks,
                   QObject* parent)
    : QObject(parent), window_(window), workspace_(workspace), session_(workspace.session), files_(files), plot_(plot),
      hooks_(std::move(hooks)), menuBar_(new QMenuBar), toolBar_(new QToolBar) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addLessonsMenu();
    addHelpMenu();
    fillToolBar();
}

QAction* Commands::add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& key,
                       const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    if (!key.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
        window_->addAction(action);
    }
    connect(action, &QAction::triggered, this, run);
    if (menu != nullptr)
        menu->addAction(action);
    return action;
}

QAction* Commands::addEdit(QMenu* menu, const QString& name, const QString& text, const QKeySequence& key,
                           const std::function<void(Project&)>& change) {
    return add(menu, name, text, key, [this, change] { workspace_.document.edit(change); });
}

void Commands::enableWhen(QAction* action, const std::function<bool(const Project&)>& test) {
    followProject(session_, action, [=](const Project& project) { action->setEnabled(test(project)); });
}

QMenu* Commands::addLiveMenu(QMenu* parent, const QString& name, const QString& title,
                             const std::function<void(QMenu&)>& fill) {
    QMenu* menu = parent->addMenu(title);
    menu->setObjectName(name);
    connect(menu, &QMenu::aboutToShow, this, [=] {
        menu->clear();
        fill(*menu);
    });
    return menu;
}

void Commands::addHelpMenu() {
    QMenu* menu = menuBar_->addMenu(Text::tr("&Help"));
    add(menu, "shortcuts", Text::tr("Shortcuts"), Qt::Key_F1, [this] { showShortcuts(window_); });
    add(menu, "glossary", Text::tr("Glossary"), {}, [this] { showGlossary(window_); });
    add(menu, "about", Text::tr("About SVM Explorer"), {}, [this] { showAbout(window_); });
}

QWidget* Commands::classChooser() {
    QComboBox* box = narrowComboBox(Text::tr("Class to draw with"));
    box->setObjectName("class-chooser");
    box->setToolTip(Text::tr("Class to draw with") + " (1 … 9)");
    box->setMinimumContentsLength(9);
    // The list ends in the name of a class that does not exist yet, and comes to exist with its first point.
    const auto show = [this, box, shown = std::make_shared<std::pair<QStringList, Theme>>()](const Project&) {
        const Dataset& data = session_.data();
        QStringList items;
        for (size_t label = 0; label < data.classes.size(); ++label)
            items << classTitle(data, label);
        if (std::ranges::count(data.classes, workspace_.toolbox.className) == 0 &&
            workspace_.toolbox.className != unusedClassName(data))
            workspace_.toolbox.className = data.classes.front();
        showItems(*box, items << Text::tr("new class"),
                  std::ranges::find(data.classes, workspace_.toolbox.className) - data.classes.begin());
        if (const std::pair now(items, session_.theme()); std::exchange(*shown, now) != now)
            for (size_t label = 0; label < data.classes.size(); ++label)
                box->setItemIcon(static_cast<int>(label), markerIcon(now.second, label));
    };
    const auto choose = [this, show](int index) {
        const Dataset& data = session_.data();
        workspace_.toolbox.className =
            index < std::ssize(data.classes) ? data.classes[static_cast<size_t>(index)] : unusedClassName(data);
        show(session_.project());
    };
    followProject(session_, box, show);
    // New points bring new classes, and drawing should start with the first of them.
    followProject(
        session_, box,
        [this, choose, first = std::make_shared<std::string>(session_.data().classes.front())](const Project&) {
            if (const std::string& now = session_.data().classes.front();
                std::exchange(*first, now) != now && workspace_.toolbox.className == unusedClassName(session_.data()))
                choose(0);
        });
    connect(box, &QComboBox::activated, this, choose);
    for (int index = 0; index < 9; ++index)
        add(nullptr, {}, {}, Qt::Key_1 + index, [=] { choose(index); });
    return box;
}

void Commands::fillToolBar() {
    toolBar_->setMovable(false);
    toolBar_->setIconSize({20, 20});
    toolBar_->setContextMenuPolicy(Qt::PreventContextMenu);
    const auto place = [this](QAction* item, const QString& icon, bool showsText = false) {
        item->setIcon(themedIcon(icon));
        item->setIconVisibleInMenu(false);
        toolBar_->addAction(item);
        auto* button = qobject_cast<QToolButton*>(toolBar_->widgetForAction(item));
        button->setAccessibleName(item->iconText());
        button->setPopupMode(QToolButton::InstantPopup);
        button->setToolButtonStyle(showsText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    };
    for (const char* tool : {"move", "select", "add", "spray", "erase"})
        place(action(QString("tool-") + tool), tool);
    toolBar_->addWidget(classChooser());
    toolBar_->addSeparator();
    for (const char* name : {"undo", "redo", "fit"})
        place(action(name), name);
    toolBar_->addSeparator();
    place(action("pin"), "pin");
    place(menuBar_->findChild<QMenu*>("sweep")->menuAction(), "play", true);
    place(action("stop-sweep"), "pause", true);
    place(menuBar_->findChild<QMenu*>("layers")->menuAction(), "layers", true);
    QAction* pair = toolBar_->addWidget(makeControl(session_, setting("pair")));
    followProject(session_, pair,
                  [this, pair](const Project&) { pair->setVisible(session_.data().classes.size() > 2); });
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar_->addWidget(spacer);
    place(action("all-controls"), "sliders");
    place(action("export"), "export", true);
    place(action("present"), "present", true);
}

} // namespace svmx
