#pragma once

// What things are called, in the window, the figures and the command line alike.

#include "core/language/messages.h"
#include "core/pipeline/scene.h"

namespace svmx {

/// "C", "γ" or "degree".
QString symbolOf(Parameter parameter);

/// "C = 1"
QString describe(Parameter parameter, double value);

/// "rbf kernel, C = 1, γ = 0.5", after the model's name unless that is the default one.
QString describe(const Fit& fit);

QString shortNameOf(const ModelType& type);

/// "class 0" for a number, else the name itself. `otherLabel` is "the rest".
QString classTitle(const Dataset& data, size_t label);

/// The same for a prediction, which for a one-class model is "inside" or "outlier".
QString predictionTitle(const Model& model, size_t label);

/// "0 vs 1", or "0 vs the rest".
QString describeOutput(const Model& model, size_t output);

/// What bounds α: "C", "C·weight" where weights give points different bounds, or "1" for a one-class model.
QString boundName(const Fit& fit);

/// What `Fit::trainScore` and a search's scores measure: "accuracy", "R²" or "share inside".
QString scoreName(const FitRequest& request);
QString scoreText(const FitRequest& request, double score);

/// Across and up.
std::array<QString, 2> axisTitles(const Chart& chart);

/// What the regions of a chart are, if they are not simply the model's; else empty.
QString describeView(const Chart& chart);

} // namespace svmx
