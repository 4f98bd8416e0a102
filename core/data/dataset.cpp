#include "core/data/dataset.h"

#include "core/support/numbers.h"

namespace svmx {

void Dataset::add(const Sample& sample) {
    points.add(sample.point);
    labels.push_back(sample.label);
    weights.push_back(sample.weight);
    heldOut.push_back(sample.heldOut);
}

void Dataset::set(size_t row, const Sample& sample) {
    points.set(row, sample.point);
    labels[row] = sample.label;
    weights[row] = sample.weight;
    heldOut[row] = sample.heldOut;
}

size_t Dataset::classNamed(const std::string& name) {
    if (std::ranges::count(classes, name) == 0) {
        classes.push_back(name);
        sortClasses();
    }
    return static_cast<size_t>(std::ranges::find(classes, name) - classes.begin());
}

void Dataset::sortClasses() {
    const auto value = [](const std::string& name) { return parseFinite(name); };
    const bool numeric = std::ranges::all_of(classes, [&](const auto& name) { return value(name).has_value(); });
    Rows order = allRows(classes.size());
    std::ranges::stable_sort(order, [&](size_t a, size_t b) {
        return numeric ? value(classes[a]) < value(classes[b]) : classes[a] < classes[b];
    });
    Rows position(order.size());
    for (size_t i = 0; i < order.size(); ++i)
        position[order[i]] = i;
    classes = pick(classes, order);
    labels = pick(position, labels);
}

std::vector<Rows> Dataset::rowsByClass(const Rows& rows) const {
    std::vector<Rows> groups(classes.size());
    for (const size_t row : rows)
        groups[labels[row]].push_back(row);
    return groups;
}

Dataset pick(const Dataset& data, const Rows& rows) {
    return {pick(data.points, rows),
            pick(data.labels, rows),
            pick(data.weights, rows),
            pick(data.heldOut, rows),
            data.classes,
            data.xName,
            data.yName};
}

Dataset emptyDataset(size_t classCount) {
    Dataset data;
    for (size_t label = 0; label < classCount; ++label)
        data.classes.push_back(std::to_string(label));
    return data;
}

} // namespace svmx
