#include "core/contours/raster.h"
#include "core/data/random.h"
#include "core/models/probability.h"
#include "core/models/support_vectors.h"
#include "core/models/voting.h"
#include "core/project/edits.h"
#include "core/simd/simd.h"
#include "core/support/cancel.h"
#include "core/support/parallel.h"
#include "tests/support/libsvm_peer.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

Project randomProblem(std::uint32_t seed) {
    Random random(seed);
    Project project;
    project.recipe = {.generator = static_cast<Generator>(random.upTo(6)),
                      .samples = 20 + static_cast<int>(random.upTo(seed % 4 == 0 ? 1200 : 200)),
                      .clusterStd = 3,
                      .noise = 0.2,
                      .labelNoise = 0.05,
                      .seed = seed};
    project.model = {.kernel = kernelTypes()[random.upTo(3)],
                     .C = std::pow(10, random.uniform(-2, 3)),
                     .gamma = Gamma::fixed(std::pow(10, random.uniform(-2, 0.5))),
                     .degree = 1 + static_cast<int>(random.upTo(3)),
                     .coef0 = random.uniform(-1, 2),
                     .tol = seed % 2 == 0 ? 1e-3 : 1e-5,
                     .classWeights = {seed % 3 == 0, {}},
                     .standardize = true};
    return project;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithLibsvm_data() {
        QTest::addColumn<QString>("settings");
        for (const QString data : {"cluster-std=4 n-samples=240 centers=4 imbalance=3 standardize=true",
                                   "generator=moons noise=0.3 n-samples=700"})
            for (const QString model : {"kernel=linear C=0.1", "kernel=linear C=20 class-weight=balanced", "kernel=rbf",
                                        "kernel=rbf gamma=60 C=30", "kernel=poly coef0=1 class-weight=0:3",
                                        "kernel=poly degree=2 gamma=auto", "kernel=sigmoid gamma=0.02 coef0=-0.5"})
                QTest::newRow(qPrintable(data + ' ' + model)) << data + ' ' + model + " tol=1e-7";
    }

    void agreesWithLibsvm() {
        QFETCH(QString, settings);
        const FitPtr fit = fitOf(with(settings));
        QCOMPARE(fit->model.termination, Termination::converged);
        const LibsvmPeer peer(fit->data(), fit->request.parameters);
        const Matrix values = fit->model.outputsAt(*fit->model.training.points);
        double worst = 0;
        for (size_t row = 0; row < values.rowCount(); ++row)
            worst = std::max(worst, largestGap(values.row(row), peer.decisionValues(row)));
        VERIFY_NEAR(worst, 0, 5e-3);
        VERIFY_NEAR(static_cast<double>(supportCount(fit->roles)), static_cast<double>(peer.supportCount()),
                    4); // α is not always unique.
    }

    void randomProblemsMeetTheOptimalityConditions() {
        for (std::uint32_t seed = 0; seed < 120; ++seed) {
            const Project project = randomProblem(seed);
            const FitPtr fit = fitOf(project);
            QVERIFY2(fit->model.termination == Termination::converged &&
                         violationOf(fit->model) <= project.model.tol * 1.01,
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void largeProblemsMeetThemToo() {
        for (const QString settings : {"gamma=1", "gamma=300 C=10", "gamma=3 C=1000"})
            QVERIFY(violationOf(fitOf(moons("n-samples=3000 kernel=rbf " + settings))->model) <= 1.01e-3);
    }

    void fastSumsEqualPlainSums() {
        const Points points = pointsOf(*dataOf(moons("n-samples=1500")));
        const Points targets = lattice({-40, -2, -1, 0, 0.3, 1, 2.5, 4}, pointsOf(*dataOf(moons("n-samples=150"))).y);
        Random random(1);
        std::vector<double> weights(points.size());
        std::ranges::generate(weights, [&] { return random.normal(); });
        for (const Kernel& kernel : {Kernel{findKernelType("rbf"), 0.01},
                                     {findKernelType("rbf"), 40},
                                     {findKernelType("poly"), 0.01, 4, 1},
                                     {findKernelType("sigmoid"), 0.5, 3, -1}}) {
            std::vector<double> plain(targets.size());
            for (size_t i = 0; i < targets.size(); ++i)
                for (size_t j = 0; j < points.size(); ++j)
                    plain[i] += weights[j] *
                                kernel(std::array{points.x[j], points.y[j]}, std::array{targets.x[i], targets.y[i]});
            VERIFY_NEAR(
                largestGap(DecisionFunction::kernelSum(kernel, matrixOf(points), weights, 0).at(matrixOf(targets)),
                           plain),
                0, 1e-10);
        }
    }

    void latticesEqualTheirPoints() {
        const std::vector<double> xs = pointsOf(*dataOf(moons("n-samples=45"))).x;
        const std::vector<double> ys = pointsOf(*dataOf(moons("n-samples=200"))).y;
        for (const QString kernel : {"rbf gamma=5", "sigmoid gamma=2 coef0=-1", "sigmoid gamma=900"}) {
            const DecisionFunction f = fitOf(moons("n-samples=400 kernel=" + kernel))->model.functions[0];
            VERIFY_NEAR(largestGap(f.onLattice({{0, 0}, {1, 0}, {0, 1}}, xs, ys, {}), f.at(matrixOf(lattice(xs, ys)))),
                        0, 1e-10);
        }
    }

    void narrowBellsOnALatticeEqualTheirPoints() {
        // Rising across and falling downwards, as on screen, and cutting through the points on every side.
        const Grid grid({{{-0.5, 1.5}, {-0.3, 0.8}}, 203, 231}, 1);
        const DecisionFunction f = fitOf(moons("kernel=rbf gamma=900"))->model.functions[0];
        VERIFY_NEAR(largestGap(f.onLattice({{0, 0}, {1, 0}, {0, 1}}, grid.xs(), grid.ys(), {}),
                               f.at(matrixOf(lattice(grid.xs(), grid.ys())))),
                    0, 1e-12);
    }

    void theLoopsUseVectors() {
        const QString best = fromUtf8(simd::instructionSets().front());
        qInfo("%s", qPrintable(best));
        QVERIFY(best != "SCALAR" && best != "EMU128");
    }

    void everyInstructionSetAgrees() {
        const auto restore = qScopeGuard([] { simd::useInstructionSet(); });
        for (const QString settings : {"kernel=rbf gamma=2 C=100", "kernel=rbf gamma=200", "kernel=poly coef0=1",
                                       "kernel=sigmoid gamma=0.1", "kernel=linear C=1e10"}) {
            const Project project = moons("n-samples=900 tol=1e-6 " + settings);
            simd::useInstructionSet();
            const FitPtr best = fitOf(project);
            const auto onGrid = [](const Fit& fit) {
                return fit.model.functions[0].onLattice({{0, 0}, {1, 0}, {0, 1}}, {-1, 0, 0.5, 1, 2}, {-0.5, 0, 1}, {});
            };
            const std::vector<double> expected = onGrid(*best);
            for (const std::string& name : simd::instructionSets()) {
                simd::useInstructionSet(name);
                const FitPtr fit = fitOf(project);
                QVERIFY2(largestGap(onGrid(*fit), expected) < 1e-4 && fit->predicted.labels == best->predicted.labels,
                         qPrintable(fromUtf8(name) + ' ' + settings));
            }
        }
    }

    void theNumberOfThreadsChangesNothing() {
        const auto restore = qScopeGuard([] { limitThreads(0); });
        const Project project = with("n-samples=6000 centers=4 cluster-std=3 kernel=rbf");
        limitThreads(1);
        const FitPtr alone = fitOf(project);
        limitThreads(5);
        const FitPtr together = fitOf(project);
        QVERIFY(supportLayout(alone->model).coefficients == supportLayout(together->model).coefficients);
        for (size_t output = 0; output < 6; ++output)
            QVERIFY(alone->model.functions[output].intercept() == together->model.functions[output].intercept());
    }

    // The numbers below are those of scikit-learn 1.9.1.

    void anIterationLimitCountsTheSameSteps() {
        const FitPtr fit = fitOf(moons("C=100 max-iter=5"));
        const SupportLayout layout = supportLayout(fit->model);
        QCOMPARE(fit->model.termination, Termination::iterationLimit);
        QCOMPARE(layout.rows, (Rows{13, 40, 84, 99, 10, 29, 34, 51}));
        VERIFY_NEAR(layout.coefficients[0][2], -14.8256465, 1e-3);
        VERIFY_NEAR(fit->model.functions[0].intercept(), 0.8495216, 1e-3);
        QCOMPARE(supportCount(fitOf(moons("max-iter=0"))->roles), 0);
    }

    void pointWeightsScaleTheBoundsAndKeepTheRowNumbers() {
        Project project = moons();
        Dataset data = *dataOf(project);
        std::fill_n(data.weights.begin(), 10, 0);
        std::fill_n(data.weights.begin() + 10, 10, 5);
        replaceData(project, data);
        const FitPtr fit = fitOf(project);
        VERIFY_NEAR(decisionAt(*fit, {0, 0}), -0.0169045, 1e-4);
        VERIFY_NEAR(decisionAt(*fit, {1, 1}), 0.6216298 - 2.3281788 - 0.0169045, 1e-4);
        QVERIFY(std::ranges::min(supportLayout(fit->model).rows) >= 10);
    }

    void scoresAndProbabilitiesMatch() {
        const FitPtr fit = fitOf(with("n-samples=90 cluster-std=4 seed=2 kernel=rbf tol=1e-8"));
        const std::vector<double> values = fit->model.outputsAt(Matrix(1, 2)).row(0);
        VERIFY_NEAR(Tally(3, values).ovrScore(1), 2.1980846, 1e-5);
        VERIFY_NEAR(fit->model.functions[2].intercept(), -0.3105815, 1e-5);
        VERIFY_NEAR(
            largestGap(Calibration(fit->model, 3).probabilities(values), std::array{0.0954590, 0.4858827, 0.4186583}),
            0, 1e-4);
    }

    void aZeroValueVotesForTheSecondClassButScoresForTheFirst() {
        const Tally tally(3, std::array{0.0, 0.0, 0.0});
        QCOMPARE(tally.winner(false), 2);
        QCOMPARE(tally.winner(true), 0);
    }

    void smallFitsOfSeveralFeaturesAreExact() {
        QVERIFY(violationOf(fitOf(with("sample=iris features=all kernel=rbf gamma=2 C=10"))->model) < 1e-9);
    }

    void aLooseToleranceLooksLoose() {
        const double violation = violationOf(fitOf(moons("kernel=rbf tol=0.5"))->model);
        QVERIFY(violation > 0.05 && violation < 0.5);
        QVERIFY(violationOf(fitOf(moons("kernel=rbf"))->model) < 1e-9);
    }

    void aStopRequestCancels() {
        StopSource stop;
        stop.requestStop();
        const Project project = moons("n-samples=5000 kernel=rbf");
        QVERIFY_THROWS_EXCEPTION(Cancelled, runFit({dataOf(project), project}, stop.token()));
    }
};

const bool registered = registerSuite<SolverTest>(__FILE__);

} // namespace svmx::test

#include "solver_test.moc"
