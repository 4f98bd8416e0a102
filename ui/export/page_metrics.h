#pragma once

#include "core/project/display.h"

#include <QSize>
#include <QStringList>

namespace svmx {

enum class ImageFormat { png, svg, pdf, gif };

inline const QStringList imageEndings{"png", "svg", "pdf", "gif"};

/// By a file's ending, in lower case.
std::optional<ImageFormat> imageFormatOf(const QString& ending);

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

} // namespace svmx
