#include "core/support/huge_pages.h"

#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace svmx {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    if (std::align(hugePageBytes, hugePageBytes, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % hugePageBytes, MADV_HUGEPAGE); // Only advice, so failure does not matter.
#endif
}

void prepareHeap() {
#ifdef __GLIBC__
    constexpr int bytes = 8 * hugePageBytes;
    mallopt(M_MMAP_THRESHOLD, 2 * bytes);
    mallopt(M_TRIM_THRESHOLD, 4 * bytes);
    mallopt(M_MXFAST, 0); // Sweeping those lists before each aligned array costs more than they save.
    // The heap grows to hold this, and its pages keep the advice.
    void* stretch = ::operator new(bytes, std::nothrow);
    if (stretch != nullptr)
        preferHugePages(stretch, bytes);
    ::operator delete(stretch);
#endif
}

} // namespace svmx
