#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/open_window.h"
#include "core/language/language.h"
#include "core/simd/simd.h"
#include "core/support/huge_pages.h"
#include "core/support/thread_pool.h"
#include "ui/drawing/fonts.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace {

using namespace svmx;

/// Qt's platform for a command that draws figures.
#ifdef Q_OS_WIN
// The offscreen platform would know none of the system's fonts, which labels in other scripts need.
constexpr const char* platformForFigures = "windows:fontengine=freetype:dpiawareness=0";
#else
constexpr const char* platformForFigures = "offscreen";
#endif

std::unique_ptr<QCoreApplication> applicationForWindow(int& argc, char** argv) {
#ifdef Q_OS_WIN
    // FreeType draws the figures' text as it does on Linux. It does not always find the system's font for the controls.
    qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    auto application = std::make_unique<QApplication>(argc, argv);
    useBundledFontForControls();
    return application;
#else
    return std::make_unique<QApplication>(argc, argv);
#endif
}

/// Only what the command needs is started, so that most commands work wherever a terminal does.
std::unique_ptr<QCoreApplication> applicationFor(const Arguments& arguments, int& argc, char** argv) {
    if (arguments.wantsWindow())
        return applicationForWindow(argc, argv);
    if (arguments.command() != "plot" && arguments.command() != "handout")
        return std::make_unique<QCoreApplication>(argc, argv);
    // Figures need widgets and fonts, but neither a display nor its scale and theme.
    qputenv("QT_QPA_PLATFORM", platformForFigures);
    for (const char* variable : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(variable);
    QLoggingCategory::setFilterRules("qt.qpa.screen=false");
    // As it starts, Qt looks into the desktop session's private folder, and warns on a server that has none.
    const QTemporaryDir sessionFolder;
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(sessionFolder.path()));
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    prepareHeap();
    QStringList words;
    {
        // Qt knows how the system encodes arguments.
        const QCoreApplication reader(argc, argv);
        words = QCoreApplication::arguments();
    }
    const Arguments arguments(words);
    // Qt is shown no options, or it would take --style and --title for its own.
    int programOnly = 1;
    const auto application = applicationFor(arguments, programOnly, argv);
    const auto closeFirst = qScopeGuard(closePool);
    QCoreApplication::setOrganizationName("svm-explorer");
    QCoreApplication::setApplicationName("svm-explorer");
    QCoreApplication::setApplicationVersion(SVMX_VERSION);

    try {
        useLanguage(arguments.language());
        // Highway probes the processor once, and that belongs to starting up rather than to the first fit.
        simd::useInstructionSet();
        arguments.check();
        return runCommand(arguments) ? 0 : openWindow(arguments);
    } catch (const UsageError& error) {
        printError(error.message() + '\n' + Text::tr("Run svm-explorer --help to see the options."));
        return 2;
    } catch (const Error& error) {
        printError(error.message(), error.remedy());
    } catch (const std::bad_alloc&) {
        printError(Text::tr("There is not enough memory."));
    }
    return 1;
}
