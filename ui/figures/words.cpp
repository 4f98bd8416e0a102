#include "ui/figures/words.h"

namespace svmx {
namespace {

// In the theme's units.
constexpr double lineHeight = 19;
constexpr double afterSample = 5;
constexpr double betweenEntries = 14;
constexpr double textSize = 0.92;
constexpr double titleSize = 1.15;

double wrappedHeight(const QFont& font, const QString& text, int width) {
    return text.isEmpty() ? 0
                          : QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height();
}

} // namespace

void Words::set(const Theme& theme, QString title, std::vector<LegendEntry> legend, QString caption) {
    theme_ = theme;
    title_ = std::move(title);
    legend_ = std::move(legend);
    caption_ = std::move(caption);
}

std::vector<QRectF> Words::flow(int width) const {
    const QFontMetricsF metrics(theme_.font(textSize));
    std::vector<QRectF> boxes;
    QPointF next;
    for (const LegendEntry& entry : legend_) {
        const QSizeF size(std::min<double>(width, (entry.width + afterSample) * theme_.scale +
                                                      metrics.horizontalAdvance(entry.text) + 1),
                          lineHeight * theme_.scale);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height()};
        boxes.emplace_back(next, size);
        next.rx() += size.width() + betweenEntries * theme_.scale;
    }
    return boxes;
}

double Words::legendHeight(int width) const {
    return legend_.empty() ? 0 : flow(width).back().bottom() + 2 * theme_.scale;
}

int Words::heightAbove(int width) const {
    return title_.isEmpty() ? 0 : qCeil(wrappedHeight(theme_.font(titleSize, true), title_, width) + 4 * theme_.scale);
}

int Words::heightBelow(int width) const {
    return qCeil(legendHeight(width) + wrappedHeight(theme_.font(textSize), caption_, width));
}

void Words::draw(QCPPainter* painter) {
    QPainter& plain = *painter;
    const int width = around_.width();
    plain.setFont(theme_.font(titleSize, true));
    plain.setPen(theme_.ink());
    plain.drawText(QRectF(around_.left(), around_.top() - heightAbove(width), width, heightAbove(width)),
                   Qt::TextWordWrap | Qt::AlignHCenter | Qt::TextDontClip, title_);

    const QPointF corner(around_.left(), around_.top() + around_.height());
    const std::vector<QRectF> boxes = flow(width);
    double filled = 0;
    for (size_t i = 0; i < boxes.size(); ++i) {
        if (legend_[i].hidden)
            continue;
        filled = boxes[i].bottom() + 2 * theme_.scale;
        plain.save();
        plain.translate(corner + boxes[i].topLeft());
        const Canvas sample(plain, {{{0, 1}, {0, 1}}, legend_[i].width * theme_.scale, boxes[i].height()}, theme_,
                            true);
        legend_[i].paint(sample);
        const double left = sample.viewport.width + afterSample * theme_.scale;
        const QString text = QFontMetricsF(theme_.font(textSize))
                                 .elidedText(legend_[i].text, Qt::ElideRight, boxes[i].width() - left + 1);
        sample.text({left, boxes[i].height() / 2}, text, Qt::AlignLeft, theme_.ink(), textSize);
        plain.restore();
    }

    plain.setFont(theme_.font(textSize));
    plain.setPen(theme_.faintInk());
    plain.drawText(QRectF(corner + QPointF(0, filled), QSizeF(width, 1000)), Qt::TextWordWrap | Qt::TextDontClip,
                   caption_);
}

} // namespace svmx
