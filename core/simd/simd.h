#pragma once

// The inner loops, compiled for every vector instruction set and chosen at run time.

#include "core/plane/points.h"

#include <array>
#include <cstdint>
#include <new>
#include <span>
#include <string>
#include <vector>

namespace svmx::simd {

using Values = std::span<const double>;
using Output = std::span<double>;

/// No instruction set uses more lanes than this.
inline constexpr size_t maxLanes = 8;
/// The dual problem is handled in blocks of this many rows, and its arrays are padded to whole blocks.
inline constexpr size_t blockSize = 32;

inline size_t padded(size_t count) {
    return (count + blockSize - 1) / blockSize * blockSize;
}

/// Loads that straddle two cache lines cost double.
template <class T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <class Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>&) {}
    bool operator==(const CacheLineAllocator&) const = default;
    T* allocate(size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* memory, size_t) { ::operator delete(memory, alignment); }
};
using Array = std::vector<double, CacheLineAllocator<double>>;

// Instruction sets

/// The names of the instruction sets that this processor can run, best first.
std::vector<std::string> instructionSets();
/// Chooses among `instructionSets()`; an empty name means the best. Not while anything is computing.
void useInstructionSet(const std::string& name = {});

// Kernels

/// Below exp(−40) = 4·10⁻¹⁸, a kernel value is lost in the rounding of any sum that it joins, and is taken as zero.
inline constexpr double negligibleExponent = -40;

/// Consecutive points of a matrix that is stored column after column.
struct PointRun {
    const double* data = nullptr;
    /// From one column to the next.
    size_t stride = 0;
    size_t count = 0;
    size_t dimension = 0;

    const double* column(size_t axis) const { return data + axis * stride; }
    PointRun part(size_t first, size_t size) const { return {data + first, stride, size, dimension}; }
    /// A point's first two coordinates.
    Point inPlane(size_t i) const { return {data[i], dimension > 1 ? data[stride + i] : 0}; }
    Box boundsInPlane() const {
        Box box;
        for (size_t i = 0; i < count; ++i)
            box.include(inPlane(i));
        return box;
    }
};

/// A kernel as a function of one number t, which is x·z or ‖x − z‖².
enum class Profile {
    /// t
    identity,
    /// (γt + coef0)ᵈ
    power,
    /// exp(−γt)
    bell,
    /// tanh(γt + coef0)
    tanh,
};

constexpr bool readsDistance(Profile profile) {
    return profile == Profile::bell;
}

struct Shape {
    Profile profile = Profile::identity;
    double gamma = 1;
    int degree = 1;
    double coef0 = 0;
};

/// Turns each t into its kernel value.
void applyProfile(const Shape& shape, Output values);
/// out[i] = K(source, targets[i]), where `source` is a run of one point.
void kernelRow(const Shape& shape, PointRun source, PointRun targets, Output out);
/// `kernelRow` for these blocks of the targets alone, one after the other. A rough bell is quicker.
void kernelBlocks(const Shape& shape, PointRun source, PointRun targets, std::span<const std::uint32_t> blocks,
                  bool isRough, double* out);
inline constexpr double roughBellError = 1e-8;
/// The squared distance from a point to each box that has these opposite corners, in the plane.
void distancesToBoxes(Point point, PointRun lowCorners, PointRun highCorners, Output out);
/// out[i] += Σⱼ weights[j] K(sources[j], targets[i]), for points on a line or in the plane.
void addKernelTerms(const Shape& shape, PointRun sources, Values weights, PointRun targets, Output out);
/// out[i] = height · exp(−gamma (x[i] − centre)²)
void gaussian(double gamma, double centre, double height, Values x, Output out);

/// A window of nodes, `stride` values apart from row to row, that holds all where a point's bell is not negligible.
/// At node (i, j) of the window, the bell of a point at `offset` is exp(−decay ‖(i, j) − offset‖²).
struct BellWindow {
    static constexpr size_t height = 32;
    /// With room to start each row on a cache line, as it must.
    static constexpr size_t width = height + maxLanes;
    size_t stride = 0;
    double decay = 0;
};
/// Adds `height` times the bell to the window that starts at `corner`.
void spreadBell(const BellWindow& window, Point offset, double height, double* corner);
/// The sum of the window's values, weighted by the bell.
double gatherBell(const BellWindow& window, Point offset, const double* corner);

// Matrix products

/// Points are packed in panels of this many: first all their first coordinates, then all their second, and so on.
/// Last comes each point's term in the expanded distance.
inline constexpr size_t panelSize = 8;
constexpr size_t packedLength(size_t dimension) {
    return dimension + 1;
}
/// Where the values for each point of a panel go.
using PanelRows = std::array<double*, panelSize>;

enum class Measure {
    dot,
    squaredDistance,
    /// As ‖x‖² + ‖z‖² − 2x·z, which takes half the arithmetic, but cancels far from the origin.
    expandedDistance,
    l1,
};

/// Fills in the last terms of a panel, rounded so that the expanded distance between equal points is 0.
void completePanel(size_t dimension, double* panel);

/// rows[s][i] = the measure between point s of the panel `sources` and point i of the consecutive panels `targets`.
/// The result is the same to the last bit whichever of two points is the source.
void measurePanels(Measure measure, size_t dimension, const double* sources, const double* targets, size_t targetPanels,
                   const PanelRows& rows);

// Formulas

enum class Operation { add, subtract, multiply, divide, power, min, max, negate, abs, sqrt, exp, log, tanh, sin, cos };

/// out[i] = operation(a[i], b[i]), with the infinities and NaNs of the standard library. Functions of one argument
/// ignore b. The length must be a multiple of `maxLanes`, and `out` may be either input.
void operate(Operation operation, const double* a, const double* b, Output out);

// The dual problem

/// Padded arrays of equal length: each coefficient, its bounds and its residual.
struct DualArrays {
    const double* beta = nullptr;
    const double* lower = nullptr;
    const double* upper = nullptr;
    double* residual = nullptr;
    size_t size = 0;
    /// For each block as last surveyed, its highest residual and minus its lowest, in the sense of `Extremes`.
    /// They are padded to whole vectors with −∞.
    Output blockRise;
    Output blockFall;
    /// `size` bytes each, in which a survey notes which coefficients can move that way. Steps then read far less.
    std::uint8_t* canRise = nullptr;
    std::uint8_t* canFall = nullptr;
};

/// The largest residual whose coefficient can rise and the smallest whose coefficient can fall.
/// Among equals the last row wins, as in LIBSVM.
struct Extremes {
    size_t riser = 0;
    size_t faller = 0;
    double highest = -infinity;
    double lowest = infinity;

    double violation() const { return highest - lowest; }
};

/// The blocks of a kernel row that are not negligible, in rising order, and their values one after the other.
struct SparseRow {
    std::span<const std::uint32_t> blocks;
    Values values;
    /// The places in `blocks` of those that may hold a value near the row's largest.
    std::span<const std::uint32_t> closePlaces;
};

struct Partner {
    size_t row = 0;
    double gain = -infinity;
};

/// One of the two rows of a step.
struct Mover {
    size_t row = 0;
    SparseRow kernelRow;
};

struct FreeRows {
    size_t count = 0;
    double residualSum = 0;
};

/// The curvature that stands in for one that is not positive.
inline constexpr double flatCurvature = 1e-12;

/// Surveys every block.
Extremes findExtremes(const DualArrays& dual);
/// Each residual times `sign`, or −∞ where the coefficient cannot move in that direction.
void scoreMoves(const DualArrays& dual, double sign, Output scores);
/// Raises each score to the row's urge: how far its residual is above `riseLevel` if it can only rise, or below
/// `fallLevel` if it can only fall, and ∞ if it can do both.
void scoreUrges(const DualArrays& dual, double riseLevel, double fallLevel, Output scores);
/// The last position of the largest value. The length must be a multiple of `maxLanes`.
size_t lastLargest(Values values);
FreeRows tallyFreeRows(Values beta, Values lower, Values upper, Values residual);
/// residual −= step · (the riser's row − the faller's), and the extremes that result. Surveys only the blocks that
/// change. No other coefficient may have moved since the last survey.
Extremes stepResiduals(const DualArrays& dual, double step, const Mover& riser, const Mover& faller);
/// The row within the riser's kernel row that can fall and, paired with it, has the largest slope²/curvature.
/// A rough choice searches only the close blocks. It needs no divisions, and may gain an eighth less than their best.
Partner bestPartner(const DualArrays& dual, const Mover& riser, const double* diagonal, bool isRough);

// Dense algebra

/// The largest |value|, or 0 if there are none.
double largestSize(Values values);
/// Σ |value|
double sumOfSizes(Values values);

/// out += Σⱼ weights[j] · columns[j], where each column is as long as `out`.
void addCombination(std::span<const double* const> columns, Values weights, Output out);

/// out[i] = values[places[i]], for whole blocks of places. Meanwhile the same places of `soon` are sent for.
void gather(const double* values, const double* soon, std::span<const size_t> places, double* out);
/// out[r · width + c] += Σₖ down[k · height + r] · across[k · width + c], for k below `terms`.
void addOuterProducts(size_t terms, Values across, Values down, Output out);
/// corner[r · stride + c] += down[r] · across[c]
void addOuterProduct(Values across, Values down, double* corner, size_t stride);
/// out[i] += Σₖ weights[k] / (1 + factors[k] · across[k · width + i]), where `out` is `width` long.
void addLogistics(Values weights, Values factors, Values across, Output out);

// Triangular factors

/// A lower triangle L, stored column after column in an `Array`. The stride is a multiple of `maxLanes`.
struct Triangle {
    const double* data = nullptr;
    size_t stride = 0;

    const double* column(size_t j) const { return data + j * stride; }
};

/// Solves L x = b in place, for the corner of L that is as large as x. That is an `Array` of whole vectors.
void solveLower(Triangle factor, Output x);
/// The same for Lᵀ x = b.
void solveLowerTransposed(Triangle factor, Output x);
/// `solveLower` for a panel of right-hand sides, whose entry i is at x[i · panelSize], from the `known` unknowns on.
void solveLowerPanel(Triangle factor, size_t known, size_t size, double* x);
/// (a, b) ← (c a + s b, c b − s a)
void rotate(double cosine, double sine, Output a, Output b);

} // namespace svmx::simd
