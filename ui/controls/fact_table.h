#pragma once

#include <QStaticText>
#include <QWidget>

namespace svmx {

using Facts = QList<QStringList>;

/// A few rows of plain text: the first column on the left, the others on the right. A row of one cell is a paragraph.
/// Its numbers change with every frame, and laying out a rich-text table would take longer than the rest of the frame.
class FactTable : public QWidget {
public:
    enum class Header { none, bold };

    explicit FactTable(Header header);

    void setFacts(const Facts& facts);

    QSize sizeHint() const override { return {1, height_}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { layOut(); }

private:
    struct Cell {
        QStaticText text;
        /// On one line.
        int width = 0;
        QPoint place;
    };

    QFont fontOf(size_t row) const;
    /// Of each column but the first, whose cells get whatever their row leaves.
    std::vector<int> columnWidths() const;
    void layOut();

    Header header_;
    Facts facts_;
    std::vector<std::vector<Cell>> rows_;
    int height_ = 0;
};

} // namespace svmx
