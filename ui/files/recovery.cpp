#include "ui/files/recovery.h"

#include "core/documents/project_file.h"
#include "core/files/files.h"

#include <QStandardPaths>

namespace svmx {
namespace {

// A piece of work is the file of its name. Beside it, ".saved" is what its own file held, and ".path" says where that
// is.
constexpr auto projectName = "project.svmx";
constexpr auto draftName = "lesson.svml";
constexpr auto builtInPrefix = "built-in-";

QDir recoveryRoot() {
    QDir root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    root.mkpath(".");
    QFile::setPermissions(root.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return root;
}

QStringList piecesIn(const QDir& folder) {
    return folder.entryList({"*.svmx", "*.svml"}, QDir::Files, QDir::Time | QDir::Reversed);
}

template <class T>
void keep(const QDir& folder, const QString& name, const std::optional<Filed<T>>& work,
          const std::optional<Filed<T>>& before, QByteArray (*textOf)(const T&)) {
    if (work == before)
        return;
    const QString file = folder.filePath(name);
    if (!work) {
        for (const char* ending : {"", ".saved", ".path"})
            QFile::remove(file + ending);
        return;
    }
    folder.mkpath(".");
    writeFile(file, textOf(work->now));
    writeFile(file + ".path", work->path.isEmpty() ? QByteArray() : QFileInfo(work->path).absoluteFilePath().toUtf8());
    if (work->path.isEmpty() || !work->saved)
        QFile::remove(file + ".saved");
    else if (!before || before->path.isEmpty() || before->saved != work->saved)
        writeFile(file + ".saved", textOf(*work->saved));
}

std::optional<Filed<Lesson>> handInCalled(const QString& name, const UnsavedWork& work) {
    return work.handIns.contains(name) ? std::optional(work.handIns.at(name)) : std::nullopt;
}

void keepAll(const QDir& folder, const UnsavedWork& work, const UnsavedWork& before) {
    keep(folder, projectName, work.project, before.project, projectText);
    keep(folder, draftName, work.draft, before.draft, lessonText);
    for (const auto& [name, handIn] : work.handIns)
        keep<Lesson>(folder, name, handIn, handInCalled(name, before), lessonText);
    for (const auto& [name, handIn] : before.handIns)
        if (!work.handIns.contains(name))
            keep<Lesson>(folder, name, std::nullopt, handIn, lessonText);
}

template <class T>
Filed<T> readKept(const QString& file, T (*parse)(const QByteArray&)) {
    Filed<T> work;
    naming(file, [&] { work.now = parse(readDocument(file)); });
    // The work itself is worth having without these.
    failureOf([&] {
        work.path = QString::fromUtf8(readFile(file + ".path"));
        work.saved = parse(readDocument(file + ".saved"));
    });
    return work;
}

UnsavedWork readAll(const QDir& folder) {
    UnsavedWork work;
    for (const QString& name : piecesIn(folder)) {
        if (name == projectName) {
            work.project = readKept(folder.filePath(name), parseProject);
            continue;
        }
        Filed<Lesson> lesson = readKept(folder.filePath(name), parseLesson);
        lesson.now.isBuiltIn = name.startsWith(builtInPrefix);
        if (lesson.now.handIn)
            work.handIns[name] = std::move(lesson);
        else
            work.draft = std::move(lesson);
    }
    return work;
}

} // namespace

Recovery::Claim::Claim(const QString& path) : folder(path), lock(path + ".lock") {
    lock.setStaleLockTime(0); // Only the death of its process frees a lock, never its age.
    lock.tryLock();
}

Recovery::Recovery(Document& document, Classroom& classroom, LessonDraft& draft)
    : classroom_(classroom), draft_(draft), own_(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      writing_(std::make_unique<LatestJob>(std::chrono::minutes(1))) {
    delay_.setSingleShot(true);
    delay_.setInterval(2000);
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&classroom, &Classroom::workChanged, this, schedule);
    connect(&draft, &LessonDraft::changed, this, schedule);
    connect(writing_.get(), &LatestJob::failed, this, &Recovery::failed);
    connect(&reading_, &LatestJob::failed, this, &Recovery::unreadable);
    connect(&delay_, &QTimer::timeout, this, &Recovery::saveNow);
}

Recovery::~Recovery() {
    writing_.reset();
    own_.folder.removeRecursively();
    if (orphanIsRestored_)
        discardOrphan();
}

UnsavedWork Recovery::unsavedWork() const {
    UnsavedWork work;
    if (const Document::State& own = classroom_.ownWork(); own.isModified())
        work.project = {own.project, own.saved, own.path};
    if (draft_.isModified())
        work.draft = draft_.file();
    for (const Attempt& attempt : classroom_.attempts()) {
        const QString prefix = attempt.lesson().isBuiltIn ? builtInPrefix : "work-";
        if (attempt.isModified())
            work.handIns[prefix + attempt.identity.toString(QUuid::Id128) + ".svml"] = attempt.file;
    }
    return work;
}

void Recovery::saveNow() {
    writing_->submit([this, work = unsavedWork(), replaces = orphanIsRestored_,
                      folder = own_.folder.path()](const LatestJob::Context&) {
        keepAll(folder, work, written_);
        written_ = work;
        return [this, replaces] {
            if (replaces)
                discardOrphan();
        };
    });
}

bool Recovery::adoptOrphan() {
    for (const QFileInfo& folder : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        orphan_ = std::make_unique<Claim>(folder.filePath());
        if (!orphan_->lock.isLocked())
            continue;
        if (!piecesIn(orphan_->folder).isEmpty())
            return true;
        discardOrphan();
    }
    orphan_.reset();
    return false;
}

void Recovery::readOrphan() {
    reading_.submit([this, folder = orphan_->folder.path()](const LatestJob::Context&) {
        return [this, work = readAll(folder)] { emit recovered(work); };
    });
}

void Recovery::replaceOrphan() {
    orphanIsRestored_ = true;
    saveNow();
}

void Recovery::discardOrphan() {
    if (orphan_)
        orphan_->folder.removeRecursively();
    orphan_.reset();
}

} // namespace svmx
