#include "core/prose/warnings.h"
#include "core/settings/setting.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/marks/dual_marks.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

void open(Driver& app, int tab, const QString& inspector) {
    auto& tabs = app.find<QTabBar>("tabs");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
    app.choose("inspector", inspector);
}

void clickIn(Driver& app, const QString& figure, Point point) {
    auto& view = app.find<FigureView>("figure-" + figure);
    Driver::drag(view, {Driver::positionIn(view, point)});
    app.settle();
}

Project smallSearch() {
    return moons("kernel=rbf gamma=1 C-grid=0.01:100:5 gamma-grid=0.01:100:5");
}

} // namespace

class InspectorsTest : public QObject {
    Q_OBJECT

private slots:
    void theMarginOfAGuessCanBeDraggedOnAxesOfUnlikeUnits() {
        Project project = with("inspector=beat");
        Imported penguins = sampleCalled("penguins").load();
        penguins.columns.y = "bill depth (mm)";
        penguins.applyTo(project);
        Driver app(project);
        const Guess guess = guessOf(project, *app.scene().presentChart());
        const auto [from, to, diamond] = handlesOf(guess, app.plot().shown());
        const Point outwards = diamond - (from + to) * 0.5;
        QVERIFY(length(outwards) > 20 && length(outwards) < 60);
        app.dragOnPlot({app.plot().shown().toData(diamond), app.plot().shown().toData(diamond + outwards)});
        VERIFY_NEAR(app.project().view.guess.value_or(guess).halfWidth / guess.halfWidth, 2, 0.1);
    }

    void roundingNeverShowsAsANegativeGap() {
        Project project = with("inspector=objective C=1e7");
        Imported penguins = sampleCalled("penguins").load();
        penguins.columns.y = "bill depth (mm)";
        penguins.applyTo(project);
        Driver app(project);
        for (const QString C : {"1e5", "1e6", "1e7"}) {
            app.type("C", C);
            QVERIFY2(!app.text("remarks-words").contains("dual: −"), qPrintable(app.text("remarks-words")));
        }
    }

    void restingOnAPointSaysWhyItMatters() {
        Driver app(threePoints());
        Driver::moveMouse(app.plot(), Driver::positionIn(app.plot(), {2, 3}));
        VERIFY_CONTAINS(app.text("point-card"), "α = 2/5, y·f(x) = 1, ξ = 0 It lies on the margin");
        Driver::moveMouse(app.plot(), Driver::positionIn(app.plot(), {2, 0}));
        VERIFY_CONTAINS(app.text("point-card"), "α = 0, y·f(x) = 7/5, ξ = 0 It lies outside the margin");
    }

    void theDualTableSortsAndIsLinkedBothWays() {
        Driver app(threePoints());
        open(app, 1, "Support vectors");
        VERIFY_CONTAINS(app.text("solution"), "w = (2/5, 4/5), b = −11/5");
        auto& table = app.find<QTableView>("dual-table");
        QCOMPARE(table.model()->index(0, 2).data(), "2/5");
        table.setFocus();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(1, 0)).center());
        QCOMPARE(app.project().view.selection, Rows{2});
        app.dragOnPlot({{2, 0}});
        QCOMPARE(table.selectionModel()->selectedRows().value(0).data(), "1");
        table.sortByColumn(3, Qt::DescendingOrder);
        QCOMPARE(table.model()->index(0, 3).data(), "7/5");
        QCOMPARE(table.selectionModel()->selectedRows().value(0).row(), 0);
    }

    void slackSegmentsReachTheMargin() {
        Driver app(ofPoints({{-1, 0, 0}, {1, 0, 1}}, "C=0.25 xlim=-3,3 ylim=-1,1 layers=points inspector=points"));
        app.click("layer-slack");
        const auto isMarked = [&](double x) {
            return app.colourAt({x, 0}) != Qt::white || app.colourAt({x, 0.01}) != Qt::white;
        };
        QVERIFY(isMarked(1.9) && isMarked(-1.9) && !isMarked(2.1) && !isMarked(0.5));
    }

    void removingTheOtherPointsIsOneUndoableStep() {
        Driver app(moons("kernel=rbf inspector=points"));
        const double before = decisionAt(app.fit(), {0.5, 0.2});
        const size_t support = supportCount(app.fit().roles);
        app.click("keep-support");
        QCOMPARE(app.data().size(), support);
        VERIFY_NEAR(decisionAt(app.fit(), {0.5, 0.2}), before, 1e-8);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.data().size(), 100);
    }

    void thePrimalAndTheDualShowTheirValues() {
        Driver app(ofPoints({{-1, 0, 0}, {1, 0, 1}}, "C=0.25"));
        open(app, 1, "Primal and dual");
        VERIFY_CONTAINS(app.text("primal"), R"(\tfrac{1}{8} + \tfrac{1}{4} = \tfrac{3}{8})");
        VERIFY_CONTAINS(app.text("dual"), R"(\tfrac{1}{2} - \tfrac{1}{8} = \tfrac{3}{8})");
        VERIFY_CONTAINS(app.text("remarks-words"), "Gap, primal − dual: 0.");
        clickIn(app, "loss", {0.5, 0.5});
        QCOMPARE(app.project().view.selection.size(), 1);
    }

    void aStudentsLineIsScoredAndTheOptimumRevealed() {
        Driver app(threePoints("C=10 xlim=-1,6 ylim=-1,5 guess=0,4,4,4,1"));
        open(app, 1, "Beat the SVM");
        QCOMPARE(app.colourAt({0, 0}).rgb(), QColor(Qt::white).rgb());
        app.press(Qt::Key_X);
        app.dragOnPlot({{0, 4}, {0, 2}});
        app.dragOnPlot({{4, 4}, {4, 2}});
        VERIFY_CONTAINS(app.text("contest"), "Objective 0.5 ?");
        app.dragOnPlot({{2, 3}, {2, 4}});
        VERIFY_CONTAINS(app.text("contest"), "Objective 10.1 ?");
        app.click("reveal");
        VERIFY_CONTAINS(app.text("contest"), "Objective 10.1 0.4");
    }

    void thePairListMeansWhatItShowsWhileANewFitIsOnItsWay() {
        Driver app(with("centers=4"));
        Session& session = app.workspace.session;
        {
            const QSignalBlocker notShownYet(session);
            app.workspace.document.set("centers", "2");
            Driver::waitUntil([&] { return session.isIdle(); });
            QTest::keyClick(&app.find("pair"), Qt::Key_End);
        }
        QCOMPARE(app.project().display.pair, "2,3");
        QCOMPARE(app.fit().model.classCount(), 2);
    }

    void choosingAPairShowsItAloneAndInspectorsFollow() {
        Driver app(with("layers=regions,points"));
        app.choose("pair", "1 vs 2");
        QCOMPARE(app.colourAt({11, 0}).rgb(), Theme().tint(2, 0).rgb());
        open(app, 1, "Support vectors");
        QCOMPARE(app.scene().explanation->output, 2);
        app.choose("pair", "all pairs");
        QCOMPARE(app.colourAt({11, 0}).rgb(), Theme().tint(0, 0).rgb());
    }

    void theProbeFollowsTheMouseAndABarSelectsItsVector() {
        Driver app(threePoints("xlim=-1,5 ylim=-1,5"));
        open(app, 1, "f(x) as a sum");
        app.press(Qt::Key_X);
        app.dragOnPlot({{4, 1}});
        QCOMPARE(app.project().view.probe, (Point{4, 1}));
        clickIn(app, "sum", {1, 0});
        QCOMPARE(app.project().view.selection, Rows{2});
        VERIFY_CONTAINS(app.find<FigureView>("figure-sum").figure().caption, "At (4, 1)");
    }

    void theKernelMatrixSelectsAndTheLiftTurns() {
        Driver app(moons("n-samples=20000 kernel=rbf"));
        open(app, 1, "Kernel matrix");
        VERIFY_CONTAINS(app.find<FigureView>("figure-kernel").figure().caption, "A sample: 100 of 20\u202f000");
        clickIn(app, "kernel", {50, -95});
        QCOMPARE(app.data().labels[app.project().view.selection.at(0)], 1);
        app.choose("inspector", "Lift to 3-D");
        auto& lift = app.find<FigureView>("figure-lift");
        const QImage before = lift.grab().toImage();
        Driver::drag(lift, {{100, 100}, {130, 110}});
        app.settle();
        QCOMPARE(std::pair(app.project().view.azimuth, app.project().view.elevation), std::pair(5.0, 30.0));
        QVERIFY(lift.grab().toImage() != before);
    }

    void theSolverCanBeSteppedScrubbedAndPlayed() {
        Driver app(threePoints("C=10"));
        open(app, 3, "Watch it learn");
        QTest::keyClick(&app.find<QSlider>("solver-step"), Qt::Key_Home);
        VERIFY_CONTAINS(app.text("step-facts"), "Gap, primal − dual 30");
        const QImage start = app.picture();
        app.click("solver-forward");
        VERIFY_CONTAINS(app.text("step-facts"), "Step 1 of");
        QVERIFY(app.picture() != start);
        app.click("solver-play");
        Driver::waitUntil([&] {
            return app.project().view.solverStep == static_cast<int>(app.workspace.session.scene().trace->lastStep());
        });
        VERIFY_CONTAINS(app.text("step-facts"), "Worst violation 0");
    }

    void theMapPreviewsAndAppliesWithoutBeingRecomputed() {
        Driver app(smallSearch());
        open(app, 2, "Map of scores");
        auto& map = app.find<FigureView>("figure-search");
        const QImage plain = app.picture();
        Driver::moveMouse(map, Driver::positionIn(map, {1.1, 1.9}));
        QCOMPARE(app.scene().preview.at(0)->model.training.kernel.gamma, 10);
        QVERIFY(app.picture() != plain && app.project().model.C == 1);

        Driver::drag(map, {Driver::positionIn(map, {-1, 0}), Driver::positionIn(map, {1.1, 1.9})});
        QCOMPARE(std::pair(app.fit().request.parameters.C, app.fit().model.training.kernel.gamma),
                 std::pair(100.0, 10.0));
        QCOMPARE(app.workspace.document.state().past.size(), 1);
        app.choose("measure", "Training score");
        QCOMPARE(app.workspace.session.runCount(Stage::map), 1);
        app.type("C-grid", "1:1000:4");
        QCOMPARE(app.scene().map->knownCount(), 20);
    }

    void aGridMovesToWhereTheScoreIsStillRising() {
        Driver app(with("sample=diabetes kernel=rbf standardize=true C=50 inspector=search C-grid=0.01:1:3 "
                        "gamma-grid=0.001,0.1,10"));
        const auto figure = [&] {
            app.settle();
            return app.find<FigureView>("figure-search").figure();
        };
        VERIFY_CONTAINS(figure().caption, "still rising");
        QCOMPARE(figure().legend.size(), 1); // C = 50 is off the grid, so there is no "now".
        app.click("beyond-edge");
        QCOMPARE(setting("C-grid").get(app.project()), "0.1:10:3");
        QCOMPARE(setting("gamma-grid").get(app.project()), "0.001,0.1,10");

        app.type("C-grid", "0.3,30,3000");
        app.type("gamma-grid", "0.1");
        QVERIFY(!figure().caption.contains("rising") && !app.find("beyond-edge").isVisible());
        QCOMPARE(figure().legend.size(), 2);
    }

    void slackIsOfferedOnlyWhereItCanBeDrawn() {
        Driver app(with("sample=wine view=slice"));
        open(app, 1, "Support vectors");
        app.settle();
        QVERIFY(!app.find("layer-slack").isVisible());
        app.click("view-margin");
        app.settle();
        QVERIFY(app.find("layer-slack").isVisible());
    }

    void nobodyIsAskedToDrawWhereTheyCannot() {
        Driver app(with("sample=wine label=none model=svc"));
        app.settle();
        QVERIFY(!app.find("drawing-hint").isVisible());
        VERIFY_CONTAINS(obstacleOf(app.fit()), "no classes");
    }

    void aCurveTakesTheMapsPlaceForTheLinearKernel() {
        Driver app(with("kernel=linear inspector=search", smallSearch()));
        QCOMPARE(app.find<FigureView>("figure-search").figure().y.label, "accuracy");
        app.click("kernel-poly");
        app.choose("inspector", "Validation curve");
        app.choose("curve", "Degree");
        clickIn(app, "curve", {5, 0.8});
        QCOMPARE(app.project().model.degree, 5);
    }

    void aPinStaysAsAGhostAndASmallPlotCanBeAdopted() {
        Driver app(moons());
        app.press(Qt::Key_P);
        open(app, 2, "Side by side");
        auto& grid = app.find<FigureView>("figure-compare");
        Driver::drag(grid, {{grid.width() / 4, grid.area().top() + 250}});
        QCOMPARE(app.fit().request.parameters.kernel, findKernelType("rbf"));
        QCOMPARE(app.scene().pins.at(0)->request.parameters.kernel, findKernelType("linear"));
        VERIFY_CONTAINS(app.plot().figure().legend.back().text, "pinned: linear kernel");
        app.choose("compare", "Values of the parameters");
        QCOMPARE(app.scene().compared.size(), 9);
    }

    void aSweepIsOneUndoStep() {
        Driver app(moons("kernel=rbf"));
        app.triggerInMenu("sweep", "γ");
        Driver::waitUntil([&] { return app.project().model.gamma.value > 0.0013; });
        app.press(Qt::Key_Escape);
        QVERIFY(!app.workspace.sweeper.isPlaying());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.project() == moons("kernel=rbf"));
    }

    void aPanDuringASweepEndsItAsOneStep() {
        Driver app(moons("kernel=rbf"));
        app.triggerInMenu("sweep", "γ");
        app.dragOnPlot({{-1, -1}, {-0.5, -1}});
        QVERIFY(!app.workspace.sweeper.isPlaying());
        QCOMPARE(app.workspace.document.state().past.size(), 1);
    }

    void explanationsAllowForWeightsAndForGammaScale() {
        Driver app(ofPoints({{-1, 0, 0}, {1, 0, 1}}, "C=0.1 class-weight=0:2,1:2 select=0"));
        VERIFY_CONTAINS(app.text("selected-point"), "α = 1/5");
        VERIFY_CONTAINS(app.text("selected-point"), "at its bound, C·weight");
        Driver other(with("kernel=rbf select=0"));
        VERIFY_CONTAINS(other.text("selected-point"), "or γ = scale");
    }

    void aConfusionCellHighlightsItsPoints() {
        Driver app(moons("test-size=0.4"));
        open(app, 0, "Confusion matrix");
        app.choose("evaluate-on", "Test points");
        clickIn(app, "confusion", {1.5, -0.5});
        QVERIFY(!app.project().view.selection.empty());
        for (const size_t row : app.project().view.selection)
            QVERIFY(app.data().labels[row] == 0 && app.fit().predicted.labels[row] == 1 &&
                    std::ranges::count(app.fit().rows.split.test, row) == 1);
        VERIFY_CONTAINS(app.text("metrics"), "Balanced accuracy");
    }

    void theTruthIsOfferedOnlyWhereItIsKnown() {
        Driver app(with("centers=2 cluster-std=2 seed=0"));
        open(app, 2, "The truth");
        VERIFY_CONTAINS(app.text("errors"), "Bayes error 18.");
        app.click("layer-resamples");
        QCOMPARE(app.scene().resamples.size(), 12);
        app.choose("source", "Iris flowers");
        QVERIFY(!app.find("layer-bayes").isVisible());
    }
};

const bool registered = registerSuite<InspectorsTest>(__FILE__);

} // namespace svmx::test

#include "inspectors_test.moc"
