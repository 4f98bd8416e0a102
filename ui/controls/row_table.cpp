#include "ui/controls/row_table.h"

#include <QHeaderView>

namespace svmx {

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles_[section] : QVariant();
}

void RowModel::show(Rows rows) {
    const bool resets = rows.size() != rows_.size();
    if (resets)
        beginResetModel();
    rows_ = std::move(rows);
    if (resets)
        endResetModel();
    else if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

RowTable::RowTable(Session& session, RowModel* lines, const QString& name) : session_(session), lines_(lines) {
    lines->setParent(this);
    setModel(lines);
    setAccessibleName(name);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    connect(&session.document(), &Document::changed, this, &RowTable::followSelection);
    connect(lines, &RowModel::modelReset, this, &RowTable::followSelection);
    connect(lines, &RowModel::dataChanged, this, &RowTable::followSelection);
    followSelection();
}

Rows RowTable::selectedRows() const {
    Rows rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        rows.insert(rows.end(), lines_->rows().begin() + range.top(), lines_->rows().begin() + range.bottom() + 1);
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void RowTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    // Qt also calls this, with no change, when the model is set.
    if (!selected.isEmpty() || !deselected.isEmpty())
        session_.document().edit([this](Project& project) { project.view.selection = selectedRows(); });
}

void RowTable::followSelection() {
    const Rows& wanted = session_.project().view.selection;
    if (selectedRows() == wanted)
        return;
    // Qt's selections slow down with the square of their pieces.
    constexpr qsizetype mostPieces = 500;
    QItemSelection pieces;
    const auto isWanted = [&](int line) {
        return std::ranges::binary_search(wanted, lines_->rows()[static_cast<size_t>(line)]);
    };
    for (int first = 0, end = 0; first < lines_->rowCount() && pieces.size() < mostPieces; first = ++end) {
        while (end < lines_->rowCount() && isWanted(end))
            ++end;
        if (end > first)
            pieces.select(lines_->index(first, 0), lines_->index(end - 1, lines_->columnCount() - 1));
    }
    const QSignalBlocker quiet(selectionModel());
    selectionModel()->select(pieces, QItemSelectionModel::ClearAndSelect);
    if (!pieces.isEmpty())
        scrollTo(pieces.first().topLeft());
    viewport()->update();
}

} // namespace svmx
