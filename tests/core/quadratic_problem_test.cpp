#include "core/simd/simd.h"
#include "core/solver/momentum.h"
#include "core/solver/row_store.h"
#include "core/solver/smo.h"
#include "core/solver/smo_run.h"
#include "core/solver/sparse_start.h"
#include "core/solver/uniqueness.h"
#include "core/support/parallel.h"
#include "tests/support/posed_problems.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

/// Empty if the solver converges and the oracle agrees.
QString faultOf(const Task& task, double rounding = 1e-4) {
    const QuadraticProblem problem = posed(task);
    const Solution solution = solve(problem, {});
    const auto [violation, gap, valueError] = optimalityOf(problem, solution);
    if (solution.termination == Termination::converged && violation < 1.01e-3 && gap < 1e-3 && valueError < rounding)
        return {};
    return task.title() + QString::asprintf(": termination %d, violation %g, gap %g, value error %g",
                                            static_cast<int>(solution.termination), violation, gap, valueError);
}

#define VERIFY_SOLVED(task)                                                                                            \
    do {                                                                                                               \
        const QString fault_ = faultOf(task);                                                                          \
        QVERIFY2(fault_.isEmpty(), qPrintable(fault_));                                                                \
    } while (false)

Task with(Task task, double C, double nu = 0.5, double epsilon = 0.1) {
    task.C = C;
    task.nu = nu;
    task.epsilon = epsilon;
    return task;
}

/// One for each way of solving.
std::vector<Task> largeTasks() {
    return {with(randomTask(Form::cSvc, kernelCalled("rbf", 20), 2500, 2, 1), 1e4),
            with(randomTask(Form::nuSvr, kernelCalled("rbf", 20), 700, 2, 2), 1e3),
            with(randomTask(Form::cSvc, kernelCalled("rbf", 0.1), 2000, 12, 3), 30),
            randomTask(Form::nuSvc, kernelCalled("rbf", 0.005), 1600, 200, 4),
            with(randomTask(Form::svr, kernelCalled("rbf", 0.1), 801, 9, 8), 30),
            randomTask(Form::nuSvr, kernelCalled("linear"), 1000, 40, 5),
            randomTask(Form::cSvc, kernelCalled("poly", 0.2, 2, 1), 1500, 6, 6),
            randomTask(Form::cSvc, kernelCalled("sigmoid", 0.05), 1200, 10, 7)};
}

} // namespace

class QuadraticProblemTest : public QObject {
    Q_OBJECT

private slots:
    void theOracleRefusesWrongSolutions() {
        const QuadraticProblem problem = posed(randomTask(Form::cSvc, kernelCalled("rbf"), 40, 2, 1));
        Solution solution = solve(problem, {});
        solution.values[3] = std::nan("");
        QCOMPARE(optimalityOf(problem, solution).valueError, infinity);
        solution.beta[3] = std::nan("");
        QCOMPARE(optimalityOf(problem, solution).violation, infinity);
        const Optimality early = optimalityOf(problem, solve(problem, {.maxIterations = 3}));
        QVERIFY(early.violation > 0.1 && early.gap > 0.1);
    }

    void everyFormAgreesWithLibsvm() {
        for (const Form form : allForms)
            for (const size_t features : {1, 2, 5, 40, 300})
                for (const char* key : {"linear", "poly", "rbf"}) {
                    const Kernel kernel = kernelCalled(key, 1.0 / static_cast<double>(features), 2, 1);
                    const Task task = with(randomTask(form, kernel, features < 40 ? 360 : 120, features, 1), 1, 0.693);
                    const Solution solution = solve(posed(task), {.tolerance = 1e-7});
                    QCOMPARE(solution.termination, Termination::converged);
                    // LIBSVM divides a ν-SVC by its margin.
                    const double scale = form == Form::nuSvc ? 2 / (solution.levels[1] - solution.levels[0]) : 1;
                    const std::vector<double> ours = solution.function.transformed(scale, 0).at(task.points);
                    QVERIFY2(largestDifference(ours, libsvmValues(task, 1e-5)) < 2e-3, qPrintable(task.title()));
                }
    }

    void everyWayOfSolvingIsOptimal() {
        for (const Task& task : largeTasks())
            VERIFY_SOLVED(task);
    }

    void theGapClosesAnywhereOnTheSliders() {
        for (const Form form : allForms)
            for (const double gamma : {1e-3, 0.1, 10.0, 100.0, 1e3})
                for (const auto& [C, nu] : {std::pair(1e-3, 1.0), {1, 0.02}, {1e3, 0.9}, {1e6, 0.3}})
                    VERIFY_SOLVED(with(randomTask(form, kernelCalled("rbf", gamma), 240, 2, 2), C, nu));
    }

    void extremeKernelsNeverConvergeFalsely() {
        for (const Form form : allForms)
            for (const Kernel& kernel :
                 {kernelCalled("linear"), kernelCalled("poly", 1e-3, 10, 1), kernelCalled("poly", 30, 3, -1),
                  kernelCalled("sigmoid", 1e3), kernelCalled("sigmoid", 1e-3, 3, 5)})
                for (const size_t features : {2, 9})
                    for (const double C : {1e-3, 1e6}) {
                        const Task task = with(randomTask(form, kernel, 100, features, 3), C);
                        const QuadraticProblem problem = posed(task);
                        const Solution solution = solve(problem, {});
                        const double violation = optimalityOf(problem, solution).violation;
                        QVERIFY2(violation < (solution.termination == Termination::converged ? 1.01e-3 : infinity),
                                 qPrintable(task.title()));
                    }
    }

    void oddRegressionsAreOrdinary() {
        for (const Form form : {Form::svr, Form::nuSvr})
            for (const char* key : {"linear", "poly", "rbf", "sigmoid"}) {
                Task task = randomTask(form, kernelCalled(key), 400, 1, 4);
                VERIFY_SOLVED(with(task, 10, 1, 0));
                VERIFY_SOLVED(with(task, 10, 1e-3, 100));
                for (double& x : task.points.column(0))
                    x = std::round(x);
                VERIFY_SOLVED(task);
                std::ranges::fill(task.targets, 7);
                VERIFY_SOLVED(task);
                VERIFY_NEAR(solve(posed(task), {}).values[0], 7, 1e-6);
            }
    }

    void unscaledFeaturesReachTheOptimum() {
        for (const size_t rows : {200, 900})
            for (const Kernel& kernel : {kernelCalled("linear"), kernelCalled("poly", 1e-7)}) {
                Task task = with(randomTask(Form::cSvc, kernel, rows, 25, 5), 100);
                for (size_t axis = 0; axis < 25; ++axis)
                    for (double& value : task.points.column(axis))
                        value = (value + 3) * std::pow(10, static_cast<double>(axis % 6) - 2);
                // The terms of Kβ are 10¹⁰ times their sum, and all that is promised is a rounding error below `tol`.
                QCOMPARE(faultOf(task, 1e-3), "");
            }
    }

    void anInterceptThatIsNotUniqueComesWithItsRange() {
        // Both β are at their bounds, so w = 0.2, and any b that leaves both points inside the margin is optimal.
        Task task{Form::cSvc, kernelCalled("linear"), Matrix(2, 1), {1, -1}, 0.1};
        task.points(0, 0) = 12;
        task.points(1, 0) = 10;
        Solution solution = solve(posed(task), {});
        VERIFY_NEAR(solution.interceptRange.low, -3, 1e-12);
        VERIFY_NEAR(solution.interceptRange.high, -1.4, 1e-12);
        VERIFY_NEAR(solution.function.intercept(), -2.2, 1e-12);
        solution = solve(posed(with(task, 10)), {});
        QCOMPARE(solution.interceptRange.span(), 0);
        VERIFY_NEAR(solution.interceptRange.low, -11, 1e-12);
    }

    void twinsOnTheMarginHaveOtherOptima() {
        for (const char* key : {"linear", "rbf"}) {
            const QuadraticProblem problem =
                posed(with(randomTask(Form::cSvc, kernelCalled(key, 0.1), 30, 10, 6), 1e4));
            QVERIFY(!hasOtherOptima(problem, solve(problem, {})));
            Rows twice = allRows(60);
            for (size_t& row : twice)
                row /= 2;
            QVERIFY(hasOtherOptima(pick(problem, twice), solve(pick(problem, twice), {})));
        }
    }

    void aRunOfStepsEndsAtTheOptimum() {
        for (const Form form : allForms) {
            const QuadraticProblem problem = posed(randomTask(form, kernelCalled("rbf", 0.1), 60, 8, 7));
            SmoRun run(problem);
            while (run.violation() > 1e-8)
                run.step();
            VERIFY_NEAR(largestDifference(run.state().values, solve(problem, {.tolerance = 1e-8}).values), 0, 1e-6);
        }
    }

    void onlyClassesThatHardlyOverlapStartFromASample() {
        for (const QString noise : {"0.05", "0.3"})
            for (int seed = 1; seed <= 12; ++seed) {
                const DatasetPtr data =
                    dataOf(test::with(QString("generator=moons n-samples=2000 seed=%1 noise=").arg(seed) + noise));
                const TrainingSet training(data, allRows(data->size()), {});
                Rows rows = training.classRows[0];
                rows.insert(rows.end(), training.classRows[1].begin(), training.classRows[1].end());
                Task task{Form::cSvc, kernelCalled("rbf", 10), pick(*training.points, rows), std::vector(2000, 1.0),
                          100};
                std::fill_n(task.targets.rbegin(), 1000, -1);
                QCOMPARE(sparseStart(posed(task), {}).has_value(), noise == "0.05");
            }
    }

    void momentumSavesStepsAndKeepsThePointTrue() {
        for (const Form form : {Form::cSvc, Form::svr, Form::nuSvr}) {
            const QuadraticProblem problem = posed(with(randomTask(form, kernelCalled("rbf", 0.08), 400, 8, 9), 300));
            std::array<size_t, 2> steps{};
            for (const bool pushes : {false, true}) {
                Dual dual(problem, problem.start, {});
                Smo smo(dual);
                Momentum momentum(dual);
                while (const size_t more = smo.run(1e-6, 64, {})) {
                    steps[pushes ? 1 : 0] += more;
                    if (pushes && momentum.follow(more))
                        smo.refresh();
                }
                // The residuals have never been computed afresh.
                Solution solution = solutionAt(problem, dual.state().beta);
                solution.values = dual.state().values;
                const Optimality optimality = optimalityOf(problem, solution);
                VERIFY_NEAR(optimality.violation, 0, 1.01e-6);
                VERIFY_NEAR(optimality.valueError, 0, 1e-8);
            }
            QVERIFY2(3 * steps[1] < 2 * steps[0], qPrintable(QString::asprintf("%zu, %zu", steps[0], steps[1])));
        }
    }

    void aRegressionIsTheSameWithItsMatrixHalved() {
        for (const Form form : {Form::svr, Form::nuSvr})
            for (const Kernel& kernel : {kernelCalled("rbf", 0.05), kernelCalled("poly", 0.1, 4, 1)}) {
                QuadraticProblem problem = posed(with(randomTask(form, kernel, 777, 12, 10), 3));
                const Solution halved = solve(problem, {.tolerance = 1e-7});
                const Solution firstSteps = solve(problem, {.maxIterations = 50});
                problem.isDoubled = false;
                VERIFY_NEAR(largestDifference(halved.values, solve(problem, {.tolerance = 1e-7}).values), 0, 1e-5);
                VERIFY_NEAR(largestDifference(firstSteps.values, solve(problem, {.maxIterations = 50}).values), 0,
                            1e-9);
            }
    }

    void neitherThreadsNorSpareMemoryChangeABit() {
        const auto restore = qScopeGuard([] { limitThreads(0); });
        for (const Task& task : largeTasks()) {
            limitThreads(3);
            const Solution roomy = solve(posed(task), {});
            limitThreads(1);
            // Reserving touches no memory.
            constexpr size_t rowLength = RowStore::memoryCap / 2000 / sizeof(double);
            RowStore first(1000, rowLength);
            RowStore second(2000, rowLength);
            QVERIFY(first.reserve(1000) && second.reserve(1000) && !second.reserve(1001));
            const Solution cramped = solve(posed(task), {});
            QVERIFY2(cramped.beta == roomy.beta && cramped.values == roomy.values, qPrintable(task.title()));
        }
    }

    void everyInstructionSetAgrees() {
        const auto restore = qScopeGuard([] { simd::useInstructionSet(); });
        for (const std::string& name : simd::instructionSets()) {
            simd::useInstructionSet(name);
            for (const Form form : allForms)
                VERIFY_SOLVED(
                    with(randomTask(form, kernelCalled("rbf", 0.3), 150, form == Form::svr ? 3 : 11, 8), 1e3));
            VERIFY_SOLVED(randomTask(Form::cSvc, kernelCalled("linear"), 700, 35, 8));
        }
    }

    void aStopRequestCancels() {
        StopSource stop;
        stop.requestStop();
        for (const Task& task : largeTasks())
            QVERIFY_THROWS_EXCEPTION(Cancelled, solve(posed(task), {}, stop));
    }
};

const bool registered = registerSuite<QuadraticProblemTest>(__FILE__);

} // namespace svmx::test

#include "quadratic_problem_test.moc"
