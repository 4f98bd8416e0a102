#pragma once

// Results as tables for other programs.

#include "core/files/files.h"
#include "core/pipeline/scene.h"

#include <QByteArray>

namespace svmx {

/// The features and then the label, at full precision. Two numeric features are called x and y.
QByteArray pointsCsv(const Dataset& data);

/// The rows of a file that were to be predicted, each with its prediction. `rows` says which of its `rowCount` rows the
/// features are of; the others keep their places, empty.
QByteArray predictionsCsv(const Fit& fit, const Features& features, const Rows& rows, size_t rowCount);

/// Each point with its prediction and, for each output or the chosen one, its α, ξ and f(x). The fit must be settled.
void writeSolutionCsv(const Scene& scene, const ByteSink& sink, const StopToken& stop = {});

/// A `tabular` of one machine's support vectors, which needs no LaTeX package.
QByteArray dualLatex(const Explanation& explanation);

/// A row for each candidate.
QByteArray searchCsv(const Search& search);

/// A row for the present model and for each pin.
QByteArray scoreboardCsv(const std::vector<Contender>& contenders);
QByteArray scoreboardLatex(const std::vector<Contender>& contenders);

} // namespace svmx
