#include "ui/inspectors/page.h"

#include "ui/controls/figure_view.h"

namespace svmx {

InspectorPage& InspectorPage::addOptionalPart() {
    auto* part = new InspectorPage(session_);
    part->setObjectName(optionalPart);
    add(part);
    return *part;
}

void InspectorPage::addIntroduction(const QString& text) {
    addOptionalPart().add(paragraph(text, true));
}

QLabel* InspectorPage::addText(const QString& name, const std::function<QString(const Scene&)>& text,
                               Qt::TextFormat format) {
    QLabel* label = paragraph();
    label->setObjectName(name);
    label->setTextFormat(format);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    add(label);
    followScene(session_, label, [=](const Scene& scene) {
        label->setText(text(scene));
        label->setVisible(!label->text().isEmpty());
    });
    return label;
}

void InspectorPage::addFacts(const QString& name, const std::function<Facts(const Scene&)>& facts,
                             FactTable::Header header) {
    auto* table = new FactTable(header);
    table->setObjectName(name);
    add(table);
    followScene(session_, table, [=](const Scene& scene) {
        const Facts shown = facts(scene);
        table->setFacts(shown);
        table->setVisible(!shown.isEmpty());
    });
}

void InspectorPage::addSettings(const QStringList& keys) {
    addOptionalPart().add(new SettingsForm(session_, keys, SettingsForm::Idle::hidden));
}

void InspectorPage::addLayers(std::initializer_list<Layer> layers) {
    InspectorPage& boxes = addOptionalPart();
    boxes.column_->setSpacing(1);
    for (const Layer layer : layers)
        boxes.add(layerCheckBox(session_, layer));
}

void InspectorPage::addFigure(FigureKind kind) {
    auto* view = new FigureView(session_, kind);
    view->setMaximumHeight(40 * fontMetrics().height());
    add(view, 100);
}

QPushButton* InspectorPage::addButton(const QString& name, const QString& text,
                                      const std::function<bool(const Scene&)>& offered,
                                      const std::function<void(Project&)>& change) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    add(button);
    followScene(session_, button, [=](const Scene& scene) { button->setVisible(offered(scene)); });
    connect(button, &QPushButton::clicked, this, [this, change] { session_.document().edit(change); });
    return button;
}

} // namespace svmx
