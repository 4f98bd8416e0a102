#include "core/tables/column_matching.h"

#include "core/language/messages.h"
#include "core/tables/cells.h"
#include "core/tables/columns.h"

namespace svmx {
namespace {

/// The names by which another file may call the column, the surest first.
QStringList namesFor(const Table& table, size_t column) {
    const QString& name = table.columns[column].name;
    if (name == "x₁" || name == "x₂")
        return {name, name == "x₁" ? "x" : "y", name == "x₁" ? "x1" : "x2"};
    return {name.isEmpty() ? columnTitle(table, column) : name, columnTitle(table, column)};
}

ColumnSources byName(const Table& training, const Table& other) {
    ColumnSources sources(training.columnCount());
    std::vector<bool> isTaken(other.columnCount());
    // Exact names go first, so that "a" and "A" keep apart. Columns that share a name are matched in order.
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (size_t column = 0; column < training.columnCount(); ++column)
            for (const QString& name : namesFor(training, column))
                for (size_t source = 0; source < other.columnCount() && !sources[column]; ++source)
                    if (!isTaken[source] && other.columns[source].name.compare(name, sensitivity) == 0) {
                        sources[column] = source;
                        isTaken[source] = true;
                    }
    return sources;
}

/// Exported points call their two features x and y, whatever the table called them.
void matchAxes(const Columns& features, const Table& other, ColumnSources& sources) {
    const auto isSpareAxis = [&](size_t axis, const char* name) {
        return !sources[features[axis]] && other.columns[axis].name == name && std::ranges::count(sources, axis) == 0;
    };
    if (features.size() == 2 && other.columnCount() >= 2 && isSpareAxis(0, "x") && isSpareAxis(1, "y")) {
        sources[features[0]] = 0;
        sources[features[1]] = 1;
    }
}

/// The other file's columns stand for `layout`, one by one.
ColumnSources byPosition(const Table& training, const Columns& layout) {
    ColumnSources sources(training.columnCount());
    for (size_t source = 0; source < layout.size(); ++source)
        sources[layout[source]] = source;
    return sources;
}

/// Feature i of a sparse file stands for the training table's column of that index, or else for its i-th usable one.
ColumnSources byIndex(const Table& training, const ColumnRoles& roles, const Table& other) {
    ColumnSources sources(training.columnCount());
    const size_t firstIndex = other.columns.front().name == "0" ? 0 : 1;
    for (size_t i = 0; i < roles.usable.size(); ++i) {
        const size_t column = roles.usable[i];
        const QString& name = training.columns[column].name;
        const QString index = training.isSparse ? name : QString::number(firstIndex + i);
        for (size_t source = 0; source < other.columnCount(); ++source)
            if (columnTitle(other, source) == name)
                sources[column] = source;
        for (size_t source = 0; source < other.columnCount() && !sources[column]; ++source)
            if (other.columns[source].name == index)
                sources[column] = source;
    }
    return sources;
}

/// A label under another name: the column that is declared or called one, or else the only one that is left.
std::optional<size_t> labelAmongRest(const Table& other, const ColumnSources& sources) {
    const Columns rest =
        rowsWhere(other.columnCount(), [&](size_t column) { return std::ranges::count(sources, column) == 0; });
    for (const size_t column : rest)
        if (other.columns[column].declaredRole == ColumnRole::label ||
            namesTheLabel(other.columns[column].name.toStdString()))
            return column;
    return rest.size() == 1 ? std::optional(rest.front()) : std::nullopt;
}

/// The orders of the training table's columns that a file may follow without naming them, the likeliest first.
std::vector<Columns> layoutsFor(const Table& training, const ColumnRoles& roles, const Columns& needed, bool isBare) {
    if (!isBare)
        return {needed};
    const Columns whole = allRows(training.columnCount());
    Columns asRead = whole;
    std::erase_if(asRead, [&](size_t column) { return training.columns[column].declaredRole == ColumnRole::weight; });
    Columns unlabelled = asRead;
    std::erase(unlabelled, roles.label);
    return {whole, asRead, needed, unlabelled};
}

} // namespace

ColumnSources matchColumns(const Table& training, const ColumnRoles& roles, const Table& other, bool needsLabel) {
    Columns needed = roles.features;
    ColumnSources named = other.isSparse ? byIndex(training, roles, other) : byName(training, other);
    matchAxes(roles.features, other, named);
    if (needsLabel && roles.label) {
        needed.push_back(*roles.label);
        if (!named[*roles.label] && other.hasHeader())
            named[*roles.label] = labelAmongRest(other, named);
    }
    const auto lackedBy = [&](const ColumnSources& sources) {
        return pick(needed, rowsWhere(needed.size(), [&](size_t i) { return !sources[needed[i]]; }));
    };
    if (other.isSparse || lackedBy(named).empty())
        return named;

    for (const Columns& layout : layoutsFor(training, roles, needed, !other.hasHeader())) {
        if (layout.size() != other.columnCount())
            continue;
        // A name that says otherwise outweighs a position.
        ColumnSources placed = byPosition(training, layout);
        const auto isContradicted = [&](size_t column) { return named[column] && named[column] != placed[column]; };
        if (lackedBy(placed).empty() && std::ranges::none_of(allRows(named.size()), isContradicted))
            return placed;
    }
    throw Error(Text::tr("These columns of the training points are missing: %1. Name them in a header, or give just "
                         "the %2 that are needed, in order.")
                    .arg(columnTitles(training, lackedBy(named)), countText(needed.size())));
}

} // namespace svmx
