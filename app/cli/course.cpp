#include "app/cli/course.h"

#include "app/cli/console.h"
#include "app/cli/loading.h"
#include "core/files/files.h"
#include "core/lessons/collection.h"
#include "core/settings/setting.h"

namespace svmx {
namespace {

/// Takes the teacher's lesson out of `paths`, if it is among them.
Lesson takeTeachersLesson(const Arguments& arguments, QStringList& paths) {
    if (arguments.has("lesson") && arguments.has("against"))
        throw UsageError(Text::tr("Give only one of --against and --lesson."));
    if (arguments.has("lesson"))
        return builtInLesson(arguments.value("lesson")).load();
    QString own = arguments.value("against");
    if (!arguments.has("against"))
        if (const auto failure = failureOf([&] { own = findTeachersLesson(paths); }))
            throw UsageError(failure->message() + ' ' + Text::tr("Name it with --against."));
    paths.removeIf([&](const QString& path) { return isSameFile(path, own); });
    return readTeachersLesson(own);
}

} // namespace

void refuseSettings(const Arguments& arguments, const QString& except) {
    for (const Setting& entry : allSettings())
        if (entry.key != except && arguments.settingText(entry.key, entry.kind == Setting::Kind::flag))
            throw UsageError(Text::tr("--%1 does not apply to a whole lesson.").arg(entry.key));
}

void exportLesson(const Arguments& arguments) {
    refuseSettings(arguments, "sheet");
    const Loaded loaded = load(arguments);
    if (!loaded.lesson)
        throw UsageError(Text::tr("Only a lesson can be written as .svml."));
    const bool isForStudents = arguments.value("sheet") == "question";
    writeFile(arguments.value("output"), lessonText(isForStudents ? studentCopy(*loaded.lesson) : *loaded.lesson));
}

void collectHandIns(const Arguments& arguments) {
    refuseSettings(arguments);
    QStringList paths = arguments.files();
    if (paths.isEmpty())
        throw UsageError(Text::tr("collect needs the files that the students handed in."));
    const Lesson lesson = takeTeachersLesson(arguments, paths);
    const Collection table = collect(lesson, paths, {}, printProgress);
    for (const Collection::Row& row : table.rows)
        if (!row.problem.isEmpty())
            printWarning(row.path + ": " + row.problem);
    if (std::ranges::none_of(table.rows, &Collection::Row::isCollected))
        throw Error(Text::tr("None of the files is a hand-in for “%1”.").arg(excerpt(lesson.title)));
    if (arguments.has("output"))
        writeFile(arguments.value("output"), table.csv());
    else
        print(table.csv());
}

} // namespace svmx
