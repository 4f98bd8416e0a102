#include "core/documents/project_file.h"
#include "core/files/files.h"
#include "core/lessons/lesson_file.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace svmx::test {
namespace {

/// Runs a shell script in which $0 is the program and $1 is `path`.
Outcome shell(const QString& script, const QString& path = {}) {
    return runProgram("sh", {"-c", script, SVMX_BINARY, path});
}

} // namespace

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    void noCommandOverwritesItsInput() {
        const QString project = scratchFile("p.svmx", projectText({}));
        const QString table = scratchFile("t.csv", "1,2,a\n3,4,b\n");
        const QString lesson = scratchFile("l.svml", lessonText(builtInLesson("outlier").load()));
        const auto link = [](const QString& target, const QString& name, bool isHard) {
            const std::filesystem::path from = QFileInfo(target).filesystemFilePath();
            const std::filesystem::path to = QFileInfo(scratchPath(name)).filesystemFilePath();
            // On Windows only an administrator may make a symbolic link.
            if (isHard || QSysInfo::kernelType() == "winnt")
                std::filesystem::create_hard_link(from, to);
            else
                std::filesystem::create_symlink(from, to);
            return scratchPath(name);
        };
        const QList<QStringList> calls{{"data", project, "-o", project},
                                       {"data", project, "-o", scratchPath("./p.svmx")},
                                       {"data", project, "-o", link(project, "hard.csv", true)},
                                       {"plot", project, "-o", link(project, "soft.png", false)},
                                       {"export", project, "-o", link(project, "soft.py", false)},
                                       {"export", table, "-o", table},
                                       {"export", table, "-o", link(table, "table.svmx", false)},
                                       {"export", project, "--test-file", table, "-o", table},
                                       {"export", lesson, "--sheet", "question", "-o", lesson},
                                       {"collect", project, lesson, "-o", lesson},
                                       {"collect", project, "--against", lesson, "-o", lesson}};
        const QByteArray before = readFile(project) + readFile(table) + readFile(lesson);
        for (const QStringList& call : calls)
            VERIFY_CONTAINS(runProgram(SVMX_BINARY, call).err, "is also the input");
        QCOMPARE(readFile(project) + readFile(table) + readFile(lesson), before);

        QCOMPARE(explorer("export --C 7", {project, "-o", project}).status, 0);
        QCOMPARE(parseProject(readFile(project)).model.C, 7);
    }

    void aPipeOrADeviceIsWrittenTo() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("These are Linux's pipes and devices.");
        const Outcome piped = shell(R"(mkfifo "$1"; "$0" data -o "$1" & cat "$1"; test -p "$1")", scratchPath("pipe"));
        QCOMPARE(piped.status, 0);
        QCOMPARE(piped.out, explorer("data").out);
        QCOMPARE(shell(R"("$0" data -o /dev/stdout | cat)").out, piped.out);
    }

    void aWriteThatFailsNamesItsCauseAndKeepsTheOldFile() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("These are Linux's devices and limits.");
        VERIFY_CONTAINS(explorer("data -o /dev/full").err, "No space left");
        // A limit on the size of files cuts a write short, just as a disk that fills up does.
        const QString path = scratchFile("old.csv", "old");
        const Outcome cut = shell(R"(trap '' XFSZ; ulimit -f 2; "$0" data -o "$1")", path);
        QCOMPARE(cut.status, 1);
        VERIFY_CONTAINS(cut.err, "File too large");
        QCOMPARE(readFile(path), "old");
    }
};

const bool registered = registerSuite<OutputTest>(__FILE__);

} // namespace svmx::test

#include "output_test.moc"
