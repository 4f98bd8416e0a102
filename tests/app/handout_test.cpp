#include "core/data/exercise.h"
#include "core/files/files.h"
#include "core/lessons/lesson_file.h"
#include "core/maths/marked_text.h"
#include "core/pipeline/pipeline.h"
#include "core/prose/worked_exercise.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

/// The words of the handout, on one line; or the complaint if there is none.
QString handout(const QString& options, const QStringList& more = {}) {
    const QString path = scratchPath("handout.pdf");
    const Outcome outcome = explorer("handout " + options, more + QStringList{"-o", path});
    if (outcome.status != 0)
        return outcome.err;
    return QString::fromUtf8(runProgram("pdftotext", {"-layout", path, "-"}).out).simplified();
}

Lesson homework() {
    Lesson lesson{.title = "Week <b>3</b> $x$"};
    lesson.steps.push_back({.project = builtInLesson("by-hand").load().steps[0].project,
                            .text = "Costs $a$ or *b*.",
                            .answer = "First secret.",
                            .hasMarkup = false});
    lesson.steps.push_back({.project = with("generator=moons kernel=rbf C=7"),
                            .text = "A *slanted* word.",
                            .answer = "Second secret.",
                            .answerLayers = {"slack"},
                            .number = NumberQuestion{0.4321, 0.01}});
    return lesson;
}

QString saved(const Lesson& lesson) {
    return scratchFile("homework.svml", lessonText(lesson));
}

} // namespace

class HandoutTest : public QObject {
    Q_OBJECT

private slots:
    void theQuestionSheetHasAllButTheAnswers() {
        const QString text = handout("--sheet question", {saved(homework())});
        for (const char* wanted :
             {"Week <b>3</b> $x$", "Name", "Costs $a$ or *b*.", "A slanted word.", "C: 7", "2 2 3 1"})
            VERIFY_CONTAINS(text, wanted);
        for (const char* hidden : {"secret", "0.4321", "slack"})
            QVERIFY2(!text.contains(hidden), hidden);
        QVERIFY(!readFile(scratchPath("handout.pdf")).contains("/Subtype /Image"));
    }

    void theSolutionSheetAddsThem() {
        const QString text = handout({}, {saved(homework())});
        for (const char* wanted : {"With solutions", "First secret.", "Second secret.", "0.4321 ± 0.01", "slack"})
            VERIFY_CONTAINS(text, wanted);
        QVERIFY(!handout({}, {saved(studentCopy(homework()))}).contains("With solutions"));
    }

    void aLongTextRunsOnAndLosesNothing() {
        Lesson lesson = homework();
        lesson.steps[0].text = QString("many words ").repeated(1500);
        const QString text = handout("--sheet question", {saved(lesson)});
        QCOMPARE(text.count("many"), 1500);
        VERIFY_CONTAINS(QString(text).remove(' '), "3/");
    }

    void mistakesAreRefused() {
        VERIFY_CONTAINS(explorer("handout --lesson by-hand -o", {scratchPath("x.png")}).err, ".pdf");
        VERIFY_CONTAINS(handout("--lesson by-hand --C 3"), "--C does not apply");
    }

    void everyBuiltInLessonPrintsWithoutRawMarks() {
        for (const BuiltInLesson& lesson : builtInLessons()) {
            const QString text = handout("--lesson " + lesson.id);
            VERIFY_CONTAINS(text, lesson.title);
            QVERIFY2(!text.contains('$') && !text.contains("Working"), qPrintable(lesson.id));
        }
    }

    void theSolverAgreesWithEveryExercise() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Exercise exercise = drawExercise(seed);
            const Scene scene = sceneOf(with(QString("generator=exercise seed=%1").arg(seed)));
            const DualReport report(scene.fit->model, 0);
            QVERIFY(exercise.rows.size() <= 10 && report.rows.size() == exercise.rows.size());
            VERIFY_NEAR(report.weights->at(0), exercise.w.x, 1e-9);
            VERIFY_NEAR(report.weights->at(1), exercise.w.y, 1e-9);
            VERIFY_NEAR(report.intercept, exercise.b, 1e-9);
            for (size_t row = 0; row < report.rows.size(); ++row)
                VERIFY_NEAR(report.rows[row].alpha(), exercise.rows[row].alpha, 1e-9);
            const QString worked = workedSolution(exercise);
            QCOMPARE(markupProblem(worked), "");
            // Only the width, which is a root, has decimals.
            QVERIFY2(worked.count(QRegularExpression(R"(\d\.\d)")) <= 1, qPrintable(worked));
        }
    }

    void anExerciseIsWorkedThroughOnlyOnItsSolutionSheet() {
        VERIFY_CONTAINS(handout("--generator exercise --seed 5"), "4. The check.");
        const QString question = handout("--generator exercise --seed 5 --sheet question");
        VERIFY_CONTAINS(question, "Exercise 5");
        QVERIFY(!question.contains("The check"));
        // The worked solution is that of a hard margin.
        QVERIFY(!handout("--generator exercise --seed 5 --C 0.01").contains("The check"));
    }
};

const bool registered = registerSuite<HandoutTest>(__FILE__);

} // namespace svmx::test

#include "handout_test.moc"
