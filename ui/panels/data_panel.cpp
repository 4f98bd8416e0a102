#include "core/project/edits.h"
#include "ui/controls/setting_controls.h"
#include "ui/panels/panels.h"

#include <QFormLayout>
#include <QPushButton>

namespace svmx {
namespace {

/// Spreads at which the first screen's blobs keep apart, and at which they overlap.
constexpr double apartSpread = 0.8;
constexpr double overlappingSpread = 3;

QString sourceName(const Project& project) {
    return project.import.fileName.isEmpty() ? Text::tr("Your own points") : excerpt(project.import.fileName);
}

QComboBox* sourceBox(Workspace& workspace, const std::function<void()>& openFile) {
    QComboBox* box = narrowComboBox(Text::tr("Data"));
    box->setObjectName("source");
    box->setToolTip(tooltip(Text::tr("Where the points come from. Undo brings the earlier ones back.")));
    QStringList items;
    std::vector<std::function<void()>> actions;
    const auto offer = [&](const QString& item, std::function<void()> action) {
        items << item;
        actions.push_back(std::move(action));
    };
    for (const Setting::Choice& choice : setting("generator").choices)
        offer(Setting::translated(choice.label), [&workspace, generator = static_cast<Generator>(items.size())] {
            workspace.document.edit([=](Project& project) { startGenerated(project, generator); });
        });
    for (const SampleData& sample : sampleData)
        offer(Text::tr(sample.title), [&workspace, &sample] { workspace.importer.loadSample(sample); });
    offer(Text::tr("Blank canvas"), [&workspace] { workspace.document.edit(startBlank); });
    offer(Text::tr("Open a file…"), openFile);

    const auto show = [=](const Project& project) {
        const QStringList shown =
            project.points && !items.contains(sourceName(project)) ? items + QStringList(sourceName(project)) : items;
        showItems(*box, shown,
                  project.points ? shown.indexOf(sourceName(project))
                                 : static_cast<qsizetype>(project.recipe.generator));
    };
    followProject(workspace.session, box, show);
    QObject::connect(box, &QComboBox::activated, box, [&workspace, actions, show](int index) {
        if (index < std::ssize(actions))
            actions[static_cast<size_t>(index)]();
        show(workspace.document.project());
    });
    return box;
}

QWidget* overlapButton(Session& session) {
    auto* button = new QPushButton;
    button->setObjectName("overlap");
    button->setToolTip(
        tooltip(Text::tr("While the blobs are far apart, C changes nothing. Overlap shows what it does.")));
    const auto overlaps = [](const Project& project) { return project.recipe.clusterStd >= 2; };
    followProject(session, button, [=](const Project& project) {
        button->setText(overlaps(project) ? Text::tr("Pull them apart") : Text::tr("Make them overlap"));
        setShown(*button, setting("cluster-std").applies(project));
    });
    QObject::connect(button, &QPushButton::clicked, button, [&session, overlaps] {
        session.document().edit(
            [=](Project& project) { project.recipe.clusterStd = overlaps(project) ? apartSpread : overlappingSpread; });
    });
    return button;
}

/// The x, y and label columns of an imported table, and its projection.
class ColumnChooser : public QWidget {
public:
    explicit ColumnChooser(Workspace& workspace) : workspace_(workspace), form_(new QFormLayout(this)) {
        form_->setContentsMargins({});
        x_ = add("x", "x");
        y_ = add("y", "y");
        label_ = add("label", Text::tr("Label"));
        projection_ = add("projection", Text::tr("Axes"));
        projection_->addItems({Text::tr("Two columns"), Text::tr("Principal components"),
                               Text::tr("Principal components, standardised")});
        followProject(workspace.session, this, [this](const Project&) { refresh(); });
        connect(&workspace.importer, &Importer::failed, this, &ColumnChooser::refresh);
    }

private:
    QComboBox* add(const QString& key, const QString& title) {
        QComboBox* box = narrowComboBox(title);
        box->setObjectName("column-" + key);
        form_->addRow(title, box);
        connect(box, &QComboBox::activated, this, [this] {
            workspace_.importer.chooseColumns(
                {numeric_[static_cast<size_t>(x_->currentIndex())], numeric_[static_cast<size_t>(y_->currentIndex())],
                 static_cast<size_t>(label_->currentIndex()), static_cast<Projection>(projection_->currentIndex())});
        });
        return box;
    }

    void refresh() {
        const Import& import = workspace_.document.project().import;
        setShown(*this, import.table != nullptr);
        if (!import.table)
            return;
        if (std::exchange(table_, import.table) != import.table) {
            const Rows numeric = numericColumns(*table_);
            numeric_ = rowsWhere(table_->columnCount(), [&](size_t column) {
                return column == import.columns.x || column == import.columns.y ||
                       std::ranges::binary_search(numeric, column);
            });
        }
        const auto list = [&](QComboBox* box, const Rows& columns, size_t current) {
            QStringList titles;
            for (const size_t column : columns)
                titles << excerpt(columnTitle(*table_, column));
            showItems(*box, titles, std::ranges::find(columns, current) - columns.begin());
        };
        list(x_, numeric_, import.columns.x);
        list(y_, numeric_, import.columns.y);
        list(label_, allRows(table_->columnCount()), import.columns.label);
        projection_->setCurrentIndex(static_cast<int>(import.columns.projection));
        x_->setEnabled(import.columns.projection == Projection::none);
        y_->setEnabled(x_->isEnabled());
        projection_->setEnabled(numeric_.size() > 2);
    }

    Workspace& workspace_;
    QFormLayout* form_;
    QComboBox* x_;
    QComboBox* y_;
    QComboBox* label_;
    QComboBox* projection_;
    std::shared_ptr<const Table> table_;
    Rows numeric_;
};

QLabel* ownPointsNote(Session& session) {
    QLabel* note = paragraph({}, true);
    note->setObjectName("data-note");
    followProject(session, note, [note](const Project& project) {
        QStringList lines;
        if (project.points)
            lines << Text::tr("Points: %1").arg(countText(project.points->size()));
        if (project.import.skippedRows > 0)
            lines << Text::tr("Rows skipped for a missing value: %1").arg(countText(project.import.skippedRows));
        if (!project.import.testFileName.isEmpty())
            lines << Text::tr("Test file: %1").arg(excerpt(project.import.testFileName));
        note->setText(lines.join('\n'));
        setShown(*note, !lines.isEmpty());
    });
    return note;
}

} // namespace

QWidget* dataPanel(Workspace& workspace, const std::function<void()>& openFile) {
    Session& session = workspace.session;
    constexpr auto hidden = SettingsForm::Idle::hidden;
    auto* panel = new QWidget;
    QVBoxLayout* column = columnIn(panel);
    column->addWidget(heading(Text::tr("Data")));
    column->addWidget(sourceBox(workspace, openFile));
    column->addWidget(new ColumnChooser(workspace));
    column->addWidget(ownPointsNote(session));
    column->addWidget(new SettingsForm(
        session,
        {"n-samples", "centers", "cluster-std", "noise", "factor", "arms", "turns", "cells", "components", "seed"},
        hidden));
    column->addWidget(overlapButton(session));
    addFolded(*column,
              new SettingsForm(
                  session, {"imbalance", "label-noise", "shuffle", "test-size", "split-seed", "standardize"}, hidden),
              "more-data");
    return panel;
}

} // namespace svmx
