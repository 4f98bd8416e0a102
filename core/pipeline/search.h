#pragma once

#include "core/evaluation/cross_validation.h"
#include "core/pipeline/fit.h"
#include "core/project/search_space.h"

namespace svmx {

/// A parameter and the values to try for it.
struct SearchAxis {
    Parameter parameter;
    std::vector<double> values;

    bool operator==(const SearchAxis&) const = default;
};

/// A grid of candidates to cross-validate. It leaves out the project's own values of whatever it varies.
struct SearchRequest {
    /// With no parameters to vary, the only candidate is the project's own model.
    SearchRequest(const DatasetPtr& dataset, const Project& project, const std::vector<Parameter>& varied);
    bool operator==(const SearchRequest&) const = default;

    FitRequest base;
    /// Its seed chooses the folds, with or without test points.
    Holdout holdout;
    int folds;
    std::vector<SearchAxis> axes;
};

struct Search {
    SearchRequest request;
    /// With the last axis varying fastest; empty where not known yet.
    std::vector<std::optional<Score>> scores;
    /// Why there are no scores.
    QString problem;

    /// The cell's position along an axis.
    size_t indexAlong(size_t axis, size_t cell) const;
    ModelParameters parametersAt(size_t cell) const;
    /// Cross-validated; none if it is not known yet, or some fold has no model.
    std::optional<double> scoreAt(size_t cell) const;
    size_t knownCount() const;
    /// The first cell with the highest score, as `GridSearchCV` picks it. None where a higher one is not a better one:
    /// without labels, a one-class model scores only by accepting points.
    std::optional<size_t> best() const;
    /// Where the best cell is at an end of C, γ or ε, and the score still rises towards that end.
    std::vector<GridEdge> risingEdges() const;
};

using SearchPtr = std::shared_ptr<const Search>;

/// Calls `onProgress` with what is known so far, at the start and after each cell. A large grid is first covered
/// coarsely, so that it says something about the whole from the start.
Search runSearch(const SearchRequest& request, const StopToken& stop = {},
                 const std::function<void(const Search&)>& onProgress = {});

} // namespace svmx
