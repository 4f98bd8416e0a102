#pragma once

#include "ui/state/session.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace svmx {

/// A table model whose lines stand for rows of the dataset.
class RowModel : public QAbstractTableModel {
public:
    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(titles_.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    const Rows& rows() const { return rows_; }

protected:
    explicit RowModel(QStringList titles) : titles_(std::move(titles)) {}

    /// Keeps the view's place and its open editor if the lines are as many as before.
    void show(Rows rows);
    size_t rowAt(const QModelIndex& index) const { return rows_[static_cast<size_t>(index.row())]; }

private:
    QStringList titles_;
    Rows rows_;
};

/// Shows a `RowModel`, which it takes over, with its selection linked to the plot's both ways.
class RowTable : public QTableView {
public:
    RowTable(Session& session, RowModel* lines, const QString& name);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    Rows selectedRows() const;
    void followSelection();

    Session& session_;
    RowModel* lines_;
};

} // namespace svmx
