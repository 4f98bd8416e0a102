#include "core/data/conflicts.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace svmx {

Rows conflictingRows(const Dataset& data) {
    if (data.classes.size() < 2)
        return {};
    // Equal rows get equal digests, and so end up side by side.
    std::vector<std::pair<std::uint64_t, size_t>> digests(data.size());
    for (size_t row = 0; row < data.size(); ++row)
        digests[row].second = row;
    for (const Feature& feature : data.features)
        for (auto& [digest, row] : digests)
            digest = (std::rotl(digest, 29) ^ std::bit_cast<std::uint64_t>((*feature.values)[row] + 0.0)) *
                     0x9E3779B97F4A7C15U;
    std::ranges::sort(digests);

    const auto areEqual = [&](size_t a, size_t b) {
        return std::ranges::all_of(data.features, [&](const Feature& f) { return (*f.values)[a] == (*f.values)[b]; });
    };
    Rows conflicts;
    for (size_t first = 0, end = 0; first < digests.size(); first = end) {
        const auto [digest, lead] = digests[first];
        bool isMixed = false;
        for (end = first + 1;
             end < digests.size() && digests[end].first == digest && areEqual(digests[end].second, lead); ++end)
            isMixed = isMixed || data.labels[digests[end].second] != data.labels[lead];
        for (size_t i = first; isMixed && i < end; ++i)
            conflicts.push_back(digests[i].second);
    }
    return conflicts;
}

} // namespace svmx
