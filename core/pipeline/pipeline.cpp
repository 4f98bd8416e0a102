#include "core/pipeline/pipeline.h"

#include "core/evaluation/bayes.h"
#include "core/pipeline/comparisons.h"
#include "core/project/model_choice.h"
#include "core/project/viewing.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace svmx {
namespace {

constexpr std::uint32_t resampleCount = 12;

/// `compute(task)` gives the value for `slot`, and depends on nothing but `input`.
template <class Input, class Result, class Compute>
Need need(Stage stage, Result Scene::*slot, Input input, Compute compute) {
    const auto isSame = [](const std::any& a, const std::any& b) {
        return std::any_cast<const Input&>(a) == std::any_cast<const Input&>(b);
    };
    const auto run = [slot, compute = std::move(compute)](const Task& task) -> Update {
        return [slot, result = Result(compute(task))](Scene& scene) { scene.*slot = result; };
    };
    return {stage, std::move(input), isSame, run};
}

template <class Make>
auto makeEach(size_t count, const Make& make) {
    std::vector<decltype(make(0))> made(count);
    parallelFor(count, [&](size_t i) { made[i] = make(i); });
    return made;
}

Need fitNeed(const FitRequest& request) {
    return need(Stage::fit, &Scene::fit, request, [request](const Task& task) {
        if (const FitPtr standIn = task.publish ? runProvisionalFit(request, task.stop) : nullptr)
            task.publish([standIn](Scene& scene) { scene.fit = standIn; });
        return runFit(request, task.stop, task.progress);
    });
}

Need chartNeed(const Scene& scene) {
    const ViewChoice choice = scene.viewChoiceFor(scene.fit->model);
    return need(Stage::chart, &Scene::charted, std::pair(scene.fit, choice),
                [fit = scene.fit, choice, earlier = scene.charted](const Task& task) {
                    return chartFit(fit, choice, task.stop, earlier);
                });
}

Need searchNeed(Stage stage, SearchPtr Scene::*slot, const SearchRequest& request) {
    return need(stage, slot, request, [slot, request](const Task& task) {
        const auto report = [&](const Search& sofar) {
            if (task.publish)
                task.publish([slot, copy = std::make_shared<Search>(sofar)](Scene& scene) { scene.*slot = copy; });
            if (task.progress)
                task.progress(static_cast<double>(sofar.knownCount()) / static_cast<double>(sofar.scores.size()));
        };
        return std::make_shared<Search>(runSearch(request, task.stop, report));
    });
}

Need comparisonNeed(const Scene& scene) {
    const std::vector<FitRequest> requests = comparedRequests(scene.data, scene.project);
    ViewChoice choice = viewChoiceOf(scene.project, *scene.data);
    // The panels share their axes, which f(x) cannot be.
    if (choice.kind == ViewKind::margin)
        choice.kind = ViewKind::automatic;
    return need(Stage::compared, &Scene::compared, std::pair(requests, choice), [=](const Task& task) {
        return makeEach(requests.size(),
                        [&](size_t i) { return chartFit(runFit(requests[i], task.stop), choice, task.stop); });
    });
}

Need scoreboardNeed(const Scene& scene) {
    const Project& project = scene.project;
    const auto input = std::pair(SearchRequest(scene.data, project, {}), project.pins);
    return need(Stage::scoreboard, &Scene::scoreboard, input, [project](const Task& task) {
        return std::make_shared<std::vector<Contender>>(contendersOf(project, task.stop));
    });
}

/// What an inspector computes from a finished fit.
std::optional<Need> needOfFit(Stage stage, const Scene& scene) {
    const FitPtr& fit = scene.fit;
    const std::optional<size_t> chosen = scene.chosenOutput(fit->model);
    const size_t output = chosen.value_or(0);
    switch (stage) {
    case Stage::explanation: {
        const bool withSpectrum = scene.inspector() == Inspector::kernel;
        return need(stage, &Scene::explanation, std::tuple(fit, output, withSpectrum),
                    [=](const Task&) { return explain(fit, output, withSpectrum); });
    }
    case Stage::trace:
        return need(stage, &Scene::trace, std::pair(fit, output), [=](const Task& task) {
            const bool hasDual = fit->isSettled() && fit->parts().has(Part::dual);
            return hasDual ? std::make_shared<SmoTrace>(fit->model, output, task.stop) : nullptr;
        });
    case Stage::evaluation: {
        const EvaluationRequest request{fit, chosen, scene.project.study.evaluateOn,
                                        scene.project.pins.empty() ? std::vector<FitPtr>() : scene.pins};
        return need(stage, &Scene::evaluation, request, [=](const Task& task) { return evaluate(request, task.stop); });
    }
    case Stage::importance:
        return need(stage, &Scene::ranking, std::pair(fit, chosen),
                    [=](const Task& task) { return rankFeatures(fit, chosen, task.stop, task.progress); });
    default:
        return std::nullopt;
    }
}

/// What an inspector computes from the project alone.
std::optional<Need> needOfProject(Stage stage, const Scene& scene) {
    const Project& project = scene.project;
    switch (stage) {
    case Stage::compared:
        return comparisonNeed(scene);
    case Stage::map:
        return searchNeed(stage, &Scene::map, {scene.data, project, mappedParameters(project)});
    case Stage::curve:
        return searchNeed(stage, &Scene::curve, {scene.data, project, {curveParameter(project)}});
    case Stage::scoreboard:
        return scoreboardNeed(scene);
    default:
        return std::nullopt;
    }
}

/// The other models that the plot shows as ghosts.
void addGhostNeeds(std::vector<Need>& needs, const Scene& scene, const FitRequest& request) {
    const Project& project = scene.project;
    if (const std::vector<Project> pins = pinnedProjects(project); !pins.empty())
        needs.push_back(need(Stage::pins, &Scene::pins, pins, [pins](const Task& task) {
            return makeEach(pins.size(), [&](size_t i) { return runFit({dataOf(pins[i]), pins[i]}, task.stop); });
        }));
    if (scene.hovered && haveSameTask(*scene.hovered->type, *project.model.type)) {
        FitRequest candidate = request;
        candidate.parameters = *scene.hovered;
        needs.push_back(need(Stage::preview, &Scene::preview, candidate,
                             [=](const Task& task) { return std::vector{runFit(candidate, task.stop)}; }));
    }
    if (scene.layers().testFlag(Layer::resamples))
        needs.push_back(need(Stage::resamples, &Scene::resamples, std::pair(project.recipe, request),
                             [recipe = project.recipe, request](const Task& task) {
                                 return makeEach(resampleCount, [&](size_t i) {
                                     FitRequest fresh = request;
                                     fresh.data = generate(recipe, static_cast<std::uint32_t>(i + 1));
                                     return runFit(fresh, task.stop);
                                 });
                             }));
}

} // namespace

std::vector<Need> needsOf(const Scene& scene) {
    const Project& project = scene.project;
    const Stage inspected = infoOf(scene.inspector()).stage;
    const FitRequest request(scene.data, project);
    std::vector needs{fitNeed(request)};
    if (scene.fit)
        needs.push_back(chartNeed(scene));
    addGhostNeeds(needs, scene, request);

    if (const FitPtr& fit = scene.fit; fit && !fit->provisional) {
        if (auto wanted = needOfFit(inspected, scene))
            needs.push_back(std::move(*wanted));

        if (const std::uint32_t seed = project.prediction.randomState; scene.wantsProbabilities())
            needs.push_back(need(Stage::probabilities, &Scene::probabilities, std::pair(fit, seed),
                                 [=](const Task& task) { return estimateProbabilities(fit, seed, task.stop); }));
    }
    if (auto wanted = needOfProject(inspected, scene))
        needs.push_back(std::move(*wanted));
    if (inspected == Stage::bayes && scene.offers(Layer::bayes))
        needs.push_back(need(Stage::bayes, &Scene::bayesError, project.recipe,
                             [recipe = project.recipe](const Task& task) { return bayesError(recipe, task.stop); }));
    return needs;
}

Scene completeScene(Scene start, const Task& task, std::vector<Need> met) {
    // Needs are listed in the order in which they depend on each other, so each is met once.
    for (;;) {
        const std::vector<Need> needs = needsOf(start);
        const auto next =
            std::ranges::find_if(needs, [&](const Need& need) { return std::ranges::count(met, need) == 0; });
        if (next == needs.end())
            break;
        next->run(task)(start);
        met.push_back(*next);
    }
    start.stale = false;
    return start;
}

Project showing(Project project, FigureKind figure) {
    project.page.figure = figure;
    if (figure != FigureKind::regions)
        project.view.inspector = infoOf(figure).inspector;
    else if (!infoOf(project.view.inspector).looksAtOneOutput())
        project.view.inspector = Inspector::summary; // The others leave the plot alone, and may be slow.
    return project;
}

} // namespace svmx
