#pragma once

#include "core/project/project.h"

namespace svmx {

/// What the map varies: the model's main parameter down its rows and, if there is one to vary, another across.
std::vector<Parameter> mappedParameters(const Project& project);
/// What the validation curve varies: the chosen parameter if the model has it, else its main one.
Parameter curveParameter(const Project& project);
/// The project's values to try.
std::vector<double> gridOf(const Project& project, Parameter parameter);

/// The highest or the lowest of the values that are tried.
struct GridEdge {
    Parameter parameter = Parameter::C;
    bool isHighest = true;
};

/// Whether the parameter's useful values depend on the units of the data, and so have no natural ends.
bool dependsOnUnits(Parameter parameter);
/// Multiplies the values of such a parameter by a power of ten that brings the edge to about their middle.
void moveGridBeyond(Project& project, GridEdge edge);

} // namespace svmx
