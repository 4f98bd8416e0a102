// The exported script is run, and scikit-learn's model in it is the judge of ours.

#include "core/documents/project_file.h"
#include "core/project/edits.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace svmx::test {
namespace {

/// Runs each script in turn, and prints a line for each: the outputs of its model at its points.
constexpr auto runner = R"(
import contextlib, io, json, runpy, sys
import matplotlib.pyplot as plt
plt.switch_backend("Agg")
for path in sys.argv[1:]:
    with contextlib.redirect_stdout(io.StringIO()):
        names = runpy.run_path(path)
    names["fig"].canvas.draw()
    plt.close("all")
    model = names["model"]
    method = next(m for m in ("decision_function", "predict_proba", "predict") if hasattr(model, m))
    print(json.dumps(getattr(model, method)(names["X"]).ravel().tolist()))
)";

/// Where the system has its own, that is the one which its packages serve.
const QString python = QSysInfo::kernelType() == "linux" ? "/usr/bin/python3" : "python3";

/// Three numbers on unlike scales and a word for each row, with three classes or a number to predict.
Project tableProject(const QString& settings) {
    const DatasetPtr blobs = dataOf(with("n-samples=90 cluster-std=4 shuffle=true"));
    Dataset data = *blobs;
    std::vector<double> mass;
    std::vector<double> island;
    for (size_t row = 0; row < data.size(); ++row) {
        mass.push_back(3000 + 400 * std::sin(static_cast<double>(row * row)) +
                       200 * static_cast<double>(data.labels[row]));
        island.push_back(static_cast<double>(row % 3));
    }
    data.features.push_back({"mass \"$g$\"", mass, {}});
    data.features.push_back({"island", island, {"Biscoe", "Dream", "Torgersen"}});
    Project project;
    replaceData(project, data);
    return with("features=all standardize=true " + settings, project);
}

/// In the layout of the runner's method.
std::vector<double> ourOutputs(const Fit& fit) {
    std::vector<double> all;
    fit.model.forEachPoint(*fit.model.training.points, [&](size_t, std::span<const double> values) {
        if (!fit.parts().has(Part::functions))
            std::ranges::copy(fit.model.probabilities(values), std::back_inserter(all));
        else if (fit.model.votes())
            std::ranges::copy(fit.model.classScores(values), std::back_inserter(all));
        else
            std::ranges::copy(values, std::back_inserter(all));
    });
    return all;
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void scriptsRebuildOurModels() {
        if (runProgram(python, {"-c", "import sklearn, matplotlib"}).status != 0)
            QSKIP("Needs python3-sklearn and python3-matplotlib.");
        std::vector<Project> projects;
        for (const ModelType* type : modelTypes()) {
            const QString model = QString("model=%1 kernel=rbf tol=1e-9 test-size=0.2 ").arg(type->key);
            projects.push_back(type->parts.has(Part::values) ? with(model + "n-samples=60") : moons(model));
            if (!type->parts.has(Part::values))
                projects.push_back(tableProject(model));
        }
        for (const QString settings :
             {"kernel=custom kernel-formula=(1+dot)^2/9+exp(-gamma*l1)", "multiclass=ovr kernel=poly coef0=1",
              "class-weight=balanced test-size=0.3 view=pca", "view=margin class-weight=1:3"})
            projects.push_back(tableProject("tol=1e-9 " + settings));

        QStringList scripts;
        for (const Project& project : projects) {
            scripts << scratchPath(QString("model-%1.py").arg(scripts.size()));
            const Outcome made =
                explorer("export", {scratchFile("model.svmx", projectText(project)), "-o", scripts.last()});
            QVERIFY2(made.status == 0, qPrintable(made.err));
        }
        const Outcome ran = runProgram(python, QStringList{"-c", runner} + scripts);
        QVERIFY2(ran.status == 0, qPrintable(ran.err));

        const QList<QByteArray> lines = ran.out.trimmed().split('\n');
        QCOMPARE(lines.size(), scripts.size());
        for (qsizetype i = 0; i < lines.size(); ++i) {
            std::vector<double> theirs;
            for (const auto& value : QJsonDocument::fromJson(lines[i]).array())
                theirs.push_back(value.toDouble());
            const FitPtr fit = fitOf(projects[static_cast<size_t>(i)]);
            const double gap = largestGap(ourOutputs(*fit), theirs);
            QVERIFY2(gap < 2e-3, qPrintable(QString("%1 is off by %2").arg(scripts[i]).arg(gap)));
        }
    }
};

const bool registered = registerSuite<ScriptTest>(__FILE__);

} // namespace svmx::test

#include "script_test.moc"
