#include "core/pipeline/keep_support.h"
#include "core/project/edits.h"
#include "core/prose/reasons.h"
#include "core/prose/warnings.h"
#include "ui/controls/row_table.h"
#include "ui/inspectors/page.h"

#include <QHeaderView>

namespace svmx {
namespace {

/// The support vectors of the explained pair, and any other point of it that is selected.
class DualModel : public RowModel {
public:
    explicit DualModel(Session& session) : RowModel({"#", "y", "α", {}, "ξ"}) {
        followScene(session, this, [this](const Scene& scene) {
            const Rows selected = thinned(scene.project.view.selection, 200);
            const auto isListed = [this](size_t row) { return std::ranges::count(rows(), row) > 0; };
            if (std::exchange(explanation_, scene.explanation) != scene.explanation ||
                !std::ranges::all_of(selected, isListed)) {
                alsoListed_ = selected;
                list();
                emit headerDataChanged(Qt::Horizontal, leverColumn, leverColumn);
            }
        });
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool isLever = section == leverColumn && role == Qt::DisplayRole && explanation_;
        return isLever ? leverName(loss()) : RowModel::headerData(section, orientation, role);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const DualRow* row = explanation_ ? explanation_->report.find(rowAt(index)) : nullptr;
        if (role == Qt::TextAlignmentRole)
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        if (row == nullptr || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        if (role == Qt::ToolTipRole)
            return nameOf(row->standing, loss());
        const double value = valueOf(*row, index.column());
        if (index.column() == 1 && loss() != Loss::tube)
            return value > 0 ? "+1" : "−1";
        return index.column() == 0 ? QString::number(row->row) : fractionOrNumber(value, 3);
    }

    void sort(int column, Qt::SortOrder order) override {
        sortColumn_ = column;
        sortOrder_ = order;
        list();
    }

private:
    static constexpr int leverColumn = 3;

    Loss loss() const { return explanation_->dual().loss; }

    double valueOf(const DualRow& row, int column) const {
        return std::array{static_cast<double>(row.row), row.target, row.alpha(), leverOf(row, loss()),
                          row.slack()}[static_cast<size_t>(column)];
    }

    void list() {
        std::vector<std::pair<double, size_t>> keyed;
        for (size_t i = 0; explanation_ && i < explanation_->report.rows.size(); ++i)
            if (const DualRow& row = explanation_->report.rows[i];
                row.alpha() > 0 || row.standing != Standing::clear || std::ranges::binary_search(alsoListed_, row.row))
                keyed.emplace_back(valueOf(row, sortColumn_) * (sortOrder_ == Qt::AscendingOrder ? 1 : -1), row.row);
        std::ranges::sort(keyed);
        Rows sorted(keyed.size());
        std::ranges::transform(keyed, sorted.begin(), &std::pair<double, size_t>::second);
        show(std::move(sorted));
    }

    std::shared_ptr<const Explanation> explanation_;
    Rows alsoListed_;
    int sortColumn_ = 0;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

QString solution(const Scene& scene) {
    if (!scene.explanation)
        return scene.fit ? obstacleOf(*scene.fit) : QString();
    const auto& [fit, output, model, report, hasOthers, spectrum] = *scene.explanation;
    QStringList lines{"b = " + fractionOrNumber(report.intercept)};
    if (report.weights && report.weights->size() <= 4) {
        QStringList parts;
        for (const double weight : *report.weights)
            parts << fractionOrNumber(weight);
        lines.first().prepend("w = (" + parts.join(", ") + "),  ");
    }
    if (report.weights && fit->request.parameters.standardize)
        lines.first() = Text::tr("%1 (standardised)").arg(lines.first());
    if (fit->parts().has(Part::classes))
        lines << Text::tr("y = +1 is %1.").arg(classTitle(fit->data(), model.labels.back()));
    if (hasOthers)
        lines << Text::tr("α is not unique: other values give the same model.");
    return lines.join('\n');
}

} // namespace

void buildPoints(InspectorPage& page) {
    Session& session = page.session();
    page.addText("solution", solution);
    auto* table = new RowTable(session, new DualModel(session), Text::tr("Support vectors"));
    table->setObjectName("dual-table");
    table->setMinimumHeight(7 * table->verticalHeader()->defaultSectionSize());
    for (const int narrow : {0, 1}) {
        table->horizontalHeader()->setSectionResizeMode(narrow, QHeaderView::Fixed);
        table->setColumnWidth(narrow, table->fontMetrics().horizontalAdvance(narrow == 0 ? "0000000" : "−0.0000"));
    }
    table->setSortingEnabled(true);
    table->sortByColumn(0, Qt::AscendingOrder);
    page.add(table, 100);
    page.addText("selected-point", [](const Scene& scene) {
        const Rows& selection = scene.project.view.selection;
        return selection.size() == 1 ? aboutPoint(scene, selection.front())
                                     : Text::tr("Select a point, here or on the plot.");
    });
    page.addLayers({Layer::slack, Layer::alphaSize, Layer::alphaLabels, Layer::normal});
    page.addButton(
            "keep-support", Text::tr("Remove all other points"),
            [](const Scene& scene) { return scene.fit && canKeepOnlySupportVectors(*scene.fit); },
            [&session](Project& project) { keepOnlySupportVectors(project, *session.scene().fit); })
        ->setToolTip(tooltip(
            Text::tr("Keeps only the support vectors, and γ at its present number. The model stays as it is.")));
}

} // namespace svmx
