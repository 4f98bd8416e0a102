#pragma once

#include "core/settings/setting.h"
#include "ui/state/document.h"

#include <QSlider>

namespace svmx {

/// Sets a setting. All that happens between a press and its release is one undo step.
class SettingSlider : public QSlider {
public:
    SettingSlider(Document& document, const Setting& entry);

    /// Moves the handle to the setting's value, and changes nothing.
    void showValue(double number);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QString textAtHandle() const;
    bool isOnHandle(QPoint position) const;

    Document& document_;
    const Setting& entry_;
    Setting::Slider range_;
};

} // namespace svmx
