#pragma once

// A scene's figure as a file's bytes. The result depends on the project alone, not on the screen or its theme.
// QCustomPlot is a widget, so these run on the GUI thread.

#include "ui/figures/figure.h"

#include <QImage>

namespace svmx {

enum class ImageFormat { png, svg, pdf, gif };

inline const QStringList imageEndings{"png", "svg", "pdf", "gif"};

/// By the file's ending.
std::optional<ImageFormat> imageFormatOf(const QString& path);

/// A page's size in each of the units that formats use.
struct PageMetrics {
    /// Throws an `Error` if the image would be absurdly large, or too small for its text.
    PageMetrics(const Page& page, ImageFormat format);

    double dpi;
    QSize pixels;
    QSizeF inches;
    /// In the theme's units.
    QSize units;
};

/// Throws an `Error` if the scene has no such figure, naming the reason.
void checkExportable(const Scene& scene);

/// At the page's own size in pixels or, for a preview, scaled to fit `bounds`.
QImage renderImage(const ScenePtr& scene, ImageFormat format = ImageFormat::png, QSize bounds = {});
QByteArray renderSvg(const ScenePtr& scene);
QByteArray renderPdf(const ScenePtr& scene);

/// May run on any thread.
QByteArray encodePng(const QImage& image);

} // namespace svmx
