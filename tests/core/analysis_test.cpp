#include "core/contours/field.h"
#include "core/data/random.h"
#include "core/evaluation/bayes.h"
#include "core/models/support_vectors.h"
#include "core/pipeline/keep_support.h"
#include "core/project/edits.h"
#include "core/prose/reasons.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QPainterPath>

namespace svmx::test {
namespace {

QPainterPath pathOf(const std::vector<Polyline>& loops) {
    QPainterPath path;
    for (const Polyline& loop : loops) {
        QPolygonF polygon;
        for (const Point point : loop)
            polygon << QPointF(point.x, point.y);
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    return path;
}

double areaOf(const std::vector<Polyline>& loops) {
    double area = 0;
    for (const Polyline& loop : loops)
        for (size_t i = 0; i < loop.size(); ++i)
            area += (loop[i].x * loop[(i + 1) % loop.size()].y - loop[i].y * loop[(i + 1) % loop.size()].x) / 2;
    return area;
}

Field fieldOf(const Fit& fit, const Viewport& view) {
    return {fit.model, chartOf(fit.model, {}), view, {}};
}

Project sevenPoints() {
    return ofPoints({{3, 4, 1}, {2, 2, 1}, {4, 4, 1}, {1, 4, 1}, {2, 1, 0}, {4, 3, 0}, {4, 1, 0}}, "C=inf");
}

bool alphasAreUnique(const Project& project) {
    return !sceneOf(with("inspector=points", project)).explanation->hasOtherAlphas;
}

const char* const overlapping = "n-samples=90 cluster-std=4 seed=2 kernel=rbf tol=1e-8 ";

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void regionsTileThePictureAndMatchThePrediction_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"", "centers=12 cluster-std=2", "centers=6 cluster-std=4 kernel=rbf gamma=0.1 break-ties=true",
              "centers=5 cluster-std=3 kernel=poly standardize=true", "generator=moons kernel=rbf gamma=300 C=10",
              "centers=4 kernel=sigmoid cluster-std=3", "centers=32 n-samples=320 break-ties=true"})
            QTest::newRow(settings) << settings;
    }

    void regionsTileThePictureAndMatchThePrediction() {
        QFETCH(QString, settings);
        const FitPtr fit = fitOf(with(settings));
        const Viewport view{framing(pointsOf(fit->data())), 500, 400};
        const AreaMap regions = fieldOf(*fit, view).regions(fit->request.breakTies);
        std::vector<QPainterPath> paths;
        double area = 0;
        for (size_t place = 0; place < fit->model.classCount(); ++place) {
            paths.push_back(pathOf(regions.outlineOf(static_cast<int>(place))));
            area += areaOf(regions.outlineOf(static_cast<int>(place)));
        }
        VERIFY_NEAR(area, 500 * 400, 1e-3);

        Random random(1);
        Points samples;
        for (int i = 0; i < 3000; ++i)
            samples.add(view.toData({random.uniform(0, 500), random.uniform(0, 400)}));
        const std::vector<size_t> predicted =
            fit->model
                .predict((*fit->model.training.preparation)(planeDataset(samples, Rows(samples.size()), 1).features),
                         fit->request.breakTies)
                .labels;
        const auto isElsewhere = [&](size_t i) {
            return !paths[predicted[i]].contains(QPointF(view.toPixel(samples[i]).x, view.toPixel(samples[i]).y));
        };
        VERIFY_NEAR(static_cast<double>(rowsWhere(samples.size(), isElsewhere).size()), 0, 12);
    }

    void threeSymmetricRegionsMeetInOnePoint() {
        const double h = std::sqrt(3.0) / 2;
        const FitPtr fit = fitOf(ofPoints({{0, 1, 0}, {-h, -0.5, 1}, {h, -0.5, 2}}, "C=inf"));
        const AreaMap regions = fieldOf(*fit, {{{-2, 2}, {-2, 2}}, 240, 240}).regions(false);
        for (int place = 0; place < 3; ++place) {
            const Polyline outline = regions.outlineOf(place).at(0);
            VERIFY_NEAR(length(std::ranges::min(outline, {},
                                                [](Point at) {
                                                    return length(at - Point{120, 120});
                                                }) -
                               Point{120, 120}),
                        0, 1e-6);
        }
        VERIFY_NEAR(areaOf(regions.outlineOf(0)), 240 * 120 - 120 * 120 / std::sqrt(3.0), 1e-3);
    }

    void marginsLieWhereFIsOne() {
        const FitPtr fit = fitOf(threePoints());
        const Viewport view{{{-1, 5}, {-1, 4}}, 600, 500};
        const std::vector<Polyline> margin = fieldOf(*fit, view).beyond(1, 1).borders();
        QCOMPARE(margin.size(), 1);
        for (const Point pixel : margin[0])
            VERIFY_NEAR(decisionAt(*fit, view.toData(pixel)), 1, 1e-8);
    }

    void objectivesMatchAHandSolvedSoftMargin() {
        // Points at ±1 with C = 1/4: both α are at C, so w = 1/2 and each has slack 1/2.
        const DualReport report(fitOf(ofPoints({{-1, 0, 0}, {1, 0, 1}}, "C=0.25"))->model, 0);
        VERIFY_NEAR(report.objective.halfSquaredNorm, 0.125, 1e-12);
        VERIFY_NEAR(report.objective.slackPenalty, 0.25, 1e-12);
        VERIFY_NEAR(report.objective.dual(), 0.375, 1e-12);
        QCOMPARE(report.rows[0].standing, Standing::violating);
    }

    void theTermsAndBAddUpToF() {
        const FitPtr fit = fitOf(moons("kernel=rbf standardize=true"));
        const DualReport report(fit->model, 0);
        double sum = report.intercept;
        for (const Term& term :
             termsAt(fit->model, report, fit->model.training.preparation->pointOf(std::array{0.3, 0.2})))
            sum += term.value();
        VERIFY_NEAR(sum, decisionAt(*fit, {0.3, 0.2}), 1e-10);
    }

    void alphasAreCalledUniqueOnlyWhenTheyAre() {
        QVERIFY(alphasAreUnique(threePoints()));
        QVERIFY(alphasAreUnique(moons("kernel=rbf")));
        QVERIFY(!alphasAreUnique(sevenPoints()));
        QVERIFY(!alphasAreUnique(ofPoints({{0, 0, 0}, {0, 0, 0}, {1, 0, 1}}, "kernel=rbf C=100")));
        // A third point on the margin is not enough: only between two others can it share their weight.
        QVERIFY(alphasAreUnique(ofPoints({{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {2, 0, 1}}, "C=inf")));
        QVERIFY(!alphasAreUnique(ofPoints({{0, -1, 0}, {0, 0, 0}, {0, 1, 0}, {2, 0, 1}}, "C=inf")));
    }

    void theOptimalLineScoresTheOptimumFacingEitherWay() {
        const FitPtr fit = fitOf(threePoints("C=10"));
        const DualReport report(fit->model, 0);
        const Chart chart = chartOf(fit->model, {});
        VERIFY_NEAR(scoreLine(fit->model, chart, report, {5.5, 0}, {1.5, 2}, std::sqrt(1.25)).objective(), 0.4, 1e-9);
        VERIFY_NEAR(scoreLine(fit->model, chart, report, {1.5, 2}, {5.5, 0}, std::sqrt(1.25)).objective(), 0.4, 1e-9);
        // Twice the margin: ½‖w‖² is a quarter, and the slacks are 1/2, 3/10 and 1/2.
        VERIFY_NEAR(scoreLine(fit->model, chart, report, {5.5, 0}, {1.5, 2}, std::sqrt(5.0)).objective(), 0.1 + 13,
                    1e-9);
    }

    void onlySupportVectorsMatter() {
        for (const QString settings :
             {"", "class-weight=balanced imbalance=4", "test-size=0.3", "standardize=true", "kernel=poly coef0=1"}) {
            Project project = with(overlapping + QString("cluster-std=2 ") + settings);
            const FitPtr before = fitOf(project);
            keepOnlySupportVectors(project, *before);
            const FitPtr after = fitOf(project);
            QCOMPARE(after->rows.split.train.size(), supportCount(before->roles));
            const Matrix prepared = matrixOf({{0.5}, {-1}});
            for (size_t pair = 0; pair < 3; ++pair)
                VERIFY_NEAR(after->model.outputsAt(prepared)(0, pair), before->model.outputsAt(prepared)(0, pair),
                            1e-6);
        }
    }

    void withoutFreeSupportVectorsThePointsThatFixBStayToo() {
        // α = C at −1 and 1 gives w = 0.8. They allow any b in ±0.2, but the point at 1.4 needs b ≥ −0.12.
        Project project = ofPoints({{-1, 0, 0}, {1, 0, 1}, {1.4, 0, 1}, {5, 0, 1}, {-5, 0, 0}}, "C=0.4");
        const FitPtr before = fitOf(project);
        VERIFY_NEAR(decisionAt(*before, {0, 0}), 0.04, 1e-12);
        VERIFY_CONTAINS(aboutPoint(sceneOf(project), 2), "no support vector fixes b");
        keepOnlySupportVectors(project, *before);
        QCOMPARE(dataOf(project)->size(), 3);
        VERIFY_NEAR(decisionAt(*fitOf(project), {0, 0}), 0.04, 1e-12);
    }

    void theRecordedRunClimbsToTheOptimum() {
        const FitPtr fit = fitOf(moons("kernel=rbf"));
        const SmoTrace trace(fit->model, 0, {});
        QVERIFY(std::ranges::is_sorted(trace.steps(), {}, &SmoTrace::Step::dual));
        QVERIFY(
            std::ranges::all_of(trace.steps(), [](const SmoTrace::Step& step) { return step.primal >= step.dual; }));
        VERIFY_NEAR(trace.steps().back().dual, DualReport(fit->model, 0).objective.dual(), 1e-3);
        QCOMPARE(trace.modelAfter(7).duals[0].coefficients,
                 fitOf(moons("kernel=rbf max-iter=7"))->model.duals[0].coefficients);
    }

    void theBayesErrorOfTwoBlobsIsTheNormalTail() {
        const Recipe recipe{.samples = 100, .centers = 2, .clusterStd = 2, .labelNoise = 0.1, .seed = 0};
        const std::vector<Cluster> clusters = clustersOf(recipe);
        const double tail = std::erfc(length(clusters[0].mean - clusters[1].mean) / 4 / std::sqrt(2.0)) / 2;
        VERIFY_NEAR(bayesError(recipe), 0.1 + 0.8 * tail, 1e-3);
        const Viewport view{{{-5, 5}, {-2, 8}}, 300, 300};
        const std::vector<Polyline> borders = bayesRegions(recipe, view, {}).borders();
        for (const Point pixel : borders.at(0))
            VERIFY_NEAR(length(view.toData(pixel) - clusters[0].mean), length(view.toData(pixel) - clusters[1].mean),
                        1e-6);
    }

    // The numbers below are those of scikit-learn 1.9.1.

    void metricsMatch() {
        const auto evaluation = sceneOf(with(overlapping + QString("inspector=roc"))).evaluation;
        const Confusion& confusion = evaluation->confusion;
        QCOMPARE(confusion.cells[1][2].size(), 11);
        VERIFY_NEAR(confusion.precision(0), 0.6857143, 1e-6);
        VERIFY_NEAR(confusion.recall(2), 0.5666667, 1e-6);
        VERIFY_NEAR(confusion.f1(1), 0.5769231, 1e-6);
        VERIFY_NEAR(confusion.balancedAccuracy(), 0.6222222, 1e-6);
        VERIFY_NEAR(evaluation->curves[2].roc.area, 0.7755556, 1e-6);
    }

    void crossValidationMatchesGridSearch() {
        const SearchPtr search =
            sceneOf(with(overlapping + QString("standardize=true C-grid=0.1,10 gamma-grid=0.1,10 inspector=search")))
                .map;
        const std::array validation{0.5333333, 0.4222222, 0.4666667, 0.4222222};
        const std::array training{0.5944444, 0.825, 0.625, 0.9583333};
        for (size_t cell = 0; cell < 4; ++cell) {
            VERIFY_NEAR(search->scores[cell]->validation.mean, validation[cell], 1e-6);
            VERIFY_NEAR(search->scores[cell]->training.mean, training[cell], 1e-6);
        }
        QCOMPARE(search->best(), 0);
        VERIFY_CONTAINS(sceneOf(threePoints("inspector=search")).map->problem,
                        "too few training points (3) for 5 folds");
    }
};

const bool registered = registerSuite<AnalysisTest>(__FILE__);

} // namespace svmx::test

#include "analysis_test.moc"
