#include "ui/window/main_window.h"

#include "core/language/language.h"
#include "core/settings/setting.h"
#include "ui/controls/widgets.h"
#include "ui/panels/panels.h"
#include "ui/window/central_area.h"
#include "ui/window/commands.h"
#include "ui/window/signposts.h"

#include <QApplication>
#include <QMimeData>

namespace svmx {
namespace {

/// A slider's field takes numbers, in which the letter B has no place.
bool isNumberField(const QObject& target) {
    const Setting* entry = findSetting(target.objectName());
    return target.inherits("QLineEdit") && entry != nullptr && entry->slider;
}

} // namespace

MainWindow::MainWindow(const QString& language) : preferences_(Preferences::load()) {
    if (!language.isEmpty())
        preferences_.language = language;
    setAcceptDrops(true);
    setWindowIcon(themedIcon("svm-explorer"));
    resize(QSize(1280, 780).boundedTo(screen()->availableSize() - QSize(8, 40))); // Leaves room for the title bar.
    build();
    connect(&workspace_.document, &Document::changed, this, &MainWindow::refreshTitle);
    connect(&workspace_.classroom, &Classroom::workChanged, this, &MainWindow::refreshTitle);
    QCoreApplication::instance()->installEventFilter(this);
}

MainWindow::~MainWindow() {
    QCoreApplication::instance()->removeEventFilter(this);
    demolish();
}

void MainWindow::demolish() {
    // Widgets refer to the workspace, and so must go before it does.
    for (const QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        if (!dialog->inherits("QProgressDialog")) // An export holds only values, and carries on.
            delete dialog;
    delete findChild<QToolBar*>({}, Qt::FindDirectChildrenOnly);
    delete findChild<QStatusBar*>({}, Qt::FindDirectChildrenOnly);
    delete menuWidget();
    delete takeCentralWidget();
}

void MainWindow::build() {
    useLanguage(preferences_.language);
    workspace_.session.setLook(applyAppearance(preferences_, presenting_));

    setFont(QApplication::font()); // At once, since widgets take their sizes from it as they are made.

    auto* centre = new CentralArea(workspace_, files_, presenting_);
    const auto togglePresenting = [this] {
        presenting_ = !presenting_;
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting_));
        rebuildSoon();
    };
    const auto setPreferences = [this](const Preferences& changed) {
        const bool changesLanguage = changed.language != preferences_.language;
        preferences_ = changed;
        if (changesLanguage)
            translateLesson();
        preferences_.save();
        rebuildSoon();
    };
    const auto* commands = new Commands(this, workspace_, files_, centre->plot(),
                                        {togglePresenting, [centre](bool all) { centre->showAllControls(all); },
                                         setPreferences, preferences_, presenting_},
                                        centre);
    auto* status = new StatusBar(workspace_.session);
    setCentralWidget(centre);
    setMenuBar(commands->menuBar());
    // Large type leaves little height to spare.
    addToolBar(presenting_ ? Qt::LeftToolBarArea : Qt::TopToolBarArea, commands->toolBar());
    setStatusBar(status);
    commands->menuBar()->setHidden(presenting_);
    if (presenting_)
        status->addPermanentWidget(commands->chooserBar());
    else
        status->addAside(lessonsLink(workspace_.classroom));

    const auto offerAllControls = [this, action = commands->action("all-controls")] {
        action->setVisible(presenting_ || workspace_.classroom.isOpen());
    };
    offerAllControls();
    connect(&workspace_.classroom, &Classroom::changed, centre, offerAllControls);
    connect(&centre->plot(), &PlotView::readoutChanged, status, &StatusBar::setReadout);
    connect(&files_, &FileActions::reported, status,
            [status](const QString& message) { status->showMessage(message, 5000); });
    connect(&centre->inspectors(), &InspectorPanel::exportRequested, &files_, &FileActions::exportFigure);
    if (presenting_)
        QTimer::singleShot(100, status, [status] {
            status->showMessage(
                Text::tr("F5 stops presenting. F3 lists the lessons. F2 shows all controls. F1 lists the keys."), 4000);
        });
    centre->plot().setFocus();
    refreshTitle();
}

void MainWindow::translateLesson() {
    useLanguage(preferences_.language);
    Classroom& classroom = workspace_.classroom;
    if (classroom.isOpen() && classroom.attempt().isOfBuiltIn())
        classroom.start(builtInLesson(classroom.lesson().id).load());
}

void MainWindow::rebuildSoon() {
    QTimer::singleShot(0, this, [this] {
        demolish();
        build();
    });
}

void MainWindow::refreshTitle() {
    const Classroom& classroom = workspace_.classroom;
    const Document::State& state = workspace_.document.state();
    QString name = state.path.isEmpty() ? Text::tr("Untitled") : QFileInfo(state.path).fileName();
    if (classroom.isOpen())
        name = classroom.attempt().name();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – SVM Explorer");
    setWindowModified(classroom.isOpen() ? classroom.attempt().isModified() : state.isModified());
}

bool MainWindow::eventFilter(QObject* target, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        // A clicker's keys must reach the lesson even from a widget that would claim them.
        if (workspace_.classroom.isOpen() && (key == Qt::Key_PageUp || key == Qt::Key_PageDown))
            return true;
        if (workspace_.classroom.isOpen() && key == Qt::Key_B && isNumberField(*target))
            return true;
        // A drop-down closes on Escape without claiming the key.
        if (key == Qt::Key_Escape && QApplication::activePopupWidget() != nullptr)
            event->accept();
    }
    // The Finder hands over a file with this event, not as an argument.
    if (event->type() == QEvent::FileOpen)
        files_.open(static_cast<QFileOpenEvent*>(event)->file());
    return QMainWindow::eventFilter(target, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    if (mayClose_ || !files_.hasUnsavedWork())
        return event->accept();
    event->ignore();
    files_.settleEverything([this] {
        mayClose_ = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& dropped = *event->mimeData();
    event->setAccepted(dropped.hasUrls() ? dropped.urls().value(0).isLocalFile() : dropped.hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QMimeData& dropped = *event->mimeData();
    if (dropped.hasUrls())
        files_.open(dropped.urls().value(0).toLocalFile());
    else
        workspace_.importer.paste(dropped.text());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace svmx
