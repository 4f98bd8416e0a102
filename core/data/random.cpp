#include "core/data/random.h"

#include <bit>
#include <cmath>

namespace svmx {

double Random::uniform() {
    const double high = word() >> 5U;
    const double low = word() >> 6U;
    return (high * 0x1p26 + low) * 0x1p-53;
}

double Random::normal() {
    if (spareNormal_)
        return *std::exchange(spareNormal_, std::nullopt);
    for (;;) {
        const double first = 2 * uniform() - 1;
        const double second = 2 * uniform() - 1;
        const double radius = first * first + second * second;
        if (radius > 0 && radius < 1) {
            const double gain = std::sqrt(-2 * std::log(radius) / radius);
            spareNormal_ = gain * first;
            return gain * second;
        }
    }
}

std::uint32_t Random::upTo(std::uint32_t most) {
    if (most == 0)
        return 0;
    const std::uint32_t mask = UINT32_MAX >> static_cast<unsigned>(std::countl_zero(most));
    for (;;)
        if (const std::uint32_t value = word() & mask; value <= most)
            return value;
}

} // namespace svmx
