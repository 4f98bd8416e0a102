#pragma once

#include "core/contours/raster.h"

#include <array>
#include <cstdint>

namespace svmx {

/// Where a function is above a level on one tile of a grid. For each corner of a cell, it holds a bit for each cell,
/// line by line.
class TileSigns {
public:
    enum Corner : std::uint8_t { topLeft, topRight, bottomRight, bottomLeft };
    static_assert(Grid::tileSide * Grid::tileSide == 64);

    /// For the tile whose top left node is given. Cells that lie beyond the grid count as below.
    template <class IsAbove>
    TileSigns(const Grid& grid, size_t left, size_t top, const IsAbove& isAbove) {
        const size_t across = std::min(Grid::tileSide, grid.columns - 1 - left);
        const auto signsInLine = [&](size_t line) {
            std::uint64_t bits = 0;
            for (size_t i = 0; i <= across; ++i)
                bits |= std::uint64_t{isAbove((top + line) * grid.columns + left + i)} << i;
            return bits;
        };
        const std::uint64_t cells = (1U << across) - 1;
        std::uint64_t upper = signsInLine(0);
        for (size_t line = 0; line < std::min(Grid::tileSide, grid.rows - 1 - top); ++line) {
            const std::uint64_t lower = signsInLine(line + 1);
            const std::array corners{upper, upper >> 1U, lower >> 1U, lower};
            for (size_t corner = 0; corner < corners.size(); ++corner)
                bits_[corner] |= (corners[corner] & cells) << (line * Grid::tileSide);
            upper = lower;
        }
    }

    /// The cells that are above at all of these corners, and those that are at any.
    template <Corner... corners>
    std::pair<std::uint64_t, std::uint64_t> atAllAndAny() const {
        return {(bits_[corners] & ...), (bits_[corners] | ...)};
    }

private:
    std::array<std::uint64_t, 4> bits_{};
};

} // namespace svmx
