#pragma once

#include "core/language/messages.h"
#include "core/models/model.h"

namespace svmx {

/// Which boundary or score `equationOf` gives.
QString equationTitle(const Model& model, size_t output);

/// The boundary of a linear output, or else its value, with the features' names and in their own
/// units; empty if it is not linear. Beyond `mostTerms`, the terms that matter least are left out.
QString equationOf(const Model& model, size_t output, size_t mostTerms);

} // namespace svmx
