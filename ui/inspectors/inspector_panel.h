#pragma once

#include "ui/state/session.h"

#include <QComboBox>
#include <QScrollArea>
#include <QTabBar>

namespace svmx {

/// The tabs beside the plot. Which inspector is open is part of the project's view.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Session& session);

    /// Leaves out the tabs, introductions and secondary controls.
    void setSpare(bool spare);

signals:
    void exportRequested(svmx::FigureKind figure);

private:
    void open(Inspector inspector);
    void follow(Inspector inspector);

    Session& session_;
    QTabBar* tabs_;
    QComboBox* choice_;
    QWidget* header_;
    QWidget* exportButton_;
    QScrollArea* area_;
    std::optional<Inspector> shown_;
    bool spare_ = false;
};

/// The figure that the inspector shows, or the plot if it has none of its own.
FigureKind figureOf(Inspector inspector);

} // namespace svmx
