#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

Project slowToFit() {
    return moons("n-samples=200000 kernel=sigmoid gamma=1");
}

/// Waits until the fit has been running long enough to be shown as such.
void startSlowFit(Driver& app) {
    app.workspace.document.edit([](Project& project) { project = slowToFit(); });
    Driver::waitUntil([&] { return app.workspace.session.scene().stale; });
}

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSummaryWrapsALongRowAndCanBeCopied() {
        Driver app;
        auto& facts = app.find("facts");
        const int oneLineEach = facts.height();
        facts.actions().first()->trigger();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "by class\t3 + 2 + 2\n");
        app.type("centers", "32");
        QVERIFY(facts.height() > oneLineEach + facts.fontMetrics().height());
    }

    void theFirstScreenIsTheExampleAlreadyFitted() {
        Driver app;
        VERIFY_CONTAINS(app.text("facts"), "Support vectors 7 by class 3 + 2 + 2");
        VERIFY_CONTAINS(app.text("fit-state"), "Converged");
        QCOMPARE(app.colourAt({1.6, -6.5}).rgb(), Theme().tint(0, 0).rgb());
        QCOMPARE(app.colourAt({0.5, -6.5}).rgb(), Theme().tint(1, 0).rgb());
        const Viewport view = app.plot().shown();
        VERIFY_NEAR(view.box.x.span() / view.width, view.box.y.span() / view.height, 1e-9);
    }

    void aSliderChangesTheModelAndLeavesTheAxesStill() {
        Driver app;
        app.click("overlap");
        const size_t before = supportCount(app.fit().roles);
        const Viewport view = app.plot().shown();
        auto& slider = app.find<QSlider>("C-slider");
        Driver::drag(slider, {slider.rect().center(), {20, 8}, {0, 8}});
        QCOMPARE(app.project().model.C, 0.001);
        QVERIFY(supportCount(app.fit().roles) > 2 * before);
        QCOMPARE(app.plot().shown(), view);

        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(supportCount(app.fit().roles), before);
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.find<QLineEdit>("C").text(), "0.001");
    }

    void aBurstOfChangesEndsOnTheLast() {
        Driver app(moons("n-samples=3000 kernel=rbf"));
        auto& slider = app.find<QSlider>("gamma-slider");
        for (int i = 0; i < 30; ++i) {
            QTest::keyClick(&slider, i % 3 == 0 ? Qt::Key_Left : Qt::Key_Right);
            QCoreApplication::processEvents();
        }
        QCOMPARE(app.fit().model.training.kernel.gamma, app.project().model.gamma.value);
        QCOMPARE(app.picture(), Driver(app.project()).picture());
    }

    void fieldsTakeNumbersAsTypedAndRefuseTheRest() {
        Driver app;
        app.type("C", "0,001");
        QCOMPARE(app.project().model.C, 0.001);
        app.type("C", "-1");
        QCOMPARE(app.find<QLineEdit>("C").text(), "0.001");
        VERIFY_CONTAINS(app.window.statusBar()->currentMessage(), "C must be");
        app.type("C", "inf");
        QCOMPARE(app.find<QLineEdit>("C").text(), "∞");
    }

    void whatTheKernelIgnoresIsDisabledAndRefitsNothing() {
        Driver app;
        const int fits = app.workspace.session.runCount(Stage::fit);
        QVERIFY(!app.find("gamma").isEnabled());
        app.workspace.document.set("gamma", "5");
        app.press(Qt::Key_Plus);
        app.triggerInMenu("layers", "Margins or tube");
        app.settle();
        QCOMPARE(app.workspace.session.runCount(Stage::fit), fits);
        QCOMPARE(app.workspace.session.runCount(Stage::explanation) + app.workspace.session.runCount(Stage::map), 0);
        app.click("kernel-rbf");
        app.click("gamma-scale");
        QVERIFY(app.find("gamma").isEnabled() && !app.find("degree").isEnabled());
        QCOMPARE(app.find<QLineEdit>("gamma").text(), "0.018");
    }

    void theWheelZoomsAboutTheCursorAndADragPans() {
        Driver app;
        const Viewport start = app.plot().shown();
        const QPoint at = Driver::positionIn(app.plot(), {5, 5});
        const Point pixel = fromQt(at - app.plot().area().topLeft());
        QWheelEvent wheel(at, app.plot().mapToGlobal(at), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&app.plot(), &wheel);
        app.settle();
        VERIFY_NEAR(start.box.x.span() / app.plot().shown().box.x.span(), 1.44, 1e-6);
        VERIFY_NEAR(length(app.plot().shown().toData(pixel) - start.toData(pixel)), 0, 1e-9);
        const double left = app.plot().shown().box.x.low;
        app.dragOnPlot({{5, 5}, {7, 5}});
        VERIFY_NEAR(app.plot().shown().box.x.low, left - 2, 0.05);
        app.press(Qt::Key_F);
        QCOMPARE(app.plot().shown(), start);
        QVERIFY(!app.workspace.document.canUndo() && !app.window.isWindowModified());
    }

    void theReadoutGivesVotesValuesAndProbabilities() {
        Driver app;
        const auto readout = [&] {
            Driver::moveMouse(app.plot(), Driver::positionIn(app.plot(), {10, -8}));
            return app.text("readout");
        };
        VERIFY_CONTAINS(readout(), "class 0 · votes: 0 › 1, 0 › 2, 2 › 1 · scores: 2.2");
        app.click("more-model");
        app.choose("decision-function-shape", "ovo: by pair");
        app.click("probability");
        VERIFY_CONTAINS(readout(), "0 › 1 (1.");
        VERIFY_CONTAINS(readout(), "p(0) = 0.9");
    }

    void classWeightsCanBeSetOneByOne() {
        Driver app(with("cluster-std=3"));
        app.click("more-model");
        app.choose("class-weight", "by class");
        app.type("weight-2", "7");
        QCOMPARE(app.fit().model.training.classWeights, (std::vector{1.0, 1.0, 7.0}));
        app.type("weight-2", "0");
        VERIFY_CONTAINS(app.window.statusBar()->currentMessage(), "weight of class “2”");
    }

    void aHintOffersItsRemedy() {
        Driver app(mapped(moons("kernel=rbf gamma=auto"), [](Point point) { return point * 1000; }));
        VERIFY_CONTAINS(app.text("hints"), "out of each other's reach");
        const Viewport view = app.plot().shown();
        app.click("offer-standardize");
        QVERIFY(app.text("hints").isEmpty() && app.project().model.standardize);
        QCOMPARE(app.plot().shown(), view);
    }

    void anUnfinishedFitSaysSoOnThePlot() {
        Driver app(with("cluster-std=4"));
        const QImage before = app.picture();
        app.click("more-model");
        app.type("max-iter", "2");
        VERIFY_CONTAINS(app.text("fit-state"), "unfinished");
        const QPoint notice(app.plot().area().center().x(), app.plot().area().top() + 11);
        QVERIFY(app.picture().pixelColor(notice).lightness() > 245 && before.pixelColor(notice).lightness() < 245);
    }

    void aSlowFitShowsAStandInAndCanBeCancelled() {
        Driver app;
        startSlowFit(app);
        Driver::waitUntil([&] { return app.workspace.session.scene().fit->provisional; });
        app.click("cancel-fit");
        VERIFY_CONTAINS(app.text("fit-state"), "Cancelled");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(app.text("facts"), "Support vectors 7");
    }

    void closingDuringALongFitDoesNotWaitForIt() {
        // The fit takes minutes, so returning at all within the test's patience shows that it was cancelled.
        QElapsedTimer timer;
        {
            Driver app;
            startSlowFit(app);
            app.workspace.document.markSaved(app.workspace.document.snapshot({}));
            timer.start();
            QVERIFY(app.window.close());
        }
        QVERIFY(timer.elapsed() < 5000);
    }

    void nothingIsClippedOnASmallScreenInEitherLanguage() {
        for (const QString language : {"en", "es"}) {
            Driver app({}, {1024, 768}, language);
            app.click("more-data");
            app.click("more-model");
            for (int inspector = 0; inspector <= static_cast<int>(Inspector::solver); ++inspector) {
                app.workspace.document.edit(
                    [=](Project& project) { project.view.inspector = static_cast<Inspector>(inspector); });
                app.settle();
                QCOMPARE(app.window.size(), QSize(1024, 768));
                for (const QScrollArea* area : app.window.findChildren<QScrollArea*>())
                    QVERIFY2(!area->isVisible() || area->widget()->width() <= area->viewport()->width(),
                             qPrintable(language + QString::number(inspector)));
                QVERIFY(app.plot().width() > app.find("panels").width() &&
                        app.plot().width() > app.find("tabs").width());
            }
        }
    }

    void everyControlHasAnAccessibleName() {
        Driver app;
        for (int inspector = 0; inspector <= static_cast<int>(Inspector::solver); ++inspector) {
            app.workspace.document.edit(
                [=](Project& project) { project.view.inspector = static_cast<Inspector>(inspector); });
            app.settle();
            for (const QWidget* widget : app.window.centralWidget()->findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0)
                    QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                             widget->metaObject()->className());
            }
        }
    }

    void bothThemesHaveGoodContrast() {
        Driver app;
        for (const QString colours : {"Dark", "Light"}) {
            app.triggerInMenu("colours", colours);
            app.settle();
            const QPalette palette = QApplication::palette();
            QCOMPARE(app.picture().pixelColor(1, 1).lightness() < 60, colours == "Dark");
            for (const auto role : {QPalette::WindowText, QPalette::PlaceholderText, QPalette::Link})
                QVERIFY(contrast(palette.color(role), palette.color(QPalette::Window)) >= 4.5);
            QVERIFY(contrast(app.plot().theme().faintInk(), app.plot().theme().paper()) >= 4.5);
        }
    }
};

const bool registered = registerSuite<WindowTest>(__FILE__);

} // namespace svmx::test

#include "window_test.moc"
