#include "core/svm/support_vectors.h"

namespace svmx {

namespace {

/// Calls `visit(row, role)` for each support vector of each pair.
template <class Visit>
void forEachSupportVector(const Model& model, const Visit& visit) {
    for (const auto& [classes, solution] : model.pairs) {
        const Rows rows = model.training.rowsOf(classes);
        for (size_t i = 0; i < rows.size(); ++i)
            if (const double beta = solution.beta[i]; beta != 0) {
                const double bound = model.training.boundOf(rows[i], beta > 0 ? classes.first : classes.second);
                visit(rows[i], std::abs(beta) < bound ? Support::free : Support::bound);
            }
    }
}

} // namespace

std::vector<Support> supportRoles(const Model& model) {
    std::vector<Support> roles(model.training.data->size(), Support::none);
    forEachSupportVector(model, [&](size_t row, Support role) { roles[row] = std::max(roles[row], role); });
    return roles;
}

bool reachesBound(const Model& model) {
    bool reaches = false;
    forEachSupportVector(model, [&](size_t, Support role) { reaches = reaches || role == Support::bound; });
    return reaches;
}

SupportLayout supportLayout(const Model& model) {
    const std::vector<Support> roles = supportRoles(model);
    SupportLayout layout;
    Rows columns(roles.size());
    for (const Rows& classRows : model.training.classRows) {
        const size_t before = layout.rows.size();
        for (const size_t row : classRows)
            if (roles[row] != Support::none) {
                columns[row] = layout.rows.size();
                layout.rows.push_back(row);
            }
        layout.counts.push_back(layout.rows.size() - before);
    }

    layout.coefficients.assign(model.classCount() - 1, std::vector<double>(layout.rows.size()));
    for (const auto& [classes, solution] : model.pairs) {
        const Rows rows = model.training.rowsOf(classes);
        for (size_t i = 0; i < rows.size(); ++i)
            if (const double beta = solution.beta[i]; beta != 0)
                layout.coefficients[beta > 0 ? classes.second - 1 : classes.first][columns[rows[i]]] =
                    reportedSign(model) * beta;
        layout.intercepts.push_back(reportedSign(model) * solution.function.intercept());
    }
    return layout;
}

} // namespace svmx
