#include "core/pipeline/search.h"

#include "core/language/messages.h"

#include <algorithm>

namespace svmx {
namespace {

/// Up to this many cells are done too soon for their order to matter.
constexpr size_t fewCells = 36;

/// Every fourth value of each axis, then every second, then the rest.
std::vector<Rows> coarseToFine(const Search& search) {
    if (search.scores.size() <= fewCells)
        return {allRows(search.scores.size())};
    std::vector<Rows> passes(3);
    for (size_t cell = 0; cell < search.scores.size(); ++cell) {
        const auto isEvery = [&](size_t stride) {
            for (size_t axis = 0; axis < search.request.axes.size(); ++axis)
                if (search.indexAlong(axis, cell) % stride != 1 % stride && search.request.axes[axis].values.size() > 1)
                    return false;
            return true;
        };
        if (isEvery(4))
            passes[0].push_back(cell);
        else
            passes[isEvery(2) ? 1 : 2].push_back(cell);
    }
    return passes;
}

QString obstacleToFolds(const SearchRequest& request, const Rows& training) {
    const Dataset& data = *request.base.data;
    const auto folds = static_cast<size_t>(request.folds);
    const std::vector<Rows> classes = data.rowsByClass(training);
    if (request.base.parameters.parts().has(Part::classes) && std::ranges::count(classes, false, &Rows::empty) < 2)
        return Text::tr("Cross-validation needs training points of two classes or more.");
    if (training.size() < folds)
        return Text::tr("There are too few training points (%1) for %2 folds. Add points or use fewer folds.")
            .arg(countText(training.size()), countText(folds));
    if (const auto small = request.holdout.stratify ? classTooSmallForFolds(data, training, folds) : std::nullopt)
        return Text::tr("Class “%1” has too few training points (%2) for %3 folds. Add points or use fewer folds.")
            .arg(fromUtf8(data.classes[*small]), countText(classes[*small].size()), countText(folds));
    return {};
}

} // namespace

SearchRequest::SearchRequest(const DatasetPtr& dataset, const Project& project, const std::vector<Parameter>& varied)
    : base(dataset, project), holdout(project.holdout), folds(project.study.folds) {
    holdout.stratify = holdout.stratify && base.parameters.parts().has(Part::classes);
    for (const Parameter parameter : varied) {
        axes.push_back({parameter, gridOf(project, parameter)});
        base.parameters.setValue(parameter, axes.back().values.front());
    }
}

size_t Search::indexAlong(size_t axis, size_t cell) const {
    for (size_t later = axis + 1; later < request.axes.size(); ++later)
        cell /= request.axes[later].values.size();
    return cell % request.axes[axis].values.size();
}

ModelParameters Search::parametersAt(size_t cell) const {
    ModelParameters parameters = request.base.parameters;
    for (size_t axis = 0; axis < request.axes.size(); ++axis)
        parameters.setValue(request.axes[axis].parameter, request.axes[axis].values[indexAlong(axis, cell)]);
    return parameters;
}

std::optional<double> Search::scoreAt(size_t cell) const {
    const auto& score = scores[cell];
    return score && score->usable ? std::optional(score->validation.mean) : std::nullopt;
}

size_t Search::knownCount() const {
    return static_cast<size_t>(std::ranges::count_if(scores, [](const auto& score) { return score.has_value(); }));
}

std::optional<size_t> Search::best() const {
    if (request.base.parameters.parts().has(Part::outliers) && request.base.data->classes.size() < 2)
        return std::nullopt;
    std::optional<size_t> found;
    for (size_t cell = 0; cell < scores.size(); ++cell)
        if (const auto score = scoreAt(cell); score && (!found || *score > *scoreAt(*found) + 1e-12))
            found = cell;
    return found;
}

std::vector<GridEdge> Search::risingEdges() const {
    constexpr double leastRise = 0.005;
    const std::optional<size_t> cell = knownCount() == scores.size() ? best() : std::nullopt;
    std::vector<GridEdge> edges;
    size_t stride = scores.size();
    for (size_t axis = 0; cell && axis < request.axes.size(); ++axis) {
        const auto& [parameter, values] = request.axes[axis];
        stride /= values.size();
        const size_t index = indexAlong(axis, *cell);
        if (!dependsOnUnits(parameter) || values.size() < 3 || !std::ranges::is_sorted(values) || values[index] == 0 ||
            (index > 0 && index + 1 < values.size()))
            continue;
        const std::optional<double> inner = scoreAt(index == 0 ? *cell + stride : *cell - stride);
        if (inner && scoreAt(*cell) > *inner + leastRise)
            edges.push_back({parameter, index > 0});
    }
    return edges;
}

Search runSearch(const SearchRequest& request, const StopToken& stop,
                 const std::function<void(const Search&)>& onProgress) {
    size_t cellCount = 1;
    for (const SearchAxis& axis : request.axes)
        cellCount *= axis.values.size();
    const DatasetPtr& data = request.base.data;
    const Rows training = splitRows(*data, request.holdout).split.train;
    Search search{request, std::vector<std::optional<Score>>(cellCount), obstacleToFolds(request, training)};
    if (!search.problem.isEmpty())
        return search;

    Candidacy candidacy{{}, coarseToFine(search), request.base.breakTies};
    for (size_t cell = 0; cell < cellCount; ++cell)
        candidacy.candidates.push_back(search.parametersAt(cell));
    const auto record = [&](size_t cell, const Score& score) {
        search.scores[cell] = score;
        if (onProgress)
            onProgress(search);
    };
    if (onProgress)
        onProgress(search);
    crossValidate(data, foldsOf(*data, training, static_cast<size_t>(request.folds), request.holdout), candidacy,
                  record, stop);
    return search;
}

} // namespace svmx
