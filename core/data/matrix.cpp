#include "core/data/matrix.h"

#include "core/support/huge_pages.h"
#include "core/support/parallel.h"

#include <ranges>

namespace svmx {

Matrix::Matrix(size_t rows, size_t columns) : Matrix(unset(rows, columns)) {
    std::ranges::fill(values_, 0);
}

Matrix Matrix::unset(size_t rows, size_t columns) {
    Matrix matrix;
    matrix.rows_ = rows;
    matrix.columns_ = columns;
    matrix.values_.resize(rows * columns);
    preferHugePages(matrix.data(), rows * columns * sizeof(double));
    return matrix;
}

void forEachColumn(const Matrix& matrix, const std::function<void(size_t)>& body) {
    constexpr size_t valuesWorthThreads = 300'000;
    parallelForIf(matrix.rowCount() * matrix.columnCount() > valuesWorthThreads, matrix.columnCount(), body);
}

Matrix pick(const Matrix& matrix, const Rows& rows) {
    if (std::ranges::equal(rows, std::views::iota(size_t{0}, matrix.rowCount())))
        return matrix;
    Matrix picked = Matrix::unset(rows.size(), matrix.columnCount());
    forEachColumn(picked, [&](size_t j) {
        std::ranges::transform(rows, picked.column(j).begin(),
                               [column = matrix.column(j)](size_t row) { return column[row]; });
    });
    return picked;
}

} // namespace svmx
