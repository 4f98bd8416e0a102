#include "core/pipeline/scene.h"

#include "core/language/messages.h"
#include "core/project/model_choice.h"
#include "core/project/viewing.h"

#include <algorithm>

namespace svmx {
QString className(const Model& model, size_t classIndex) {
    return fromUtf8(model.data().classes[model.labels[classIndex]]);
}

void Scene::follow(const Project& next) {
    const DatasetPtr earlier = data;
    const ViewChoice before = data ? viewChoiceOf(project, *data) : ViewChoice();
    project = next;
    data = dataOf(project);
    parts = partsOf(project, *data);
    if (const ViewChoice choice = viewChoiceOf(project, *data); data.get() != earlier.get() || choice != before) {
        std::optional<Chart> chart = chartOfColumns(data, choice);
        plainChart = chart ? std::make_shared<const Chart>(std::move(*chart)) : nullptr;
    }
}

bool Scene::holds(Stage stage) const {
    // Candidates for another task could be neither previewed nor adopted.
    const auto suits = [this](const FitRequest& request) {
        return haveSameTask(*request.parameters.type, *project.model.type);
    };
    switch (stage) {
    case Stage::fit:
        return fit != nullptr;
    case Stage::chart:
        return charted != nullptr;
    case Stage::explanation:
        return explanation && charted && explanation->fit->request.data == charted->chart.data;
    case Stage::probabilities:
        return probabilities != nullptr;
    case Stage::trace:
        return trace != nullptr;
    case Stage::pins:
        return !pins.empty();
    case Stage::evaluation:
        return evaluation != nullptr;
    case Stage::importance:
        return ranking != nullptr;
    case Stage::preview:
        return !preview.empty();
    case Stage::compared:
        return !compared.empty() && suits(compared.front()->fit->request);
    case Stage::resamples:
        return !resamples.empty();
    case Stage::bayes:
        return bayesError.has_value();
    case Stage::map:
        return map && suits(map->request.base);
    case Stage::curve:
        return curve && suits(curve->request.base);
    case Stage::scoreboard:
        break;
    }
    return scoreboard != nullptr;
}

const Chart* Scene::presentChart() const {
    if (plainChart)
        return plainChart.get();
    return charted && charted->chart.data == data ? &charted->chart : nullptr;
}

bool Scene::offers(Layer layer) const {
    if (layer == Layer::slack && charted && !charted->chart.canShowSlack())
        return false;
    return parts.hasAll(infoOf(layer).needs);
}

Layers Scene::layers() const {
    Layers shown = project.display.layers;
    for (const LayerInfo& layer : allLayers())
        if (!parts.hasAll(layer.needs))
            shown.setFlag(layer.id, false);
    return shown;
}

std::optional<size_t> Scene::chosenOutput(const Model& model) const {
    const QString& chosen = project.display.pair;
    if (chosen.isEmpty() || !model.isUsable() || model.outputs.size() < 2 || !model.canIsolateOutputs())
        return std::nullopt;
    for (size_t output = 0; output < model.outputs.size(); ++output) {
        const auto [positive, negative] = model.outputs[output];
        if (chosen == outputName(model, output) ||
            (negative && chosen == className(model, *negative) + ',' + className(model, positive)))
            return output;
    }
    return std::nullopt;
}

std::optional<size_t> Scene::shownOutput(const Model& model) const {
    if (!model.isUsable() || model.outputs.size() < 2 || !model.canIsolateOutputs())
        return std::nullopt;
    const bool isMarginView = project.view.kind == ViewKind::margin && model.data().features.size() > 1;
    const auto chosen = chosenOutput(model);
    return !chosen && (infoOf(inspector()).looksAtOneOutput() || isMarginView) ? 0 : chosen;
}

ViewChoice Scene::viewChoiceFor(const Model& model) const {
    ViewChoice choice = viewChoiceOf(project, model.data());
    if (choice.kind == ViewKind::margin)
        choice.output = shownOutput(model).value_or(0);
    return choice;
}

ModelParameters resolvedParameters(const Scene& scene) {
    ModelParameters parameters = scene.project.model;
    if (parameters.gamma.rule != Gamma::Rule::fixed && scene.fit)
        parameters.gamma = Gamma::fixed(scene.fit->model.training.kernel.gamma);
    return parameters;
}

QString outputName(const Model& model, size_t output) {
    const auto [positive, negative] = model.outputs[output];
    return className(model, positive) + (negative ? ',' + className(model, *negative) : QString());
}

Point probeOf(const Project& project, const Chart& chart) {
    return project.view.probe ? *project.view.probe : chart.frame.centre();
}

Guess guessOf(const Project& project, const Chart& chart) {
    if (project.view.guess)
        return *project.view.guess;
    const Box& box = chart.frame;
    const Point from{box.x.at(0.25), box.y.at(0.45)};
    const Point to{box.x.at(0.75), box.y.at(0.55)};
    // The margins start a fourteenth of the height above and below, whatever the units of the axes.
    return {from, to, box.y.span() / 14 * ((to.x - from.x) / length(to - from))};
}

std::vector<double> probedPoint(const Project& project, const Chart& chart, const Model& model) {
    const Point probe = probeOf(project, chart);
    if (const auto embedding = chart.embeddingFor(model))
        return embedding->at(probe);
    const auto distance = [&](size_t row) {
        const Point gap = chart.places[row] - probe;
        return length({gap.x / chart.frame.x.span(), gap.y / chart.frame.y.span()});
    };
    return model.training.points->row(std::ranges::min(allRows(chart.places.size()), {}, distance));
}

size_t shownStep(const Project& project, const SmoTrace& trace) {
    return project.view.solverStep < 0 ? trace.lastStep()
                                       : std::min(static_cast<size_t>(project.view.solverStep), trace.lastStep());
}

} // namespace svmx
