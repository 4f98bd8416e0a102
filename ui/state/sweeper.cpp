#include "ui/state/sweeper.h"

namespace svmx {
namespace {

constexpr int frameMilliseconds = 25;
constexpr double framesEachWay = 240;

} // namespace

Sweeper::Sweeper(Session& session) : session_(session) {
    timer_.setInterval(frameMilliseconds);
    connect(&session.document(), &Document::gestureWanted, this, &Sweeper::stop);
    connect(&timer_, &QTimer::timeout, this, &Sweeper::advance);
    connect(&session.document(), &Document::changed, this, [this] {
        if (isPlaying() && differsInWork(session_.project(), lastFrame_))
            stop();
    });
}

void Sweeper::play(const Setting& swept) {
    session_.document().beginGesture();
    swept_ = &swept;
    phase_ = 0;
    timer_.start();
    advance();
    emit changed();
}

void Sweeper::stop() {
    if (std::exchange(swept_, nullptr) == nullptr)
        return;
    timer_.stop();
    session_.document().endGesture();
    emit changed();
}

void Sweeper::advance() {
    // Waiting for each fit shows every frame, however slow.
    if (session_.isFitting() && phase_ > 0)
        return;
    const Setting::Slider range = swept_->slider.value_or(Setting::Slider());
    session_.document().edit([&](Project& project) {
        swept_->set(project, swept_->textAt(range, 1 - std::abs(std::fmod(phase_, 2) - 1)));
        project.page.sweep = {swept_->key, range.low, range.high};
        lastFrame_ = project;
    });
    phase_ += 1 / framesEachWay;
}

} // namespace svmx
