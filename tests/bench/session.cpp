// The window over a whole sitting: starting up, its longest pauses, and its memory.

#include "core/files/files.h"
#include "core/settings/setting.h"
#include "tests/bench/bench.h"
#include "tests/support/driver.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/exporting/exporting.h"

#include <QtWidgets>

namespace svmx::bench {
namespace {

using test::Driver;
using test::scratchPath;

using Action = std::pair<QString, std::function<void(Driver&)>>;

/// None of them waits for its result.
std::vector<Action> heavyActions(const QString& table) {
    const auto triggering = [](const char* name) { return [=](Driver& app) { app.find<QAction>(name).trigger(); }; };
    const auto setting = [](const char* key, const char* value) {
        return [=](Driver& app) { app.workspace.document.set(key, value); };
    };
    std::vector<Action> actions{
        {"another seed", setting("seed", "8")},
        {"open a CSV file", [=](Driver& app) { app.window.files().open(table); }},
        {"save",
         [](Driver& app) {
             app.workspace.document.markSaved(app.workspace.document.snapshot(scratchPath("heavy.svmx")));
             app.window.files().save();
         }},
        {"open the project", [](Driver& app) { app.window.files().open(scratchPath("heavy.svmx")); }},
        {"select all", triggering("select-all")},
        {"move the selection", [](Driver& app) { QTest::keyClick(&app.plot(), Qt::Key_Up); }},
        {"undo", triggering("undo")},
        {"select a point", setting("select", "7")},
        {"hover", [](Driver& app) { Driver::moveMouse(app.plot(), app.plot().area().center()); }},
        {"table of points", triggering("table")},
        {"export dialog", triggering("export")}};
    for (const QString ending : {"png", "svg", "pdf", "py", "csv", "tex"})
        actions.emplace_back("export ." + ending, [=](Driver& app) {
            exportTo(&app.window, app.workspace.session, scratchPath("heavy." + ending), FigureKind::regions);
        });
    for (const Setting::Choice& inspector : svmx::setting("inspector").choices)
        actions.emplace_back(QString("inspector ") + inspector.key, setting("inspector", inspector.key));
    actions.emplace_back("keep only the support vectors", triggering("keep-only-support"));
    return actions;
}

/// Until the window has settled, and the longest that the GUI thread was busy on the way.
std::pair<double, double> timesOf(const Action& action, Driver& app) {
    QElapsedTimer timer;
    timer.start();
    action.second(app);
    TimingApplication::longestEvent = millisecondsOf(timer);
    Driver::waitUntil([&] {
        const auto* preview = app.window.findChild<QLabel*>("preview");
        return app.window.findChild<QProgressDialog*>() == nullptr &&
               (preview == nullptr || !preview->pixmap().isNull());
    });
    app.settle();
    const std::pair times(millisecondsOf(timer), TimingApplication::longestEvent);
    while (QDialog* open = app.dialog())
        open->reject();
    app.settle();
    return times;
}

/// In megabytes; Linux only.
double residentSize() {
    static const QRegularExpression line(R"(VmRSS:\s*(\d+))");
    return line.match(readFile("/proc/self/status")).captured(1).toDouble() / 1000;
}

} // namespace

void benchPauses() {
    QList<QStringList> rows;
    for (const QString count : {"2000", "200000"}) {
        const QString table = test::scratchFile(
            "heavy.csv", test::explorer("data --generator moons --noise 0.3 --n-samples", {count}).out);
        Driver app(
            test::with("generator=moons noise=0.3 kernel=rbf gamma=1 C-grid=0.1,1 gamma-grid=0.1,1 compare=values "
                       "compare-C=0.1,1 compare-gamma=0.1,1 n-samples=" +
                       count));
        qsizetype row = 0;
        for (const Action& action : heavyActions(table)) {
            if (row == rows.size())
                rows.append({action.first});
            const auto [whole, pause] = timesOf(action, app);
            rows[row++] << timeText(whole) << timeText(pause);
        }
    }
    printHeader({"Action", "2000 points", "GUI thread's longest", "200000 points", "GUI thread's longest"});
    std::ranges::for_each(rows, printRow);
}

void benchMemory() {
    printHeader({"Edits to 2000 points", "Resident MB"});
    Driver app(test::with("generator=moons noise=0.3 kernel=rbf n-samples=2000 select=0"));
    for (int edit = 0; edit <= 10'000; ++edit) {
        if (edit % 2000 == 0)
            printRow({QString::number(edit), QString::number(qRound(residentSize()))});
        QTest::keyClick(&app.plot(), edit % 40 < 20 ? Qt::Key_Up : Qt::Key_Down);
        if (edit % 50 == 0)
            app.workspace.document.set("inspector", setting("inspector").choiceFor(edit / 50 % 9).key);
        app.settle();
    }
}

void showFirstPicture() {
    const Driver app;
    std::puts("shown");
    std::fflush(stdout);
}

void benchStart() {
    const auto report = [](const QString& title, const std::function<double()>& measure) {
        std::array<double, 9> times{};
        std::ranges::generate(times, measure);
        std::ranges::sort(times);
        printRow({title, timeText(times[times.size() / 2]), timeText(times.back())});
    };
    printHeader({"Until the first picture", "Median", "Longest"});
    report("from starting the process", [] {
        QProcess child;
        QElapsedTimer timer;
        timer.start();
        child.start(QCoreApplication::applicationFilePath(), {"first-picture"});
        child.waitForReadyRead();
        const double time = millisecondsOf(timer);
        child.waitForFinished();
        return time;
    });

    Driver app(test::with("generator=moons noise=0.3 kernel=rbf n-samples=200000"));
    report("provisional, from changing C at 200000 points", [&app, C = 1]() mutable {
        const FitPtr& fit = app.scene().fit;
        QElapsedTimer timer;
        timer.start();
        app.workspace.document.set("C", QString::number(++C));
        Driver::waitUntil([&] { return fit->request.parameters.C == C && app.plot().isSettled(); });
        return millisecondsOf(timer);
    });
}

} // namespace svmx::bench
