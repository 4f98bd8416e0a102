#include "ui/window/file_actions.h"

#include "core/io/files.h"
#include "core/io/project_file.h"
#include "core/io/scripts.h"
#include "ui/window/dialogs.h"
#include "ui/window/exporting.h"

#include <QApplication>
#include <QClipboard>
#include <QSettings>

namespace svmx {
namespace {

constexpr auto tableEndings = "*.csv *.tsv *.txt *.dat *.data *.arff *.libsvm";

void remember(const QString& path) {
    QStringList recent = FileActions::recentFiles();
    recent.removeAll(QFileInfo(path).absoluteFilePath());
    recent.prepend(QFileInfo(path).absoluteFilePath());
    QSettings().setValue("recent", recent.mid(0, 10));
}

void askToKeep(QWidget* window, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard) {
    ask(window, question,
        {{Text::tr("Save"), QMessageBox::AcceptRole, save},
         {Text::tr("Discard"), QMessageBox::DestructiveRole, discard},
         {Text::tr("Cancel"), QMessageBox::RejectRole, {}}});
}

} // namespace

FileActions::FileActions(QWidget* window, Workspace& workspace) : window_(window), workspace_(workspace) {
    const Importer* importer = &workspace.importer;
    connect(importer, &Importer::tableRead, this, [this](const QString& path) {
        // A lesson's scenes are scratch paper, and no place for the user's own data.
        workspace_.classroom.leave();
        // Nor should the next Save put other points in place of the project that was open.
        workspace_.document.forgetPath();
        if (!path.isEmpty())
            remember(path);
    });
    connect(&workspace.recovery, &Recovery::failed, this, &FileActions::reported);
    connect(importer, &Importer::failed, this, &FileActions::reportImportFailure);
    connect(importer, &Importer::projectRead, this, [this](const Project& project, const QString& path) {
        remember(path);
        settleProject([=, this] { workspace_.document.replace({project, path}); });
    });
    connect(importer, &Importer::lessonRead, this, [this](const Lesson& lesson, const QString& path) {
        remember(path);
        workspace_.classroom.start(lesson);
    });
    connect(&workspace.session, &Session::failed, this,
            [this](const QString& message) { showProblem(window_, message); });
}

QStringList FileActions::recentFiles() {
    return QSettings().value("recent").toStringList();
}

void FileActions::reportImportFailure(const QString& message, Error::Remedy remedy) {
    Importer& importer = workspace_.importer;
    const auto withMark = [&importer](DecimalMark mark) {
        return [&importer, mark] { importer.retry([mark](ImportOptions& options) { options.decimalMark = mark; }); };
    };
    if (remedy == Error::Remedy::encoding)
        askForItem(window_, message,
                   {"windows-1252", "ISO-8859-15", "macintosh", "UTF-16LE", "windows-1250", "windows-1251", "GB18030",
                    "Shift_JIS"},
                   true, [&importer](const QString& name) {
                       importer.retry([name](ImportOptions& options) { options.encoding = name; });
                   });
    else if (remedy == Error::Remedy::decimalMark)
        ask(window_, message,
            {{Text::tr("Cancel"), QMessageBox::RejectRole, {}},
             {Text::tr("Decimal comma"), QMessageBox::ActionRole, withMark(DecimalMark::comma)},
             {Text::tr("Decimal point"), QMessageBox::ActionRole, withMark(DecimalMark::point)}});
    else
        showProblem(window_, message);
}

void FileActions::startNew() {
    settleProject([this] { workspace_.document.replace({}); });
}

void FileActions::askForFile() {
    askToOpen(window_, Text::tr("Open"),
              Text::tr("Projects, lessons and data") + " (*.svmx *.svml " + tableEndings + ')',
              [this](const QString& path) { workspace_.importer.open(path); });
}

void FileActions::askForTestFile() {
    askToOpen(window_, Text::tr("Open a test file"), Text::tr("Data") + " (" + tableEndings + ')',
              [this](const QString& path) { workspace_.importer.openTestFile(path); });
}

void FileActions::save(const std::function<void()>& then) {
    const QString path = workspace_.document.state().path;
    path.isEmpty() ? saveAs(then) : saveTo(path, then);
}

void FileActions::saveAs(const std::function<void()>& then) {
    const QString& path = workspace_.document.state().path;
    askToSave(window_, path.isEmpty() ? Text::tr("project") + ".svmx" : path,
              [=, this](const QString& chosen) { saveTo(chosen, then); });
}

bool FileActions::write(const QString& path, const QByteArray& bytes) {
    try {
        writeFile(path, bytes);
    } catch (const Error& error) {
        showProblem(window_, error.message());
        return false;
    }
    remember(path);
    return true;
}

void FileActions::saveTo(const QString& path, const std::function<void()>& then) {
    // In step with the window, so that nothing can replace the document between writing it and marking it saved.
    if (!write(path, projectText(workspace_.document.project())))
        return;
    if (!workspace_.classroom.isOpen()) // A lesson's scene is only copied.
        workspace_.document.markSaved(path);
    emit reported(Text::tr("Saved %1").arg(path));
    if (then)
        then();
}

void FileActions::saveLesson(const std::function<void()>& then) {
    askToSave(window_, Text::tr("lesson") + ".svml", [=, this](const QString& path) {
        if (!write(path, lessonText(workspace_.classroom.draft())))
            return;
        workspace_.classroom.markDraftSaved();
        emit reported(Text::tr("Saved %1").arg(path));
        if (then)
            then();
    });
}

void FileActions::exportDocument(const QString& ending, FigureKind figure) {
    askToSave(window_, (figure == FigureKind::regions ? "svm." : "search.") + ending, [=, this](const QString& path) {
        exportTo(window_, workspace_.session, path, figure, [this](const QString& report) { emit reported(report); });
    });
}

void FileActions::copyCommandLine() {
    const bool needsFile = workspace_.document.project().points || !workspace_.document.project().pins.empty();
    const auto copy = [this, needsFile] {
        const Document::State& state = workspace_.document.state();
        QApplication::clipboard()->setText(needsFile ? commandLine(state.project, state.path, state.saved)
                                                     : commandLine(state.project));
        emit reported(Text::tr("The command is on the clipboard."));
    };
    const Document::State& state = workspace_.document.state();
    const bool isInFile =
        !state.path.isEmpty() && state.project.points == state.saved.points && state.project.pins == state.saved.pins;
    if (isInFile || !needsFile)
        return copy();
    if (workspace_.classroom.isOpen())
        return showProblem(window_, Text::tr("The command must read these points from a file. Save this scene, open it "
                                             "as a project, and copy the command there."));
    ask(window_, Text::tr("The command must read these points and pins from a file. Save the project first?"),
        {{Text::tr("Save"), QMessageBox::AcceptRole, [=, this] { save(copy); }},
         {Text::tr("Cancel"), QMessageBox::RejectRole, {}}});
}

void FileActions::settleProject(const std::function<void()>& then) {
    const auto afterLeaving = [this](const std::function<void()>& next) -> std::function<void()> {
        return [=, this] {
            workspace_.classroom.leave();
            next();
        };
    };
    if (!workspace_.classroom.ownWork().isModified())
        return afterLeaving(then)();
    askToKeep(window_, Text::tr("Save the changes to your project?"), afterLeaving([=, this] { save(then); }),
              afterLeaving(then));
}

void FileActions::settleDraft(const std::function<void()>& then) {
    if (!workspace_.classroom.isDraftUnsaved())
        return then();
    askToKeep(
        window_, Text::tr("Save the lesson that you are writing?"), [=, this] { saveLesson(then); }, then);
}

bool FileActions::hasUnsavedWork() const {
    return workspace_.classroom.ownWork().isModified() || workspace_.classroom.isDraftUnsaved();
}

void FileActions::offerRecovery() {
    const QStringList files = workspace_.recovery.adoptOrphan();
    if (!files.isEmpty())
        ask(window_, Text::tr("SVM Explorer did not close properly, and there was unsaved work. Restore it?"),
            {{Text::tr("Restore"), QMessageBox::AcceptRole,
              [=, this] { settleProject([=, this] { restore(files); }); }},
             {Text::tr("Discard"), QMessageBox::DestructiveRole, [this] { workspace_.recovery.discardOrphan(); }},
             {Text::tr("Not now"), QMessageBox::RejectRole, {}}});
}

void FileActions::restore(const QStringList& files) {
    try {
        for (const QString& file : files) {
            if (file.endsWith(".svml")) {
                workspace_.classroom.setDraft(parseLesson(readFile(file)));
                continue;
            }
            Document::State unsaved;
            unsaved.project = parseProject(readFile(file));
            workspace_.document.replace(unsaved);
        }
    } catch (const Error& error) {
        return showProblem(window_, error.message());
    }
    workspace_.recovery.replaceOrphan();
}

} // namespace svmx
