#pragma once

#include <cstddef>
#include <functional>

namespace svmx {

/// Calls `body(0)` … `body(count - 1)` on all cores and rethrows the first exception.
/// A call made from inside another runs on its own thread alone, so nesting never oversubscribes.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// As `parallelFor`, but stays on this thread when `worthThreads` is false.
void parallelForIf(bool worthThreads, std::size_t count, const std::function<void(std::size_t)>& body);

/// How many threads a `parallelFor` may use.
std::size_t threadCount();

/// Caps the threads of each `parallelFor`; zero means one for each core.
void limitThreads(unsigned count);

} // namespace svmx
