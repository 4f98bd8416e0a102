#include "core/project/edits.h"

#include "core/plane/viewport.h"
#include "core/project/model_choice.h"
#include "core/project/point_edit.h"
#include "core/project/viewing.h"
#include "core/support/expect.h"
#include "core/tables/columns.h"
#include "core/tables/table_edits.h"

namespace svmx {

void addPoints(Project& project, const std::vector<Sample>& samples, const std::string& className) {
    if (samples.empty())
        return;
    PointEdit edit(project);
    edit.add(samples, className);
    edit.applyTo(project);
}

void removePoints(Project& project, const Rows& rows) {
    if (rows.empty())
        return;
    PointEdit edit(project);
    edit.remove(rows);
    edit.applyTo(project);
}

void changePoints(Project& project, const Rows& rows, const std::function<void(Sample&)>& change) {
    const DatasetPtr data = dataOf(project);
    std::vector<Sample> samples;
    std::vector<size_t> labels;
    bool differs = false;
    for (const size_t row : rows) {
        Sample& sample = samples.emplace_back((*data)[row]);
        change(sample);
        SVMX_EXPECT(sample.label < data->classes.size());
        labels.push_back(sample.label);
        differs = differs || sample != (*data)[row];
    }
    if (!differs)
        return;
    PointEdit edit(project);
    edit.write(rows, samples);
    if (labels != pick(data->labels, rows))
        edit.writeLabels(rows, pick(data->classes, labels));
    edit.applyTo(project);
}

void relabelPoints(Project& project, const Rows& rows, const std::string& className) {
    if (className.empty())
        throw Error(Text::tr("A class needs a name."));
    const DatasetPtr data = dataOf(project);
    if (!data->hasClasses())
        throw Error(Text::tr("These points have no classes."));
    if (std::ranges::all_of(rows, [&](size_t row) { return data->classes[data->labels[row]] == className; }))
        return;
    PointEdit edit(project);
    edit.writeLabels(rows, std::vector(rows.size(), className));
    edit.applyTo(project);
}

void replaceData(Project& project, const Dataset& data) {
    auto [table, columns] = tableOf(data);
    if (project.table) {
        table.source = project.table->source;
        table.testSource = table.hasTestRows() ? project.table->testSource : QString();
    }
    if (!columns.features.isEmpty()) {
        columns.projection = project.columns.projection;
        for (const auto axis : {&ColumnChoice::x, &ColumnChoice::y})
            if (const auto feature = featureCalled(project, data, project.columns.*axis))
                columns.*axis = columnKey(table, *feature);
    }
    project.table = std::move(table);
    project.columns = columns;
    project.holdout.kept = {};
    project.view.selection.clear();
}

void startBlank(Project& project) {
    project.table = {};
    suitGeneratorToModel(project);
    startGenerated(project, project.recipe.generator);
    replaceData(project, isCurve(project.recipe.generator) ? curveDataset({}, {}) : planeDataset({}, {}, 2));
    project.view.limits = framing({});
}

void startGenerated(Project& project, Generator generator) {
    // γ is in the units of the points. Generators of one kind have much the same.
    const bool wasRead = project.table && !project.table->source.isEmpty();
    if (wasRead || isCurve(generator) != isCurve(project.recipe.generator))
        project.model.gamma = {};
    forgetOldPoints(project);
    project.table = {};
    project.columns = {};
    project.holdout.kept = {};
    project.recipe.generator = generator;
    suitModelToGenerator(project);
    project.display.equalAspect = true;
}

std::string unusedClassName(const Dataset& data) {
    for (int number = 0;; ++number)
        if (std::ranges::count(data.classes, std::to_string(number)) == 0)
            return std::to_string(number);
}

} // namespace svmx
