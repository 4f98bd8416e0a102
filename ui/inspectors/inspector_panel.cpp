#include "ui/inspectors/inspector_panel.h"

#include "ui/inspectors/page.h"

namespace svmx {
namespace {

/// Each tab holds the inspectors from its own first one up to the next tab's.
constexpr std::array firstOfTab{Inspector::summary, Inspector::points, Inspector::search, Inspector::solver};

int tabOf(Inspector inspector) {
    return static_cast<int>(std::ranges::upper_bound(firstOfTab, inspector) - firstOfTab.begin()) - 1;
}

void buildFigurePage(InspectorPage& page, FigureKind figure, const QString& introduction, const QStringList& settings) {
    page.addIntroduction(introduction);
    page.addFigure(figure);
    page.addSettings(settings);
}

void build(InspectorPage& page, Inspector inspector) {
    const QString aboutCandidates = Text::tr("Point at a setting to preview its boundary. Click or drag to use it.");
    switch (inspector) {
    case Inspector::summary:
        return buildSummary(page);
    case Inspector::confusion:
        return buildConfusion(page);
    case Inspector::roc:
        return buildFigurePage(
            page, FigureKind::roc,
            Text::tr("What is caught against what is falsely flagged, as the threshold on the score moves."),
            {"evaluate-on"});
    case Inspector::points:
        return buildPoints(page);
    case Inspector::objective:
        return buildObjective(page);
    case Inspector::beat:
        return buildBeat(page);
    case Inspector::sum:
        return buildFigurePage(page, FigureKind::sum,
                               Text::tr("f(x) = Σ αᵢ yᵢ K(xᵢ, x) + b. Drag the star to move x. Select a point to see "
                                        "how far its kernel reaches."),
                               {"probe"});
    case Inspector::kernel:
        return buildFigurePage(
            page, FigureKind::kernel,
            Text::tr(
                "All that the dual knows of the points: how alike each two are. Click a row to see its point's reach."),
            {});
    case Inspector::lift:
        return buildFigurePage(page, FigureKind::lift,
                               Text::tr("Lifted into space, the classes are cut by a flat plane. Drag to turn it. With "
                                        "poly of degree 2 and coef0 = 0, this is the true feature space."),
                               {"azimuth", "elevation"});
    case Inspector::search:
        return buildFigurePage(page, FigureKind::search, aboutCandidates, {"measure", "C-grid", "gamma-grid", "folds"});
    case Inspector::curve:
        return buildFigurePage(page, FigureKind::curve, aboutCandidates, {"curve", "C-grid", "gamma-grid", "folds"});
    case Inspector::compare:
        return buildFigurePage(page, FigureKind::compare, Text::tr("Click a plot to use its settings."),
                               {"compare", "compare-C", "compare-gamma"});
    case Inspector::truth:
        return buildTruth(page);
    case Inspector::solver:
        return buildSolver(page);
    }
}

} // namespace

FigureKind figureOf(Inspector inspector) {
    for (size_t figure = 0; figure < setting("figure").choices.size(); ++figure)
        if (inspectorOf(static_cast<FigureKind>(figure)) == inspector)
            return static_cast<FigureKind>(figure);
    return FigureKind::regions;
}

InspectorPanel::InspectorPanel(Session& session)
    : session_(session), tabs_(new QTabBar), choice_(narrowComboBox(Text::tr("Inspector"))) {
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(Text::tr("Inspector"));
    tabs_->setDocumentMode(true);
    tabs_->setUsesScrollButtons(false);
    for (const QString& title : {Text::tr("Summary"), Text::tr("Why"), Text::tr("Tune"), Text::tr("Solver")})
        tabs_->addTab(title);
    choice_->setObjectName("inspector");
    QToolButton* exportButton = iconButton("export", Text::tr("Export this figure…"));
    exportButton_ = exportButton;
    header_ = inARow({choice_, exportButton});
    area_ = scrolling(new QWidget);
    QVBoxLayout* column = columnIn(this, 8);
    column->addWidget(tabs_);
    column->addWidget(header_);
    column->addWidget(area_);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) { open(firstOfTab[static_cast<size_t>(tab)]); });
    connect(choice_, &QComboBox::activated, this, [this](int index) {
        open(static_cast<Inspector>(static_cast<int>(firstOfTab[static_cast<size_t>(tabs_->currentIndex())]) + index));
    });
    connect(exportButton, &QToolButton::clicked, this,
            [this] { emit exportRequested(figureOf(session_.project().view.inspector)); });
    followScene(session, this,
                [this](const Scene& scene) { area_->setEnabled(!scene.stale || scene.isFitOfPresentPoints()); });
    followProject(session, this, [this](const Project& project) { follow(project.view.inspector); });
}

void InspectorPanel::setSpare(bool spare) {
    if (std::exchange(spare_, spare) == spare)
        return;
    tabs_->setHidden(spare);
    shown_.reset();
    follow(session_.project().view.inspector);
}

void InspectorPanel::open(Inspector inspector) {
    session_.document().edit([=](Project& project) { project.view.inspector = inspector; });
}

void InspectorPanel::follow(Inspector inspector) {
    if (std::exchange(shown_, inspector) == inspector)
        return;
    const QSignalBlocker quiet(tabs_);
    const int tab = tabOf(inspector);
    tabs_->setCurrentIndex(tab);
    QStringList titles;
    for (size_t i = 0; i < setting("inspector").choices.size(); ++i)
        if (tabOf(static_cast<Inspector>(i)) == tab)
            titles << Setting::translated(setting("inspector").choices[i].label);
    showItems(*choice_, titles, static_cast<int>(inspector) - static_cast<int>(firstOfTab[static_cast<size_t>(tab)]));
    exportButton_->setHidden(spare_ || figureOf(inspector) == FigureKind::regions);

    // The old page may be in the middle of handling the click that led here.
    area_->takeWidget()->deleteLater();
    auto* page = new InspectorPage(session_);
    build(*page, inspector);
    page->finish();
    for (QWidget* part : page->findChildren<QWidget*>(optionalPart))
        part->setHidden(spare_);
    area_->setWidget(page);
}

} // namespace svmx
