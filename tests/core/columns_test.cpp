#include "core/documents/project_file.h"
#include "core/exports/command_line.h"
#include "core/project/edits.h"
#include "core/tables/columns.h"
#include "core/tables/extraction.h"
#include "core/tables/matching.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <random>
#include <set>

namespace svmx::test {
namespace {

const char* const cars = "id,mpg,power,mass,origin,w,label\n"
                         "1,18,130,3.5,us,1,old\n"
                         "2,24,95,2.4,jp,2,new\n"
                         "3,30,,2.1,eu,1,new\n"
                         "4,15,165,3.7,us,0.5,odd\n";

QString labelOf(const QByteArray& bytes) {
    const Imported imported = importTable("f", bytes);
    const ColumnRoles roles = rolesOf(*imported.table, {}, Target::classes);
    return columnTitle(*imported.table, *roles.label) + '|' + columnTitles(*imported.table, roles.rivalLabels);
}

MatchedRows matched(const Project& project, const QByteArray& bytes) {
    return matchRows(project, *importTable("g", bytes).table);
}

std::vector<double> firstRow(const MatchedRows& rows) {
    std::vector<double> values;
    for (const Feature& feature : rows.features)
        values.push_back(feature.values->front());
    return values;
}

std::set<std::vector<double>> testPointsOf(const Project& project) {
    const DatasetPtr data = dataOf(project);
    std::set<std::vector<double>> points;
    for (const size_t row : splitRows(*data, project.holdout).split.test)
        points.insert(data->valuesAt(row));
    return points;
}

} // namespace

class ColumnsTest : public QObject {
    Q_OBJECT

private slots:
    void allFeaturesLeaveOutIdentifiersAndEncodeCategories() {
        const Project project = opened(cars, {.features = "all", .weight = "w"});
        QCOMPARE(rowsOf(project), "18,130,3.5,us,old\n24,95,2.4,jp,new\n15,165,3.7,us,odd\n");
        QCOMPARE(dataOf(project)->features[3].categories, (std::vector<std::string>{"jp", "us"}));
        QCOMPARE(dataOf(project)->weights, (std::vector{1.0, 2.0, 0.5}));
        QCOMPARE(dataOf(opened(cars))->weights, (std::vector<double>{1, 1, 1}));
    }

    void classesArePreparedAsExercisesAsk() {
        const auto classes = [](const QString& settings) {
            return rowsOf(with(settings, opened(cars, {.x = "mass", .y = "none"})));
        };
        QCOMPARE(classes("classes=odd,old"), "3.5,old\n3.7,odd\n");
        QCOMPARE(classes("versus-rest=new"), "3.5,rest\n2.4,new\n2.1,new\n3.7,rest\n");
        QCOMPARE(classes("label=mpg split-at=median"), "3.5,low\n2.4,high\n2.1,high\n3.7,low\n");
        QCOMPARE(classes("label=mpg split-at=24"), "3.5,low\n2.4,low\n2.1,high\n3.7,low\n");
        QCOMPARE(classes("label=none"), "3.5,\n2.4,\n2.1,\n3.7,\n");
        QCOMPARE(classes("missing=mass:2.10,odd"), "3.5,old\n2.4,new\n");
        VERIFY_CONTAINS(errorOf([&] { classes("classes=older"); }), "new, odd, old");
        VERIFY_CONTAINS(errorOf([&] { classes("features=label"); }), "both the label and a feature");
    }

    void aNumericTargetIsTakenAsItIs() {
        const Imported imported = importTable("f", cars);
        const DatasetPtr data = extract(imported.table, {.x = "mass", .label = "mpg"}, Target::values)->data;
        QCOMPARE(data->features.size(), 1);
        QCOMPARE(data->targets, (std::vector<double>{18, 24, 30, 15}));
        QVERIFY(!data->hasClasses());
    }

    void aLabelIsInDoubtUnlessSomethingSettlesIt() {
        QCOMPARE(labelOf("u,v,k\n1,1,0\n2,0,0\n2,3,1\n"), "k|");
        QCOMPARE(labelOf("a,class,u,v,b\np,0,1.5,2.5,q\nr,1,3.5,4.5,s\n"), "class|");
        QCOMPARE(labelOf("buy,u,v,store\nCH,1.5,2.5,1\nMM,3.5,4.5,2\nCH,5.5,6.5,3\n"), "buy|store");
    }

    void editsOutlastOtherColumnsAndReopening() {
        Project project = opened(cars, {.x = "power", .y = "mass"});
        changePoints(project, {2}, [](Sample& sample) { sample.values[1] = 9; });
        relabelPoints(project, {0}, "odd");
        removePoints(project, {1});
        addPoints(project, {Sample{.values = {1, 2}}}, "made");
        const Project reopened = parseProject(projectText(project));
        QVERIFY(reopened == project);
        QCOMPARE(rowsOf(with("x=mass y=none", reopened)), "3.5,odd\n2.1,new\n9,odd\n2,made\n");
        QCOMPARE(rowsOf(with("x=mpg", reopened)), "18,3.5,odd\n30,2.1,new\n15,9,odd\n");
        QCOMPARE(commandLine(with("x=mpg classes=odd,new", reopened), "p.svmx", reopened, Shell::posix),
                 "svm-explorer plot p.svmx --x=mpg --classes=odd,new -o figure.png");
    }

    void removingAPointDoesNotMoveTheMedianUnderTheOthers() {
        Project project = opened(cars, {.x = "mass", .y = "none", .label = "mpg", .splitAt = "median"});
        removePoints(project, {0});
        QCOMPARE(rowsOf(project), "2.4,high\n2.1,high\n3.7,low\n");
        QCOMPARE(dataOf(with("features=all", project))->features.front().name, "power");
    }

    void noEditMovesAnotherPointBetweenTrainingAndTest() {
        Project project = moons("test-size=0.3");
        auto expected = testPointsOf(project);
        std::mt19937 random(1);
        for (int step = 0; step < 45; ++step) {
            const size_t row = random() % pointCountOf(project);
            if (step % 3 == 0) {
                expected.erase(dataOf(project)->valuesAt(row));
                removePoints(project, {row});
            } else if (step % 3 == 1) {
                relabelPoints(project, {row}, std::to_string(random() % 2));
            } else {
                addPoints(project, {Sample{.values = {1.0 * step, 0}}}, "0");
            }
            QVERIFY(testPointsOf(project) == expected);
        }
        QVERIFY(testPointsOf(parseProject(projectText(project))) == expected);
        QCOMPARE(testPointsOf(with("test-size=0.5", project)).size(), 50);
        QVERIFY(!with("split-seed=1", project).holdout.kept);
    }

    void aSecondFileIsMatchedByNameOrElseByPosition() {
        const Project project = opened(cars, {.x = "mass", .y = "mpg"});
        for (const char* text :
             {" MPG ,other,Mass\n2,0,1\n", "a,b\n1,2\n", "1,2\n", "9,2,9,1,us,9,old\n", "9,2,9,1,us,9\n"})
            QCOMPARE(firstRow(matched(project, text)), (std::vector<double>{1, 2}));
        for (const char* text : {"a,b,c\n1,2,3\n", "1,2,3\n", "mpg,b\n1,2\n"})
            VERIFY_CONTAINS(errorOf([&] { matched(project, text); }), "missing: mass");
        QCOMPARE(firstRow(matched({}, "Y,X\n2,1\n")), (std::vector<double>{1, 2}));
    }

    void aRowThatCannotBePredictedKeepsItsPlace() {
        const MatchedRows rows =
            matched(opened(cars, {.features = "mass,origin"}), "origin,mass\nus,1\nmars,2\njp,\njp,big\neu,5\n");
        QCOMPARE(rows.rowCount, 5);
        QCOMPARE(rows.rows, (Rows{0, 4}));
        QCOMPARE(*rows.features[1].values, (std::vector<double>{2, 0}));
        VERIFY_CONTAINS(rows.problems.join('\n'), "Line 3, origin: “mars” is not a category");
        VERIFY_CONTAINS(rows.problems.last(), "3");
    }

    void aTestFileKeepsItsOwnSpellingAndEveryColumn() {
        Project project = opened("u,v,w,k\n0.5,0,7,1\n2.125,0,8,-1\n", {.x = "u", .y = "v"});
        importTestTable(project, "old", "9,9,9,1\n");
        importTestTable(project, "test", "K;w;v;u\n+1;1.234;1;3,5\n");
        QCOMPARE(rowsOf(with("y=w", project)), "0.5,7,1\n2.125,8,-1\n3.5,1234,1\n");
        QCOMPARE(dataOf(project)->heldOut, (std::vector{false, false, true}));
        VERIFY_CONTAINS(errorOf([&] { importTestTable(project, "test", "u,v,k\n1,2,7\n"); }), "None of its labels");
        VERIFY_CONTAINS(errorOf([&] { importTestTable(project, "test", "u,v,k\n1,2,1\n3,x,1\n4,5,1\n"); }),
                        "test: Line 3, v");
    }

    void whatALibsvmFileOmitsIsZero() {
        Project project = opened("1 1:1 2:1\n-1 1:5 2:5\n", {.features = "all"});
        QCOMPARE(firstRow(matched(project, "0 1:3\n")), (std::vector<double>{3, 0}));
        importTestTable(project, "test", "1 1:9 3:4\n");
        QCOMPARE(rowsOf(project), "1,1,0,1\n5,5,0,-1\n9,0,4,1\n");
    }

    void aSolutionTableReopensWithItsWeightsAndTestSet() {
        const Project project = opened("a,b,c,label,weight,set,predicted,alpha,xi,f\n1,2,3,NA,2.5,train,NA,1,0,1\n"
                                       "4,5,6,EU,1,test,NA,,,1\n");
        QCOMPARE(rowsOf(project), "1,2,3,NA\n4,5,6,EU\n");
        QCOMPARE(dataOf(project)->weights, (std::vector{2.5, 1.0}));
        QCOMPARE(dataOf(project)->heldOut, (std::vector{false, true}));
    }

    void theSamplesHaveTheirPublishedShapes() {
        for (const auto& [key, rows, features] : {std::tuple("wine", 178, 13), std::tuple("cancer", 569, 30),
                                                  std::tuple("digits", 1797, 64), std::tuple("diabetes", 442, 10)}) {
            const Imported sample = sampleCalled(key).load();
            const DatasetPtr data = extract(sample.table, sample.columns, *sample.target)->data;
            QCOMPARE(data->size(), static_cast<size_t>(rows));
            QCOMPARE(data->features.size(), static_cast<size_t>(features));
        }
    }
};

const bool registered = registerSuite<ColumnsTest>(__FILE__);

} // namespace svmx::test

#include "columns_test.moc"
