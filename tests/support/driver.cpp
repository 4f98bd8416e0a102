#include "tests/support/driver.h"

#include <QTest>
#include <QtWidgets>

namespace svmx::test {

Driver::Driver(const Project& project, QSize size, const QString& language) : window(language) {
    workspace.document.replace({project, {}});
    window.resize(size);
    window.show();
    window.activateWindow();
    waitUntil([this] { return window.isActiveWindow(); });
    settle();
}

void Driver::waitUntil(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    QTimer heartbeat;
    heartbeat.start(20);
    for (QEventLoop::ProcessEventsFlags flags; !deadline.hasExpired(); flags = QEventLoop::WaitForMoreEvents) {
        QCoreApplication::processEvents(flags);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (done())
            return;
    }
    qFatal("The window never reached the state that the test waits for");
}

bool Driver::isSettled() const {
    const QList<FigureView*> views = window.findChildren<FigureView*>();
    return workspace.session.isIdle() && !workspace.importer.isBusy() && !workspace.saver.isBusy() &&
           !workspace.recovery.isBusy() && std::ranges::all_of(views, &FigureView::isSettled);
}

void Driver::settle() {
    // A result can change the layout, and that asks for another picture.
    for (int round = 0; round < 3; ++round)
        waitUntil([this] { return isSettled(); });
}

const Scene& Driver::scene() {
    settle();
    return workspace.session.scene();
}

QString Driver::text(const QString& name) {
    settle();
    const auto* label = qobject_cast<QLabel*>(&find(name));
    const QString words = label == nullptr ? find(name).accessibleName()
                          : label->textFormat() == Qt::RichText
                              ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                              : label->text();
    return words.simplified();
}

void Driver::click(const QString& name) {
    auto& button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    settle();
}

void Driver::type(const QString& name, const QString& text) {
    auto& field = find<QLineEdit>(name);
    field.setFocus();
    field.selectAll();
    QKeyEvent typed(QEvent::KeyPress, Qt::Key_unknown, {}, text);
    QCoreApplication::sendEvent(&field, &typed);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void Driver::choose(const QString& name, const QString& item) {
    auto& box = find<QComboBox>(name);
    if (box.findText(item) < 0)
        qFatal("%s does not offer %s", qPrintable(name), qPrintable(item));
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(item), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    waitUntil([this] { return window.isActiveWindow(); });
    plot().setFocus();
    QTest::keyClick(&plot(), key, modifiers);
    settle();
}

void Driver::trigger(const QString& action) {
    find<QAction>(action).trigger();
    settle();
}

void Driver::triggerInMenu(const QString& menu, const QString& item) {
    auto& list = find<QMenu>(menu);
    list.popup({});
    for (QAction* action : list.actions())
        if (action->text() == item) {
            list.setActiveAction(action);
            QTest::keyClick(&list, Qt::Key_Return);
            return;
        }
    qFatal("%s does not offer %s", qPrintable(menu), qPrintable(item));
}

void Driver::moveMouse(QWidget& widget, QPoint position, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&widget, &move);
}

void Driver::drag(QWidget& widget, const QList<QPoint>& path, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    widget.setFocus();
    QTest::mousePress(&widget, button, modifiers, path.first());
    for (const QPoint position : path.mid(1))
        moveMouse(widget, position, button);
    QTest::mouseRelease(&widget, button, modifiers, path.last());
}

QPoint Driver::positionIn(const FigureView& view, Point point) {
    return (toQt(view.shown().toPixel(point)) + view.area().topLeft()).toPoint();
}

void Driver::dragOnPlot(const std::vector<Point>& path, Qt::KeyboardModifiers modifiers) {
    QList<QPoint> positions;
    for (const Point point : path)
        positions << positionIn(plot(), point);
    drag(plot(), positions, Qt::LeftButton, modifiers);
    settle();
}

QDialog* Driver::dialog() const {
    QList<QDialog*> open = window.findChildren<QDialog*>();
    open.removeIf([](const QDialog* candidate) { return !candidate->isVisible(); });
    return open.isEmpty() ? nullptr : open.last();
}

void Driver::answer(const QString& button) {
    waitUntil([this] { return qobject_cast<QMessageBox*>(dialog()) != nullptr; });
    for (QAbstractButton* candidate : qobject_cast<QMessageBox*>(dialog())->buttons())
        if (candidate->text().remove('&') == button) {
            QTest::mouseClick(candidate, Qt::LeftButton);
            return settle();
        }
    qFatal("The message box has no button %s", qPrintable(button));
}

QString Driver::message() const {
    const QList<QMessageBox*> boxes = window.findChildren<QMessageBox*>();
    return boxes.isEmpty() ? QString() : boxes.last()->text();
}

void Driver::drop(const QString& path) {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent release({50, 50}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
    settle();
}

void Driver::acceptFile(const QString& path) {
    waitUntil([this] { return qobject_cast<QFileDialog*>(dialog()) != nullptr; });
    QDialog* chooser = dialog();
    chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    chooser->accept();
}

void Driver::pickFile(const QString& path) {
    acceptFile(path);
    waitUntil([this] { return window.findChild<QProgressDialog*>() == nullptr; });
    settle();
}

QImage Driver::picture() {
    settle();
    return plot().grab().toImage();
}

QColor Driver::colourAt(Point point) {
    return picture().pixelColor(positionIn(plot(), point));
}

} // namespace svmx::test
