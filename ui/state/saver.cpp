#include "ui/state/saver.h"

#include "core/io/files.h"
#include "core/project/text.h"

namespace svmx {

void Saver::save(const QString& path, std::function<QByteArray()> text, std::function<void()> then) {
    queue([path, text = std::move(text)] { writeFile(path, text()); }, std::move(then));
}

void Saver::afterwards(std::function<void()> then) {
    queue([] {}, std::move(then));
}

void Saver::queue(std::function<void()> work, std::function<void()> then) {
    ++waiting_;
    worker_.post([this, work = std::move(work), then = std::move(then)] {
        return [this, then, failure = failureOf(work)] {
            --waiting_;
            if (failure)
                emit failed(failure->message());
            else
                then();
        };
    });
}

} // namespace svmx
