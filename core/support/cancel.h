#pragma once

#include <exception>
#include <stop_token>

namespace svmx {

/// Unwinds a computation whose result nobody wants any more.
struct Cancelled : std::exception {};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace svmx
