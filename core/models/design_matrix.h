#pragma once

#include "core/data/matrix.h"
#include "core/support/cancel.h"

#include <Eigen/Core>

#include <vector>

namespace svmx {

/// A matrix X with a row for each point: its features less their means, and then a 1. Its products use several cores
/// and the widest vectors that there are.
/// Eigen's own are compiled for the oldest processors, and take several times as long.
class DesignMatrix {
public:
    DesignMatrix(const Matrix& points, StopToken stop);

    const Eigen::RowVectorXd& means() const { return means_; }

    /// X W
    Eigen::MatrixXd times(const Eigen::MatrixXd& weights) const;
    /// Xᵀ S
    Eigen::MatrixXd transposedTimes(const Eigen::MatrixXd& slopes) const;
    /// Xᵀ diag(c) X
    Eigen::MatrixXd gram(const Eigen::VectorXd& c) const;
    /// The diagonal of `gram`.
    Eigen::VectorXd gramDiagonal(const Eigen::VectorXd& c) const;

private:
    /// Some rows that fit in the cache, laid out both ways.
    struct Block {
        Eigen::Index first = 0;
        Eigen::MatrixXd rows;
        Eigen::MatrixXd transposed;
    };

    /// Calls `body(team, block)` for each block. Those of one team come in order, on one thread.
    template <class Body>
    void forEachBlock(Eigen::Index outputs, const Body& body) const;
    /// Σ Xᵀ S over the blocks, where `transposedSlopesOf(block)` gives Sᵀ.
    template <class Slopes>
    Eigen::MatrixXd sumOfProducts(Eigen::Index outputs, const Slopes& transposedSlopesOf) const;

    Eigen::Index rowCount_;
    Eigen::Index columnCount_;
    Eigen::RowVectorXd means_;
    std::vector<Block> blocks_;
    StopToken stop_;
};

} // namespace svmx
