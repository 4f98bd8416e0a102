// What differs between Linux, Windows and macOS underneath, and must not differ for the user.

#include "core/exports/command_line.h"
#include "core/files/files.h"
#include "core/support/numbers.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QApplication>

#include <limits>

namespace svmx::test {

class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void numbersOutOfRangeRoundAsInPython() {
        QCOMPARE(parseNumber("1e-999"), 0.0);
        QCOMPARE(parseNumber("-1e999"), -std::numeric_limits<double>::infinity());
        QCOMPARE(parseFinite("1e999"), std::nullopt);
        QCOMPARE(parseNumber("+5e-324"), std::numeric_limits<double>::denorm_min());
        for (const char* text : {"", "+", "+-1", "1e", "1,5", " 1", "0x10"})
            QCOMPARE(parseNumber(text), std::nullopt);
    }

    void theCommonEncodingsAreKnown() {
        QCOMPARE(toUtf8("a\xf1o \x80", "windows-1252"), "año €");
        QCOMPARE(toUtf8("\xa4", "ISO-8859-15"), "€");
        QCOMPARE(toUtf8("\xa4", "cp850"), "ñ");
        QCOMPARE(toUtf8("\x96", "macintosh"), "ñ");
        QCOMPARE(toUtf8("\x93\xfa", "Shift_JIS"), "日");
        VERIFY_CONTAINS(errorOf([] { toUtf8("a", "windows-1"); }), "not a known encoding");
    }

    void aCommandLineIsQuotedForWindows() {
        const auto titled = [](const char* title) {
            Project project;
            project.page.title = title;
            return commandLine(project, {}, {}, Shell::windows).remove("svm-explorer plot ").remove(" -o figure.png");
        };
        QCOMPARE(titled("Moons"), "--title=Moons");
        QCOMPARE(titled("it's a,b & 5 %"), "--title=\"it's a,b & 5 %\"");
        QCOMPARE(titled("a b\\"), "--title=\"a b\\\\\"");
        // These only PowerShell can take.
        QCOMPARE(titled("$HOME `"), "& --title=\"`$HOME ``\"");
        QCOMPARE(titled("a \"b\""), "& --title=\"a \\`\"b\\`\"\"");
        QCOMPARE(titled("%PATH%"), "& --title=\"%PATH%\"");
    }

    void theFinderCanOpenAFile() {
        Driver app;
        QFileOpenEvent request(scratchFile("finder.csv", "x,y,label\n0,0,a\n1,1,b\n2,0,a\n"));
        QApplication::sendEvent(qApp, &request);
        app.settle();
        QCOMPARE(app.data().size(), 3U);
    }
};

const bool registered = registerSuite<SystemsTest>(__FILE__);

} // namespace svmx::test

#include "systems_test.moc"
