#pragma once

#include "core/project/project.h"

namespace svmx {

/// What the map varies: the model's main parameter down its rows and, if there is one to vary, another across.
std::vector<Parameter> mappedParameters(const Project& project);
/// What the validation curve varies: the chosen parameter if the model has it, else its main one.
Parameter curveParameter(const Project& project);
/// The project's values to try.
std::vector<double> gridOf(const Project& project, Parameter parameter);

} // namespace svmx
