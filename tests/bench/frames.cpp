#include "core/settings/setting.h"
#include "tests/bench/bench.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"

#include <QSlider>
#include <QTest>

namespace svmx::bench {
namespace {

using test::Driver;

/// At this size the plot itself is about 1000 × 800, like the peers' figure.
constexpr QSize windowSize{1790, 880};

/// Starts the gesture, and returns its move number i, which swings a little to and fro.
std::function<void(int)> begin(const QString& gesture, Driver& app) {
    const auto swing = [](int i) { return std::abs(i % 20 - 10) - 5; };
    if (gesture == "everywhere") {
        // Each move goes to the next crossing of a 14 × 14 grid over both sliders, to and fro.
        return [C = &app.find<QSlider>("C-slider"), gamma = &app.find<QSlider>("gamma-slider")](int i) {
            const auto place = [](QSlider* slider, int step) {
                slider->setValue(slider->minimum() + (slider->maximum() - slider->minimum()) * step / 13);
            };
            const int line = i / 14 % 14;
            place(C, line % 2 == 0 ? i % 14 : 13 - i % 14);
            place(gamma, line);
        };
    }
    if (auto* slider = app.window.findChild<QSlider*>(gesture + "-slider")) {
        return [=, start = slider->value()](int i) { slider->setValue(start + 6 * swing(i)); };
    }
    PlotView* plot = &app.plot();
    if (gesture == "zoom")
        return [=](int i) { plot->zoom(i % 20 < 10 ? 1.05 : 1 / 1.05); };
    const QPoint start = gesture == "point" ? Driver::positionIn(*plot, test::pointsOf(app.data())[0])
                                            : plot->area().topLeft() + QPoint(60, 60);
    QTest::mousePress(plot, gesture == "point" ? Qt::LeftButton : Qt::RightButton, {}, start);
    return [=](int i) { Driver::moveMouse(*plot, start + QPoint(5, 3) * swing(i), Qt::LeftButton); };
}

/// The times of up to 200 moves, each until `isDone` and painted, in rising order.
std::vector<double> timesOf(const std::function<void(int)>& move, const std::function<bool()>& isDone) {
    std::vector<double> times;
    QElapsedTimer total;
    total.start();
    for (int i = 0; i < 200 && (i < 5 || total.elapsed() < 6000); ++i) {
        QElapsedTimer timer;
        timer.start();
        move(i);
        TimingApplication::longestEvent = std::max(TimingApplication::longestEvent, millisecondsOf(timer));
        Driver::waitUntil(isDone);
        QCoreApplication::processEvents(); // Paints, and flushes to the window.
        times.push_back(millisecondsOf(timer));
    }
    std::ranges::sort(times);
    return times;
}

void measure(const QString& gesture, const QString& settings, bool withPeer = false) {
    if (!(gesture + ' ' + settings).contains(QRegularExpression(qEnvironmentVariable("SVMX_ONLY"))))
        return;
    const Project project =
        test::with("generator=moons noise=0.3 seed=7 kernel=rbf gamma=1 n-samples=2000 " + settings);
    Driver app(project, windowSize);
    const auto move = begin(gesture, app);
    const Session& session = app.workspace.session;
    const PlotView& plot = app.plot();
    TimingApplication::longestEvent = 0;
    const std::vector<double> times = timesOf(move, [&] { return !session.isFitting() && plot.hasCaughtUp(); });
    const double median = times[times.size() / 2];
    std::optional<double> withInspector;
    if (settings.contains("inspector")) {
        const std::vector<double> whole = timesOf(move, [&] { return app.isSettled(); });
        withInspector = whole[whole.size() / 2];
    }
    const auto peer = withPeer ? peerTime("frame", project) : std::nullopt;
    printRow({gesture, settings, timeText(median), timeText(times[times.size() * 95 / 100]), timeText(withInspector),
              timeText(TimingApplication::longestEvent), timeText(peer), ratioText(peer, median)});
}

} // namespace

void benchFrames() {
    printHeader({"Drag", "Differs from 2000 moons, rbf", "Median", "95th percentile", "With the inspector",
                 "GUI thread's longest", "Peer", "Ratio"});
    for (const QString count : {"200", "2000", "20000", "200000"})
        measure("gamma", "n-samples=" + count, count != "200000");
    for (const QString gesture : {"C", "point", "pan", "zoom"})
        measure(gesture, {});
    for (const QString settings : {"", "noise=0.05", "generator=blobs centers=10 cluster-std=2"})
        measure("everywhere", settings);
    measure("point", "n-samples=200000");
    measure("epsilon", "model=svr");
    measure("nu", "model=nu-svr");
    measure("nu", "model=nu-svc");
    measure("nu", "model=one-class");
    measure("n-neighbors", "model=knn");
    measure("C", "model=logistic");
    measure("gamma", "n-samples=300 kernel=custom");
    for (const QString table : {"sample=cancer standardize=true gamma=0.03", "sample=digits gamma=0.001"}) {
        measure("C", table);
        measure("gamma", table);
        measure("held-0", table + " view=slice");
    }
    for (const QString settings :
         {"kernel=linear", "kernel=poly", "kernel=sigmoid", "generator=blobs cluster-std=3 gamma=0.05",
          "generator=blobs centers=10 cluster-std=2 gamma=0.05"})
        measure("C", settings);
    for (const InspectorInfo& inspector : allInspectors())
        if (inspector.id != Inspector::summary && Scene(test::moons()).offers(inspector.id))
            measure("C", QString("inspector=") + inspector.key);
}

} // namespace svmx::bench
