#include "core/files/files.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace svmx::test {

class WrittenFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectNamesItsSourceWithoutTheFolder() {
        const QString table = scratchFile("marks.csv", "1,1,a\n2,0,b\n");
        VERIFY_CONTAINS(readFile(written("export", "handout.svmx", {table})), R"("source": "marks.csv")");
    }

    void aScriptRebuildsGeneratedDataByItsCall() {
        const QString script =
            readFile(written("export --generator moons --kernel rbf --C 10 --standardize --test-size 0.2", "moons.py"));
        VERIFY_CONTAINS(script, "X, y = make_moons(150, noise=0.1, shuffle=False, random_state=12345)");
        VERIFY_CONTAINS(script, "estimator = SVC(kernel=\"rbf\", gamma=\"scale\", C=10)");
        VERIFY_CONTAINS(script, "model = make_pipeline(StandardScaler(), estimator).fit(X[fitted], y[fitted])");
    }

    void tablesHoldTheSolutionAndTheSearch() {
        const QList<QByteArray> lines = readFile(written("export --lesson by-hand", "points.csv")).split('\n');
        QCOMPARE(lines[0], "x,y,label,weight,set,predicted,alpha,xi,f");
        VERIFY_NEAR(lines[1].split(',')[6].toDouble(), 0.4, 1e-12);
        VERIFY_NEAR(lines[2].split(',')[8].toDouble(), -1.4, 1e-12);
        VERIFY_CONTAINS(
            readFile(written("export --figure search --kernel rbf --C-grid 1,10 --gamma-grid 0.1", "search.csv")),
            "\n10,0.1,,1,0,1,0,");
    }

    void aWriteThatIsCutShortLeavesTheOldFileWhole() {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("Windows has no limit on file size to set.");
        // A limit on file size stands in for a full disk if its signal is ignored, and for a kill in mid-save if not.
        for (const QString name : {"old.png", "old.svg", "old.pdf", "old.svmx"})
            for (const QString onSignal : {"trap '' XFSZ;", ""}) {
                const QString path = scratchFile(name, "precious");
                const Outcome outcome =
                    runProgram("sh", {"-c", onSignal + "ulimit -f 1; exec \"$@\"", "sh", SVMX_BINARY,
                                      name.endsWith("svmx") ? "export" : "plot", "-o", path});
                QCOMPARE(outcome.status, onSignal.isEmpty() ? -1 : 1);
                QVERIFY(onSignal.isEmpty() || outcome.err.contains(name));
                QCOMPARE(readFile(path), "precious");
            }
    }
};

const bool registered = registerSuite<WrittenFilesTest>(__FILE__);

} // namespace svmx::test

#include "written_files_test.moc"
