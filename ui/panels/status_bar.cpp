#include "ui/controls/widgets.h"
#include "ui/panels/panels.h"

#include <QLayout>
#include <QProgressBar>

namespace svmx {
namespace {

QString stateOf(const Session& session) {
    const Scene& scene = session.scene();
    if (session.isFitCancelled())
        return Text::tr("Cancelled: the picture is out of date");
    if (scene.stale || !scene.fit)
        return Text::tr("Training…");
    if (!scene.fit->model.isUsable())
        return Text::tr("No model");
    const QString time = shortNumber(scene.fit->milliseconds, 2);
    if (!scene.fit->parts().has(Part::functions))
        return Text::tr("Ready in %1 ms").arg(time);
    return scene.fit->model.termination == Termination::converged
               ? Text::tr("Converged in %1 ms").arg(time)
               : Text::tr("Stopped unfinished after %1 ms").arg(time);
}

} // namespace

StatusBar::StatusBar(Session& session) : readout_(paragraph()), aside_(inARow({})) {
    setSizeGripEnabled(false);
    auto* state = new QLabel;
    state->setObjectName("fit-state");
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Text::tr("Training…"));
    progress->setTextVisible(false);
    progress->setFixedSize(110, 10);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel-fit");
    cancel->setText(Text::tr("Cancel"));
    readout_->setObjectName("readout");
    readout_->setWordWrap(false);
    readout_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Tall enough for the button, so that the plot keeps its size when that appears.
    setFixedHeight(cancel->sizeHint().height() + 6);
    setContentsMargins(8, 0, 8, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{state, progress, cancel, readout_})
        addWidget(widget, widget == readout_ ? 1 : 0);

    addPermanentWidget(aside_);

    followScene(session, this, [=, &session](const Scene& scene) {
        state->setText(stateOf(session));
        cancel->setText(session.isFitCancelled() ? Text::tr("Train again") : Text::tr("Cancel"));
        cancel->setVisible(scene.stale);
        progress->setVisible(scene.stale && !session.isFitCancelled());
        if (!scene.stale)
            progress->setRange(0, 0);
    });
    connect(&session, &Session::fitProgressed, progress, [progress](double share) {
        progress->setRange(0, 100);
        progress->setValue(qRound(100 * share));
    });
    connect(cancel, &QToolButton::clicked, this,
            [&session] { session.isFitCancelled() ? session.resumeFit() : session.cancelFit(); });
    connect(&session.document(), &Document::changed, this, &QStatusBar::clearMessage);
    connect(&session.document(), &Document::refused, this,
            [this](const QString& message) { showMessage("⚠ " + message, 10'000); });
}

void StatusBar::addAside(QWidget* widget) {
    aside_->layout()->addWidget(widget);
}

void StatusBar::setReadout(const QString& text) {
    const int room = readout_->width() + (aside_->isHidden() ? -aside_->width() : 0);
    aside_->setHidden(readout_->fontMetrics().horizontalAdvance(text) > room);
    layout()->activate();
    readout_->setText(readout_->fontMetrics().elidedText(text, Qt::ElideRight, readout_->width()));
}

} // namespace svmx
