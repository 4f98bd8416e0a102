#pragma once

#include "ui/state/worker.h"

namespace svmx {

/// Writes the user's work in the background, in the order asked for. Unlike a `LatestJob`, it drops nothing.
class Saver : public QObject {
    Q_OBJECT

public:
    /// `text` runs on the worker. `then` runs on the GUI thread, if the file was written.
    void save(const QString& path, std::function<QByteArray()> text, std::function<void()> then);
    /// Once the saves asked for so far have ended, well or not.
    void afterwards(std::function<void()> then);
    bool isBusy() const { return waiting_ > 0; }

signals:
    void failed(const QString& message);

private:
    void queue(std::function<void()> work, std::function<void()> then);

    int waiting_ = 0;
    Worker worker_;
};

} // namespace svmx
