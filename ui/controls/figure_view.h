#pragma once

#include "ui/drawing/plot.h"
#include "ui/figures/catalogue.h"
#include "ui/state/session.h"

namespace svmx {

/// What lies within the figure's axes. May run on any thread.
QImage paintPicture(const Figure& figure, const Viewport& viewport, const Theme& theme, double pixelRatio,
                    const StopToken& stop, bool isDraft = false);

/// A figure on screen that follows the session. Its content is painted in the background and only copied here, so the
/// window stays responsive however heavy the picture is. While a hand moves faster than a heavy picture can follow,
/// drafts are shown, and the picture itself once the hand rests.
class FigureView : public Plot {
    Q_OBJECT

public:
    FigureView(Session& session, FigureKind kind);

    /// Whether what is shown is the picture of the session's scene.
    bool isSettled() const { return hasCaughtUp() && !wantsDraft_; }
    /// The same, but a draft will do.
    bool hasCaughtUp() const { return !job_.isBusy(); }
    const QImage& picture() const { return picture_; }
    QSize sizeHint() const override { return {320, 360}; }

signals:
    /// A new picture is on its way to the screen.
    void painted();

protected:
    Session& session() const { return session_; }

    void drawContent(QCPPainter& painter) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    /// In the pixels of the area within the axes.
    Point pixelOf(const QSinglePointEvent& event) const { return fromQt(event.position() - area().topLeft()); }

private:
    /// All that a picture depends on.
    struct Request {
        Scene scene;
        Theme theme;
        QSize size;
        double pixelRatio = 1;

        bool operator==(const Request&) const = default;
    };

    void refresh();
    void paintInBackground(bool isDraft);

    Session& session_;
    FigureKind kind_;
    Request requested_;
    QImage picture_;
    Viewport pictured_;
    bool paintsSlowly_ = false;
    /// Of the latest picture that was asked for.
    bool wantsDraft_ = false;
    bool isReplacingDraft_ = false;
    /// Runs for a moment after each picture. Several requests without such a pause between them are a drag.
    QTimer pause_;
    int requestsInARow_ = 0;
    Point lastDrag_;
    LatestJob job_{std::chrono::milliseconds(400), Urgency::frame};
};

} // namespace svmx
