#pragma once

#include "core/language/messages.h"

#include <QCommandLineParser>

namespace svmx {

/// A mistake in how the program was called, as opposed to one in its input.
class UsageError : public Error {
public:
    using Error::Error;
};

/// An option that is not a setting of the project.
struct CommandOption {
    const char* name;
    /// What its value stands for; null for a flag.
    const char* value;
    const char* help;
    /// The commands that take it, between spaces; null for all.
    const char* commands = nullptr;
};

struct Command {
    const char* name;
    const char* usage;
    const char* help;
};

const std::vector<CommandOption>& commandOptions();
const std::vector<Command>& commands();

class Arguments {
public:
    explicit Arguments(const QStringList& words);

    /// Throws a `UsageError` for anything that cannot be understood.
    void check() const;

    /// Empty for the window.
    const QString& command() const { return command_; }
    const QString& file() const { return file_; }
    /// Only `collect` takes more than one. Patterns are expanded here, since Windows's shells leave that to the
    /// program.
    QStringList files() const;
    bool wantsWindow() const;
    bool hasOnlyFile() const { return parser_.optionNames().size() == (has("lang") ? 1 : 0); }
    QString language() const { return value("lang"); }

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const { return parser_.value(option); }
    /// The text to which a setting was set, if it was.
    std::optional<QString> settingText(const QString& key, bool isFlag) const;

private:
    QCommandLineParser parser_;
    bool parsed_ = false;
    QString command_;
    QString file_;
    QStringList surplus_;
};

} // namespace svmx
