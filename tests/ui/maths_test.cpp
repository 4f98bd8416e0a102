#include "core/data/random.h"
#include "core/exports/latex_formula.h"
#include "core/exports/latex_text.h"
#include "core/files/files.h"
#include "tests/support/driver.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "ui/maths/formula_layout.h"
#include "ui/maths/formula_view.h"
#include "ui/maths/paragraphs.h"
#include "ui/maths/text_view.h"

#include <QSignalSpy>

namespace svmx::test {
namespace {

Typeset set(const QString& tex, double room = 1e4, Placement placement = Placement::displayed) {
    return typesetFormula(parseFormula(tex), placement, 20, room);
}

Typeset::Run runOf(const Typeset& typeset, const QString& text) {
    const auto run = std::ranges::find(typeset.runs, text, &Typeset::Run::text);
    if (run == typeset.runs.end())
        qFatal("%s is not drawn", qPrintable(text));
    return *run;
}

QPointF placeOf(const Typeset& typeset, const QString& text) {
    return runOf(typeset, text).origin;
}

/// The text with <formula>, /emphasis/ and !strong! spelt out, and | between paragraphs.
QString reading(const QString& text, Markup markup = Markup::marked) {
    QStringList paragraphs;
    for (const Paragraph& paragraph : paragraphsOf(text, markup)) {
        QString line;
        for (const Span& span : paragraph.spans) {
            const QString mark =
                span.text.isEmpty() ? "" : QString(span.isEmphasised, '/') + QString(span.isStrong, '!');
            line += span.formula ? '<' + span.text + '>' : mark + span.text + mark;
        }
        paragraphs << line;
    }
    return paragraphs.join('|');
}

QString oneOf(Random& random, const QStringList& choices) {
    return choices[random.upTo(static_cast<std::uint32_t>(choices.size() - 1))];
}

/// Each @ of a pattern becomes a further formula.
QString randomFormula(Random& random, int depth) {
    static const QStringList leaves =
        QString(R"(x 2 α \xi \Phi + - = \le , ( ] [ \| | \lVert \sum \int \max \argmin \quad \! ~
        \text{a_%é≥} \operatorname{é-} y' x²ᵢ ½ 中 😀 \% \{ \infty · \implies {})")
            .simplified()
            .split(' ');
    static const QStringList patterns =
        QString(R"({@}{@} @+@ @=@ \frac{@}{@} \tfrac{@}{@} {@}^{@} {@}_{@}^{@} \sum_{@}^{@}
        \min_{@} \sqrt{@} \left(@\right\| \left.@\right\} \term{t}{@} \term{u}{@}^{@} \mathbf{@} \mathcal{@} \hat{@} \vec{@} \bar{@}
        \begin{cases}@&@\\@\end{cases} \begin{aligned}@&@\\@&@\end{aligned} \begin{pmatrix}@\\@\end{pmatrix})")
            .simplified()
            .split(' ');
    if (depth == 0)
        return oneOf(random, leaves) + ' ';
    QString tex;
    for (const QChar character : oneOf(random, patterns))
        tex += character == '@' ? ' ' + randomFormula(random, static_cast<int>(random.upTo(depth - 1)))
                                : QString(character);
    return tex;
}

/// What pdflatex complains of; empty if nothing.
QString complaintAbout(const QString& preamble, const QString& body) {
    const QString document =
        "\\documentclass{article}" + preamble + "\\begin{document}\n" + body + "\n\\end{document}\n";
    const Outcome outcome = runProgram("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", "-output-directory",
                                                    scratchPath(""), scratchFile("paper.tex", document.toUtf8())});
    return outcome.status == 0 ? QString() : "failed: " + QString(outcome.out).section("\n!", 1).left(300);
}

} // namespace

class MathsTest : public QObject {
    Q_OBJECT

private slots:
    void limitsGoUnderASumOnlyWhenItIsDisplayed() {
        const Typeset displayed = set(R"(\sum_{i}^{n} x)");
        const double middle = placeOf(displayed, "x").x() / 2;
        VERIFY_NEAR(placeOf(displayed, "i").x(), middle, 8);
        QVERIFY(placeOf(displayed, "i").y() > 20 && placeOf(displayed, "n").y() < -24);
        const Typeset inText = set(R"(\sum_{i}^{n} x)", 1e4, Placement::inText);
        QVERIFY(placeOf(inText, "i").x() > 22 && inText.height() < 0.6 * displayed.height());
    }

    void aFractionStraddlesItsRuleAndBracketsGrowAroundIt() {
        const Typeset fraction = set(R"(\frac{a}{b})");
        const double rule = fraction.strokes.at(0).points[0].y();
        QVERIFY(placeOf(fraction, "a").y() < rule && placeOf(fraction, "b").y() > rule + 15);
        QCOMPARE(runOf(set(R"(\left\| x \right\|)"), "‖").stretch < 1.05, true);
        QVERIFY(runOf(set(R"(\left\| \frac{a}{b} \right\|)"), "‖").stretch > 1.6);
    }

    void lettersAreSlantedAndSignsAreSpacedAsInTeX() {
        const Typeset mixed = set(R"(\alpha x 2 \Phi \mathbf{w})");
        QCOMPARE(runOf(mixed, "α").face, Face::italic);
        QCOMPARE(runOf(mixed, "2").face, Face::upright);
        QCOMPARE(runOf(mixed, "Φ").face, Face::upright);
        QCOMPARE(runOf(mixed, "w").face, Face::bold);
        // An em is 24 pixels, a digit half of one and a sign 0.778.
        VERIFY_NEAR(set("-1").width, 24 * 1.278, 0.1);
        VERIFY_NEAR(set("1-1").width, 24 * (1.778 + 8.0 / 18), 0.1);
        VERIFY_NEAR(set("1=1").width, 24 * (1.778 + 10.0 / 18), 0.1);
        QCOMPARE(set(R"(\term{a}{1}\term{b}{=1})").width, set("1=1").width);
    }

    void linesMeetAtTheirMarks() {
        const Typeset lines = set(R"(a + b + c &= 1 \\ d &\le 2)");
        QCOMPARE(placeOf(lines, "=").x(), placeOf(lines, "≤").x());
        QVERIFY(placeOf(lines, "d").x() > placeOf(lines, "b").x() &&
                placeOf(lines, "d").y() > placeOf(lines, "a").y() + 24);
    }

    void aWideFormulaShrinksALittleOrBreaksAtARelation() {
        const QString tex = "a + b + c + d = e + f + g + h";
        const double natural = set(tex).width;
        const Typeset shrunk = set(tex, 0.92 * natural);
        QCOMPARE(placeOf(shrunk, "h").y(), 0);
        const Typeset broken = set(tex, 0.65 * natural);
        QVERIFY(placeOf(broken, "d").y() == 0 && placeOf(broken, "=").y() > 20);
        QCOMPARE(runOf(broken, "h").size, 24);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("tex");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << R"(\input{x})"
                                 << R"(no command \input)";
        QTest::newRow("open brace") << "x^{2"
                                    << "lacks a }";
        QTest::newRow("spare brace") << "x}"
                                     << "has a }";
        QTest::newRow("two powers") << "x^2^3"
                                    << "has a ^";
        QTest::newRow("argument") << R"(\frac{1})"
                                  << "ends too soon";
        QTest::newRow("bracket") << R"(\left( x)"
                                 << R"(lacks a \right)";
        QTest::newRow("deep") << QString(1000, '{') << "nested more than 24";
        QTest::newRow("deep commands") << QString(R"(\sqrt)").repeated(700) << "nested more than 24";
        QTest::newRow("long") << QString(4001, 'x') << "longer than 4000";
    }

    void mistakesAreNamed() {
        QFETCH(QString, tex);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { parseFormula(tex); }), message);
    }

    void marksAreReadAndMoneyIsNot() {
        QCOMPARE(reading("Is *this* **all** of $x_i$?"), "Is /this/ !all! of <x_i>?");
        QCOMPARE(reading("So $$a=b$$ holds.\nNext"), "So |<a=b>|holds.|Next");
        for (const QString plain : {"It costs $5 or $10.", "2 * 3 * 4 and a*b*c", "*open", "$\\nonsense$ stays", "$"})
            QCOMPARE(reading(plain), plain);
        QCOMPARE(reading(R"(\$x\$ \*a\* C:\new)"), R"($x$ *a* C:\new)");
        VERIFY_CONTAINS(markupProblem("$x$ and $\\nonsense$"), "no command \\nonsense");
        QCOMPARE(markupProblem("$x$ for $5"), "");
    }

    void randomFormulasFitTheirRoomAndScrambledOnesDoNoHarm() {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            QString tex = randomFormula(random, 5);
            const Typeset typeset = set(tex, 300);
            QVERIFY2(typeset.width <= 300 + 1e-9 && std::isfinite(typeset.height()), qPrintable(tex));
            QVERIFY2(!latexOf(parseFormula(tex)).contains("\\term"), qPrintable(tex));

            tex.insert(random.upTo(static_cast<std::uint32_t>(tex.size())),
                       oneOf(random, {"$", "*", "}", "\\", "^", "&"}));
            const QString text = "*See* $$" + tex + "$$ or $" + tex.trimmed() + "$.";
            QVERIFY2(stacked(typesetText(text, Markup::marked, 13, 200)).width < 205, qPrintable(text));
            QCOMPARE(reading(text, Markup::literal), text);
        }
    }

    void whatIsCopiedCompiles() {
        QCOMPARE(latexOf(parseFormula(R"(\term{w}{\tfrac12‖w‖²}+C\sum_i ξ_i≥0)")),
                 R"(\tfrac{1}{2}\|w\|^{2} + C\sum_{i}\xi_{i} \ge 0)");
        if (QStandardPaths::findExecutable("pdflatex").isEmpty())
            QSKIP("pdflatex is not installed");
        Random random(2);
        QString body;
        for (int round = 0; round < 300; ++round)
            body += "\\[ " + latexOf(parseFormula(randomFormula(random, 4))) + " \\]\n\n";
        QCOMPARE(complaintAbout("\\usepackage{amsmath,amssymb}", body), "");
    }

    void anyTextCompilesWithoutAPackage() {
        QCOMPARE(latexText("µm ≥ α², año--中"), R"($\mu$m $\ge$ $\alpha$\textsuperscript{2}, a\~{n}o-{}-{[}U+4E2D{]})");
        if (QStandardPaths::findExecutable("pdflatex").isEmpty())
            QSKIP("pdflatex is not installed");
        QString body;
        for (char32_t code = 1; code < 0x2C80; ++code)
            body += latexText(QString::fromUcs4(&code, 1)) + (code % 20 == 0 ? "\n\n" : "\n");
        QCOMPARE(complaintAbout("", body + latexText("😀")), "");
    }

    void aTermCanBePointedAtLitUpAndCopied() {
        FormulaView view;
        view.setFormula(R"(\term{first}{a^2} + \term{second}{\frac{b}{c}})");
        view.resize(300, view.heightForWidth(300));
        view.show();
        QSignalSpy pointed(&view, &FormulaView::termPointedAt);
        Driver::moveMouse(view, view.boxOf("second").center().toPoint());
        Driver::moveMouse(view, {290, 5});
        QCOMPARE(static_cast<QList<QVariantList>>(pointed), (QList<QVariantList>{{"second"}, {""}}));

        const QImage plain = view.grab().toImage();
        view.lightUp({"first"});
        const QImage lit = view.grab().toImage();
        const QRect first = view.boxOf("first").toRect();
        const QRect second = view.boxOf("second").toRect();
        QVERIFY(lit.copy(first) != plain.copy(first) && lit.copy(second) == plain.copy(second));
        view.actions().front()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), R"(a^{2} + \frac{b}{c})");
    }

    void textWrapsAndFollowsItsFont() {
        TextView view;
        view.setText(QString("The margin is $2/\\|w\\|$ wide. ").repeated(6) + QString(90, 'm'));
        const int wide = view.heightForWidth(600);
        QVERIFY(view.heightForWidth(200) > 2 * wide);
        QFont large = view.font();
        large.setPixelSize(2 * view.fontInfo().pixelSize());
        view.setFont(large);
        VERIFY_NEAR(view.heightForWidth(1200), 2 * wide, 0.1 * wide);
    }
};

const bool registered = registerSuite<MathsTest>(__FILE__);

} // namespace svmx::test

#include "maths_test.moc"
