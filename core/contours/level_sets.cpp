#include "core/contours/level_sets.h"

#include "core/contours/tile_signs.h"
#include "core/support/cancel.h"

#include <bit>
#include <utility>

namespace svmx {
namespace {

/// Where a threshold's level set crosses the edge between two nodes. Both triangles beside the edge compute it alike.
struct Crossing {
    size_t lowNode;
    size_t highNode;
    size_t threshold;
    double along;
};

class Tracer {
public:
    Tracer(const Grid& grid, std::vector<Threshold> thresholds, const LabelRule& rule)
        : grid_(grid), thresholds_(std::move(thresholds)),
          rule_(rule), poll_{std::vector(thresholds_.size(), Answer::no)} {
        for (const Threshold& threshold : thresholds_)
            ++poll_.sure[threshold.ifNo];
        // Symmetric data makes three level sets meet in one point, where rounding would order them inconsistently.
        for (size_t i = 0; i < thresholds_.size(); ++i)
            thresholds_[i].level += 1e-11 * (2 + std::sin(static_cast<double>(i * i + 1)));
    }

    AreaMap run(const StopToken& stop) {
        for (size_t tile = 0; tile < grid_.tileColumns() * grid_.tileRows(); ++tile) {
            throwIfStopped(stop);
            traceTile(tile);
        }
        traceFrame();
        return AreaMap(std::move(pieces_));
    }

private:
    double excess(size_t threshold, size_t node) const {
        const Threshold& own = thresholds_[threshold];
        return (own.plus != nullptr ? own.plus->values[node] : 0) -
               (own.minus != nullptr ? own.minus->values[node] : 0) - own.level;
    }
    bool exceeds(size_t threshold, size_t node) const { return excess(threshold, node) > 0; }

    void answer(size_t threshold, Answer now) {
        const Answer before = std::exchange(poll_.answers[threshold], now);
        if (before == now)
            return;
        const auto change = [=](Answer kind) { return (now == kind ? 1 : 0) - (before == kind ? 1 : 0); };
        const Threshold& own = thresholds_[threshold];
        poll_.sure[own.ifYes] += change(Answer::yes);
        poll_.sure[own.ifNo] += change(Answer::no);
        poll_.open[own.ifYes] += change(Answer::varies);
        poll_.open[own.ifNo] += change(Answer::varies);
    }
    void answer(size_t threshold, bool yes) { answer(threshold, yes ? Answer::yes : Answer::no); }
    void flip(size_t threshold) { answer(threshold, poll_.answers[threshold] == Answer::no); }
    int label() const { return rule_(poll_).value_or(0); }

    Crossing crossing(size_t threshold, size_t a, size_t b) const {
        const auto [low, high] = std::minmax(a, b);
        const double start = excess(threshold, low);
        return {low, high, threshold, start / (start - excess(threshold, high))};
    }
    Point pixelOf(const Crossing& at) const {
        const Point low = grid_.pixelOf(at.lowNode);
        return low + (grid_.pixelOf(at.highNode) - low) * at.along;
    }
    double excess(size_t threshold, const Crossing& at) const {
        return std::lerp(excess(threshold, at.lowNode), excess(threshold, at.highNode), at.along);
    }
    /// Decided by the order of the crossings along the edge, so that all who ask agree.
    bool exceeds(size_t threshold, const Crossing& at) const {
        const bool atStart = exceeds(threshold, at.lowNode);
        if (atStart == exceeds(threshold, at.highNode))
            return atStart;
        const double own = crossing(threshold, at.lowNode, at.highNode).along;
        return std::pair(at.along, at.threshold) < std::pair(own, threshold) ? atStart : !atStart;
    }

    /// A vertex is named by a node, by the edge or triangle next to it, and by up to two thresholds.
    enum Site : std::uint8_t { atNode, rightEdge, downEdge, diagonalEdge, upperTriangle, lowerTriangle };
    static std::uint64_t key(size_t node, Site site, size_t first = 0, size_t second = 0) {
        return node << 27U | static_cast<std::uint64_t>(site) << 24U | std::min(first, second) << 12U |
               std::max(first, second);
    }
    std::uint64_t key(const Crossing& at) const {
        const size_t gap = at.highNode - at.lowNode;
        return key(at.lowNode, gap == 1 ? rightEdge : gap == grid_.columns ? downEdge : diagonalEdge, at.threshold);
    }

    Answer answerOn(size_t tile, size_t threshold) const {
        const Threshold& own = thresholds_[threshold];
        const Range added = own.plus != nullptr ? own.plus->tileRanges[tile] : Range{0, 0};
        const Range taken = own.minus != nullptr ? own.minus->tileRanges[tile] : Range{0, 0};
        return added.low - taken.high - own.level > 0   ? Answer::yes
               : added.high - taken.low - own.level > 0 ? Answer::varies
                                                        : Answer::no;
    }

    void traceTile(size_t tile) {
        using enum TileSigns::Corner;
        inTile_.clear();
        for (size_t i = 0; i < thresholds_.size(); ++i) {
            const Answer onTile = answerOn(tile, i);
            answer(i, onTile);
            if (onTile == Answer::varies)
                inTile_.push_back(i);
        }
        if (inTile_.empty() || rule_(poll_))
            return;

        const size_t left = tile % grid_.tileColumns() * Grid::tileSide;
        const size_t top = tile / grid_.tileColumns() * Grid::tileSide;
        const size_t firstNode = top * grid_.columns + left;
        std::uint64_t crossedCells = 0;
        signs_.clear();
        for (const size_t i : inTile_) {
            signs_.emplace_back(grid_, left, top, [this, i](size_t node) { return exceeds(i, node); });
            const auto [all, any] = signs_.back().atAllAndAny<topLeft, topRight, bottomRight, bottomLeft>();
            crossedCells |= all ^ any;
        }
        for (; crossedCells != 0; crossedCells &= crossedCells - 1) {
            const auto cell = static_cast<size_t>(std::countr_zero(crossedCells));
            const size_t node = firstNode + cell / Grid::tileSide * grid_.columns + cell % Grid::tileSide;
            const size_t below = node + grid_.columns;
            if (narrowTo<topLeft, topRight, bottomRight>(cell))
                traceTriangle({node, node + 1, below + 1}, upperTriangle);
            if (narrowTo<topLeft, bottomRight, bottomLeft>(cell))
                traceTriangle({node, below + 1, below}, lowerTriangle);
        }
    }

    /// Answers the tile's thresholds on a triangle of a cell, and lists those that still vary there.
    /// Returns whether the label may vary too.
    template <TileSigns::Corner... corners>
    bool narrowTo(size_t cell) {
        inTriangle_.clear();
        for (size_t k = 0; k < inTile_.size(); ++k) {
            const auto [all, any] = signs_[k].atAllAndAny<corners...>();
            const Answer onTriangle = (all >> cell & 1U) != 0   ? Answer::yes
                                      : (any >> cell & 1U) != 0 ? Answer::varies
                                                                : Answer::no;
            answer(inTile_[k], onTriangle);
            if (onTriangle == Answer::varies)
                inTriangle_.push_back(inTile_[k]);
        }
        return !inTriangle_.empty() && (signs_.size() == 1 || !rule_(poll_));
    }

    /// The corners run the same way round as the frame does.
    void traceTriangle(const std::array<size_t, 3>& corners, Site site) {
        for (const size_t i : inTriangle_) {
            const std::array isAbove{exceeds(i, corners[0]), exceeds(i, corners[1]), exceeds(i, corners[2])};
            std::array<Crossing, 2> ends{};
            for (size_t side = 0; side < 3; ++side)
                if (const size_t next = (side + 1) % 3; isAbove[side] != isAbove[next])
                    ends[isAbove[side] ? 0 : 1] = crossing(i, corners[side], corners[next]);
            traceSegment(ends[0], ends[1], corners[0], site);
        }
    }

    /// Going from `start` to `end`, the segment's threshold is exceeded on the left.
    void traceSegment(const Crossing& start, const Crossing& end, size_t node, Site site) {
        const size_t own = start.threshold;
        cuts_.clear();
        for (const size_t other : inTriangle_) {
            if (other == own)
                continue;
            const bool atStart = exceeds(other, start);
            answer(other, atStart);
            if (atStart != exceeds(other, end)) {
                const double before = std::abs(excess(other, start));
                cuts_.emplace_back(before / std::max(before + std::abs(excess(other, end)), 1e-300), other);
            }
        }
        std::ranges::sort(cuts_);

        std::uint64_t fromKey = key(start);
        double from = 0;
        const auto extendTo = [&](std::uint64_t toKey, double to) {
            answer(own, true);
            const int left = label();
            answer(own, false);
            if (const int right = label(); left != right) {
                const Point origin = pixelOf(start);
                const Point run = pixelOf(end) - origin;
                pieces_.push_back({fromKey, toKey, origin + run * from, origin + run * to, left, right});
            }
            fromKey = toKey;
            from = to;
        };
        for (const auto& [along, other] : cuts_) {
            extendTo(key(node, site, own, other), along);
            flip(other);
        }
        extendTo(key(end), 1);
    }

    void traceFrame() {
        const size_t last = grid_.nodeCount() - 1;
        const std::array corners{size_t{0}, grid_.columns - 1, last, last + 1 - grid_.columns};
        for (size_t side = 0; side < corners.size(); ++side)
            traceFrameSide(corners[side], corners[(side + 1) % corners.size()], side % 2 == 0 ? 1 : grid_.columns);
    }

    void traceFrameSide(size_t start, size_t end, size_t stride) {
        for (size_t i = 0; i < thresholds_.size(); ++i)
            answer(i, exceeds(i, start));
        AreaMap::Piece piece{key(start, atNode), 0, grid_.pixelOf(start), {}, label(), AreaMap::outside};
        const auto endPiece = [&](std::uint64_t toKey, Point pixel, int nextLabel) {
            pieces_.push_back({piece.fromKey, toKey, piece.from, pixel, piece.left, AreaMap::outside});
            piece = {toKey, 0, pixel, {}, nextLabel};
        };
        for (size_t from = start, to = 0, tile = SIZE_MAX; from != end; from = to) {
            to = start < end ? from + stride : from - stride;
            if (const size_t next = grid_.tileAfter(std::min(from, to)); std::exchange(tile, next) != next) {
                inTile_.clear();
                for (size_t i = 0; i < thresholds_.size(); ++i)
                    if (answerOn(tile, i) == Answer::varies)
                        inTile_.push_back(i);
            }
            cuts_.clear();
            for (const size_t i : inTile_)
                if (exceeds(i, to) != (poll_.answers[i] == Answer::yes))
                    cuts_.emplace_back(crossing(i, from, to).along, i);
            std::ranges::sort(cuts_);
            if (to < from)
                std::ranges::reverse(cuts_);
            for (const auto& [along, i] : cuts_) {
                flip(i);
                if (const int next = label(); next != piece.left)
                    endPiece(key(crossing(i, from, to)), pixelOf(crossing(i, from, to)), next);
            }
        }
        endPiece(key(end, atNode), grid_.pixelOf(end), 0);
    }

    const Grid& grid_;
    std::vector<Threshold> thresholds_;
    const LabelRule& rule_;
    Poll poll_;
    /// The thresholds whose answers vary there.
    Rows inTile_;
    Rows inTriangle_;
    /// Of those in the tile.
    std::vector<TileSigns> signs_;
    std::vector<std::pair<double, size_t>> cuts_;
    std::vector<AreaMap::Piece> pieces_;
};

} // namespace

AreaMap trace(const Grid& grid, std::vector<Threshold> thresholds, const LabelRule& rule, const StopToken& stop) {
    return Tracer(grid, std::move(thresholds), rule).run(stop);
}

AreaMap traceIntersection(const Grid& grid, std::vector<Threshold> thresholds, const StopToken& stop) {
    const auto all = [](const Poll& poll) -> std::optional<int> {
        if (poll.sure[0] > 0)
            return 0;
        return poll.open[0] > 0 ? std::nullopt : std::optional(1);
    };
    for (Threshold& threshold : thresholds)
        std::tie(threshold.ifYes, threshold.ifNo) = std::pair(1, 0);
    return trace(grid, std::move(thresholds), all, stop);
}

} // namespace svmx
