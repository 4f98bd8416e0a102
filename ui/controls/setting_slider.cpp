#include "ui/controls/setting_slider.h"

#include "core/project/search_space.h"
#include "core/support/numbers.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

namespace svmx {
namespace {

/// For some data, all the useful values lie beyond the usual range.
Setting::Slider rangeFor(const Setting& entry, double number) {
    constexpr double room = 100;
    Setting::Slider range = entry.slider.value();
    if (!entry.parameter || !dependsOnUnits(*entry.parameter) || !std::isnormal(number / room) ||
        !std::isfinite(number * room))
        return range;
    if (number < range.low)
        range.low = number / room;
    if (number > range.high)
        range.high = number * room;
    return range;
}

} // namespace

SettingSlider::SettingSlider(Document& document, const Setting& entry)
    : QSlider(Qt::Horizontal), document_(document), entry_(entry), range_(entry.slider.value()) {
    const bool countsSteps = entry.kind == Setting::Kind::integer && !range_.logarithmic;
    setRange(0, countsSteps ? qRound(range_.high - range_.low) : 900);
    setSingleStep(countsSteps ? 1 : 10);
    setPageStep(countsSteps ? 1 : 100);
    setMinimumWidth(60);
    connect(this, &QSlider::valueChanged, this, [this] { document_.set(entry_.key, textAtHandle()); });
}

QString SettingSlider::textAtHandle() const {
    return entry_.textAt(range_, 1.0 * value() / maximum());
}

void SettingSlider::showValue(double number) {
    // The range stays as it is while the values come from the slider itself.
    if (isSliderDown() || parseTyped(textAtHandle()) == number)
        return;
    range_ = rangeFor(entry_, number);
    const QSignalBlocker quiet(this);
    setValue(qRound(maximum() * range_.fractionOf(number)));
}

bool SettingSlider::isOnHandle(QPoint position) const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).contains(position);
}

void SettingSlider::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() == event->button())
        document_.beginGesture();
    if (!isOnHandle(event->position().toPoint()))
        return QSlider::mousePressEvent(event);
    // The style moves the handle to the mouse, but merely taking hold of it must not change the value.
    const QSignalBlocker quiet(this);
    const int held = value();
    QSlider::mousePressEvent(event);
    setValue(held);
}

void SettingSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    if (event->buttons() == Qt::NoButton)
        document_.endGesture();
}

} // namespace svmx
