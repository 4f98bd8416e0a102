#include "tests/support/claims.h"

#include "core/documents/project_file.h"
#include "core/language/messages.h"
#include "core/lessons/facts.h"
#include "core/lessons/goals.h"
#include "core/pipeline/keep_support.h"
#include "core/project/edits.h"
#include "tests/support/scenes.h"

#include <QJsonArray>

namespace svmx::test {
namespace {

using Measures = std::map<QString, std::function<double()>>;

Project sceneFor(Project project, const QJsonObject& claim) {
    applySettings(project, claim["with"].toObject());
    if (const QJsonArray move = claim["move"].toArray(); !move.isEmpty())
        changePoints(project, {static_cast<size_t>(move[0].toInt())}, [&](Sample& sample) {
            sample.values = {move[1].toDouble(), move[2].toDouble()};
        });
    if (const QJsonArray raise = claim["raise"].toArray(); !raise.isEmpty())
        changePoints(project, {static_cast<size_t>(raise[0].toInt())},
                     [&](Sample& sample) { sample.target += raise[1].toDouble(); });
    if (claim.contains("remove"))
        removePoints(project, {static_cast<size_t>(claim["remove"][0].toInt())});
    if (claim["keep"].toBool())
        keepOnlySupportVectors(project, *fitOf(project));
    return project;
}

template <class Range, class Measure>
double sumOver(const Range& items, const Measure& measure) {
    return std::transform_reduce(items.begin(), items.end(), 0.0, std::plus(),
                                 [&](const auto& item) { return static_cast<double>(measure(item)); });
}

/// The model of a claim's scene. `index` is the number after the fact's colon.
struct Subject {
    Project project;
    Project original;
    size_t index = 0;
    FitPtr fit = fitOf(project);
    const Model& model = fit->model;
    const Dataset& data = fit->data();

    DualReport report() const { return {model, 0}; }
    Scene inspecting(const QString& inspector) const { return sceneOf(with("inspector=" + inspector, project)); }
    std::vector<double> weights() const { return model.functions.at(0).linearWeights().value(); }

    /// The largest difference in f, at the other's training points.
    double changeFrom(const Project& other) const {
        const FitPtr theirs = fitOf(other);
        const Matrix& points = *theirs->model.training.points;
        return largestGap(model.functions.at(0).at(points), theirs->model.functions.at(0).at(points));
    }

    double agreementWith(const Fit& other) const {
        const Rows there = other.model.predict(*model.training.points, false).labels;
        return sumOver(allRows(data.size()), [&](size_t row) { return there[row] == fit->predicted.labels[row]; }) /
               static_cast<double>(data.size());
    }

    Rows ofClass(const Rows& rows) const { return data.rowsByClass(rows).at(index); }
    double flagged(const Rows& rows) const {
        return sumOver(ofClass(rows), [&](size_t row) { return fit->predicted.labels[row] == otherLabel; });
    }

    double terms() const {
        return sumOver(termsAt(model, report(), probedPoint(project, chartOf(model, {}), model)),
                       std::mem_fn(&Term::value));
    }
};

Measures ofTheSolution(const Subject& s) {
    return {
        {"points", [&] { return s.data.size(); }},
        {"features", [&] { return s.data.features.size(); }},
        {"class-size", [&] { return s.ofClass(allRows(s.data.size())).size(); }},
        {"usable", [&] { return s.model.isUsable(); }},
        {"pairs", [&] { return s.model.outputs.size(); }},
        {"first-margin", [&] { return s.model.duals.at(0).marginWidth().value(); }},
        {"r2", [&] { return s.fit->trainScore.value(); }},
        {"w1", [&] { return s.weights().at(0); }},
        {"w2", [&] { return s.weights().at(1); }},
        {"norm", [&] { return std::hypot(s.weights().at(0), s.weights().at(1)); }},
        {"tilt", [&] { return s.weights().at(1) / s.weights().at(0); }},
        {"top-feature",
         [&] {
             const std::vector<double> w = s.weights();
             return std::ranges::max_element(w, {}, [](double weight) { return std::abs(weight); }) - w.begin();
         }},
        {"b", [&] { return s.report().intercept; }},
        {"primal", [&] { return s.report().objective.primal(); }},
        {"dual", [&] { return s.report().objective.dual(); }},
        {"alpha", [&] { return s.model.duals.at(0).find(s.index).value().alpha(); }},
        {"slack", [&] { return s.model.duals.at(0).find(s.index).value().slack(); }},
        {"inside", [&] { return std::ranges::count(s.report().rows, Standing::violating, &DualRow::standing); }},
        {"at-bound", [&] { return std::ranges::count(s.fit->roles, Support::bound); }},
        {"other-alphas", [&] { return hasOtherAlphas(s.model, 0); }},
        {"same-C", [&] { return s.model.duals.at(0).C; }},
        {"epsilon", [&] { return s.model.duals.at(0).epsilon; }},
        {"terms", [&] { return s.terms(); }},
        {"f", [&] { return s.terms() + s.report().intercept; }},
        {"probability", [&] { return s.model.probabilities(std::vector{static_cast<double>(s.index)}).at(1); }},
        {"flagged", [&] { return s.flagged(allRows(s.data.size())); }},
        {"test-flagged",
         [&] {
             return s.flagged(s.fit->rows.split.test) / static_cast<double>(s.ofClass(s.fit->rows.split.test).size());
         }},
        {"change", [&] { return s.changeFrom(s.original); }},
        {"pin-change", [&] { return s.changeFrom(*s.project.pins.at(0)); }},
        {"pin-agreement", [&] { return s.agreementWith(*fitOf(*s.project.pins.at(0))); }},
    };
}

Measures ofTheKernel(const Subject& s) {
    const Kernel& kernel = s.model.training.kernel;
    return {
        {"mean-kernel",
         [&] {
             const Matrix& points = *s.model.training.points;
             const auto all = DecisionFunction::kernelSum(kernel, points, s.data.weights, 0);
             return sumOver(all.at(points), std::identity()) / static_cast<double>(s.data.size() * s.data.size());
         }},
        {"kernel-at-origin",
         [&] {
             return kernel(std::vector{0.0, 0.0}, std::vector{0.0, 0.0});
         }},
        {"feature-distance",
         [&] {
             const std::vector<double> x = s.data.valuesAt(0);
             const std::vector<double> z = s.data.valuesAt(s.index);
             return kernel(x, x) + kernel(z, z) - 2 * kernel(x, z);
         }},
    };
}

/// Training points that are drawn on another class's colour.
double lookingWrong(const Subject& s) {
    const Scene scene = sceneOf(s.project);
    const Chart& chart = scene.charted->chart;
    return sumOver(s.fit->rows.split.train, [&](size_t row) {
        const Point place = chart.places[row];
        const double f = outputsOnLattice(s.model, chart, {place.x}, {place.y}, {})[0][0];
        return (f > 0) != (s.data.labels[row] == 1);
    });
}

Measures ofTheInspectors(const Subject& s) {
    const auto best = [&s] {
        const SearchPtr map = s.inspecting("search").map;
        return std::pair(map->parametersAt(*map->best()), *map->scoreAt(*map->best()));
    };
    return {
        {"ties", [&] { return sceneOf(s.project).charted->hasTies; }},
        {"look-wrong", [&] { return lookingWrong(s); }},
        {"guess-violators",
         [&] {
             const Guess& guess = s.project.view.guess.value();
             return scoreLine(s.model, chartOf(s.model, {}), s.report(), guess.from, guess.to, guess.halfWidth)
                 .violators.size();
         }},
        {"recall", [&] { return s.inspecting("confusion").evaluation->confusion.recall(s.index); }},
        {"bayes", [&] { return s.inspecting("truth").bayesError.value(); }},
        {"best-C", [best] { return best().first.C; }},
        {"best-gamma", [best] { return best().first.gamma.value; }},
        {"best-score", [best] { return best().second; }},
        {"near-best",
         [&s, best] {
             const auto isNear = [top = best().second](const auto& score) {
                 return score->validation.mean > top - 0.025;
             };
             return sumOver(s.inspecting("search").map->scores, isNear);
         }},
        {"curve-gap",
         [&] {
             const Project alone = with("gamma-grid=" + exactNumber(s.project.model.gamma.value), s.project);
             const Score score = *sceneOf(alone).curve->scores[0];
             return score.training.mean - score.validation.mean;
         }},
        {"resample-agreement",
         [&] {
             const std::vector<FitPtr> fits = sceneOf(s.project).resamples;
             return sumOver(fits, [&](const FitPtr& other) { return s.agreementWith(*other); }) /
                    static_cast<double>(fits.size());
         }},
    };
}

} // namespace

double claimedValue(const Project& scene, const QJsonObject& claim) {
    const QString fact = claim["fact"].toString();
    const Project project = sceneFor(scene, claim);
    if (findFactType(fact) != nullptr)
        return measureFacts(project, {fact}, {}).front().value_or(std::nan(""));
    const Subject subject{project, scene, fact.section(':', 1).toUInt()};
    Measures measures = ofTheSolution(subject);
    measures.merge(ofTheKernel(subject));
    measures.merge(ofTheInspectors(subject));
    return measures.at(fact.section(':', 0, 0))();
}

} // namespace svmx::test
