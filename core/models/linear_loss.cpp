#include "core/models/linear_loss.h"

#include "core/models/design_matrix.h"

#include <Eigen/Cholesky>
#include <utility>

namespace svmx {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr size_t mostNewtonSteps = 200;
/// Above this many features, factoring the Hessian costs more than it saves, and its diagonal serves.
constexpr Index mostFactoredFeatures = 200;

double dotOf(const MatrixXd& a, const MatrixXd& b) {
    return (a.array() * b.array()).sum();
}

/// The unknowns are W with b as a last row, for points that are centred and then given a last feature of 1.
class Newton {
public:
    Newton(const Matrix& points, LinearLoss& loss, Intercept intercept, const StopToken& stop)
        : loss_(loss), points_(points, stop), features_(points_.means().size()), toIntercept_(features_ + 1),
          interceptPenalty_(intercept == Intercept::penalised ? 1 : 0) {
        toIntercept_ << -points_.means().transpose(), 1;
    }

    Termination run(MatrixXd& unknowns, size_t& steps) {
        MatrixXd gradient;
        double objective = evaluate(unknowns, gradient);
        for (; steps < mostNewtonSteps && std::isfinite(objective); ++steps) {
            const MatrixXd direction = newtonDirection(gradient);
            const double expectedGain = -dotOf(gradient, direction);
            if (!std::isfinite(expectedGain))
                break;
            if (expectedGain <= 1e-13 * objective) {
                unknowns += direction;
                return Termination::converged;
            }
            const double before = objective;
            double length = 2;
            do {
                length /= 2;
                objective = evaluate(unknowns + length * direction, gradient);
            } while (!(objective <= before - 1e-4 * length * expectedGain) && length > 1e-12);
            if (!(objective < before))
                return expectedGain <= 1e-9 * before ? Termination::converged : Termination::precisionLimit;
            unknowns += length * direction;
        }
        return steps == mostNewtonSteps ? Termination::precisionLimit : Termination::overflow;
    }

    DecisionFunction functionOf(const VectorXd& unknowns) const {
        return DecisionFunction::linear({unknowns.begin(), unknowns.end() - 1}, toIntercept_.dot(unknowns));
    }

private:
    MatrixXd penaltyTimes(const MatrixXd& unknowns) const {
        MatrixXd product = unknowns;
        product.row(features_).setZero();
        return product + interceptPenalty_ * toIntercept_ * (toIntercept_.transpose() * unknowns);
    }

    double evaluate(const MatrixXd& unknowns, MatrixXd& gradient) {
        MatrixXd slopes;
        const double loss = loss_.evaluate(points_.times(unknowns), slopes);
        const MatrixXd pull = penaltyTimes(unknowns);
        gradient = pull + points_.transposedTimes(slopes);
        return loss + dotOf(unknowns, pull) / 2;
    }

    std::function<MatrixXd(const MatrixXd&)> preconditioner() const {
        // The floor keeps it definite where no point bends the loss.
        const VectorXd curvature = loss_.typicalCurvature().cwiseMax(1e-30);
        if (features_ > mostFactoredFeatures) {
            VectorXd diagonal = interceptPenalty_ * toIntercept_.cwiseAbs2();
            diagonal.head(features_).array() += 1;
            diagonal += points_.gramDiagonal(curvature);
            return [diagonal](const MatrixXd& residual) -> MatrixXd {
                return diagonal.cwiseInverse().asDiagonal() * residual;
            };
        }
        MatrixXd hessian = penaltyTimes(MatrixXd::Identity(features_ + 1, features_ + 1)) + points_.gram(curvature);
        hessian.diagonal() *= 1 + 1e-13;
        return [factor = Eigen::LDLT<MatrixXd>(hessian)](const MatrixXd& residual) -> MatrixXd {
            return factor.solve(residual);
        };
    }

    MatrixXd newtonDirection(const MatrixXd& gradient) const {
        const auto precondition = preconditioner();
        MatrixXd direction = MatrixXd::Zero(gradient.rows(), gradient.cols());
        MatrixXd residual = -gradient;
        MatrixXd search = precondition(residual);
        double size = dotOf(residual, search);
        const double goal = 1e-4 * size;
        for (Index step = 0; step < 20 + 2 * gradient.size() && size > goal; ++step) {
            const MatrixXd bent =
                penaltyTimes(search) + points_.transposedTimes(loss_.curvatureTimes(points_.times(search)));
            const double curvature = dotOf(search, bent);
            if (!(curvature > 0))
                return step == 0 ? search : direction;
            direction += size / curvature * search;
            residual -= size / curvature * bent;
            const MatrixXd preconditioned = precondition(residual);
            const double before = std::exchange(size, dotOf(residual, preconditioned));
            search = preconditioned + size / before * search;
        }
        return std::isfinite(size) ? direction : search;
    }

    LinearLoss& loss_;
    DesignMatrix points_;
    Index features_;
    /// Its product with the unknowns is b for the points as they were.
    VectorXd toIntercept_;
    double interceptPenalty_;
};

} // namespace

void minimiseLinearLoss(Model& model, const Rows& rows, size_t outputCount, LinearLoss& loss, Intercept intercept,
                        const StopToken& stop) {
    const Matrix& points = *model.training.points;
    Newton newton(pick(points, rows), loss, intercept, stop);
    MatrixXd unknowns = MatrixXd::Zero(static_cast<Index>(points.columnCount()) + 1, static_cast<Index>(outputCount));
    size_t steps = 0;
    model.termination = std::max(model.termination, newton.run(unknowns, steps));
    if (model.termination == Termination::overflow)
        model.obstacle = Obstacle{Obstacle::Kind::overflow};
    for (Index output = 0; output < unknowns.cols(); ++output) {
        model.functions.push_back(newton.functionOf(unknowns.col(output)));
        model.iterations.push_back(steps);
    }
}

} // namespace svmx
