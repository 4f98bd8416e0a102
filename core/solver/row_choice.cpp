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

/// Counted from 0. Minus infinity if there are too few values.
double nthHighest(std::vector<double>& values, size_t n) {
    if (values.size() <= n)
        return -infinity;
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(n), std::greater());
    return values[n];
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
    const double bar = std::max(nthHighest(bests, count), std::numeric_limits<double>::lowest());
    Rows rows = rowsWhere(dual.size(), [&](size_t row) { return scores[row] >= bar; });
    keepLowest(rows, count, [&](size_t row) { return -sign * dual.residual[row]; });
    return rows;
}

} // namespace

Rows unsettledRows(Dual& dual, const GroupExtremes& extremes) {
    const std::vector<double> urges =
        dual.urges({extremes[0].lowest, extremes[1].lowest}, {extremes[0].highest, extremes[1].highest});
    return rowsWhere(dual.size(), [&](size_t row) { return urges[row] >= 0; });
}

Rows keenestRows(Dual& dual, const GroupExtremes& extremes, size_t extra) {
    const simd::Extremes& ends = extremes[extremes.worstGroup()];
    std::vector<double> urges = dual.urges(dual.levels());

    // A step raises one row and lowers another, so each way gets half of the places.
    const auto wayOf = [&](size_t row) -> size_t { return dual.room(row, +1) > 0 ? 1 : 0; };
    // A sample places the cuts well enough.
    constexpr size_t stride = 5;
    std::array<std::vector<double>, 2> samples;
    for (size_t row = 0; row < dual.size(); row += stride)
        if (urges[row] < infinity)
            samples[wayOf(row)].push_back(urges[row]);
    const std::array cuts{nthHighest(samples[0], extra / stride / 2), nthHighest(samples[1], extra / stride / 2)};
    urges[ends.riser] = urges[ends.faller] = infinity;
    Rows rows = rowsWhere(dual.size(), [&](size_t row) { return urges[row] >= cuts[wayOf(row)]; });
    if (rows.size() <= 3 * extra)
        return rows;

    // Equal urges, or a way that the sample missed, have let in too many.
    std::array<Rows, 2> ways;
    Rows kept;
    for (const size_t row : rows)
        (urges[row] == infinity ? kept : ways[wayOf(row)]).push_back(row);
    for (Rows& way : ways) {
        keepLowest(way, extra / 2, [&](size_t row) { return -urges[row]; });
        append(kept, way);
    }
    return withoutRepeats(std::move(kept));
}

Rows scatteredViolators(Dual& dual, const std::array<double, 2>& levels, double least) {
    std::vector<double> urges = dual.urges(levels);
    std::ranges::replace(urges, infinity, 0);
    Rows rows;
    for (size_t first = 0; first < urges.size(); first += simd::blockSize)
        if (const size_t row = first + simd::lastLargest({&urges[first], simd::blockSize}); urges[row] > least)
            rows.push_back(row);
    std::ranges::sort(rows, std::greater(), [&](size_t row) { return std::pair(urges[row], row); });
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
