#include "core/files/files.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace svmx::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultsAreTheIntroductoryExample() {
        const QJsonObject fit = explorer("fit --json").json();
        QCOMPARE(fit["support"], (QJsonArray{13, 17, 32, 81, 82, 114, 147}));
        QCOMPARE(fit["n_support"], (QJsonArray{3, 2, 2}));
        QCOMPARE(fit["classes"], (QJsonArray{"0", "1", "2"}));
        QCOMPARE(fit["predict"].toArray().size(), 150);
        QVERIFY(fit["converged"].toBool() && fit["test_accuracy"].isNull() && !fit.contains("predict_proba"));
        VERIFY_CONTAINS(explorer("fit").out, "Support vectors: 7");
        VERIFY_CONTAINS(explorer("data").out, "x,y,label\n8.66664815773793,-3.44709198610012,0\n");
    }

    void twoClassesAreReportedInScikitLearnsSigns() {
        const QString points = scratchFile("three.csv", "x,y,label\n1,1,no\n2,0,no\n2,3,yes\n");
        const QString at = scratchFile("at.csv", "0,0\n3,4\n");
        const QJsonObject fit = explorer("fit --C inf --json", {points, "--predict", at}).json();
        VERIFY_NEAR(fit["dual_coef"][0][0].toDouble(), -0.4, 1e-12);
        VERIFY_NEAR(fit["intercept"][0].toDouble(), -2.2, 1e-12);
        VERIFY_NEAR(fit["decision_function"][1].toDouble(), 2.2, 1e-12);
        VERIFY_NEAR(fit["pairs"][0]["margin"].toDouble(), std::sqrt(5.0), 1e-12);
        VERIFY_NEAR(fit["pairs"][0]["primal"].toDouble(), 0.4, 1e-12);
        QCOMPARE(explorer("fit", {points, "--predict", at}).out, "x,y,label\n0,0,no\n3,4,yes\n");
    }

    void theShapeAndProbabilitiesAreOptions() {
        const QJsonObject fit = explorer("fit --centers=4 --decision-function-shape ovo --probability --json").json();
        QCOMPARE(fit["decision_function"][0].toArray().size(), 6);
        QVERIFY(fit["predict_proba"][0][0].toDouble() > 0.8);
    }

    void mistakesGetAStatusAndACause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, int status, const char* cause) {
            QTest::newRow(words) << status << cause;
        };
        row("fit --C 0", 2, "--C must be a number from");
        row("fit --kernel cubic", 2, "linear, poly, rbf, sigmoid");
        row("fit --colour red", 2, "colour");
        row("fti", 2, "The commands are");
        row("data --json", 2, "fit, search");
        row("fit --class-weight 7:2", 2, "the classes are 0, 1, 2");
        row("plot --pair 0,9 -o a.png", 2, "The classes are 0, 1, 2");
        row("plot -o a.jpg", 2, ".png, .svg");
        row("fit --x 2", 2, "needs a data file");
        row("fit --lesson outlier --step 9", 2, "from 1 to 3");
        row("fit --n-samples 200001", 2, "200000");
        row("fit missing.csv", 1, "missing.csv");
        row("fit --centers 1", 1, "two classes");
        row("fit --cluster-std 5 --C inf", 1, "Not separable");
        row("search --n-samples 9", 1, "too few");
        row("plot -o a.gif", 1, "needs a sweep");
        row("plot -o a.png --size 100x100in", 1, "million pixels");
        row("plot -o a.png --figure roc --evaluate-on test", 1, "no test points");
        if (QSysInfo::kernelType() == "linux")
            row("--kernel rbf", 1, "no display");
    }

    void mistakesGetAStatusAndACause() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Outcome outcome = explorer(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.err, cause);
        QCOMPARE(outcome.status, status);
        QVERIFY(outcome.out.isEmpty());
    }

    void anUnfinishedFitWarnsAndSucceeds() {
        const Outcome outcome = explorer("fit --cluster-std 4 --max-iter 3 --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["n_iter"].toArray(), (QJsonArray{3, 3, 3}));
        VERIFY_CONTAINS(outcome.err, "Unfinished");
    }

    void aProjectOutlivesItsSourceAndOptionsOverrideIt() {
        const QString source = scratchFile("source.csv", explorer("data --generator moons").out);
        const QString project = scratchPath("saved.svmx");
        const QJsonValue before = explorer("fit --kernel rbf --C 3 --json", {source}).json()["decision_function"];
        QCOMPARE(explorer("export --kernel rbf --C 3", {source, "-o", project}).status, 0);
        QVERIFY(QFile::remove(source));
        QCOMPARE(explorer("fit --json", {project}).json()["decision_function"], before);
        VERIFY_CONTAINS(explorer("fit --C 7", {project}).out, "rbf kernel, C\u00a0=\u00a07");
    }

    void theInputIsNeverOverwritten() {
        const QString source = scratchFile("keep.csv", "1,1,a\n2,3,b\n");
        QCOMPARE(explorer("export", {source, "-o", source}).status, 2);
        QCOMPARE(readFile(source), "1,1,a\n2,3,b\n");
    }

    void searchGivesARowForEachC() {
        const QJsonObject search =
            explorer("search --generator circles --kernel rbf --C-grid 1,10,100 --gamma-grid 0.001,1 --json").json();
        QCOMPARE(search["mean_test_score"].toArray().size(), 3);
        QCOMPARE(search["best"]["gamma"], 1);
        QCOMPARE(search["best"]["score"], search["mean_test_score"][search["C"].toArray().toVariantList().indexOf(
                                              search["best"]["C"].toVariant())][1]);
    }

    void lessonsAreListedAndUsable() {
        QCOMPARE(explorer("lessons").out.count('\n'), 18);
        VERIFY_NEAR(explorer("fit --lesson by-hand --step 2 --json").json()["intercept"][0].toDouble(), -2.2, 1e-12);
    }

    void spanishChangesTheWordsAndNothingElse() {
        // Newer Qt warns where that locale is not installed.
        const QStringList spain{"LANGUAGE=", "LC_ALL=es_ES.UTF-8", "QT_FATAL_WARNINGS="};
        if (QSysInfo::kernelType() == "linux") // Elsewhere the language is not in the environment.
            VERIFY_CONTAINS(explorer("fit", {}, spain).out, "Vectores de soporte: 7");
        VERIFY_CONTAINS(explorer("fit --lang en", {}, spain).out, "Support vectors: 7");
        VERIFY_CONTAINS(explorer("--help --lang es").out, "El precio de la holgura");
        QCOMPARE(explorer("data --cluster-std 1.5", {}, spain).out, explorer("data --cluster-std 1.5").out);
        explorer("export --C 2.5", {"-o", scratchPath("es.svmx")}, spain);
        explorer("export --C 2.5", {"-o", scratchPath("en.svmx")});
        QCOMPARE(readFile(scratchPath("es.svmx")), readFile(scratchPath("en.svmx")));
    }
};

const bool registered = registerSuite<CliTest>(__FILE__);

} // namespace svmx::test

#include "cli_test.moc"
