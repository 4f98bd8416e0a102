#pragma once

#include "core/pipeline/fit.h"

namespace svmx {

/// Removes every training point that neither is a support vector nor holds b, and pins down whatever would otherwise
/// change with them (γ, class weights, the split), so that the boundary stays. Throws an `Error` unless the fit is the
/// project's and `canKeepOnlySupportVectors`.
void keepOnlySupportVectors(Project& project, const Fit& fit);

/// Not where ν is a share of all the points, nor where the preparation could not be held without them.
bool canKeepOnlySupportVectors(const Fit& fit);

} // namespace svmx
