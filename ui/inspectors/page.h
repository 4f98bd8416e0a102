#pragma once

#include "ui/controls/fact_table.h"
#include "ui/controls/setting_controls.h"

#include <QPushButton>

namespace svmx {

/// An inspector: a column of parts, each of which keeps itself up to date from the scene.
/// Only the open one exists, so the others cost nothing.
class InspectorPage : public QWidget {
public:
    explicit InspectorPage(Session& session) : session_(session), column_(columnIn(this)) {}

    Session& session() const { return session_; }

    void add(QWidget* widget, int stretch = 0) { column_->addWidget(widget, stretch); }
    /// Says what the inspector is for. Lessons and presenter mode leave these out.
    void addIntroduction(const QString& text);
    /// A page within this one, which they leave out too.
    InspectorPage& addOptionalPart();
    /// These two are hidden while they are empty. Markup must escape whatever users wrote.
    QLabel* addText(const QString& name, const std::function<QString(const Scene&)>& text,
                    Qt::TextFormat format = Qt::PlainText);
    void addFacts(const QString& name, const std::function<Facts(const Scene&)>& facts,
                  FactTable::Header header = FactTable::Header::none);
    void addSettings(const QStringList& keys);
    void addLayers(std::initializer_list<Layer> layers);
    void addFigure(FigureKind kind);
    /// Shown while `offered` holds.
    QPushButton* addButton(const QString& name, const QString& text, const std::function<bool(const Scene&)>& offered,
                           const std::function<void(Project&)>& change);
    void finish() { column_->addStretch(); }

private:
    Session& session_;
    QVBoxLayout* column_;
};

/// The object name of the parts that a lesson or presenter mode can do without.
inline constexpr auto optionalPart = "optional";

void buildSummary(InspectorPage& page);
void buildConfusion(InspectorPage& page);
void buildPoints(InspectorPage& page);
void buildObjective(InspectorPage& page);
void buildBeat(InspectorPage& page);
void buildKernel(InspectorPage& page);
void buildMap(InspectorPage& page);
void buildCurve(InspectorPage& page);
void buildScoreboard(InspectorPage& page);
void buildTruth(InspectorPage& page);
void buildSolver(InspectorPage& page);

} // namespace svmx
