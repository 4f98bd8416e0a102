#include "core/documents/project_file.h"
#include "core/files/files.h"
#include "core/settings/setting.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

/// Opens a new project file, and changes its C from infinity to 2.
QString openAndEdit(Driver& app, const QString& name) {
    QString path = scratchFile(name, projectText(threePoints()));
    app.drop(path);
    app.type("C", "2");
    return path;
}

double savedC(const QString& path) {
    return parseProject(readFile(path)).model.C;
}

/// Returns before the save has ended.
void startSavingAs(Driver& app, const QString& path) {
    app.trigger("save-as");
    app.acceptFile(path);
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedProjectReopensToTheSamePicture() {
        const QString path = scratchPath("kept.svmx");
        Driver app(with("cluster-std=3 kernel=rbf"));
        app.press(Qt::Key_P);
        app.dragOnPlot({pointsOf(app.data())[0], {0, 0}});
        QCoreApplication::postEvent(&app.plot(), new QEvent(QEvent::Leave));
        app.press(Qt::Key_Plus);
        QVERIFY(app.window.isWindowModified());
        app.trigger("save");
        app.pickFile(path);
        QVERIFY(!app.window.isWindowModified());
        const QImage before = app.picture();

        app.trigger("new");
        QVERIFY(app.picture() != before);
        app.triggerInMenu("recent", path);
        QCOMPARE(app.picture(), before);
    }

    void aValueThatIsStillBeingTypedIsSavedOrAskedAbout() {
        Driver app;
        const QString path = openAndEdit(app, "typed.svmx");
        auto& field = app.find<QLineEdit>("C");
        field.selectAll();
        QTest::keyClicks(&field, "42");
        QTest::keyClick(&field, Qt::Key_S, Qt::ControlModifier);
        app.settle();
        QCOMPARE(savedC(path), 42);
        QTest::keyClicks(&field, "0");
        QVERIFY(!app.window.close());
    }

    void whatIsEditedDuringASaveStillCountsAsUnsaved() {
        Driver app;
        const QString path = openAndEdit(app, "during.svmx");
        app.window.files().save();
        app.workspace.document.set("C", "3");
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        QCOMPARE(savedC(path), 2);
        QVERIFY(app.window.isWindowModified());
    }

    void closingWaitsForASaveWithoutAsking() {
        Driver app;
        const QString path = openAndEdit(app, "closing.svmx");
        app.window.files().save();
        app.window.close();
        app.window.close();
        Driver::waitUntil([&] { return !app.window.isVisible() || app.dialog() != nullptr; });
        QVERIFY(!app.window.isVisible());
        QCOMPARE(savedC(path), 2);
    }

    void aSaveThatFailsCallsOffTheClosingThatWaitsForIt() {
        Driver app;
        app.workspace.document.markSaved(app.workspace.document.snapshot(scratchPath("gone/p.svmx")));
        app.window.files().save();
        app.window.close();
        app.answer("OK");
        QVERIFY(app.window.isVisible());
    }

    void aSweepDoesNotMakeClosingAskTwice() {
        Driver app;
        openAndEdit(app, "swept.svmx");
        app.workspace.sweeper.play(setting("C"));
        app.window.close();
        QVERIFY(!app.workspace.sweeper.isPlaying());
        app.answer("Save");
        QVERIFY(!app.window.isVisible());
    }

    void reopeningAFileShowsWhatWasJustSavedInIt() {
        Driver app;
        const QString path = openAndEdit(app, "again.svmx");
        app.drop(path);
        app.answer("Save");
        QCOMPARE(app.project().model.C, 2);
        QVERIFY(!app.window.isWindowModified());
    }

    void aSaveDuringSaveAsGoesToTheNewFile() {
        Driver app;
        const QString original = openAndEdit(app, "original.svmx");
        startSavingAs(app, scratchPath("copy.svmx"));
        app.workspace.document.set("C", "3");
        app.trigger("save");
        QCOMPARE(readFile(original), projectText(threePoints()));
        QCOMPARE(savedC(scratchPath("copy.svmx")), 3);
    }

    void aSaveIsRecordedEvenIfALessonHasStartedMeanwhile() {
        Driver app;
        openAndEdit(app, "before.svmx");
        startSavingAs(app, scratchPath("after.svmx"));
        app.trigger("lesson-by-hand");
        app.trigger("leave-lesson");
        QCOMPARE(app.workspace.document.state().path, scratchPath("after.svmx"));
        QVERIFY(!app.window.isWindowModified());
    }

    void aSaveThatEndsLateDoesNotClaimTheNextDocument() {
        Driver app;
        app.drop(scratchFile("late.svmx", projectText(threePoints())));
        app.window.files().save();
        app.workspace.document.replace({});
        app.settle();
        QVERIFY(app.workspace.document.state().path.isEmpty() && !app.window.isWindowModified());
    }

    void openingATableDoesNotAimSaveAtTheOldProject() {
        Driver app;
        app.drop(scratchFile("week1.svmx", projectText(threePoints())));
        app.drop(scratchFile("week2.csv", "1,2,a\n3,4,b\n"));
        app.trigger("save");
        QVERIFY(qobject_cast<QFileDialog*>(app.dialog()) != nullptr);
        QCOMPARE(readFile(scratchPath("week1.svmx")), projectText(threePoints()));
    }

    void unsavedWorkIsAskedAboutAndAFailedSaveKeepsItOpen() {
        Driver app;
        app.click("overlap");
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        app.drop(scratchFile("other.svmx", projectText(threePoints())));
        app.answer("Cancel");
        QCOMPARE(app.project().recipe.clusterStd, 3);

        app.workspace.document.markSaved(app.workspace.document.snapshot(scratchPath("gone/p.svmx")));
        app.click("kernel-rbf");
        app.window.close();
        app.answer("Save");
        VERIFY_CONTAINS(app.message(), "Cannot write");
        app.answer("OK");
        QVERIFY(app.window.isVisible() && app.window.isWindowModified());
        app.window.close();
        app.answer("Discard");
        QVERIFY(!app.window.isVisible());
    }

    void aSecondWindowNeverSilentlyDestroysTheFirstsSave() {
        Driver first;
        const QString path = openAndEdit(first, "shared.svmx");
        Driver second;
        second.drop(path);
        second.type("C", "3");
        first.trigger("save");
        second.trigger("save");
        VERIFY_CONTAINS(second.message(), "changed on disk");
        second.answer("Cancel");
        QVERIFY(savedC(path) == 2 && second.window.isWindowModified());

        second.trigger("save");
        second.answer("Reload");
        QVERIFY(second.project().model.C == 2 && !second.window.isWindowModified());
        second.trigger("undo");
        second.trigger("save");
        QVERIFY(savedC(path) == 3 && second.dialog() == nullptr);

        first.type("C", "4");
        first.trigger("save");
        first.answer("Overwrite");
        QCOMPARE(savedC(path), 4);

        second.type("C", "5");
        second.window.close();
        second.answer("Save");
        second.answer("Save a copy…");
        second.pickFile(scratchPath("second.svmx"));
        QVERIFY(savedC(path) == 4 && savedC(scratchPath("second.svmx")) == 5 && !second.window.isVisible());
    }

    void aFileThatStillSaysTheSameHasNotChanged() {
        Driver app;
        const QString path = openAndEdit(app, "respelt.svmx");
        writeFile(path, QJsonDocument::fromJson(readFile(path)).toJson(QJsonDocument::Compact));
        app.trigger("save");
        QVERIFY(app.dialog() == nullptr && savedC(path) == 2);

        writeFile(path, "something else");
        app.trigger("save");
        VERIFY_CONTAINS(app.message(), "changed on disk");
        QVERIFY(!app.message().contains("Reloading"));
    }

    void aLessonOrAHandInThatChangedOnDiskIsNoticedToo() {
        Lesson lesson = builtInLesson("outlier").load();
        const QString path = scratchFile("shared.svml", lessonText(lesson));
        Driver app;
        app.drop(path);
        app.trigger("adopt-lesson");
        app.click("step-delete");
        lesson.title = "A colleague's";
        writeFile(path, lessonText(lesson));
        app.click("save-lesson");
        app.answer("Reload");
        QCOMPARE(app.find<QLineEdit>("lesson-name").text(), "A colleague's");
        app.click("close-editor");

        const QString handIn = scratchPath("shared work.svml");
        app.workspace.classroom.writeAnswer("here");
        app.trigger("save");
        app.pickFile(handIn);
        writeFile(handIn, readFile(handIn).replace("\"here\"", "\"at home\""));
        app.trigger("save");
        app.answer("Reload");
        QCOMPARE(app.find<QPlainTextEdit>("own-answer").toPlainText(), "at home");
    }
};

const bool registered = registerSuite<SavingTest>(__FILE__);

} // namespace svmx::test

#include "saving_test.moc"
