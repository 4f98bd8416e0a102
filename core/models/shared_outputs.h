#pragma once

#include "core/models/model.h"

namespace svmx {

/// Whether the model's outputs are sums over the same kernel values, and those are dear enough to be worth sharing.
bool sharesKernelValues(const Model& model);

/// `Model::outputsAt` for such a model. A support vector serves many pairs of classes, and its kernel values are
/// computed once for them all.
Matrix sharedOutputsAt(const Model& model, const Matrix& points, const StopToken& stop);
/// The same at these rows of the dataset, with the kernel values that the training set's table holds.
Matrix tabledOutputsAt(const Model& model, const Rows& rows, const StopToken& stop);

} // namespace svmx
