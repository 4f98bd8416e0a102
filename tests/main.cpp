#include "tests/support/suite.h"

#include <QApplication>

/// Usage: svmx-tests SUITE [Qt Test's arguments]
int main(int argc, char** argv) {
    svmx::test::isolateFromUser();
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto suite = svmx::test::suites().find(arguments.value(1));
    if (suite == svmx::test::suites().end()) {
        for (const auto& [name, make] : svmx::test::suites())
            qInfo("%s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
