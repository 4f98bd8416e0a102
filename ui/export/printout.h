#pragma once

#include "ui/export/page_metrics.h"
#include "ui/figures/figure.h"

#include <QImage>

namespace svmx {

/// Throws an `Error` if the scene has no such figure, naming the reason.
void checkExportable(const Scene& scene);

/// A scene's figure, laid out on its page. It depends on the project alone, not on the screen or its theme.
///
/// QCustomPlot is a widget, so a printout is made and destroyed on the GUI thread, which is quick. Drawing it is the
/// slow part, reads only the plot's layers, and may happen on any one thread.
class Printout {
public:
    /// Throws an `Error` for an impossible page.
    Printout(const ScenePtr& scene, Format format);

    const PageMetrics& metrics() const { return metrics_; }
    /// At the page's own size in pixels or, for a preview, scaled to fit `bounds`.
    QImage image(const std::stop_token& stop, QSize bounds = {}) const;
    /// The bytes of a PNG, SVG or PDF file.
    QByteArray file(const std::stop_token& stop) const;

private:
    class PagePlot;

    QByteArray png(const std::stop_token& stop) const;
    QByteArray svg(const std::stop_token& stop) const;
    QByteArray pdf(const std::stop_token& stop) const;

    Page page_;
    Format format_;
    PageMetrics metrics_;
    std::shared_ptr<PagePlot> plot_;
};

} // namespace svmx
