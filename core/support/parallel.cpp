#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace svmx {
namespace {

std::atomic<unsigned> threadLimit = 0;
thread_local bool insideLoop = false;

} // namespace

std::size_t threadCount() {
    static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    const unsigned limit = threadLimit;
    return limit == 0 ? cores : limit;
}

void limitThreads(unsigned count) {
    threadLimit = count;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    parallelForIf(true, count, body);
}

void parallelForIf(bool worthThreads, std::size_t count, const std::function<void(std::size_t)>& body) {
    if (!worthThreads || insideLoop || count < 2) {
        for (std::size_t i = 0; i < count; ++i)
            body(i);
        return;
    }

    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto work = [&] {
        insideLoop = true;
        try {
            for (std::size_t i = next++; i < count; i = next++)
                body(i);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
        insideLoop = false;
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < std::min(count, threadCount()); ++i)
            helpers.emplace_back(work);
        work();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace svmx
