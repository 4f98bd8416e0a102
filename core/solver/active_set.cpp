#include "core/solver/active_set.h"

#include "core/solver/row_choice.h"
#include "core/support/cancel.h"

#include <utility>

namespace svmx {
namespace {

double squaredLength(const simd::Array& vector) {
    return std::transform_reduce(vector.begin(), vector.end(), vector.begin(), 0.0);
}

} // namespace

size_t ActiveSet::run(double tolerance, size_t limit, const StopToken& stop) {
    size_t pivots = adoptFreeRows(stop);
    while (pivots < limit && !isFull()) {
        throwIfStopped(stop);
        const GroupExtremes extremes = dual_.extremes();
        if (!(extremes.violation() >= tolerance))
            break;
        pivots += enterViolators(extremes, tolerance, stop);
        settleResiduals();
    }
    return pivots;
}

size_t ActiveSet::enterViolators(const GroupExtremes& extremes, double tolerance, const StopToken& stop) {
    // From this many kernel values on, settling the residuals costs more than a pivot.
    constexpr size_t dearSettling = 20'000;
    // A row is still worth a pivot if it has this share of the worst violation.
    constexpr double leastShare = 0.2;
    std::array<double, 2> levels{};
    for (size_t group = 0; group < dual_.groupCount(); ++group)
        levels[group] = originOf(group) ? dual_.residual[basis_[*originOf(group)].row] : extremes[group].lowest;
    const simd::Extremes& ends = extremes[extremes.worstGroup()];
    const double level = levels[extremes.worstGroup()];
    const size_t worst = ends.highest - level >= level - ends.lowest ? ends.riser : ends.faller;
    const double excess = dual_.residual[worst] - level;
    if (basis_.size() * dual_.size() < dearSettling)
        return enter(worst, excess);

    const double least = std::max(tolerance / 2, leastShare * std::abs(excess));
    const Rows others = scatteredViolators(dual_, levels, least);
    size_t pivots = enter(worst, excess);
    for (const size_t row : others) {
        throwIfStopped(stop);
        const double left = excessOf(row);
        if (row != worst && std::abs(left) > least && dual_.room(row, left) > 0 && !isFull())
            pivots += enter(row, left);
    }
    return pivots;
}

double ActiveSet::excessOf(size_t row) const {
    const std::optional<size_t> place = originOf(dual_.groupOf(row));
    if (!place)
        return 0;
    const size_t origin = basis_[*place].row;
    double excess = dual_.residual[row] - dual_.residual[origin];
    for (const auto* members : {&basis_, &leavers_})
        for (const Member& member : *members)
            excess +=
                (member.kernelRow[row] - member.kernelRow[origin]) * (member.settledBeta - dual_.beta[member.row]);
    return excess;
}

std::optional<size_t> ActiveSet::originOf(size_t group) const {
    for (size_t place = 0; place < originCount(); ++place)
        if (basis_[place].group == group)
            return place;
    return std::nullopt;
}

ActiveSet::Member ActiveSet::enlist(size_t row) {
    // Rounding can push a basic row off the margin; it then enters again like any other.
    if (const auto place = std::ranges::find(basis_, row, &Member::row); place != basis_.end())
        return takeFromBasis(static_cast<size_t>(place - basis_.begin()));

    if (std::ranges::count(leavers_, row, &Member::row) > 0)
        settleResiduals(); // Or its move would count twice.

    Member member{row, dual_.groupOf(row), dual_.beta[row], {}};
    if (!spareRows_.empty()) {
        member.kernelRow = std::move(spareRows_.back());
        spareRows_.pop_back();
    }
    member.kernelRow.resize(dual_.beta.size());
    dual_.fetch(row);
    dual_.matrix->copyRow(row, member.kernelRow);
    return member;
}

ActiveSet::Member ActiveSet::takeFromBasis(size_t place) {
    const size_t origins = originCount();
    if (place < origins) {
        // The next member of the group takes over as its origin.
        const Rows edges =
            rowsWhere(factor_.size(), [&](size_t edge) { return basis_[origins + edge].group == basis_[place].group; });
        if (!edges.empty()) {
            factor_.moveOrigin(edges.front(), std::span(edges).subspan(1));
            std::swap(basis_[place], basis_[origins + edges.front()]);
            place = origins + edges.front();
        }
    }
    if (place >= origins) {
        coordinates_.resize(factor_.paddedSize());
        factor_.remove(place - origins, coordinates_);
    }
    Member member = std::move(basis_[place]);
    basis_.erase(basis_.begin() + static_cast<std::ptrdiff_t>(place));
    return member;
}

template <class Product>
void ActiveSet::projectOnEdges(const Product& productWith) {
    const size_t origins = originCount();
    std::array<double, 2> atOrigins{};
    for (const Member& origin : std::span(basis_).first(origins))
        atOrigins[origin.group] = productWith(origin.row);
    coordinates_.assign(factor_.paddedSize(), 0);
    std::ranges::transform(std::span(basis_).subspan(origins), coordinates_.begin(),
                           [&](const Member& end) { return productWith(end.row) - atOrigins[end.group]; });
    factor_.toCoordinates(coordinates_);
}

double ActiveSet::locate(const Member& entrant) {
    const Member& origin = basis_[originOf(entrant.group).value()];
    const auto alongEdge = [&](size_t row) { return entrant.kernelRow[row] - origin.kernelRow[row]; };
    projectOnEdges(alongEdge);
    return alongEdge(entrant.row) - alongEdge(origin.row);
}

void ActiveSet::setDirection() {
    edgeWeights_ = coordinates_;
    factor_.toEdgeWeights(edgeWeights_);
    const size_t origins = originCount();
    direction_.resize(basis_.size());
    std::copy_n(edgeWeights_.begin(), factor_.size(), &direction_[0] + origins);
    for (size_t place = 0; place < origins; ++place) {
        double sum = 0;
        for (size_t k = origins; k < basis_.size(); ++k)
            sum += basis_[k].group == basis_[place].group ? direction_[k] : 0;
        direction_[place] = -sum;
    }
}

std::optional<size_t> ActiveSet::advance(double sign, double& step) {
    std::optional<size_t> blocker;
    for (size_t k = 0; k < basis_.size(); ++k) {
        const double room = dual_.room(basis_[k].row, sign * direction_[k]);
        if (room < step * std::abs(direction_[k])) {
            step = room / std::abs(direction_[k]);
            blocker = k;
        }
    }
    for (size_t k = 0; k < basis_.size(); ++k)
        dual_.move(basis_[k].row, sign * direction_[k] * (k == blocker ? infinity : step));
    return blocker;
}

void ActiveSet::adopt(std::span<const size_t> rows) {
    // Squared, and as a share of Kᵢᵢ. A row that stands lower above the others enters later, by a pivot.
    constexpr double leastHeight = 1e-8;
    const std::array origins{originOf(0).value_or(0), originOf(1).value_or(0)};
    std::vector<Member> entrants;
    for (const size_t row : rows)
        entrants.push_back(enlist(row));
    const auto edgeProduct = [&](const Member& a, const Member& b) {
        const simd::Array& origin = basis_[origins[a.group]].kernelRow;
        const size_t start = basis_[origins[b.group]].row;
        return (a.kernelRow[b.row] - origin[b.row]) - (a.kernelRow[start] - origin[start]);
    };

    simd::Array panel((factor_.size() + rows.size()) * simd::panelSize);
    for (size_t next = 0, known = 0; next < entrants.size(); ++next) {
        for (size_t i = next; i < entrants.size(); ++i)
            for (size_t edge = known; edge < factor_.size(); ++edge)
                panel[edge * simd::panelSize + i] = edgeProduct(entrants[i], basis_[originCount() + edge]);
        factor_.toCoordinates(panel, std::exchange(known, factor_.size()));
        coordinates_.resize(known);
        for (size_t edge = 0; edge < known; ++edge)
            coordinates_[edge] = panel[edge * simd::panelSize + next];

        Member& entrant = entrants[next];
        const double squaredHeight = edgeProduct(entrant, entrant) - squaredLength(coordinates_);
        if (squaredHeight > leastHeight * std::abs(dual_.diagonal[entrant.row])) {
            factor_.add(coordinates_, std::sqrt(squaredHeight));
            basis_.push_back(std::move(entrant));
        } else {
            spareRows_.push_back(std::move(entrant.kernelRow));
        }
    }
}

size_t ActiveSet::adoptFreeRows(const StopToken& stop) {
    Rows others;
    for (const size_t row : rowsWhere(dual_.size(), [&](size_t i) { return dual_.isFree(i); })) {
        if (!originOf(dual_.groupOf(row)))
            basis_.push_back(enlist(row));
        else
            others.push_back(row);
    }
    for (size_t first = 0; first < others.size() && !isFull(); first += simd::panelSize) {
        throwIfStopped(stop);
        adopt(std::span(others).subspan(first, std::min(simd::panelSize, others.size() - first)));
    }

    // Each step shrinks all the differences of residuals in the basis by the same factor.
    size_t steps = 0;
    projectOnEdges([&](size_t row) { return dual_.residual[row]; });
    while (factor_.size() > 0) {
        throwIfStopped(stop);
        ++steps;
        setDirection();
        double step = 1;
        const std::optional<size_t> blocker = advance(1, step);
        if (!blocker)
            break;
        for (double& coordinate : coordinates_)
            coordinate *= 1 - step;
        leavers_.push_back(takeFromBasis(*blocker));
    }
    settleResiduals();
    return steps;
}

size_t ActiveSet::enter(size_t row, double excess) {
    Member entrant = enlist(row);
    const double sign = excess > 0 ? 1 : -1;
    double slope = std::abs(excess);
    std::optional<double> squaredEdge;
    for (size_t pivots = 1;; ++pivots) {
        const std::optional<size_t> origin = originOf(entrant.group);
        if (!origin) {
            basis_.insert(basis_.begin(), std::move(entrant));
            return pivots;
        }
        if (!squaredEdge)
            squaredEdge = locate(entrant);
        // The best response cancels as much of the entrant's edge as the edges of the basis span.
        const double curvature = *squaredEdge - squaredLength(coordinates_);
        setDirection();
        direction_[*origin] += 1;
        const double toBottom = curvature > 0 ? slope / curvature : infinity;
        const double toOwnBound = dual_.room(row, sign);
        double step = std::min(toBottom, toOwnBound);
        const std::optional<size_t> blocker = advance(-sign, step);
        dual_.move(row, sign * step);
        if (blocker) {
            slope = std::max(0.0, slope - step * curvature);
            if (blocker == origin)
                squaredEdge.reset();
            leavers_.push_back(takeFromBasis(*blocker));
        } else if (toBottom < toOwnBound) {
            factor_.add(coordinates_, std::sqrt(curvature));
            basis_.push_back(std::move(entrant));
            return pivots;
        } else {
            leavers_.push_back(std::move(entrant));
            return pivots;
        }
    }
}

void ActiveSet::settleResiduals() {
    movedRows_.clear();
    moves_.clear();
    for (auto* members : {&basis_, &leavers_})
        for (Member& member : *members) {
            movedRows_.push_back(member.kernelRow.data());
            moves_.push_back(member.settledBeta - dual_.beta[member.row]);
            member.settledBeta = dual_.beta[member.row];
        }
    dual_.distrustResiduals();
    simd::addCombination(movedRows_, moves_, dual_.residual);
    for (Member& leaver : leavers_)
        spareRows_.push_back(std::move(leaver.kernelRow));
    leavers_.clear();
}

} // namespace svmx
