#pragma once

#include "core/simd/simd.h"

#include <span>

namespace svmx {

/// The Cholesky factor L of the Gram matrix of edges in feature space, kept up to date as they come and go. An edge
/// φₖ − φ₀ leads to a vertex of a simplex from its origin, and there may be several simplices. Row k of L holds the
/// coordinates of edge k in an orthonormal frame. Each change costs O(size²) (Golub and Van Loan, "Matrix
/// Computations", section 6.5).
class SimplexFactor {
public:
    /// The number of edges.
    size_t size() const { return size_; }
    /// The length of the arrays that hold a value for each edge, and zeros after those.
    size_t paddedSize() const { return (size_ + simd::maxLanes - 1) / simd::maxLanes * simd::maxLanes; }

    /// Turns the inner products of a vector with the edges into its coordinates in the frame.
    void toCoordinates(simd::Array& values) const { simd::solveLower(triangle(), values); }
    /// The same for a panel of vectors, of which the first `known` coordinates are there already.
    void toCoordinates(simd::Array& panel, size_t known) const {
        simd::solveLowerPanel(triangle(), known, size_, panel.data());
    }
    /// Turns coordinates in the frame into multiples of the edges.
    void toEdgeWeights(simd::Array& values) const { simd::solveLowerTransposed(triangle(), values); }

    /// Adds an edge that ends `height` above the point with these coordinates.
    void add(std::span<const double> coordinates, double height);
    /// The frame turns and loses an axis, and `coordinates` in it follow.
    void remove(size_t edge, simd::Array& coordinates);
    /// Makes the end of `edge` the origin of the `later` edges, which shared its origin.
    void moveOrigin(size_t edge, std::span<const size_t> later);

private:
    simd::Triangle triangle() const { return {values_.data(), capacity_}; }
    double* column(size_t j) { return &values_[j * capacity_]; }
    void grow();

    size_t size_ = 0;
    /// A square of this side, column after column. Below the edges' rows it is the identity, so that a solve can work
    /// in whole vectors. What lies above the diagonal means nothing.
    size_t capacity_ = 0;
    simd::Array values_;
};

} // namespace svmx
