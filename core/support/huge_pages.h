#pragma once

#include <cstddef>

namespace svmx {

inline constexpr std::size_t hugePageBytes = 2 << 20;

/// Asks for huge pages wherever they fit in memory that has not been touched yet, if the system has to be asked.
/// Touching fresh memory in small pages costs more than most arithmetic on it.
void preferHugePages(void* memory, std::size_t bytes);

/// Has the heaps keep what is freed, and puts this thread's in huge pages. Touching fresh small pages can take half of
/// a short fit.
void prepareHeap();

} // namespace svmx
