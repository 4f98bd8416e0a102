#include "ui/files/saving.h"

#include "core/files/files.h"

#include <QApplication>
#include <QDir>

namespace svmx {
namespace {

QString copyNameFor(const QString& path) {
    const QFileInfo file(path);
    return file.dir().filePath(Text::tr("%1 (copy)").arg(file.completeBaseName()) + '.' + file.suffix());
}

} // namespace

QWidget* frontOf(QWidget* window) {
    QWidget* active = QApplication::activeWindow();
    const bool isOwnDialog = active != nullptr && active->parentWidget() == window && !active->isModal();
    return isOwnDialog && active->isVisible() ? active : window;
}

void Saving::save(const Source& source, const Then& then) {
    // A "Save as" that is still running will change the path.
    saver_.whenIdle([=, this] {
        const QString path = source().path;
        if (path.isEmpty())
            saveAs(source, then);
        else
            write(source, path, IfChanged::ask, then);
    });
}

void Saving::saveAs(const Source& source, const Then& then) {
    const Savable work = source();
    askForName(source, work.path.isEmpty() ? work.suggestedName : work.path, then);
}

void Saving::askForName(const Source& source, const QString& suggestion, const Then& then) {
    askToSave(frontOf(window_), suggestion, [=, this](const QString& path) {
        const Savable work = source();
        for (const QString& input : work.sources)
            if (isSameFile(path, input))
                return showProblem(frontOf(window_),
                                   Text::tr("%1 is also the input. Choose another name for the output.").arg(path));
        write(source, path, isSameFile(path, work.path) ? IfChanged::ask : IfChanged::overwrite, then);
    });
}

void Saving::write(const Source& source, const QString& path, IfChanged ifChanged, const Then& then) {
    const Savable work = source();
    const auto objection = [=, this]() -> Worker::Delivery {
        if (ifChanged == IfChanged::overwrite || !QFileInfo(path).isFile())
            return {};
        const std::optional<Savable::Conflict> conflict = work.conflictWith(readDocument(path));
        if (!conflict)
            return {};
        return [=, this] { resolve(source, path, *conflict, then); };
    };
    const auto finish = [=, this] {
        if (work.markSaved)
            work.markSaved(path);
        emit saved(path);
        if (then)
            then();
    };
    saver_.save(path, work.text, finish, objection);
}

void Saving::resolve(const Source& source, const QString& path, const Savable::Conflict& conflict, const Then& then) {
    std::vector<Option> options{
        {Text::tr("Save a copy…"), QMessageBox::AcceptRole, [=, this] { askForName(source, copyNameFor(path), then); }},
        {Text::tr("Overwrite"), QMessageBox::DestructiveRole,
         [=, this] { write(source, path, IfChanged::overwrite, then); }},
        {Text::tr("Cancel"), QMessageBox::RejectRole, {}}};
    QString question =
        Text::tr("%1 has changed on disk since this window read it. Overwriting loses those changes.").arg(path);
    if (conflict.reload) {
        options.push_back({Text::tr("Reload"), QMessageBox::DestructiveRole, conflict.reload});
        question += ' ' + Text::tr("Reloading puts them in place of yours.");
    }
    ask(frontOf(window_), question, options);
}

void Saving::settle(const Source& source, const Then& then, const std::vector<Option>& more) {
    // The work may change while it is being saved, so the question is put again afterwards.
    const auto keep = [=, this] { save(source, [=, this] { settle(source, then, more); }); };
    saver_.whenIdle([=, this] {
        const Savable work = source();
        if (!work.isModified)
            return then();
        std::vector<Option> options{{Text::tr("Save"), QMessageBox::AcceptRole, keep},
                                    {Text::tr("Discard"), QMessageBox::DestructiveRole, then},
                                    {Text::tr("Cancel"), QMessageBox::RejectRole, {}}};
        options.insert(options.end(), more.begin(), more.end());
        ask(frontOf(window_), work.question, options);
    });
}

} // namespace svmx
