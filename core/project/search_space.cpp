#include "core/project/search_space.h"

#include "core/support/numbers.h"

#include <algorithm>
#include <cmath>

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

bool dependsOnUnits(Parameter parameter) {
    return parameter == Parameter::C || parameter == Parameter::gamma || parameter == Parameter::epsilon;
}

void moveGridBeyond(Project& project, GridEdge edge) {
    SVMX_EXPECT(dependsOnUnits(edge.parameter));
    Study& study = project.study;
    Candidates& grid = edge.parameter == Parameter::C       ? study.Cs
                       : edge.parameter == Parameter::gamma ? study.gammas
                                                            : study.epsilons;
    Range exponents;
    for (const double value : grid.values())
        if (value > 0)
            exponents.include(std::log10(value));
    const double shift = std::max(1.0, std::floor(exponents.span() / 2 + 1e-9)) * (edge.isHighest ? 1 : -1);
    if (exponents.empty() ||
        std::max(exponents.high + shift, -exponents.low - shift) >= std::log10(Candidates::largest))
        return;
    const auto move = [=](double& value) { value = roundToDigits(value * std::pow(10, shift), 12); };
    if (grid.listed.empty()) {
        move(grid.low);
        move(grid.high);
    }
    std::ranges::for_each(grid.listed, move);
}

} // namespace svmx
