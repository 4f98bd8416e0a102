#include "core/lessons/handout_sheet.h"

#include "core/maths/marked_text.h"
#include "core/project/descriptors.h"
#include "core/project/viewing.h"
#include "core/prose/worked_exercise.h"
#include "core/settings/setting.h"

namespace svmx {
namespace {

constexpr size_t mostCoordinates = 12;

/// Whether the project's model is the solution of a generated exercise. Its α are below 1, so C = 1 is hard enough.
bool isExercise(const Project& project) {
    ModelParameters usual;
    usual.C = std::max(1.0, project.model.C);
    usual.tol = project.model.tol;
    return !project.table && project.recipe.generator == Generator::exercise && project.holdout.testSize == 0 &&
           project.model.essentials() == usual;
}

QString valueText(const Setting& entry, const Project& project) {
    const QString value = entry.get(project);
    if (entry.kind == Setting::Kind::flag)
        return value == "true" ? Text::tr("yes") : Text::tr("no");
    for (const Setting::Choice& choice : entry.choices)
        if (value == choice.key)
            return Setting::translated(choice.label);
    return value == "inf" ? "∞" : excerpt(value, 40);
}

/// Those that say what the data and the model are, that differ from the defaults, or that the step asks about.
std::vector<QStringList> parametersOf(const LessonStep& step) {
    const QStringList always = QStringList{"generator", "kernel", "C", "nu", "epsilon", "gamma", "n-neighbors"} +
                               step.controls.value_or(QStringList());
    const QStringList onTheAxes{"x", "y", "label"};
    std::vector<QStringList> parameters;
    for (const Setting& entry : allSettings())
        if (entry.group <= Setting::Group::model && !onTheAxes.contains(entry.key) && entry.applies(step.project) &&
            (always.contains(entry.key) || entry.get(step.project) != entry.get(Project())))
            parameters.push_back({Setting::translated(entry.label), valueText(entry, step.project)});
    return parameters;
}

QString paragraphs(QStringList texts) {
    texts.removeAll(QString());
    return texts.join('\n');
}

} // namespace

Lesson worksheetOf(const Project& project) {
    LessonStep step{.project = project, .hidesPanel = true};
    Lesson lesson{.title = Text::tr("Exercise")};
    step.text = escapedMarkup(figureQuestion(project));
    step.answerLayers = layersOf(project);
    if (isExercise(project)) {
        lesson.title = Text::tr("Exercise %1").arg(project.recipe.seed);
        step.text = exerciseQuestion();
        step.answerLayers = {"regions", "boundary", "margins", "support", "alpha-labels"};
        step.project.model.C = infinity;
        const Range side{-0.6, Exercise::largestCoordinate + 0.6};
        step.project.view.limits = {side, side};
    }
    step.project.display.layers = Layer::points;
    step.project.view.inspector = Inspector::summary;
    step.project.pins.clear();
    if (!project.page.title.isEmpty())
        lesson.title = project.page.title;
    lesson.steps = {step};
    return lesson;
}

QString figureQuestion(const Project& project) {
    const Parts parts = project.model.parts();
    if (parts.has(Part::values))
        return Text::tr("Sketch the fitted function, and circle the support vectors.");
    if (!parts.has(Part::dual))
        return Text::tr("Draw the boundary.");
    return Text::tr("Draw the boundary, and circle the support vectors.");
}

WorksheetStep::WorksheetStep(const LessonStep& step, Sheet sheet)
    : project(sheet == Sheet::solution ? step.solution() : step.project), parameters(parametersOf(step)) {
    const bool isSolution = sheet == Sheet::solution;
    const auto marked = [&](const QString& text) { return step.hasMarkup ? text : escapedMarkup(text); };
    project.page = {};
    project.view.revealed = project.view.revealed || isSolution;

    QStringList asked{marked(step.text)};
    for (const Goal& goal : step.goals)
        asked << "**" + Text::tr("Goal") + ":** " + escapedMarkup(describe(goal));
    if (step.number)
        asked << Text::tr("Answer with a number.");
    question = paragraphs(asked);

    if (isSolution) {
        QString number;
        if (step.number && step.number->value)
            number = shortNumber(*step.number->value, 10) +
                     (step.number->tolerance > 0 ? " ± " + shortNumber(step.number->tolerance) : "");
        const bool isWorkedHere = step.answer.isEmpty() && isExercise(project);
        answer = paragraphs(
            {number, isWorkedHere ? workedSolution(drawExercise(project.recipe.seed)) : marked(step.answer)});
    }

    const FigureKind figure = figureOf(project.view.inspector);
    if (figure != FigureKind::regions && (isSolution || !step.hidesPanel) &&
        partsOf(project, *dataOf(project)).hasAll(needsOf(figure)))
        secondFigure = figure;
}

std::vector<QStringList> coordinatesOf(const Dataset& data) {
    if (data.size() == 0 || data.size() > mostCoordinates || data.features.size() > 2)
        return {};
    const bool isWeighted = std::ranges::any_of(data.weights, [](double weight) { return weight != 1; });
    std::vector<QStringList> lines(data.size() + 1);
    const auto addColumn = [&](const QString& heading, const auto& cellOf) {
        lines.front() << heading;
        for (size_t row = 0; row < data.size(); ++row)
            lines[row + 1] << cellOf(row);
    };
    addColumn("i", [](size_t row) { return QString::number(row); });
    for (const Feature& feature : data.features)
        addColumn(fromUtf8(feature.name), [&](size_t row) {
            const double value = (*feature.values)[row];
            return feature.categories.empty() ? shortNumber(value, 5)
                                              : fromUtf8(feature.categories[static_cast<size_t>(value)]);
        });
    if (data.target == Target::values)
        addColumn(fromUtf8(data.targetName), [&](size_t row) { return shortNumber(data.targets[row], 5); });
    else if (data.hasClasses())
        addColumn(Text::tr("class"), [&](size_t row) { return fromUtf8(data.classes[data.labels[row]]); });
    if (isWeighted)
        addColumn(Text::tr("weight"), [&](size_t row) { return shortNumber(data.weights[row]); });
    return lines;
}

} // namespace svmx
