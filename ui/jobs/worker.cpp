#include "ui/jobs/worker.h"

namespace svmx {

Worker::Worker(QThread::Priority priority) : priority_(priority) {
    connect(this, &Worker::taskDone, this, &Worker::deliver, Qt::QueuedConnection);
}

Worker::~Worker() {
    if (!thread_.joinable())
        return;
    post(nullptr);
    thread_.join();
}

void Worker::post(std::function<Delivery()> task) {
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    changed_.notify_one();
    if (!thread_.joinable())
        thread_ = std::thread(&Worker::work, this);
}

std::function<Worker::Delivery()> Worker::nextTask() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !tasks_.empty(); });
    auto task = std::move(tasks_.front());
    tasks_.pop_front();
    return task;
}

void Worker::work() {
    if (priority_ != QThread::InheritPriority)
        QThread::currentThread()->setPriority(priority_);
    while (auto task = nextTask()) {
        Delivery delivery = task();
        {
            const std::scoped_lock lock(mutex_);
            deliveries_.emplace_back([delivery = std::move(delivery), spent = std::move(task)] { delivery(); });
        }
        emit taskDone(QPrivateSignal());
    }
}

void Worker::deliver() {
    std::unique_lock lock(mutex_);
    const Delivery delivery = std::move(deliveries_.front());
    deliveries_.pop_front();
    lock.unlock();
    delivery();
}

} // namespace svmx
