#include "core/evaluation/bayes.h"
#include "core/project/viewing.h"
#include "core/prose/warnings.h"
#include "ui/figures/plot_contents.h"
#include "ui/marks/dual_marks.h"
#include "ui/marks/point_marks.h"

namespace svmx {
namespace {

class PlotPainter {
public:
    PlotPainter(const PlotContents& contents, const Canvas& canvas)
        : contents_(contents), canvas_(canvas), scene_(*contents.scene), chart_(*contents.chart), fit_(contents.fit),
          radius_(markerRadius(canvas, chart_.places.size())) {}

    void paint() const {
        if (contents_.isQuestion())
            return paintData();
        const std::optional<Model> single = singleModel();
        const Model* model = nullptr;
        if (fit_ != nullptr && fit_->hasPicture())
            model = single ? &*single : &fit_->model;
        const bool marksRows = model != nullptr && contents_.marksRows && !fit_->provisional;

        if (model != nullptr && contents_.layers != Layers(Layer::points))
            paintField(canvas_, *model, chart_, fieldLook(*model));
        if (isFaded())
            canvas_.painter.fillRect(canvas_.rect(), withAlpha(canvas_.theme.paper(), 0.6));
        paintGhosts();
        if (marksRows && !model->duals.empty())
            paintBeneathPoints(*model);
        paintData();
        if (marksRows)
            paintAbovePoints(*model);
        if (const QString message = notice(); !message.isEmpty())
            canvas_.notice(message, chart_.places.size() == 0);
    }

private:
    bool shows(Layer layer) const { return contents_.shows(layer); }
    bool isFaded() const { return scene_.stale && (fit_ == nullptr || !fit_->provisional); }
    size_t step() const { return shownStep(contents_.project, *contents_.trace); }

    std::optional<Model> singleModel() const {
        if (contents_.trace != nullptr)
            return contents_.trace->modelAfter(step());
        return contents_.output ? std::optional(fit_->model.only(*contents_.output)) : std::nullopt;
    }

    FieldLook fieldLook(const Model& model) const {
        FieldLook look{contents_.layers, fit_->request.breakTies};
        if (&model == &fit_->model && contents_.marksRows && chart_.hidesNothing())
            look.predicted = fit_->predicted.labels;
        // That of an earlier fit serves until the new one is ready, so that probabilities never hold up the boundary.
        const auto& known = scene_.probabilities;
        if (known && known->calibration.suits(fit_->model) && contents_.trace == nullptr)
            look.calibration = contents_.output ? known->calibration.only(*contents_.output) : known->calibration;
        return look;
    }

    void paintGhost(const Fit& fit, const QPen& pen) const {
        if (!fit.hasPicture() || !canPaint(fit.model, chart_))
            return;
        if (const auto output = scene_.shownOutput(fit.model))
            paintOutline(canvas_, fit.model.only(*output), chart_, false, pen);
        else
            paintOutline(canvas_, fit.model, chart_, fit.request.breakTies, pen);
    }

    void paintGhosts() const {
        for (size_t i = 0; shows(Layer::resamples) && i < scene_.resamples.size(); ++i)
            paintGhost(*scene_.resamples[i], resamplePen(canvas_.theme));
        if (shows(Layer::bayes))
            canvas_.stroke(bayesRegions(contents_.project.recipe, canvas_.viewport, canvas_.stop).borders(),
                           bayesPen(canvas_.theme));
        for (const size_t pin : contents_.drawnPins())
            paintGhost(*scene_.pins[pin], pinPen(canvas_.theme, pin));
        if (scene_.hovered && !scene_.preview.empty())
            paintGhost(*scene_.preview.front(), guessPen(canvas_.theme));
    }

    void paintBeneathPoints(const Model& model) const {
        if (contents_.showsFootprint())
            paintFootprint(canvas_, model, chart_, contents_.project.view.selection.front());
        if (shows(Layer::alphaSize))
            paintAlphaSizes(canvas_, model, chart_);
        if (contents_.showsSlack())
            paintSlack(canvas_, model, chart_);
    }

    void paintData() const {
        PointsLook look{radius_, contents_.marksRows ? fit_->rows.split.test : Rows()};
        look.focus = contents_.labelsInFocus();
        if (shows(Layer::points) || contents_.isQuestion())
            paintPoints(canvas_, chart_, look);
        if (contents_.showsConflicts())
            canvas_.markers(conflictMarker(canvas_.theme, radius_), pixelsOf(canvas_, chart_.places, fit_->conflicts));

        Rows selected = contents_.project.view.selection;
        std::erase_if(selected, [&](size_t row) { return row >= chart_.places.size(); });
        canvas_.markers(selectionMarker(canvas_.theme, selected.size() > 30 ? radius_ - 2 : radius_),
                        pixelsOf(canvas_, chart_.places, selected));
    }

    void paintAbovePoints(const Model& model) const {
        const Project& project = contents_.project;
        if (shows(Layer::support))
            paintSupport(canvas_, chart_.places, &model == &fit_->model ? fit_->roles : supportRoles(model), radius_);
        if (contents_.showsErrors()) {
            const std::vector<size_t> focus = contents_.labelsInFocus();
            const Rows wrong = rowsWhere(chart_.places.size(), [&](size_t row) {
                const size_t label = chart_.data->labels[row];
                const bool isInFocus = focus.empty() || std::ranges::count(focus, label) > 0;
                return isInFocus && !isRight(fit_->model, fit_->predicted.labels[row], label);
            });
            paintCrosses(canvas_, pixelsOf(canvas_, chart_.places, wrong), radius_);
        }
        if (shows(Layer::normal))
            paintNormals(canvas_, model, chart_);
        if (shows(Layer::alphaLabels))
            paintAlphaLabels(canvas_, model, chart_);

        if (contents_.inspects(Inspector::sum) && contents_.explanation != nullptr)
            paintTerms(canvas_, *contents_.explanation, chart_, project);
        if (contents_.inspects(Inspector::beat) && contents_.explanation != nullptr && chart_.inputs)
            paintGuess(canvas_, *contents_.explanation, chart_, guessOf(project, chart_));
        if (contents_.trace != nullptr && step() > 0) {
            const auto [i, j] = contents_.trace->steps()[step()].rows;
            const std::vector<Point> ends = pixelsOf(canvas_, chart_.places, {i, j});
            canvas_.line(ends[0], ends[1], canvas_.theme.pen(canvas_.theme.accent(), 1.5));
            canvas_.markers(selectionMarker(canvas_.theme, radius_), ends);
        }
    }

    QString notice() const {
        if (fit_ == nullptr || isFaded())
            return {};
        if (!fit_->model.isUsable())
            return chart_.places.size() == 0 ? obstacleOf(*fit_) : obstacleTo(FigureKind::regions, scene_);
        for (const Hint hint : {Hint::classesCancel, Hint::noBoundary})
            if (fit_->has(hint))
                return describe(hint, *fit_);
        return shortfallOf(*fit_);
    }

    const PlotContents& contents_;
    const Canvas& canvas_;
    const Scene& scene_;
    const Chart& chart_;
    const Fit* fit_;
    double radius_;
};

} // namespace

Figure regionsFigure(const ScenePtr& scene, const Theme& theme) {
    const PlotContents contents(scene);
    if (contents.chart == nullptr)
        return Figure::saying(Text::tr("Working…"));
    const Box box = limitsOf(scene->project, *contents.chart);
    const auto [across, up] = axisTitles(*contents.chart);
    Figure figure{{across, box.x}, {up, box.y}};
    figure.aspect = hasEqualAspect(scene->project, *contents.chart) ? Aspect::widen : Aspect::free;
    figure.legend = legendOf(contents, theme);
    figure.caption = captionOf(contents);
    figure.paint = [contents](const Canvas& canvas) { PlotPainter(contents, canvas).paint(); };
    return figure;
}

} // namespace svmx
