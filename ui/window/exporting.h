#pragma once

#include "ui/state/session.h"

namespace svmx {

/// Writes the session's project to `path` with `figure` chosen, showing progress and Cancel if that takes a while, and
/// any failure. Calls `then` on success.
void exportTo(QWidget* parent, Session& session, const QString& path, FigureKind figure,
              const std::function<void()>& then = {});

} // namespace svmx
