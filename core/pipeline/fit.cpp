#include "core/pipeline/fit.h"

#include "core/data/conflicts.h"
#include "core/evaluation/metrics.h"
#include "core/models/own_predictions.h"

#include <chrono>

namespace svmx {

FitRequest::FitRequest(DatasetPtr dataset, const Project& project)
    : data(std::move(dataset)), holdout(project.holdout), parameters(project.model.essentials()),
      breakTies(project.prediction.breakTies && parameters.parts().has(Part::votes)) {
    parameters.projection = project.columns.projection;
    holdout.stratify = holdout.stratify && parameters.parts().has(Part::classes);
    if (holdout.testSize == 0)
        holdout = {};
}

bool Fit::hasPicture() const {
    const auto isZero = [](const DualSolution& dual) {
        return dual.loss == Loss::hinge && dual.isConstant && dual.values.front() == 0;
    };
    return model.isUsable() && (model.duals.empty() || !std::ranges::all_of(model.duals, isZero));
}

FitPtr runFit(const FitRequest& request, const StopToken& stop, const Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    RowSplit rows = splitRows(*request.data, request.holdout);
    Model trained = train({request.data, rows.split.train, request.parameters, stop}, stop, progress);
    const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;

    auto fit = std::make_shared<Fit>(Fit{request, std::move(rows), std::move(trained), elapsed.count()});
    const Model& model = fit->model;
    if (fit->parts().has(Part::classes))
        fit->conflicts = conflictingRows(*request.data);
    if (model.isUsable()) {
        const auto& [training, test] = fit->rows.split;
        fit->roles = supportRoles(model);
        fit->predicted = predictOwnRows(model, request.breakTies, stop);
        fit->trainScore = scoreOf(model, training, pick(fit->predicted, training));
        fit->testScore = scoreOf(model, test, pick(fit->predicted, test));
        fit->hints = hintsFor(model, fit->predicted, fit->conflicts);
    }
    return fit;
}

FitPtr runProvisionalFit(const FitRequest& request, const StopToken& stop) {
    if (request.data->size() <= 5000 || !request.parameters.parts().has(Part::dual))
        return nullptr;
    RowSplit rows = splitRows(*request.data, request.holdout);
    TrainingSet training(request.data, rows.split.train, request.parameters, stop);
    training.thinTo(1000);
    training.parameters.tol = std::max(training.parameters.tol, 0.05);
    Model model = train(std::move(training), stop);
    return model.isUsable() ? std::make_shared<Fit>(Fit{request, std::move(rows), std::move(model), 0, true}) : nullptr;
}

} // namespace svmx
