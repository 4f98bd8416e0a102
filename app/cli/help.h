#pragma once

#include <QString>

namespace svmx {

/// The commands and every option, with its default.
QString helpText();

} // namespace svmx
