#include "ui/tools/plot_view.h"

#include "core/project/edits.h"
#include "core/prose/readout.h"
#include "core/prose/reasons.h"
#include "ui/controls/widgets.h"
#include "ui/marks/image_marks.h"
#include "ui/marks/point_marks.h"

namespace svmx {
namespace {

void paintGrid(const Canvas& canvas) {
    const Point step = gridStep(canvas.viewport);
    const auto [x, y] = canvas.viewport.box;
    std::vector<Point> nodes;
    for (int column = 0; column < x.span() / step.x; ++column)
        for (int row = 0; row < y.span() / step.y; ++row)
            nodes.push_back(canvas.pixel(
                {(std::ceil(x.low / step.x) + column) * step.x, (std::ceil(y.low / step.y) + row) * step.y}));
    canvas.markers({Shape::circle, 1, withAlpha(canvas.theme.ink(), 0.4)}, nodes);
}

bool hasCardAbove(const Viewport& viewport, Point pixel) {
    return pixel.y > viewport.height / 2;
}

/// If the row is a picture. It goes on the side that the point's card leaves free.
void paintImageBeside(const Canvas& canvas, const Dataset& data, size_t row, Point pixel) {
    const auto shape = imageShapeOf(data);
    if (!shape)
        return;
    const double size = 72 * canvas.theme.scale;
    const bool isLow = hasCardAbove(canvas.viewport, pixel);
    const Point corner{
        pixel.x > canvas.viewport.width / 2 ? pixel.x - 18 - size : pixel.x + 18,
        std::clamp(isLow ? pixel.y + 6 : pixel.y - 6 - size, 0.0, std::max(0.0, canvas.viewport.height - size))};
    paintImage(canvas, data, *shape, row, corner, size, canvas.theme.ink());
    canvas.stroke({boxLoop(corner, corner + Point{size, size})}, canvas.theme.pen(canvas.theme.accent(), 1.2));
}

/// Of very many, an even sample: this runs on the GUI thread.
void paintLitRows(const Canvas& canvas, const Points& places, const Rows& lit) {
    Rows rows = thinned(lit, 3000);
    std::erase_if(rows, [&](size_t row) { return row >= places.size(); });
    const Canvas stamping(canvas.painter, canvas.viewport, canvas.theme, false);
    stamping.markers(selectionMarker(canvas.theme, markerRadius(canvas, places.size()) - 1),
                     pixelsOf(canvas, places, rows));
}

} // namespace

PlotView::PlotView(Session& session, ToolState& toolState)
    : FigureView(session, FigureKind::regions), toolState_(toolState), tool_(makeTool(toolState.tool, session)),
      pan_(makePanTool(session)), card_(paragraph()) {
    setFocusPolicy(Qt::StrongFocus);
    card_->setParent(this);
    card_->setObjectName("point-card");
    card_->setAttribute(Qt::WA_TransparentForMouseEvents);
    card_->setAutoFillBackground(true);
    card_->setBackgroundRole(QPalette::Base);
    card_->setFrameShape(QFrame::StyledPanel);
    card_->setMargin(6);
    card_->hide();
    connect(this, &FigureView::painted, this, &PlotView::refreshHover);
    connect(&session.spotlight(), &Spotlight::litRowsChanged, this, qOverload<>(&QWidget::update));
}

void PlotView::setTool(ToolKind kind) {
    if (std::exchange(active_, nullptr) != nullptr)
        session().document().endGesture();
    toolState_.tool = kind;
    tool_ = makeTool(kind, session());
    refreshHover();
}

void PlotView::setSnapping(bool snaps) {
    toolState_.snaps = snaps;
    update();
}

Pointer PlotView::pointerAt(Point pixel, Qt::KeyboardModifiers modifiers) const {
    return {shown(), pixel, modifiers, toolState_.className(), toolState_.snaps};
}

void PlotView::zoom(double factor, std::optional<Point> pixel) {
    const Viewport view = shown();
    const Point centre = pixel ? view.toData(*pixel) : view.box.centre();
    const auto closer = [&](const Range& range, double fixed) {
        return Range{fixed + (range.low - fixed) / factor, fixed + (range.high - fixed) / factor};
    };
    session().document().edit([&](Project& project) {
        lookAt(project, {closer(view.box.x, centre.x), closer(view.box.y, centre.y)});
    });
}

void PlotView::refreshHover() {
    const Scene& scene = session().scene();
    const bool hidesModel = scene.inspector() == Inspector::beat && !scene.project.view.revealed;
    emit readoutChanged(mouse_ ? readoutAt(hidesModel ? Scene() : scene, shown().toData(*mouse_)) : QString());
    const Qt::CursorShape shape =
        mouse_ ? (active_ != nullptr ? *active_ : *tool_).cursorAt(pointerAt(*mouse_)) : Qt::ArrowCursor;
    setCursor(shape);
    const bool inspects = mouse_ && (shape == Qt::OpenHandCursor || shape == Qt::PointingHandCursor) && !hidesModel;
    hoveredRow_ = inspects ? nearestRow(shown(), placesOf(scene), *mouse_, grabReach) : std::nullopt;
    session().spotlight().pointAt(hoveredRow_);
    card_->setText(hoveredRow_ ? aboutPoint(scene, *hoveredRow_) : QString());
    card_->setVisible(!card_->text().isEmpty());
    if (mouse_ && hoveredRow_) {
        const int cardWidth = std::min(width(), 42 * fontMetrics().averageCharWidth() + 30);
        const QSize size(cardWidth, card_->heightForWidth(cardWidth));
        const QPoint at = toQt(*mouse_).toPoint() + area().topLeft();
        const bool isAbove = hasCardAbove(shown(), shown().toPixel(placesOf(scene)[*hoveredRow_]));
        card_->setGeometry({QPoint(std::clamp(at.x() - cardWidth / 2, 0, width() - cardWidth),
                                   isAbove ? at.y() - 24 - size.height() : at.y() + 28),
                            size});
    }
    update();
}

void PlotView::paintEvent(QPaintEvent* event) {
    FigureView::paintEvent(event);
    QPainter painter(this);
    painter.setClipRect(area());
    painter.translate(area().topLeft());
    const Canvas canvas(painter, shown(), theme(), true);
    if (toolState_.snaps)
        paintGrid(canvas);
    paintLitRows(canvas, placesOf(session().scene()), session().spotlight().litRows());
    if (mouse_)
        tool_->paint(canvas, pointerAt(*mouse_));
    if (const Points& places = placesOf(session().scene()); hoveredRow_ && *hoveredRow_ < places.size()) {
        canvas.markers(selectionMarker(theme(), 4), {canvas.pixel(places[*hoveredRow_])});
        paintImageBeside(canvas, session().data(), *hoveredRow_, canvas.pixel(places[*hoveredRow_]));
    }
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (active_ != nullptr || !area().contains(event->position().toPoint()))
        return;
    mouse_ = pixelOf(*event);
    active_ = event->button() == Qt::LeftButton ? tool_.get() : pan_.get();
    session().document().beginGesture();
    active_->press(pointerAt(*mouse_, event->modifiers()));
    refreshHover();
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = active_ != nullptr || area().contains(event->position().toPoint()) ? std::optional(pixelOf(*event))
                                                                                : std::nullopt;
    if (active_ != nullptr)
        active_->drag(pointerAt(pixelOf(*event), event->modifiers()));
    refreshHover();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (active_ == nullptr || event->buttons() != Qt::NoButton)
        return;
    std::exchange(active_, nullptr)->release(pointerAt(pixelOf(*event), event->modifiers()));
    session().document().endGesture();
    refreshHover();
}

void PlotView::wheelEvent(QWheelEvent* event) {
    if (active_ == nullptr)
        zoom(std::pow(1.2, event->angleDelta().y() / 120.0), pixelOf(*event));
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Point direction{(key == Qt::Key_Right ? 1.0 : 0) - (key == Qt::Key_Left ? 1 : 0),
                          (key == Qt::Key_Up ? 1.0 : 0) - (key == Qt::Key_Down ? 1 : 0)};
    if (direction == Point())
        return FigureView::keyPressEvent(event);
    const Viewport view = shown();
    session().document().edit([&](Project& project) {
        const Rows selection = project.view.selection;
        const Point step =
            gridStep(view) *
            (selection.empty() || toolState_.snaps || event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0.1);
        const Point shift{direction.x * step.x, direction.y * step.y};
        if (selection.empty())
            lookAt(project, view.box.shifted(shift));
        else {
            const Chart& chart = editableChartOf(session().scene());
            changePoints(project, selection, [&, row = selection.begin()](Sample& sample) mutable {
                chart.put(sample, chart.places[*row++] + shift);
            });
        }
    });
}

void PlotView::leaveEvent(QEvent*) {
    if (active_ == nullptr)
        mouse_.reset();
    refreshHover();
}

} // namespace svmx
