#include "core/models/design_matrix.h"

#include "core/simd/simd.h"
#include "core/support/parallel.h"

#include <numeric>

namespace svmx {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr Index blockRows = 128;
/// Fixed, so that sums round the same way on any number of threads.
constexpr size_t teamCount = 8;

/// out += A Bᵀ
void addProduct(const MatrixXd& a, const MatrixXd& b, MatrixXd& out) {
    const auto sizeOf = [](const MatrixXd& matrix) { return static_cast<size_t>(matrix.size()); };
    simd::addOuterProducts(static_cast<size_t>(a.cols()), {a.data(), sizeOf(a)}, {b.data(), sizeOf(b)},
                           {out.data(), sizeOf(out)});
}

} // namespace

DesignMatrix::DesignMatrix(const Matrix& points, StopToken stop)
    : rowCount_(static_cast<Index>(points.rowCount())), columnCount_(static_cast<Index>(points.columnCount()) + 1),
      stop_(std::move(stop)) {
    const auto raw = MatrixXd::Map(points.data(), rowCount_, columnCount_ - 1);
    means_ = raw.colwise().mean();
    for (Index first = 0; first < rowCount_; first += blockRows) {
        throwIfStopped(stop_);
        MatrixXd rows = MatrixXd::Ones(std::min(blockRows, rowCount_ - first), columnCount_);
        rows.leftCols(raw.cols()) = raw.middleRows(first, rows.rows()).rowwise() - means_;
        blocks_.push_back({first, rows, rows.transpose()});
    }
}

template <class Body>
void DesignMatrix::forEachBlock(Index outputs, const Body& body) const {
    constexpr Index productsWorthThreads = 200'000;
    parallelForIf(rowCount_ * columnCount_ * outputs > productsWorthThreads, teamCount, [&](size_t team) {
        for (size_t i = team * blocks_.size() / teamCount; i < (team + 1) * blocks_.size() / teamCount; ++i) {
            throwIfStopped(stop_);
            body(team, blocks_[i]);
        }
    });
}

template <class Slopes>
MatrixXd DesignMatrix::sumOfProducts(Index outputs, const Slopes& transposedSlopesOf) const {
    const MatrixXd zero = MatrixXd::Zero(columnCount_, outputs);
    std::vector sums(teamCount, zero);
    forEachBlock(outputs, [&](size_t team, const Block& block) {
        addProduct(block.transposed, transposedSlopesOf(block), sums[team]);
    });
    return std::accumulate(sums.begin(), sums.end(), zero);
}

MatrixXd DesignMatrix::times(const MatrixXd& weights) const {
    const MatrixXd transposed = weights.transpose();
    MatrixXd scores(rowCount_, weights.cols());
    forEachBlock(weights.cols(), [&](size_t, const Block& block) {
        MatrixXd part = MatrixXd::Zero(block.rows.rows(), weights.cols());
        addProduct(block.rows, transposed, part);
        scores.middleRows(block.first, part.rows()) = part;
    });
    return scores;
}

MatrixXd DesignMatrix::transposedTimes(const MatrixXd& slopes) const {
    return sumOfProducts(slopes.cols(), [&](const Block& block) -> MatrixXd {
        return slopes.middleRows(block.first, block.rows.rows()).transpose();
    });
}

MatrixXd DesignMatrix::gram(const VectorXd& c) const {
    return sumOfProducts(columnCount_, [&](const Block& block) -> MatrixXd {
        return block.transposed * c.segment(block.first, block.rows.rows()).asDiagonal();
    });
}

VectorXd DesignMatrix::gramDiagonal(const VectorXd& c) const {
    VectorXd diagonal = VectorXd::Zero(columnCount_);
    for (const Block& block : blocks_)
        diagonal += block.transposed.cwiseAbs2() * c.segment(block.first, block.rows.rows());
    return diagonal;
}

} // namespace svmx
