#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/course.h"
#include "app/cli/fit_report.h"
#include "app/cli/help.h"
#include "app/cli/loading.h"
#include "app/cli/search_report.h"
#include "core/exports/result_tables.h"
#include "core/files/files.h"
#include "core/lessons/handout_sheet.h"
#include "core/prose/warnings.h"
#include "core/settings/setting.h"
#include "core/tables/columns.h"
#include "core/tables/extraction.h"
#include "ui/export/exporter.h"
#include "ui/export/format.h"
#include "ui/export/handout_exporter.h"

#include <QEventLoop>
#include <QFileInfo>

namespace svmx {
namespace {

bool hasEnding(const QString& path, const QString& ending) {
    return QFileInfo(path).suffix().toLower() == ending;
}

/// Writing over an input would lose it, unless a project is exported onto itself as a project.
void checkOutput(const Arguments& arguments) {
    const QString output = arguments.value("output");
    QStringList inputs{arguments.value("test-file"), arguments.value("against")};
    if (arguments.command() != "export" || !hasEnding(arguments.file(), "svmx") || !hasEnding(output, "svmx"))
        inputs += arguments.files();
    for (const QString& input : inputs)
        if (isSameFile(input, output))
            throw UsageError(Text::tr("%1 is also the input. Choose another name for the output.").arg(output));
}

void printData(const Arguments& arguments) {
    const QByteArray csv = pointsCsv(*dataOf(load(arguments).project));
    if (arguments.has("output"))
        writeFile(arguments.value("output"), csv);
    else
        print(csv);
}

QString columnsUsed(const Project& project) {
    if (!project.table)
        return {};
    const ColumnRoles roles = extractionOf(project)->roles;
    const QString features = (roles.areAxes ? Text::tr("Axes") : Text::tr("Features")) + ": " +
                             columnTitles(*project.table, roles.features) + '\n';
    return roles.label ? features + Text::tr("Label") + ": " + columnTitle(*project.table, *roles.label) + '\n'
                       : features;
}

void printFit(const Arguments& arguments) {
    const Project project = load(arguments).project;
    std::optional<MatchedRows> asked;
    if (arguments.has("predict"))
        asked = loadPointsToPredict(arguments, project);

    // Nothing is drawn, so nothing else of a scene is worth computing.
    Scene scene(project);
    scene.fit = runFit({scene.data, project});
    const Fit& fit = *scene.fit;
    if (!fit.model.isUsable())
        throw Error(obstacleOf(fit));
    if (project.prediction.probability)
        scene.probabilities = estimateProbabilities(scene.fit, project.prediction.randomState, {});
    for (const QString& warning : warningsOf(scene))
        printWarning(warning);

    if (arguments.has("json"))
        print(fitJson(scene, asked));
    else if (asked)
        print(predictionsCsv(fit, asked->features, asked->rows, asked->rowCount));
    else
        printLine(columnsUsed(project) + fitSummary(fit));
}

/// Those of the map, and any other whose values were given.
std::vector<Parameter> searchedParameters(const Arguments& arguments, const Project& project) {
    std::vector<Parameter> searched = mappedParameters(project);
    for (const Parameter parameter : {Parameter::epsilon, Parameter::nu}) {
        if (!project.model.uses(parameter) || parameter == searched.front())
            continue;
        const bool isGiven = arguments.has(settingOf(parameter).key + QString("-grid"));
        if (isGiven && searched.back() != parameter)
            searched.push_back(parameter);
        if (!isGiven && searched.back() == parameter && project.study.mapAcross != parameter)
            searched.pop_back();
    }
    return searched;
}

void printSearch(const Arguments& arguments) {
    const Project project = load(arguments).project;
    const Search search =
        runSearch({dataOf(project), project, searchedParameters(arguments, project)}, {}, [](const Search& sofar) {
            printProgress(static_cast<double>(sofar.knownCount()) / static_cast<double>(sofar.scores.size()));
        });
    if (!search.problem.isEmpty())
        throw Error(search.problem);
    if (arguments.has("json"))
        print(searchJson(search));
    else
        printLine(searchSummary(search));
}

void runToEnd(ExportJob& job) {
    QEventLoop loop;
    QString failure;
    QObject::connect(&job, &ExportJob::progressed, printProgress);
    QObject::connect(&job, &ExportJob::finished, [&](const QString& warning) {
        printProgress(1);
        printWarning(warning);
        loop.quit();
    });
    QObject::connect(&job, &ExportJob::failed, [&](const QString& message) {
        failure = message;
        loop.quit();
    });
    job.start();
    loop.exec();
    if (!failure.isEmpty())
        throw Error(failure);
}

void writeOutput(const Arguments& arguments) {
    const QString path = arguments.value("output");
    const QStringList& endings = arguments.command() == "plot" ? imageEndings : documentEndings;
    if (!endings.contains(QFileInfo(path).suffix().toLower()))
        throw UsageError(Text::tr("%1 needs --output (-o) with a name that ends in one of %2.")
                             .arg(arguments.command(), '.' + endings.join(", .")));
    const Project project = load(arguments).project;

    Exporter exporter(Scene(project), {}, path);
    runToEnd(exporter);
}

void writeHandout(const Arguments& arguments) {
    if (!hasEnding(arguments.value("output"), "pdf"))
        throw UsageError(Text::tr("%1 needs --output (-o) with a name that ends in one of %2.").arg("handout", ".pdf"));
    const Loaded loaded = load(arguments);
    if (loaded.lesson)
        refuseSettings(arguments, "sheet");
    if (arguments.has("step"))
        throw UsageError(Text::tr("--%1 does not apply to a whole lesson.").arg("step"));
    const Sheet sheet = arguments.value("sheet") == "question" ? Sheet::question : Sheet::solution;
    HandoutExporter exporter(loaded.lesson ? *loaded.lesson : worksheetOf(loaded.project), sheet,
                             arguments.value("output"));
    runToEnd(exporter);
}

void printLessons() {
    for (const BuiltInLesson& lesson : builtInLessons())
        printLine(lesson.id.leftJustified(18) + lesson.title);
}

} // namespace

bool runCommand(const Arguments& arguments) {
    const QString& command = arguments.command();
    checkOutput(arguments);
    if (arguments.has("help"))
        printLine(helpText());
    else if (arguments.has("version"))
        printLine("svm-explorer " + QCoreApplication::applicationVersion());
    else if (command == "data")
        printData(arguments);
    else if (command == "fit")
        printFit(arguments);
    else if (command == "search")
        printSearch(arguments);
    else if (command == "export" && hasEnding(arguments.value("output"), "svml"))
        exportLesson(arguments);
    else if (command == "collect")
        collectHandIns(arguments);
    else if (command == "plot" || command == "export")
        writeOutput(arguments);
    else if (command == "handout")
        writeHandout(arguments);
    else if (command == "lessons")
        printLessons();
    else
        return false;
    return true;
}

} // namespace svmx
