#include "core/files/files.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marking.h"
#include "core/project/edits.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

const QByteArray homework = R"({"format": "svm-explorer lesson", "version": 2, "id": "week-3", "title": "Week 3",
  "steps": [
    {"id": "tune", "text": "Tune it.", "answer": "Secret words", "controls": ["gamma"],
     "goals": [{"fact": "cv", "at-least": 0.95}, {"fact": "support", "at-most": 40}],
     "scene": {"settings": {"generator": "moons", "noise": 0.1, "kernel": "rbf", "gamma": 0.001}}},
    {"id": "b", "text": "Find b.", "number": {"is": -2.2187, "within": 0.05}, "answer-layers": ["boundary"],
     "hide-panel": true, "scene": {"settings": {"layers": "points,boundary"}}}]})";

Lesson handInOf(const QString& student, const QString& settings, const QString& number) {
    Lesson lesson = studentCopy(parseLesson(homework));
    lesson.handIn = {student, {{with(settings, lesson.steps[0].project), "Wide bumps", {}}, {{}, {}, number}}};
    return lesson;
}

QString fileOf(const QString& name, const Lesson& lesson) {
    return scratchFile(name, lessonText(lesson));
}

/// The cells of the row that names the file, for rows without quoted commas.
QStringList rowOf(const Outcome& outcome, const QString& path) {
    return QString(outcome.out).split('\n').filter(path).value(0).split(',');
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void version1StaysLiteralEvenOnceItIsSavedAgain() {
        const Lesson old = parseLesson(R"({"format": "svm-explorer lesson", "version": 1, "title": "Old", "steps": [
            {"text": "$x$ and *y*", "answer": "a", "controls": ["C"], "scene": {"settings": {"layers": "points"}}},
            {"text": "", "scene": {"settings": {"C": 3}}}]})");
        QVERIFY(old.steps[0].text == "$x$ and *y*" && !old.steps[0].hasMarkup &&
                old.steps[0].controls == QStringList("C"));
        QVERIFY(old.steps[0].hidesPanel && !old.steps[1].hidesPanel && old.steps[1].project.model.C == 3);
        QVERIFY(parseLesson(lessonText(old)) == old);
        QVERIFY(parseLesson(homework).steps[0].hasMarkup);
    }

    void aHomeworkAndAHandInReopenWhole() {
        for (const Lesson& lesson : {parseLesson(homework), handInOf("Ana", "gamma=2", "1/3")})
            QVERIFY(parseLesson(lessonText(lesson)) == lesson);
    }

    void aMistakeInALessonIsNamed() {
        const QList<std::array<QByteArray, 3>> mistakes{{"\"goals\"", "\"goal\"", "“goal”"},
                                                        {"\"cv\"", "\"luck\"", "“fact”"},
                                                        {"0.95", "\"high\"", "“at-least”"},
                                                        {"0.05", "-1", "“within”"},
                                                        {"[\"boundary\"]", "[\"edge\"]", "“answer-layers”"},
                                                        {"\"id\": \"b\"", "\"id\": \"tune\"", "“id”"},
                                                        {"\"title\"", "\"hand-in\": {}, \"title\"", "“hand-in”"}};
        for (const auto& mistake : mistakes)
            VERIFY_CONTAINS(errorOf([&] { parseLesson(QByteArray(homework).replace(mistake[0], mistake[1])); }),
                            QString(mistake[2]));
    }

    void theStudentsCopyHoldsNoAnswer() {
        const QString copy = scratchPath("copy.svml");
        QCOMPARE(explorer("export --sheet question", {scratchFile("own.svml", homework), "-o", copy}).status, 0);
        QVERIFY(!readFile(copy).contains("Secret") && !readFile(copy).contains("2187"));
        const Lesson lesson = parseLesson(readFile(copy));
        QCOMPARE(layersOf(lesson.steps[1].solution()), QStringList("points"));
        QVERIFY(lesson.steps[0].goals.size() == 2 && lesson.steps[1].number == NumberQuestion({{}, 0.05}));
        VERIFY_CONTAINS(explorer("export --C 3 --lesson outlier", {"-o", copy}).err, "--C does not apply");
        VERIFY_CONTAINS(explorer("export", {"-o", copy}).err, "Only a lesson");
    }

    void numbersAreReadAsPeopleWriteThem() {
        for (const char* typed : {"0.4", " 0,4 ", "2/5", "−2/−5", "4e-1", "0.41", "0.39"})
            QVERIFY2(isRightNumber({0.4, 0.01}, typed), typed);
        for (const char* typed : {"", "0.42", "-0.4", "2/0", "0/0", "inf", "nan", "2/5/1", "about 0.4"})
            QVERIFY2(!isRightNumber({0.4, 0.01}, typed), typed);
    }

    void aGoalsCrossValidationIsTheSearchs() {
        const LessonStep step = parseLesson(homework).steps[0];
        const QString lesson = scratchFile("cv.svml", homework);
        const QJsonObject search = explorer("search --C-grid 1 --gamma-grid 0.1 --json", {lesson}).json();
        QCOMPARE(*markGoals(step, with("gamma=0.1", step.project)).marks[0].value, search["best"]["score"].toDouble());
        QCOMPARE(valueText(step.goals[0], 0.94996), "94.996\u00a0%");
    }

    void collectingChecksEverythingAgainstTheTeachersLesson() {
        Lesson easier = handInOf("=cmd()", "gamma=0.002", "7");
        easier.steps[0].goals = {{"cv", Goal::Bound::atLeast, 0}};
        easier.steps[1].number = {7, 0};
        Lesson trimmed = handInOf("Trimmed", "gamma=2", "");
        removePoints(*trimmed.handIn->steps[0].scene, {0});
        Lesson reordered = handInOf("Reordered", "gamma=2", "-2.2");
        std::ranges::reverse(reordered.steps);
        std::ranges::reverse(reordered.handIn->steps);
        Lesson other = handInOf("Other", "gamma=2", "");
        other.id = "week-2";
        const QStringList paths{fileOf("good.svml", handInOf("Ana", "gamma=2", "−11/5")),
                                fileOf("easier.svml", easier),
                                fileOf("trimmed.svml", trimmed),
                                fileOf("loose.svml", handInOf("Loose", "gamma=2 C=100", "")),
                                fileOf("reordered.svml", reordered),
                                scratchFile("damaged.svml", lessonText(easier).left(300)),
                                fileOf("other.svml", other),
                                fileOf("blank.svml", studentCopy(parseLesson(homework))),
                                scratchPath("missing.svml")};
        const Outcome table = explorer("collect", paths + QStringList(scratchFile("key.svml", homework)));
        QCOMPARE(table.status, 0);
        QCOMPARE(table.out.count('\n'), 1 + paths.size());
        QCOMPARE(rowOf(table, paths[0]).mid(1, 5), QStringList({"Ana", "3", "3", "", "Wide bumps"}));
        QCOMPARE(rowOf(table, paths[1]).mid(1, 3), QStringList({"'=cmd()", "0", "3"}));
        QCOMPARE(rowOf(table, paths[2]).mid(2, 3),
                 QStringList({"0", "3", "Step 1: The points must stay as the step gave them."}));
        QCOMPARE(rowOf(table, paths[3]).mid(2, 3),
                 QStringList({"0", "3", "Step 1: “C” must stay as the step gave it."}));
        QCOMPARE(rowOf(table, paths[4]).mid(2, 3), QStringList({"3", "3", ""}));
        for (const char* problem : {"damaged.svml: The file is damaged", "other.svml: It was done for another lesson",
                                    "blank.svml: It is a lesson with nobody's work", "missing.svml: Cannot read"})
            VERIFY_CONTAINS(table.err, problem);
    }

    void collectingNeverGuessesWhichLessonIsTheTeachers() {
        const QString handIn = fileOf("ana.svml", handInOf("Ana", "gamma=2", ""));
        const QString own = scratchFile("own.svml", homework);
        const QString forged = scratchFile("forged.svml", QByteArray(homework).replace("0.95", "0"));
        VERIFY_CONTAINS(explorer("collect", {handIn}).err, "--against");
        VERIFY_CONTAINS(explorer("collect", {forged, handIn, own}).err, "More than one");
        VERIFY_CONTAINS(explorer("collect", {handIn, "--against", handIn}).err, "Choose your own lesson");
        QCOMPARE(explorer("collect --lesson outlier", {handIn}).status, 1);
        const QString table = scratchPath("marks.csv");
        QCOMPARE(explorer("collect", {forged, handIn, own, "--against", own, "-o", table}).status, 0);
        VERIFY_CONTAINS(readFile(table), ",Ana,2,3,");
    }

    void collectingTakesAPatternThatNoShellHasExpanded() {
        fileOf("group-ana.svml", handInOf("Ana", "gamma=2", ""));
        fileOf("group-bo.svml", handInOf("Bo", "gamma=2", ""));
        const QString own = scratchFile("own.svml", homework);
        const QByteArray table = explorer("collect", {scratchPath("group-*.svml"), "--against", own}).out;
        QVERIFY(table.contains(",Ana,") && table.contains(",Bo,") && table.count('\n') == 3);
    }
};

const bool registered = registerSuite<CourseTest>(__FILE__);

} // namespace svmx::test

#include "course_test.moc"
