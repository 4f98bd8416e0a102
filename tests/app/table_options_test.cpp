#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace svmx::test {

class TableOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void noGuessIsSilent() {
        const QString file =
            scratchFile("juice.csv", "buy,u,v,w,store\nCH,1.5,2.5,0.5,1\nMM,3.5,4.5,1.5,2\nCH,5.5,6.5,2.5,3\n");
        const QString said = explorer("data", {file}).err;
        VERIFY_CONTAINS(said, "“buy” was taken as the label, but it could also be store. Name it with --label.");
        VERIFY_CONTAINS(said, "Columns not used: 2. Train on them all with --features all.");
        QCOMPARE(explorer("data --label buy --features all", {file}).err, "");
    }

    void aSlipInALabelIsPointedOut() {
        VERIFY_CONTAINS(explorer("data", {scratchFile("slip.csv", "1,2,yes\n3,4,no\n5,6,Yes.\n")}).err,
                        "“Yes.” and “yes”");
    }

    void aContinuousLabelNamesBothWaysOn() {
        const Outcome outcome = explorer("fit --sample iris --label 1");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "--model svr");
        VERIFY_CONTAINS(outcome.err, "--split-at median");
    }

    void columnOptionsWorkOnAProject() {
        const QString project = scratchPath("penguins.svmx");
        QCOMPARE(explorer("export --sample penguins -o", {project}).status, 0);
        const QString options = "data --x 2 --y 3 --label island --versus-rest Dream";
        const Outcome direct = explorer(options + " --sample penguins");
        VERIFY_CONTAINS(direct.out, "\n18.7,181,rest\n");
        QCOMPARE(explorer(options, {project}).out, direct.out);
    }

    void aRowThatCannotBePredictedKeepsItsPlace() {
        const QString train = scratchFile("train.csv", "u,v,label\n1,1,a\n5,5,b\n");
        const Outcome outcome =
            explorer("fit --json --predict", {scratchFile("ask.csv", "V,U\n0,0\n,1\n9,9\n"), train});
        QCOMPARE(outcome.json()["predict"].toArray(), (QJsonArray{"a", QJsonValue(), "b"}));
        VERIFY_CONTAINS(outcome.err, "Line 3, V");
    }

    void thePointsThatDataPrintsCanBePredicted() {
        const QString train = scratchFile("named.csv", "u,v,w,kind\n1,9,0,a\n5,2,0,b\n");
        const QString printed = scratchFile("printed.csv", explorer("data --x v --y u", {train}).out);
        QCOMPARE(explorer("fit --json --x v --y u --predict", {printed, train}).json()["predict"].toArray(),
                 (QJsonArray{"a", "b"}));
    }

    void aClassWeightFindsItsClassByValue() {
        const QString file = scratchFile("signs.svm", "+1 1:1 2:1\n+1 1:4 2:4\n-1 1:3 2:3\n-1 1:6 2:5\n");
        const auto decisions = [&](const QString& options) {
            return explorer("fit --json " + options, {file}).json().value("decision_function");
        };
        QCOMPARE(decisions("--class-weight +1:5"), decisions("--class-weight 1:5"));
        QVERIFY(decisions("--class-weight +1:5") != decisions("--C 1"));
    }
};

const bool registered = registerSuite<TableOptionsTest>(__FILE__);

} // namespace svmx::test

#include "table_options_test.moc"
