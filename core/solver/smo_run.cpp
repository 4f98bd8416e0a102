#include "core/solver/smo_run.h"

#include "core/solver/smo.h"

namespace svmx {

struct SmoRun::Parts {
    explicit Parts(QuadraticProblem posed) : problem(std::move(posed)) {}

    QuadraticProblem problem;
    Dual dual{problem, problem.start, {}};
    Smo smo{dual};
    size_t steps = 0;
};

SmoRun::SmoRun(const QuadraticProblem& problem) {
    SVMX_EXPECT(problem.isWellFormed());
    parts_ = std::make_unique<Parts>(problem);
}

SmoRun::~SmoRun() = default;

double SmoRun::violation() const {
    return parts_->smo.extremes().violation();
}

std::array<size_t, 2> SmoRun::step() {
    SVMX_EXPECT(violation() > 0);
    ++parts_->steps;
    const auto [riser, faller] = parts_->smo.step();
    return {riser, faller};
}

Solution SmoRun::state() {
    Solution solution = parts_->dual.state();
    solution.iterations = parts_->steps;
    return solution;
}

} // namespace svmx
