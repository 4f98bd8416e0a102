#include "core/files/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void helpOpensTheWalkthroughInTheUsersLanguage() {
        for (const auto& [language, title] : {std::pair("es", "diez minutos"), std::pair("en", "first ten minutes")}) {
            Driver app({}, {1280, 720}, language);
            app.trigger("show-manual");
            auto* pages = app.find("manual").findChild<QTextBrowser*>();
            VERIFY_CONTAINS(pages->toPlainText(), title);
            const QVariant picture = pages->loadResource(QTextDocument::ImageResource, QUrl("images/window.png"));
            QCOMPARE(picture.value<QImage>().width(), 760);
            app.click("manual-contents");
            VERIFY_CONTAINS(pages->toPlainText(), "A lab on real data");
        }
    }

    void everyLinkLeadsToSomethingThatIsBuiltIn() {
        const QStringList pages = QDir(":/manual").entryList({"*.md"});
        QVERIFY(pages.size() > 10);
        const QRegularExpression link(R"(\]\((?!https?:|#)([^)#]+))");
        for (const QString& page : pages)
            for (const auto& match : link.globalMatch(QString::fromUtf8(readFile(":/manual/" + page))))
                QVERIFY2(QFile::exists(QDir::cleanPath(":/manual/" + match.captured(1))),
                         qPrintable(page + ": " + match.captured(1)));
    }
};

const bool registered = registerSuite<ManualTest>(__FILE__);

} // namespace svmx::test

#include "manual_test.moc"
