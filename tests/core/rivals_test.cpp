#include "core/models/neighbour_search.h"
#include "core/support/parallel.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <random>

namespace svmx::test {
namespace {

Matrix randomPoints(size_t count, size_t dimension, std::uint32_t seed) {
    std::mt19937 random(seed);
    Matrix points(count, dimension);
    for (size_t axis = 0; axis < dimension; ++axis)
        std::ranges::generate(points.column(axis), [&] { return static_cast<double>(random()) / 1e9; });
    return points;
}

Rows nearestBySorting(const Matrix& points, const std::vector<double>& query, size_t k) {
    Rows rows = allRows(points.rowCount());
    std::ranges::sort(rows, {}, [&](size_t row) {
        double square = 0;
        for (size_t axis = 0; axis < query.size(); ++axis)
            square += std::pow(points(row, axis) - query[axis], 2);
        return square;
    });
    rows.resize(k);
    return rows;
}

/// The largest entry of w + C Σ (p − [y is this class]) x, which is zero at the optimum.
double steepestSlope(const Model& model) {
    const Matrix& points = *model.training.points;
    std::vector<std::vector<double>> slopes;
    for (size_t output = 0; output < model.outputs.size(); ++output)
        slopes.push_back(model.linearForm(output)->weights);
    model.forEachPoint(points, [&](size_t row, std::span<const double> scores) {
        const std::vector<double> chances = model.probabilities(scores);
        for (size_t index = 0; index < slopes.size(); ++index) {
            const double error = chances[index] - (model.data().labels[row] == index ? 1 : 0);
            for (size_t axis = 0; axis < points.columnCount(); ++axis)
                slopes[index][axis] += model.training.parameters.C * error * points(row, axis);
        }
    });
    double steepest = 0;
    for (const std::vector<double>& slope : slopes)
        steepest = std::max(steepest, largestGap(slope, std::vector<double>(slope.size())));
    return steepest;
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

private slots:
    void theNearestPointsAreFoundWithFewFeaturesAndWithMany() {
        constexpr size_t k = 7;
        for (const size_t dimension : {3, 20}) {
            const Matrix points = randomPoints(403, dimension, 1);
            const Matrix queries = randomPoints(77, dimension, 2);
            std::vector<Rows> found(queries.rowCount());
            NeighbourSearch::among(points)->forEachQuery(
                queries, k, [&](size_t row, auto nearest) { found[row].assign(nearest.begin(), nearest.end()); }, {});
            for (size_t row = 0; row < queries.rowCount(); ++row)
                QCOMPARE(found[row], nearestBySorting(points, queries.row(row), k));
        }
    }

    void logisticRegressionReachesOneOptimumOnAnyNumberOfThreads() {
        const auto fitOn = [](unsigned threads) {
            limitThreads(threads);
            const auto restore = qScopeGuard([] { limitThreads(0); });
            return fitOf(with("sample=digits model=logistic C=0.1"));
        };
        const FitPtr fit = fitOn(3);
        QVERIFY(steepestSlope(fit->model) < 1e-6);
        QCOMPARE(fit->model.linearForm(4)->weights, fitOn(1)->model.linearForm(4)->weights);
    }
};

const bool registered = registerSuite<RivalsTest>(__FILE__);

} // namespace svmx::test

#include "rivals_test.moc"
