#include "core/solver/kernel_matrix.h"

#include "core/solver/direct_matrix.h"
#include "core/solver/doubled_matrix.h"
#include "core/solver/kernel_table.h"

namespace svmx {
namespace {

std::unique_ptr<KernelMatrix> storedMatrix(const QuadraticProblem& problem, size_t rowCount, const StopToken& stop) {
    if (!problem.table)
        return std::make_unique<StoredMatrix>(problem, rowCount, stop);
    Rows places = pick(problem.table->places(), problem.tablePoints);
    places.resize(rowCount);
    return std::make_unique<StoredMatrix>(problem.table->matrix(), places, stop);
}

} // namespace

std::unique_ptr<KernelMatrix> KernelMatrix::of(const QuadraticProblem& problem, const StopToken& stop) {
    // Up to here, computing a value costs no more than reading it from memory, or sums have a way through features.
    const size_t mostDirectFeatures = problem.kernel.isLinear() ? 32 : problem.kernel.hasFeatureMap() ? 6 : 3;
    if (problem.kernel.type->profile && problem.points.columnCount() <= mostDirectFeatures)
        return std::make_unique<DirectMatrix>(problem.kernel, problem.points, allRows(problem.size()), stop);
    // A small problem is read row by row, and doubling each would cost more than it saves.
    constexpr size_t rowsWorthHalving = 1500;
    if (const size_t half = problem.size() / 2; problem.isDoubled && problem.size() > rowsWorthHalving)
        return std::make_unique<DoubledMatrix>(storedMatrix(problem, half, stop), half);
    return storedMatrix(problem, problem.size(), stop);
}

std::vector<std::uint32_t> allBlocks(size_t rows) {
    std::vector<std::uint32_t> blocks(simd::padded(rows) / simd::blockSize);
    std::iota(blocks.begin(), blocks.end(), 0);
    return blocks;
}

Rows placesIn(const Rows& order) {
    Rows places(order.size());
    for (size_t i = 0; i < order.size(); ++i)
        places[order[i]] = i;
    return places;
}

Rows paddedRows(Rows rows) {
    rows.resize(simd::padded(rows.size()), rows.back());
    return rows;
}

} // namespace svmx
