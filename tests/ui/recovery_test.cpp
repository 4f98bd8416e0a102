#include "core/documents/project_file.h"
#include "core/files/files.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// A crash leaves the recovery folder behind with nobody holding its lock.
void crash(Driver& app) {
    Driver::waitUntil([&] { return app.workspace.recovery.isUpToDate(); });
    QDir root = recoveryRoot();
    QVERIFY(root.rename(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0), "crashed"));
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void workInALessonAndTheLessonBeingWrittenSurviveACrash() {
        {
            Driver app;
            app.trigger("add-step");
            QTest::keyClicks(&app.find<QPlainTextEdit>("step-text"), "Why?");
            app.trigger("lesson-outlier");
            app.press(Qt::Key_PageDown);
            app.type("C", "0.25");
            app.workspace.classroom.writeAnswer("It gives up.");
            app.trigger("leave-lesson");
            crash(app);
        }
        Driver next;
        next.window.files().offerRecovery();
        next.answer("Restore");
        QCOMPARE(next.find<QPlainTextEdit>("step-text").toPlainText(), "Why?");
        next.trigger("lesson-slack");
        next.trigger("lesson-outlier");
        QCOMPARE(next.project().model.C, 0.25);
        QCOMPARE(next.find<QPlainTextEdit>("own-answer").toPlainText(), "It gives up.");
        QVERIFY(next.window.isWindowModified());
    }

    void workIsRecoveredAfterACrashButNotFromALiveWindow() {
        {
            Driver first;
            first.drop(scratchFile("interrupted.svmx", projectText(threePoints())));
            first.type("C", "42");
            Driver::waitUntil([&] { return first.workspace.recovery.isUpToDate(); });
            Driver second;
            second.window.files().offerRecovery();
            QVERIFY(second.dialog() == nullptr);
            crash(first);
        }
        {
            Driver next;
            next.window.files().offerRecovery();
            next.answer("Restore");
            QCOMPARE(next.project().model.C, 42);
            QVERIFY(next.window.isWindowModified());
            QCOMPARE(next.workspace.document.state().path, scratchPath("interrupted.svmx"));
            next.trigger("save");
            QCOMPARE(parseProject(readFile(scratchPath("interrupted.svmx"))).model.C, 42);
        }
        QVERIFY(recoveryRoot().isEmpty());
    }
};

const bool registered = registerSuite<RecoveryTest>(__FILE__);

} // namespace svmx::test

#include "recovery_test.moc"
