#include "core/documents/project_file.h"
#include "core/exports/command_line.h"
#include "core/files/files.h"
#include "core/project/edits.h"
#include "core/settings/setting.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

/// Uses every part of the format.
Project elaborate() {
    Project project = threePoints("kernel=poly C=3.25 gamma=0.1 degree=2 coef0=0.5 class-weight=1:2 standardize=true "
                                  "style=print layers=points,boundary,slack "
                                  "inspector=sum probe=1,2 xlim=-1,5 size=9x6cm title=Año C-grid=1,10 sweep=C:1:10");
    pinCurrent(project);
    addPoints(project, {Sample{.values = {0.1, -7}, .weight = 2.5}, Sample{.values = {1e-300, 1e150}}}, "a \"b\", <c>");
    Table table = *project.table;
    table.heldOut[4] = true;
    table.source = "field.csv";
    project.table = std::move(table);
    pinCurrent(project);
    project.view.selection = {0, 2};
    project.notes = "two\nlines";
    return project;
}

QByteArray versionOne() {
    return readFile(SVMX_TESTS_DIR "/data/version-1.svmx");
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:

    void aProjectReopensWhole() {
        for (const Project& project :
             {Project(), elaborate(), with("style=notebook legend=true"),
              with("style=notebook layers=regions,shading,boundary,margins,points,support,ties"), with("C=inf")})
            QVERIFY(parseProject(projectText(project)) == project);
    }

    void aVersionOneFileOpensWhole() { QVERIFY(parseProject(versionOne()) == with("evaluate-on=train", elaborate())); }

    void recipesGiveThePointsThatTheyAlwaysHave() {
        // Saved projects hold only the recipe, so these must never change.
        const std::map<QString, double> sums{{"blobs imbalance=3", -578.3213671},
                                             {"xor", 2.4262260},
                                             {"spirals", -72.9016684},
                                             {"checkerboard", 11.1861762},
                                             {"mixture", 412.8233177}};
        for (const auto& [generator, expected] : sums) {
            const DatasetPtr data = dataOf(with("label-noise=0.1 generator=" + generator));
            double sum = 0;
            for (size_t row = 0; row < data->size(); ++row)
                sum +=
                    (pointsOf(*data).x[row] + 2 * pointsOf(*data).y[row]) * static_cast<double>(1 + data->labels[row]);
            VERIFY_NEAR(sum, expected, 1e-6);
        }
    }

    void damageIsRefusedClearly() {
        const auto refusal = [](const char* from, const char* to) {
            return errorOf([&] { parseProject(versionOne().replace(from, to)); });
        };
        VERIFY_CONTAINS(refusal("\"version\": 1", "\"version\": 3"), "newer release");
        VERIFY_CONTAINS(refusal("[2,3,1]", "[2,3,9]"), "“rows” is not valid");
        VERIFY_CONTAINS(refusal("[2,3,1]", "[2]"), "“rows” is not valid");
        VERIFY_CONTAINS(refusal("\"C\": 3.25", "\"C\": -1"), "C must be");
        VERIFY_CONTAINS(refusal("\"coef0\"", "\"coef1\""), "coef1");
        VERIFY_CONTAINS(refusal("\"0,2\"", "\"0,9\""), "“select” is not valid");
        VERIFY_CONTAINS(errorOf([] { parseProject(versionOne().chopped(40)); }), "damaged");
        VERIFY_CONTAINS(errorOf([] { parseProject("{}"); }), "not in the format");
    }

    void everySettingReadsBackWhatItWrites() {
        for (const Setting& entry : allSettings()) {
            Project copy = elaborate();
            QVERIFY2(entry.trySet(copy, entry.get(copy)) && copy == elaborate(), entry.key);
            for (const double fraction : {0.0, 0.37, 1.0})
                QVERIFY2(!entry.slider || entry.trySet(copy, entry.textAt(*entry.slider, fraction)), entry.key);
        }
    }

    void numbersAreTakenAsPeopleTypeThem() {
        for (const char* text : {"0.001", "1e-3", "0,001", " +.001 "})
            QCOMPARE(parseTyped(text), 0.001);
        for (const char* text : {"1,000", "nan", "", "1.2.3", "0x10"})
            QVERIFY2(!parseTyped(text), text);
    }

    void numbersAreShownHonestly() {
        QCOMPARE(shortNumber(-0.000012345), "−1.23e−5");
        QCOMPARE(shortNumber(123456.7), "123457");
        QCOMPARE(fractionOrNumber(0.125), "1/8");
        QCOMPARE(fractionOrNumber(0.12501), "0.125");
        QCOMPARE(percent(0.99999), "99.9\u00a0%");
    }

    void aCommandLineQuotesWhatTheShellWouldRead() {
        Project project = with("kernel=rbf C=10 legend=false");
        project.page.title = "it's $HOME";
        QCOMPARE(commandLine(project, {}, {}, Shell::posix),
                 "svm-explorer plot --kernel=rbf --C=10 --no-legend --title='it'\\''s $HOME' -o figure.png");
    }
};

const bool registered = registerSuite<ProjectTest>(__FILE__);

} // namespace svmx::test

#include "project_test.moc"
