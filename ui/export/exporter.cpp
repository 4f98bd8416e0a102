#include "ui/export/exporter.h"

#include "core/documents/project_file.h"
#include "core/exports/python_script.h"
#include "core/exports/result_tables.h"
#include "core/files/files.h"
#include "core/project/viewing.h"
#include "core/prose/warnings.h"
#include "core/settings/setting.h"
#include "ui/export/gif_writer.h"
#include "ui/export/page_renderer.h"

#include <QClipboard>
#include <QGuiApplication>

namespace svmx {
namespace {

bool isSearch(const Project& project) {
    return project.page.figure == FigureKind::search || project.page.figure == FigureKind::curve;
}

bool isScoreboard(const Project& project, Format format) {
    return project.page.figure == FigureKind::scoreboard && (format == Format::csv || format == Format::tex);
}

/// The one document that can be too large to hold in memory.
bool isSolutionTable(const Project& project, Format format) {
    return format == Format::csv && !isSearch(project) && !isScoreboard(project, format);
}

/// The project with the inspector open whose results this kind of file needs.
Project preparedFor(Project project, Format format) {
    if (isScoreboard(project, format))
        return showing(project, FigureKind::scoreboard);
    if (format == Format::tex)
        return showing(project, FigureKind::loss);
    if (format == Format::py || isSolutionTable(project, format))
        project.view.inspector = Inspector::summary;
    else
        project = showing(project, project.page.figure);
    if (format == Format::gif) {
        project.page.transparent = false;
        if (project.page.sweep.key == "step")
            project.view.inspector = Inspector::solver;
    }
    return project;
}

void requireModel(const Scene& scene) {
    if (!scene.fit->model.isUsable())
        throw Error(obstacleOf(*scene.fit));
}

QByteArray documentOf(const Scene& scene, Format format) {
    if (isScoreboard(scene.project, format))
        return (format == Format::csv ? scoreboardCsv : scoreboardLatex)(*scene.scoreboard);
    if (format == Format::csv) {
        checkExportable(scene);
        return searchCsv(scene.project.page.figure == FigureKind::search ? *scene.map : *scene.curve);
    }
    requireModel(scene);
    if (format == Format::py)
        return pythonScript(scene).toUtf8();
    if (!scene.parts.has(Part::dual))
        throw Error(Text::tr("This model has no dual solution to make a table of."));
    return dualLatex(*scene.explanation);
}

Project sweptTo(Project project, double fraction) {
    const Sweep& sweep = project.page.sweep;
    const Setting& swept = setting(sweep.key);
    swept.set(project,
              swept.textAt({sweep.from, sweep.to, swept.slider.value_or(Setting::Slider()).logarithmic}, fraction));
    return project;
}

/// Checks the sweep, and fixes axes that hold the points of both its ends.
Project readyToSweep(Project project) {
    const QString key = project.page.sweep.key;
    if (key.isEmpty())
        throw Error(Text::tr("A GIF needs a sweep, such as gamma:0.01:10, or step for the solver's run."));
    if (key == "step" && !project.model.parts().has(Part::dual))
        throw Error(Text::tr("This model has no solver's run to play."));
    if (key == "step")
        return project;
    if (!setting(key).applies(project))
        throw Error(Text::tr("Sweeping %1 would change nothing with this model and these points.").arg(key));
    if (setting(key).group == Setting::Group::generator) {
        Box box = heldLimitsOf(sweptTo(project, 0));
        const Box last = heldLimitsOf(sweptTo(project, 1));
        if (!last.x.empty() && !last.y.empty()) {
            box.include({last.x.low, last.y.low});
            box.include({last.x.high, last.y.high});
        }
        project.view.limits = box;
        project.view.selection.clear();
    }
    return project;
}

} // namespace

struct Exporter::Run {
    Format format = Format::png;
    Scene scene;
    std::vector<Need> met;
    int frame = 0;
    int frameCount = 1;
    GifWriter gif;
    QString warning;

    /// Brings `scene` to the next frame, or to the only one.
    void advance(const Task& task) {
        Project project = scene.project;
        if (frame == 0) {
            project = preparedFor(project, format);
            if (format == Format::gif)
                project = readyToSweep(project);
            frameCount = format == Format::gif ? project.page.frames : 1;
        }
        const bool playsSolver = format == Format::gif && project.page.sweep.key == "step";
        if (format == Format::gif && !playsSolver)
            project = sweptTo(project, frame / (frameCount - 1.0));
        scene.follow(project);
        scene = completeScene(scene, task, met);
        met = needsOf(scene);
        if (frame == 0 && (format != Format::gif || playsSolver) && isImage(format))
            checkExportable(scene);
        if (playsSolver && scene.trace) {
            // Most of the movement is in the first steps, so they get most of the frames.
            const auto last = static_cast<int>(scene.trace->lastStep());
            frameCount = std::clamp(last + 1, 2, frameCount);
            const double fraction = frame / (frameCount - 1.0);
            scene.project.view.solverStep = frame + qRound(std::max(0, last + 1 - frameCount) * fraction * fraction);
        }
    }
};

Exporter::Exporter(Scene scene, std::vector<Need> met, const QString& path)
    : ExportJob(path), run_(std::make_shared<Run>()) {
    run_->format = formatOf(path);
    run_->scene = std::move(scene);
    run_->scene.hovered.reset();
    run_->met = std::move(met);
}

void Exporter::start() {
    submit([this, run = run_](const LatestJob::Context& context) {
        return run->format == Format::svmx ? write(projectText(run->scene.project), run->warning, context.stop)
                                           : computeFrame(run, context);
    });
}

LatestJob::Delivery Exporter::computeFrame(const std::shared_ptr<Run>& run, const LatestJob::Context& context) {
    if (isImage(run->format))
        PageMetrics(run->scene.project.page, run->format); // Refuses an impossible page before a long fit.
    run->advance({context.stop, {}, run->frameCount == 1 ? context.progress : nullptr});
    run->warning = shortfallOf(*run->scene.fit);
    if (isSolutionTable(run->scene.project, run->format)) {
        requireModel(run->scene);
        streamFile(path(), [&](const ByteSink& sink) { writeSolutionCsv(run->scene, sink, context.stop); });
        return [this, run] { emit finished(run->warning); };
    }
    if (!isImage(run->format))
        return write(documentOf(run->scene, run->format), run->warning, context.stop);
    return [this, run] { drawFrame(run); };
}

void Exporter::drawFrame(const std::shared_ptr<Run>& run) {
    const PageRenderer renderer(std::make_shared<const Scene>(run->scene), run->format);
    emit progressed(run->frame / static_cast<double>(run->frameCount));
    submit([=, this](const LatestJob::Context& context) -> LatestJob::Delivery {
        if (path().isEmpty())
            return [this, run, image = renderer.image(context.stop)] {
                QGuiApplication::clipboard()->setImage(image);
                emit finished(run->warning);
            };
        if (run->format != Format::gif)
            return write(renderer.file(context.stop), run->warning, context.stop);
        const bool isLast = ++run->frame == run->frameCount;
        run->gif.add(renderer.image(context.stop), isLast ? 120 : run->frame == 1 ? 50 : 8);
        return isLast ? write(run->gif.finish(), run->warning, context.stop) : computeFrame(run, context);
    });
}

} // namespace svmx
