#include "ui/controls/setting_controls.h"
#include "ui/panels/panels.h"

namespace svmx {

QWidget* modelPanel(Session& session) {
    auto* panel = new QWidget;
    QVBoxLayout* column = columnIn(panel);
    QLabel* formula = paragraph({}, true);
    formula->setAlignment(Qt::AlignCenter);
    followProject(session, formula, [formula](const Project& project) {
        formula->setText(QString("K(x, z) = ") + traitsOf(project.model.kernel).formula);
    });
    column->addWidget(heading(Text::tr("Model")));
    column->addWidget(makeControl(session, setting("kernel")));
    column->addWidget(formula);
    column->addWidget(new SettingsForm(session, {"C", "gamma", "degree", "coef0"}));
    addFolded(*column,
              new SettingsForm(session, {"tol", "max-iter", "class-weight", "decision-function-shape", "break-ties",
                                         "probability", "random-state"}),
              "more-model");
    return panel;
}

} // namespace svmx
