#include "core/language/messages.h"
#include "ui/tables/column_list.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace svmx {
namespace {

/// Paints a field that has choices with an arrow, and makes the real list only when it is wanted, since a table may
/// have thousands of columns.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QStyleOption arrow = option;
        const int side = option.rect.height() / 2;
        arrow.rect = {option.rect.right() - side - 4, option.rect.center().y() - side / 2 + 1, side, side};
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, painter, option.widget);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        int width = 0;
        for (const QString& choice : index.data(ColumnList::choicesRole).toStringList())
            width = std::max(width, option.fontMetrics.horizontalAdvance(choice));
        return {width + 2 * option.fontMetrics.height() + 4, option.fontMetrics.height()};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->setObjectName("column-choice");
        box->addItems(index.data(ColumnList::choicesRole).toStringList());
        connect(box, &QComboBox::activated, this, [self = const_cast<ChoiceDelegate*>(this), box] {
            if (!box->isVisible()) // The view has let it go, and it awaits deletion.
                return;
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QMetaObject::invokeMethod(
            box,
            [box] {
                if (box->isVisible())
                    box->showPopup();
            },
            Qt::QueuedConnection);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }
};

} // namespace

QTableView* columnListView(ColumnList* list) {
    auto* view = new QTableView;
    view->setObjectName("column-list");
    view->setAccessibleName(Text::tr("Columns"));
    view->setModel(list);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    QObject::connect(view, &QTableView::clicked, view, [view](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            view->edit(index);
    });
    auto* choices = new ChoiceDelegate(view);
    view->setItemDelegateForColumn(ColumnList::role, choices);
    view->setItemDelegateForColumn(ColumnList::type, choices);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 8);

    QHeaderView* header = view->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(100);
    for (int field = 0; field < ColumnList::values; ++field)
        view->resizeColumnToContents(field);
    const int em = view->fontMetrics().height();
    header->resizeSection(ColumnList::name, std::clamp(header->sectionSize(ColumnList::name) + em, 6 * em, 14 * em));
    header->setStretchLastSection(true);
    return view;
}

} // namespace svmx
