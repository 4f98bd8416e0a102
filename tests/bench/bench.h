#pragma once

#include "core/project/project.h"

#include <QStringList>

#include <functional>

namespace svmx::bench {

/// The best of three runs in milliseconds, or of fewer where they are long.
double bestTime(const std::function<void()>& work);

/// The time of the faster of scikit-learn and Intel's extension at a task of peers.py, if the Python named by
/// SVMX_PYTHON (by default python3) has scikit-learn.
std::optional<double> peerTime(const QString& task, const Project& project);

/// A row of a Markdown table.
void printRow(const QStringList& cells);
void printHeader(const QStringList& titles);
QString timeText(std::optional<double> milliseconds);
QString ratioText(std::optional<double> peer, double ours);

void benchSolver();
void benchSearch();
void benchFrames();
void benchCommands();

} // namespace svmx::bench
