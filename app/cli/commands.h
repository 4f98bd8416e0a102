#pragma once

#include "app/cli/arguments.h"

namespace svmx {

/// Carries out the command, or opens the window. Returns the exit status, or throws an `Error`.
int run(const Arguments& arguments);

} // namespace svmx
