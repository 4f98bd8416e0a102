#include "core/evaluation/cross_validation.h"

#include "core/evaluation/ladder_training.h"
#include "core/evaluation/metrics.h"
#include "core/evaluation/table_shelf.h"
#include "core/models/own_predictions.h"
#include "core/models/support_vectors.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <mutex>

namespace svmx {
namespace {

struct FoldScore {
    double validation = 0;
    double training = 0;
    double supportCount = 0;
    double supportShare = 0;
    bool usable = false;
    /// An optimum that C does not hold back stays optimal from this C upwards.
    double holdsFromC = std::numeric_limits<double>::quiet_NaN();
};

FoldScore scoreOn(const Split& fold, const Model& model, bool breakTies, const StopToken& stop) {
    if (!model.isUsable())
        return {};
    const Predictions predicted = predictOwnRows(model, breakTies, stop);
    const auto support = static_cast<double>(supportCount(supportRoles(model)));
    FoldScore score{scoreOf(model, fold.test, pick(predicted, fold.test)).value_or(0),
                    scoreOf(model, fold.train, pick(predicted, fold.train)).value_or(0), support,
                    support / static_cast<double>(model.training.givenRows.size()), true};
    if (holdsForLargerC(model.training, model.termination, model.duals))
        score.holdsFromC = model.training.parameters.C;
    return score;
}

Score summarise(const std::vector<FoldScore>& folds) {
    const auto across = [&](double FoldScore::*measure) {
        std::vector<double> values(folds.size());
        std::ranges::transform(folds, values.begin(), measure);
        return momentsOf(values);
    };
    return {across(&FoldScore::validation), across(&FoldScore::training), across(&FoldScore::supportShare).mean,
            across(&FoldScore::supportCount).mean, std::ranges::all_of(folds, &FoldScore::usable)};
}

/// Candidates that differ in C alone, and so share a training set.
struct Ladder {
    ModelParameters parameters;
    /// For each fold, the score that holds from the lowest C.
    std::vector<FoldScore> lasting;
    /// Those of the present pass, in rising order of C.
    Rows rungs;
};

void fillLadders(std::vector<Ladder>& ladders, const Candidacy& candidacy, const Rows& pass, size_t foldCount) {
    for (Ladder& ladder : ladders)
        ladder.rungs.clear();
    for (const size_t candidate : pass) {
        ModelParameters withoutC = candidacy.candidates[candidate];
        withoutC.C = 1;
        auto ladder = std::ranges::find(ladders, withoutC, &Ladder::parameters);
        if (ladder == ladders.end())
            ladder = ladders.insert(ladders.end(), {withoutC, std::vector<FoldScore>(foldCount), {}});
        ladder->rungs.push_back(candidate);
    }
    for (Ladder& ladder : ladders)
        std::ranges::stable_sort(ladder.rungs, {}, [&](size_t rung) { return candidacy.candidates[rung].C; });
}

/// The values of C, from the lowest, for which the fold has no lasting score.
std::vector<double> openRungs(const Ladder& ladder, const Candidacy& candidacy, size_t fold) {
    std::vector<double> Cs;
    for (const size_t candidate : ladder.rungs)
        if (const double C = candidacy.candidates[candidate].C; !(C >= ladder.lasting[fold].holdsFromC))
            Cs.push_back(C);
    return Cs;
}

} // namespace

void crossValidate(const DatasetPtr& data, const std::vector<Split>& folds, const Candidacy& candidacy,
                   const std::function<void(size_t, const Score&)>& report, const StopToken& stop) {
    std::mutex mutex;
    std::vector scores(candidacy.candidates.size(), std::vector<FoldScore>(folds.size()));
    std::vector<size_t> foldsDone(scores.size());
    std::vector<Ladder> ladders;
    TableShelf shelf;

    // A task follows one fold up one ladder.
    const auto climb = [&](size_t task) {
        Ladder& ladder = ladders[task / folds.size()];
        const size_t fold = task % folds.size();
        std::optional<TrainingSet> training;

        std::vector<Model> together;
        for (size_t rung = 0; rung < ladder.rungs.size(); ++rung) {
            const size_t candidate = ladder.rungs[rung];
            const double C = candidacy.candidates[candidate].C;
            FoldScore score = ladder.lasting[fold];
            if (!(C >= score.holdsFromC)) {
                if (!training) {
                    training.emplace(data, folds[fold].train, ladder.parameters, stop);
                    training->table = shelf.tableFor(*training, stop);
                    training->isShown = false;
                    if (const std::vector<double> Cs = openRungs(ladder, candidacy, fold);
                        Cs.size() > 1 && isWorthTrainingTogether(*training))
                        together = trainLadder(*training, Cs, stop);
                }
                training->parameters.C = C;
                score = scoreOn(folds[fold], together.empty() ? train(*training, stop) : std::move(together[rung]),
                                candidacy.breakTies, stop);
            }
            if (!std::isnan(score.holdsFromC))
                ladder.lasting[fold] = score;

            const std::scoped_lock lock(mutex);
            scores[candidate][fold] = score;
            if (++foldsDone[candidate] == folds.size())
                report(candidate, summarise(scores[candidate]));
        }
    };
    for (const Rows& pass : candidacy.passes) {
        fillLadders(ladders, candidacy, pass, folds.size());
        parallelFor(ladders.size() * folds.size(), climb);
    }
}

} // namespace svmx
