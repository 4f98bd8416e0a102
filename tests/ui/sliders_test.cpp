#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

QPoint placeOf(const QSlider& slider, double share) {
    return {qRound(share * slider.width()), slider.height() / 2};
}

} // namespace

class SlidersTest : public QObject {
    Q_OBJECT

private slots:
    void aDragIsOneUndoStepWhereverItStarts() {
        for (const double start : {0.36, 0.8}) { // On the handle, and beside it.
            Driver app;
            auto& slider = app.find<QSlider>("C-slider");
            Driver::drag(slider, {placeOf(slider, start), placeOf(slider, 0.5), placeOf(slider, 0.6)});
            QVERIFY(app.project().model.C > 10);
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(app.project().model.C, 1.0);
            QVERIFY(!app.workspace.document.canUndo());
        }
    }

    void takingHoldOfTheHandleChangesNothing() {
        Driver app;
        auto& slider = app.find<QSlider>("C-slider");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, placeOf(slider, 0.36));
        QCOMPARE(app.project().model.C, 1.0);
    }

    void theSliderOfGammaReachesTheValuesThatSuitTheData() {
        Driver app(with("sample=cancer kernel=rbf"));
        const double usual = app.fit().model.training.kernel.gamma;
        QVERIFY(usual < 1e-6);
        auto& slider = app.find<QSlider>("gamma-slider");
        QTest::keyClick(&slider, Qt::Key_Right);
        VERIFY_NEAR(app.fit().model.training.kernel.gamma / usual, 1.3, 0.1);
        QTest::keyClick(&slider, Qt::Key_Home);
        VERIFY_NEAR(app.fit().model.training.kernel.gamma / usual, 0.01, 1e-4);

        app.type("gamma", "1");
        QCOMPARE(slider.value(), slider.maximum() / 2);
    }

    void theSlidersOfCAndEpsilonReachWhatIsTyped() {
        Driver app(with("sample=diabetes"));
        for (const auto& [key, value] : {std::pair("epsilon", &ModelParameters::epsilon), {"C", &ModelParameters::C}}) {
            app.type(key, "2e7");
            QTest::keyClick(&app.find<QSlider>(QString(key) + "-slider"), Qt::Key_Left);
            VERIFY_NEAR(app.project().model.*value / 2e7, 0.73, 0.05);
        }
    }

    void aMistakeNamesTheFieldAsItIsLabelled() {
        Driver app;
        app.type("n-samples", "0.05");
        QVERIFY(app.window.statusBar()->currentMessage().contains("Points must be"));
    }
};

const bool registered = registerSuite<SlidersTest>(__FILE__);

} // namespace svmx::test

#include "sliders_test.moc"
