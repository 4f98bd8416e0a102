#include "core/files/files.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

void write(Driver& app, const QString& field, const QString& text) {
    QTest::keyClicks(&app.find<QPlainTextEdit>(field), text);
}

void tick(Driver& app, const QString& name, const QString& label) {
    app.find<QTabWidget>("step-tabs").setCurrentIndex(1);
    auto& list = app.find<QListWidget>(name);
    const QList<QListWidgetItem*> items = list.findItems(label, Qt::MatchExactly);
    QVERIFY2(!items.isEmpty(), qPrintable(label));
    list.setCurrentItem(items.first());
    QTest::keyClick(&list, Qt::Key_Space);
}

QString stepsOf(Driver& app) {
    const auto& list = app.find<QListWidget>("steps");
    QStringList titles;
    for (int row = 0; row < list.count(); ++row)
        titles << list.item(row)->text();
    return titles.join(' ');
}

QString goalsOf(Driver& app) {
    Driver::waitUntil([&] { return !app.text("lesson-goals").contains("…"); });
    return app.text("lesson-goals");
}

bool hasPicture(const QImage& image) {
    return image.pixel(2, 2) != image.pixel(image.width() - 3, image.height() - 3);
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAreEditedReorderedDuplicatedAndDeletedWithUndo() {
        Driver app;
        for (const char* text : {"one", "two"}) {
            app.trigger("add-step");
            write(app, "step-text", text);
        }
        QCOMPARE(app.text("preview-text"), "two");
        auto& list = app.find<QListWidget>("steps");
        Driver::waitUntil([&] { return hasPicture(list.item(1)->icon().pixmap(88, 66).toImage()); });
        app.click("step-up");
        app.click("step-duplicate");
        write(app, "step-text", "!");
        QCOMPARE(stepsOf(app), "1. two 2. two! 3. one");
        list.model()->moveRow({}, 0, {}, 3);
        app.settle();
        QCOMPARE(stepsOf(app), "1. two! 2. one 3. two");
        for (int i = 0; i < 3; ++i)
            app.click("step-delete");
        QCOMPARE(stepsOf(app), "");
        for (int i = 0; i < 3; ++i)
            app.click("step-undo");
        QCOMPARE(stepsOf(app), "1. two! 2. one 3. two");

        auto& field = app.find<QPlainTextEdit>("step-text");
        app.dialog()->activateWindow();
        Driver::waitUntil([&] { return app.dialog()->isActiveWindow(); });
        QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stepsOf(app), "1. two 2. two! 3. one");
        app.click("step-redo");
        QCOMPARE(stepsOf(app), "1. two! 2. one 3. two");
    }

    void aStepsSceneIsRecapturedAndWhatItHidesComesWithTheAnswer() {
        Driver app(threePoints());
        app.trigger("add-step");
        tick(app, "step-controls", "C");
        tick(app, "step-hidden", "Boundary or curve");
        tick(app, "step-hidden", "The panel beside the plot");
        tick(app, "step-watched", "Support vectors");
        app.click("try-step");
        QCOMPARE(goalsOf(app), "Support vectors: 2");
        QVERIFY(!layersOf(app.project()).contains("boundary") && !app.find("facts").isVisible());
        QVERIFY(app.find("C").isVisible() && !app.find("gamma").isVisible());

        app.type("C", "7");
        app.press(Qt::Key_B);
        QVERIFY(layersOf(app.project()).contains("boundary") && app.find("facts").isVisible());
        app.trigger("undo");
        QVERIFY(layersOf(app.project()).contains("boundary") && !app.window.isWindowModified());
        app.trigger("redo");
        app.click("way-back");
        app.click("recapture");
        const LessonStep& step = app.workspace.draft.step();
        QVERIFY(step.project.model.C == 7 && step.answerLayers == QStringList("boundary"));
        QVERIFY(!layersOf(step.project).contains("boundary") && !app.window.isWindowModified());
    }

    void aVersion1StepTakesMarkupOnlyWhenAsked() {
        Driver app;
        app.drop(scratchFile("old.svml", R"({"format": "svm-explorer lesson", "version": 1, "title": "<b>Old</b>",
                                             "steps": [{"text": "*a* $b$", "scene": {}}]})"));
        VERIFY_CONTAINS(app.text("lesson-title"), "<b>Old</b>");
        const QImage literal = app.find("lesson-text").grab().toImage();
        app.trigger("adopt-lesson");
        app.click("allow-markup");
        QCOMPARE(app.find<QPlainTextEdit>("step-text").toPlainText(), R"(\*a\* \$b\$)");
        app.click("try-step");
        QCOMPARE(app.find("lesson-text").grab().toImage(), literal);
    }

    void aNewGoalSuitsTheModel() {
        Driver teacher(with("sample=diabetes"));
        teacher.trigger("add-step");
        teacher.find<QTabWidget>("step-tabs").setCurrentIndex(2);
        teacher.click("add-goal");
        QCOMPARE(teacher.workspace.draft.step().goals.at(0).fact, "cv-r2");
    }

    void aHomeworkIsWrittenDoneAndCollected() {
        const QString own = scratchPath("own.svml");
        const QString copy = scratchPath("copy.svml");
        const QString handIn = scratchPath("ana.svml");
        {
            Driver teacher(with("generator=moons noise=0.1 kernel=rbf gamma=0.001"));
            teacher.trigger("add-step");
            write(teacher, "step-text", "Is <b>w</b> unique?");
            write(teacher, "step-answer", "Secret");
            teacher.find<QTabWidget>("step-tabs").setCurrentIndex(2);
            teacher.click("add-goal");
            teacher.type("goal-1-limit", "95");
            teacher.click("ask-number");
            teacher.type("number-value", "2/5");
            teacher.click("save-lesson");
            teacher.pickFile(own);
            teacher.dialog()->findChild<QMenu*>()->actions().first()->trigger();
            teacher.pickFile(copy);
            QVERIFY(teacher.window.close());
        }
        {
            Driver student;
            student.drop(copy);
            QCOMPARE(student.text("lesson-text"), "Is <b>w</b> unique?");
            QVERIFY(!student.find("reveal-answer").isVisible());
            VERIFY_CONTAINS(goalsOf(student), "at least 95 %. Now");
            student.type("gamma", "2");
            Driver::waitUntil([&] { return goalsOf(student).contains("Reached"); });
            write(student, "own-answer", "Yes.");
            student.type("own-number", "0,4");
            QCOMPARE(student.text("own-verdict"), "To within 0.01");
            student.type("own-name", "Ana");
            student.click("save-work");
            student.pickFile(handIn);
            QVERIFY(student.window.close());
        }
        Driver teacher;
        teacher.trigger("collect");
        teacher.pickFile(own);
        scratchFile("torn.svml", readFile(handIn).left(200));
        teacher.pickFile(R"("ana.svml" "torn.svml")");
        auto& table = teacher.find<QTableWidget>("collection-table");
        Driver::waitUntil([&] { return table.rowCount() > 0; });
        VERIFY_CONTAINS(teacher.text("collection-summary"), "Collected: 1. Not collected: 1");
        teacher.click("save-collection");
        teacher.pickFile(scratchPath("marks.csv"));
        VERIFY_CONTAINS(readFile(scratchPath("marks.csv")), ",Ana,2,2,,Yes.,\"0,4\",yes,");

        table.setCurrentCell(0, 0);
        teacher.click("open-hand-in");
        teacher.click("reveal-answer");
        QCOMPARE(teacher.project().model.gamma.value, 2);
        QVERIFY(teacher.text("lesson-answer") == "Secret" && teacher.text("own-verdict").endsWith("Right"));
        QVERIFY(!table.isVisible());
        teacher.click("way-back");
        QVERIFY(table.isVisible());
    }
};

const bool registered = registerSuite<AuthoringTest>(__FILE__);

} // namespace svmx::test

#include "authoring_test.moc"
