#include "core/models/support_vectors.h"
#include "core/project/edits.h"
#include "core/settings/setting.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

QStringList legendOf(Driver& app) {
    app.settle();
    QStringList texts;
    for (const LegendEntry& entry : app.plot().figure().legend)
        if (!entry.hidden)
            texts << entry.text;
    return texts;
}

/// How many of the rows have ink all round them, a little way out.
size_t ringedCount(Driver& app) {
    const QImage withRings = app.picture();
    app.triggerInMenu("layers", "Support vectors");
    const QImage without = app.picture();
    const auto isRinged = [&](size_t row) {
        const QPoint centre = Driver::positionIn(app.plot(), pointsOf(app.data())[row]);
        const auto inkTowards = [&](QPoint step) {
            for (int distance = 2; distance < 12; ++distance)
                if (withRings.pixel(centre + distance * step) != without.pixel(centre + distance * step))
                    return true;
            return false;
        };
        return std::ranges::all_of(std::array<QPoint, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, inkTowards);
    };
    return rowsWhere(app.data().size(), isRinged).size();
}

} // namespace

class ModelChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelShowsWhatItHasAndNothingElse() {
        Driver app(moons("C-grid=1,10 gamma-grid=1,10 nu-grid=0.3,0.5 epsilon-grid=0.1,0.2 n-neighbors-grid=1,3"));
        for (const ModelType* type : modelTypes()) {
            app.choose("model", type->label);
            QVERIFY2(app.fit().isSettled() && app.fit().request.parameters.type == type, type->key);
            QCOMPARE(app.find("nu").isVisible(), app.project().model.uses(Parameter::nu));
            QCOMPARE(legendOf(app).contains("support vector"), type->parts.has(Part::dual));
            QCOMPARE(app.find("drawing-hint").isVisible(), false);
            for (const InspectorInfo& info : allInspectors()) {
                app.workspace.document.set("inspector", info.key);
                QCOMPARE(app.scene().inspector() == info.id, app.scene().parts.hasAll(info.needs));
            }
        }
    }

    void switchingKeepsThePointsAndCanBeUndone() {
        Driver app(moons());
        const DatasetPtr points = app.scene().data;
        app.choose("model", "Classify: logistic regression");
        QVERIFY(app.scene().data == points);
        app.choose("model", "Predict a number: SVR");
        QCOMPARE(app.data().target, Target::values);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.scene().data == points && app.project().model.type == findModelType("logistic"));
    }

    void resultsOfAnotherTaskAreNeitherShownNorPreviewed() {
        Driver app(with("model=svr n-samples=30 inspector=compare"));
        app.press(Qt::Key_P);
        Scene scene = app.scene();
        QVERIFY(scene.holds(Stage::compared));
        scene.hovered = scene.project.model;
        scene.follow(with("generator=moons", scene.project));
        QVERIFY(!scene.holds(Stage::compared));
        QVERIFY(completeScene(scene).preview.empty());
        QCOMPARE(sceneOf(with("inspector=scoreboard", scene.project)).scoreboard->size(), 1);
    }

    void aTripToRegressionKeepsTheSplitOfEditedPoints() {
        Driver app(moons("test-size=0.3 kernel=rbf gamma=2"));
        app.press(Qt::Key_A);
        app.dragOnPlot({{0, 0}});
        const Rows test = app.fit().rows.split.test;
        app.choose("model", "Predict a number: SVR");
        app.choose("model", "Classify: SVM");
        QCOMPARE(app.fit().rows.split.test, test);
        QCOMPARE(app.project().model.gamma, Gamma::fixed(2));
    }

    void gammaOutlastsOnlyPointsOfLikeUnits() {
        for (const auto& [source, stays] :
             {std::pair("Circles", true), {"Wave (regression)", false}, {"Breast cancer", false}}) {
            Driver app(moons("kernel=rbf gamma=2"));
            app.choose("source", source);
            QCOMPARE(app.project().model.gamma, stays ? Gamma::fixed(2) : Gamma());
        }
    }

    void aRegressionsPointsAreAddedAndDragged() {
        Driver app(with("model=svr kernel=rbf n-samples=30 xlim=-4,4 ylim=-3,3"));
        app.press(Qt::Key_A);
        app.dragOnPlot({{0, 2.5}});
        app.press(Qt::Key_V);
        app.dragOnPlot({{0, 2.5}, {1, -2.5}});
        QCOMPARE(app.data().size(), 31);
        VERIFY_NEAR(app.data()[30].values.at(0), 1, 0.03);
        VERIFY_NEAR(app.data()[30].target, -2.5, 0.03);
        QCOMPARE(app.fit().roles[30], Support::bound);
    }

    void aFarPointMovesThePinnedLogisticBoundaryButNotTheSvms() {
        Driver app(ofPoints({{-1, 0, 0}, {-1, 1, 0}, {1, 0, 1}, {1, 1, 1}, {2, 0.5, 1}},
                            "model=logistic xlim=-3,7 ylim=-4,4"));
        app.press(Qt::Key_P);
        app.choose("model", "Classify: SVM");
        const double svm = decisionAt(app.fit(), {0, 0});
        const double logistic = decisionAt(*app.scene().pins.at(0), {0, 0});
        app.dragOnPlot({{2, 0.5}, {6, 0.5}});
        VERIFY_NEAR(decisionAt(app.fit(), {0, 0}), svm, 1e-9);
        QVERIFY(std::abs(decisionAt(*app.scene().pins.at(0), {0, 0}) - logistic) > 0.03);
    }

    void aMistypedFormulaIsPointedAtAndThePictureStays() {
        Driver app(moons());
        app.click("kernel-custom");
        app.type("kernel-formula", "(1 + dot)^3");
        QCOMPARE(app.fit().model.training.kernel.formula, "(1 + dot)^3");
        QVERIFY(!app.find("gamma").isEnabled());
        const QImage before = app.picture();
        app.type("kernel-formula", "(1 + dto)^3");
        VERIFY_CONTAINS(app.text("kernel-formula-note"), "“dto”, at character 6");
        QCOMPARE(app.picture(), before);
        app.type("kernel-formula", "exp(-gamma*l1) + dto + exp(-gamma*dist)");
        VERIFY_CONTAINS(app.text("kernel-formula-note"), "…-gamma*l1) + dto + exp(-gamma…");
        app.type("kernel-formula", "cos(3*dist)");
        app.workspace.document.set("inspector", "kernel");
        VERIFY_CONTAINS(app.text("mercer"), "condition fails");
        app.click("kernel-linear");
        VERIFY_CONTAINS(app.text("mercer"), "2 positive, 98 zero");
    }

    void sigmaAndGammaSetEachOther() {
        Driver app(moons("kernel=rbf gamma=2"));
        app.settle();
        QCOMPARE(app.find<QLineEdit>("sigma").text(), "0.5");
        app.type("sigma", "0,25");
        QCOMPARE(app.fit().model.training.kernel.gamma, 8.0);
        app.click("kernel-poly");
        QVERIFY(!app.find("sigma").isVisible());
    }

    void inTheMarginViewEveryPointIsOnThePredictedSide() {
        Driver app(with("sample=iris features=all kernel=rbf classes=versicolor,virginica"));
        app.click("view-margin");
        const Points& places = app.scene().presentChart()->places;
        QCOMPARE(places.size(), 100);
        for (size_t row = 0; row < places.size(); ++row)
            QCOMPARE(places.x[row] > 0, app.fit().predicted.labels[row] == 1);
    }

    void movingASliceChangesThePictureAndRefitsNothing() {
        Driver app(with("sample=iris features=all"));
        app.click("view-slice");
        const QImage before = app.picture();
        const int fits = app.workspace.session.runCount(Stage::fit);
        QTest::keyClick(&app.find("held-0-slider"), Qt::Key_Home);
        QVERIFY(app.picture() != before);
        QCOMPARE(app.workspace.session.runCount(Stage::fit), fits);
    }

    void aOneClassModelOnATableKeepsItsClassesNames() {
        Driver app(with("sample=iris"));
        app.choose("model", "Find outliers: one-class SVM");
        QVERIFY(legendOf(app).contains("versicolor"));
        VERIFY_CONTAINS(app.plot().figure().caption, "trained on setosa");
    }

    void aWideSampleOpensOnItsPrincipalPlaneAndAButtonAppliesWhatIsTyped() {
        Driver app;
        app.choose("source", "Breast cancer");
        QCOMPARE(app.scene().presentChart()->kind, Chart::Kind::principal);
        app.press(Qt::Key_V);
        auto& share = app.find<QLineEdit>("test-size");
        share.setFocus();
        share.selectAll();
        QTest::keyClicks(&share, "0.3");
        app.click("kernel-rbf");
        QCOMPARE(app.fit().rows.split.test.size(), 171);
    }

    void everySupportVectorHasARing() {
        Driver app(ofPoints({{0, 0, 0}, {2, 0, 0}, {4, 2, 0}, {-6, 0, 0}, {3, 0, 1}, {1, 2, 1}, {5, 1, 1}, {12, 1, 1}},
                            "C=0.3"));
        QVERIFY(std::ranges::count(app.fit().roles, Support::bound) >= 3);
        QCOMPARE(ringedCount(app), supportCount(app.fit().roles));
    }

    void everyPointsIslandLeavesATraceAtAnySize() {
        const Project project = ofPoints({{0, 0, 0}, {900, 40, 0}, {300, 700, 0}, {611, 93, 1}, {137, 419, 1}},
                                         "kernel=rbf gamma=100 C=10 layers=regions,boundary");
        for (const QSize size : {QSize(1024, 640), QSize(1111, 701), QSize(1400, 900)}) {
            Driver app(project, size);
            for (const Point island : {Point{611, 93}, Point{137, 419}})
                QVERIFY(app.colourAt(island) != app.colourAt({450, 400}));
        }
    }

    void afterCancelTheOldRingsDoNotMarkNewPoints() {
        Driver app(moons("kernel=rbf"));
        QVERIFY(legendOf(app).contains("support vector"));
        app.workspace.document.edit([](Project& project) { project.recipe.seed = 5; });
        app.workspace.session.cancelFit();
        QVERIFY(!app.workspace.session.scene().isFitOfPresentPoints());
        QVERIFY(!legendOf(app).contains("support vector"));
        QCOMPARE(ringedCount(app), 0);
    }
};

const bool registered = registerSuite<ModelChoiceTest>(__FILE__);

} // namespace svmx::test

#include "model_choice_test.moc"
