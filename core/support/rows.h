#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace svmx {

using std::size_t;

/// Positions in a table of points.
using Rows = std::vector<size_t>;
/// Positions among the columns of a table, or the features of a dataset.
using Columns = std::vector<size_t>;

inline Rows allRows(size_t count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), size_t{0});
    return rows;
}

template <class Predicate>
Rows rowsWhere(size_t count, const Predicate& keep) {
    // Written without a branch, which the processor could not predict.
    Rows rows(count);
    size_t kept = 0;
    for (size_t row = 0; row < count; ++row) {
        rows[kept] = row;
        kept += keep(row) ? 1 : 0;
    }
    rows.resize(kept);
    if (count > 4096)
        return {rows.begin(), rows.end()}; // Without the spare room.
    return rows;
}

/// At most `most` of the rows, evenly spaced.
inline Rows thinned(const Rows& rows, size_t most) {
    Rows kept(std::min(most, rows.size()));
    for (size_t i = 0; i < kept.size(); ++i)
        kept[i] = rows[i * rows.size() / kept.size()];
    return kept;
}

template <class T, class Allocator>
std::vector<T, Allocator> pick(const std::vector<T, Allocator>& values, const Rows& rows) {
    std::vector<T, Allocator> picked(rows.size());
    for (size_t i = 0; i < rows.size(); ++i)
        picked[i] = values[rows[i]];
    return picked;
}

} // namespace svmx
