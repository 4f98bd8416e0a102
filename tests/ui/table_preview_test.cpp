#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "ui/tables/column_list.h"

#include <QComboBox>
#include <QtWidgets>

namespace svmx::test {
namespace {

const char* const juice = "buy,id,price,loyalty,coupon,store\n"
                          "CH,1,1.5,0.5,0.5,1\nMM,2,1.75,0.25,-9,2\nCH,3,1.25,0.75,,3\nMM,4,2.5,0.125,1.5,1\n";

QByteArray continuous() {
    QByteArray text = "dose,mass,effect\n";
    for (int i = 0; i < 40; ++i)
        text += QString("%1.5,%2.25,%1.75\n").arg(i).arg(i * i % 37).toUtf8();
    return text;
}

void waitForOutcome(Driver& app, const QString& part) {
    Driver::waitUntil([&] { return app.text("columns-outcome").contains(part); });
}

QModelIndex field(Driver& app, int column, ColumnList::Field which) {
    return app.find<QTableView>("column-list").model()->index(column, which);
}

void clickField(Driver& app, int column, ColumnList::Field which) {
    auto& list = app.find<QTableView>("column-list");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(field(app, column, which)).center());
}

void chooseInField(Driver& app, int column, ColumnList::Field which, const QString& item) {
    clickField(app, column, which);
    app.choose("column-choice", item);
}

} // namespace

class TablePreviewTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubtfulLabelIsAskedFor() {
        Driver app;
        app.drop(scratchFile("juice.csv", juice));
        waitForOutcome(app, "CH (2), MM (2)");
        VERIFY_CONTAINS(app.text("columns-question"), "Which column is the label");
        QVERIFY(app.project() == Project());
        app.choose("label-column", "store");
        waitForOutcome(app, "3 (1)");
        app.click("columns-accept");
        QCOMPARE(rowsOf(app.project()), "1.5,0.5,1\n1.75,0.25,2\n1.25,0.75,3\n2.5,0.125,1\n");
    }

    void aListOfChoicesThatHasClosedTakesNoKeys() {
        Driver app;
        app.drop(scratchFile("juice.csv", juice));
        waitForOutcome(app, "CH (2), MM (2)");
        clickField(app, 1, ColumnList::role);
        auto& box = app.find<QComboBox>("column-choice");
        box.setCurrentIndex(0);
        app.find<QTableView>("column-list").reset();
        QTest::failOnWarning(QRegularExpression("does not belong"));
        QTest::keyClick(&box, Qt::Key_Down);
        QCOMPARE(box.currentIndex(), 1);
    }

    void cancellingLeavesTheWorkUntouched() {
        Driver app(threePoints());
        app.drop(scratchFile("juice.csv", juice));
        app.click("columns-cancel");
        QVERIFY(app.project() == threePoints() && !app.workspace.document.canUndo());
    }

    void rolesTypesAndMissingCellsCanBeChanged() {
        Driver app(opened(juice));
        app.click("review-columns");
        QCOMPARE(field(app, 1, ColumnList::type).data().toString(), "Identifier");
        Driver::waitUntil([&] { return field(app, 4, ColumnList::missing).data() == "1"; });
        chooseInField(app, 4, ColumnList::role, "Weight");
        waitForOutcome(app, "“-9” is no weight");
        QVERIFY(!app.find("columns-accept").isEnabled());

        clickField(app, 4, ColumnList::missingMarks);
        auto* editor = app.find<QTableView>("column-list").findChild<QLineEdit*>();
        QTest::keyClicks(editor, "-9");
        QTest::keyClick(editor, Qt::Key_Return);
        Driver::waitUntil([&] { return field(app, 4, ColumnList::missing).data() == "2"; });
        chooseInField(app, 5, ColumnList::type, "Category");
        chooseInField(app, 5, ColumnList::role, "Feature");
        waitForOutcome(app, "Features: 3");
        app.click("columns-accept");
        QCOMPARE(rowsOf(app.project()), "1.5,0.5,1,CH\n2.5,0.125,1,MM\n");
        QCOMPARE(app.data().features[2].categories.size(), 1);
        QCOMPARE(app.data().weights, (std::vector{0.5, 1.5}));
        app.trigger("undo");
        QCOMPARE(app.data().size(), 4);
    }

    void aContinuousLabelCanBeSplitAtItsMedian() {
        Driver app;
        app.drop(scratchFile("doses.csv", continuous()));
        waitForOutcome(app, "“effect” is a continuous measurement");
        app.click("offer-split");
        waitForOutcome(app, "high (20), low (20)");
        app.click("columns-accept");
        VERIFY_CONTAINS(app.text("data-note"), "High is above 20.25.");
    }

    void aContinuousLabelOffersRegression() {
        Driver app;
        app.drop(scratchFile("doses.csv", continuous()));
        waitForOutcome(app, "continuous");
        app.click("offer-regression");
        waitForOutcome(app, "Points: 40");
        app.click("columns-accept");
        QCOMPARE(app.project().model.type, findModelType("svr"));
        QCOMPARE(app.data().targets.back(), 39.75);
        app.drop(scratchFile("kinds.csv", "x,y,label\n1,2,a\n3,4,b\n"));
        QCOMPARE(app.project().model.type, findModelType("svc"));
        app.choose("source", "Diabetes progression");
        QCOMPARE(app.project().model.type, findModelType("svr"));
    }

    void allTheColumnsAreOneClickAway() {
        Driver app;
        app.choose("source", "Iris flowers");
        VERIFY_CONTAINS(app.text("data-note"), "Columns not used: 2");
        app.click("all-features");
        QCOMPARE(app.data().features.size(), 4);
        app.click("all-features");
        QCOMPARE(app.data().features.front().name, "petal length (cm)");
        app.choose("column-x", "petal width (cm)");
        QCOMPARE(app.data().features.back().name, "petal length (cm)");
    }

    void aWorkbookAsksForItsSheet() {
        Driver app;
        app.drop(scratchFile("two.xlsx", workbook({{"May", sheetRows("x,y,label\n1,2,a\n3,4,b")},
                                                   {"June", sheetRows("x,y,label\n5,6,c\n7,8,d")}})));
        app.choose("worksheet", "June");
        waitForOutcome(app, "c (1)");
        app.click("columns-accept");
        QCOMPARE(rowsOf(app.project()), "5,6,c\n7,8,d\n");
    }
};

const bool registered = registerSuite<TablePreviewTest>(__FILE__);

} // namespace svmx::test

#include "table_preview_test.moc"
