#include "app/cli/arguments.h"

#include "core/language/language.h"
#include "core/settings/setting.h"

#include <QDir>
#include <QFileInfo>

namespace svmx {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        {"data", "[FILE]", QT_TRANSLATE_NOOP("Text", "Prints the points as CSV.")},
        {"fit", "[FILE] [--predict POINTS] [--json]", QT_TRANSLATE_NOOP("Text", "Trains, and reports the model.")},
        {"plot", "[FILE] -o OUT.png|svg|pdf|gif", QT_TRANSLATE_NOOP("Text", "Draws a figure or an animation.")},
        {"search", "[FILE] [--json]", QT_TRANSLATE_NOOP("Text", "Cross-validates a grid of C and γ.")},
        {"export", "[FILE] -o OUT.svmx|svml|py|csv|tex",
         QT_TRANSLATE_NOOP("Text", "Writes a project, a lesson, a script or a table.")},
        {"handout", "[LESSON] [--sheet question] -o OUT.pdf",
         QT_TRANSLATE_NOOP("Text", "Puts a lesson or one problem on paper, with or without its answers.")},
        {"collect", "FILE… [-o OUT.csv]",
         QT_TRANSLATE_NOOP("Text", "Makes one table of what students handed in. Give your own lesson too.")},
        {"lessons", "", QT_TRANSLATE_NOOP("Text", "Lists the built-in lessons.")},
    };
    return all;
}

const std::vector<CommandOption>& commandOptions() {
    static const std::vector<CommandOption> all{
        {"encoding", "NAME",
         QT_TRANSLATE_NOOP("Text", "The file's encoding, such as windows-1252, if it is not UTF-8.")},
        {"decimal", "point|comma",
         QT_TRANSLATE_NOOP("Text", "The file's decimal mark, where its numbers leave that open.")},
        {"worksheet", "NAME",
         QT_TRANSLATE_NOOP("Text", "The sheet of an Excel workbook, by name or by number from 1.")},
        {"test-file", "FILE", QT_TRANSLATE_NOOP("Text", "A separate file of test points.")},
        {"sample", "NAME",
         QT_TRANSLATE_NOOP("Text",
                           "A bundled dataset in place of FILE: iris, penguins, wine, cancer, digits or diabetes.")},
        {"lesson", "ID", QT_TRANSLATE_NOOP("Text", "A built-in lesson in place of FILE.")},
        {"step", "N", QT_TRANSLATE_NOOP("Text", "The lesson's step, from 1.")},
        {"predict", "POINTS", QT_TRANSLATE_NOOP("Text", "A file of points to predict."), "fit"},
        {"against", "LESSON", QT_TRANSLATE_NOOP("Text", "Your own lesson, against which hand-ins are checked."),
         "collect"},
        {"json", nullptr, QT_TRANSLATE_NOOP("Text", "Prints the result as JSON."), "fit search"},
        {"output", "OUT", QT_TRANSLATE_NOOP("Text", "The file to write; -o for short."),
         "plot export data handout collect"},
        {"lang", "en|es", QT_TRANSLATE_NOOP("Text", "The language, if not the system's.")},
        {"help", nullptr, QT_TRANSLATE_NOOP("Text", "Prints this help.")},
        {"version", nullptr, QT_TRANSLATE_NOOP("Text", "Prints the version.")},
    };
    return all;
}

Arguments::Arguments(const QStringList& words) {
    for (const CommandOption& option : commandOptions()) {
        QStringList names{option.name};
        if (names[0] == "output" || names[0] == "help")
            names << names[0].left(1);
        parser_.addOption({names, {}, option.value});
    }
    for (const Setting& entry : allSettings()) {
        const bool isFlag = entry.kind == Setting::Kind::flag;
        parser_.addOption({entry.key, {}, isFlag ? "" : "value"});
        if (isFlag)
            parser_.addOption(QCommandLineOption(QString("no-") + entry.key));
    }
    parsed_ = parser_.parse(words);
    surplus_ = parser_.positionalArguments();
    if (std::ranges::any_of(commands(), [&](const Command& known) { return surplus_.value(0) == known.name; }))
        command_ = surplus_.takeFirst();
    if (!surplus_.isEmpty())
        file_ = surplus_.takeFirst();
}

bool Arguments::wantsWindow() const {
    const bool isMistypedCommand = !file_.isEmpty() && !QFileInfo::exists(file_);
    const bool hasDisplay = !QStringList{"linux", "freebsd"}.contains(QSysInfo::kernelType()) ||
                            std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                                [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
    return parsed_ && command_.isEmpty() && !has("help") && !has("version") && !isMistypedCommand && hasDisplay;
}

void Arguments::check() const {
    if (!parsed_)
        throw UsageError(parser_.errorText());
    if (command_.isEmpty() && !file_.isEmpty() && !QFileInfo::exists(file_) && !file_.contains('.')) {
        QStringList names;
        for (const Command& known : commands())
            names << known.name;
        throw UsageError(
            Text::tr("“%1” is neither a file nor a command. The commands are %2.").arg(file_, names.join(", ")));
    }
    if (!surplus_.isEmpty() && command_ != "collect")
        throw UsageError(Text::tr("Only one file can be given, so “%1” is one too many.").arg(surplus_.first()));
    for (const CommandOption& option : commandOptions())
        if (option.commands != nullptr && has(option.name) && !QString(option.commands).split(' ').contains(command_))
            throw UsageError(Text::tr("--%1 goes only with these commands: %2.")
                                 .arg(option.name, QString(option.commands).replace(" ", ", ")));
    QStringList codes;
    for (const Language& known : languages)
        codes << known.code;
    if (has("lang") && !codes.contains(language()))
        throw UsageError(mustBe("--lang", oneOfText(codes), language()));
}

std::optional<QString> Arguments::settingText(const QString& key, bool isFlag) const {
    if (!isFlag)
        return has(key) ? std::optional(value(key)) : std::nullopt;
    const qsizetype on = parser_.optionNames().lastIndexOf(key);
    const qsizetype off = parser_.optionNames().lastIndexOf("no-" + key);
    return on == off ? std::nullopt : std::optional<QString>(on > off ? "true" : "false");
}

QStringList Arguments::files() const {
    QStringList paths;
    for (const QString& word : file_.isEmpty() ? QStringList() : QStringList(file_) + surplus_) {
        const QFileInfo pattern(word);
        const QStringList matches =
            pattern.exists()
                ? QStringList()
                : pattern.dir().entryList({pattern.fileName()}, QDir::Files | QDir::CaseSensitive, QDir::Name);
        for (const QString& name : matches)
            paths << word.chopped(pattern.fileName().size()) + name;
        if (matches.isEmpty())
            paths << word;
    }
    return paths;
}

} // namespace svmx
