#include "core/files/files.h"
#include "core/tables/cells.h"
#include "core/tables/column_cells.h"
#include "core/tables/columns.h"
#include "core/tables/extraction.h"
#include "core/tables/row_reader.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QStringEncoder>

namespace svmx::test {
namespace {

QByteArray repeated(int count, const std::function<QString(int)>& line) {
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += line(i).toUtf8() + '\n';
    return text;
}

void row(const char* name, const QByteArray& bytes) {
    QTest::newRow(name) << bytes;
}
void row(const char* name, const QByteArray& bytes, const char* expected) {
    QTest::newRow(name) << bytes << QString(expected);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void everydayFormsGiveTheSamePoints_data() {
        QTest::addColumn<QByteArray>("bytes");
        row("plain", "x,y,label\n1.5,2.25,niño\n-3,1200.5,a b\n");
        row("no header, no last newline", "1.5,2.25,niño\n-3,1200.5,a b");
        row("mark, semicolons, decimal commas", "\xEF\xBB\xBFx;y;clase\r\n1,5;2,25;niño\r\n-3;1.200,5;a b\r\n");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
                          u"x\ty\tc\r\n1.5\t2.25\tniño\r\n-3\t1200.5\ta b\r\n"));
        row("old Mac line ends", "x,y,label\r1.5,2.25,niño\r-3,1200.5,a b\r");
        row("titles, units, gaps", "Survey, 2024,\n,,\nx,y,label\n(cm),(g),\n1.5,2.25,niño\n\n-3,1200.5,a b\n,,\n");
        row("comments", "# it's, \"odd\n# x,y,label\n1.5,2.25,niño\n#9,9,gone\n-3,1200.5,a b\n");
        row("quotes", "\"x\",\"y\",\"label\"\n\"1,5\",\"2,25\",\"niño\"\n\"-3\",\"1 200,5\",\"a b\"\n");
        row("spaces", "  1.5 \t 2.25  niño\n −3     1.2005e3   \"a b\"\n");
        row("pandas index", ",x,y,label\n0,1.5,2.25,niño\n1,-3,1200.5,a b\n");
        row("pandas numbered header", "0,1,2\n1.5,2.25,niño\n-3,1200.5,a b\n");
        row("R row names", "\"u\" \"v\" \"k\"\n\"1\" 1.5 2.25 \"niño\"\n\"2\" -3 1200.5 \"a b\"\n");
        row("an id column", "id,u,v,k\n71,1.5,2.25,niño\n17,-3,1200.5,a b\n");
        row("numbers as names", "2019,2020,class\n1.5,2.25,niño\n-3,1200.5,a b\n");
        row("a named label before a plausible one", "label,u,v,rating\nniño,1.5,2.25,1\na b,-3,1200.5,2\n");
        row("label first", "k,u,v\nniño,1.5,2.25\na b,-3,1200.5\n");
        row("x and y swapped", "y,x,label\n2.25,1.5,niño\n1200.5,-3,a b\n");
        row("two files joined", "x,y,label\n1.5,2.25,nin\u0303o\nx,y,label\n-3,1200.5,a b\u00a0\n");
        row("a separator line", "sep=;\nx;y;label\n1.5;2.25;niño\n-3;1200.5;a b\n");
        row("whole rows in quotes", "\"x,y,label\"\n\"1.5,2.25,niño\"\n\"-3,1200.5,\"\"a b\"\"\"\n");
        row("commas padded with tabs", "x,\ty,\tlabel\n1.5,\t2.25,\tniño\n-3,\t1200.5,\ta b\n");
        row("a header that starts with %", "% fat,v,label\n1.5,2.25,niño\n-3,1200.5,a b\n");
        row("a constant column", "k,u,v,label\n0,1.5,2.25,niño\n0,-3,1200.5,a b\n");
        row("dates and codes",
            "date,StoreID,when,u,v,label\n20240101,7,1/2/24,1.5,2.25,niño\n20240102,9,2/2/24,-3,1200.5,a b\n");
        row("money and per cent", "x;y;label\n150 %;2,25 €;niño\n-300%;€1.200,50;a b\n");
        row("an amount in brackets", "x,y,label\n1.5,2.25,niño\n(3.00),\"1,200.50\",a b\n");
        row("empty margins", ",,x,y,label,\n,,1.5,2.25,niño,\n,,-3,1200.5,a b,\n");
        row("Orange",
            "k\tm\tu\tv\tb\nd\tc\tc\tc\tp q\nclass\tmeta\t\t\t\nniño\t7\t1.5\t2.25\tp\na b\t8\t-3\t1200.5\tq\n");
        row("Orange in one row", "cD#k,i#m,C#u,v,D#b\nniño,7,1.5,2.25,p\na b,8,-3,1200.5,q\n");
        row("sparse ARFF", "@relation r\n@attribute u real\n@attribute v real\n@attribute k {niño,'a b'}\n@data\n"
                           "{0 1.5, 1 2.25}\n{0 -3, 1 1200.5, 2 \"a b\"} % seen twice\n");
        row("ARFF", "% note\n@RELATION r\n@attribute 'a b' real[0,1]\n@attribute y numeric\n@attribute k {niño,'a "
                    "b'}\n@data\n1.5,2.25,niño\n% gone\n-3, 1200.5, 'a b'\n");
    }

    void everydayFormsGiveTheSamePoints() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(read(bytes), "1.5,2.25,niño\n-3,1200.5,a b\n");
    }

    void badFilesNameTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        row("empty", "", "no rows of numbers");
        row("a slip", "x,y,label\n1,2,a\n3,4o,b\n5,6,a\n", "Line 3, y: “4o” is not a number");
        row("a slip in the first row", "1.5x,2,a\n3,4,b\n5,6,a\n", "Line 1, column 1");
        row("infinite", "x,y,label\n1,2,a\n3,inf,b\n5,6,a\n", "“inf” is not a number");
        row("too large", "x,y,label\n1,2,a\n3,1e300,b\n", "larger than the limit");
        row("decimal commas among commas", "x,y,label\n1,5,2,25,a\n3,5,4,5,b\n",
            "Line 2 has 5 cells where 3 are expected");
        row("an open quote", "x,y,label\n1,2,a\n3,4,\"b\n5,6,a\n", "Line 3 opens a quote");
        row("an ambiguous comma", "x;y;label\n1,234;2;a\n3;4;b\n", "decimal mark");
        row("another encoding", "x,y,label\n1,2,ni\xF1o\n", "UTF-8");
        row("a cut character", "x,y,label\n1,2,a\n3,4,\xC3", "UTF-8");
        row("a damaged workbook", "PK\x03\x04....", "damaged");
        row("an old workbook", "\xD0\xCF\x11\xE0....", "Save it as .xlsx");
        row("MATLAB", "MATLAB 5.0 MAT-file", "csvwrite");
        row("NumPy", "\x93NUMPY", "savetxt");
        row("a spreadsheet's error", "x,y,label\n1,1,a\n#DIV/0!,1,a\n5,5,b\n", "Line 3, x: “#DIV/0!”");
        row("a label that cannot be one",
            "label,u,k\n" + repeated(50, [](int i) { return QString("%1.5,%1,%2").arg(i).arg(i % 2); }),
            "“label” is a continuous");
        row("LIBSVM with several labels", "1,2 1:1\n2 1:5\n", "Line 1 has several labels");
        row("a precomputed kernel", "1 0:1 1:4 2:6 3:1\n-1 0:2 1:6 2:18 3:0\n1 0:3 1:1 2:0 3:1\n",
            "precomputed kernel");
        row("an undeclared ARFF value", "@relation r\n@attribute a real\n@attribute k {p}\n@data\n1,q\n",
            "not a declared value");
        row("relational ARFF", "@relation r\n@attribute a relational\n@data\n", "“relational”");
        row("a continuous label", repeated(50, [](int i) { return QString("%1.5,%1.25,%1.75").arg(i); }), "continuous");
        row("33 classes", repeated(99, [](int i) { return QString("%1.5,2.5,c%2").arg(i).arg(i % 33); }),
            "more than 32");
        row("too many points", QByteArray("1.5,2,a\n").repeated(200'001), "which is the limit");
        row("too many columns", QByteArray("1.5,").repeated(5000), "columns");
        row("LIBSVM out of order", "1 1:1 2:2\n-1 2:1 1:2\n", "Line 2");
        row("LIBSVM with a huge index", "1 1:1 900000000:2\n", "columns");
        row("sparse ARFF past its end", "@relation r\n@attribute a real\n@data\n{1 1}\n", "Line 4");
        row("short ARFF", "@relation r\n@attribute a real\n@attribute b real\n@data\n1\n", "Line 5");
    }

    void badFilesNameTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(QString::fromUtf8(read(bytes)), expected);
    }

    void aNamedEncodingOrMarkSettlesTheDoubt() {
        QCOMPARE(read("1,2,ni\xF1o\n", {.encoding = "windows-1252"}), "1,2,niño\n");
        QCOMPARE(read("1,234;2;a\n", {.decimalMark = DecimalMark::comma}), "1.234,2,a\n");
        QCOMPARE(read("1,234;2;a\n", {.decimalMark = DecimalMark::point}), "1234,2,a\n");
        QCOMPARE(read("x;y;k\n1.234;0,5;a\n"), "1234,0.5,a\n");
    }

    void tabsDelimitWhateverTheCellsContain() {
        QCOMPARE(read("u\tv\tgroup\n1.5\t1\tDrug 1\n5.5\t5\tPlacebo 1\n"), "1.5,1,Drug 1\n5.5,5,Placebo 1\n");
        QCOMPARE(read("1\t2\t3,4,5,6,x\n7\t8\t3,4,5,6,y\n"), "1,2,3,4,5,6,x\n7,8,3,4,5,6,y\n");
        QCOMPARE(read("1\t2\t\"tall\n3\t4\tshort\n5\t6\tshort\n"), "1,2,\"tall\n3,4,short\n5,6,short\n");
    }

    void arffMeansWhatItDeclares() {
        const Project project =
            opened("@relation r\n@attribute site {1,2}\n@attribute u real\n@attribute v real\n"
                   "@attribute k {NA,1.1,1.10,'Crohn\\'s','?'}\n@data\n1,1,2,NA,{5}\n2\t3\t4\t1.10 {0.5}\n"
                   "1,5,6,1.1\n1,7,8,'Crohn\\'s'\n1,9,9,'?'\n1,9,9,?\n{1 2},{3}\n");
        QCOMPARE(rowsOf(project), "1,2,NA\n3,4,1.10\n5,6,1.1\n7,8,Crohn's\n9,9,?\n2,0,NA\n");
        QCOMPARE(dataOf(project)->weights, (std::vector<double>{5, 0.5, 1, 1, 1, 3}));
    }

    void aWorkbookGivesItsCellsAsExcelShowsThem() {
        const Project project = opened(workbook(
            {{"Data",
              "<row r='2'><c r='B2' t='inlineStr'><is><t>A title</t></is></c></row>"
              "<row r='4'><c r='B4' t='str'><v>when</v></c><c r='C4' t='s'><v>0</v></c><c r='D4' t='s'><v>1</v></c><c "
              "r='E4' t='s'><v>2</v></c></row>"
              "<row r='5'><c r='B5' s='1'><v>45352</v></c><c r='C5'><f>A1/2</f><v>2.2999999999999998</v></c>"
              "<c r='D5'><v>1.234</v></c><c r='E5' t='s'><v>3</v></c></row>"
              "<row r='6'><c r='C6'><v>1E-3</v></c><c r='D6' t='str'><v>0,5</v></c><c r='E6' t='b'><v>1</v></c></row>"
              "<row r='7'><c r='C7'><v>4</v></c><c r='E7' t='b'><v>0</v></c></row>"}}));
        QCOMPARE(rowsOf(project), "2.3,1.234,a b\n0.001,0.5,TRUE\n");
        QCOMPARE(project.table->cells(0).text(0), "2024-03-01");
        QCOMPARE(extractionOf(project)->skippedRows, 1);
    }

    void aWorkbookOffersItsSheets() {
        const QByteArray book = workbook({{"Notes", sheetRows("Read me\nMade in,2024")},
                                          {"Train", sheetRows("x,y,label\n1,2,a\n3,4,b")},
                                          {"Blank", ""},
                                          {"Test", sheetRows("x,y,label\n5,6,a\n7,oops,b\n8,9,b")}});
        QCOMPARE(read(book), "1,2,a\n3,4,b\n");
        QCOMPARE(importTable("f", book).sheets, (QStringList{"Notes", "Train", "Test"}));
        VERIFY_CONTAINS(read(book, {.sheet = "test"}), "Line 3, y: “oops”");
        VERIFY_CONTAINS(read(book, {.sheet = "5"}), "Notes, Train, Blank, Test");
        VERIFY_CONTAINS(read(zipped({{"data.csv", "1,2,a"}})), "not an Excel workbook");
    }

    void aWorkbookThatUnpacksPastTheLimitIsRefusedUnread() {
        QByteArray book = zipped({{"_rels/.rels", "<Relationships/>"}});
        // The size that the archive's directory states for the file becomes 2 GB.
        book[book.indexOf("PK\x01\x02") + 27] = '\x7F';
        VERIFY_CONTAINS(read(book), "limit of 400 MB");
    }

    void libsvmFillsInZerosAndNamesLabelsByValue() {
        QCOMPARE(read("+1 qid:3 1:0.5 3:7 # note\n-1.0e+00 2:4\n"), "0.5,0,1\n0,4,-1\n");
        QCOMPARE(read("1 0:5 1:6 2:7\n", {}, {"2", "0"}), "7,5,1\n");
    }

    void onlyAGapInAChosenColumnSkipsARow() {
        const Project project = opened("x,y,z,label\nNA,2,3,a\n1,2,,b\n4,5,6,\n7,8,?,a\n");
        QCOMPARE(dataOf(project)->size(), 2);
        QCOMPARE(extractionOf(project)->skippedRows, 2);
    }

    void theLabelIsGuessedWhenTheLastColumnIsNone() {
        QCOMPARE(read("species,island,u,v,year\nA,p,1.5,2.5,2007\nB,p,3.5,4.5,2008\n"), "1.5,2.5,A\n3.5,4.5,B\n");
        QVERIFY(read(repeated(40, [](int i) {
                    return QString("84%1,%2,%1.5,2.%1,0.%1").arg(100 + 3 * i).arg(i % 2 == 0 ? "M" : "B");
                })).startsWith("100.5,2.1,M\n"));
    }

    void anUnknownColumnListsTheKnownOnes() {
        VERIFY_CONTAINS(errorOf([] { findColumn(*sampleCalled("penguins").load().table, "beak"); }), "bill depth (mm)");
    }

    void textThatASpreadsheetWouldRunIsGuardedAndComesBack() {
        for (const std::string text :
             {"=cmd(1,\"2\")", "@a", "+a", "-a", "\t=1", "\r=1", "\n=1", " =1", "＝1", "'=1"}) {
            const std::string cell(splitRow(csvField(text))[0]);
            QCOMPARE(cell, '\'' + text);
            QCOMPARE(std::string(withoutFormulaGuard(cell)), text);
        }
        for (const std::string text : {"-1", "+", "a=b", "'a"})
            QCOMPARE(csvField(text), text);
        QCOMPARE(read("x,y,label\n1,2,'@a\n"), "1,2,@a\n");
    }

    void aFileOverTheLimitIsRefusedUnread() {
        QFile file(scratchFile("huge.csv", {}));
        QVERIFY(file.resize(maxFileBytes + 1));
        VERIFY_CONTAINS(errorOf([&] { readFile(file.fileName()); }), "200 MB");
    }
};

const bool registered = registerSuite<ImportTest>(__FILE__);

} // namespace svmx::test

#include "import_test.moc"
