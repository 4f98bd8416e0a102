#pragma once

#include "core/models/model.h"

namespace svmx {

/// `Model::predict` for every row of the model's own dataset. Summing the kernels again could take as long as training
/// did, so rows whose outcome the solver's values already decide are spared that.
Predictions predictOwnRows(const Model& model, bool breakTies, const StopToken& stop);

} // namespace svmx
