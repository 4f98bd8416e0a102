#include "ui/window/export_preview.h"

namespace svmx {

ExportPreview::ExportPreview(Session& session, std::function<void(const QString&)> report)
    : session_(session), report_(std::move(report)) {
    setObjectName("preview");
    setAccessibleName(Text::tr("Preview"));
    setAlignment(Qt::AlignCenter);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumSize(360, 300);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Mid);
    connect(&session.document(), &Document::changed, this, &ExportPreview::refresh);
    for (const LatestJob* job : {&computing_, &drawing_})
        connect(job, &LatestJob::failed, this, [this](const QString& message) {
            drawing_.cancel();
            setText(message);
        });
}

void ExportPreview::refresh() {
    Scene start = scene_ ? *scene_ : session_.scene();
    const std::vector<Need> met = scene_ ? needsOf(*scene_) : session_.metNeeds();
    start.project = showing(session_.project(), session_.project().page.figure);
    start.data = session_.scene().data;
    start.hovered.reset();
    computing_.submit([this, start, met](const LatestJob::Context& context) {
        return [this, scene = std::make_shared<const Scene>(completeScene(start, {context.stop}, met))] {
            display(scene);
        };
    });
}

void ExportPreview::display(const ScenePtr& scene) {
    scene_ = scene;
    checkExportable(*scene);
    const Printout printout(scene, ImageFormat::png);
    const PageMetrics& metrics = printout.metrics();
    report_(Text::tr("%1 × %2 pixels, %3 × %4 cm")
                .arg(metrics.pixels.width())
                .arg(metrics.pixels.height())
                .arg(shortNumber(2.54 * metrics.inches.width()), shortNumber(2.54 * metrics.inches.height())));
    drawing_.submit([this, printout, room = size() - QSize(24, 24),
                     ratio = devicePixelRatioF()](const LatestJob::Context& context) {
        QImage picture = printout.image(context.stop, room * ratio);
        picture.setDevicePixelRatio(ratio);
        return [this, picture] { setPixmap(QPixmap::fromImage(picture)); };
    });
}

} // namespace svmx
