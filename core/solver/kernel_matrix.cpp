#include "core/solver/kernel_matrix.h"

#include "core/solver/direct_matrix.h"
#include "core/solver/kernel_table.h"

namespace svmx {

std::unique_ptr<KernelMatrix> KernelMatrix::of(const QuadraticProblem& problem, const StopToken& stop) {
    // Up to here, computing a value costs no more than reading it from memory, or sums have a way through features.
    const size_t mostDirectFeatures = problem.kernel.isLinear() ? 32 : problem.kernel.hasFeatureMap() ? 6 : 3;
    if (problem.kernel.type->profile && problem.points.columnCount() <= mostDirectFeatures)
        return std::make_unique<DirectMatrix>(problem.kernel, problem.points, allRows(problem.size()), stop);
    if (problem.table)
        return std::make_unique<StoredMatrix>(problem.table->matrix(),
                                              pick(problem.table->places(), problem.tablePoints), stop);
    return std::make_unique<StoredMatrix>(problem, stop);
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
