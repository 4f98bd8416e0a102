// The five kinds of SVM. Each only poses its problem, in β = αy:
//
//     minimise ½ βᵀKβ − linearᵀβ   within a box, keeping Σβ of each group as it starts.

#include "core/kernels/plane.h"
#include "core/models/kernel_machine.h"
#include "core/simd/simd.h"
#include "core/support/translatable.h"

#include <algorithm>
#include <numeric>

namespace svmx {
namespace {

double sumOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end());
}

/// A row whose β lies between 0 and `reach`, which has either sign.
void addRow(QuadraticProblem& problem, double linear, double reach) {
    problem.linear.push_back(linear);
    problem.lower.push_back(std::min(reach, 0.0));
    problem.upper.push_back(std::max(reach, 0.0));
}

/// Starts with Σ|β| = `total` among the rows of each sign, by filling them in order.
void startWith(QuadraticProblem& problem, double total) {
    double rising = total;
    double falling = total;
    for (size_t row = 0; row < problem.linear.size(); ++row) {
        const bool rises = problem.upper[row] > 0;
        double& left = rises ? rising : falling;
        const double size = std::min(left, problem.upper[row] - problem.lower[row]);
        left -= size;
        problem.start.push_back(rises ? size : -size);
    }
}

/// Holds Σβ of the rising rows and of the falling rows apart.
void groupBySign(QuadraticProblem& problem) {
    for (const double upper : problem.upper)
        problem.groups.push_back(upper > 0 ? 0 : 1);
}

// C-SVC: maximise Σα − ½‖w‖², with 0 ≤ α ≤ C.

void poseSvc(QuadraticProblem& problem, const Examples& examples, const ModelParameters& parameters) {
    for (size_t i = 0; i < examples.size(); ++i)
        addRow(problem, examples.targets[i], examples.targets[i] * parameters.C * examples.weights[i]);
}

double readSvc(DualSolution& dual, const QuadraticProblem&, const Solution&) {
    dual.dualGain = simd::sumOfSizes(dual.coefficients);
    return 1;
}

// ν-SVC: maximise −½‖w‖², with 0 ≤ α ≤ 1 and Σα = νn/2 in each class. Its margins lie at ±ρ, and dividing by ρ gives
// the model of C-SVC with C = 1/ρ.

double largestNu(const Examples& examples) {
    const double lead =
        std::inner_product(examples.weights.begin(), examples.weights.end(), examples.targets.begin(), 0.0);
    return 1 - std::abs(lead) / sumOf(examples.weights);
}

std::optional<Obstacle> checkNuSvc(const Examples& examples, const ModelParameters& parameters) {
    const double largest = largestNu(examples);
    return parameters.nu > largest + 1e-12 ? std::optional(Obstacle{Obstacle::Kind::nuTooLarge, 0, largest})
                                           : std::nullopt;
}

void poseNuSvc(QuadraticProblem& problem, const Examples& examples, const ModelParameters& parameters) {
    for (size_t i = 0; i < examples.size(); ++i)
        addRow(problem, 0, examples.targets[i] * examples.weights[i]);
    // A fold of the probabilities' cross-validation can have too few of one class for a ν that suits the whole.
    startWith(problem, std::min(parameters.nu, largestNu(examples)) * sumOf(examples.weights) / 2);
    groupBySign(problem);
}

double readNuSvc(DualSolution& dual, const QuadraticProblem& problem, const Solution& solution) {
    const double rho = (solution.levels[1] - solution.levels[0]) / 2;
    const double alphaSum = simd::sumOfSizes(dual.coefficients);
    dual.nuTerm = -rho * alphaSum;
    // A margin no wider than the rounding error in f is none. The linear kernel's error does not grow with a shift.
    const Matrix centred = problem.kernel.isLinear() ? relativeTo(problem.points, problem.points.row(0)) : Matrix();
    const bool hasMargin =
        rho > 1e-13 * alphaSum * problem.kernel.magnitudeOn(problem.kernel.isLinear() ? centred : problem.points);
    return hasMargin ? 1 / rho : infinity;
}

// SVR: maximise Σ y(α − α*) − ε Σ(α + α*) − ½‖w‖². Each example has a row for α and one for −α*.

void addTube(QuadraticProblem& problem, const Examples& examples, double C, double halfHeight) {
    for (const double side : {1.0, -1.0})
        for (size_t i = 0; i < examples.size(); ++i)
            addRow(problem, examples.targets[i] - side * halfHeight, side * C * examples.weights[i]);
}

double gainOnTargets(const DualSolution& dual) {
    // Σβ = 0, so any constant can come off the targets; that keeps the digits of those far from zero.
    double gain = 0;
    for (size_t i = 0; i < dual.size(); ++i)
        gain += dual.coefficients[i] * (dual.targets[i] - dual.targets.front());
    return gain;
}

void poseSvr(QuadraticProblem& problem, const Examples& examples, const ModelParameters& parameters) {
    addTube(problem, examples, parameters.C, parameters.epsilon);
}

double readSvr(DualSolution& dual, const QuadraticProblem&, const Solution&) {
    dual.dualGain = gainOnTargets(dual) - dual.epsilon * simd::sumOfSizes(dual.coefficients);
    return 1;
}

// ν-SVR: the same without ε, but with Σα = Σα* = Cνn/2. ε is then half the gap between the two groups' levels.

void poseNuSvr(QuadraticProblem& problem, const Examples& examples, const ModelParameters& parameters) {
    addTube(problem, examples, parameters.C, 0);
    startWith(problem, parameters.C * parameters.nu * sumOf(examples.weights) / 2);
    groupBySign(problem);
}

double readNuSvr(DualSolution& dual, const QuadraticProblem& problem, const Solution& solution) {
    dual.epsilon = std::max(0.0, (solution.levels[0] - solution.levels[1]) / 2);
    dual.nuTerm = dual.epsilon * simd::sumOfSizes(problem.start);
    dual.dualGain = gainOnTargets(dual);
    return 1;
}

// One-class: maximise −½‖w‖², with 0 ≤ α ≤ 1 and Σα = νn. Then f = w·φ − ρ.

void poseOneClass(QuadraticProblem& problem, const Examples& examples, const ModelParameters& parameters) {
    for (const double weight : examples.weights)
        addRow(problem, 0, weight);
    startWith(problem, parameters.nu * sumOf(examples.weights));
}

double readOneClass(DualSolution& dual, const QuadraticProblem&, const Solution& solution) {
    dual.nuTerm = solution.levels[0] * sumOf(dual.coefficients);
    return 1;
}

using enum Parameter;

constexpr Parts classifierParts{Part::classes, Part::functions, Part::margins, Part::dual, Part::probabilities};
constexpr Parts regressorParts{Part::values, Part::functions, Part::margins, Part::dual};

} // namespace

const ModelType& svcType() {
    static const Formulation formulation{Loss::hinge, poseSvc, readSvc};
    static const ModelType type{
        .key = "svc",
        .label = TRANSLATABLE("SettingTables", "Classify: SVM"),
        .help = TRANSLATABLE("SettingTables", "The widest margin between the classes, with C as the price of slack."),
        .shortLabel = "SVC",
        .module = "svm",
        .estimator = "SVC",
        .parameters = {C, kernel, tol, classWeights, maxIter, multiclass},
        .parts = classifierParts,
        .takesInfiniteC = true,
        .train = trainKernelMachines,
        .formulation = &formulation};
    return type;
}

const ModelType& nuSvcType() {
    static const Formulation formulation{Loss::hinge, poseNuSvc, readNuSvc, checkNuSvc};
    static const ModelType type{
        .key = "nu-svc",
        .label = TRANSLATABLE("SettingTables", "Classify: ν-SVM"),
        .help = TRANSLATABLE("SettingTables", "The same classifier, set by the share ν of points that may have slack."),
        .shortLabel = "ν-SVC",
        .module = "svm",
        .estimator = "NuSVC",
        .parameters = {nu, kernel, tol, classWeights, maxIter, multiclass},
        .parts = classifierParts,
        .train = trainKernelMachines,
        .formulation = &formulation};
    return type;
}

const ModelType& svrType() {
    static const Formulation formulation{Loss::tube, poseSvr, readSvr};
    static const ModelType type{
        .key = "svr",
        .label = TRANSLATABLE("SettingTables", "Predict a number: SVR"),
        .help = TRANSLATABLE("SettingTables",
                             "The flattest function that keeps the points within ε, with C as the price of slack."),
        .shortLabel = "SVR",
        .module = "svm",
        .estimator = "SVR",
        .parameters = {C, Parameter::epsilon, kernel, tol, maxIter},
        .parts = regressorParts,
        .takesInfiniteC = true,
        .train = trainKernelMachines,
        .formulation = &formulation};
    return type;
}

const ModelType& nuSvrType() {
    static const Formulation formulation{Loss::tube, poseNuSvr, readNuSvr};
    static const ModelType type{
        .key = "nu-svr",
        .label = TRANSLATABLE("SettingTables", "Predict a number: ν-SVR"),
        .help =
            TRANSLATABLE("SettingTables",
                         "Regression that finds its own ε, leaving at most a share ν of the points outside the tube."),
        .shortLabel = "ν-SVR",
        .module = "svm",
        .estimator = "NuSVR",
        .parameters = {C, nu, kernel, tol, maxIter},
        .parts = regressorParts,
        .train = trainKernelMachines,
        .formulation = &formulation};
    return type;
}

const ModelType& oneClassType() {
    static const Formulation formulation{Loss::floor, poseOneClass, readOneClass};
    static const ModelType type{
        .key = "one-class",
        .label = TRANSLATABLE("SettingTables", "Find outliers: one-class SVM"),
        .help =
            TRANSLATABLE("SettingTables", "A boundary around one class that leaves at most a share ν of it outside."),
        .shortLabel = TRANSLATABLE("SettingTables", "one-class SVM"),
        .module = "svm",
        .estimator = "OneClassSVM",
        .parameters = {nu, kernel, ordinaryClass, tol, maxIter},
        .parts = {Part::outliers, Part::functions, Part::dual},
        .train = trainKernelMachines,
        .formulation = &formulation};
    return type;
}

} // namespace svmx
