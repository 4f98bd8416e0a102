#include "core/support/thread_pool.h"
#include "tests/support/suite.h"
#include "ui/drawing/fonts.h"

#include <QApplication>

namespace {

QtMessageHandler logMessage = nullptr;

/// A warning fails the test that caused it, unless the test said with QTest::ignoreMessage that it expects one.
void failOnWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // Without a display there is no window manager to raise a window or be told its size.
    if (message.startsWith("This plugin does not support"))
        return;
    if (type == QtWarningMsg)
        QTest::failOnWarning(QRegularExpression(".*"));
    logMessage(type, context, message);
}

} // namespace

/// Usage: svmx-tests SUITE [Qt Test's arguments]
int main(int argc, char** argv) {
    svmx::test::isolateFromUser();
    const QApplication application(argc, argv);
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    svmx::useBundledFontForControls();
#endif
    const auto suite = svmx::test::suites().find(QApplication::arguments().value(1));
    if (suite == svmx::test::suites().end()) {
        for (const auto& [name, make] : svmx::test::suites())
            qInfo("%s", qPrintable(name));
        return 2;
    }
    // The three steps of QTest::qExec, the first of which installs Qt Test's own handler.
    const std::unique_ptr<QObject> tests = suite->second();
    QTest::qInit(tests.get(), argc - 1, argv + 1);
    logMessage = qInstallMessageHandler(failOnWarnings);
    const int failures = QTest::qRun();
    QTest::qCleanup();
    svmx::closePool();
    return failures;
}
