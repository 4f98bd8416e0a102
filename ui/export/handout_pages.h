#pragma once

#include "core/lessons/handout_sheet.h"
#include "ui/export/printed_figure.h"

namespace svmx {

/// A step with all that had to be computed or laid out for it.
struct HandoutStep {
    WorksheetStep words;
    std::vector<QStringList> coordinates;
    /// The plot, and perhaps the inspector's figure.
    std::vector<PrintedFigure> figures;
};

/// On A4, or on Letter where that is usual. May run on any thread.
QByteArray handoutPdf(const QString& title, const std::vector<HandoutStep>& steps, Sheet sheet, const StopToken& stop);

} // namespace svmx
