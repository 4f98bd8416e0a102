#include "core/pipeline/keep_support.h"
#include "core/project/edits.h"
#include "core/settings/setting.h"
#include "ui/controls/prompts.h"
#include "ui/controls/widgets.h"
#include "ui/window/commands.h"
#include "ui/window/dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>

namespace svmx {
namespace {

bool hasSelection(const Project& project) {
    return !project.view.selection.empty();
}

/// Selects the support vector after the selected point, or before it; any point if there is no model.
void selectNeighbour(Project& project, const Scene& scene, bool forward) {
    const size_t count = scene.data->size();
    const bool hasRoles = scene.fit && scene.fit->roles.size() == count;
    size_t row = hasSelection(project) ? project.view.selection.front() : forward ? count - 1 : 0;
    for (size_t tried = 0; tried < count; ++tried) {
        row = (row + (forward ? 1 : count - 1)) % count;
        if (!hasRoles || scene.fit->roles[row] != Support::none) {
            project.view.selection = {row};
            return;
        }
    }
}

} // namespace

void Commands::addFileMenu() {
    QMenu* menu = menuBar_->addMenu(Text::tr("&File"));
    add(menu, "new", Text::tr("New"), QKeySequence::New, [this] { files_.startNew(); });
    add(menu, "open", Text::tr("Open…"), QKeySequence::Open, [this] { files_.askForFile(); });
    addLiveMenu(menu, "recent", Text::tr("Open recent"), [this](QMenu& recent) {
        for (const QString& path : FileActions::recentFiles())
            recent.addAction(withoutMnemonics(path), this, [this, path] { files_.open(path); });
        if (recent.isEmpty())
            recent.addAction(Text::tr("none"))->setEnabled(false);
    });
    add(menu, "open-test", Text::tr("Open a test file…"), {}, [this] { files_.askForTestFile(); });
    menu->addSeparator();
    add(menu, "save", Text::tr("Save"), QKeySequence::Save, [this] { files_.save(); });
    add(menu, "save-as", Text::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { files_.saveAs(); });
    menu->addSeparator();
    add(menu, "export", Text::tr("Export a figure…"), Qt::CTRL | Qt::Key_E, [this] {
        files_.exportFigure(FigureKind::regions);
    })->setIconText(Text::tr("Export"));
    QMenu* other = menu->addMenu(Text::tr("Export code or a table"));
    add(other, "export-script", Text::tr("scikit-learn script…"), {}, [this] { files_.exportDocument("py"); });
    add(other, "export-points", Text::tr("Points with α, ξ and f(x), as CSV…"), {},
        [this] { files_.exportDocument("csv"); });
    add(other, "export-latex", Text::tr("Dual solution, as LaTeX…"), {}, [this] { files_.exportDocument("tex"); });
    add(other, "export-scoreboard", Text::tr("Scores against the pins, as CSV…"), {},
        [this] { files_.exportDocument("csv", FigureKind::scoreboard); });
    add(other, "export-scoreboard-latex", Text::tr("Scores against the pins, as LaTeX…"), {},
        [this] { files_.exportDocument("tex", FigureKind::scoreboard); });
    add(other, "export-search", Text::tr("Search results, as CSV…"), {}, [this] {
        files_.exportDocument("csv", session_.project().view.inspector == Inspector::curve ? FigureKind::curve
                                                                                           : FigureKind::search);
    });
    add(menu, "copy-command", Text::tr("Copy as command line"), {}, [this] { files_.copyCommandLine(); });
    menu->addSeparator();
    add(menu, "quit", Text::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_->close(); });
}

void Commands::addTools(QMenu* menu) {
    auto* group = new QActionGroup(this);
    const auto addTool = [&](ToolKind kind, const QString& name, const QString& text, Qt::Key key) {
        QAction* tool = add(menu, "tool-" + name, text, key, [this, kind] { plot_.setTool(kind); });
        tool->setCheckable(true);
        tool->setChecked(kind == workspace_.toolState.tool);
        group->addAction(tool);
    };
    addTool(ToolKind::move, "move", Text::tr("Move and inspect points"), Qt::Key_V);
    addTool(ToolKind::select, "select", Text::tr("Select points"), Qt::Key_M);
    addTool(ToolKind::add, "add", Text::tr("Add points"), Qt::Key_A);
    addTool(ToolKind::spray, "spray", Text::tr("Spray points"), Qt::Key_S);
    addTool(ToolKind::erase, "erase", Text::tr("Erase points"), Qt::Key_E);
    add(menu, "snap", Text::tr("Snap to a grid"), Qt::Key_X, [this] {
        plot_.setSnapping(action("snap")->isChecked());
    })->setCheckable(true);
    action("snap")->setChecked(workspace_.toolState.snaps);
    // On an empty plot, there is nothing to do but draw.
    followProject(session_, this, [this, wasEmpty = std::make_shared<bool>()](const Project&) {
        const bool isEmpty = session_.data().size() == 0;
        if (!std::exchange(*wasEmpty, isEmpty) && isEmpty && action("tool-move")->isChecked())
            action("tool-add")->trigger();
    });
}

void Commands::addEditMenu() {
    Document& document = workspace_.document;
    QMenu* menu = menuBar_->addMenu(Text::tr("&Edit"));
    enableWhen(add(menu, "undo", Text::tr("Undo"), QKeySequence::Undo, [&document] { document.undo(); }),
               [&document](const Project&) { return document.canUndo(); });
    enableWhen(
        add(menu, "redo", Text::tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [&document] { document.redo(); }),
        [&document](const Project&) { return document.canRedo(); });
    action("redo")->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    add(menu, "paste", Text::tr("Paste a table"), QKeySequence::Paste,
        [this] { workspace_.importer.paste(QApplication::clipboard()->text()); });
    menu->addSeparator();
    addTools(menu);
    menu->addSeparator();
    addEdit(menu, "select-all", Text::tr("Select all"), QKeySequence::SelectAll,
            [this](Project& project) { project.view.selection = allRows(session_.data().size()); });
    addEdit(menu, "next-support", Text::tr("Select the next support vector"), Qt::Key_N,
            [this](Project& project) { selectNeighbour(project, session_.scene(), true); });
    addEdit(nullptr, "previous-support", Text::tr("Select the previous support vector"), Qt::SHIFT | Qt::Key_N,
            [this](Project& project) { selectNeighbour(project, session_.scene(), false); });
    enableWhen(addEdit(menu, "relabel", Text::tr("Give the selection the drawing class"), Qt::Key_L,
                       [this](Project& project) {
                           relabelPoints(project, Rows(project.view.selection), workspace_.toolState.className());
                       }),
               hasSelection);
    const auto setWeight = [&document](const QString& text) {
        document.edit([&](Project& project) {
            changePoints(project, Rows(project.view.selection),
                         [&](Sample& sample) { sample.weight = parseTyped(text).value_or(-1); });
        });
    };
    enableWhen(add(menu, "weigh", Text::tr("Weigh the selection…"), Qt::Key_W,
                   [this, setWeight] {
                       askForText(window_,
                                  Text::tr("The weight multiplies C for these points. 0 leaves them out of training."),
                                  "1", false, setWeight);
                   }),
               hasSelection);
    enableWhen(addEdit(menu, "delete", Text::tr("Delete the selection"), Qt::Key_Delete,
                       [](Project& project) { removePoints(project, Rows(project.view.selection)); }),
               hasSelection);
    addEdit(menu, "keep-only-support", Text::tr("Keep only the support vectors"), {}, [this](Project& project) {
        if (const FitPtr& fit = session_.scene().fit)
            keepOnlySupportVectors(project, *fit);
    });
    menu->addSeparator();
    add(menu, "table", Text::tr("Table of points…"), Qt::CTRL | Qt::Key_T,
        [this] { showPointsTable(window_, session_); });
    add(menu, "edit-notes", Text::tr("Notes…"), {}, [this, &document] {
        askForText(window_, Text::tr("Notes are saved with the project, and shown in its summary."),
                   document.project().notes, true, [&document](const QString& notes) {
                       document.edit([&](Project& project) { project.notes = notes; });
                   });
    });
}

} // namespace svmx
