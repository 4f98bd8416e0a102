#include "core/support/thread_pool.h"

#include "core/support/huge_pages.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace svmx {
namespace {

using Clock = std::chrono::steady_clock;

/// Beyond one for each core: room for the long jobs that can be under way at once.
constexpr unsigned spareThreads = 10;
/// Background work waits this long at most, and then runs for as long before it waits again.
constexpr std::chrono::milliseconds longestPause{8};
constexpr std::chrono::microseconds longestLingering{300};

thread_local Urgency runningUrgency = Urgency::frame;

class ThreadPool {
public:
    ~ThreadPool() { close(); }

    void close() {
        {
            const std::scoped_lock lock(mutex_);
            isClosing_ = true;
        }
        taskAdded_.notify_all();
        for (std::thread& thread : threads_)
            if (thread.joinable())
                thread.join();
    }

    void add(Urgency urgency, std::function<void()> task) {
        std::unique_lock lock(mutex_);
        (urgency == Urgency::frame ? frameTasks_ : backgroundTasks_).push_back(std::move(task));
        const size_t waiting = ++waitingTasks_;
        if (waiting > sleepingThreads_ + lingeringThreads_ && !isClosing_ && threads_.size() < mostThreads_)
            threads_.emplace_back(&ThreadPool::work, this);
        const bool needsWaking = waiting > lingeringThreads_;
        lock.unlock();
        if (needsWaking)
            taskAdded_.notify_one();
    }

    /// Returns false if a frame's work is still running.
    bool waitForFrames() {
        std::unique_lock lock(mutex_);
        return framesDone_.wait_for(lock, longestPause, [this] { return runningFrameTasks_ == 0; });
    }

private:
    /// The loops of a fit follow each other closely, and waking a thread for each would take as long as they do.
    void awaitTask(std::unique_lock<std::mutex>& lock) {
        ++lingeringThreads_;
        lock.unlock();
        lingerUntil([this] { return waitingTasks_ > 0; });
        while (!lock.try_lock())
            std::this_thread::yield();
        --lingeringThreads_;

        ++sleepingThreads_;
        taskAdded_.wait(lock, [this] { return isClosing_ || waitingTasks_ > 0; });
        --sleepingThreads_;
    }

    void work() {
        prepareHeap();
        std::unique_lock lock(mutex_);
        for (;;) {
            awaitTask(lock);
            const bool isForFrame = !frameTasks_.empty();
            auto& queue = isForFrame ? frameTasks_ : backgroundTasks_;
            if (queue.empty())
                return;
            std::function<void()> task = std::move(queue.front());
            queue.pop_front();
            --waitingTasks_;
            runningUrgency = isForFrame ? Urgency::frame : Urgency::background;
            runningFrameTasks_ += isForFrame ? 1 : 0;

            lock.unlock();
            task();
            task = nullptr;
            lock.lock();

            if (isForFrame && --runningFrameTasks_ == 0)
                framesDone_.notify_all();
        }
    }

    const size_t mostThreads_ = std::thread::hardware_concurrency() + spareThreads;
    std::mutex mutex_;
    std::condition_variable taskAdded_;
    std::condition_variable framesDone_;
    std::deque<std::function<void()>> frameTasks_;
    std::deque<std::function<void()>> backgroundTasks_;
    std::vector<std::thread> threads_;
    /// In both queues.
    std::atomic<size_t> waitingTasks_ = 0;
    size_t lingeringThreads_ = 0;
    size_t sleepingThreads_ = 0;
    size_t runningFrameTasks_ = 0;
    bool isClosing_ = false;
};

ThreadPool& pool() {
    static ThreadPool instance;
    return instance;
}

} // namespace

void runOnPool(Urgency urgency, std::function<void()> task) {
    pool().add(urgency, std::move(task));
}

void closePool() {
    pool().close();
}

Urgency currentUrgency() {
    return runningUrgency;
}

void lingerUntil(const std::function<bool()>& condition) {
    for (const auto end = Clock::now() + longestLingering; !condition() && Clock::now() < end;)
        std::this_thread::yield();
}

void giveWayToFrames() {
    thread_local Clock::time_point ownTurnEnds;
    if (runningUrgency == Urgency::background && Clock::now() >= ownTurnEnds && !pool().waitForFrames())
        ownTurnEnds = Clock::now() + longestPause;
}

} // namespace svmx
