#include "core/exports/result_tables.h"
#include "core/settings/setting.h"
#include "core/support/huge_pages.h"
#include "tests/bench/bench.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace svmx::bench {

double bestTime(const std::function<void()>& work) {
    double best = infinity;
    for (int run = 0; run < 3 && (run == 0 || best < 400); ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, millisecondsOf(timer));
    }
    return best;
}

std::optional<double> peerTime(const QString& task, const Project& project) {
    QJsonObject settings;
    for (const char* key : {"kernel", "C", "gamma", "degree", "coef0"})
        settings[key] = setting(key).get(project);
    for (const auto& [key, candidates] :
         {std::pair("C-grid", project.study.Cs), std::pair("gamma-grid", project.study.gammas)}) {
        QJsonArray values;
        std::ranges::copy(candidates.values(), std::back_inserter(values));
        settings[key] = values;
    }
    return peerTime(task, test::scratchFile("peer.csv", pointsCsv(*dataOf(project))), settings);
}

std::optional<double> peerTime(const QString& task, const QString& path, const QJsonObject& settings) {
    const test::Outcome outcome =
        test::runProgram(qEnvironmentVariable("SVMX_PYTHON", "python3"),
                         {SVMX_TESTS_DIR "/bench/peers.py", task, path, QJsonDocument(settings).toJson()});
    return outcome.status == 0 ? std::optional(outcome.out.trimmed().toDouble()) : std::nullopt;
}

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

void printHeader(const QStringList& titles) {
    std::printf("\n| %s |\n|%s\n", qUtf8Printable(titles.join(" | ")),
                qUtf8Printable(QString("---|").repeated(titles.size())));
}

QString timeText(std::optional<double> milliseconds) {
    return milliseconds ? shortNumber(*milliseconds, 2) : "–";
}

QString ratioText(std::optional<double> peer, double ours) {
    return peer ? shortNumber(*peer / ours, 2) + "×" : "–";
}

} // namespace svmx::bench

/// Usage: svmx-bench [solver] [cancel] [search] [frames] [pauses] [memory] [start] [commands]; none means all. Times
/// are in milliseconds. SVMX_ONLY keeps only the frames whose description matches it.
int main(int argc, char** argv) {
    svmx::prepareHeap();
    using namespace svmx::bench;
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    svmx::test::isolateFromUser();
    if (!platform.isEmpty())
        qputenv("QT_QPA_PLATFORM", platform);
    const TimingApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    if (wanted.contains("first-picture"))
        showFirstPicture();
    for (const auto& [name, run] : {std::pair("solver", &benchSolver),
                                    {"cancel", &benchCancel},
                                    {"search", &benchSearch},
                                    {"frames", &benchFrames},
                                    {"pauses", &benchPauses},
                                    {"memory", &benchMemory},
                                    {"start", &benchStart},
                                    {"commands", &benchCommands}})
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    return 0;
}
