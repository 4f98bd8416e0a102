#pragma once

// Training that every kind of SVM shares.

#include "core/models/formulation.h"

namespace svmx {

/// For two sides, in LIBSVM's order: the earlier class or the rest first.
Examples examplesOf(const Model& model, size_t output);

/// Some examples as the solver sees them, and the way back from its answers.
class PosedMachine {
public:
    PosedMachine(const TrainingSet& training, Examples examples)
        : PosedMachine(training, std::move(examples), training.table) {}
    /// The table need hold only the examples.
    PosedMachine(const TrainingSet& training, Examples examples, std::shared_ptr<const KernelTable> table);

    const QuadraticProblem& problem() const { return problem_; }
    /// The dataset's row for a row of the problem.
    size_t rowOf(size_t problemRow) const { return examples_.rows[problemRow % examples_.size()]; }

    struct Machine {
        DecisionFunction function;
        DualSolution dual;
        Termination termination = Termination::converged;
        size_t iterations = 0;
        /// By which the solver's numbers were multiplied; not finite if they are no model.
        double scale = 1;
    };
    /// At any feasible β, optimal or not.
    Machine read(const Solution& solution) const;
    /// Without the sum, the function is only b, and outputs have to come from `sharedOutputsAt`.
    Machine solve(const StopToken& stop, bool needsSum = true) const;

private:
    void dropRoundingNoise(Machine& machine) const;

    const Formulation& formulation_;
    SolverOptions options_;
    double C_;
    double epsilon_;
    Examples examples_;
    /// LIBSVM takes the first example's side as positive, which decides the path of an unfinished fit.
    bool isTurned_;
    QuadraticProblem problem_;
};

/// The `ModelType::train` of every type that has a formulation. The machines are trained in parallel.
void trainKernelMachines(Model& model, const StopToken& stop, const Progress& progress);

/// The two steps around the machines' own training. The first gives the model its outputs, or an obstacle.
void planMachines(Model& model);
void installMachines(Model& model, std::vector<PosedMachine::Machine> machines);

} // namespace svmx
