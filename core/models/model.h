#pragma once

#include "core/kernels/decision_function.h"
#include "core/models/dual_solution.h"
#include "core/models/training_set.h"
#include "core/solver/solver.h"

namespace svmx {

/// Stands for every class but one: the other side of a one-against-the-rest boundary, or an outlier.
inline constexpr size_t otherLabel = maxClasses;

/// A number that a model computes for each point. Its sides are positions in `Model::labels`.
struct Output {
    size_t positive = 0;
    /// None if it is the score of one class against the rest, or a value to predict.
    std::optional<size_t> negative;
};

/// Outputs that are computed together instead of each by a function of its own. Each gives a column for each output.
class JointOutputs {
public:
    virtual ~JointOutputs() = default;
    virtual Matrix at(const Matrix& points, const StopToken& stop) const = 0;
    /// As `DecisionFunction::onLattice`.
    virtual Matrix onLattice(const Plane& plane, const std::vector<double>& xs, const std::vector<double>& ys,
                             const StopToken& stop) const = 0;
};

/// Why there is no model.
struct Obstacle {
    enum class Kind {
        noPoints,
        oneClass,
        overflow,
        /// No function has a hard margin, or stays within the tube.
        needsSlack,
        infiniteC,
        nuTooLarge,
        /// The classes overlap more than ν allows for, so that w = 0 and there is no margin.
        nuTooSmall,
        tooManyNeighbours,
    };

    Kind kind;
    size_t output = 0;
    /// The largest value that the parameter can take.
    double limit = 0;
};

struct Predictions {
    /// Labels of the dataset, or `otherLabel`. Empty in regression.
    std::vector<size_t> labels;
    /// f(x), if the model has only one output.
    std::vector<double> values;
};

/// Is shown the position of a point, and the outputs there.
using OutputVisitor = std::function<void(size_t, std::span<const double>)>;

/// A trained model: some outputs, a rule that turns them into a prediction, and whichever parts it has besides.
/// It takes prepared points.
struct Model {
    TrainingSet training;
    std::optional<Obstacle> obstacle;
    /// The worst among the outputs.
    Termination termination = Termination::converged;
    std::vector<size_t> iterations;

    /// What it can predict, as labels of the dataset. Empty in regression.
    std::vector<size_t> labels;
    /// One for each pair of classes, which then vote; or one for each class, of which the largest wins.
    /// Two classes need only one, which is positive for the second.
    std::vector<Output> outputs;
    /// False where only the differences between outputs mean anything, so that none has a boundary of its own.
    bool outputsStandAlone = true;
    /// A single output predicts its positive side from this value upwards.
    double threshold = 0;
    /// About the size of a clear lead in the outputs, for shading.
    double outputUnit = 1;

    /// One for each output, unless `joint` computes them.
    std::vector<DecisionFunction> functions;
    std::shared_ptr<const JointOutputs> joint;
    /// One for each output, or none.
    std::vector<DualSolution> duals;
    /// Each class's probability from the outputs, if that needs no calibration.
    std::function<std::vector<double>(std::span<const double>)> probabilities;

    const Dataset& data() const { return *training.data; }
    bool isUsable() const { return !obstacle; }
    size_t classCount() const { return labels.size(); }
    bool votes() const { return outputs.size() > 1 && outputs.front().negative; }
    /// Whether `only` applies.
    bool canIsolateOutputs() const { return !functions.empty() && outputsStandAlone; }
    /// w and b of an output in the units of training, if it is linear.
    std::optional<LinearForm> linearForm(size_t output) const;

    /// One output as a model of its own, with two sides.
    Model only(size_t output) const;

    /// A column for each output.
    Matrix outputsAt(const Matrix& points, const StopToken& stop = {}) const;
    /// Calls `visit(i, outputs)` for each point in turn, in bounded memory.
    void forEachPoint(const Matrix& points, const OutputVisitor& visit, const StopToken& stop = {}) const;
    /// The predicted class, as a position in `labels`.
    size_t winner(std::span<const double> values, bool breakTies) const;
    /// A score for each of `labels`, which grows with the model's confidence in it.
    std::vector<double> classScores(std::span<const double> values) const;
    Predictions predict(const Matrix& points, bool breakTies, const StopToken& stop = {}) const;
    /// The same for these rows of its own dataset.
    Predictions predictRows(const Rows& rows, bool breakTies, const StopToken& stop = {}) const;
};

/// Throws `Cancelled` soon after a stop is requested.
Model train(TrainingSet training, const StopToken& stop = {}, const Progress& progress = {});

/// The outputs of a model that scores each class against the rest.
std::vector<Output> classOutputs(size_t classCount);

} // namespace svmx
