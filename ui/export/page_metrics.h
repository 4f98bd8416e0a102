#pragma once

#include "core/project/display.h"
#include "ui/export/format.h"

#include <QSize>

namespace svmx {

/// A page's size in each of the units that formats use.
struct PageMetrics {
    /// Throws an `Error` if the image would be absurdly large, or too small for its text.
    PageMetrics(const Page& page, Format format);

    double dpi;
    QSize pixels;
    QSizeF inches;
    /// In the theme's units.
    QSize units;
};

} // namespace svmx
