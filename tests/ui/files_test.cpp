#include "core/io/files.h"
#include "core/io/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

QString messageOf(const Driver& app) {
    const auto* box = qobject_cast<QMessageBox*>(app.dialog());
    return box != nullptr ? box->text() : QString();
}

void drop(Driver& app, const QString& path) {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent release({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&app.window, &enter);
    QCoreApplication::sendEvent(&app.window, &release);
    app.settle();
}

/// Returns while the export is still running.
void startAnimation(Driver& app, const QString& name) {
    app.trigger("export");
    app.choose("format", "GIF");
    app.click("save");
    QDialog* chooser = app.dialog();
    chooser->findChild<QLineEdit*>("fileNameEdit")->setText(scratchPath(name));
    chooser->accept();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aTableOpensAndItsColumnsChangeLive() {
        Driver app;
        app.trigger("open");
        app.pickFile(scratchFile("field.csv", "u;v;w;kind\n1,5;2;30;a\n2;;40;a\n4;5;60;b\n"));
        QCOMPARE(app.data().size(), 2);
        VERIFY_CONTAINS(app.text("data-note"), "missing value: 1");
        app.choose("column-y", "w");
        QCOMPARE(app.data().points.y, (std::vector{30.0, 40.0, 60.0}));
        QCOMPARE(app.plot().yAxis->label(), "w");
        QVERIFY(!app.project().display.equalAspect);
        app.choose("column-projection", "Principal components");
        QCOMPARE(app.plot().xAxis->label(), "first principal component");
        QCOMPARE(FileActions::recentFiles().value(0), scratchPath("field.csv"));
    }

    void aTableCanBeDroppedOrPastedOrTakenFromTheSamples() {
        Driver app;
        drop(app, scratchFile("dropped.txt", "+1 1:1 2:2\n-1 1:3\n"));
        QCOMPARE(app.data().classes, (std::vector<std::string>{"-1", "1"}));
        QApplication::clipboard()->setText("x\ty\tk\n1\t2\ta\n3\t4\tb\n5\t6\tb\n");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.data().size(), 3);
        app.choose("source", "Palmer penguins");
        QCOMPARE(app.data().size(), 342);
    }

    void aFailedImportLeavesTheWorkUntouched() {
        Driver app(threePoints());
        drop(app, scratchFile("bad.csv", "x,y,k\n1,2,a\n<b>3</b>,4,b\n5,6,a\n"));
        VERIFY_CONTAINS(messageOf(app), "bad.csv: Line 3, x: “<b>3</b>”");
        QVERIFY(app.project() == threePoints() && !app.workspace.document.canUndo());
    }

    void aDoubtfulFileOffersTheChoiceThatOpensIt() {
        Driver app;
        drop(app, scratchFile("old.csv", "x;y;k\n1,234;2;ni\xF1o\n3;4;b\n"));
        app.dialog()->accept();
        app.answer("Decimal comma");
        QCOMPARE(app.data()[0].point.x, 1.234);
        QCOMPARE(app.data().classes[1], "niño");
    }

    void aSavedProjectReopensToTheSamePicture() {
        const QString path = scratchPath("kept.svmx");
        Driver app(with("cluster-std=3 kernel=rbf"));
        app.press(Qt::Key_P);
        app.dragOnPlot({app.data().points[0], {0, 0}});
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

    void whatIsEditedDuringASaveStillCountsAsUnsaved() {
        const QString path = scratchFile("during.svmx", projectText(threePoints()));
        Driver app;
        drop(app, path);
        app.type("C", "2");
        app.window.files().save();
        app.workspace.document.set("C", "3");
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        QCOMPARE(parseProject(readFile(path)).model.C, 2);
        QVERIFY(app.window.isWindowModified());
    }

    void closingWaitsForASaveWithoutAsking() {
        const QString path = scratchFile("closing.svmx", projectText(threePoints()));
        Driver app;
        drop(app, path);
        app.type("C", "2");
        app.window.files().save();
        app.window.close();
        Driver::waitUntil([&] { return !app.window.isVisible() || app.dialog() != nullptr; });
        QVERIFY(!app.window.isVisible());
        QCOMPARE(parseProject(readFile(path)).model.C, 2);
    }

    void aSaveThatEndsLateDoesNotClaimTheNextDocument() {
        Driver app;
        drop(app, scratchFile("late.svmx", projectText(threePoints())));
        app.window.files().save();
        app.workspace.document.replace({});
        app.settle();
        QVERIFY(app.workspace.document.state().path.isEmpty() && !app.window.isWindowModified());
    }

    void openingATableDoesNotAimSaveAtTheOldProject() {
        Driver app;
        drop(app, scratchFile("week1.svmx", projectText(threePoints())));
        drop(app, scratchFile("week2.csv", "1,2,a\n3,4,b\n"));
        app.trigger("save");
        QVERIFY(qobject_cast<QFileDialog*>(app.dialog()) != nullptr);
        QCOMPARE(readFile(scratchPath("week1.svmx")), projectText(threePoints()));
    }

    void unsavedWorkIsAskedAboutAndAFailedSaveKeepsItOpen() {
        Driver app;
        app.click("overlap");
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        drop(app, scratchFile("other.svmx", projectText(threePoints())));
        app.answer("Cancel");
        QCOMPARE(app.project().recipe.clusterStd, 3);

        app.workspace.document.markSaved(scratchPath("gone/p.svmx"), app.project());
        app.click("kernel-rbf");
        app.window.close();
        app.answer("Save");
        VERIFY_CONTAINS(messageOf(app), "Cannot write");
        app.answer("OK");
        QVERIFY(app.window.isVisible() && app.window.isWindowModified());
        app.window.close();
        app.answer("Discard");
        QVERIFY(!app.window.isVisible());
    }

    void workIsRecoveredAfterACrashButNotFromALiveWindow() {
        const QDir root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        {
            Driver first;
            first.type("C", "42");
            Driver::waitUntil(
                [&] { return !root.isEmpty(QDir::Dirs | QDir::NoDotAndDotDot) && !first.workspace.recovery.isBusy(); });
            Driver second;
            second.window.files().offerRecovery();
            QVERIFY(second.dialog() == nullptr);
            // A crash leaves the folder behind with nobody holding its lock.
            QVERIFY(QDir(root).rename(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).first(), "crashed"));
        }
        {
            Driver next;
            next.window.files().offerRecovery();
            next.answer("Restore");
            QCOMPARE(next.project().model.C, 42);
            QVERIFY(next.window.isWindowModified());
        }
        QVERIFY(root.isEmpty());
    }

    void theExportDialogWritesWhatTheCopiedCommandWrites() {
        Driver app(with("cluster-std=3 kernel=rbf"));
        app.triggerInMenu("colours", "Dark");
        app.settle();
        app.trigger("export");
        app.choose("preset", "Notebook square");
        app.type("title", "It's <b>γ</b>");
        Driver::waitUntil([&] { return !app.find<QLabel>("preview").pixmap().isNull(); });
        app.click("save");
        app.pickFile(scratchPath("window.png"));
        app.click("copy");
        Driver::waitUntil([] { return !QApplication::clipboard()->image().isNull(); });
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1050, 1050));
        app.click("close");

        app.trigger("copy-command");
        const QString command = QApplication::clipboard()
                                    ->text()
                                    .replace("svm-explorer", SVMX_BINARY)
                                    .replace("figure.png", scratchPath("command.png"));
        QCOMPARE(runProgram("sh", {"-c", command}).status, 0);
        QCOMPARE(QImage(scratchPath("window.png")), QImage(scratchPath("command.png")));
        app.triggerInMenu("colours", "Light");
    }

    void anExportOutlivesItsDialogAndPresenterMode() {
        Driver app(with("kernel=rbf sweep=gamma frames=20 size=320x240"));
        startAnimation(app, "survivor.gif");
        app.click("close");
        app.trigger("present");
        Driver::waitUntil([&] { return app.window.findChild<QProgressDialog*>() == nullptr; });
        QCOMPARE(QImageReader(scratchPath("survivor.gif")).imageCount(), 20);
    }

    void anAnimationCanBeCancelledAndLeavesNoFile() {
        Driver app(with("kernel=rbf sweep=gamma frames=600"));
        startAnimation(app, "long.gif");
        Driver::waitUntil([&] { return qobject_cast<QProgressDialog*>(app.dialog()) != nullptr; });
        QTest::mouseClick(app.dialog()->findChild<QPushButton*>(), Qt::LeftButton);
        Driver::waitUntil([&] { return app.window.findChild<QProgressDialog*>() == nullptr; });
        QVERIFY(!QFile::exists(scratchPath("long.gif")));
    }
};

const bool registered = registerSuite<FilesTest>(__FILE__);

} // namespace svmx::test

#include "files_test.moc"
