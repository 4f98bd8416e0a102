#include "tests/support/suite.h"

#include "core/files/files.h"

#include <QSettings>
#include <QStandardPaths>

namespace svmx::test {

Suites& suites() {
    static Suites all;
    return all;
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& content) {
    writeFile(scratchPath(name), content);
    return scratchPath(name);
}

void isolateFromUser() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("XDG_RUNTIME_DIR", scratchPath({}).toUtf8());
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, scratchPath(variable).toUtf8());
    QCoreApplication::setOrganizationName("svm-explorer-tests");
    QCoreApplication::setApplicationName("svm-explorer-tests");
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // These ignore the variables above. Each process gets a folder by its own name, in Qt's place for tests.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setApplicationName(QDir(scratchPath({})).dirName());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratchPath("settings"));
    qputenv("QT_QPA_FONTDIR", scratchPath({}).toUtf8());
#endif
}

QString errorOf(const std::function<void()>& work) {
    return failureOf(work).value_or(Error({})).message();
}

} // namespace svmx::test
