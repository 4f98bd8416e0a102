#pragma once

#include "core/support/expect.h"
#include "core/support/rows.h"

#include <functional>
#include <span>
#include <vector>

namespace svmx {

/// Rows of numbers, stored column after column: the layout that vector instructions want.
class Matrix {
public:
    Matrix() = default;
    /// Of zeros.
    Matrix(size_t rows, size_t columns);
    /// Every value must then be set. The threads that set them share the cost of touching fresh memory.
    static Matrix unset(size_t rows, size_t columns);
    static Matrix ofRow(std::span<const double> values) {
        Matrix matrix(1, values.size());
        matrix.values_.assign(values.begin(), values.end());
        return matrix;
    }
    bool operator==(const Matrix&) const = default;

    size_t rowCount() const { return rows_; }
    size_t columnCount() const { return columns_; }
    double operator()(size_t row, size_t column) const { return values_[column * rows_ + row]; }
    double& operator()(size_t row, size_t column) { return values_[column * rows_ + row]; }
    const double* data() const { return values_.data(); }
    double* data() { return values_.data(); }

    std::span<const double> column(size_t index) const {
        SVMX_EXPECT(index < columns_);
        return {data() + index * rows_, rows_};
    }
    std::span<double> column(size_t index) {
        SVMX_EXPECT(index < columns_);
        return {data() + index * rows_, rows_};
    }
    std::vector<double> row(size_t index) const {
        SVMX_EXPECT(index < rows_);
        std::vector<double> values(columns_);
        for (size_t j = 0; j < columns_; ++j)
            values[j] = (*this)(index, j);
        return values;
    }

private:
    /// Leaves new values as they are, where a vector would write zeros.
    template <class T>
    struct Unsetting : std::allocator<T> {
        void construct(T*) const {}
    };

    size_t rows_ = 0;
    size_t columns_ = 0;
    std::vector<double, Unsetting<double>> values_;
};

/// Calls `body` with the index of each column, on all cores if the matrix is large.
void forEachColumn(const Matrix& matrix, const std::function<void(size_t)>& body);

Matrix pick(const Matrix& matrix, const Rows& rows);

} // namespace svmx
