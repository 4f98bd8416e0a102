#include "core/files/files.h"
#include "core/settings/setting.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "ui/drawing/theme.h"

#include <QImageReader>
#include <QTextLayout>
#include <QXmlStreamReader>

namespace svmx::test {
namespace {

/// As another program draws the file.
QImage rendered(const QString& path, QSize size) {
    const QString width = QString::number(size.width());
    const QString height = QString::number(size.height());
    if (path.endsWith(".svg"))
        return QImage::fromData(runProgram("rsvg-convert", {"-w", width, "-h", height, path}).out);
    if (path.endsWith(".pdf"))
        return QImage::fromData(
            runProgram("pdftoppm", {"-png", "-scale-to-x", width, "-scale-to-y", height, path}).out);
    return QImage(path);
}

/// Of the squares of a grid in which either picture has ink, the share in which the two have unlike amounts. Squares
/// forgive the ways in which programs smooth an edge, and counting only inked ones keeps paper from hiding a loss.
double shareThatDiffers(const QImage& a, const QImage& b) {
    if (a.isNull() || b.isNull())
        return 1;
    const auto inkOf = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(40, 30, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = inkOf(a);
    const QImage second = inkOf(b);
    double inked = 0;
    double differing = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x) {
            const auto [least, most] = std::minmax({255 - qGray(first.pixel(x, y)), 255 - qGray(second.pixel(x, y))});
            inked += most > 5 ? 1 : 0;
            differing += most - least > 5 + 0.35 * most ? 1 : 0;
        }
    return inked > 0 ? differing / inked : 1;
}

QString textOfSvg(const QString& path) {
    QXmlStreamReader xml(readFile(path));
    QString text;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::Characters)
            text += xml.text();
    return xml.hasError() ? xml.errorString() : text;
}

QString awkwardPoints() {
    return scratchFile("awkward.csv", "a_1 & $b$,<i>y</i>,k\n1,1,<b>&amp;\n2,0,<b>&amp;\n2,3,\\x{%1}_#\n");
}

/// A file of twenty pictures, each of 4 × 4 grey levels.
QString smallImages() {
    QStringList names;
    for (int pixel = 0; pixel < 16; ++pixel)
        names << QString("pixel_%1").arg(pixel);
    QString text = names.join(',') + ",label\n";
    for (int row = 0; row < 20; ++row) {
        for (int pixel = 0; pixel < 16; ++pixel)
            text += QString::number((pixel * (1 + row % 2) + row) % 17) + ',';
        text += QString::number(row % 2) + '\n';
    }
    return scratchFile("images.csv", text.toUtf8());
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureLooksTheSameInEveryFormat_data() {
        QTest::addColumn<QString>("figure");
        for (const Setting::Choice& choice : setting("figure").choices)
            QTest::newRow(choice.key) << choice.key;
    }

    void everyFigureLooksTheSameInEveryFormat() {
        QFETCH(QString, figure);
        const QMap<QString, QString> ownPoints{{"predicted", "--model svr --n-samples 100"},
                                               {"images", "--features all " + smallImages()}};
        const QString command = "plot --kernel rbf --C-grid 0.1:100:4 --size 640x480 --figure " + figure + ' ' +
                                ownPoints.value(figure, "--n-samples 300 --cluster-std 3");
        const QImage png(written(command, "figure.png"));
        QImage blank = png;
        blank.fill(Qt::white);
        QVERIFY(shareThatDiffers(png, blank) > 0.5);
        for (const QString name : {"figure.svg", "figure.pdf"}) {
            const QString path = written(command, name);
            // Enlarged, because Poppler rounds the width of a line to whole pixels.
            VERIFY_NEAR(shareThatDiffers(png, rendered(path, 2 * png.size())), 0, 0.03);
            QVERIFY2(QFileInfo(path).size() < 300'000, qPrintable(name));
            QCOMPARE(readFile(path).contains("<image") || readFile(path).contains("/Subtype /Image"),
                     figure == "images");
        }
    }

    void regionsHaveTheirClassesTintAndNoSeams() {
        // The boundary is the line x = 1, at a quarter of the width.
        const QString points = scratchFile("two.csv", "0,0,a\n2,0,b\n");
        for (const QString name : {"flat.png", "flat.svg", "flat.pdf"}) {
            const QImage image = rendered(
                written("plot --bare --layers regions --size 400x200 --xlim 0,4.01 --ylim -1,1", name, {points}),
                {400, 200});
            VERIFY_NEAR(qGray(image.pixel(97, 100)), qGray(Theme().tint(0, 0).rgb()), 1);
            VERIFY_NEAR(qBlue(image.pixel(102, 100)), Theme().tint(1, 0).blue(), 1);
            for (int x = 1; x < 399; ++x)
                QVERIFY(qGreen(image.pixel(x, 100)) <= Theme().tint(0, 0).green() + 1);
        }
    }

    void nothingSpillsOverTheAxes() {
        // Points crowd every edge of the axes, and all that lies around them is grey.
        const QString command = "plot --n-samples 3000 --cluster-std 6 --xlim -3,3 --ylim -3,3 --no-legend "
                                "--no-equal-aspect --size 640x480 --layers ";
        const auto colouredPart = [](const QImage& image) {
            QRect box;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    box |= image.pixelColor(x, y).hslSaturation() > 100 && image.pixelColor(x, y).lightness() < 245 &&
                                   image.pixelColor(x, y).lightness() > 60
                               ? QRect(x, y, 1, 1)
                               : QRect();
            return box;
        };
        const QRect axes = colouredPart(QImage(written(command + "regions", "axes.png"))).adjusted(-3, -3, 3, 3);
        QVERIFY(axes.width() > 500 && axes.width() < 600);
        for (const QString name : {"spill.png", "spill.svg", "spill.pdf"})
            QVERIFY2(axes.contains(colouredPart(rendered(written(command + "regions,points,slack", name), {640, 480}))),
                     qPrintable(name));
    }

    void physicalSizesAreKept() {
        const QImage image(written("plot --size 3.5x3.5in --dpi 300", "square.png"));
        QCOMPARE(image.size(), QSize(1050, 1050));
        QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 300);
        VERIFY_CONTAINS(runProgram("pdfinfo", {written("plot --size 3.5x3.5in", "square.pdf")}).out, "252 x 252");
        VERIFY_CONTAINS(runProgram("pdffonts", {scratchPath("square.pdf")}).out, "yes");
        VERIFY_CONTAINS(readFile(written("plot --size 9x6cm", "column.svg")), "width=\"9cm\" height=\"6cm\"");
        QCOMPARE(qAlpha(QImage(written("plot --transparent --size 400x300", "clear.png")).pixel(1, 1)), 0);
    }

    void theScreenHasNoSay() {
        QCOMPARE(QImage(written("plot --size 500x400", "scaled.png", {}, {"QT_SCALE_FACTOR=2", "QT_FONT_DPI=144"})),
                 QImage(written("plot --size 500x400", "plain.png")));
    }

    void aQuestionAndItsSolutionShareTheirAxes() {
        const QImage question(written("plot --size 640x480 --sheet question", "question.png"));
        const QImage solution(written("plot --size 640x480", "solution.png"));
        QCOMPARE(question.copy(0, 0, 36, 400), solution.copy(0, 0, 36, 400));
        QCOMPARE(question.pixelColor(320, 30), QColor(Qt::white));
        QVERIFY(solution.pixelColor(320, 30) != QColor(Qt::white));
    }

    void theQuestionSheetAsksAQuestion() {
        const QString text =
            textOfSvg(written("plot --sheet question --C 3 --size 3x3in", "question.svg")).simplified();
        VERIFY_CONTAINS(text, "Draw the boundary");
        VERIFY_CONTAINS(text, "linear kernel");
    }

    void sideBySideIsFitToPublish() {
        const QString command = "plot --generator moons --noise 0.3 --kernel rbf --figure compare --compare values";
        const QString path = written(command + " --xlabel across", "panels.svg");
        const QString text = textOfSvg(path);
        for (const char* wanted : {"across", "x₂", "margin", "support vector"})
            VERIFY_CONTAINS(text, wanted);
        QVERIFY(!text.contains("sample"));
        // Each of the nine panels has all 75 triangles.
        QVERIFY(readFile(path).count("<path") > 9 * 75);
        QVERIFY(!readFile(written("plot --figure compare", "kernels.svg")).contains(Theme().accent().name().toUtf8()));
    }

    void aCurveStaysWithinItsPanel() {
        // The sigmoid kernel's curve runs far above and below the points. SVG is the format that cannot clip.
        const QString command = "plot --model svr --generator wave --figure compare --size 640x480 --layers ";
        const QRect titles(330, 0, 310, 20);
        QCOMPARE(rendered(written(command + "boundary", "with.svg"), {640, 480}).copy(titles),
                 rendered(written(command + "points", "without.svg"), {640, 480}).copy(titles));
    }

    void searchesHaveAScaleAndNoNow() {
        const QString command =
            "plot --generator moons --noise 0.3 --kernel rbf --C-grid 0.01,1 --gamma-grid 0.01,1,1000 --figure ";
        const QString map = textOfSvg(written(command + "search", "map.svg"));
        VERIFY_CONTAINS(map, "70\u00a0%");
        VERIFY_CONTAINS(map, "80\u00a0%");
        QVERIFY(!map.contains("now") && !textOfSvg(written(command + "curve", "curve.svg")).contains("now"));
    }

    void theConfusionMatrixHasNoClassColours() {
        const QImage image(written("plot --cluster-std 5 --figure confusion --size 400x300", "confusion.png"));
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                QVERIFY(std::abs(qBlue(image.pixel(x, y)) - qRed(image.pixel(x, y))) < 40);
    }

    void labelsStayWithTheFigureThatTheyWereTypedFor() {
        const QString first = written("export --xlabel petals --caption-text flowers", "first.svmx");
        const QString roc = textOfSvg(written("plot --figure roc", "roc.svg", {first}));
        QVERIFY(roc.contains("false positive rate") && !roc.contains("petals") && !roc.contains("flowers"));
        const QString second = written("export --figure roc --xlabel alarms", "second.svmx", {first});
        VERIFY_CONTAINS(textOfSvg(written("plot", "roc.svg", {second})), "alarms");
        VERIFY_CONTAINS(textOfSvg(written("plot --figure regions", "regions.svg", {second})), "petals");
    }

    void thePrintStyleHasNoColour() {
        const QImage image(written("plot --style print --cluster-std 3 --size 400x300", "grey.png"));
        QVERIFY(image.allGray());
    }

    void usersTextStaysText() {
        const QStringList words{awkwardPoints(), "--title", "</text><script>&%1 font-family=\"x\""};
        const QString svg = textOfSvg(written("plot", "text.svg", words));
        for (const char* text : {"</text><script>&%1 font-family=\"x\"", "<b>&amp;", "a_1 & $b$", "\\x{%1}_#"})
            VERIFY_CONTAINS(svg, text);
        VERIFY_CONTAINS(runProgram("pdftotext", {written("plot", "text.pdf", words), "-"}).out, "<b>&amp;");
        const QString latex = readFile(written("export --C inf", "dual.tex", {awkwardPoints()}));
        VERIFY_CONTAINS(latex, "a\\_1 \\& \\$b\\$");
        VERIFY_CONTAINS(latex, "2 & $2$ & $3$ & \\textbackslash{}x\\{\\%1\\}\\_\\# & $+1$ & $2/5$ & $1$ & $0$");
        const QString script = readFile(written("export", "text.py", words));
        VERIFY_CONTAINS(script, "\"\\\\x{%1}_#\"");
        VERIFY_CONTAINS(script, "xlabel=\"a_1 & \\\\$b\\\\$\"");
    }

    void thePdfsTextReadsBackAsTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("punctuation between capitals") << "RBF: A-B (C=10) [X] {Y} 3x4 12:30 A+B @H";
        QTest::newRow("arrows and ligatures") << "x->y <- z => w <5 != 1/2 fi ffl -- ...";
        QTest::newRow("other scripts") << "ιΔΩ µm μm ¿año? «Ж» ≥ ∝ αᵢ x²";
    }

    void thePdfsTextReadsBackAsTyped() {
        QFETCH(QString, text);
        for (const QString option : {"--title", "--xlabel", "--caption-text"})
            VERIFY_CONTAINS(runProgram("pdftotext", {written("plot", "typed.pdf", {option, text}), "-"}).out, text);
    }

    void aTypedArrowStaysTwoCharactersOnScreen() {
        QTextLayout layout("->", Theme().font());
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        const QGlyphRun run = layout.glyphRuns().value(0);
        QCOMPARE(run.glyphIndexes(), run.rawFont().glyphIndexesForString("->"));
    }

    void theSystemsFontsHaveNoSay() {
        const QString noFonts =
            "FONTCONFIG_FILE=" + scratchFile("fonts.conf", "<fontconfig><dir>/nowhere</dir></fontconfig>");
        const QString command = "plot --kernel rbf --layers regions,points,alpha-size --size 500x400 --title Título";
        QCOMPARE(QImage(written(command, "bare.png", {}, {noFonts})), QImage(written(command, "usual.png")));
    }

    void aClassThatLooksLikeAPowerOfTenKeepsItsName() {
        const QString points = scratchFile("powers.csv", "1,1,1e+05\n2,0,other\n");
        VERIFY_CONTAINS(textOfSvg(written("plot --figure confusion", "powers.svg", {points})), "1e+05");
    }

    void animationsLoopAndMove() {
        for (const QString sweep : {"gamma:0.01:10", "step", "cluster-std:1:4"}) {
            QImageReader gif(
                written("plot --kernel rbf --cluster-std 3 --frames 5 --size 320x240 --sweep " + sweep, "sweep.gif"));
            QCOMPARE(gif.imageCount(), 5);
            const QImage first = gif.read();
            QCOMPARE(gif.loopCount(), -1);
            QVERIFY(gif.read() != first);
        }
    }

    void extremeCoordinatesGiveAPictureOrAMessage() {
        for (const QByteArray points : {"1e-300,0,a\n3e-300,1e-300,b\n", "1e150,-1e150,a\n-1e150,1e150,b\n",
                                        "1,1,a\n1,1,b\n", "0,0,a\n1,1,b\n2,2,a\n3,3,b\n"})
            for (const QString kernel : {"linear", "poly", "rbf", "sigmoid"}) {
                const Outcome outcome =
                    explorer("plot --size 300x300 --kernel " + kernel,
                             {scratchFile("extreme.csv", points), "-o", scratchPath("extreme.svg")});
                QVERIFY2(outcome.status == 0 || outcome.err.contains("overflow"), qPrintable(points + outcome.err));
                QVERIFY(outcome.status != 0 || !readFile(scratchPath("extreme.svg")).contains("nan"));
            }
        QVERIFY(!readFile(written("plot --xlim 1,1.0000000000000002 --ylim -1e150,1e150 --kernel poly", "zoom.svg"))
                     .contains("nan"));
    }
};

const bool registered = registerSuite<ExportTest>(__FILE__);

} // namespace svmx::test

#include "export_test.moc"
