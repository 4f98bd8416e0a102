#include "core/lessons/facts.h"

#include "core/explanation/dual_report.h"
#include "core/lessons/goals.h"
#include "core/pipeline/fit.h"
#include "core/pipeline/search.h"

namespace svmx {
namespace {

std::optional<double> crossValidated(const DatasetPtr& data, const Project& project, const StopToken& stop) {
    const Search search = runSearch({data, project, {}}, stop);
    return search.problem.isEmpty() ? search.scoreAt(0) : std::nullopt;
}

double trainingErrors(const Fit& fit) {
    const auto isWrong = [&](size_t row) { return fit.predicted.labels[row] != fit.data().labels[row]; };
    return static_cast<double>(std::ranges::count_if(fit.rows.split.train, isWrong));
}

std::optional<double> measureMachine(const QString& key, const DualSolution& dual) {
    if (key == "margin")
        return dual.marginWidth();
    double count = 0;
    double sum = 0;
    for (size_t i = 0; i < dual.size(); ++i) {
        count += dual[i].slack() > 0 ? 1 : 0;
        sum += dual[i].slack();
    }
    if (key == "with-slack")
        return count;
    return key == "slack-sum" ? std::optional(sum) : std::nullopt;
}

std::optional<double> measure(const QString& key, const Project& project, const Fit& fit, const StopToken& stop) {
    const FactType* type = findFactType(key);
    if (!fit.isSettled() || type == nullptr || !fit.parts().has(type->needs))
        return std::nullopt;
    if (key == "cv" || key == "cv-r2")
        return crossValidated(fit.request.data, project, stop);
    if (key == "test" || key == "test-r2")
        return fit.testScore;
    if (key == "train")
        return fit.trainScore;
    if (key == "errors")
        return trainingErrors(fit);
    if (key == "support")
        return static_cast<double>(supportCount(fit.roles));
    if (fit.model.duals.size() == 1)
        return measureMachine(key, fit.model.duals.front());
    return std::nullopt;
}

} // namespace

std::vector<std::optional<double>> measureFacts(const Project& project, const QStringList& keys,
                                                const StopToken& stop) {
    const FitPtr fit = runFit({dataOf(project), project}, stop);
    std::vector<std::optional<double>> values;
    for (const QString& key : keys)
        values.push_back(measure(key, project, *fit, stop));
    return values;
}

bool hasSamePoints(const Project& a, const Project& b) {
    return a.holdout == b.holdout && dataOf(a) == dataOf(b);
}

} // namespace svmx
