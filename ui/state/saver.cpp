#include "ui/state/saver.h"

#include "core/io/files.h"
#include "core/project/text.h"

namespace svmx {

Saver::Saver() {
    thread_.setMaxThreadCount(1);
}

void Saver::save(const QString& path, std::function<QByteArray()> text, std::function<void()> then) {
    queue([path, text = std::move(text)] { writeFile(path, text()); }, std::move(then));
}

void Saver::afterwards(std::function<void()> then) {
    queue([] {}, std::move(then));
}

void Saver::queue(std::function<void()> work, std::function<void()> then) {
    ++waiting_;
    thread_.start([this, work = std::move(work), then = std::move(then)] {
        const std::optional<Error> failure = failureOf(work);
        const auto finish = [this, failure, then] {
            --waiting_;
            failure ? emit failed(failure->message()) : then();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace svmx
