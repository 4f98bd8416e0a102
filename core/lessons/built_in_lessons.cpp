#include "core/files/files.h"
#include "core/language/messages.h"
#include "core/lessons/lesson_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace svmx {
namespace {

QString translated(const QString& text) {
    return QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

/// The samples' columns that the built-in lessons put on their axes.
void translateAxes(Project& project) {
    static const std::array titles{QT_TRANSLATE_NOOP("Lessons", "bill length (mm)"),
                                   QT_TRANSLATE_NOOP("Lessons", "body mass (g)")};
    if (!project.table)
        return;
    const auto translate = [](QString& title) {
        if (std::ranges::any_of(titles, [&](const char* known) { return title == known; }))
            title = translated(title);
    };
    Table table = *project.table;
    for (Column& column : table.columns)
        translate(column.name);
    translate(project.columns.x);
    translate(project.columns.y);
    project.table = std::move(table);
}

} // namespace

Lesson BuiltInLesson::load() const {
    Lesson lesson = parseLesson(readFile(path));
    lesson.title = title;
    lesson.isBuiltIn = true;
    for (LessonStep& step : lesson.steps) {
        step.text = translated(step.text);
        step.answer = translated(step.answer);
        translateAxes(step.project);
    }
    return lesson;
}

std::vector<BuiltInLesson> builtInLessons() {
    std::vector<BuiltInLesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        const QJsonObject object = QJsonDocument::fromJson(readFile(file.filePath())).object();
        lessons.push_back({object["id"].toString(), translated(object["title"].toString()), file.filePath()});
    }
    return lessons;
}

BuiltInLesson builtInLesson(const QString& idOrNumber) {
    QStringList ids;
    for (const BuiltInLesson& lesson : builtInLessons()) {
        ids << lesson.id;
        if (idOrNumber == lesson.id || idOrNumber.toInt() == ids.size())
            return lesson;
    }
    throw Error(mustBe("lesson", oneOfText(ids), idOrNumber));
}

} // namespace svmx
