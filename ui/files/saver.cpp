#include "ui/files/saver.h"

#include "core/files/files.h"
#include "core/language/messages.h"

namespace svmx {

void Saver::save(const QString& path, std::function<QByteArray()> text, std::function<void()> then,
                 std::function<Worker::Delivery()> objection) {
    ++begun_;
    worker_.post([this, path, text = std::move(text), then = std::move(then), objection = std::move(objection)] {
        Worker::Delivery instead;
        const std::optional<Error> failure = failureOf([&] {
            const QByteArray bytes = text();
            instead = objection ? objection() : nullptr;
            if (!instead)
                writeFile(path, bytes);
        });
        if (failure)
            instead = [this, message = failure->message()] { emit failed(message); };
        return [this, then, instead] {
            ++ended_;
            if (instead) {
                whenIdle_ = nullptr;
                return instead();
            }
            then();
            if (whenIdle_)
                whenIdle(std::exchange(whenIdle_, nullptr));
        };
    });
}

void Saver::whenIdle(std::function<void()> then) {
    whenIdle_ = isBusy() ? then : nullptr;
    if (!isBusy())
        then();
}

} // namespace svmx
