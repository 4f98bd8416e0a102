#include "core/models/kernel_machine.h"

#include "core/models/voting.h"
#include "core/solver/kernel_table.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>

namespace svmx {
namespace {

/// Fewer points than this are done before another thread could join in.
constexpr size_t pointsWorthThreads = 400;

void listOutputs(Model& model) {
    const TrainingSet& training = model.training;
    const Parts parts = training.parameters.parts();
    if (parts.has(Part::values)) {
        model.outputs = {{}};
        return;
    }
    model.labels = parts.has(Part::outliers) ? std::vector{otherLabel, training.labels.front()} : training.labels;
    if (model.classCount() == 2 || !parts.has(Part::votes))
        model.outputs = classOutputs(model.classCount());
    else
        for (const auto [first, second] : classPairs(model.classCount()))
            model.outputs.push_back({first, second});
}

/// `OneVsRestClassifier` balances each class against the rest, not against each other class.
void balanceSides(Examples& examples, const TrainingSet& training, size_t label) {
    const auto total = static_cast<double>(training.givenRows.size());
    const auto isOwn = [&](size_t row) { return training.data->labels[row] == label; };
    const auto own = static_cast<double>(std::ranges::count_if(training.givenRows, isOwn));
    for (size_t i = 0; i < examples.size(); ++i)
        examples.weights[i] =
            training.data->weights[examples.rows[i]] * total / (2 * (isOwn(examples.rows[i]) ? own : total - own));
}

std::optional<Obstacle> firstObstacle(const Model& model, const Formulation& formulation) {
    std::optional<Obstacle> strictest;
    for (size_t output = 0; output < model.outputs.size() && formulation.check != nullptr; ++output) {
        const auto obstacle = formulation.check(examplesOf(model, output), model.training.parameters);
        if (obstacle && (!strictest || obstacle->limit < strictest->limit))
            strictest = Obstacle{obstacle->kind, output, obstacle->limit};
    }
    return strictest;
}

std::optional<Obstacle::Kind> obstacleIn(const PosedMachine::Machine& machine) {
    if (machine.termination == Termination::overflow)
        return Obstacle::Kind::overflow;
    if (machine.termination == Termination::notSeparable)
        return Obstacle::Kind::needsSlack;
    return std::isfinite(machine.scale) ? std::nullopt : std::optional(Obstacle::Kind::nuTooSmall);
}

/// How far the worst point is from where its α says that it should be.
double worstViolation(const DualSolution& dual) {
    double worst = 0;
    for (size_t index = 0; index < dual.size(); ++index) {
        const DualRow row = dual[index];
        if (row.support() != Support::none)
            worst = std::max(worst, row.clearance);
        if (row.support() != Support::bound)
            worst = std::max(worst, -row.clearance);
    }
    return worst;
}

} // namespace

Examples examplesOf(const Model& model, size_t output) {
    const TrainingSet& training = model.training;
    const Dataset& data = *training.data;
    Examples examples;
    const auto add = [&](const Rows& rows, double side) {
        const size_t first = examples.size();
        examples.rows.insert(examples.rows.end(), rows.begin(), rows.end());
        examples.targets.resize(examples.rows.size());
        examples.weights.resize(examples.rows.size());
        for (size_t i = 0; i < rows.size(); ++i) {
            examples.targets[first + i] = model.labels.empty() ? data.targets[rows[i]] : side;
            examples.weights[first + i] = training.weightOf(rows[i]);
        }
    };
    if (training.labels.size() == 1) {
        add(training.classRows.front(), 1);
        return examples;
    }

    const auto [positive, negative] = model.outputs[output];
    const size_t label = model.labels[positive];
    const size_t rival = negative ? model.labels[*negative] : otherLabel;
    if (rival == otherLabel) {
        Rows rest = training.rows();
        std::erase_if(rest, [&](size_t row) { return data.labels[row] == label; });
        add(rest, -1);
    }
    for (size_t index = 0; index < training.labels.size(); ++index)
        if (training.labels[index] == label || training.labels[index] == rival)
            add(training.classRows[index], training.labels[index] == label ? 1 : -1);
    if (rival == otherLabel && training.parameters.classWeights.balanced)
        balanceSides(examples, training, label);
    return examples;
}

PosedMachine::PosedMachine(const TrainingSet& training, Examples examples, std::shared_ptr<const KernelTable> table)
    : formulation_(*training.parameters.type->formulation), options_{training.parameters.tol, {}, training.isShown},
      C_(training.parameters.uses(Parameter::C) ? training.parameters.C : 1),
      epsilon_(training.parameters.uses(Parameter::epsilon) ? training.parameters.epsilon : 0),
      examples_(std::move(examples)), isTurned_(formulation_.loss == Loss::hinge && examples_.targets.front() < 0) {
    if (training.parameters.maxIter >= 0)
        options_.maxIterations = training.parameters.maxIter;
    if (isTurned_)
        std::ranges::transform(examples_.targets, examples_.targets.begin(), std::negate());
    for (std::vector<double>* numbers : {&problem_.linear, &problem_.lower, &problem_.upper})
        numbers->reserve(examples_.size());
    formulation_.pose(problem_, examples_, training.parameters);

    Rows rows = examples_.rows;
    problem_.isDoubled = problem_.linear.size() > rows.size();
    if (problem_.isDoubled)
        rows.insert(rows.end(), examples_.rows.begin(), examples_.rows.end());
    problem_.kernel = training.kernel;
    problem_.points = table ? table->pointsAt(rows) : pick(*training.points, rows);
    if (table) {
        problem_.table = std::move(table);
        problem_.tablePoints = std::move(rows);
    }
}

PosedMachine::Machine PosedMachine::read(const Solution& solution) const {
    const size_t count = examples_.size();
    DualSolution dual{
        .loss = formulation_.loss, .epsilon = epsilon_, .C = C_, .rows = examples_.rows, .targets = examples_.targets};
    dual.coefficients.resize(count);
    for (size_t first = 0; first < solution.beta.size(); first += count)
        for (size_t i = 0; i < count; ++i)
            dual.coefficients[i] += solution.beta[first + i];
    dual.bounds.resize(count);
    for (size_t i = 0; i < count; ++i)
        dual.bounds[i] = problem_.upper[i] - problem_.lower[i];
    dual.values.assign(solution.values.begin(), solution.values.begin() + static_cast<std::ptrdiff_t>(count));
    dual.squaredNorm = solution.squaredNorm;
    dual.isOptimal = solution.termination == Termination::converged;
    // With every α at its bound, b could go on for ever in one direction; the solver takes the finite end.
    if (const Range& optimal = solution.interceptRange; dual.isOptimal && optimal.span() > 0)
        dual.interceptPlay = {optimal.low - solution.levels[0], optimal.high - solution.levels[0]};

    const double scale = formulation_.read(dual, problem_, solution);
    const double factor = std::isfinite(scale) ? scale : 1;
    if (factor != 1) {
        for (std::vector<double>* numbers : {&dual.coefficients, &dual.bounds, &dual.values})
            for (double& number : *numbers)
                number *= factor;
        for (double* squared : {&dual.squaredNorm, &dual.nuTerm, &dual.dualGain})
            *squared *= factor * factor;
        dual.C *= factor;
    }
    if (isTurned_)
        dual.turn();
    return {solution.function.transformed(isTurned_ ? -factor : factor, 0), std::move(dual), solution.termination,
            solution.iterations, scale};
}

/// Where w = 0, rounding alone would otherwise draw a boundary and pick the classes.
void PosedMachine::dropRoundingNoise(Machine& machine) const {
    DualSolution& dual = machine.dual;
    const auto [low, high] = std::ranges::minmax(dual.values);
    constexpr double noise = 1e-10;
    if (!(high - low < noise) || dual.loss == Loss::floor)
        return;
    // With a tiny C or a tiny kernel, a true f is as flat as that.
    if (high - low > 1e-11 * simd::sumOfSizes(dual.coefficients) * problem_.kernel.magnitudeOn(problem_.points))
        return;
    const double level = dual.loss == Loss::hinge && std::abs(high) < noise ? 0 : high;
    machine.function = machine.function.transformed(0, level);
    std::ranges::fill(dual.values, level);
    dual.squaredNorm = 0;
    dual.isConstant = true;
}

PosedMachine::Machine PosedMachine::solve(const StopToken& stop, bool needsSum) const {
    // Scaling the answer up scales its error too, so the solver is asked again for as much more precision.
    constexpr int mostAttempts = 4;
    SolverOptions options = options_;
    options.needsSum = needsSum;
    Machine machine = read(svmx::solve(problem_, options, stop));
    const auto isTooRough = [&] {
        return machine.termination == Termination::converged && machine.scale > 1 &&
               (!std::isfinite(machine.scale) || worstViolation(machine.dual) > options_.tolerance);
    };
    for (int attempt = 1; attempt < mostAttempts && isTooRough(); ++attempt) {
        options.tolerance =
            std::clamp(options_.tolerance / (2 * machine.scale), 1e-3 * options.tolerance, 0.5 * options.tolerance);
        const size_t spent = machine.iterations;
        machine = read(svmx::solve(problem_, options, stop));
        machine.iterations += options.maxIterations ? 0 : spent;
    }
    if (isTooRough())
        machine.termination = Termination::precisionLimit;
    if (!obstacleIn(machine))
        dropRoundingNoise(machine);
    return machine;
}

void planMachines(Model& model) {
    listOutputs(model);
    model.obstacle = firstObstacle(model, *model.training.parameters.type->formulation);
}

void trainKernelMachines(Model& model, const StopToken& stop, const Progress& progress) {
    const TrainingSet& training = model.training;
    planMachines(model);
    if (model.obstacle)
        return;

    std::vector<PosedMachine::Machine> machines(model.outputs.size());
    std::atomic<size_t> done = 0;
    parallelForIf(training.data->size() > pointsWorthThreads, machines.size(), [&](size_t output) {
        throwIfStopped(stop);
        machines[output] = PosedMachine(training, examplesOf(model, output)).solve(stop);
        if (progress)
            progress(static_cast<double>(++done) / static_cast<double>(machines.size()));
    });

    installMachines(model, std::move(machines));
}

void installMachines(Model& model, std::vector<PosedMachine::Machine> machines) {
    for (PosedMachine::Machine& machine : machines) {
        if (const auto failure = obstacleIn(machine); failure && !model.obstacle)
            model.obstacle = Obstacle{*failure, model.functions.size()};
        model.termination = std::max(model.termination, machine.termination);
        model.iterations.push_back(machine.iterations);
        model.functions.push_back(std::move(machine.function));
        model.duals.push_back(std::move(machine.dual));
    }
    if (model.training.parameters.type->formulation->loss == Loss::floor && model.isUsable()) {
        // Free support vectors lie on the boundary itself, and rounding must not make outliers of them.
        model.threshold = -1e-9 * (1 + std::abs(model.functions.front().intercept()));
        model.outputUnit = std::max(std::ranges::max(model.duals.front().values) / 5, 1e-6);
    }
}

} // namespace svmx
