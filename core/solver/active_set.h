#pragma once

#include "core/solver/dual.h"
#include "core/solver/simplex_factor.h"

namespace svmx {

/// An active-set method for the dual (Scheinberg, "An efficient implementation of an active set method for SVMs",
/// JMLR 7, 2006). Its cost does not depend on C or on the conditioning that makes SMO crawl, and its answer is exact.
///
/// The basis is a set of rows that have the same residual within each group, and so lie on the margin.
/// A pivot moves the coefficient of a violator, and those of the basis with it so that they stay on the margin and Σβ
/// stays put. The objective is a parabola along that line. At its bottom the violator joins the basis; a basic row that
/// meets a bound first leaves. Where the curvature is zero or negative the move simply goes on to a bound, so singular
/// and indefinite kernels need nothing special.
class ActiveSet {
public:
    explicit ActiveSet(Dual& dual) : dual_(dual) {}

    /// Pivots until the violation is below `tolerance`, about `limit` times at most, and returns how often.
    size_t run(double tolerance, size_t limit, const StopToken& stop);
    /// Whether the basis's kernel rows have filled 240 MB, which also ends `run`.
    bool isFull() const { return basis_.size() * dual_.size() > 30'000'000; }

private:
    struct Member {
        size_t row = 0;
        size_t group = 0;
        /// The coefficient that the residuals reflect.
        double settledBeta = 0;
        simd::Array kernelRow;
    };

    /// The origins come first in the basis, and each later member is the end of an edge.
    size_t originCount() const { return basis_.size() - factor_.size(); }
    /// The place of the member from which the group's edges start; none if the group has no member.
    std::optional<size_t> originOf(size_t group) const;
    /// Enters the worst violator and, where settling the residuals is dear, some others. Returns the number of pivots.
    size_t enterViolators(const GroupExtremes& extremes, double tolerance, const StopToken& stop);
    /// How far the row's residual is above that of its group's origin, counting the moves that are not yet settled.
    double excessOf(size_t row) const;
    /// Takes the free rows into the basis, as far as they are independent, and levels their residuals by Newton steps.
    /// Returns the number of steps.
    size_t adoptFreeRows(const StopToken& stop);
    /// Up to a panel of rows whose groups have an origin. Together they pass over the factor only once.
    void adopt(std::span<const size_t> rows);
    /// Fills `direction_` with the move of the members that has these `coordinates_`, and changes no group's sum.
    void setDirection();
    /// Cuts `step` short where a member meets its bound, moves the basis that far, and returns that member's place.
    std::optional<size_t> advance(double sign, double& step);
    Member enlist(size_t row);
    /// `coordinates_` follow the frame.
    Member takeFromBasis(size_t place);
    /// Brings one row to the margin or to a bound, and returns the number of pivots that took.
    size_t enter(size_t row, double excess);
    /// Fills `coordinates_` with those of a vector, given its inner product with each member's row.
    template <class Product>
    void projectOnEdges(const Product& productWith);
    /// Fills `coordinates_` with those of the entrant's edge, and returns its squared length.
    double locate(const Member& entrant);
    void settleResiduals();

    Dual& dual_;
    std::vector<Member> basis_;
    /// Rows that left the basis, or never joined it, and whose move the residuals do not yet reflect.
    std::vector<Member> leavers_;
    SimplexFactor factor_;
    simd::Array coordinates_;
    simd::Array edgeWeights_;
    std::vector<double> direction_;
    std::vector<simd::Array> spareRows_;
    std::vector<const double*> movedRows_;
    std::vector<double> moves_;
};

} // namespace svmx
