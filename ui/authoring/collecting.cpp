#include "core/files/files.h"
#include "core/lessons/collection.h"
#include "ui/authoring/authoring.h"
#include "ui/controls/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>

namespace svmx {
namespace {

/// The teacher's lesson, or only its file if it has yet to be read.
struct Key {
    std::optional<Lesson> lesson;
    QString path;
};

class CollectionDialog : public QDialog {
public:
    CollectionDialog(QWidget* window, Workspace& workspace, FileActions& files, const Key& key, QStringList paths)
        : QDialog(window), workspace_(workspace), files_(files), inputs_(paths + QStringList(key.path)) {
        setObjectName("collection");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Hand-ins"));
        summary_->setObjectName("collection-summary");
        table_->setObjectName("collection-table");
        table_->setAccessibleName(windowTitle());
        table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table_->setSelectionBehavior(QAbstractItemView::SelectRows);
        table_->setSelectionMode(QAbstractItemView::SingleSelection);
        table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        table_->horizontalHeader()->setMaximumSectionSize(44 * fontMetrics().horizontalAdvance('0'));
        table_->verticalHeader()->hide();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        open_ = buttons->addButton(Text::tr("Open the hand-in"), QDialogButtonBox::ActionRole);
        save_ = buttons->addButton(Text::tr("Save as CSV…"), QDialogButtonBox::ActionRole);
        open_->setObjectName("open-hand-in");
        save_->setObjectName("save-collection");
        open_->setEnabled(false);
        save_->setEnabled(false);
        QVBoxLayout* column = columnIn(this, 10);
        for (QWidget* part : std::initializer_list<QWidget*>{summary_, progress_, table_, buttons})
            column->addWidget(part);
        resize(960, 460);

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(save_, &QPushButton::clicked, this, &CollectionDialog::save);
        connect(open_, &QPushButton::clicked, this, &CollectionDialog::openChosen);
        connect(table_, &QTableWidget::cellDoubleClicked, this, &CollectionDialog::openChosen);
        connect(table_, &QTableWidget::currentCellChanged, this,
                [this] { open_->setEnabled(chosenWork().has_value()); });
        connect(&job_, &LatestJob::progressed, this,
                [this](double share) { progress_->setValue(qRound(100 * share)); });
        connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
            progress_->hide();
            summary_->setText(message);
        });
        job_.submit([this, key, paths = std::move(paths)](const LatestJob::Context& context) {
            const Lesson lesson = key.lesson ? *key.lesson : readTeachersLesson(key.path);
            QStringList handIns = paths;
            handIns.removeIf([&](const QString& path) { return isSameFile(path, key.path); });
            return [this, lesson, table = collect(lesson, handIns, context.stop, context.progress)] {
                display(lesson, table);
            };
        });
    }

private:
    void display(const Lesson& lesson, const Collection& collection) {
        lesson_ = lesson;
        collection_ = collection;
        progress_->hide();
        const auto collected = std::ranges::count_if(collection.rows, &Collection::Row::isCollected);
        QString summary =
            Text::tr("Checked against “%1”. Collected: %2.").arg(excerpt(lesson.title), QString::number(collected));
        if (collected < std::ssize(collection.rows))
            summary +=
                ' ' + Text::tr("Not collected: %1; see the remarks.").arg(std::ssize(collection.rows) - collected);
        summary_->setText(summary);
        table_->setColumnCount(static_cast<int>(collection.titles.size()));
        table_->setHorizontalHeaderLabels(collection.titles);
        table_->setRowCount(static_cast<int>(collection.rows.size()));
        for (int line = 0; line < table_->rowCount(); ++line) {
            const Collection::Row& row = collection.rows[static_cast<size_t>(line)];
            for (int column = 0; column < row.cells.size(); ++column) {
                auto* cell = new QTableWidgetItem(column == 0 ? QFileInfo(row.path).fileName()
                                                              : excerpt(row.cells[column], 200));
                cell->setToolTip(tooltip(row.cells[column].left(2000)));
                table_->setItem(line, column, cell);
            }
        }
        table_->resizeColumnsToContents();
        table_->resizeRowsToContents();
        save_->setEnabled(true);
    }

    std::optional<HandIn> chosenWork() const {
        const int line = table_->currentRow();
        return line < 0 ? std::nullopt : collection_.rows[static_cast<size_t>(line)].work;
    }

    /// Within the teacher's lesson, with its answers and goals. It has no file, so no save can put those in the
    /// student's.
    void openChosen() {
        Lesson handed = lesson_;
        handed.handIn = chosenWork();
        handed.isBuiltIn = false;
        if (!handed.handIn)
            return;
        hide();
        workspace_.classroom.start(std::move(handed));
    }

    void save() {
        files_.writeCopy(fileNameFor(lesson_.title, "csv"), inputs_, [table = collection_] { return table.csv(); });
    }

    Workspace& workspace_;
    FileActions& files_;
    QStringList inputs_;
    Lesson lesson_;
    Collection collection_;
    QLabel* summary_ = paragraph(Text::tr("Checking the hand-ins…"));
    QProgressBar* progress_ = new QProgressBar;
    QTableWidget* table_ = new QTableWidget;
    QPushButton* open_ = nullptr;
    QPushButton* save_ = nullptr;
    LatestJob job_;
};

} // namespace

void collectHandIns(QWidget* window, Workspace& workspace, FileActions& files) {
    const QString filter = Text::tr("Lessons and hand-ins") + " (*.svml)";
    const auto askForHandIns = [=, &workspace, &files](const Key& key) {
        askToOpenSeveral(window, Text::tr("Choose the hand-ins"), filter,
                         [=, &workspace, &files](const QStringList& paths) {
                             delete window->findChild<QDialog*>("collection");
                             (new CollectionDialog(window, workspace, files, key, paths))->show();
                         });
    };
    if (workspace.classroom.isOpen()) {
        const Attempt& open = workspace.classroom.attempt();
        if (open.isTrialOf(workspace.draft.lesson()))
            return askForHandIns({workspace.draft.lesson(), workspace.draft.file().path});
        if (open.isOfBuiltIn())
            return askForHandIns({open.lesson(), {}});
        // Read again, since the editor may have mended it meanwhile.
        if (open.lesson().sheet == Sheet::solution && !open.lessonPath.isEmpty())
            return askForHandIns({{}, open.lessonPath});
    }
    askToOpen(window, Text::tr("Choose your own lesson, with its answers"), filter,
              [askForHandIns](const QString& path) {
                  askForHandIns({{}, path});
              });
}

std::optional<WayBack> wayBack(QWidget* window, Workspace& workspace, FileActions& files) {
    const Attempt& open = workspace.classroom.attempt();
    if (open.origin == Attempt::Origin::draft)
        return WayBack{Text::tr("Back to the editor"),
                       [=, &workspace, &files] { editOpenLesson(window, workspace, files); }};
    const QPointer table = window->findChild<QDialog*>("collection");
    if (open.origin != Attempt::Origin::handIn || !table)
        return std::nullopt;
    return WayBack{Text::tr("Back to the hand-ins"), [table] {
                       if (table)
                           table->show();
                   }};
}

} // namespace svmx
