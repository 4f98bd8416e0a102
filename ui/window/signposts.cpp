#include "ui/window/signposts.h"

#include "ui/controls/widgets.h"

#include <QEvent>
#include <QSettings>

namespace svmx {
namespace {

constexpr auto knowsLessons = "knows-lessons";

bool lacksSecondClass(const Dataset& data) {
    return std::ranges::adjacent_find(data.labels, std::not_equal_to()) == data.labels.end();
}

class DrawingHint : public QLabel {
public:
    explicit DrawingHint(QWidget& plot) : QLabel(&plot) {
        setObjectName("drawing-hint");
        setText(Text::tr("Click to add points. For another class press 2, 3, …, or choose it in the toolbar."));
        setWordWrap(true);
        setAlignment(Qt::AlignCenter);
        setMargin(6);
        setAutoFillBackground(true);
        setBackgroundRole(QPalette::AlternateBase);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        plot.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            const int room = parentWidget()->width();
            const int width = std::min(room * 3 / 4, 46 * fontMetrics().horizontalAdvance('0'));
            setGeometry((room - width) / 2, parentWidget()->height() / 4, width, heightForWidth(width));
        }
        return false;
    }
};

} // namespace

QWidget* lessonsLink(Classroom& classroom) {
    auto* link = new QLabel(QString("<a href=\"lessons\">%1</a>").arg(Text::tr("New here? Take the first lesson")));
    link->setObjectName("lessons-link");
    link->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    QObject::connect(link, &QLabel::linkActivated, &classroom,
                     [&classroom] { classroom.start(builtInLessons().front().load()); });
    const auto refresh = [link, &classroom] {
        if (classroom.isOpen() && !QSettings().contains(knowsLessons))
            QSettings().setValue(knowsLessons, true);
        if (QSettings().contains(knowsLessons))
            link->hide();
    };
    refresh();
    QObject::connect(&classroom, &Classroom::changed, link, refresh);
    return link;
}

void addDrawingHint(QWidget& plot, Session& session) {
    auto* hint = new DrawingHint(plot);
    followScene(session, hint, [hint](const Scene& scene) {
        const bool canDraw = !scene.charted || scene.charted->chart.namesPoints();
        hint->setVisible(scene.parts.has(Part::classes) && canDraw && scene.data->hasClasses() &&
                         lacksSecondClass(*scene.data));
    });
}

} // namespace svmx
