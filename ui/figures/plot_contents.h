#pragma once

#include "ui/figures/catalogue.h"
#include "ui/marks/field_marks.h"

namespace svmx {

/// What the main plot shows, decided once for its legend and its painting alike.
struct PlotContents {
    explicit PlotContents(ScenePtr shown);

    bool shows(Layer layer) const { return layers.testFlag(layer); }
    bool inspects(Inspector inspector) const { return scene->inspector() == inspector; }
    bool isQuestion() const { return project.page.sheet == Sheet::question; }
    bool showsConflicts() const;
    bool showsFootprint() const;
    /// A regression's slack is part of its tube.
    bool showsSlack() const;
    /// Where a point's place does not tell whether it is predicted rightly, a cross does.
    bool showsErrors() const;
    /// The labels of the pair that is shown alone; none if every class takes part.
    std::vector<size_t> labelsInFocus() const;
    /// Pins that can be drawn on this chart, by position.
    Rows drawnPins() const;

    ScenePtr scene;
    const Project& project;
    /// The fit's own, which keeps the picture of one piece, unless the fit has fallen behind. Null before the first.
    const Chart* chart = nullptr;
    /// Null if there is none that can be drawn on the chart.
    const Fit* fit = nullptr;
    /// Whether the fit was trained on the very rows that are drawn, so that it may mark them.
    bool marksRows = false;
    Layers layers;
    /// The output that is shown alone.
    std::optional<size_t> output;
    /// Null unless they are of the drawn rows.
    const Explanation* explanation = nullptr;
    const SmoTrace* trace = nullptr;
};

QPen pinPen(const Theme& theme, size_t index);
QPen bayesPen(const Theme& theme);
QPen resamplePen(const Theme& theme);

/// Explains every mark on show and no other. Entries that come and go with a slider keep their room.
std::vector<LegendEntry> legendOf(const PlotContents& contents, const Theme& theme);
QString captionOf(const PlotContents& contents);

} // namespace svmx
