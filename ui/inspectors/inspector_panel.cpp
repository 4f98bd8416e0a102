#include "ui/inspectors/inspector_panel.h"

#include "ui/inspectors/page.h"

namespace svmx {
namespace {

/// Any other inspector shows just its figure.
void buildContent(InspectorPage& page, Inspector inspector) {
    static const std::map<Inspector, void (*)(InspectorPage&)> builders{
        {Inspector::summary, buildSummary}, {Inspector::confusion, buildConfusion},
        {Inspector::points, buildPoints},   {Inspector::objective, buildObjective},
        {Inspector::beat, buildBeat},       {Inspector::scoreboard, buildScoreboard},
        {Inspector::search, buildMap},      {Inspector::curve, buildCurve},
        {Inspector::truth, buildTruth},     {Inspector::solver, buildSolver},
        {Inspector::kernel, buildKernel},
    };
    if (builders.contains(inspector))
        builders.at(inspector)(page);
    else
        page.addFigure(figureOf(inspector));
}

void build(InspectorPage& page, const InspectorInfo& info) {
    if (info.introduction != nullptr)
        page.addIntroduction(Setting::translated(info.introduction));
    buildContent(page, info.id);
    if (!info.settings.empty())
        page.addSettings({info.settings.begin(), info.settings.end()});
    page.finish();
}

} // namespace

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

    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) { openTab(static_cast<Tab>(tab)); });
    connect(choice_, &QComboBox::activated, this,
            [this](int index) { open(offeredIn(infoOf(*shown_).tab)[static_cast<size_t>(index)]); });
    connect(exportButton, &QToolButton::clicked, this, [this] { emit exportRequested(figureOf(*shown_)); });
    followScene(session, this,
                [this](const Scene& scene) { area_->setEnabled(!scene.stale || scene.isFitOfPresentPoints()); });
    followProject(session, this, [this](const Project&) { follow(); });
}

void InspectorPanel::setSpare(bool spare) {
    if (std::exchange(spare_, spare) == spare)
        return;
    tabs_->setHidden(spare);
    shown_.reset();
    follow();
}

std::vector<Inspector> InspectorPanel::offeredIn(Tab tab) const {
    std::vector<Inspector> offered;
    for (const InspectorInfo& info : allInspectors())
        if (info.tab == tab && session_.scene().offers(info.id))
            offered.push_back(info.id);
    return offered;
}

void InspectorPanel::open(Inspector inspector) {
    session_.document().edit([=](Project& project) { project.view.inspector = inspector; });
}

void InspectorPanel::openTab(Tab tab) {
    const std::vector<Inspector> offered = offeredIn(tab);
    if (lastInTab_.contains(tab) && session_.scene().offers(lastInTab_[tab]))
        open(lastInTab_[tab]);
    else if (!offered.empty())
        open(offered.front());
}

void InspectorPanel::follow() {
    const Scene& scene = session_.scene();
    const InspectorInfo& info = infoOf(scene.inspector());
    const bool isNewPage = std::exchange(shown_, info.id) != info.id;
    if (std::exchange(shownFor_, scene.parts) == scene.parts && !isNewPage)
        return;
    lastInTab_[info.tab] = info.id;

    const QSignalBlocker quiet(tabs_);
    for (int tab = 0; tab < tabs_->count(); ++tab)
        if (const bool isOffered = !offeredIn(static_cast<Tab>(tab)).empty(); isOffered != tabs_->isTabVisible(tab))
            tabs_->setTabVisible(tab, isOffered);
    tabs_->setCurrentIndex(static_cast<int>(info.tab));
    const std::vector<Inspector> offered = offeredIn(info.tab);
    QStringList titles;
    for (const Inspector inspector : offered)
        titles << Setting::translated(infoOf(inspector).label);
    showItems(*choice_, titles, std::ranges::find(offered, info.id) - offered.begin());
    exportButton_->setHidden(spare_ || figureOf(info.id) == FigureKind::regions);
    if (!isNewPage)
        return;

    // The old page may be in the middle of handling the click that led here.
    area_->takeWidget()->deleteLater();
    auto* page = new InspectorPage(session_);
    build(*page, info);
    for (QWidget* part : page->findChildren<QWidget*>(optionalPart))
        part->setHidden(spare_);
    area_->setWidget(page);
}

} // namespace svmx
