#pragma once

#include "app/cli/arguments.h"

namespace svmx {

/// Returns false if the arguments name no command. Throws an `Error` if it fails.
bool runCommand(const Arguments& arguments);

} // namespace svmx
