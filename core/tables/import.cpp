#include "core/tables/import.h"

#include "core/files/files.h"
#include "core/tables/columns.h"
#include "core/tables/extraction.h"
#include "core/tables/matching.h"
#include "core/tables/solution_table.h"

namespace svmx {
namespace {

/// Columns whose spreads differ more than threefold are taken to be in unlike units.
bool hasLikeScales(const Project& project, const Dataset& data) {
    const auto spanOf = [&](const QString& axis, size_t otherwise) {
        Range range;
        for (const double value : *data.features[featureCalled(project, data, axis).value_or(otherwise)].values)
            range.include(value);
        return range.span();
    };
    if (project.columns.projection != Projection::none)
        return true;
    if (data.features.size() < 2)
        return false;
    const double width = spanOf(project.columns.x, 0);
    const double height = spanOf(project.columns.y, 1);
    return width <= 3 * height && height <= 3 * width;
}

void settleColumns(Project& project, const ColumnChoice& columns, std::optional<Target> target) {
    if (target && (target == Target::values) != (targetWanted(project) == Target::values))
        project.model.type = findModelType(target == Target::values ? "svr" : "svc");
    project.columns = settled(*project.table, columns, targetWanted(project));
    const auto extraction = extractionOf(project);
    extraction->expectPoints();
    project.display.equalAspect = hasLikeScales(project, *extraction->data);
}

} // namespace

void Imported::applyTo(Project& project) const {
    Project next = project;
    next.table = table;
    next.holdout.kept = {};
    forgetOldPoints(next);
    naming(table->source, [&] { settleColumns(next, columns, target); });
    project = std::move(next);
}

void chooseColumns(Project& project, const ColumnChoice& columns, std::optional<Target> target) {
    Project next = project;
    settleColumns(next, columns, target);
    DatasetPtr before;
    failureOf([&] { before = dataOf(project); }); // A new model may not suit the old label.
    if (dataOf(next) != before) {
        forgetOldPoints(next);
        if (before && dataOf(next)->classes == before->classes)
            next.model.classWeights = project.model.classWeights;
    } else if (next.columns != project.columns) {
        next.view = {.inspector = next.view.inspector};
    } else {
        return;
    }
    project = std::move(next);
}

Imported importTable(const QString& name, const QByteArray& bytes, const ReadOptions& options, const StopToken& stop) {
    TableFile file;
    naming(name, [&] { file = readTable(name, bytes, options, stop); });
    Table& table = file.table;
    table.source = name;
    ColumnChoice columns;
    const size_t exportedFeatures = adoptSolutionTable(table);
    const auto isCategory = [&](size_t column) { return table.columns[column].type == ColumnType::category; };
    if (exportedFeatures > 2 || std::ranges::any_of(allRows(exportedFeatures), isCategory))
        columns.features = "all";
    if (exportedFeatures > 0 && table.columns[exportedFeatures].declaredRole != ColumnRole::label)
        columns.label = "none";
    for (size_t column = 0; column < table.columnCount(); ++column)
        if (table.columns[column].declaredRole == ColumnRole::weight)
            columns.weight = columnKey(table, column);
    return {std::move(table), columns, file.sheets, file.sheet, std::nullopt};
}

void importTestTable(Project& project, const QString& name, const QByteArray& bytes, const ReadOptions& options,
                     const StopToken& stop) {
    const Imported test = importTable(name, bytes, options, stop);
    naming(name, [&] { setTestRows(project, *test.table); });
}

Imported SampleData::load() const {
    Imported imported = importTable(Text::tr(title), readFile(QString(":/samples/%1.csv").arg(key)));
    imported.columns = {.x = x, .y = y, .label = label, .features = features};
    imported.target = target;
    return imported;
}

const std::vector<SampleData>& samples() {
    static const std::vector<SampleData> all{
        {"iris", QT_TRANSLATE_NOOP("Text", "Iris flowers"), "species", "petal length (cm)", "petal width (cm)"},
        {"penguins", QT_TRANSLATE_NOOP("Text", "Palmer penguins"), "species", "bill length (mm)", "body mass (g)"},
        {"wine", QT_TRANSLATE_NOOP("Text", "Wine cultivars"), "cultivar", "alcohol", "flavanoids", "all"},
        {"cancer", QT_TRANSLATE_NOOP("Text", "Breast cancer"), "diagnosis", "worst radius", "worst concave points",
         "all"},
        {"digits", QT_TRANSLATE_NOOP("Text", "Handwritten digits"), "digit", "pixel_2_5", "pixel_5_2", "all"},
        {"diabetes", QT_TRANSLATE_NOOP("Text", "Diabetes progression"), "progression", "bmi", "s5", "all",
         Target::values},
    };
    return all;
}

const SampleData& sampleCalled(const QString& key) {
    QStringList keys;
    for (const SampleData& sample : samples()) {
        if (key == sample.key)
            return sample;
        keys << sample.key;
    }
    throw Error(mustBe("sample", oneOfText(keys), key));
}

} // namespace svmx
