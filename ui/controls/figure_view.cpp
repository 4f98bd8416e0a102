#include "ui/controls/figure_view.h"

#include "core/settings/setting.h"
#include "ui/controls/widgets.h"

#include <QToolTip>

namespace svmx {
namespace {

/// In milliseconds. Beside a fit, a picture that takes this long leaves no room for sixty frames a second.
constexpr int slowPicture = 10;

/// The scene without what cannot change this figure.
Scene partFor(FigureKind kind, Scene scene) {
    scene.project.page = {};
    scene.project.notes.clear();
    if (kind == FigureKind::regions) {
        scene.map = scene.curve = nullptr;
        scene.evaluation = nullptr;
        scene.ranking = nullptr;
        scene.scoreboard = nullptr;
        scene.compared.clear();
        scene.project.view.azimuth = scene.project.view.elevation = 0;
    } else {
        scene.hovered.reset();
        scene.preview.clear();
    }
    return scene;
}

} // namespace

QImage paintPicture(const Figure& figure, const Viewport& viewport, const Theme& theme, double pixelRatio,
                    const StopToken& stop, bool isDraft) {
    QImage image((QSizeF(viewport.width, viewport.height) * pixelRatio).toSize(), QImage::Format_RGB32);
    image.fill(theme.paper());
    QPainter painter(&image);
    painter.scale(pixelRatio, pixelRatio);
    Canvas canvas(painter, viewport, theme, false, stop);
    canvas.isDraft = isDraft;
    figure.paint(canvas);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

FigureView::FigureView(Session& session, FigureKind kind) : session_(session), kind_(kind) {
    const FigureInfo& info = infoOf(kind);
    setObjectName(QString("figure-") + info.key);
    setAccessibleName(Setting::translated(info.label));
    setMinimumSize(200, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::NoFocus);
    connect(&session, &Session::sceneChanged, this, &FigureView::refresh);
    connect(&job_, &LatestJob::failed, &pause_, qOverload<>(&QTimer::start));
    pause_.setSingleShot(true);
    pause_.setInterval(2 * LatestJob::moment);
    connect(&pause_, &QTimer::timeout, this, [this] {
        isReplacingDraft_ = wantsDraft_ && hasCaughtUp();
        if (isReplacingDraft_)
            paintInBackground(false);
    });
}

void FigureView::refresh() {
    Request request{partFor(kind_, session_.scene()), session_.theme(), size(), devicePixelRatioF()};
    // Text grows with the window's, for as long as it leaves room for the figure itself.
    if (kind_ != FigureKind::regions)
        request.theme.scale = std::min(request.theme.scale, std::max(1.0, std::min(width(), height()) / 260.0));
    if (!isVisible() || request == requested_)
        return;
    const bool viewMoved = request.scene.project.view.limits != requested_.scene.project.view.limits;
    requested_ = request;
    setBufferDevicePixelRatio(request.pixelRatio);
    setFigure(makeFigure(kind_, std::make_shared<Scene>(request.scene), request.theme), request.theme,
              {.legend = request.scene.project.display.legend || kind_ != FigureKind::regions,
               .steady = kind_ == FigureKind::regions});
    setAccessibleDescription(figure().caption);
    // One click makes two, if the picture first fades while its fit runs.
    requestsInARow_ = pause_.isActive() || job_.isBusy() ? requestsInARow_ + 1 : 1;
    const bool isDragged = requestsInARow_ > 2;
    if (std::exchange(isReplacingDraft_, false))
        job_.cancel();
    paintInBackground(isDragged && paintsSlowly_ && kind_ == FigureKind::regions);
    // Until the new picture is ready, the old one can follow the hand.
    if (viewMoved && paintsSlowly_)
        update();
}

void FigureView::paintInBackground(bool isDraft) {
    wantsDraft_ = isDraft;
    job_.submit([this, isDraft, figure = figure(), viewport = shown(), theme = requested_.theme,
                 ratio = isDraft ? 1 : requested_.pixelRatio](const LatestJob::Context& context) {
        QElapsedTimer timer;
        timer.start();
        const QImage image = paintPicture(figure, viewport, theme, ratio, context.stop, isDraft);
        return [this, image, viewport, isDraft, elapsed = timer.elapsed()] {
            std::tie(picture_, pictured_) = std::tuple(image, viewport);
            if (!isDraft)
                paintsSlowly_ = elapsed >= slowPicture;
            isReplacingDraft_ = false;
            pause_.start();
            update();
            emit painted();
        };
    });
}

void FigureView::drawContent(QCPPainter& painter) {
    const Viewport view = shown();
    if (pictured_ == view || kind_ != FigureKind::regions)
        return painter.drawImage(QPoint(), picture_);
    const QRectF target(toQt(view.toPixel({pictured_.box.x.low, pictured_.box.y.high})),
                        toQt(view.toPixel({pictured_.box.x.high, pictured_.box.y.low})));
    if (!picture_.isNull() && QRectF(-2e4, -2e4, 4e4, 4e4).contains(target))
        painter.drawImage(target, picture_);
}

bool FigureView::event(QEvent* event) {
    const bool handled = Plot::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::ScreenChangeInternal)
        refresh();
    return handled;
}

void FigureView::paintEvent(QPaintEvent*) {
    QCPPainter painter(this);
    const QRect covered = !picture_.isNull() && pictured_ == shown() ? area().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& margin : QRegion(rect()) - covered)
        painter.fillRect(margin, theme().paper());
    drawOn(painter);
}

void FigureView::resizeEvent(QResizeEvent*) {
    setViewport(rect());
    refresh();
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    lastDrag_ = pixelOf(*event);
    session_.document().beginGesture();
    mouseMoveEvent(event);
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const bool drags = event->buttons().testFlag(Qt::LeftButton);
    if (kind_ == FigureKind::lift) {
        setCursor(Qt::OpenHandCursor);
        const Point moved = pixelOf(*event) - std::exchange(lastDrag_, pixelOf(*event));
        if (drags)
            session_.document().edit([&](Project& project) {
                project.view.azimuth = std::round(std::remainder(project.view.azimuth - moved.x, 360));
                project.view.elevation = std::clamp(project.view.elevation + std::round(moved.y), -90.0, 90.0);
            });
        return;
    }
    const Hit hit = area().contains(event->position().toPoint()) ? figure().hit(shown(), pixelOf(*event)) : Hit();
    setCursor(hit.apply ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), drags ? QString() : tooltip(hit.tip), this);
    session_.hover(drags ? std::nullopt : hit.preview);
    if (drags && hit.apply)
        session_.document().edit(hit.apply);
}

void FigureView::mouseReleaseEvent(QMouseEvent*) {
    session_.document().endGesture();
}

void FigureView::leaveEvent(QEvent*) {
    session_.hover({});
}

} // namespace svmx
