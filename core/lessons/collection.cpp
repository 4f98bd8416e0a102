#include "core/lessons/collection.h"

#include "core/files/files.h"
#include "core/language/messages.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marking.h"
#include "core/tables/cells.h"

#include <QFileInfo>

namespace svmx {
namespace {

bool isTeachers(const Lesson& lesson) {
    return !lesson.handIn && lesson.sheet == Sheet::solution;
}

QString yesOrNo(bool isSo) {
    return isSo ? Text::tr("yes") : Text::tr("no");
}

bool hasRightNumber(const LessonStep& step) {
    return step.number && step.number->value;
}

size_t checkCountOf(const Lesson& lesson) {
    size_t count = 0;
    for (const LessonStep& step : lesson.steps)
        count += step.goals.size() + (hasRightNumber(step) ? 1 : 0);
    return count;
}

QStringList titlesOf(const LessonStep& step) {
    QStringList titles{Text::tr("answer")};
    if (step.number)
        titles << Text::tr("number");
    if (hasRightNumber(step))
        titles << Text::tr("number is right");
    for (const Goal& goal : step.goals)
        titles << Text::tr(findFactType(goal.fact)->label) << describe(goal);
    return titles;
}

/// A hand-in being checked, step by step, in the order of `titlesOf`.
struct Marked {
    QStringList cells;
    QStringList remarks;
    std::vector<StepWork> steps;
    size_t passed = 0;

    void add(const LessonStep& step, const StepWork& work, const StopToken& stop) {
        steps.push_back(work);
        const Project& scene = work.scene ? *work.scene : step.project;
        QStringList written{work.answer, scene.notes == step.project.notes ? QString() : scene.notes};
        written.removeAll({});
        cells << written.join("\n\n");
        if (step.number)
            cells << work.number;
        if (hasRightNumber(step))
            addVerdict(isRightNumber(*step.number, work.number));

        GoalMarks goals{std::vector<GoalMarks::Mark>(step.goals.size()), {}};
        if (const auto failure = failureOf([&] { goals = markGoals(step, scene, stop); }))
            goals.objection = failure->message();
        if (!goals.objection.isEmpty())
            remarks << Text::tr("Step %1: %2").arg(QString::number(steps.size()), goals.objection);
        for (const GoalMarks::Mark& mark : goals.marks) {
            cells << (mark.value ? QString::number(*mark.value, 'g', 6) : QString());
            addVerdict(mark.isMet);
        }
    }

    void addVerdict(bool hasPassed) {
        cells << yesOrNo(hasPassed);
        passed += hasPassed ? 1 : 0;
    }
};

/// Throws an `Error` unless the file holds work on this lesson.
Lesson readHandIn(const Lesson& lesson, const QString& path) {
    Lesson handed = parseLesson(readDocument(path));
    if (!handed.handIn)
        throw Error(Text::tr("It is a lesson with nobody's work in it."));
    if (!isSameLesson(lesson, handed))
        throw Error(Text::tr("It was done for another lesson, “%1”.").arg(excerpt(handed.title)));
    return handed;
}

Marked mark(const Lesson& lesson, const Lesson& handed, const StopToken& stop) {
    Marked marked;
    for (size_t i = 0; i < lesson.steps.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        const auto theirs = std::ranges::find(handed.steps, step.id, &LessonStep::id);
        if (theirs == handed.steps.end()) {
            marked.remarks << Text::tr("Step %1 was not in this student's copy.").arg(i + 1);
            marked.add(step, {}, stop);
            continue;
        }
        if (!lesson.isBuiltIn && theirs->text != step.text)
            marked.remarks << Text::tr("Step %1 was worded differently in this student's copy.").arg(i + 1);
        marked.add(step, handed.handIn->steps[static_cast<size_t>(theirs - handed.steps.begin())], stop);
    }
    for (size_t i = 0; i < handed.steps.size(); ++i) {
        const bool isGone = std::ranges::count(lesson.steps, handed.steps[i].id, &LessonStep::id) == 0;
        if (isGone && !handed.handIn->steps[i].isBlank())
            marked.remarks << Text::tr("The student also did a step that your lesson no longer has.");
    }
    marked.remarks.removeDuplicates();
    return marked;
}

Collection::Row rowFor(const Lesson& lesson, const QString& path, const StopToken& stop) {
    Lesson handed;
    if (const auto failure = failureOf([&] { handed = readHandIn(lesson, path); }))
        return {path, {path, {}, {}, {}, failure->message()}, failure->message(), {}};
    const Marked marked = mark(lesson, handed, stop);
    const QString problem = marked.remarks.join(' ');
    const QStringList summary{path, handed.handIn->student, QString::number(marked.passed),
                              QString::number(checkCountOf(lesson)), problem};
    return {path, summary + marked.cells, problem, HandIn{handed.handIn->student, marked.steps}};
}

QByteArray csvLine(const QStringList& cells) {
    QByteArrayList fields;
    for (const QString& cell : cells)
        fields << QByteArray::fromStdString(csvField(cell.toStdString()));
    return fields.join(',') + '\n';
}

} // namespace

QByteArray Collection::csv() const {
    QByteArray text = csvLine(titles);
    for (const Row& row : rows)
        text += csvLine(row.cells);
    return text;
}

QString findTeachersLesson(const QStringList& paths) {
    QStringList found;
    for (const QString& path : paths) {
        // A damaged file is reported later, with the hand-ins.
        failureOf([&] {
            if (isTeachers(parseLesson(readDocument(path))))
                found << path;
        });
    }
    if (found.isEmpty())
        throw Error(Text::tr("None of the files is your own lesson, against which the hand-ins must be checked."));
    if (found.size() > 1)
        throw Error(Text::tr("More than one file could be your own lesson: %1.").arg(found.join(", ")));
    return found.first();
}

Lesson readTeachersLesson(const QString& path) {
    const QByteArray bytes = readDocument(path);
    Lesson lesson;
    naming(QFileInfo(path).fileName(), [&] {
        lesson = parseLesson(bytes);
        if (!isTeachers(lesson))
            throw Error(
                Text::tr("This is a students' copy or a hand-in. Choose your own lesson, which has the answers."));
    });
    return lesson;
}

Collection collect(const Lesson& lesson, const QStringList& paths, const StopToken& stop,
                   const std::function<void(double)>& progress) {
    Collection table;
    table.titles = {Text::tr("file"), Text::tr("student"), Text::tr("passed"), Text::tr("out of"), Text::tr("remarks")};
    for (size_t i = 0; i < lesson.steps.size(); ++i)
        for (const QString& title : titlesOf(lesson.steps[i]))
            table.titles << QString("%1. %2").arg(QString::number(i + 1), title);
    for (const QString& path : paths) {
        throwIfStopped(stop);
        table.rows.push_back(rowFor(lesson, path, stop));
        table.rows.back().cells.resize(table.titles.size());
        if (progress)
            progress(static_cast<double>(table.rows.size()) / static_cast<double>(paths.size()));
    }
    return table;
}

} // namespace svmx
