#pragma once

#include "core/data/dataset.h"

namespace svmx {

/// Rows that share their exact values with a point of another class.
Rows conflictingRows(const Dataset& data);

} // namespace svmx
