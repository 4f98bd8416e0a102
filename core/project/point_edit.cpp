#include "core/project/point_edit.h"

#include "core/project/viewing.h"
#include "core/support/expect.h"
#include "core/tables/classes.h"
#include "core/tables/column_cells.h"
#include "core/tables/columns.h"
#include "core/tables/table_edits.h"

namespace svmx {
namespace {

void expectValid(const Sample& sample) {
    if (!std::ranges::all_of(sample.values, isValidCoordinate) || !isValidCoordinate(sample.target))
        throw Error(Text::tr("A coordinate must be a number no larger than %1.").arg(shortNumber(maxCoordinate)));
    if (!isValidWeight(sample.weight))
        throw Error(Text::tr("A weight must be 0, or a number from %1 to %2.")
                        .arg(shortNumber(1 / maxWeight), shortNumber(maxWeight)));
}

Rows allBut(const Rows& rows, size_t count) {
    std::vector<bool> isGone(count);
    for (const size_t row : rows)
        isGone[row] = true;
    return rowsWhere(count, [&](size_t row) { return !isGone[row]; });
}

} // namespace

PointEdit::PointEdit(const Project& project)
    : next_(withOwnTable(project)), before_(extractionOf(next_)), data_(*before_->data), table_(*next_.table),
      label_(before_->roles.label), size_(data_.size()) {}

void PointEdit::write(const Rows& rows, const std::vector<Sample>& samples) {
    for (const Sample& sample : samples) {
        SVMX_EXPECT(sample.values.size() == data_.features.size());
        expectValid(sample);
    }
    const Rows places = placesOf(rows);
    const auto changes = [&](const std::vector<double>& old, const auto& valueOf) {
        std::vector<double> values(samples.size());
        std::ranges::transform(samples, values.begin(), valueOf);
        const bool isSame = rows.back() < old.size() && values == pick(old, rows);
        return isSame ? std::nullopt : std::optional(values);
    };
    for (size_t i = 0; i < data_.features.size(); ++i)
        if (const auto values = changes(*data_.features[i].values, [i](const Sample& one) { return one.values[i]; }))
            writeFeature(i, places, *values);
    if (data_.target == Target::values)
        if (const auto targets = changes(data_.targets, &Sample::target))
            setNumbers(table_.columns[*label_], places, *targets);
    if (const auto weights = changes(data_.weights, &Sample::weight))
        writeWeights(places, *weights);
}

void PointEdit::writeLabels(const Rows& rows, const std::vector<std::string>& names) {
    holdClassesAndSplit();
    Column& column = table_.columns[*label_];
    QStringList chosen = listItems(next_.columns.classes);
    for (const std::string& name : names)
        if (std::ranges::count(column.keptClasses, name) == 0) {
            if (column.keptClasses.size() == maxClasses)
                throw Error(Text::tr("There can be at most %1 classes.").arg(maxClasses));
            column.keptClasses.push_back(name);
            chosen << fromUtf8(name);
        }
    sortNames(column.keptClasses);
    if (!next_.columns.classes.isEmpty())
        next_.columns.classes = listText(chosen);
    setWords(column, placesOf(rows), names);
}

void PointEdit::add(const std::vector<Sample>& samples, const std::string& className) {
    if (data_.size() + samples.size() > maxPoints)
        throw Error(Text::tr("There can be at most %1 points.").arg(countText(maxPoints)));
    Rows rows(samples.size());
    std::iota(rows.begin(), rows.end(), data_.size());
    holdClassesAndSplit();
    if (hasClassColumn())
        writeLabels(rows, std::vector(rows.size(), className.empty() ? data_.classes.front() : className));
    else if (data_.target != Target::values)
        next_.columns.label = "none";
    write(rows, samples);
    size_ += rows.size();
    growTo(table_, table_.rowCount() + rows.size());
    if (next_.holdout.kept) {
        Split split = *next_.holdout.kept;
        split.train.insert(split.train.end(), rows.begin(), rows.end());
        next_.holdout.kept = std::move(split);
    }
}

void PointEdit::remove(const Rows& rows) {
    holdClassesAndSplit();
    table_ = pick(table_, allBut(placesOf(rows), table_.rowCount()));
    next_.view.selection.clear();
    const Rows staying = allBut(rows, data_.size());
    size_ = staying.size();
    if (!next_.holdout.kept)
        return;
    Split split;
    for (const auto side : {&Split::train, &Split::test})
        for (const size_t row : (*next_.holdout.kept).*side)
            if (const auto place = std::ranges::lower_bound(staying, row); place != staying.end() && *place == row)
                (split.*side).push_back(static_cast<size_t>(place - staying.begin()));
    next_.holdout.kept = std::move(split);
}

void PointEdit::applyTo(Project& project) {
    next_.table = std::move(table_);
    if (dataOf(next_)->size() != size_)
        throw Error(Text::tr("That value has been marked as missing, so the point would be skipped."));
    next_.view.limits = heldLimitsOf(project);
    project = std::move(next_);
}

Rows PointEdit::placesOf(Rows rows) const {
    for (size_t& row : rows)
        row = row < data_.size() ? before_->tableRows[row] : table_.rowCount() + row - data_.size();
    return rows;
}

void PointEdit::writeFeature(size_t index, const Rows& places, const std::vector<double>& values) {
    Column& column = table_.columns[before_->roles.features[index]];
    const std::vector<std::string>& categories = data_.features[index].categories;
    if (categories.empty())
        return setNumbers(column, places, values);
    std::vector<std::string> words;
    for (const double value : values) {
        const double nearest = std::clamp(std::round(value), 0.0, static_cast<double>(categories.size() - 1));
        words.push_back(categories[static_cast<size_t>(nearest)]);
    }
    setWords(column, places, words);
}

void PointEdit::writeWeights(const Rows& places, const std::vector<double>& weights) {
    std::optional<size_t> column = before_->roles.weight;
    if (!column && std::ranges::all_of(weights, [](double weight) { return weight == 1; }))
        return;
    if (!column) {
        column = addWeightColumn(table_);
        next_.columns.weight = columnKey(table_, *column);
    }
    setNumbers(table_.columns[*column], places, weights);
}

void PointEdit::holdClassesAndSplit() {
    if (std::exchange(isHeld_, true))
        return;
    if (!next_.holdout.keepsSplitOf(data_)) {
        Split split = splitRows(data_, next_.holdout).split;
        next_.holdout.kept = split.test.empty() || table_.hasTestRows() ? Shared<Split>() : std::move(split);
    }
    if (!hasClassColumn())
        return;
    if (before_->threshold || !next_.columns.versusRest.isEmpty())
        giveClassesTheirOwnColumn();
    table_.columns[*label_].keptClasses = data_.classes;
}

void PointEdit::giveClassesTheirOwnColumn() {
    const ColumnCells& cells = table_.cells(*label_);
    const auto threshold = before_->threshold;
    const Rows filled = rowsWhere(table_.rowCount(), [&](size_t row) {
        return threshold ? !std::isnan((*cells.numbers().values)[row])
                         : cells.words().codes[row] != ColumnCells::Words::none;
    });
    const Classes classes = classesOf(table_, *label_, next_.columns, threshold, filled);
    Column column{.name = Text::tr("%1 (classes)").arg(columnTitle(table_, *label_)),
                  .type = ColumnType::category,
                  .cells = ColumnCells::ofText({}, {})->padded(table_.rowCount())};
    setWords(column, classes.rows, pick(classes.names, classes.labels));
    table_.columns[*label_].declaredRole = ColumnRole::ignored; // As a feature it would give the answer away.
    label_ = table_.columnCount();
    table_.columns.push_back(std::move(column));
    ColumnChoice& choice = next_.columns;
    choice.label = columnKey(table_, *label_);
    choice.splitAt = choice.versusRest = choice.classes = QString();
}

} // namespace svmx
