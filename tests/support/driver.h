#pragma once

#include "ui/tools/plot_view.h"
#include "ui/window/main_window.h"

namespace svmx::test {

/// The real window, worked with real mouse and key events.
class Driver {
public:
    explicit Driver(const Project& project = {}, QSize size = {1280, 720}, const QString& language = {});

    MainWindow window;
    Workspace& workspace = window.workspace();

    const Project& project() const { return workspace.document.project(); }
    const Dataset& data() const { return workspace.session.data(); }
    /// Once everything has settled.
    const Scene& scene();
    const Fit& fit() { return *scene().fit; }

    /// Handles events until `done` holds; aborts the test if that takes absurdly long.
    static void waitUntil(const std::function<bool()>& done);
    /// Until nothing is being read, computed or painted.
    void settle();
    bool isSettled() const;

    /// The one of that name, visible ones first. Aborts the test if there is none.
    template <class T = QWidget>
    T& find(const QString& name) const {
        const QList<T*> found = window.findChildren<T*>(name);
        if (found.isEmpty())
            qFatal("The window has nothing called %s", qPrintable(name));
        const auto shown = std::ranges::find_if(found, [](T* item) { return item->isVisible(); });
        return shown != found.end() ? **shown : *found.first();
    }
    PlotView& plot() const { return find<PlotView>("figure-regions"); }
    /// A label's or a table's words, without markup.
    QString text(const QString& name);

    void click(const QString& name);
    void type(const QString& name, const QString& text);
    void choose(const QString& name, const QString& item);
    /// With the focus on the plot.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const QString& action);
    void triggerInMenu(const QString& menu, const QString& item);
    /// Presses at the first position, moves through the others, and lets go.
    static void drag(QWidget& widget, const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {});
    static void moveMouse(QWidget& widget, QPoint position, Qt::MouseButtons held = {});
    void dragOnPlot(const std::vector<Point>& path, Qt::KeyboardModifiers modifiers = {});
    /// Where a point of a figure's own coordinates is on its widget.
    static QPoint positionIn(const FigureView& view, Point point);

    /// The topmost open dialog, or null.
    QDialog* dialog() const;
    /// Clicks the button with this text in the open message box.
    void answer(const QString& button);
    /// The open message box's text.
    QString message() const;
    /// Answers the open file dialog. The second also waits for what follows.
    void acceptFile(const QString& path);
    void pickFile(const QString& path);
    void drop(const QString& path);

    QImage picture();
    QColor colourAt(Point point);
};

} // namespace svmx::test
