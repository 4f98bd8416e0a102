#include "core/evaluation/ladder_training.h"
#include "core/evaluation/table_shelf.h"
#include "core/models/own_predictions.h"
#include "core/models/shared_outputs.h"
#include "core/models/support_vectors.h"
#include "tests/support/posed_problems.h"
#include "tests/support/suite.h"

namespace svmx::test {
namespace {

/// Classes that take turns in the rows, each shifted along a feature of its own.
DatasetPtr shiftedClasses(size_t classCount, double offset = 0) {
    Matrix points = normalPoints(250, 40, 1);
    Dataset data;
    for (size_t row = 0; row < points.rowCount(); ++row) {
        data.labels.push_back(row % classCount);
        points(row, row % classCount) += 2;
        points(row, 7) += offset;
    }
    for (size_t axis = 0; axis < points.columnCount(); ++axis) {
        const std::span<const double> column = points.column(axis);
        data.features.push_back({std::to_string(axis), std::vector(column.begin(), column.end())});
    }
    for (size_t label = 0; label < classCount; ++label)
        data.classes.push_back(std::to_string(label));
    data.weights.assign(points.rowCount(), 1);
    return data;
}

std::vector<double> valuesOf(const Matrix& outputs, size_t output) {
    return {outputs.column(output).begin(), outputs.column(output).end()};
}

} // namespace

class SharedKernelTest : public QObject {
    Q_OBJECT

private slots:
    void sharedValuesGiveEachFunctionsOwn() {
        const Matrix points = normalPoints(77, 40, 2);
        for (const char* type : {"svc", "nu-svc"})
            for (const char* kernel : {"rbf", "poly", "custom"})
                for (const Multiclass multiclass : {Multiclass::oneVsOne, Multiclass::oneVsRest}) {
                    const ModelParameters parameters{.type = findModelType(type),
                                                     .kernel = findKernelType(kernel),
                                                     .nu = 0.2,
                                                     .multiclass = multiclass};
                    const Model model = train({shiftedClasses(5), allRows(200), parameters});
                    QVERIFY(model.isUsable() && sharesKernelValues(model));
                    const Matrix outputs = model.outputsAt(points);
                    for (size_t output = 0; output < model.outputs.size(); ++output)
                        VERIFY_NEAR(largestDifference(valuesOf(outputs, output), model.functions[output].at(points)), 0,
                                    1e-11);
                }
    }

    void distancesComeFromDotProductsOnlyWhereTheyKeepTheirDigits() {
        const ModelParameters parameters{.kernel = findKernelType("rbf"), .gamma = Gamma::fixed(0.05)};
        for (const double offset : {0.0, 1e6}) {
            const TrainingSet training(shiftedClasses(2, offset), allRows(250), parameters);
            QCOMPARE(training.kernel.isNearOrigin, offset == 0);
            const Matrix& points = *training.points;
            const std::vector<double> values = kernelAround(training.kernel, points.row(3)).at(points);
            QCOMPARE(values[3] - 1, 0.0);
            for (size_t row = 0; row < points.rowCount(); ++row)
                VERIFY_NEAR(values[row], training.kernel(points.row(3), points.row(row)), 2e-15);
        }
    }

    void aTableChangesNoBitOfTheModel() {
        for (const size_t classCount : {2, 4}) {
            TrainingSet training(shiftedClasses(classCount), allRows(200), {.kernel = findKernelType("rbf"), .C = 10});
            const Model alone = train(training);
            TableShelf shelf;
            training.table = shelf.tableFor(training, {});
            QVERIFY(training.table);
            const Model sharing = train(training);
            const Matrix outputs = tabledOutputsAt(sharing, allRows(training.data->size()), {});
            const Rows some{249, 3, 120};
            QCOMPARE(sharing.predictRows(some, false).labels, alone.predictRows(some, false).labels);
            QVERIFY(sharing.predictRows({}, false).labels.empty());
            for (size_t output = 0; output < alone.outputs.size(); ++output) {
                QVERIFY(sharing.duals[output].coefficients == alone.duals[output].coefficients);
                VERIFY_NEAR(largestDifference(valuesOf(outputs, output), alone.functions[output].at(*training.points)),
                            0, 1e-11);
            }
        }
    }

    void aLadderGivesTheModelsOfEachC() {
        TrainingSet training(shiftedClasses(4), allRows(200), {.kernel = findKernelType("rbf")});
        TableShelf shelf;
        training.table = shelf.tableFor(training, {});
        QVERIFY(isWorthTrainingTogether(training));
        const std::vector<double> Cs{0.1, 1, 100, 1e4};
        const std::vector<Model> models = trainLadder(training, Cs, {});
        for (size_t rung = 0; rung < Cs.size(); ++rung) {
            training.parameters.C = Cs[rung];
            const Model alone = train(training);
            for (size_t output = 0; output < alone.outputs.size(); ++output)
                VERIFY_NEAR(largestDifference(valuesOf(models[rung].outputsAt(*training.points), output),
                                              alone.functions[output].at(*training.points)),
                            0, 2e-3);
        }
        QVERIFY(std::ranges::any_of(models[1].duals, reachesBound) &&
                std::ranges::none_of(models[2].duals, reachesBound));
    }

    void theSolversValuesPredictAsTheFunctionsDo() {
        for (const char* type : {"svc", "nu-svc", "one-class"})
            for (const size_t classCount : {2, 5})
                for (const bool breakTies : {false, true}) {
                    const Model model =
                        train({shiftedClasses(classCount),
                               allRows(200),
                               {.type = findModelType(type), .kernel = findKernelType("rbf"), .C = 0.3}});
                    const Predictions summed = model.predict(*model.training.points, breakTies);
                    const Predictions reused = predictOwnRows(model, breakTies, {});
                    QCOMPARE(reused.labels, summed.labels);
                    VERIFY_NEAR(largestDifference(reused.values, summed.values), 0, 1e-11);
                }
    }

    void foldsShareATableOnlyIfTheirPointsAndKernelAreTheSame() {
        const DatasetPtr data = shiftedClasses(3);
        TableShelf shelf;
        const auto tableOf = [&](size_t rows, double gamma, bool standardize) {
            return shelf.tableFor(
                {data,
                 allRows(rows),
                 {.kernel = findKernelType("rbf"), .gamma = Gamma::fixed(gamma), .standardize = standardize}},
                {});
        };
        QVERIFY(tableOf(200, 0.1, false) == tableOf(150, 0.1, false));
        QVERIFY(tableOf(200, 0.1, false) != tableOf(200, 0.2, false));
        QVERIFY(tableOf(200, 0.1, true) != tableOf(150, 0.1, true));
    }
};

const bool registered = registerSuite<SharedKernelTest>(__FILE__);

} // namespace svmx::test

#include "shared_kernel_test.moc"
