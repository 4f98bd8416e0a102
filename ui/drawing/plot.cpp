#include "ui/drawing/plot.h"

#include "core/language/messages.h"
#include "core/support/numbers.h"
#include "ui/drawing/annotations.h"

namespace svmx {
namespace {

// Of a colour bar, in the theme's units.
constexpr double barGap = 10;
constexpr double barWidth = 12;

/// Round numbers about `roughStep` apart, with a true minus sign and as many digits as tell them apart.
class NumberTicker : public QCPAxisTicker {
public:
    explicit NumberTicker(double roughStep) : step_(roundStep(0.7 * roughStep)) {}

protected:
    double getTickStep(const QCPRange&) override { return step_; }
    /// The whole numbers between two ticks.
    int getSubTickCount(double step) override { return step == 2 || step == 5 ? qRound(step) - 1 : 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        const double steps = std::abs(tick / step_);
        return steps < 0.5 ? "0" : shortNumber(tick, 2 + static_cast<int>(std::log10(steps)));
    }

private:
    double step_;
};

void setTicks(QCPAxis& axis, const Axis& spec, double roughStep) {
    if (spec.ticks.isEmpty())
        return axis.setTicker(QSharedPointer<NumberTicker>::create(roughStep));
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(spec.ticks);
    axis.setTicker(ticker);
}

/// On two lines, broken at the space nearest to the middle, if one would be wider than `room`.
QString fittedInto(double room, QString label, const QFont& font) {
    const qsizetype middle = label.size() / 2;
    const qsizetype before = label.lastIndexOf(' ', middle);
    const qsizetype after = label.indexOf(' ', middle);
    const qsizetype space = after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
    if (space >= 0 && QFontMetricsF(font).horizontalAdvance(label) > room)
        label[space] = '\n';
    return label;
}

Axis barAxisOf(const Figure& figure) {
    return figure.colourBar ? figure.colourBar->axis : Axis();
}

} // namespace

class Plot::Content : public QCPLayerable {
public:
    explicit Content(Plot* plot) : QCPLayerable(plot, "content"), plot_(*plot) {}

protected:
    QRect clipRect() const override { return plot_.area().translated(0, 1); } // QCustomPlot moves it back up.
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override {
        painter->translate(plot_.area().topLeft());
        plot_.drawContent(*painter);
    }

private:
    Plot& plot_;
};

/// The colours of the bar, which fill the room between the frame and the bar's axis.
class Plot::Bar : public QCPLayerable {
public:
    explicit Bar(Plot* plot) : QCPLayerable(plot, "content"), plot_(*plot) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override {
        if (!plot_.barAxis_->visible())
            return;
        const double width = barWidth * plot_.theme_.scale;
        const QRect area = plot_.area();
        const QRectF bar(area.right() + plot_.barAxis_->offset() + 1 - width, area.top(), width, area.height() - 1);
        // Each band covers the rest of the bar, which leaves no seams.
        constexpr int bands = 96;
        for (int band = 0; band < bands; ++band)
            painter->fillRect(bar.adjusted(0, 0, 0, -bar.height() * band / bands),
                              plot_.figure_.colourBar->colourAt(band / (bands - 1.0)));
        painter->setPen(plot_.barAxis_->basePen());
        painter->drawRect(bar);
    }

private:
    Plot& plot_;
};

Plot::Plot(QWidget* parent)
    : QCustomPlot(parent), annotations_(new Annotations(this)), barAxis_(axisRect()->addAxis(QCPAxis::atRight)) {
    addLayer("content", layer("main"));
    // The plot owns its layerables.
    new Content(this);
    new Bar(this);
    barAxis_->setLowerEnding({});
    barAxis_->setUpperEnding({});
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall); // Its constructor has queued a replot.
    for (QCPAxis* axis : axisRect()->axes()) {
        axis->setSubTickLength(0);
        axis->grid()->setVisible(false);
        axis->grid()->setSubGridVisible(true);
        axis->grid()->setAntialiased(true);
        axis->grid()->setAntialiasedSubGrid(true);
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->setNumberFormat("g"); // The default would typeset a class called 1e5 as a power.
        axis->setAntialiased(true);
    }
}

void Plot::dress(QCPAxis& axis, const Axis& spec, bool visible) const {
    const auto units = [&](double length) { return qRound(length * theme_.scale); };
    const QPen line(theme_.style == Style::notebook ? QColor(Qt::gray) : blend(theme_.paper(), theme_.ink(), 0.5),
                    theme_.scale, Qt::SolidLine, Qt::SquareCap);
    axis.setVisible(visible || (!spec.label.isEmpty() && !dressing_.bare));
    axis.setBasePen(visible ? line : Qt::NoPen);
    axis.setTicks(visible);
    axis.setTickLabels(visible);
    axis.setTickPen(line);
    axis.setSubTicks(dressing_.grid);
    axis.setSubTickPen(Qt::NoPen);
    axis.grid()->setPen(theme_.pen(withAlpha(theme_.ink(), 0.18), 0.6));
    axis.grid()->setSubGridPen(axis.grid()->pen());
    axis.setTickLength(0, units(3));
    axis.setLabel(spec.label);
    axis.setLabelFont(theme_.font());
    axis.setLabelColor(theme_.ink());
    axis.setLabelPadding(units(3));
    axis.setPadding(visible ? units(6) : 0);
    axis.setTickLabelFont(theme_.font(0.88));
    axis.setTickLabelColor(theme_.faintInk());
    axis.setTickLabelPadding(units(4));
}

void Plot::setFigure(Figure figure, const Theme& theme, const Dressing& dressing) {
    const auto axesOf = [](const Figure& of) {
        return std::tuple(of.x, of.y, of.right, of.aspect, of.hasAxes, of.colourBar.has_value(), barAxisOf(of));
    };
    const bool sameAxes =
        axesOf(figure) == axesOf(figure_) && theme == theme_ && dressing == dressing_ && laidOutIn_.first.isValid();
    figure_ = std::move(figure);
    theme_ = theme;
    dressing_ = dressing;
    if (!sameAxes)
        dressAxes();
    annotations_->set(theme, dressing.title, dressing.legend ? figure_.legend : std::vector<LegendEntry>(),
                      figure_.caption, dressing.question);
    updateLayout();
}

void Plot::dressAxes() {
    laidOutIn_ = {};
    const bool hasAxes = figure_.hasAxes && !dressing_.bare;
    const bool framed = hasAxes && theme_.style != Style::notebook;
    dress(*xAxis, figure_.x, hasAxes);
    dress(*yAxis, figure_.y, hasAxes);
    dress(*xAxis2, {}, framed);
    dress(*yAxis2, figure_.right.value_or(Axis()), framed || (hasAxes && (figure_.right || figure_.colourBar)));
    dress(*barAxis_, barAxisOf(figure_), hasAxes && figure_.colourBar);
    if (figure_.colourBar)
        yAxis2->setPadding(qRound((barGap + barWidth) * theme_.scale));
    for (QCPAxis* axis : {xAxis, yAxis})
        axis->grid()->setVisible(hasAxes && dressing_.grid);
    xAxis2->setTicks(false);
    yAxis2->setTicks(figure_.right.has_value());
    yAxis2->setTickLabels(figure_.right.has_value());
    annotations_->setVisible(!dressing_.bare);
}

Viewport Plot::shown() const {
    const auto rangeOf = [](const QCPAxis* axis) { return Range{axis->range().lower, axis->range().upper}; };
    return {
        {rangeOf(xAxis), rangeOf(yAxis)}, std::max(1.0, 1.0 * area().width()), std::max(1.0, 1.0 * area().height())};
}

void Plot::layOutWithin(const QMargins& padding) {
    plotLayout()->setMargins(padding);
    QCustomPlot::updateLayout();
    Viewport view{{figure_.x.range, figure_.y.range}, shown().width, shown().height};
    if (figure_.aspect == Aspect::widen)
        view = view.withEqualAspect();
    xAxis->setRange(view.box.x.low, view.box.x.high);
    yAxis->setRange(view.box.y.low, view.box.y.high);

    // A label is centred under its axis, which long names of rows push to the right.
    xAxis->setLabel(fittedInto(2.0 * (viewport().right() - area().center().x()), figure_.x.label, xAxis->labelFont()));

    const QFontMetricsF metrics(xAxis->tickLabelFont());
    const auto digits = static_cast<int>(std::log10(std::max(1.0, std::abs(view.box.x.centre()) / view.box.x.span())));
    double widest = 0;
    for (const QString& label : figure_.x.ticks.isEmpty() ? QStringList{shortNumber(view.box.x.low, 2 + digits),
                                                                        shortNumber(view.box.x.high, 2 + digits)}
                                                          : figure_.x.ticks.values())
        widest = std::max(widest, metrics.horizontalAdvance(label));
    // Named ticks cannot thin out, so they lean when crowded.
    const bool crowded = widest * static_cast<double>(figure_.x.ticks.size()) > 0.95 * view.width;
    xAxis->setTickLabelRotation(crowded ? -45 : 0);
    // Equal units get equal steps.
    const double across = std::max(52 * theme_.scale, 1.9 * widest);
    const double up = figure_.aspect == Aspect::free ? 44 * theme_.scale : across;
    setTicks(*xAxis, figure_.x, view.box.x.span() * std::min(0.4, across / view.width));
    setTicks(*yAxis, figure_.y, view.box.y.span() * std::min(0.4, up / view.height));
    for (const auto& [axis, spec] :
         {std::pair(yAxis2, figure_.right.value_or(Axis())), {barAxis_, barAxisOf(figure_)}}) {
        axis->setRange(spec.range.low, spec.range.high);
        setTicks(*axis, spec, spec.range.span() * std::min(0.4, up / view.height));
    }
}

void Plot::updateLayout() {
    const int pad = dressing_.bare ? 0 : qRound(8 * theme_.scale);
    const int width = viewport().width() - 2 * pad;
    QMargins padding;
    if (!dressing_.bare)
        padding = annotations_->wrap(width) + QMargins(0, pad / 2, pad / 2, pad);
    if (const std::pair room(viewport(), padding); std::exchange(laidOutIn_, room) == room)
        return;
    axisRect()->setMinimumMargins(figure_.hasAxes ? QMargins(dressing_.steady ? 8 * pad : 0, pad, pad, 0)
                                                  : QMargins(pad, 0, pad / 2, pad / 2));

    // Ticks depend on the room, and the room on the ticks' labels; two rounds settle both.
    // Starting from none makes the result independent of the figure before.
    for (QCPAxis* axis : axisRect()->axes())
        axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
    xAxis->setLabel(figure_.x.label);
    layOutWithin(padding);
    layOutWithin(padding);
    if (figure_.aspect == Aspect::shrink) {
        const double wanted = figure_.x.range.span() / figure_.y.range.span();
        const int spareWidth = std::max(0, area().width() - qRound(std::min(1e6, area().height() * wanted)));
        const int spareHeight = std::max(0, area().height() - qRound(std::min(1e6, area().width() / wanted)));
        layOutWithin(padding + QMargins(spareWidth / 2, spareHeight / 2, spareWidth - spareWidth / 2,
                                        spareHeight - spareHeight / 2));
    }
    layOutWithin(plotLayout()->margins());
    QCustomPlot::updateLayout();
    annotations_->place({pad, axisRect()->outerRect().top(), width, axisRect()->outerRect().height()});
}

QPicture Plot::surroundings() {
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    drawOn(painter);
    painter.end();
    return picture;
}

} // namespace svmx
