#include "core/support/parallel.h"

#include "core/support/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace svmx {
namespace {

std::atomic<unsigned> threadLimit = 0;
thread_local bool insideLoop = false;

/// The calls of one `parallelFor`, shared out among whichever threads turn up. One that comes late finds nothing to do.
class Loop {
public:
    Loop(std::size_t count, const std::function<void(std::size_t)>& body) : count_(count), body_(body) {}

    void takePart() {
        insideLoop = true;
        for (std::size_t i = next_++; i < count_; i = next_++) {
            if (!hasFailed_)
                call(i);
            if (++done_ == count_) {
                const std::scoped_lock lock(mutex_);
                allDone_.notify_one();
            }
        }
        insideLoop = false;
    }

    void finish() {
        lingerUntil([this] { return done_ == count_; });
        std::unique_lock lock(mutex_);
        allDone_.wait(lock, [this] { return done_ == count_; });
        if (failure_)
            std::rethrow_exception(std::exchange(failure_, nullptr));
    }

private:
    void call(std::size_t i) {
        try {
            giveWayToFrames();
            body_(i);
        } catch (...) {
            if (!hasFailed_.exchange(true))
                failure_ = std::current_exception();
        }
    }

    const std::size_t count_;
    const std::function<void(std::size_t)>& body_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::exception_ptr failure_;
    std::mutex mutex_;
    std::condition_variable allDone_;
};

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

    const auto loop = std::make_shared<Loop>(count, body);
    for (std::size_t helper = 1; helper < std::min(count, threadCount()); ++helper)
        runOnPool(currentUrgency(), [loop] { loop->takePart(); });
    loop->takePart();
    loop->finish();
}

} // namespace svmx
