#include "core/prose/facts.h"
#include "core/settings/setting.h"
#include "ui/figures/catalogue.h"

namespace svmx {
namespace {

Marker bestMarker(const Theme& theme) {
    const bool isGrey = theme.style == Style::print;
    return {Shape::star, 5, isGrey ? QColor(Qt::white) : QColor(0xE8112D), isGrey ? Qt::black : Qt::white, 1};
}

/// A searched parameter as an axis, with a cell around each of its values.
class SearchScale {
public:
    explicit SearchScale(const SearchAxis& axis)
        : parameter_(axis.parameter),
          isLogarithmic_(settingOf(parameter_).slider->logarithmic && std::ranges::min(axis.values) > 0) {
        for (const double value : axis.values)
            positions.push_back(positionOf(value));
        for (const double position : positions)
            cells.push_back(cellAround(position));
    }

    double positionOf(double value) const {
        return isLogarithmic_ ? std::clamp(std::log10(value), -300.0, 300.0) : value;
    }
    double positionOf(const ModelParameters& parameters) const { return positionOf(parameters.valueOf(parameter_)); }

    Axis axis() const {
        return isLogarithmic_ ? Axis::logarithmic(symbolOf(parameter_), hull()) : Axis{symbolOf(parameter_), hull()};
    }

    bool covers(const ModelParameters& parameters) const { return hull().contains(positionOf(parameters)); }

    size_t cellAt(double position) const {
        const auto distance = [&](const Range& cell) { return std::max(cell.low - position, position - cell.high); };
        return static_cast<size_t>(std::ranges::min_element(cells, {}, distance) - cells.begin());
    }

    std::vector<double> positions;
    std::vector<Range> cells;

private:
    Range hull() const {
        return {std::ranges::min(cells, {}, &Range::low).low, std::ranges::max(cells, {}, &Range::high).high};
    }

    /// The stretch that is nearer to this position than to any other.
    Range cellAround(double position) const {
        double below = infinity;
        double above = infinity;
        for (const double other : positions) {
            if (other < position)
                below = std::min(below, (position - other) / 2);
            if (other > position)
                above = std::min(above, (other - position) / 2);
        }
        const double fallback = std::isinf(std::min(below, above)) ? 0.5 : std::min(below, above);
        return {position - (std::isinf(below) ? fallback : below), position + (std::isinf(above) ? fallback : above)};
    }

    Parameter parameter_;
    bool isLogarithmic_;
};

bool hasSupport(const Search& search) {
    return search.request.base.parameters.parts().has(Part::dual);
}

Hit hitOnCell(const Search& search, size_t cell) {
    const FitRequest& base = search.request.base;
    QString tip = describeCell(search, cell);
    if (const auto& score = search.scores[cell]; score && score->usable) {
        tip += '\n' + Text::tr("cross-validated %1, training %2")
                          .arg(scoreText(base, score->validation.mean), scoreText(base, score->training.mean));
        if (hasSupport(search))
            tip += ", " + Text::tr("support vectors %1").arg(percent(score->supportShare));
    } else if (score) {
        tip += '\n' + Text::tr("no model");
    }
    const ModelParameters parameters = search.parametersAt(cell);
    return {tip, [parameters](Project& project) { project.model.adopt(parameters); }, parameters};
}

double measured(const Score& score, Measure measure) {
    if (measure == Measure::support)
        return score.supportShare;
    return (measure == Measure::validation ? score.validation : score.training).mean;
}

QString measureName(const Search& search, Measure measure) {
    if (measure == Measure::support)
        return Text::tr("share of support vectors");
    return (measure == Measure::validation ? Text::tr("cross-validated %1") : Text::tr("training %1"))
        .arg(scoreName(search.request.base));
}

/// R² has no lower limit, and one hopeless fit would flatten all the rest.
constexpr double lowestShownScore = -0.25;

Figure gridFigure(const ScenePtr& scene, const Theme& theme) {
    const Search& search = *scene->map;
    const Measure chosen = scene->project.study.measure;
    const Measure measure = chosen == Measure::support && !hasSupport(search) ? Measure::validation : chosen;
    const SearchScale rows(search.request.axes[0]);
    const SearchScale columns(search.request.axes[1]);

    Range scores;
    for (const auto& score : search.scores)
        if (score && score->usable)
            scores.include(std::max(lowestShownScore, measured(*score, measure)));
    scores = scores.empty() ? Range{0, 1} : Range{std::min(scores.low, scores.high - 0.02), scores.high};
    // The differences that matter are among the best scores, which therefore get most of the colours.
    const auto colourAt = [=](double at) { return theme.heat(measure == Measure::support ? at : at * at * at); };
    const QString name = measureName(search, measure);
    const bool isShare = measure == Measure::support || !search.request.base.parameters.parts().has(Part::values);

    Figure figure{columns.axis(), rows.axis()};
    figure.colourBar = {isShare ? Axis::percentage(name, scores) : Axis{name, scores}, colourAt};
    const ModelParameters now = resolvedParameters(*scene);
    const bool showsNow = !theme.isForExport && rows.covers(now) && columns.covers(now);
    if (showsNow)
        figure.legend = {LegendEntry::of(Text::tr("now"), Marker{Shape::circle, 6, {}, theme.ink(), 1.6})};
    if (search.best())
        figure.legend.push_back(LegendEntry::of(Text::tr("best"), bestMarker(theme)));
    figure.caption = describe(search);

    figure.paint = [=](const Canvas& canvas) {
        const Search& map = *scene->map;
        for (size_t cell = 0; cell < map.scores.size(); ++cell) {
            const Range& across = columns.cells[map.indexAlong(1, cell)];
            const Range& up = rows.cells[map.indexAlong(0, cell)];
            if (const auto& score = map.scores[cell]; score && score->usable)
                canvas.fill({boxLoop(canvas.pixel({across.low, up.low}) + Point{-0.5, 0.5},
                                     canvas.pixel({across.high, up.high}) + Point{0.5, -0.5})},
                            colourAt(scores.fractionOf(measured(*score, measure))));
        }
        const auto pixelOf = [&](const ModelParameters& at) {
            return canvas.pixel({columns.positionOf(at), rows.positionOf(at)});
        };
        if (showsNow) {
            canvas.markers({Shape::circle, 7, {}, Qt::white, 4}, {pixelOf(now)});
            canvas.markers({Shape::circle, 7, {}, Qt::black, 1.6}, {pixelOf(now)});
        }
        if (const auto best = map.best())
            canvas.markers(bestMarker(theme), {pixelOf(map.parametersAt(*best))});
    };
    figure.hit = [=](const Viewport& viewport, Point pixel) {
        const Point at = viewport.toData(pixel);
        return hitOnCell(*scene->map, rows.cellAt(at.y) * columns.cells.size() + columns.cellAt(at.x));
    };
    return figure;
}

Figure lineFigure(const ScenePtr& scene, const SearchPtr& search, const Theme& theme) {
    const SearchScale scale(search->request.axes.front());
    const FitRequest& base = search->request.base;
    std::vector<std::pair<double, Score>> known;
    Range scores{0.9, 1};
    double mostSupport = 1;
    for (size_t cell = 0; cell < search->scores.size(); ++cell)
        if (const auto& score = search->scores[cell]; score && score->usable) {
            known.emplace_back(scale.positions[cell], *score);
            const double low =
                std::min(score->training.mean, score->validation.mean - std::sqrt(score->validation.variance));
            scores.include(std::max(lowestShownScore, low));
            mostSupport = std::max(mostSupport, score->supportCount);
        }
    std::ranges::sort(known, {}, &std::pair<double, Score>::first);
    scores = scores.scaled(1.08);
    const Range support{0, 1.05 * mostSupport};

    const QPen validationPen = theme.pen(theme.classColour(0), 2);
    const QPen trainingPen =
        theme.pen(theme.classColour(1), 1.6, theme.style == Style::print ? Qt::DashLine : Qt::SolidLine);
    const QPen supportPen = theme.pen(theme.faintInk(), 1.3, Qt::DotLine);
    const QPen nowPen = theme.pen(theme.accent(), 1.3);
    const bool isShare = !base.parameters.parts().has(Part::values);
    Figure figure{scale.axis(), isShare ? Axis::percentage(scoreName(base), scores) : Axis{scoreName(base), scores}};
    figure.legend = {LegendEntry::of(Text::tr("cross-validated ± 1 s.d."), validationPen),
                     LegendEntry::of(Text::tr("training"), trainingPen)};
    if (hasSupport(*search)) {
        figure.right = Axis{Text::tr("support vectors"), support};
        figure.legend.push_back(LegendEntry::of(Text::tr("support vectors"), supportPen));
    }
    const bool showsNow = !theme.isForExport && scale.covers(resolvedParameters(*scene));
    if (showsNow)
        figure.legend.push_back(LegendEntry::of(Text::tr("now"), nowPen));
    if (search->best())
        figure.legend.push_back(LegendEntry::of(Text::tr("best"), bestMarker(theme)));
    figure.caption = describe(*search);

    figure.paint = [=](const Canvas& canvas) {
        const auto curve = [&](const auto& height) {
            Polyline points;
            for (const auto& [position, score] : known)
                points.push_back(canvas.pixel({position, std::clamp(height(score), -10.0, 1.1)}));
            return points;
        };
        if (hasSupport(*search))
            canvas.stroke(
                {curve([&](const Score& score) { return scores.at(support.fractionOf(score.supportCount)); })},
                supportPen);
        for (const auto& [measure, pen] :
             {std::pair(&Score::training, trainingPen), std::pair(&Score::validation, validationPen)}) {
            const auto offsetBy = [&, member = measure](double deviations) {
                return curve([&](const Score& score) {
                    return std::min(1.0, (score.*member).mean + deviations * std::sqrt((score.*member).variance));
                });
            };
            Polyline band = offsetBy(1);
            std::ranges::reverse_copy(offsetBy(-1), std::back_inserter(band));
            canvas.fill({band}, withAlpha(pen.color(), 0.16));
            canvas.stroke({offsetBy(0)}, pen);
        }
        const double now = scale.positionOf(resolvedParameters(*scene));
        if (showsNow)
            canvas.line(canvas.pixel({now, scores.low}), canvas.pixel({now, scores.high}), nowPen);
        if (const auto best = search->best())
            canvas.markers(bestMarker(theme),
                           {canvas.pixel({scale.positions[*best], search->scoreAt(*best).value_or(0)})});
    };
    figure.hit = [=](const Viewport& viewport, Point pixel) {
        return hitOnCell(*search, scale.cellAt(viewport.toData(pixel).x));
    };
    return figure;
}

} // namespace

Figure mapFigure(const ScenePtr& scene, const Theme& theme) {
    return scene->map->request.axes.size() > 1 ? gridFigure(scene, theme) : lineFigure(scene, scene->map, theme);
}

Figure curveFigure(const ScenePtr& scene, const Theme& theme) {
    return lineFigure(scene, scene->curve, theme);
}

} // namespace svmx
