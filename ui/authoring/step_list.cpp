#include "core/maths/marked_text.h"
#include "ui/authoring/editor_parts.h"
#include "ui/authoring/scene_pictures.h"
#include "ui/controls/widgets.h"
#include "ui/lessons/step_view.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QListWidget>

namespace svmx {
namespace {

QString charactersOf(const Formula& formula) {
    using enum Formula::Kind;
    QString text = formula.kind == symbol || formula.kind == name || formula.kind == words ? formula.text : QString();
    for (const Formula& part : formula.parts)
        text += charactersOf(part);
    return text;
}

/// Without marks, which is enough to know a step by.
QString plainWordsOf(const LessonStep& step) {
    QString text;
    for (const Paragraph& lines : paragraphsOf(step.text, step.hasMarkup ? Markup::marked : Markup::literal)) {
        for (const Span& span : lines.spans)
            text += span.formula ? charactersOf(*span.formula) : span.text;
        text += ' ';
    }
    return text.trimmed();
}

constexpr QSize thumbnailSize{88, 66};
constexpr QSize previewSize{340, 240};

QPixmap pixmapOf(const QImage& picture, QSize size, const QWidget& widget) {
    QPixmap pixmap = QPixmap::fromImage(picture);
    if (pixmap.isNull()) {
        pixmap = QPixmap(size * widget.devicePixelRatioF());
        pixmap.fill(widget.palette().color(QPalette::Midlight));
    }
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
    return pixmap;
}

class StepList : public QListWidget {
public:
    explicit StepList(LessonDraft& draft) : draft_(draft), pictures_(thumbnailSize * devicePixelRatioF(), true) {
        setObjectName("steps");
        setAccessibleName(Text::tr("Steps"));
        setIconSize(thumbnailSize);
        setWordWrap(true);
        setSpacing(2);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollMode(ScrollPerPixel);
        setDragDropMode(InternalMove);
        connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0)
                draft_.select(static_cast<size_t>(row));
        });
        // The view moves its own row, and the draft follows once the drag has let go of it.
        connect(
            model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                draft_.select(static_cast<size_t>(from));
                draft_.moveStep(static_cast<size_t>(before > from ? before - 1 : before));
            },
            Qt::QueuedConnection);
        connect(&draft, &LessonDraft::changed, this, &StepList::refresh);
        connect(&pictures_, &ScenePictures::drawn, this, &StepList::showPictures);
        refresh();
    }

private:
    void refresh() {
        const QSignalBlocker quiet(this);
        const std::vector<LessonStep>& steps = draft_.lesson().steps;
        while (count() > std::ssize(steps))
            delete takeItem(count() - 1);
        while (count() < std::ssize(steps))
            addItem(QString());
        std::vector<Project> scenes;
        for (const LessonStep& step : steps) {
            item(static_cast<int>(scenes.size()))
                ->setText(QString("%1. %2").arg(QString::number(scenes.size() + 1), excerpt(plainWordsOf(step), 48)));
            scenes.push_back(step.project);
        }
        if (draft_.hasSteps())
            setCurrentRow(static_cast<int>(draft_.stepIndex()));
        pictures_.want(scenes);
        showPictures();
    }

    void showPictures() {
        for (int row = 0; row < count(); ++row) {
            const QPixmap thumbnail = pixmapOf(pictures_.at(static_cast<size_t>(row)), thumbnailSize, *this);
            QIcon icon(thumbnail);
            icon.addPixmap(thumbnail, QIcon::Selected);
            item(row)->setIcon(icon);
        }
    }

    LessonDraft& draft_;
    ScenePictures pictures_;
};

} // namespace

QWidget* stepList(LessonDraft& draft) {
    return new StepList(draft);
}

QWidget* stepPreview(LessonDraft& draft) {
    auto* sheet = new QWidget;
    auto* words = new StepView("preview");
    auto* picture = new QLabel;
    picture->setObjectName("preview-picture");
    picture->setFixedSize(previewSize);
    auto* pictures = new ScenePictures(previewSize * sheet->devicePixelRatioF(), false);
    pictures->setParent(sheet);
    QVBoxLayout* content = columnIn(sheet, 8);
    content->addWidget(words);
    content->addWidget(picture, 0, Qt::AlignHCenter);
    content->addStretch();
    QScrollArea* area = scrolling(sheet);
    area->setMinimumWidth(previewSize.width() + 36);
    sheet->setBackgroundRole(QPalette::AlternateBase);

    auto* preview = new QWidget;
    auto* revealed = new QCheckBox(Text::tr("With the answer"));
    revealed->setObjectName("preview-revealed");
    revealed->setChecked(true);
    QVBoxLayout* column = columnIn(preview);
    column->addWidget(inARow({heading(Text::tr("Preview")), revealed}));
    column->addWidget(area);

    const auto showPicture = [=] { picture->setPixmap(pixmapOf(pictures->at(0), previewSize, *picture)); };
    const auto refresh = [=](const LessonStep& step) {
        words->showStep(step, revealed->isChecked());
        words->measure(step, step.project);
        pictures->want({revealed->isChecked() ? step.solution() : step.project});
        showPicture();
    };
    followStep(draft, preview, refresh);
    QObject::connect(pictures, &ScenePictures::drawn, picture, showPicture);
    QObject::connect(revealed, &QCheckBox::clicked, preview, [refresh, &draft] { refresh(draft.step()); });
    return preview;
}

} // namespace svmx
