#pragma once

#include "core/models/model.h"

namespace svmx {

/// For each row of the dataset, its highest role in any machine.
std::vector<Support> supportRoles(const Model& model);

/// Where a machine has no free support vector, a range of b is optimal, and b is its middle. These rows have α = 0 and
/// yet mark an end of such a range, so b would move without them.
Rows interceptHolders(const Model& model);

/// Whether any α is at its bound.
bool reachesBound(const DualSolution& dual);

inline size_t supportCount(const std::vector<Support>& roles) {
    return roles.size() - static_cast<size_t>(std::ranges::count(roles, Support::none));
}

/// The support vectors as scikit-learn's attributes lay them out. One against the rest has a row of coefficients for
/// each class.
struct SupportLayout {
    /// `support_`, as rows of the dataset.
    Rows rows;
    /// `n_support_`
    std::vector<size_t> counts;
    /// `dual_coef_`
    std::vector<std::vector<double>> coefficients;
};

SupportLayout supportLayout(const Model& model);

} // namespace svmx
