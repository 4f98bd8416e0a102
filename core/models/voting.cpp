#include "core/models/voting.h"

namespace svmx {

std::vector<ClassPair> classPairs(size_t classCount) {
    std::vector<ClassPair> pairs;
    for (size_t first = 0; first < classCount; ++first)
        for (size_t second = first + 1; second < classCount; ++second)
            pairs.push_back({first, second});
    return pairs;
}

Tally::Tally(size_t classCount, std::span<const double> values) : classCount_(classCount) {
    auto value = values.begin();
    for (size_t first = 0; first < classCount; ++first) {
        // Summed apart, so that no addition has to wait for memory.
        int wins = 0;
        int scoredWins = 0;
        double confidence = confidence_[first];
        for (size_t second = first + 1; second < classCount; ++second, ++value) {
            const int win = *value > 0 ? 1 : 0;
            const int scoredWin = *value >= 0 ? 1 : 0;
            wins += win;
            scoredWins += scoredWin;
            confidence += *value;
            votes_[second] += 1 - win;
            scoredVotes_[second] += 1 - scoredWin;
            confidence_[second] -= *value;
        }
        votes_[first] += wins;
        scoredVotes_[first] += scoredWins;
        confidence_[first] = confidence;
    }
}

double Tally::ovrScore(size_t index) const {
    return scoredVotes_[index] + confidence_[index] / (3 * (std::abs(confidence_[index]) + 1));
}

size_t Tally::winner(bool breakTies) const {
    const bool byScore = breakTies && classCount_ > 2;
    size_t best = 0;
    for (size_t index = 1; index < classCount_; ++index)
        if (byScore ? ovrScore(index) > ovrScore(best) : votes_[index] > votes_[best])
            best = index;
    return best;
}

bool Tally::isTied() const {
    return std::ranges::count(votes_, std::ranges::max(votes_)) > 1;
}

} // namespace svmx
