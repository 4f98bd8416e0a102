#pragma once

#include "core/io/import.h"
#include "core/io/lesson_file.h"

#include <variant>

namespace svmx {

using Opened = std::variant<Project, Lesson, Imported>;

/// A project or a lesson by its ending, and anything else as a table. Throws an `Error` that calls the file `name`.
Opened openFile(const QString& path, const QString& name, const ImportOptions& options = {},
                const std::stop_token& stop = {});

} // namespace svmx
