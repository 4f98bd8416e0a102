#include "ui/figures/output_figures.h"
#include "ui/figures/plot_contents.h"
#include "ui/marks/dual_marks.h"
#include "ui/marks/value_marks.h"

namespace svmx {
namespace {

class Legend {
public:
    Legend(const PlotContents& contents, const Theme& theme)
        : contents_(contents), theme_(theme), fit_(contents.fit), chart_(*contents.chart), data_(*chart_.data) {
        addData();
        const size_t aboutData = entries.size();
        addModel();
        addSupport();
        addExtras();
        if (contents.isQuestion() || fit_ == nullptr || !fit_->hasPicture())
            for (size_t i = aboutData; i < entries.size(); ++i)
                entries[i].hidden = true;
    }

    std::vector<LegendEntry> entries;

private:
    bool shows(Layer layer) const { return contents_.shows(layer); }

    template <class Sample>
    void add(bool isShown, const QString& text, const Sample& sample) {
        if (isShown)
            entries.push_back(LegendEntry::of(text, sample));
    }

    void addData() {
        const std::vector<size_t> focus = contents_.labelsInFocus();
        if (contents_.layers.testAnyFlags(Layer::points | Layer::regions | Layer::shading | Layer::probability))
            entries = classLegend(theme_, data_, focus.empty() ? allRows(data_.classes.size()) : focus);
        add(!focus.empty() && shows(Layer::points), Text::tr("other classes"),
            outOfFocusMarker(theme_, Shape::circle, legendRadius + 1));
        if (data_.target == Target::values && chart_.kind != Chart::Kind::curve) {
            const Range range = targetRange(data_);
            entries.push_back(LegendEntry::scale(
                excerpt(fromUtf8(data_.targetName), 24) + ":  " + shortNumber(range.low), shortNumber(range.high),
                [theme = theme_](double at) { return valueColour(theme, at); }));
        }
        add(contents_.marksRows && !fit_->rows.split.test.empty() && shows(Layer::points), Text::tr("test point"),
            Marker{Shape::circle, legendRadius, theme_.paper(), theme_.faintInk(), 1.3});
        add(contents_.showsConflicts(), Text::tr("classes coincide"), conflictMarker(theme_, 2));
    }

    void addModel() {
        const bool isCurve = chart_.kind == Chart::Kind::curve;
        if (data_.target == Target::values) {
            add(shows(Layer::boundary) && isCurve, "f(x)", curvePen(theme_));
            add(shows(Layer::margins) && isCurve, Text::tr("tube, f ± ε"), marginPen(theme_));
            return;
        }
        const bool isAgainstRest =
            fit_ != nullptr && fit_->model.outputs.size() > 1 && !fit_->model.votes() && !contents_.output;
        add(shows(Layer::boundary), isCurve ? "f(x)" : Text::tr("boundary"),
            isCurve ? curvePen(theme_) : boundaryPen(theme_));
        if (isAgainstRest && !isCurve)
            add(shows(Layer::margins), Text::tr("a class against the rest"), ownBoundaryPen(theme_, theme_.faintInk()));
        else
            add(shows(Layer::margins), Text::tr("margin"), marginPen(theme_));
        if (contents_.showsErrors()) {
            const auto cross = [](const Canvas& canvas) { paintCrosses(canvas, {fromQt(canvas.rect().center())}, 3); };
            const QString wrong =
                contents_.output ? Text::tr("predicted wrongly by the whole model") : Text::tr("predicted wrongly");
            entries.push_back({data_.classes.size() > 1 ? wrong : Text::tr("outlier"), cross, false, 12});
        }
    }

    std::vector<Support> shownRoles() const {
        return contents_.output ? supportRoles(fit_->model.only(*contents_.output)) : fit_->roles;
    }

    void addSupport() {
        if (!shows(Layer::support))
            return;
        const bool hasBound = contents_.marksRows && std::ranges::count(shownRoles(), Support::bound) > 0;
        const QString bound = fit_ != nullptr ? boundName(*fit_) : "C";
        entries.push_back(freeSupportLegend(theme_));
        entries.back().hidden = !contents_.marksRows;
        entries.push_back(boundSupportLegend(theme_, bound));
        entries.back().hidden = !hasBound;
    }

    void addExtras() {
        const Scene& scene = *contents_.scene;
        add(contents_.showsSlack(), Text::tr("slack"), slackPen(theme_));
        add(shows(Layer::alphaSize), Text::tr("area ∝ α"), alphaMarker(theme_, 7));
        add(shows(Layer::bayes), Text::tr("Bayes boundary"), bayesPen(theme_));
        add(shows(Layer::resamples), Text::tr("fresh samples"), resamplePen(theme_));
        add(shows(Layer::probability) && contents_.scene->parts.has(Part::dual), Text::tr("likeliest class changes"),
            likeliestPen(theme_));
        add(contents_.showsFootprint(), Text::tr("the selected point's kernel"), theme_.pen(theme_.accent(), 0.8));
        add(contents_.inspects(Inspector::sum), Text::tr("probe"), probeMarker(theme_));
        add(contents_.inspects(Inspector::beat), Text::tr("your line"), guessPen(theme_));
        add(contents_.inspects(Inspector::solver) && chart_.inputs, Text::tr("working pair"),
            selectionMarker(theme_, 1));
        for (const size_t pin : contents_.drawnPins())
            add(true, Text::tr("pinned: %1").arg(describe(*scene.pins[pin])), pinPen(theme_, pin));
        if (shows(Layer::probability))
            entries.push_back(LegendEntry::scale("p\u00a0≤\u00a00.6", "0.97", [theme = theme_](double at) {
                return blend(theme.paper(), theme.ink(), 0.1 + 0.3 * std::round(5 * at) / 5);
            }));
        if (shows(Layer::ties) && data_.classes.size() > 2) {
            const auto hatching = [](const Canvas& canvas) {
                canvas.hatch({boxLoop({0, 2}, {canvas.viewport.width, canvas.viewport.height - 2})},
                             tiePen(canvas.theme));
            };
            const bool hasTies = scene.charted && scene.charted->hasTies && !contents_.output;
            entries.push_back({Text::tr("tied vote"), hatching, !hasTies});
        }
    }

    const PlotContents& contents_;
    const Theme& theme_;
    const Fit* fit_;
    const Chart& chart_;
    const Dataset& data_;
};

} // namespace

std::vector<LegendEntry> legendOf(const PlotContents& contents, const Theme& theme) {
    return Legend(contents, theme).entries;
}

QString captionOf(const PlotContents& contents) {
    const Fit* fit = contents.fit;
    if (fit == nullptr || contents.isQuestion() || !fit->model.isUsable() || contents.layers == Layers(Layer::points))
        return " ";
    QString text = contents.output ? outputCaption(*fit, *contents.output) : describe(*fit);
    if (fit->parts().has(Part::outliers) && fit->data().classes.size() > 1)
        text = Text::tr("%1, trained on %2").arg(text, classTitle(fit->data(), fit->model.labels.back()));
    if (contents.trace != nullptr)
        text = Text::tr("%1; step %2").arg(text, countText(shownStep(contents.project, *contents.trace)));
    if (const QString view = describeView(*contents.chart); !view.isEmpty())
        text += ". " + view;
    if (!contents.chart->hidesNothing())
        text += ' ' + Text::tr("Points fade with their distance from it, and may be predicted otherwise.");
    return text;
}

} // namespace svmx
