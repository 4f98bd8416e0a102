#include "core/project/descriptors.h"

#include "core/support/expect.h"

#include <QCoreApplication>

#include <algorithm>

namespace svmx {
namespace {

template <class Info, class Id>
const Info& infoIn(std::span<const Info> table, Id id) {
    const auto found = std::ranges::find(table, id, &Info::id);
    SVMX_EXPECT(found != table.end());
    return *found;
}

constexpr auto aboutCandidates =
    QT_TRANSLATE_NOOP("SettingTables", "Point at a setting to preview its model. Click or drag to use it.");

} // namespace

std::span<const InspectorInfo> allInspectors() {
    using enum Part;
    // clang-format off
    static const std::vector<InspectorInfo> all{
        {Inspector::summary, "summary", QT_TRANSLATE_NOOP("SettingTables", "The model"), Tab::summary, {}},
        {Inspector::confusion, "confusion", QT_TRANSLATE_NOOP("SettingTables", "Confusion matrix"), Tab::summary,
         {labelledScores}, Stage::evaluation,
         QT_TRANSLATE_NOOP("SettingTables", "Click a cell to see its points on the plot."), {"evaluate-on"}},
        {Inspector::roc, "roc", QT_TRANSLATE_NOOP("SettingTables", "ROC curve"), Tab::summary,
         {labelledScores}, Stage::evaluation,
         QT_TRANSLATE_NOOP("SettingTables", "What is caught against what is falsely flagged, as the threshold on the "
                                            "score moves."), {"evaluate-on"}},
        {Inspector::predicted, "predicted", QT_TRANSLATE_NOOP("SettingTables", "Predicted against actual"),
         Tab::summary, {values}, Stage::chart,
         QT_TRANSLATE_NOOP("SettingTables", "A perfect prediction lies on the diagonal. Click a point to select it.")},
        {Inspector::weights, "weights", QT_TRANSLATE_NOOP("SettingTables", "Which features matter"), Tab::summary,
         {severalFeatures}, Stage::importance},

        {Inspector::points, "points", QT_TRANSLATE_NOOP("SettingTables", "Support vectors"), Tab::why,
         {dual}, Stage::explanation},
        {Inspector::images, "images", QT_TRANSLATE_NOOP("SettingTables", "Support vectors as images"), Tab::why,
         {dual, images}, Stage::chart,
         QT_TRANSLATE_NOOP("SettingTables", "The model is built from its support vectors alone. Click one to select it.")},
        {Inspector::objective, "objective", QT_TRANSLATE_NOOP("SettingTables", "Primal and dual"), Tab::why,
         {dual}, Stage::explanation},
        {Inspector::beat, "beat", QT_TRANSLATE_NOOP("SettingTables", "Beat the SVM"), Tab::why,
         {dual, classes, plane}, Stage::explanation,
         QT_TRANSLATE_NOOP("SettingTables", "Drag the round handles to place your line, and the diamond to set its "
                                            "margin. Make the objective as small as you can."), {"guess"}},
        {Inspector::sum, "sum", QT_TRANSLATE_NOOP("SettingTables", "f(x) as a sum"), Tab::why,
         {dual}, Stage::explanation,
         QT_TRANSLATE_NOOP("SettingTables", "f(x) adds up a term for each support vector, and b. Drag the star to "
                                            "move x. Select a point to see how far its kernel reaches."), {"probe"}},
        {Inspector::kernel, "kernel", QT_TRANSLATE_NOOP("SettingTables", "Kernel matrix"), Tab::why,
         {dual}, Stage::explanation,
         QT_TRANSLATE_NOOP("SettingTables", "All that the dual knows of the points: how alike each two are. Click a "
                                            "row to see its point's reach.")},
        {Inspector::lift, "lift", QT_TRANSLATE_NOOP("SettingTables", "Lift to 3-D"), Tab::why,
         {dual, regions, plane}, Stage::explanation,
         QT_TRANSLATE_NOOP("SettingTables", "Lifted into space, the two sides are cut by a flat plane. Drag to turn "
                                            "it. With poly of degree 2 and coef0 = 0, this is the true feature space."),
         {"azimuth", "elevation"}},

        {Inspector::search, "search", QT_TRANSLATE_NOOP("SettingTables", "Map of scores"), Tab::tune,
         {}, Stage::map, aboutCandidates,
         {"measure", "map-across", "C-grid", "nu-grid", "n-neighbors-grid", "gamma-grid", "epsilon-grid", "folds"}},
        {Inspector::curve, "curve", QT_TRANSLATE_NOOP("SettingTables", "Validation curve"), Tab::tune,
         {}, Stage::curve, aboutCandidates,
         {"curve", "C-grid", "nu-grid", "n-neighbors-grid", "gamma-grid", "epsilon-grid", "folds"}},
        {Inspector::compare, "compare", QT_TRANSLATE_NOOP("SettingTables", "Side by side"), Tab::tune,
         {}, Stage::compared, QT_TRANSLATE_NOOP("SettingTables", "Click a plot to use its settings."),
         {"compare", "compare-C", "compare-gamma"}},
        {Inspector::scoreboard, "scoreboard", QT_TRANSLATE_NOOP("SettingTables", "Against the pins"), Tab::tune,
         {}, Stage::scoreboard,
         QT_TRANSLATE_NOOP("SettingTables", "Pin a model (P), choose another, and compare them here. Choose by "
                                            "cross-validation, and report the test score."), {"folds"}},
        {Inspector::truth, "truth", QT_TRANSLATE_NOOP("SettingTables", "The truth"), Tab::tune,
         {classes, plane}, Stage::bayes,
         QT_TRANSLATE_NOOP("SettingTables", "The Bayes boundary is the best that any classifier can do. Boundaries "
                                            "refitted on fresh samples scatter when variance is high, and miss it "
                                            "together when bias is high.")},

        {Inspector::solver, "solver", QT_TRANSLATE_NOOP("SettingTables", "Watch it learn"), Tab::solver,
         {dual}, Stage::trace,
         QT_TRANSLATE_NOOP("SettingTables", "Each step of SMO changes the α of two points: the one that is furthest "
                                            "from optimal, and the partner with which it gains most.")},
    };
    // clang-format on
    return all;
}

std::span<const FigureInfo> allFigures() {
    using enum FigureKind;
    static const std::vector<FigureInfo> all{
        {regions, "regions", QT_TRANSLATE_NOOP("SettingTables", "The plot"), Inspector::summary},
        {loss, "loss", QT_TRANSLATE_NOOP("SettingTables", "Loss"), Inspector::objective},
        {sum, "sum", QT_TRANSLATE_NOOP("SettingTables", "f(x) as a sum"), Inspector::sum},
        {kernel, "kernel", QT_TRANSLATE_NOOP("SettingTables", "Kernel matrix"), Inspector::kernel},
        {lift, "lift", QT_TRANSLATE_NOOP("SettingTables", "Lift to 3-D"), Inspector::lift},
        {solver, "solver", QT_TRANSLATE_NOOP("SettingTables", "Solver's progress"), Inspector::solver},
        {search, "search", QT_TRANSLATE_NOOP("SettingTables", "Map of scores"), Inspector::search},
        {curve, "curve", QT_TRANSLATE_NOOP("SettingTables", "Validation curve"), Inspector::curve},
        {compare, "compare", QT_TRANSLATE_NOOP("SettingTables", "Side by side"), Inspector::compare},
        {confusion, "confusion", QT_TRANSLATE_NOOP("SettingTables", "Confusion matrix"), Inspector::confusion},
        {roc, "roc", QT_TRANSLATE_NOOP("SettingTables", "ROC curve"), Inspector::roc},
        {predicted, "predicted", QT_TRANSLATE_NOOP("SettingTables", "Predicted against actual"), Inspector::predicted},
        {weights, "weights", QT_TRANSLATE_NOOP("SettingTables", "Which features matter"), Inspector::weights},
        {images, "images", QT_TRANSLATE_NOOP("SettingTables", "Support vectors as images"), Inspector::images},
        {spectrum, "spectrum", QT_TRANSLATE_NOOP("SettingTables", "Eigenvalues of the kernel matrix"),
         Inspector::kernel},
        {scoreboard, "scoreboard", QT_TRANSLATE_NOOP("SettingTables", "Against the pins"), Inspector::scoreboard},
    };
    return all;
}

std::span<const LayerInfo> allLayers() {
    using enum Part;
    static const std::vector<LayerInfo> all{
        {Layer::regions, "regions", QT_TRANSLATE_NOOP("SettingTables", "Regions"), {}},
        {Layer::shading, "shading", QT_TRANSLATE_NOOP("SettingTables", "Shading by decision value"), {regions}},
        {Layer::boundary, "boundary", QT_TRANSLATE_NOOP("SettingTables", "Boundary or curve"), {}},
        {Layer::margins, "margins", QT_TRANSLATE_NOOP("SettingTables", "Margins or tube"), {margins}},
        {Layer::points, "points", QT_TRANSLATE_NOOP("SettingTables", "Points"), {}},
        {Layer::support, "support", QT_TRANSLATE_NOOP("SettingTables", "Support vectors"), {dual}},
        {Layer::ties, "ties", QT_TRANSLATE_NOOP("SettingTables", "Tied votes"), {votes}},
        {Layer::probability,
         "probability",
         QT_TRANSLATE_NOOP("SettingTables", "Shading by probability"),
         {probabilities}},
        {Layer::slack, "slack", QT_TRANSLATE_NOOP("SettingTables", "Slack segments"), {dual}},
        {Layer::alphaSize, "alpha-size", QT_TRANSLATE_NOOP("SettingTables", "Marker size by α"), {dual}},
        {Layer::alphaLabels, "alpha-labels", QT_TRANSLATE_NOOP("SettingTables", "α labels"), {dual}},
        {Layer::normal,
         "w",
         QT_TRANSLATE_NOOP("SettingTables", "w and the margin's width"),
         {weights, classes, margins, plane}},
        {Layer::bayes, "bayes", QT_TRANSLATE_NOOP("SettingTables", "Bayes boundary"), {classes, density}},
        {Layer::resamples, "resamples", QT_TRANSLATE_NOOP("SettingTables", "Fits to fresh samples"), {generator}},
    };
    return all;
}

const InspectorInfo& infoOf(Inspector inspector) {
    return infoIn(allInspectors(), inspector);
}

const FigureInfo& infoOf(FigureKind figure) {
    return infoIn(allFigures(), figure);
}

const LayerInfo& infoOf(Layer layer) {
    return infoIn(allLayers(), layer);
}

FigureKind figureOf(Inspector inspector) {
    const auto found = std::ranges::find(allFigures(), inspector, &FigureInfo::inspector);
    return found == allFigures().end() ? FigureKind::regions : found->id;
}

} // namespace svmx
