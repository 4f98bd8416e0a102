#include "core/project/model_choice.h"

#include "core/language/messages.h"

#include <algorithm>

namespace svmx {
namespace {

bool predictsValues(const ModelType& type) {
    return type.parts.has(Part::values);
}

bool suits(const Project& project) {
    return !failureOf([&] { dataOf(project); }) &&
           (!project.model.type->parts.has(Part::classes) || dataOf(project)->hasClasses());
}

/// Ways to read the table for the project's new task, best first. `before` is what it gave for the old one.
std::vector<ColumnChoice> readingsOf(const Project& project, const Dataset& before) {
    const ColumnChoice& now = project.columns;
    ColumnChoice plain = now;
    plain.splitAt = plain.versusRest = plain.classes = QString();
    const auto name = [&](size_t feature) { return fromUtf8(before.features[feature].name); };

    if (predictsValues(*project.model.type)) {
        // The same picture: what ran upwards becomes the target.
        const ColumnChoice upwards{.x = name(0),
                                   .y = "none",
                                   .label = name(before.features.size() - 1),
                                   .weight = now.weight,
                                   .types = now.types};
        const bool wasDrawn = project.table->source.isEmpty();
        if (before.features.size() != 2)
            return {plain};
        return wasDrawn ? std::vector{upwards, plain} : std::vector{plain, upwards};
    }

    std::vector<ColumnChoice> readings{now};
    if (before.target == Target::values && before.features.size() == 1) {
        ColumnChoice flat{.x = name(0), .y = fromUtf8(before.targetName), .weight = now.weight, .types = now.types};
        readings = {flat};
        flat.label = "none";
        readings.insert(readings.end(), {flat, now});
    }
    plain.splitAt = "median";
    readings.push_back(plain);
    plain.splitAt = plain.label = QString();
    readings.push_back(plain);
    return readings;
}

void suitColumnsToModel(Project& project, const Dataset& before) {
    const std::vector<ColumnChoice> readings = readingsOf(project, before);
    for (const ColumnChoice& reading : readings) {
        project.columns = reading;
        if (suits(project))
            return;
    }
    if (predictsValues(*project.model.type))
        throw Error(Text::tr("A regression needs a label of numbers. Choose another Label first, or other data."));
    project.columns = readings.front();
    dataOf(project); // Says why it cannot be.
}

} // namespace

bool haveSameTask(const ModelType& a, const ModelType& b) {
    return a.parts.has(Part::classes) == b.parts.has(Part::classes) && predictsValues(a) == predictsValues(b);
}

void suitGeneratorToModel(Project& project) {
    const bool wantsCurve = predictsValues(*project.model.type);
    if (!project.table && isCurve(project.recipe.generator) != wantsCurve)
        project.recipe.generator = wantsCurve ? Generator::wave : Recipe().generator;
}

void suitModelToGenerator(Project& project) {
    const bool hasCurve = isCurve(project.recipe.generator);
    const auto suitsIt = [=](const ModelType* type) { return predictsValues(*type) == hasCurve; };
    if (!project.table && !suitsIt(project.model.type))
        project.model.type = *std::ranges::find_if(modelTypes(), suitsIt);
}

void chooseModel(Project& project, const ModelType& type) {
    const DatasetPtr before = dataOf(project);
    const ModelType& had = *std::exchange(project.model.type, &type);
    if (haveSameTask(had, type))
        return;

    if (project.table)
        suitColumnsToModel(project, *before);
    suitGeneratorToModel(project);
    if (predictsValues(had) || predictsValues(type)) {
        if (!project.table || !project.holdout.keepsSplitOf(*dataOf(project)))
            project.holdout.kept = {};
        if (!project.table)
            project.model.gamma = {}; // It was in the units of the other points.
        forgetOldPoints(project);
    }
    project.pins.clear();

    // A straight line neither surrounds a class nor follows a wave, and half of a class are not outliers.
    ModelParameters& model = project.model;
    const bool findsOutliers = type.parts.has(Part::outliers);
    if (model.kernel == ModelParameters().kernel && (findsOutliers || (predictsValues(type) && !project.table)))
        model.kernel = findKernelType("rbf");
    if (findsOutliers && model.nu == ModelParameters().nu)
        model.nu = 0.1;
}

std::vector<Project> pinnedProjects(const Project& project) {
    std::vector<Project> pins;
    for (const Shared<Project>& pinned : project.pins) {
        // Its scores and its boundary would mean something else.
        if (!haveSameTask(*pinned->model.type, *project.model.type))
            continue;
        Project& pin = pins.emplace_back(*pinned);
        if (pin.model.type != project.model.type && targetWanted(pin) == targetWanted(project)) {
            pin.recipe = project.recipe;
            pin.table = project.table;
            pin.columns = project.columns;
            pin.holdout = project.holdout;
        }
    }
    return pins;
}

} // namespace svmx
