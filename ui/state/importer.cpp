#include "ui/state/importer.h"

#include "core/files/files.h"
#include "core/tables/roles.h"
#include "core/tables/table_edits.h"

#include <QFileInfo>

namespace svmx {
namespace {

void apply(const TableReview& review, Project& project) {
    if (!review.isInProject)
        return review.imported.applyTo(project);
    if (project.table.get() != review.base.table.get())
        throw Error(Text::tr("The points changed in the meantime. Try again."));
    project.table = review.imported.table;
    chooseColumns(project, review.imported.columns, review.imported.target);
}

/// Whether other columns, or another way of taking the label, might do.
bool reviewCouldMend(const Error& error, const TableReview& review) {
    if (error.remedy() == Error::Remedy::none)
        return review.imported.table->columnCount() > 3 || targetWanted(review.base) == Target::values;
    return error.remedy() == Error::Remedy::continuousLabel || error.remedy() == Error::Remedy::otherLabel;
}

} // namespace

Importer::Importer(Document& document) : document_(document) {
    connect(&job_, &LatestJob::failed, this, &Importer::failed);
}

void Importer::read(const Reading& reading, const ReadOptions& options) {
    again_ = [=, this](const std::function<void(ReadOptions&)>& change) {
        ReadOptions changed = options;
        change(changed);
        read(reading, changed);
    };
    job_.submit([=](const LatestJob::Context& context) { return reading(options, context.stop); });
}

void Importer::retry(const std::function<void(ReadOptions&)>& change) {
    if (const auto again = again_)
        again(change);
}

LatestJob::Delivery Importer::taking(const TableReview& review) {
    Project tried = review.base;
    apply(review, tried);
    TableReview ready = review;
    ready.imported.columns = tried.columns;
    return [this, ready] {
        if (!ready.isInProject)
            emit tableRead(ready.path);
        document_.edit([&](Project& project) { apply(ready, project); });
    };
}

LatestJob::Delivery Importer::takingOrAsking(TableReview review) {
    const Imported& imported = review.imported;
    naming(imported.table->source, [&] {
        // A label of words cannot be regressed on, so it brings a classifier with it.
        if (targetWanted(review.base) == Target::values) {
            const ColumnRoles roles = rolesOf(*imported.table, imported.columns, Target::classes);
            if (roles.label && roles.types[*roles.label] == ColumnType::category)
                review.imported.target = Target::classes;
        }
        const Target target = imported.target.value_or(targetWanted(review.base));
        review.rivalLabels = rolesOf(*imported.table, imported.columns, target).rivalLabels;
    });
    if (review.rivalLabels.empty() && imported.sheets.size() <= 1) {
        try {
            return taking(review);
        } catch (const Error& error) {
            if (!reviewCouldMend(error, review))
                throw;
        }
    }
    return [this, review] { emit reviewWanted(review); };
}

void Importer::open(const QString& path, const ReadOptions& options) {
    const Project base = document_.project();
    const auto reading = [=, this](const ReadOptions& chosen, const StopToken& stop) -> LatestJob::Delivery {
        const Opened opened = openFile(path, chosen, stop);
        if (const auto* project = std::get_if<Project>(&opened))
            return [this, path, project = *project] { emit projectRead(project, path); };
        if (const auto* lesson = std::get_if<Lesson>(&opened))
            return [this, path, lesson = *lesson] { emit lessonRead(lesson, path); };
        return takingOrAsking({.imported = std::get<Imported>(opened), .base = base, .path = path});
    };
    read(reading, options);
}

void Importer::openTestFile(const QString& path, const ReadOptions& options) {
    const Project base = document_.project();
    const auto reading = [=, this](const ReadOptions& chosen, const StopToken& stop) -> LatestJob::Delivery {
        Project changed = base;
        importTestTable(changed, QFileInfo(path).fileName(), readFile(path), chosen, stop);
        return [=, this] {
            document_.edit([&](Project& project) {
                if (dataOf(project) != dataOf(base))
                    throw Error(Text::tr("The points changed in the meantime. Try again."));
                project.table = changed.table;
                project.columns = changed.columns;
                project.holdout.kept = changed.holdout.kept;
            });
        };
    };
    read(reading, options);
}

void Importer::paste(const QString& text, const ReadOptions& options) {
    const Project base = document_.project();
    const auto reading = [=, this](const ReadOptions& chosen, const StopToken& stop) {
        return takingOrAsking(
            {.imported = importTable(Text::tr("Pasted table"), text.toUtf8(), chosen, stop), .base = base});
    };
    read(reading, options);
}

void Importer::loadSample(const SampleData& sample) {
    const auto reading = [this, sample](const ReadOptions&, const StopToken&) -> LatestJob::Delivery {
        return [this, imported = sample.load()] {
            document_.edit([&](Project& project) {
                imported.applyTo(project);
                // A number for γ was in the units of the other points.
                project.model.gamma = {};
                // A slice through so many features may miss the boundary altogether.
                if (!imported.columns.features.isEmpty())
                    project.view.kind = ViewKind::pca;
            });
        };
    };
    read(reading, {});
}

void Importer::chooseColumns(const ColumnChoice& columns) {
    const Project base = document_.project();
    const auto reading = [=, this](const ReadOptions& chosen, const StopToken&) {
        const Imported imported{.table = withDecimalMark(base.table, chosen.decimalMark), .columns = columns};
        return takingOrAsking({.imported = imported, .base = base, .isInProject = true});
    };
    read(reading, {});
}

void Importer::reviewColumns(const Columns& rivalLabels) {
    const Project& project = document_.project();
    if (project.table)
        emit reviewWanted({.imported = {.table = project.table, .columns = project.columns},
                           .base = project,
                           .isInProject = true,
                           .rivalLabels = rivalLabels});
}

void Importer::adopt(const TableReview& review) {
    const auto reading = [=, this](const ReadOptions& chosen, const StopToken&) {
        TableReview marked = review;
        marked.imported.table = withDecimalMark(review.imported.table, chosen.decimalMark);
        return taking(marked);
    };
    read(reading, {});
}

} // namespace svmx
