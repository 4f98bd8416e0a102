#include "core/contours/field.h"

#include "core/models/voting.h"
#include "core/support/cancel.h"
#include "core/support/parallel.h"

namespace svmx {
namespace {

/// In pixels: fine enough for smooth curves, and for the smallest island that the kernel can make.
double stepFor(const Model& model, const Chart& chart, const Viewport& viewport) {
    if (chart.kind == Chart::Kind::margin || model.training.parameters.parts().has(Part::weights))
        return 12;                       // Interpolation is exact.
    double step = model.joint ? 2.5 : 4; // Joint outputs jump.
    if (const auto bell = bellWidth(model, chart, viewport)) {
        // A chord of length h strays h²/8R from a curve of radius R, and a wide kernel makes wide curves.
        // Many pairs are worth the longer chords.
        const double longest = std::clamp(*bell / 12, step, model.classCount() > 4 ? 8 : step);
        step = std::clamp(*bell / 3.5, 1.0, longest);
    }
    constexpr double maxSamples = 12e6;
    return std::max(
        step, std::sqrt(viewport.width * viewport.height * static_cast<double>(model.outputs.size()) / maxSamples));
}

/// What a poll of duels says of the winner.
struct Race {
    Race(size_t classes, const Poll& votes) : classCount(classes), poll(votes) {
        for (size_t index = 0; index < classCount; ++index) {
            leader = poll.sure[index] > poll.sure[leader] ? index : leader;
            isSettled = isSettled && poll.open[index] == 0;
        }
    }

    bool canDrawLevel(size_t rival) const {
        return rival != leader && poll.sure[rival] + poll.open[rival] >= poll.sure[leader];
    }
    bool isLeadSafe() const {
        for (size_t rival = 0; rival < classCount; ++rival)
            if (canDrawLevel(rival))
                return false;
        return true;
    }

    size_t classCount;
    const Poll& poll;
    bool isSettled = true;
    size_t leader = 0;
};

std::optional<int> firstWithMostVotes(const Race& votes) {
    return votes.isSettled || votes.isLeadSafe() ? std::optional(static_cast<int>(votes.leader)) : std::nullopt;
}

LabelRule mostVotesAmong(size_t classCount) {
    return [classCount](const Poll& poll) { return firstWithMostVotes({classCount, poll}); };
}

std::vector<Threshold> comparisons(const std::vector<Raster>& rasters) {
    std::vector<Threshold> thresholds;
    for (const auto [first, second] : classPairs(rasters.size()))
        thresholds.push_back({&rasters[first], &rasters[second], 0, first, second});
    return thresholds;
}

size_t pairIndex(size_t first, size_t second, size_t classCount) {
    return first * (2 * classCount - first - 1) / 2 + (second - first - 1);
}

} // namespace

std::optional<double> bellWidth(const Model& model, const Chart& chart, const Viewport& viewport) {
    const auto width = model.training.kernel.lengthScale();
    const auto embedding = width ? chart.embeddingFor(model) : std::nullopt;
    if (!embedding)
        return std::nullopt;
    const Point stretch = stretchOf(embedding->plane);
    return *width / std::max(stretch.x * viewport.box.x.span() / viewport.width,
                             stretch.y * viewport.box.y.span() / viewport.height);
}

Field::Field(const Model& model, const Chart& chart, const Viewport& viewport, const StopToken& stop, double coarseness,
             double leastStep)
    : classCount_(model.classCount()), votes_(model.votes()), threshold_(model.threshold),
      grid_(viewport, std::max(leastStep, coarseness * stepFor(model, chart, viewport))),
      outputs_(model.outputs.size()), stop_(stop) {
    std::vector<std::vector<double>> values = outputsOnLattice(model, chart, grid_.xs(), grid_.ys(), stop);
    parallelForIf(grid_.nodeCount() > 10'000, outputs_.size(),
                  [&](size_t output) { outputs_[output] = Raster(grid_, std::move(values[output])); });
}

Threshold Field::duel(size_t classIndex, size_t rival, double level) const {
    const auto whether = [&](const Raster* plus, const Raster* minus, double lead) {
        return Threshold{plus, minus, lead, classIndex, rival};
    };
    if (outputs_.size() == 1)
        return classIndex == 1 ? whether(outputs_.data(), nullptr, level + threshold_)
                               : whether(nullptr, outputs_.data(), level - threshold_);
    if (votes_) {
        const Raster* pair =
            &outputs_[pairIndex(std::min(classIndex, rival), std::max(classIndex, rival), classCount_)];
        return classIndex < rival ? whether(pair, nullptr, level) : whether(nullptr, pair, level);
    }
    // Equal scores go to the earlier class.
    constexpr double tieBreaker = 1e-9;
    return whether(&outputs_[classIndex], &outputs_[rival], level + (classIndex < rival ? -tieBreaker : tieBreaker));
}

std::vector<Threshold> Field::allDuels() const {
    std::vector<Threshold> duels;
    for (const auto [first, second] : classPairs(classCount_))
        duels.push_back(duel(first, second, 0));
    return duels;
}

AreaMap Field::regions(bool breakTies) const {
    if (!breakTies || !votes_)
        return trace(grid_, allDuels(), mostVotesAmong(classCount_), stop_);

    // Among the classes that tie, the highest score goes to the largest sum of decision values.
    std::vector<Raster> sums;
    for (size_t classIndex = 0; classIndex < classCount_; ++classIndex) {
        std::vector<double> sum(grid_.nodeCount());
        for (const Threshold& each : duelsOf(classIndex, 0))
            for (size_t node = 0; node < sum.size(); ++node)
                sum[node] += each.plus != nullptr ? each.plus->values[node] : -each.minus->values[node];
        sums.emplace_back(grid_, std::move(sum));
    }
    std::vector<Threshold> thresholds = allDuels();
    for (const Threshold& comparison : comparisons(sums))
        thresholds.push_back({comparison.plus, comparison.minus, 0, noCandidate, noCandidate});
    const auto rule = [&](const Poll& poll) -> std::optional<int> {
        const Race votes(classCount_, poll);
        if (!votes.isSettled)
            return firstWithMostVotes(votes);
        size_t best = votes.leader;
        for (size_t rival = best + 1; rival < classCount_; ++rival) {
            const Answer staysAhead = poll.answers[outputs_.size() + pairIndex(best, rival, classCount_)];
            if (votes.canDrawLevel(rival) && staysAhead == Answer::varies)
                return std::nullopt;
            if (votes.canDrawLevel(rival) && staysAhead == Answer::no)
                best = rival;
        }
        return static_cast<int>(best);
    };
    return trace(grid_, std::move(thresholds), rule, stop_);
}

AreaMap Field::ties() const {
    const auto rule = [&](const Poll& poll) -> std::optional<int> {
        const Race votes(classCount_, poll);
        return votes.isLeadSafe() ? std::optional(0) : votes.isSettled ? std::optional(1) : std::nullopt;
    };
    return trace(grid_, allDuels(), rule, stop_);
}

std::vector<Threshold> Field::duelsOf(size_t classIndex, double level) const {
    std::vector<Threshold> duels;
    for (size_t rival = 0; rival < classCount_; ++rival)
        if (rival != classIndex)
            duels.push_back(duel(classIndex, rival, level));
    return duels;
}

AreaMap Field::beyond(size_t classIndex, double level) const {
    return traceIntersection(grid_, duelsOf(classIndex, level), stop_);
}

AreaMap Field::above(size_t output, double level) const {
    return traceIntersection(grid_, {{&outputs_.at(output), nullptr, level}}, stop_);
}

bool Field::hasLabelNear(const Model& model, Point pixel, size_t label, bool breakTies) const {
    const auto cellAlong = [](double share, size_t nodes) {
        return std::min(nodes - 2, static_cast<size_t>(share * static_cast<double>(nodes - 1)));
    };
    const size_t corner = cellAlong(pixel.y / grid_.viewport.height, grid_.rows) * grid_.columns +
                          cellAlong(pixel.x / grid_.viewport.width, grid_.columns);
    std::array<double, maxClasses*(maxClasses - 1) / 2> values;
    return std::ranges::any_of(
        std::array{corner, corner + 1, corner + grid_.columns, corner + grid_.columns + 1}, [&](size_t node) {
            std::ranges::transform(outputs_, values.begin(),
                                   [node](const Raster& raster) { return raster.values[node]; });
            return model.labels[model.winner(std::span(values).first(outputs_.size()), breakTies)] == label;
        });
}

std::vector<Raster> Field::probabilities(const Calibration& calibration) const {
    std::vector<std::vector<double>> byClass(classCount_, std::vector<double>(grid_.nodeCount()));
    parallelFor(grid_.rows, [&](size_t row) {
        throwIfStopped(stop_);
        std::vector<double> values(outputs_.size());
        for (size_t node = row * grid_.columns; node < (row + 1) * grid_.columns; ++node) {
            std::ranges::transform(outputs_, values.begin(), [&](const Raster& raster) { return raster.values[node]; });
            const std::vector<double> chances = calibration.probabilities(values);
            for (size_t classIndex = 0; classIndex < classCount_; ++classIndex)
                byClass[classIndex][node] = chances[classIndex];
        }
    });
    std::vector<Raster> rasters(classCount_);
    std::ranges::transform(byClass, rasters.begin(), [&](auto& values) { return Raster(grid_, std::move(values)); });
    return rasters;
}

AreaMap traceLargest(const Grid& grid, const std::vector<Raster>& rasters, const StopToken& stop) {
    return trace(grid, comparisons(rasters), mostVotesAmong(rasters.size()), stop);
}

} // namespace svmx
