#pragma once

#include "core/models/model.h"

namespace svmx {

/// Whether an optimum of the model's kind, on which no bound presses, stays optimal for every larger C.
bool holdsForLargerC(const TrainingSet& training, Termination termination, std::span<const DualSolution> duals);

/// Whether `trainLadder` applies, and beats training for one C after another.
bool isWorthTrainingTogether(const TrainingSet& training);

/// A model for each of these rising values of C, good only for `Model::predict`. Each pair of classes is solved for all
/// of them while its kernel values are in the cache, since reading those from the whole table costs more than solving.
std::vector<Model> trainLadder(const TrainingSet& training, const std::vector<double>& Cs, const StopToken& stop);

} // namespace svmx
