#include "core/project/search_space.h"

#include <algorithm>

namespace svmx {

std::vector<Parameter> mappedParameters(const Project& project) {
    const ModelParameters& model = project.model;
    const Parameter main = model.type->parameters.front();
    for (const Parameter other : {project.study.mapAcross, Parameter::gamma, Parameter::epsilon, Parameter::nu})
        if (other != main && model.uses(other))
            return {main, other};
    return {main};
}

Parameter curveParameter(const Project& project) {
    return project.model.uses(project.study.curve) ? project.study.curve : project.model.type->parameters.front();
}

std::vector<double> gridOf(const Project& project, Parameter parameter) {
    const Study& study = project.study;
    switch (parameter) {
    case Parameter::gamma:
        return study.gammas.values();
    case Parameter::nu:
        return study.nus.values();
    case Parameter::epsilon:
        return study.epsilons.values();
    case Parameter::degree:
        return {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    case Parameter::neighbours: {
        std::vector<double> counts = study.neighbourCounts.values();
        std::ranges::transform(counts, counts.begin(), [](double count) { return std::round(count); });
        counts.erase(std::unique(counts.begin(), counts.end()), counts.end());
        return counts;
    }
    default:
        SVMX_EXPECT(parameter == Parameter::C);
        return study.Cs.values();
    }
}

} // namespace svmx
