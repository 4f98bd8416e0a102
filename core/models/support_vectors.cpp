#include "core/models/support_vectors.h"

namespace svmx {
namespace {

bool hasRole(const DualSolution& dual, Support wanted) {
    for (size_t index = 0; index < dual.size(); ++index)
        if (dual.supportAt(index) == wanted)
            return true;
    return false;
}

} // namespace

std::vector<Support> supportRoles(const Model& model) {
    std::vector<Support> roles(model.data().size(), Support::none);
    for (const DualSolution& dual : model.duals)
        for (size_t index = 0; index < dual.size(); ++index)
            roles[dual.rows[index]] = std::max(roles[dual.rows[index]], dual.supportAt(index));
    return roles;
}

Rows interceptHolders(const Model& model) {
    Rows holders;
    for (const DualSolution& dual : model.duals) {
        const double play = dual.interceptPlay.span() / 2;
        for (size_t index = 0; index < dual.size() && play > 0 && std::isfinite(play); ++index)
            if (dual.coefficients[index] == 0 && dual[index].clearance < play + 1e-9)
                holders.push_back(dual.rows[index]);
    }
    return holders;
}

bool reachesBound(const DualSolution& dual) {
    return hasRole(dual, Support::bound);
}

SupportLayout supportLayout(const Model& model) {
    const std::vector<Support> roles = supportRoles(model);
    SupportLayout layout;
    Columns columns(roles.size());
    for (Rows classRows : model.training.classRows) {
        std::erase_if(classRows, [&](size_t row) { return roles[row] == Support::none; });
        for (const size_t row : classRows) {
            columns[row] = layout.rows.size();
            layout.rows.push_back(row);
        }
        layout.counts.push_back(classRows.size());
    }

    const size_t lines = model.votes() ? model.classCount() - 1 : model.duals.size();
    layout.coefficients.assign(lines, std::vector<double>(layout.rows.size()));
    for (size_t output = 0; output < model.duals.size(); ++output) {
        const DualSolution& dual = model.duals[output];
        const auto [first, second] = model.outputs[output];
        for (size_t index = 0; index < dual.size(); ++index) {
            // Pair (i, j) keeps class i's coefficients in line j − 1, and class j's in line i.
            size_t line = output;
            if (model.votes())
                line = dual.targets[index] > 0 ? *second - 1 : first;
            if (dual.coefficients[index] != 0)
                layout.coefficients[line][columns[dual.rows[index]]] = dual.coefficients[index];
        }
    }
    return layout;
}

} // namespace svmx
