#include "app/cli/loading.h"

#include "app/cli/console.h"
#include "app/cli/table_notices.h"
#include "core/documents/opening.h"
#include "core/files/files.h"
#include "core/project/viewing.h"
#include "core/settings/setting.h"
#include "core/tables/classes.h"
#include "core/tables/table_edits.h"

#include <QFileInfo>

namespace svmx {
namespace {

ReadOptions readOptionsOf(const Arguments& arguments) {
    const QStringList marks{"point", "comma"};
    if (arguments.has("decimal") && !marks.contains(arguments.value("decimal")))
        throw UsageError(mustBe("--decimal", oneOfText(marks), arguments.value("decimal")));
    return {arguments.value("encoding"), static_cast<DecimalMark>(marks.indexOf(arguments.value("decimal")) + 1),
            arguments.value("worksheet")};
}

/// `--worksheet` names a sheet of the first file, if that is a workbook.
ReadOptions optionsForSecondFile(const Arguments& arguments) {
    ReadOptions options = readOptionsOf(arguments);
    if (arguments.file().endsWith(".xlsx", Qt::CaseInsensitive))
        options.sheet.clear();
    return options;
}

/// Returns the table, if the source is one. Its columns are left to be settled.
std::optional<Imported> openSource(const Arguments& arguments, Loaded& loaded) {
    const QString& file = arguments.file();
    const ReadOptions options = readOptionsOf(arguments);
    if (std::ranges::count(std::array{!file.isEmpty(), arguments.has("lesson"), arguments.has("sample")}, true) > 1)
        throw UsageError(Text::tr("Give only one of FILE, --sample and --lesson."));

    std::optional<Imported> imported;
    if (arguments.has("lesson")) {
        loaded.lesson = builtInLesson(arguments.value("lesson")).load();
    } else if (arguments.has("sample")) {
        imported = sampleCalled(arguments.value("sample")).load();
        if (arguments.has("x") || arguments.has("y"))
            imported->columns.x = imported->columns.y = QString();
        if (arguments.has("label") || arguments.has("split-at") || arguments.has("model"))
            imported->target.reset();
    } else if (!file.isEmpty()) {
        const Opened opened = openFile(file, options);
        if (const auto* project = std::get_if<Project>(&opened))
            loaded.saved = loaded.project = *project;
        else if (const auto* lesson = std::get_if<Lesson>(&opened))
            loaded.lesson = *lesson;
        else
            imported = std::get<Imported>(opened);
    }

    if (arguments.has("step") && !loaded.lesson)
        throw UsageError(Text::tr("--step needs a lesson."));
    if (loaded.lesson) {
        const size_t step = arguments.has("step") ? arguments.value("step").toUInt() : 1;
        if (step < 1 || step > loaded.lesson->steps.size())
            throw UsageError(mustBe("--step",
                                    Text::tr("a whole number from %1 to %2").arg(1).arg(loaded.lesson->steps.size()),
                                    arguments.value("step")));
        loaded.step = step - 1;
        loaded.project = loaded.lesson->sceneAt(loaded.step);
    }
    return imported;
}

/// The settings that the command line gives: those about columns, or all the others.
std::vector<const Setting*> givenSettings(const Arguments& arguments, bool aboutColumns) {
    std::vector<const Setting*> given;
    for (const Setting& entry : allSettings())
        if ((entry.group == Setting::Group::columns) == aboutColumns &&
            arguments.settingText(entry.key, entry.kind == Setting::Kind::flag))
            given.push_back(&entry);
    return given;
}

void applyOptions(const Arguments& arguments, const std::vector<const Setting*>& given, Project& project) {
    for (const Setting* entry : given)
        if (const QString text = *arguments.settingText(entry->key, entry->kind == Setting::Kind::flag);
            !entry->trySet(project, text))
            throw UsageError(mustBe(QString("--") + entry->key, entry->accepted(), text));
}

void takeColumns(const Arguments& arguments, std::optional<Imported> imported, Loaded& loaded) {
    Project& project = loaded.project;
    const std::vector<const Setting*> given = givenSettings(arguments, true);
    if (!imported && given.empty())
        return;
    if (!imported && !project.table)
        throw UsageError(Text::tr("--%1 needs a data file to choose columns from.").arg(given.front()->key));
    Project wanted = project;
    wanted.table = imported ? imported->table : withDecimalMark(project.table, readOptionsOf(arguments).decimalMark);
    wanted.columns = imported ? imported->columns : project.columns;
    applyOptions(arguments, given, wanted);
    if (imported) {
        imported->columns = wanted.columns;
        warnOfOtherSheets(arguments, *imported);
        loaded.rivalLabels = warnOfOtherLabels(*imported, imported->target.value_or(targetWanted(project)));
        imported->applyTo(project);
    } else {
        project.table = wanted.table;
        chooseColumns(project, wanted.columns);
    }
}

/// Numeric classes are named by value, so a weight for +1 is one for the class 1.
void spellWeightedClasses(const Arguments& arguments, Project& project) {
    if (!arguments.has("class-weight"))
        return;
    const DatasetPtr data = dataOf(project);
    auto& weights = project.model.classWeights.byName;
    for (const auto& [name, weight] : std::exchange(weights, {})) {
        const auto label = classCalled(data->classes, fromUtf8(name));
        weights[label ? data->classes[*label] : name] = weight;
    }
}

/// A mistyped name would otherwise be ignored in silence.
void checkNames(const Arguments& arguments, const Project& project) {

    const DatasetPtr data = dataOf(project);
    QStringList classes;
    for (const std::string& name : data->classes)
        classes << fromUtf8(name);
    for (const auto& [name, weight] : project.model.classWeights.byName)
        if (arguments.has("class-weight") && !classes.contains(fromUtf8(name)))
            throw UsageError(
                Text::tr("--class-weight names “%1”, but the classes are %2.").arg(fromUtf8(name), classes.join(", ")));
    if (const QString name = fromUtf8(project.model.ordinaryClass);
        arguments.has("ordinary-class") && !classes.contains(name))
        throw UsageError(mustBe("--ordinary-class", oneOfText(classes), name));
    if (arguments.has("generator") && !project.table &&
        setting("generator").get(project).compare(arguments.value("generator").trimmed(), Qt::CaseInsensitive) != 0)
        throw UsageError(Text::tr("--generator %1 makes no points for --model %2.")
                             .arg(arguments.value("generator"), project.model.type->key));
    for (const auto& [name, text] : arguments.has("at") ? project.view.held : std::map<QString, QString>()) {
        const auto feature = featureCalled(project, *data, name);
        if (!feature)
            throw UsageError(Text::tr("--at names “%1”, which is not one of the features.").arg(excerpt(name)));
        if (!valueCalled(data->features[*feature], text))
            throw UsageError(
                Text::tr("--at gives “%1” a value that it cannot have: “%2”.").arg(excerpt(name), excerpt(text)));
    }

    bool isPair = project.display.pair.isEmpty() ||
                  (!project.model.parts().has(Part::votes) && classes.contains(project.display.pair));
    for (const QString& first : classes)
        for (const QString& second : classes)
            isPair = isPair || (first != second && project.display.pair == first + ',' + second);
    if (arguments.has("pair") && !isPair)
        throw UsageError(Text::tr("--pair must be two different classes with a comma between them. The classes are %1.")
                             .arg(classes.join(", ")));
    if (!project.view.selection.empty() && project.view.selection.back() >= data->size())
        throw UsageError(Text::tr("--select names a row past the last, which is %1.").arg(data->size() - 1));
}

} // namespace

Loaded load(const Arguments& arguments) {
    Loaded loaded;
    const std::optional<Imported> imported = openSource(arguments, loaded);
    Project& project = loaded.project;
    // The model decides what the label must be, and new columns reset the view, so the options go on before and after.
    const std::vector<const Setting*> given = givenSettings(arguments, false);
    applyOptions(arguments, given, project);
    takeColumns(arguments, imported, loaded);
    applyOptions(arguments, given, project);
    for (const Setting* entry : given)
        if (!entry->applies(project))
            printWarning(Text::tr("--%1 has no effect with this model and these points.").arg(entry->key));

    if (const QString file = arguments.value("test-file"); arguments.has("test-file")) {
        if (project.holdout.testSize > 0 && arguments.has("test-size"))
            throw UsageError(Text::tr("Give either --test-size or --test-file."));
        importTestTable(project, QFileInfo(file).fileName(), readFile(file), optionsForSecondFile(arguments));
    }
    spellWeightedClasses(arguments, project);
    checkNames(arguments, project);
    warnOfWhatIsLeftOut(arguments, project);
    return loaded;
}

MatchedRows loadPointsToPredict(const Arguments& arguments, const Project& project) {
    const QString file = arguments.value("predict");
    const Imported imported = importTable(file, readFile(file), optionsForSecondFile(arguments));
    MatchedRows matched;
    naming(file, [&] { matched = matchRows(project, *imported.table); });
    for (const QString& problem : matched.problems)
        printWarning(file + ": " + problem);
    return matched;
}

} // namespace svmx
