#include "core/solver/row_choice.h"

namespace svmx {
namespace {

void append(Rows& rows, const Rows& more) {
    rows.insert(rows.end(), more.begin(), more.end());
}

Rows withoutRepeats(Rows rows) {
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

/// Keeps the `count` rows with the lowest key; the earlier row wins a tie.
template <class Key>
void keepLowest(Rows& rows, size_t count, const Key& keyOf) {
    if (rows.size() <= count)
        return;
    std::ranges::nth_element(rows, rows.begin() + static_cast<std::ptrdiff_t>(count), {},
                             [&](size_t row) { return std::pair(keyOf(row), row); });
    rows.resize(count);
}

/// The `count` rows of a group with the highest residuals that can rise or, if `sign` is −1, the lowest that can fall.
Rows extremeRows(Dual& dual, size_t group, double sign, size_t count) {
    const simd::DualArrays arrays = dual.arrays(group);
    std::vector<double> scores(arrays.size);
    simd::scoreMoves(arrays, sign, scores);
    // The rows are dealt into heaps. Each heap has a row as high as its best, so the best heaps place a bar that enough
    // rows clear, and not many more.
    std::vector<double> bests(2 * count, -infinity);
    for (size_t first = 0; first < scores.size(); first += bests.size())
        for (size_t i = 0; i < std::min(bests.size(), scores.size() - first); ++i)
            bests[i] = std::max(bests[i], scores[first + i]);
    std::ranges::nth_element(bests, bests.begin() + static_cast<std::ptrdiff_t>(count), std::greater());
    const double bar = std::max(bests[count], std::numeric_limits<double>::lowest());
    Rows rows = rowsWhere(dual.size(), [&](size_t row) { return scores[row] >= bar; });
    keepLowest(rows, count, [&](size_t row) { return -sign * dual.residual[row]; });
    return rows;
}

} // namespace

Rows unsettledRows(Dual& dual, const GroupExtremes& extremes) {
    std::vector<double> urges(dual.beta.size(), -infinity);
    for (size_t group = 0; group < dual.groupCount(); ++group)
        simd::scoreUrges(dual.arrays(group), extremes[group].lowest, extremes[group].highest, urges);
    return rowsWhere(dual.size(), [&](size_t row) { return urges[row] >= 0; });
}

Rows keenestRows(Dual& dual, size_t extra) {
    const GroupExtremes extremes = dual.extremes();
    const simd::Extremes& ends = extremes[extremes.worstGroup()];
    std::vector<double> urges = dual.urges(dual.levels());

    // A sample places the cut well enough. Where urges are equal, it would let in too many.
    constexpr size_t stride = 5;
    std::vector<double> sample((dual.size() - 1) / stride + 1);
    for (size_t i = 0; i < sample.size(); ++i)
        sample[i] = urges[i * stride] < infinity ? urges[i * stride] : -infinity;
    const auto cut = sample.begin() + static_cast<std::ptrdiff_t>(std::min(extra / stride, sample.size() - 1));
    std::ranges::nth_element(sample, cut, std::greater());
    urges[ends.riser] = urges[ends.faller] = infinity;
    Rows rows = rowsWhere(dual.size(), [&urges, least = *cut](size_t row) { return urges[row] >= least; });
    size_t ties = 0;
    std::erase_if(rows, [&](size_t row) { return urges[row] == *cut && ++ties >= extra; });
    return rows;
}

Rows patchRows(Dual& dual, size_t size) {
    constexpr size_t outsiders = 16;
    // A row is nearly free if its residual is within this share of the violation from the level.
    constexpr double nearness = 0.15;
    const GroupExtremes extremes = dual.extremes();
    const size_t group = extremes.worstGroup();
    const simd::Extremes& ends = extremes[group];
    const std::array<double, 2> levels = dual.levels();
    const bool isRiserWorst = ends.highest - levels[group] > levels[group] - ends.lowest;

    const double leastUrge = -nearness * ends.violation();
    const std::vector<double> urges = dual.urges(levels);
    Rows rows = rowsWhere(dual.size(), [&](size_t row) { return urges[row] > leastUrge; });
    const std::vector<double> separations = dual.matrix->separationsFrom(isRiserWorst ? ends.riser : ends.faller);
    keepLowest(rows, size, [&](size_t row) { return separations[row]; });
    append(rows, extremeRows(dual, group, isRiserWorst ? -1 : 1, outsiders));
    append(rows, {ends.riser, ends.faller});
    return withoutRepeats(std::move(rows));
}

Rows workingSetRows(Dual& dual, size_t size, Rows last) {
    const auto mostStaying = static_cast<size_t>(0.25 * static_cast<double>(size));
    std::erase_if(last, [&](size_t row) { return !dual.isFree(row); });
    last.erase(last.begin(), last.end() - static_cast<std::ptrdiff_t>(std::min(last.size(), mostStaying)));

    const size_t share = (size - last.size()) / (2 * dual.groupCount());
    Rows fresh;
    for (size_t group = 0; group < dual.groupCount(); ++group)
        for (const double sign : {1.0, -1.0})
            append(fresh, extremeRows(dual, group, sign, share));
    fresh = withoutRepeats(std::move(fresh));
    std::erase_if(last, [&](size_t row) { return std::ranges::binary_search(fresh, row); });
    append(last, fresh);
    return last;
}

} // namespace svmx
