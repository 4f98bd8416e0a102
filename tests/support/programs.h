#pragma once

#include <QJsonObject>
#include <QStringList>

namespace svmx::test {

struct Outcome {
    int status = -1;
    QByteArray out;
    QString err;

    QJsonObject json() const;
};

/// `environment` holds NAME=value items to add. There is no display.
Outcome runProgram(const QString& program, const QStringList& arguments, const QStringList& environment = {});

/// As if typed into sh, or into the Command Prompt on Windows.
Outcome runInShell(const QString& command);

/// The real svm-explorer, with `words` split at spaces and then `more`. Any warning of Qt's aborts it.
Outcome explorer(const QString& words, const QStringList& more = {}, const QStringList& environment = {});

/// Runs a command that must succeed, and returns the path of the scratch file of this name that it wrote.
QString written(const QString& command, const QString& name, const QStringList& more = {},
                const QStringList& environment = {});

} // namespace svmx::test
