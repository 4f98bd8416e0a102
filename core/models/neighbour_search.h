#pragma once

#include "core/data/matrix.h"
#include "core/support/cancel.h"

#include <cstdint>
#include <functional>
#include <memory>

namespace svmx {

/// Finds which of some fixed points are nearest to others.
class NeighbourSearch {
public:
    using Visit = std::function<void(size_t, std::span<const std::uint32_t>)>;

    /// A k-d tree for a few features. With more, a tree rules out too little, and every distance is measured.
    static std::unique_ptr<NeighbourSearch> among(const Matrix& points);
    virtual ~NeighbourSearch() = default;

    /// Calls `visit(row, nearest)` with the k points nearest to each query, from any thread.
    void forEachQuery(const Matrix& queries, size_t k, const Visit& visit, const StopToken& stop) const;

protected:
    class Nearest;

private:
    /// Offers each of these queries at least those points that are nearest to it.
    virtual void search(const Matrix& queries, const Rows& rows, std::span<Nearest> found,
                        const StopToken& stop) const = 0;
};

} // namespace svmx
