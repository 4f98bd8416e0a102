#include "core/prose/equations.h"

#include "core/prose/titles.h"
#include "core/support/numbers.h"

#include <algorithm>

namespace svmx {

QString equationTitle(const Model& model, size_t output) {
    const QString positive = classTitle(model.data(), model.labels[model.outputs[output].positive]);
    return model.outputsStandAlone ? Text::tr("%1, positive for %2").arg(describeOutput(model, output), positive)
                                   : positive;
}

QString equationOf(const Model& model, size_t output, size_t mostTerms) {
    const auto form = model.isUsable() ? model.linearForm(output) : std::nullopt;
    if (!form)
        return {};
    const Features& features = model.data().features;
    const std::vector<Input> inputs = inputsOf(features);
    const auto [weights, intercept] = model.training.preparation->inInputs(*form);

    Columns shown = model.training.preparation->usedInputs();
    const size_t hidden = shown.size() > mostTerms + 1 ? shown.size() - mostTerms : 0;
    if (hidden > 0) {
        const std::vector<Importance::Item> ranked = weightImportance(model, output).items;
        std::erase_if(shown, [&](size_t input) {
            return std::ranges::count(std::span(ranked).first(mostTerms), nameOf(inputs[input], features),
                                      &Importance::Item::name) == 0;
        });
    }

    QString sum;
    const auto add = [&](double value, const QString& name) {
        if (!sum.isEmpty())
            sum += value < 0 ? " −\u00a0" : " +\u00a0";
        sum += shortNumber(sum.isEmpty() ? value : std::abs(value), 4) + name;
    };
    for (const size_t input : shown) {
        const QString name = excerpt(fromUtf8(nameOf(inputs[input], features)));
        add(weights[input], "·" + (inputs[input].category ? '[' + name + ']' : name));
    }
    if (hidden > 0)
        sum += " +\u00a0" + Text::tr("(%1 smaller terms)").arg(hidden);
    add(intercept, {});
    if (model.labels.empty())
        return excerpt(fromUtf8(model.data().targetName)) + " ≈ " + sum;
    return model.outputsStandAlone ? sum + "\u00a0=\u00a00" : Text::tr("score") + " = " + sum;
}

} // namespace svmx
