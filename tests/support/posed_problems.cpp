#include "tests/support/posed_problems.h"

#include "core/data/random.h"

#include <libsvm/svm.h>

namespace svmx::test {
namespace {

/// In the order of LIBSVM's `kernel_type`.
constexpr std::array<std::string_view, 4> libsvmKernels{"linear", "poly", "rbf", "sigmoid"};

int libsvmType(const Kernel& kernel) {
    const auto place = std::ranges::find(libsvmKernels, kernel.type->key);
    SVMX_EXPECT(place != libsvmKernels.end());
    return static_cast<int>(place - libsvmKernels.begin());
}

bool isFeasible(const QuadraticProblem& problem, const std::vector<double>& beta) {
    std::array<double, 2> drift{};
    double mass = 0;
    for (size_t i = 0; i < problem.size(); ++i) {
        if (!(problem.lower[i] <= beta[i] && beta[i] <= problem.upper[i]))
            return false;
        drift[problem.groupOf(i)] += beta[i] - (problem.start.empty() ? 0 : problem.start[i]);
        mass += std::abs(beta[i]);
    }
    return std::abs(drift[0]) + std::abs(drift[1]) <= 1e-7 * mass + 1e-12;
}

} // namespace

QString Task::title() const {
    constexpr std::array names{"C-SVC", "nu-SVC", "one-class", "SVR", "nu-SVR"};
    return QString::asprintf("%s %zu x %zu %s gamma=%g degree=%d coef0=%g C=%g nu=%g epsilon=%g",
                             names[static_cast<size_t>(form)], points.rowCount(), points.columnCount(),
                             kernel.type->key, kernel.gamma, kernel.degree, kernel.coef0, C, nu, epsilon);
}

Kernel kernelCalled(const char* key, double gamma, int degree, double coef0) {
    return {findKernelType(key), gamma, degree, coef0};
}

Matrix normalPoints(size_t rows, size_t features, std::uint32_t seed) {
    Random random(seed);
    Matrix points(rows, features);
    std::generate_n(points.data(), rows * features, [&] { return random.normal(); });
    return points;
}

Task randomTask(Form form, const Kernel& kernel, size_t rows, size_t features, std::uint32_t seed) {
    Task task{form, kernel, normalPoints(rows, features, seed), {}};
    Random random(seed + 1);
    for (size_t i = 0; i < rows; ++i)
        task.targets.push_back(task.points(i, 0) + std::sin(2 * task.points(i, features - 1)) + 0.3 * random.normal());
    if (task.isRegression())
        return task;
    Rows order = allRows(rows);
    std::ranges::sort(order, std::greater(), [&](size_t row) { return task.targets[row]; });
    const auto middle = order.begin() + static_cast<std::ptrdiff_t>(rows / 2);
    std::sort(order.begin(), middle);
    std::sort(middle, order.end());
    task.points = pick(task.points, order);
    for (size_t i = 0; i < rows; ++i)
        task.targets[i] = i < rows / 2 ? 1 : -1;
    return task;
}

// As in Chang and Lin, "LIBSVM: a library for support vector machines", sections 2 and 4.
QuadraticProblem posed(const Task& task) {
    const size_t count = task.targets.size();
    Rows rows = allRows(task.isRegression() ? 2 * count : count);
    for (size_t& row : rows)
        row %= count;
    QuadraticProblem problem{task.kernel, pick(task.points, rows)};
    problem.isDoubled = task.isRegression();
    const bool hasGroups = task.form == Form::nuSvc || task.form == Form::nuSvr;
    const double bound = task.form == Form::nuSvc || task.form == Form::oneClass ? 1 : task.C;
    const double mass = bound * task.nu * static_cast<double>(count) / (hasGroups ? 2 : 1);
    std::array left{mass, mass};
    for (size_t i = 0; i < rows.size(); ++i) {
        const double target = task.targets[rows[i]];
        const bool falls = task.isRegression() ? i >= count : task.form != Form::oneClass && target < 0;
        const double sign = falls ? -1 : 1;
        const std::array linear{target, 0.0, 0.0, target - sign * task.epsilon, target};
        problem.linear.push_back(linear[static_cast<size_t>(task.form)]);
        problem.lower.push_back(falls ? -bound : 0);
        problem.upper.push_back(falls ? 0 : bound);
        if (hasGroups)
            problem.groups.push_back(falls ? 1 : 0);
        if (hasGroups || task.form == Form::oneClass) {
            double& rest = left[falls ? 1 : 0];
            problem.start.push_back(sign * std::min(bound, rest));
            rest -= std::min(bound, rest);
        }
    }
    return problem;
}

long double plainKernel(const Kernel& kernel, const Matrix& a, size_t i, const Matrix& b, size_t j) {
    long double product = 0;
    long double squaredDistance = 0;
    for (size_t axis = 0; axis < a.columnCount(); ++axis) {
        const long double x = a(i, axis);
        product += x * b(j, axis);
        squaredDistance += (x - b(j, axis)) * (x - b(j, axis));
    }
    const long double argument = kernel.gamma * product + kernel.coef0;
    switch (libsvmType(kernel)) {
    case LINEAR:
        return product;
    case POLY: {
        long double power = 1;
        for (int k = 0; k < kernel.degree; ++k)
            power *= argument;
        return power;
    }
    case RBF:
        return std::exp(static_cast<double>(-kernel.gamma * squaredDistance));
    default:
        return std::tanh(static_cast<double>(argument));
    }
}

Optimality optimalityOf(const QuadraticProblem& problem, const Solution& solution) {
    const std::vector<double>& beta = solution.beta;
    if (beta.size() != problem.size() || !isFeasible(problem, beta))
        return {};
    const Rows support = rowsWhere(beta.size(), [&](size_t row) { return beta[row] != 0; });
    std::array highest{-infinity, -infinity};
    std::array lowest{infinity, infinity};
    std::vector<double> values;
    double dual = 0;
    double primal = 0;
    for (size_t i = 0; i < problem.size(); ++i) {
        long double exact = 0;
        for (const size_t j : support)
            exact += beta[j] * plainKernel(problem.kernel, problem.points, i, problem.points, j);
        const auto sum = static_cast<double>(exact);
        const size_t group = problem.groupOf(i);
        const double residual = problem.linear[i] - sum;
        if (beta[i] < problem.upper[i])
            highest[group] = std::max(highest[group], residual);
        if (beta[i] > problem.lower[i])
            lowest[group] = std::min(lowest[group], residual);
        values.push_back(sum + (solution.levels[0] + solution.levels[1]) / 2);
        dual += beta[i] * (problem.linear[i] - sum / 2);
        primal += beta[i] * (sum / 2 + solution.levels[group]) +
                  std::max(0.0, problem.farEnd(i) * (residual - solution.levels[group]));
    }
    if (!std::isfinite(primal + dual))
        return {};
    // Where the optimum is zero, as when w = 0, rounding error is all there is to measure.
    return {std::max(highest[0] - lowest[0], highest[1] - lowest[1]), (primal - dual) / std::max(std::abs(dual), 1e-3),
            std::max(largestDifference(values, solution.values),
                     largestDifference(values, solution.function.at(problem.points)))};
}

std::vector<double> libsvmValues(const Task& task, double tolerance) {
    std::vector<std::vector<svm_node>> nodes(task.targets.size());
    std::vector<svm_node*> rows;
    for (size_t i = 0; i < nodes.size(); ++i) {
        for (size_t axis = 0; axis < task.points.columnCount(); ++axis)
            nodes[i].push_back({static_cast<int>(axis) + 1, task.points(i, axis)});
        nodes[i].push_back({-1, 0});
        rows.push_back(nodes[i].data());
    }
    std::vector<double> targets = task.targets;
    const svm_problem problem{static_cast<int>(rows.size()), targets.data(), rows.data()};
    const svm_parameter parameters{.svm_type = static_cast<int>(task.form),
                                   .kernel_type = libsvmType(task.kernel),
                                   .degree = task.kernel.degree,
                                   .gamma = task.kernel.gamma,
                                   .coef0 = task.kernel.coef0,
                                   .cache_size = 200,
                                   .eps = tolerance,
                                   .C = task.C,
                                   .nu = task.nu,
                                   .p = task.epsilon,
                                   .shrinking = 1};
    svm_set_print_string_function([](const char*) {});
    svm_model* model = svm_train(&problem, &parameters);
    std::vector<double> values(rows.size());
    for (size_t i = 0; i < rows.size(); ++i)
        svm_predict_values(model, rows[i], &values[i]);
    svm_free_and_destroy_model(&model);
    return values;
}

double largestDifference(const std::vector<double>& a, const std::vector<double>& b) {
    if (a.size() != b.size())
        return infinity;
    double largest = 0;
    for (size_t i = 0; i < a.size(); ++i)
        largest = std::isfinite(a[i] - b[i]) ? std::max(largest, std::abs(a[i] - b[i])) : infinity;
    return largest;
}

} // namespace svmx::test
