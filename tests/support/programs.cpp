#include "tests/support/programs.h"

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>

namespace svmx::test {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(out).object();
}

namespace {

Outcome outcomeOf(QProcess& process, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_LOGGING_RULES", "QT_SCALE_FACTOR", "XDG_RUNTIME_DIR"})
        variables.remove(name);
    for (const QString& item : environment)
        variables.insert(item.section('=', 0, 0), item.section('=', 1));
    process.setProcessEnvironment(variables);
    process.start();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

Outcome runProgram(const QString& program, const QStringList& arguments, const QStringList& environment) {
    QProcess process;
    process.setProgram(program);
    process.setArguments(arguments);
    return outcomeOf(process, environment);
}

Outcome runInShell(const QString& command) {
#ifdef Q_OS_WIN
    QProcess process;
    process.setProgram("cmd");
    process.setNativeArguments("/s /c \"" + command + '"');
    return outcomeOf(process, {});
#else
    return runProgram("sh", {"-c", command});
#endif
}

Outcome explorer(const QString& words, const QStringList& more, const QStringList& environment) {
    return runProgram(SVMX_BINARY, words.split(' ', Qt::SkipEmptyParts) + more,
                      QStringList{"QT_FATAL_WARNINGS=1"} + environment);
}

QString written(const QString& command, const QString& name, const QStringList& more, const QStringList& environment) {
    const Outcome outcome = explorer(command, more + QStringList{"-o", scratchPath(name)}, environment);
    if (outcome.status != 0)
        qFatal("%s failed: %s", qPrintable(command), qPrintable(outcome.err));
    return scratchPath(name);
}

} // namespace svmx::test
