#include "core/files/files.h"
#include "ui/authoring/authoring.h"
#include "ui/authoring/editor_parts.h"
#include "ui/controls/widgets.h"
#include "ui/lessons/text_fields.h"

#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTabWidget>

namespace svmx {
namespace {

/// The window's scene, with the layers that its lesson is holding back.
Project capturedScene(const Workspace& workspace) {
    Project scene = workspace.document.project();
    if (workspace.classroom.isOpen())
        showLayers(scene, workspace.classroom.step().answerLayers, true);
    return scene;
}

class LessonEditor : public QDialog {
public:
    LessonEditor(QWidget* window, Workspace& workspace, FileActions& files)
        : QDialog(window), workspace_(workspace), draft_(workspace.draft), files_(files) {
        setObjectName("lesson-editor");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* tabs = new QTabWidget;
        tabs->setObjectName("step-tabs");
        tabs->addTab(wordsForm(draft_), Text::tr("Words"));
        tabs->addTab(displayForm(draft_), Text::tr("What is shown"));
        tabs->addTab(homeworkForm(draft_), Text::tr("Homework"));
        auto* middle = new QWidget;
        columnIn(middle)->addWidget(tabs);
        middle->layout()->addWidget(sceneButtons());
        QWidget* preview = stepPreview(draft_);
        QLabel* invitation =
            paragraph(Text::tr("Set up a scene in the main window, then add it as the first step."), true);
        invitation->setAlignment(Qt::AlignCenter);

        auto* row = new QHBoxLayout;
        row->setSpacing(10);
        row->addWidget(stepsColumn());
        for (QWidget* part : std::initializer_list<QWidget*>{middle, preview, invitation})
            row->addWidget(part, 1);
        QVBoxLayout* column = columnIn(this, 10);
        column->addLayout(row, 1);
        column->addLayout(fileButtons());

        follow([=, this] {
            middle->setVisible(draft_.hasSteps());
            preview->setVisible(draft_.hasSteps());
            invitation->setHidden(draft_.hasSteps());
            const QString& path = draft_.file().path;
            QString name = path.isEmpty() ? Text::tr("Untitled") : QFileInfo(path).fileName();
            setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – " + Text::tr("Lesson editor"));
            setWindowModified(draft_.isModified());
        });
        addShortcuts();
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
        resize(QSize(1040, 560).boundedTo(screen()->availableSize() - QSize(8, 40)));
    }

protected:
    /// There is one history for the whole lesson, so a field must not keep these keys for its own.
    bool eventFilter(QObject* target, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return QDialog::eventFilter(target, event);
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }

private:
    using Test = std::function<bool()>;

    void follow(const std::function<void()>& refresh) {
        connect(&draft_, &LessonDraft::changed, this, refresh);
        refresh();
    }

    template <class Button>
    Button* wired(Button* button, const QString& name, const std::function<void()>& run, const Test& isEnabled) {
        button->setObjectName(name);
        connect(button, &QAbstractButton::clicked, this, run);
        follow([=, this] { button->setEnabled(isEnabled ? isEnabled() : draft_.hasSteps()); });
        return button;
    }

    QPushButton* button(const QString& name, const QString& text, const std::function<void()>& run,
                        const Test& isEnabled = {}) {
        return wired(new QPushButton(text), name, run, isEnabled);
    }

    QToolButton* tool(const QString& icon, const QString& text, const std::function<void()>& run,
                      const Test& isEnabled = {}) {
        return wired(iconButton(icon, text), "step-" + icon, run, isEnabled);
    }

    QWidget* stepsColumn() {
        auto* title = new QLineEdit;
        nameField(*title, "lesson-name", Text::tr("The lesson's title"));
        follow([=, this] { showText(*title, draft_.lesson().title); });
        connect(title, &QLineEdit::textEdited, this,
                [this](const QString& text) { draft_.edit([&](Lesson& lesson) { lesson.title = text; }, "title"); });
        QWidget* tools =
            inARow({tool(
                        "up", Text::tr("Move the step up"), [this] { draft_.moveStep(draft_.stepIndex() - 1); },
                        [this] { return draft_.stepIndex() > 0; }),
                    tool(
                        "down", Text::tr("Move the step down"), [this] { draft_.moveStep(draft_.stepIndex() + 1); },
                        [this] { return draft_.stepIndex() + 1 < draft_.lesson().steps.size(); }),
                    tool(
                        "duplicate", Text::tr("Duplicate the step"), [this] { draft_.insertStep(draft_.step()); },
                        [this] { return draft_.hasSteps() && !draft_.isFull(); }),
                    tool("delete", Text::tr("Delete the step"), [this] { draft_.removeStep(); }),
                    tool(
                        "undo", Text::tr("Undo"), [this] { draft_.undo(); }, [this] { return draft_.canUndo(); }),
                    tool(
                        "redo", Text::tr("Redo"), [this] { draft_.redo(); }, [this] { return draft_.canRedo(); })});
        static_cast<QBoxLayout*>(tools->layout())->setStretch(0, 0);
        static_cast<QBoxLayout*>(tools->layout())->insertStretch(4, 1);

        auto* steps = new QWidget;
        steps->setFixedWidth(31 * fontMetrics().horizontalAdvance('0'));
        QVBoxLayout* column = columnIn(steps);
        column->addWidget(title);
        column->addWidget(stepList(draft_));
        column->addWidget(tools);
        column->addWidget(button(
            "step-add", Text::tr("Add the window's scene"),
            [this] { addSceneAsStep(parentWidget(), workspace_, files_); }, [this] { return !draft_.isFull(); }));
        return steps;
    }

    QWidget* sceneButtons() {
        QPushButton* show = button("try-step", Text::tr("Try in the window"), [this] {
            tryOut();
            close();
        });
        show->setToolTip(tooltip(Text::tr("Opens the lesson at this step, where you can also change its scene.")));
        QPushButton* recapture = button("recapture", Text::tr("Recapture the scene"), [this] { recaptureScene(); });
        recapture->setToolTip(tooltip(Text::tr("Gives this step the scene that the main window shows now.")));
        QWidget* row = inARow({show, recapture});
        static_cast<QBoxLayout*>(row->layout())->setStretch(1, 1);
        return row;
    }

    QLayout* fileButtons() {
        auto* handOut = new QMenu(this);
        files_.addWaysToHandOut(*handOut, [this] { return FileActions::Handed{draft_.lesson(), draft_.file().path}; });
        QPushButton* handOutButton = button("hand-out", Text::tr("Hand out"), [] {});
        handOutButton->setMenu(handOut);
        const auto startAnother = [this] { files_.settleDraft([&draft = draft_] { draft.replace({}); }); };
        auto* row = new QHBoxLayout;
        row->addWidget(button("new-lesson", Text::tr("New lesson"), startAnother));
        row->addStretch();
        row->addWidget(handOutButton);
        row->addWidget(button("save-lesson-as", Text::tr("Save as…"), [this] { files_.saveDraftAs(); }));
        row->addWidget(button("save-lesson", Text::tr("Save"), [this] { files_.saveDraft(); }));
        row->addWidget(button(
            "close-editor", Text::tr("Close"), [this] { close(); }, [] { return true; }));
        return row;
    }

    void addShortcuts() {
        const auto press = [this](QKeySequence::StandardKey key, const QString& name) {
            connect(new QShortcut(key, this), &QShortcut::activated, findChild<QAbstractButton*>(name),
                    &QAbstractButton::click);
        };
        press(QKeySequence::Undo, "step-undo");
        press(QKeySequence::Redo, "step-redo");
        press(QKeySequence::Save, "save-lesson");
        for (QWidget* field : findChildren<QWidget*>())
            if (field->inherits("QLineEdit") || field->inherits("QPlainTextEdit"))
                field->installEventFilter(this);
    }

    void tryOut() { workspace_.classroom.tryOut(draft_.lesson(), draft_.stepIndex()); }

    void recaptureScene() {
        const Project scene = capturedScene(workspace_);
        draft_.editStep([&](LessonStep& step) {
            const QStringList layers = layersOf(scene);
            step.answerLayers.removeIf([&](const QString& layer) { return !layers.contains(layer); });
            step.project = scene;
            showLayers(step.project, step.answerLayers, false);
        });
        // What was an edit in the window is now the step itself.
        const Classroom& classroom = workspace_.classroom;
        if (classroom.isOpen() && classroom.attempt().isTrialOf(draft_.lesson()))
            tryOut();
    }

    Workspace& workspace_;
    LessonDraft& draft_;
    FileActions& files_;
};

} // namespace

void showLessonEditor(QWidget* window, Workspace& workspace, FileActions& files) {
    auto* editor = window->findChild<QDialog*>("lesson-editor");
    if (editor == nullptr || !editor->isVisible())
        editor = new LessonEditor(window, workspace, files);
    editor->show();
    editor->raise();
    editor->activateWindow();
}

void addSceneAsStep(QWidget* window, Workspace& workspace, FileActions& files) {
    if (workspace.draft.isFull())
        return showProblem(window, Text::tr("A lesson can have at most %1 steps.").arg(maxLessonSteps));
    LessonStep step;
    step.project = capturedScene(workspace);
    workspace.draft.insertStep(step);
    showLessonEditor(window, workspace, files);
    window->findChildren<QTabWidget*>("step-tabs").constLast()->setCurrentIndex(0);
    window->findChildren<QWidget*>("step-text").constLast()->setFocus();
}

void editOpenLesson(QWidget* window, Workspace& workspace, FileActions& files) {
    const Attempt& open = workspace.classroom.attempt();
    // Saving over a students' copy or a hand-in would not mend the teacher's lesson.
    const QString path = open.lesson().sheet == Sheet::solution ? open.lessonPath : QString();
    const auto edit = [=, &workspace, &files, step = open.step] {
        workspace.draft.select(std::min(step, workspace.draft.lesson().steps.size() - 1));
        showLessonEditor(window, workspace, files);
    };
    if (open.isTrialOf(workspace.draft.lesson()) ||
        (workspace.draft.hasSteps() && isSameFile(path, workspace.draft.file().path)))
        return edit();
    files.settleDraft([=, &workspace, lesson = open.lesson()] {
        workspace.draft.takeUp(lesson, path);
        edit();
    });
}

} // namespace svmx
