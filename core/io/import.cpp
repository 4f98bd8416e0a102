#include "core/io/import.h"

#include "core/io/extraction.h"
#include "core/io/files.h"
#include "core/io/table_readers.h"
#include "core/project/text.h"

namespace svmx {
namespace {

/// Columns whose spreads differ this much are taken to be in unlike units.
bool hasLikeScales(const Points& points) {
    const Box bounds = points.bounds();
    return bounds.x.span() <= 3 * bounds.y.span() && bounds.y.span() <= 3 * bounds.x.span();
}

} // namespace

void Imported::applyTo(Project& project) const {
    forgetOldPoints(project);
    addTo(project);
    project.display.equalAspect = hasLikeScales(points->points);
}

void Imported::addTo(Project& project) const {
    project.import = import;
    project.points = points;
}

Imported importTable(const QString& name, const QByteArray& bytes, const ImportOptions& options,
                     const std::stop_token& stop) {
    Import import{.fileName = name, .decimalMark = options.decimalMark};
    naming(name, [&] {
        import.table = std::make_shared<Table>(readTable(bytes, options.encoding, stop));
        import.columns = chooseColumns(*import.table, options.columns);
    });
    return reimport(import, import.columns);
}

Imported reimport(Import import, const ColumnChoice& columns) {
    import.columns = columns;
    Extraction extraction = extractPoints(import);
    import.skippedRows = extraction.skippedRows;
    return {std::move(import), std::move(extraction.data)};
}

Imported importTestTable(const Project& project, const QString& name, const QByteArray& bytes,
                         const ImportOptions& options, const std::stop_token& stop) {
    Import import = project.import;
    import.testFileName = name;
    naming(name, [&] { import.testTable = std::make_shared<Table>(readTable(bytes, options.encoding, stop)); });
    if (options.decimalMark != DecimalMark::detect)
        import.decimalMark = options.decimalMark;

    const Imported source = import.table ? reimport(import, import.columns) : importTable(name, bytes, options, stop);
    import.skippedRows = source.import.skippedRows;
    // The training points are taken as they are now, which keeps any edits.
    const DatasetPtr current = dataOf(project);
    Dataset data = pick(*current, rowsWhere(current->size(), [&](size_t row) { return !current->heldOut[row]; }));
    const Dataset& tests = *source.points;
    for (size_t row = 0; row < tests.size(); ++row)
        if (tests.heldOut[row] || !import.table)
            data.add({tests.points[row], data.classNamed(tests.classes[tests.labels[row]]), 1, true});
    if (data.size() > maxPoints || data.classes.size() > maxClasses)
        throw Error(Text::tr("With %1 there would be more than %2 points or %3 classes, which are the limits.")
                        .arg(name, countText(maxPoints), countText(maxClasses)));
    return {std::move(import), std::move(data)};
}

Imported SampleData::load(ColumnRequest columns) const {
    if (columns.x.isEmpty() && columns.y.isEmpty())
        std::tie(columns.x, columns.y) = std::pair(x, y);
    return importTable(Text::tr(title), readFile(QString(":/samples/%1.csv").arg(key)), {.columns = columns});
}

const SampleData& sampleCalled(const QString& key) {
    QStringList keys;
    for (const SampleData& sample : sampleData) {
        if (key == sample.key)
            return sample;
        keys << sample.key;
    }
    throw Error(
        Text::tr("%1 must be %2, not “%3”.").arg("sample", Text::tr("one of %1").arg(keys.join(", ")), excerpt(key)));
}

} // namespace svmx
