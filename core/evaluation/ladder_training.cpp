#include "core/evaluation/ladder_training.h"

#include "core/models/kernel_machine.h"
#include "core/models/shared_outputs.h"
#include "core/models/support_vectors.h"
#include "core/solver/kernel_table.h"

namespace svmx {

bool holdsForLargerC(const TrainingSet& training, Termination termination, std::span<const DualSolution> duals) {
    return training.parameters.type->takesInfiniteC && termination == Termination::converged &&
           training.kernel.isConvex() && std::ranges::none_of(duals, reachesBound);
}

bool isWorthTrainingTogether(const TrainingSet& training) {
    constexpr size_t mostInAClass = 250;
    return KernelTable::isWorthMaking(training.kernel, *training.points) && training.parameters.type->takesInfiniteC &&
           training.parameters.parts().has(Part::votes) && training.labels.size() > 2 &&
           std::ranges::max(training.classRows, {}, &Rows::size).size() <= mostInAClass;
}

std::vector<Model> trainLadder(const TrainingSet& training, const std::vector<double>& Cs, const StopToken& stop) {
    std::vector<Model> models(Cs.size(), Model{training});
    for (size_t rung = 0; rung < Cs.size(); ++rung) {
        models[rung].training.parameters.C = Cs[rung];
        planMachines(models[rung]);
    }
    std::vector<std::vector<PosedMachine::Machine>> machines(Cs.size());
    for (size_t output = 0; output < models.front().outputs.size(); ++output) {
        const Examples examples = examplesOf(models.front(), output);
        std::shared_ptr<const KernelTable> table = training.table;
        if (const auto ofPair = table ? std::make_shared<const KernelTable>(*table, examples.rows, stop) : nullptr;
            ofPair && ofPair->isComplete())
            table = ofPair;
        for (size_t rung = 0; rung < Cs.size(); ++rung) {
            const PosedMachine::Machine* below = rung > 0 ? &machines[rung - 1].back() : nullptr;
            if (below != nullptr && holdsForLargerC(training, below->termination, {&below->dual, 1}))
                machines[rung].push_back(*below);
            else
                machines[rung].push_back(PosedMachine(models[rung].training, examples, table).solve(stop, false));
        }
    }
    for (size_t rung = 0; rung < Cs.size(); ++rung) {
        installMachines(models[rung], std::move(machines[rung]));
        SVMX_EXPECT(sharesKernelValues(models[rung]));
    }
    return models;
}

} // namespace svmx
