#include "core/models/neighbour_search.h"

#include "core/kernels/kernel_tiles.h"
#include "core/support/parallel.h"

#include <nanoflann.hpp>
#include <numeric>

namespace svmx {

class NeighbourSearch::Nearest : public nanoflann::KNNResultSet<double, std::uint32_t> {
public:
    using KNNResultSet::KNNResultSet;
};

namespace {

/// Points row by row, under the names that nanoflann asks for.
class Cloud {
public:
    explicit Cloud(const Matrix& points) : count_(points.rowCount()), width_(points.columnCount()) {
        for (size_t row = 0; row < count_; ++row)
            for (size_t column = 0; column < width_; ++column)
                values_.push_back(points(row, column));
    }

    // NOLINTBEGIN(readability-identifier-naming)
    size_t kdtree_get_point_count() const { return count_; }
    double kdtree_get_pt(size_t row, size_t column) const { return values_[row * width_ + column]; }
    template <class Bounds>
    bool kdtree_get_bbox(Bounds&) const {
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    size_t count_;
    size_t width_;
    std::vector<double> values_;
};

class TreeSearch : public NeighbourSearch {
public:
    explicit TreeSearch(const Matrix& points) : cloud_(points), tree_(static_cast<int>(points.columnCount()), cloud_) {}

private:
    void search(const Matrix& queries, const Rows& rows, std::span<Nearest> found,
                const StopToken& stop) const override {
        std::vector<double> query(queries.columnCount());
        for (size_t i = 0; i < rows.size(); ++i) {
            throwIfStopped(stop);
            for (size_t column = 0; column < query.size(); ++column)
                query[column] = queries(rows[i], column);
            tree_.findNeighbors(found[i], query.data(), {});
        }
    }

    Cloud cloud_;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Adaptor<double, Cloud>, Cloud> tree_;
};

class FullSearch : public NeighbourSearch {
public:
    explicit FullSearch(const Matrix& points) : count_(points.rowCount()), points_(points, allRows(count_)) {}

private:
    void search(const Matrix& queries, const Rows& rows, std::span<Nearest> found,
                const StopToken& stop) const override {
        using simd::panelSize;
        constexpr size_t strip = 48 * panelSize;
        const PackedPoints packed(queries, rows);
        simd::Array tile(panelSize * strip);
        const simd::PanelRows squares = panelRowsAt(tile.data(), strip);
        for (size_t first = 0; first < count_; first += strip) {
            throwIfStopped(stop);
            const size_t panels = std::min(strip, points_.size() - first) / panelSize;
            for (size_t i = 0; i < rows.size(); ++i) {
                if (i % panelSize == 0)
                    simd::measurePanels(simd::Measure::squaredDistance, points_.dimension(), packed.from(i),
                                        points_.from(first), panels, squares);
                offer({squares[i % panelSize], std::min(strip, count_ - first)}, first, found[i]);
            }
        }
    }

    static void offer(std::span<const double> squares, size_t firstPoint, Nearest& nearest) {
        double worst = nearest.worstDist();
        for (size_t i = 0; i < squares.size(); ++i)
            if (squares[i] < worst) {
                nearest.addPoint(squares[i], static_cast<std::uint32_t>(firstPoint + i));
                worst = nearest.worstDist();
            }
    }

    size_t count_;
    PackedPoints points_;
};

} // namespace

std::unique_ptr<NeighbourSearch> NeighbourSearch::among(const Matrix& points) {
    constexpr size_t mostFeaturesForATree = 8;
    if (points.columnCount() <= mostFeaturesForATree)
        return std::make_unique<TreeSearch>(points);
    return std::make_unique<FullSearch>(points);
}

void NeighbourSearch::forEachQuery(const Matrix& queries, size_t k, const Visit& visit, const StopToken& stop) const {
    constexpr size_t run = 64;
    parallelFor((queries.rowCount() + run - 1) / run, [&](size_t part) {
        Rows rows(std::min(run, queries.rowCount() - part * run));
        std::iota(rows.begin(), rows.end(), part * run);
        std::vector<std::uint32_t> points(rows.size() * k);
        std::vector<double> squares(points.size());
        std::vector<Nearest> found(rows.size(), Nearest(k));
        for (size_t i = 0; i < rows.size(); ++i)
            found[i].init(&points[i * k], &squares[i * k]);
        search(queries, rows, found, stop);
        for (size_t i = 0; i < rows.size(); ++i)
            visit(rows[i], {&points[i * k], found[i].size()});
    });
}

} // namespace svmx
