#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <utility>
#include <vector>

namespace svmx {

/// The streams of NumPy's `RandomState`, which the standard distributions do not reproduce.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t word() { return static_cast<std::uint32_t>(engine_()); }
    /// In [0, 1), from 53 random bits.
    double uniform();
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// Standard normal, by Marsaglia's polar method.
    double normal();
    /// In [0, most], by masking and rejection.
    std::uint32_t upTo(std::uint32_t most);

    template <class T>
    void shuffle(std::vector<T>& values) {
        for (std::size_t count = values.size(); count > 1; --count)
            std::swap(values[count - 1], values[upTo(static_cast<std::uint32_t>(count - 1))]);
    }

private:
    std::mt19937 engine_;
    std::optional<double> spareNormal_;
};

} // namespace svmx
