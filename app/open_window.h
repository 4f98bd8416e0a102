#pragma once

#include "app/cli/arguments.h"

namespace svmx {

/// Runs the window on what the command line names, until it is closed.
int openWindow(const Arguments& arguments);

} // namespace svmx
