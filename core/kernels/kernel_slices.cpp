// Kernel sums on a lattice in a plane. The number of features matters once for each source, never for each node.

#include "core/kernels/kernel_sum.h"
#include "core/kernels/kernel_values.h"
#include "core/kernels/plane.h"
#include "core/support/parallel.h"

namespace svmx {
namespace {

using simd::Output;
using simd::Values;

/// The cost of one term at one node, in kernel values.
constexpr double latticeTermCost = 0.08;
/// Added alone, a term costs this many times as much at each node that it reaches.
constexpr double loneTermFactor = 4;
constexpr double costWorthThreads = 5e5;
/// The product of two exponentials, squared, must not overflow.
constexpr double largestSplitArgument = 150;

double latticeCost(size_t terms, size_t nodes) {
    return latticeTermCost * static_cast<double>(terms) * static_cast<double>(nodes);
}

/// Calls `add(firstTerm, termCount, ys, out)` for batches of terms on bands of the lattice.
template <class Add>
void inBands(size_t terms, Values ys, Output out, const StopToken& stop, const Add& add) {
    constexpr size_t batch = 64;
    constexpr size_t bandHeight = 100;
    const size_t width = out.size() / ys.size();
    const bool isLarge = latticeCost(terms, out.size()) > costWorthThreads;
    const size_t bands = isLarge ? std::max<size_t>(1, ys.size() / bandHeight) : 1;
    parallelFor(bands, [&](size_t band) {
        const size_t top = band * ys.size() / bands;
        const size_t height = (band + 1) * ys.size() / bands - top;
        for (size_t first = 0; first < terms; first += batch) {
            throwIfStopped(stop);
            add(first, std::min(batch, terms - first), ys.subspan(top, height),
                out.subspan(top * width, height * width));
        }
    });
}

/// The rbf kernel is a bell along x times a bell along y, so on a lattice its terms are outer products.
void addBells(double gamma, PointRun sources, Values weights, Values xs, Values ys, Output out) {
    std::vector<double> across(sources.count * xs.size());
    std::vector<double> down(sources.count * ys.size());
    for (size_t k = 0; k < sources.count; ++k) {
        const Point source = sources.inPlane(k);
        simd::gaussian(gamma, source.x, 1, xs, {&across[k * xs.size()], xs.size()});
        simd::gaussian(gamma, source.y, weights[k], ys, {&down[k * ys.size()], ys.size()});
    }
    simd::addOuterProducts(sources.count, across, down, out);
}

/// Beyond this distance from its centre, a bell is negligible.
double bellRadius(double gamma) {
    return std::sqrt(-simd::negligibleExponent / gamma);
}

/// The run of the places, which rise or fall, that lie within `radius` of the centre.
Values placesNear(Values places, double centre, double radius) {
    const double sign = places.front() <= places.back() ? 1 : -1;
    const auto before = [&](double offset) {
        return std::ranges::partition_point(places, [=](double place) { return sign * (place - centre) < offset; });
    };
    return {before(-radius), before(radius)};
}

/// `addBells` for narrow bells, each of which reaches only a small window of the lattice.
void addNarrowBells(double gamma, PointRun sources, Values weights, Values xs, Values ys, Output out) {
    const double radius = bellRadius(gamma);
    std::vector<double> across(xs.size());
    std::vector<double> down(ys.size());
    for (size_t k = 0; k < sources.count; ++k) {
        const Point source = sources.inPlane(k);
        const Values lines = placesNear(ys, source.y, radius);
        Values columns = placesNear(xs, source.x, radius);
        if (lines.empty() || columns.empty())
            continue;
        const auto left = static_cast<size_t>(columns.data() - xs.data());
        const auto top = static_cast<size_t>(lines.data() - ys.data());
        columns = xs.subspan(left, std::min(xs.size() - left, (columns.size() / simd::maxLanes + 1) * simd::maxLanes));
        simd::gaussian(gamma, source.x, 1, columns, {across.data(), columns.size()});
        simd::gaussian(gamma, source.y, weights[k], lines, {down.data(), lines.size()});
        simd::addOuterProduct({across.data(), columns.size()}, {down.data(), lines.size()},
                              &out[top * xs.size() + left], xs.size());
    }
}

/// The share of the places that a bell reaches; infinite unless they rise or fall.
double shareReached(double gamma, Values places) {
    if (!std::ranges::is_sorted(places) && !std::ranges::is_sorted(places, std::greater()))
        return infinity;
    return std::min(1.0, 2 * bellRadius(gamma) / std::abs(places.back() - places.front()));
}

/// tanh(a + b) = 1 − 2/(1 + e²ᵃ e²ᵇ), where a depends on x alone and b on y alone. The targets are (x, y, 1).
void addSigmoids(const Kernel& kernel, PointRun sources, Values weights, Values xs, Values ys, Output out) {
    std::vector<double> across(sources.count * xs.size());
    std::vector<double> numerators(sources.count);
    for (size_t k = 0; k < sources.count; ++k) {
        numerators[k] = -2 * weights[k];
        for (size_t i = 0; i < xs.size(); ++i)
            across[k * xs.size() + i] = std::exp(2 * kernel.gamma * sources.column(0)[k] * xs[i]);
    }
    const double constant = std::reduce(weights.begin(), weights.end());
    for (double& value : out)
        value += constant;
    std::vector<double> factors(sources.count);
    for (size_t line = 0; line < ys.size(); ++line) {
        for (size_t k = 0; k < sources.count; ++k) {
            const double product = sources.column(1)[k] * ys[line] + sources.column(2)[k];
            factors[k] = std::exp(2 * (kernel.gamma * product + kernel.coef0));
        }
        simd::addLogistics(numerators, factors, across, out.subspan(line * xs.size(), xs.size()));
    }
}

/// Takes the part along `direction` out of each offset, and writes its size to `along`.
/// `steps` go from multiples of the direction to lengths.
void splitOff(std::vector<double> direction, Matrix& offsets, Output along, std::vector<double>& steps) {
    const double length = std::sqrt(std::inner_product(direction.begin(), direction.end(), direction.begin(), 0.0));
    for (double& step : steps)
        step *= length;
    if (length == 0)
        return;
    for (double& component : direction)
        component /= length;
    std::ranges::copy(productsWith(offsets, direction), along.begin());
    for (size_t axis = 0; axis < direction.size(); ++axis)
        for (size_t i = 0; i < along.size(); ++i)
            offsets(i, axis) -= along[i] * direction[axis];
}

} // namespace

// A bell at a height h above the plane meets it in a bell of the same width, lower by exp(−γh²).
void KernelSum::addBellsOnLattice(const Plane& plane, std::vector<double> xs, std::vector<double> ys, Output out,
                                  const StopToken& stop) const {
    Matrix offsets = relativeTo(sources_, plane.origin);
    Matrix feet(weights_.size(), 2);
    splitOff(plane.across, offsets, feet.column(0), xs);
    splitOff(plane.up, offsets, feet.column(1), ys);
    std::vector<double> lowered = squaredLengths(runOf(offsets));
    simd::applyProfile({simd::Profile::bell, kernel_.gamma}, lowered);
    std::ranges::transform(lowered, weights_, lowered.begin(), std::multiplies());

    const KernelSum flat(kernel_, feet, lowered);
    const double narrowCost = loneTermFactor * shareReached(kernel_.gamma, xs) * shareReached(kernel_.gamma, ys);
    const auto add = narrowCost < 1 ? addNarrowBells : addBells;
    if (flat.gridCost(out.size()) < std::min(narrowCost, 1.0) * latticeCost(flat.weights_.size(), out.size()))
        return flat.addAt(latticePoints({{0, 0}, {1, 0}, {0, 1}}, xs, ys), out, stop);
    inBands(flat.weights_.size(), ys, out, stop, [&](size_t first, size_t count, Values band, Output part) {
        add(kernel_.gamma, runOf(flat.sources_).part(first, count), {&flat.weights_[first], count}, xs, band, part);
    });
}

// z·(origin + x·across + y·up) = (z·across, z·up, z·origin)·(x, y, 1)
void KernelSum::addDotsOnLattice(const Plane& plane, const std::vector<double>& xs, const std::vector<double>& ys,
                                 Output out, const StopToken& stop) const {
    Matrix seen(weights_.size(), 3);
    std::ranges::copy(productsWith(sources_, plane.across), seen.column(0).begin());
    std::ranges::copy(productsWith(sources_, plane.up), seen.column(1).begin());
    std::ranges::copy(productsWith(sources_, plane.origin), seen.column(2).begin());

    const double largestDot = simd::largestSize(seen.column(0)) * simd::largestSize(xs) +
                              simd::largestSize(seen.column(1)) * simd::largestSize(ys) +
                              simd::largestSize(seen.column(2));
    if (kernel_.type->profile == simd::Profile::tanh &&
        kernel_.gamma * largestDot + std::abs(kernel_.coef0) < largestSplitArgument)
        return inBands(weights_.size(), ys, out, stop, [&](size_t first, size_t count, Values band, Output part) {
            addSigmoids(kernel_, runOf(seen).part(first, count), {&weights_[first], count}, xs, band, part);
        });
    addAtLatticePoints(KernelSum(kernel_, seen, weights_), {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}, xs, ys, out, stop);
}

} // namespace svmx
