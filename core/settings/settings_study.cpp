#include "core/project/search_space.h"
#include "core/settings/setting_tables.h"

namespace svmx {
namespace {

/// A grid is offered where the open inspector varies its parameter. A search on the command line may vary any.
auto searching(Parameter parameter) {
    return [=](const Project& project) {
        if (project.view.inspector == Inspector::curve)
            return curveParameter(project) == parameter;
        if (project.view.inspector == Inspector::search)
            return std::ranges::count(mappedParameters(project), parameter) > 0;
        return project.model.uses(parameter);
    };
}

Codec<Parameter> parameterAmong(const std::vector<Parameter>& parameters) {
    std::vector<Setting::Choice> choices;
    const std::vector<Setting> table = SettingTables::model();
    for (const Parameter parameter : parameters) {
        const Setting& entry = *std::ranges::find(table, parameter, &Setting::parameter);
        choices.push_back(
            {entry.key, entry.label, nullptr, [=](const Project& project) { return project.model.uses(parameter); }});
    }
    return oneOf(parameters, choices);
}

Codec<Candidates> candidates(size_t most, Range allowed = {1 / Candidates::largest, Candidates::largest}) {
    return {Setting::Kind::text,
            [](const Candidates& grid) {
                return grid.listed.empty() ? numberListText({grid.low, grid.high, static_cast<double>(grid.count)}, ':')
                                           : numberListText(grid.listed);
            },
            [=](const QString& text) -> std::optional<Candidates> {
                const bool isRange = text.contains(':');
                const std::vector<double> v = numberList(text, isRange ? ':' : ',');
                if (v.empty() || v.size() > (isRange ? 3 : most) ||
                    !std::all_of(v.begin(), v.end() - (isRange ? 1 : 0),
                                 [&](double value) { return allowed.contains(value); }))
                    return std::nullopt;
                if (!isRange)
                    return Candidates{.listed = v};
                const bool valid = v.size() == 3 && 0 < v[0] && v[0] < v[1] && v[2] == std::floor(v[2]) &&
                                   Range{2, static_cast<double>(most)}.contains(v[2]);
                return valid ? std::optional(Candidates{v[0], v[1], static_cast<int>(v[2]), {}}) : std::nullopt;
            },
            [=] {
                return Text::tr("up to %1 numbers from %2 to %3, as a list a,b,c or a range lowest:highest:count")
                    .arg(countText(most), exactNumber(allowed.low), exactNumber(allowed.high));
            }};
}

} // namespace

std::vector<Setting> SettingTables::study() {
    const auto study = &Project::study;
    const auto comparesValues = [](const Project& project) { return project.study.comparison == Comparison::values; };
    return {
        Declare("C-grid", study, &Study::Cs, candidates(50))
            .says(QT_TR_NOOP("C values"), QT_TR_NOOP("The values of C to try: a list, or lowest:highest:how many."),
                  "param_grid")
            .when(searching(Parameter::C)),
        Declare("gamma-grid", study, &Study::gammas, candidates(50))
            .says(QT_TR_NOOP("γ values"), QT_TR_NOOP("The values of γ to try: a list, or lowest:highest:how many."),
                  "param_grid")
            .when(searching(Parameter::gamma)),
        Declare("nu-grid", study, &Study::nus, candidates(50, {1e-9, 1}))
            .says(QT_TR_NOOP("ν values"), QT_TR_NOOP("The values of ν to try."), "param_grid")
            .when(searching(Parameter::nu)),
        Declare("epsilon-grid", study, &Study::epsilons, candidates(50, {0, Candidates::largest}))
            .says(QT_TR_NOOP("ε values"), QT_TR_NOOP("The values of ε to try."), "param_grid")
            .when(searching(Parameter::epsilon)),
        Declare("n-neighbors-grid", study, &Study::neighbourCounts, candidates(50, {1, 1000}))
            .says(QT_TR_NOOP("k values"), QT_TR_NOOP("The numbers of neighbours to try."), "param_grid")
            .when(searching(Parameter::neighbours)),
        Declare("map-across", study, &Study::mapAcross,
                parameterAmong({Parameter::gamma, Parameter::epsilon, Parameter::nu}))
            .says(QT_TR_NOOP("Across"), QT_TR_NOOP("The map's second parameter."))
            .when([](const Project& project) {
                return project.model.uses(Parameter::gamma) && project.model.parts().has(Part::values);
            }),
        Declare("folds", study, &Study::folds, integer(2, 20))
            .says(QT_TR_NOOP("Folds"), QT_TR_NOOP("How many parts cross-validation cuts the training points into."),
                  "cv"),
        Declare("measure", study, &Study::measure,
                oneOf<Measure>({{"cv", QT_TR_NOOP("Cross-validated score")},
                                {"train", QT_TR_NOOP("Training score")},
                                {"support", QT_TR_NOOP("Share of support vectors"), nullptr,
                                 [](const Project& project) { return project.model.parts().has(Part::dual); }}}))
            .says(QT_TR_NOOP("Colour"), QT_TR_NOOP("What the map's colours show."))
            .when([](const Project& project) { return mappedParameters(project).size() > 1; }),
        Declare("curve", study, &Study::curve,
                parameterAmong({Parameter::C, Parameter::nu, Parameter::epsilon, Parameter::neighbours,
                                Parameter::gamma, Parameter::degree}))
            .says(QT_TR_NOOP("Along"), QT_TR_NOOP("The parameter that the validation curve varies."), "param_name")
            .when([](const Project& project) { return mappedParameters(project).size() > 1; }),
        Declare("compare", study, &Study::comparison,
                oneOf<Comparison>({{"kernels", QT_TR_NOOP("The kernels"), nullptr,
                                    [](const Project& project) { return project.model.uses(Parameter::kernel); }},
                                   {"values", QT_TR_NOOP("Values of the parameters")},
                                   {"models", QT_TR_NOOP("The models")}}))
            .says(QT_TR_NOOP("Compare"), QT_TR_NOOP("What the small plots differ in.")),
        Declare("compare-C", study, &Study::comparedCs, candidates(4))
            .says(QT_TR_NOOP("C values"), QT_TR_NOOP("The values of C in the small plots."))
            .when([=](const Project& project) { return comparesValues(project) && project.model.uses(Parameter::C); }),
        Declare("compare-gamma", study, &Study::comparedGammas, candidates(4))
            .says(QT_TR_NOOP("γ values"), QT_TR_NOOP("The values of γ in the small plots."))
            .when([=](const Project& project) {
                return comparesValues(project) && project.model.uses(Parameter::gamma);
            }),
        Declare("evaluate-on", study, &Study::evaluateOn,
                oneOf<Subset>({{"auto", QT_TR_NOOP("Test points, if any")},
                               {"train", QT_TR_NOOP("Training points")},
                               {"test", QT_TR_NOOP("Test points")},
                               {"both", QT_TR_NOOP("Both, overlaid"), nullptr,
                                [](const Project& project) { return project.view.inspector == Inspector::roc; }}}))
            .says(QT_TR_NOOP("Judge on"), QT_TR_NOOP("The points that the confusion matrix and the ROC curve count.")),
    };
}

} // namespace svmx
