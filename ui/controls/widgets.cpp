#include "ui/controls/widgets.h"

#include "core/files/files.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QSvgRenderer>

namespace svmx {

QIcon themedIcon(const QString& name) {
    QSvgRenderer renderer(
        readFile(":/icons/" + name + ".svg")
            .replace("currentColor", QApplication::palette().color(QPalette::ButtonText).name().toUtf8()));
    QIcon icon;
    for (const int size : {20, 64}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QString tooltip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

void followProject(Session& session, QObject* owner, const std::function<void(const Project&)>& refresh) {
    QObject::connect(&session.document(), &Document::changed, owner,
                     [&session, refresh] { refresh(session.project()); });
    refresh(session.project());
}

void followScene(Session& session, QObject* owner, const std::function<void(const Scene&)>& refresh) {
    QObject::connect(&session, &Session::sceneChanged, owner, [&session, refresh] { refresh(session.scene()); });
    refresh(session.scene());
}

void setShown(QWidget& widget, bool shown) {
    if (!shown || widget.parentWidget() != nullptr)
        widget.setVisible(shown);
}

void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        emit field->editingFinished();
}

QLabel* paragraph(const QString& text, bool faint) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    if (faint)
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* heading(const QString& text) {
    QLabel* label = paragraph(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

int numberFieldWidth() {
    return QFontMetrics(QApplication::font()).horizontalAdvance("0.00000") + 12;
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(themedIcon(icon));
    button->setIconSize(QSize(1, 1) * (QFontMetrics(QApplication::font()).height() + 3));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QComboBox* narrowComboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    return box;
}

void showItems(QComboBox& box, const QStringList& items, qsizetype current) {
    bool same = box.count() == items.size();
    for (int i = 0; same && i < box.count(); ++i)
        same = box.itemText(i) == items[i];
    if (!same) {
        box.clear();
        box.addItems(items);
    }
    box.setCurrentIndex(static_cast<int>(current));
}

QWidget* inARow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->isEmpty() ? 1 : 0);
    return row;
}

QVBoxLayout* columnIn(QWidget* widget, int margin) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(6);
    return column;
}

void addFolded(QVBoxLayout& column, QWidget* content, const QString& objectName) {
    auto* more = new QToolButton;
    more->setObjectName(objectName);
    more->setText(Text::tr("More"));
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more->setArrowType(Qt::RightArrow);
    more->setIconSize({10, 10});
    more->setAutoRaise(true);
    QObject::connect(more, &QToolButton::clicked, content, [=] {
        content->setVisible(content->isHidden());
        more->setArrowType(content->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
    column.addWidget(more);
    column.addWidget(content);
    content->hide();
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace svmx
