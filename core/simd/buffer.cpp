#include "core/simd/buffer.h"

#include <algorithm>
#include <mutex>
#include <new>
#include <vector>

namespace svmx::simd {
namespace {

constexpr std::align_val_t lineAlignment{64};
constexpr std::align_val_t pageAlignment{hugePageBytes};
constexpr std::size_t smallestLarge = Buffer::pageValues / 4;
constexpr std::size_t mostSparePages = 32;

struct Spare {
    std::size_t pages;
    double* memory;
};

struct Spares {
    std::mutex mutex;
    /// Oldest first.
    std::vector<Spare> list;
    std::size_t pages = 0;
};

Spares& spares() {
    static auto& instance = *new Spares; // Never destroyed, as threads may outlive the statics.
    return instance;
}

double* takeSpare(std::size_t pages) {
    Spares& all = spares();
    const std::scoped_lock lock(all.mutex);
    const auto found = std::ranges::find(all.list.rbegin(), all.list.rend(), pages, &Spare::pages);
    if (found == all.list.rend())
        return nullptr;
    double* memory = found->memory;
    all.list.erase(std::next(found).base());
    all.pages -= pages;
    return memory;
}

void keepSpare(Spare spare) {
    Spares& all = spares();
    const std::scoped_lock lock(all.mutex);
    all.list.push_back(spare);
    for (all.pages += spare.pages; all.pages > mostSparePages; all.list.erase(all.list.begin())) {
        all.pages -= all.list.front().pages;
        ::operator delete(all.list.front().memory, pageAlignment);
    }
}

double* allocatePages(std::size_t pages) {
    if (double* spare = takeSpare(pages))
        return spare;
    void* memory = ::operator new(pages* hugePageBytes, pageAlignment);
    preferHugePages(memory, pages * hugePageBytes);
    return static_cast<double*>(memory);
}

} // namespace

Buffer::Buffer(std::size_t count) {
    if (count < smallestLarge) {
        memory_.reset(static_cast<double*>(::operator new(count * sizeof(double), lineAlignment)));
    } else {
        const std::size_t pages = (count + pageValues - 1) / pageValues;
        memory_ = {allocatePages(pages), Release{pages}};
    }
}

void Buffer::Release::operator()(double* memory) const {
    if (pages == 0)
        ::operator delete(memory, lineAlignment);
    else if (pages > mostSparePages / 2)
        ::operator delete(memory, pageAlignment);
    else
        keepSpare({pages, memory});
}

} // namespace svmx::simd
