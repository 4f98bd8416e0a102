#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void escapeClosesADropDownWithoutEndingThePresentation() {
        Driver app;
        app.press(Qt::Key_F5);
        auto& box = app.find<QComboBox>("inspector");
        box.showPopup();
        QTest::keyClick(box.view(), Qt::Key_Escape);
        app.settle();
        QVERIFY(app.window.isFullScreen() && QApplication::activePopupWidget() == nullptr);
    }

    void aLessonPutsTheUsersWorkAsideAndBringsItBack() {
        Driver app;
        app.type("C", "42");
        app.trigger("lesson-outlier");
        app.trigger("lesson-by-hand");
        QCOMPARE(app.data().size(), 3);
        app.click("close");
        QCOMPARE(app.project().model.C, 42);
        QVERIFY(app.window.isWindowModified() && app.workspace.document.canUndo());

        app.trigger("lesson-outlier");
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        QVERIFY(app.workspace.classroom.isOpen());

        QApplication::clipboard()->setText("1,2,a\n3,4,b\n");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!app.workspace.classroom.isOpen() && app.data().size() == 2 && app.project().model.C == 42);
    }

    void aStepShowsOnlyItsControlsHidesItsAnswerAndResets() {
        Driver app;
        app.trigger("lesson-three-blobs");
        app.press(Qt::Key_PageDown);
        QVERIFY(app.find("C").isVisible() && !app.find("gamma").isVisible() && !app.find("lesson-answer").isVisible());
        app.click("reveal-answer");
        QVERIFY(app.find("lesson-answer").isVisible());
        app.press(Qt::Key_C);
        QCOMPARE(app.project().model.C, 2);
        app.press(Qt::Key_R);
        QVERIFY(app.project() == Project() && !app.find("lesson-answer").isVisible());
        app.press(Qt::Key_F2);
        QVERIFY(app.find("gamma").isVisible());
    }

    void aClickerWorksWhateverHasTheFocus() {
        Driver app;
        app.trigger("lesson-three-blobs");
        app.press(Qt::Key_PageDown);
        for (const QString name : {"C-slider", "C"}) {
            const size_t before = app.workspace.classroom.stepIndex();
            app.find(name).setFocus();
            QTest::keyClick(&app.find(name), Qt::Key_PageDown);
            app.settle();
            QCOMPARE(app.workspace.classroom.stepIndex(), before + 1);
        }
        app.press(Qt::Key_PageDown);
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.workspace.classroom.stepIndex(), 2);
    }

    void presenterModeIsLargeAndSpareAndKeysNudge() {
        Driver app(with("kernel=rbf gamma=1"));
        const int normalHeight = app.find("C").fontMetrics().height();
        const QSize pairBox = app.find("pair").sizeHint();
        app.press(Qt::Key_F5);
        QVERIFY(app.window.isFullScreen() && !app.find("panels").isVisible() && app.find("gamma-slider").isVisible());
        QVERIFY(app.find("C").fontMetrics().height() > 1.3 * normalHeight && app.plot().theme().scale > 1.3);
        app.press(Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(app.project().model.gamma.value, 0.5);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.window.isFullScreen() && app.find("panels").isVisible());
        QCOMPARE(app.find("pair").sizeHint(), pairBox);
    }

    void aTeachersLessonIsSavedAndOpensForAStudent() {
        const QString path = scratchPath("mine.svml");
        {
            Driver teacher(threePoints());
            teacher.trigger("add-step");
            teacher.find<QPlainTextEdit>("step-text").setPlainText("Is <b>w</b> unique?");
            teacher.dialog()->accept();
            QVERIFY(!teacher.window.close());
            teacher.answer("Save");
            teacher.pickFile(path);
        }
        Driver student;
        student.trigger("open");
        student.pickFile(path);
        QCOMPARE(student.text("lesson-text"), "Is <b>w</b> unique?");
        QVERIFY(student.project() == threePoints());
    }

    void theLanguageChangesOnTheSpotAndKeepsTheWork() {
        Driver app(threePoints());
        app.triggerInMenu("language", "Español");
        VERIFY_CONTAINS(app.text("facts"), "Vectores de soporte 2");
        VERIFY_CONTAINS(app.plot().figure().caption, "kernel linear");
        app.triggerInMenu("language", "English");
        VERIFY_CONTAINS(app.text("facts"), "Support vectors 2");
    }
};

const bool registered = registerSuite<ClassroomTest>(__FILE__);

} // namespace svmx::test

#include "classroom_test.moc"
