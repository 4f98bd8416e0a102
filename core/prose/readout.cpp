#include "core/prose/readout.h"

#include "core/models/voting.h"

#include <algorithm>

namespace svmx {
namespace {

/// Beyond this many classes, only what concerns the winner is listed.
constexpr size_t fewClasses = 4;

QString nameIn(const Model& model, size_t classIndex) {
    return excerpt(fromUtf8(model.data().classes[model.labels[classIndex]]), 12);
}

QString votesAt(const Model& model, std::span<const double> values, size_t winner, bool withValues) {
    QStringList votes;
    for (size_t pair = 0; pair < values.size(); ++pair) {
        size_t ahead = model.outputs[pair].positive;
        size_t behind = *model.outputs[pair].negative;
        if (!(values[pair] > 0))
            std::swap(ahead, behind);
        if (model.classCount() <= fewClasses || ahead == winner || behind == winner)
            votes << nameIn(model, ahead) + " › " + nameIn(model, behind) +
                         (withValues ? " (" + shortNumber(values[pair]) + ')' : "");
    }
    return Text::tr("votes: %1").arg(votes.join(", "));
}

QStringList amongClasses(const Scene& scene, const Fit& fit, std::span<const double> values) {
    const Model& model = fit.model;
    const size_t winner = model.winner(values, fit.request.breakTies);
    const bool byPair = model.votes() && scene.project.prediction.shape == DecisionShape::ovo;
    QStringList parts{classTitle(fit.data(), model.labels[winner])};
    if (model.votes() && Tally(model.classCount(), values).isTied())
        parts.first() += ' ' + Text::tr("(tied)");
    if (model.votes())
        parts << votesAt(model, values, winner, byPair);

    const std::vector<double> all = model.classScores(values);
    QStringList scores;
    for (size_t index = 0; index < all.size(); ++index)
        if (all.size() <= fewClasses || index == winner)
            scores << shortNumber(all[index]);
    if (!byPair)
        parts << (all.size() <= fewClasses ? Text::tr("scores: %1") : Text::tr("its score: %1")).arg(scores.join(", "));
    return parts;
}

QStringList ofOneOutput(const Model& model, size_t output, double value) {
    if (model.labels.empty())
        return {"f = " + shortNumber(value, 4)};
    const auto [positive, negative] = model.outputs[output];
    const bool isPositive = model.outputs.size() == 1 ? value >= model.threshold : value > 0;
    const size_t otherSide = negative ? model.labels[*negative] : otherLabel;
    QStringList parts{predictionTitle(model, isPositive ? model.labels[positive] : otherSide)};
    if (!model.functions.empty())
        parts << "f = " + shortNumber(value);
    return parts;
}

QString chancesAt(const Probabilities& known, std::span<const double> values) {
    const std::vector<double> chances = known.calibration.probabilities(values);
    QStringList items;
    for (size_t index = 0; index < chances.size(); ++index)
        if (chances.size() <= fewClasses || chances[index] > 0.15 || chances[index] == std::ranges::max(chances))
            items
                << QString("p(%1) = %2").arg(nameIn(known.fit->model, index), QString::number(chances[index], 'f', 2));
    return items.join(", ");
}

} // namespace

QString readoutAt(const Scene& scene, Point place) {
    QString where = QString("(%1, %2)").arg(shortNumber(place.x, 4), shortNumber(place.y, 4));
    if (!scene.charted || scene.stale || !scene.charted->fit->hasPicture())
        return where;
    const auto& [fit, choice, chart, hasTies] = *scene.charted;
    const Model& model = fit->model;
    if (!chart.hidesNothing())
        where = Text::tr("The background at %1").arg(where);
    const auto said = [&](const QStringList& parts) { return where + "  →  " + parts.join("  ·  "); };
    const std::optional<Embedding> embedding = chart.embeddingFor(model);
    if (!embedding)
        return said(ofOneOutput(model, choice.output, place.x));

    const std::vector<double> values = model.outputsAt(Matrix::ofRow(embedding->at(place))).row(0);
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); }))
        return said({Text::tr("f(x) overflows here")});
    const auto output = values.size() == 1 ? 0 : scene.shownOutput(model);
    QStringList parts = output ? ofOneOutput(model, *output, values[*output]) : amongClasses(scene, *fit, values);

    if (scene.wantsProbabilities() && scene.probabilities && scene.probabilities->fit == fit)
        parts.insert(1, chancesAt(*scene.probabilities, values));
    return said(parts);
}

} // namespace svmx
