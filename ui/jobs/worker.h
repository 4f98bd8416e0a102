#pragma once

#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace svmx {

/// A thread that does tasks in order, and hands what each returns to the GUI thread.
/// The thread and its lock are the standard library's, since the thread sanitizer cannot see into Qt's.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Runs on the GUI thread.
    using Delivery = std::function<void()>;

    explicit Worker(QThread::Priority priority = QThread::InheritPriority);
    /// Waits for every task, and delivers nothing more.
    ~Worker() override;

    /// The task must not throw. It is destroyed on the GUI thread, so it may own a widget.
    void post(std::function<Delivery()> task);

signals:
    void taskDone(QPrivateSignal);

private:
    std::function<Delivery()> nextTask();
    void work();
    void deliver();

    QThread::Priority priority_;
    std::mutex mutex_;
    std::condition_variable changed_;
    /// An empty one ends the thread.
    std::deque<std::function<Delivery()>> tasks_;
    std::deque<Delivery> deliveries_;
    std::thread thread_;
};

} // namespace svmx
