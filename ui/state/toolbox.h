#pragma once

#include <string>

namespace svmx {

enum class ToolKind { move, select, add, spray, erase };

/// What the mouse does on the plot.
struct Toolbox {
    ToolKind tool = ToolKind::move;
    /// The class that new points join.
    std::string className = "0";
    bool snaps = false;
};

} // namespace svmx
