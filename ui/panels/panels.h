#pragma once

// The parts of the window around the plot. None knows another, or the window.

#include "ui/state/workspace.h"

#include <QLabel>
#include <QStatusBar>

namespace svmx {

/// Where the points come from, and how they are prepared. `openFile` is called when the user asks for a file.
QWidget* dataPanel(Workspace& workspace, const std::function<void()>& openFile);
QWidget* modelPanel(Session& session);

/// Under the plot, for more features than it has axes: the choice of view, and where a slice lies.
QWidget* viewBar(Session& session);

/// Every point in a table that can be typed into.
QWidget* pointsTable(Session& session);

/// The state of the fit on the left, and the readout on the right.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Session& session);

    /// It stands at the far end, and makes way for a long readout.
    void addAside(QWidget* widget);
    void setReadout(const QString& text);

private:
    QLabel* readout_;
    QWidget* aside_;
};

} // namespace svmx
