#include "core/kernels/decision_function.h"
#include "core/kernels/formula.h"
#include "core/kernels/kernel_values.h"
#include "core/kernels/spectrum.h"
#include "core/simd/simd.h"
#include "tests/support/posed_problems.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

using Kind = FormulaMistake::Kind;

Kernel typed(const std::string& formula, double gamma = 0.7) {
    return {findKernelType("custom"), gamma, 3, 0.25, formula};
}

/// Between (1, 2) and (4, 6): dot = 16, dist = 5 and l1 = 7.
double valueOf(const std::string& formula) {
    return typed(formula)(std::array{1.0, 2.0}, std::array{4.0, 6.0});
}

/// Perpendicular directions that follow no axis; with one feature, `up` is zero.
Plane slantedPlane(size_t features) {
    Plane plane{normalPoints(1, features, 1).row(0), std::vector<double>(features), std::vector<double>(features)};
    plane.across[0] = 2;
    if (features > 1) {
        plane.across.back() = 1;
        plane.up[0] = -0.25;
        plane.up.back() = 0.5;
    }
    return plane;
}

Matrix pointsOn(const Plane& plane, const std::vector<double>& xs, const std::vector<double>& ys) {
    Matrix points(xs.size() * ys.size(), plane.origin.size());
    for (size_t i = 0; i < points.rowCount(); ++i)
        for (size_t axis = 0; axis < points.columnCount(); ++axis)
            points(i, axis) =
                plane.origin[axis] + xs[i % xs.size()] * plane.across[axis] + ys[i / xs.size()] * plane.up[axis];
    return points;
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private slots:
    void sumsAndSlicesEqualTheirPlainTerms() {
        const auto restore = qScopeGuard([] { simd::useInstructionSet(); });
        const std::vector<double> xs = normalPoints(1, 19, 2).row(0);
        const std::vector<double> ys = normalPoints(1, 7, 3).row(0);
        const std::vector<double> weights = normalPoints(1, 131, 4).row(0);
        for (const size_t features : {1, 2, 3, 70})
            for (const Kernel& kernel :
                 {kernelCalled("linear"), kernelCalled("rbf", 0.02), kernelCalled("poly", 0.1, 3, 1),
                  kernelCalled("poly", 0.1, 1, -2), kernelCalled("poly", 0.1, 2, -1),
                  kernelCalled("sigmoid", 0.1, 3, -1), kernelCalled("sigmoid", 90)}) {
                const Matrix sources = normalPoints(weights.size(), features, 5);
                const Plane plane = slantedPlane(features);
                const Matrix targets = pointsOn(plane, xs, ys);
                std::vector<double> plain(targets.rowCount(), 0.5);
                for (size_t i = 0; i < plain.size(); ++i)
                    for (size_t j = 0; j < weights.size(); ++j)
                        plain[i] += weights[j] * static_cast<double>(plainKernel(kernel, targets, i, sources, j));
                const DecisionFunction f = DecisionFunction::kernelSum(kernel, sources, weights, 0.5);
                for (const std::string& name : simd::instructionSets()) {
                    simd::useInstructionSet(name);
                    VERIFY_NEAR(largestDifference(f.at(targets), plain), 0, 1e-10);
                    VERIFY_NEAR(largestDifference(f.onLattice(plane, xs, ys, {}), plain), 0, 1e-10);
                    VERIFY_NEAR(kernel.block(targets, sources)(132, 130),
                                static_cast<double>(plainKernel(kernel, targets, 132, sources, 130)), 1e-12);
                }
            }
    }

    void trainedFunctionsAreTheSameOnSlices() {
        const std::vector<double> steps{-1, 0.5, 2};
        const Plane plane = slantedPlane(5);
        for (const Kernel& kernel :
             {kernelCalled("linear"), kernelCalled("poly", 0.2, 3, 1), typed("exp(-gamma*l1)")}) {
            const DecisionFunction f = solve(posed(randomTask(Form::cSvc, kernel, 80, 5, 1)), {}).function;
            VERIFY_NEAR(largestDifference(f.onLattice(plane, steps, steps, {}), f.at(pointsOn(plane, steps, steps))), 0,
                        1e-10);
        }
    }

    void bellsAreExactWithEveryInstructionSet() {
        const auto restore = qScopeGuard([] { simd::useInstructionSet(); });
        for (const std::string& name : simd::instructionSets()) {
            simd::useInstructionSet(name);
            // The odd count leaves some values to be computed one at a time.
            std::vector<double> values(4003);
            for (size_t i = 0; i < values.size(); ++i)
                values[i] = 39 * std::pow(static_cast<double>(i) / 4002, 3);
            const std::vector<double> exponents = values;
            simd::applyProfile({simd::Profile::bell, 1}, values);
            for (size_t i = 0; i < values.size(); ++i)
                VERIFY_NEAR(values[i] / std::exp(-exponents[i]), 1, (4 + exponents[i]) * epsilon);

            for (size_t features = 3; features < 12; ++features) {
                Kernel kernel = kernelCalled("rbf", 0.1);
                kernel.isNearOrigin = true;
                const Matrix points = normalPoints(45, features, 1);
                const std::vector<double> row = kernelAround(kernel, points.row(11)).at(points);
                QCOMPARE(row[11] - 1, 0.0);
                for (size_t i = 0; i < row.size(); ++i)
                    VERIFY_NEAR(row[i], static_cast<double>(plainKernel(kernel, points, 11, points, i)), 2e-15);
            }
        }
    }

    void aRoughBellIsWithinItsStatedError() {
        const auto restore = qScopeGuard([] { simd::useInstructionSet(); });
        const Kernel kernel = kernelCalled("rbf", 2);
        const Matrix points = normalPoints(2 * simd::blockSize, 2, 1);
        for (const std::string& name : simd::instructionSets()) {
            simd::useInstructionSet(name);
            for (size_t source = 0; source < points.rowCount(); ++source) {
                std::array<double, simd::blockSize> values{};
                simd::kernelBlocks(shapeOf(kernel), runOf(points).part(source, 1), runOf(points), std::array{1U}, true,
                                   values.data());
                for (size_t i = 0; i < values.size(); ++i)
                    VERIFY_NEAR(values[i],
                                static_cast<double>(plainKernel(kernel, points, source, points, simd::blockSize + i)),
                                simd::roughBellError);
            }
        }
    }

    void bellsKeepTheirDigitsFarFromTheOrigin() {
        Matrix points(2, 9);
        std::fill_n(points.data(), 18, 1e9);
        points(1, 4) += 1;
        VERIFY_NEAR(kernelCalled("rbf").block(points, points)(0, 1), std::exp(-1), 1e-15);
    }

    void formulasMeanWhatMathematicsSays() {
        const auto restore = qScopeGuard([] { simd::useInstructionSet(); });
        for (const std::string& name : simd::instructionSets()) {
            simd::useInstructionSet(name);
            for (const auto& [formula, expected] : std::initializer_list<std::pair<const char*, double>>{
                     {"dot - dist - l1", 4},
                     {"dot/2/4*3", 6},
                     {"-dist^2", -25},
                     {"2^3^2", 512},
                     {"dist^-2", 0.04},
                     {"2*-l1", -14},
                     {"dot^0.5+1e-1", 4.1},
                     {"(-dist)^degree", -125},
                     {"(l1-7)^1.5", 0},
                     {"coef0", 0.25},
                     {"exp(-gamma*l1)", std::exp(-4.9)},
                     {"exp(-900*l1)", 0},
                     {"log(dist)*tanh(l1/9)", std::log(5) * std::tanh(7.0 / 9)},
                     {"sin(dot)+cos(1e5*dot)", std::sin(16) + std::cos(16e5)},
                     {"max(0, 1 - dist) + min(abs(-l1), sqrt(dot))", 4}})
                QVERIFY2(std::abs(valueOf(formula) - expected) < 1e-13, formula);
            for (const char* formula : {"exp(100*dot)", "log(-dot)", "log(0*dot)", "max(sqrt(-dot), 1)",
                                        "exp(sqrt(-dot))", "(-dot)^0.5", "exp("})
                QVERIFY2(!std::isfinite(valueOf(formula)), formula);
        }
    }

    void mistakesArePointedAt() {
        for (const auto& [formula, kind, position, token] :
             std::initializer_list<std::tuple<const char*, Kind, size_t, const char*>>{
                 {"  ", Kind::empty, 0, ""},
                 {"exp(-gama*dist)", Kind::unknownName, 5, "gama"},
                 {"dot + foo(dist)", Kind::unknownName, 6, "foo"},
                 {"dots", Kind::unknownName, 0, "dots"},
                 {"dot * ", Kind::unexpectedEnd, 6, ""},
                 {"1 + exp(-(dist)", Kind::unclosedBracket, 7, "("},
                 {"(dot))", Kind::unexpectedToken, 5, ")"},
                 {"dot dot", Kind::unexpectedToken, 4, "dot"},
                 {"2dot", Kind::unexpectedToken, 1, "dot"},
                 {"dot 22", Kind::unexpectedToken, 4, "22"},
                 {"dot**2", Kind::unexpectedToken, 4, "*"},
                 {"dot + γ", Kind::unexpectedToken, 6, "γ"},
                 {"0,5*dot", Kind::unexpectedToken, 1, ","},
                 {"dot=3", Kind::unexpectedToken, 3, "="},
                 {"1 + max(dot)", Kind::wrongArgumentCount, 4, "max"},
                 {"exp(exp(dot), 2)", Kind::wrongArgumentCount, 0, "exp"}}) {
            const std::optional<FormulaMistake> mistake = checkFormula(formula);
            QVERIFY2(mistake, formula);
            QVERIFY2(mistake->kind == kind && mistake->position == position && mistake->token == token,
                     qPrintable(QString("%1: kind %2 at %3, “%4”")
                                    .arg(formula)
                                    .arg(static_cast<int>(mistake->kind))
                                    .arg(mistake->position)
                                    .arg(mistake->token.c_str())));
        }
        QCOMPARE(checkFormula(std::string(longestFormula + 1, '1'))->kind, Kind::tooLong);
    }

    void everyBeginningOfAFormulaIsReadOrRefused() {
        const std::string whole = "max(1.5e-2, -(dot + 2)^-degree) / exp(-gamma*l1), x";
        for (size_t first = 0; first < whole.size(); ++first)
            for (size_t length = 0; first + length <= whole.size(); ++length) {
                const std::string formula = whole.substr(first, length);
                if (const auto mistake = checkFormula(formula))
                    QCOMPARE(formula.substr(mistake->position, mistake->token.size()), mistake->token);
                else
                    QVERIFY(!numpyExpression(formula).empty());
            }
    }

    void pythonIsWrittenFromTheParsedFormula() {
        QCOMPARE(numpyExpression("((exp( -gamma*l1 )))"), "np.exp(-gamma * l1)");
        QCOMPARE(numpyExpression("1/(1 + gamma*dist^2)"), "1.0 / (1.0 + gamma * dist ** 2.0)");
        QCOMPARE(numpyExpression("(-dot)^2 - (l1 - 010) - (dist^2)^-1"),
                 "(-dot) ** 2.0 - (l1 - 10.0) - (dist ** 2.0) ** (-1.0)");
        QCOMPARE(numpyExpression("max(1e-30, -(dot+1))"), "np.maximum(1e-30, -(dot + 1.0))");
        QVERIFY(formulaUses("dot^degree", "degree") && !formulaUses("dot^degree", "gamma"));
    }

    void aTypedKernelTrainsAsTheBuiltInOne() {
        for (const Form form : allForms)
            for (const size_t features : {2, 12}) {
                Task task = randomTask(form, kernelCalled("rbf", 0.2), 200, features, 2);
                const Solution builtIn = solve(posed(task), {.tolerance = 1e-8});
                task.kernel = typed("exp(-gamma*dist^2)", 0.2);
                const Solution solution = solve(posed(task), {.tolerance = 1e-8});
                QCOMPARE(solution.termination, Termination::converged);
                VERIFY_NEAR(largestDifference(solution.function.at(task.points), builtIn.function.at(task.points)), 0,
                            1e-5);
            }
    }

    void aKernelThatIsNotFiniteOverflows() {
        for (const char* formula : {"1/dist", "log(dot)", "exp(1000*dist)", "nonsense"})
            QCOMPARE(solve(posed(randomTask(Form::cSvc, typed(formula), 50, 2, 3)), {}).termination,
                     Termination::overflow);

        // Here only two of many points are far enough apart.
        Task task = randomTask(Form::cSvc, typed("sqrt(100 - dist)"), 1000, 1, 3);
        task.points(1, 0) = -60;
        task.points(2, 0) = 60;
        QCOMPARE(solve(posed(task), {}).termination, Termination::overflow);
    }

    void eigenvaluesTellKernelsFromImpostors() {
        Matrix pair(2, 1);
        pair(1, 0) = 3;
        const Spectrum spectrum = spectrumOf(typed("1 + dist"), pair);
        VERIFY_NEAR(largestDifference(spectrum.eigenvalues, {5, -3}), 0, 1e-14);
        QCOMPARE(spectrum.verdict, Mercer::fails);

        const Matrix points = normalPoints(400, 2, 1);
        for (const auto& [name, formula] : formulaPresets())
            QCOMPARE(spectrumOf(typed(formula), points, 100).verdict,
                     QString(name).contains("not a kernel") ? Mercer::fails : Mercer::holds);
        QCOMPARE(spectrumOf(typed("(1000 + dot)^5"), points).verdict, Mercer::holds);
        QCOMPARE(spectrumOf(typed("1/dist"), points).verdict, Mercer::notFinite);
        const Spectrum flat = spectrumOf(kernelCalled("linear"), points, 50);
        QVERIFY(flat.eigenvalues.size() == 50 && flat.eigenvalues[1] > 0);
        QCOMPARE(std::ranges::count(flat.eigenvalues, 0.0), 48);
    }
};

const bool registered = registerSuite<KernelsTest>(__FILE__);

} // namespace svmx::test

#include "kernels_test.moc"
