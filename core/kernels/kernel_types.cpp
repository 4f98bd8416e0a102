// The kernels that there are. To add one, describe it here and give its vector formula in core/simd/profiles-inl.h.

#include "core/kernels/kernel_values.h"
#include "core/kernels/plane_geometry.h"
#include "core/support/translatable.h"

namespace svmx {
namespace {

using Row = std::span<const double>;

double squaredDistance(Row a, Row b) {
    double sum = 0;
    for (size_t i = 0; i < a.size(); ++i)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
}

double largestDot(const Matrix& points) {
    const std::vector<double> lengths = squaredLengths(runOf(points));
    return lengths.empty() ? 0 : std::ranges::max(lengths);
}

/// An upper bound on |γ x·z + coef0|.
double largestArgument(const Kernel& kernel, const Matrix& points) {
    return kernel.gamma * largestDot(points) + std::abs(kernel.coef0);
}

KernelFacts polynomialFacts(const Kernel& kernel) {
    KernelFacts facts{.isConvex = kernel.coef0 >= 0 || kernel.degree <= 1};
    if (facts.isConvex && kernel.degree > 0 && kernel.gamma > 0)
        facts.polynomial = Polynomial{kernel.gamma, kernel.coef0, kernel.degree};
    return facts;
}

/// A formula gives no bound, so its values are looked at: all of them for small sets, and else those of a sample.
/// Infinite if one of them is not finite.
double largestSampledValue(const Kernel& kernel, const Matrix& points) {
    constexpr size_t sampleSize = 320;
    const Matrix sample = pick(points, thinned(allRows(points.rowCount()), sampleSize));
    const Matrix block = kernel.block(sample, sample);
    double largest = 0;
    const auto include = [&](Row values) {
        for (const double value : values)
            largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : infinity;
    };
    include({block.data(), block.rowCount() * block.columnCount()});
    include(kernelDiagonal(kernel, points));
    return largest;
}

constexpr KernelType linear{
    .key = "linear",
    .formula = "x·z",
    .help = TRANSLATABLE("SettingTables", "Straight boundaries."),
    .value = [](const Kernel&, Row a, Row b) { return dotOf(a, b); },
    .profile = simd::Profile::identity,
    .facts = [](const Kernel&) { return KernelFacts{.isConvex = true, .isLinear = true, .polynomial = Polynomial()}; },
    .magnitude = [](const Kernel&, const Matrix& points) { return largestDot(points); },
};

constexpr KernelType poly{
    .key = "poly",
    .formula = "(γ x·z + coef0)ᵈ",
    .help = TRANSLATABLE("SettingTables", "Boundaries that are polynomial curves."),
    .usesGamma = true,
    .usesDegree = true,
    .usesCoef0 = true,
    .value = [](const Kernel& k, Row a, Row b) { return std::pow(k.gamma * dotOf(a, b) + k.coef0, k.degree); },
    .profile = simd::Profile::power,
    .facts = polynomialFacts,
    .magnitude = [](const Kernel& k, const Matrix& points) { return std::pow(largestArgument(k, points), k.degree); },
};

constexpr KernelType rbf{
    .key = "rbf",
    .formula = "exp(−γ ‖x − z‖²)",
    .help = TRANSLATABLE("SettingTables", "A bump around each support vector: boundaries of any shape."),
    .usesGamma = true,
    .value = [](const Kernel& k, Row a, Row b) { return std::exp(-k.gamma * squaredDistance(a, b)); },
    .profile = simd::Profile::bell,
    .facts = [](const Kernel& k) { return KernelFacts{.isConvex = true, .bellRate = k.gamma}; },
    .magnitude = [](const Kernel&, const Matrix&) { return 1.0; },
};

constexpr KernelType sigmoid{
    .key = "sigmoid",
    .formula = "tanh(γ x·z + coef0)",
    .help = TRANSLATABLE("SettingTables", "A soft step, as in a neural network. Not a true inner product."),
    .usesGamma = true,
    .usesCoef0 = true,
    .value = [](const Kernel& k, Row a, Row b) { return std::tanh(k.gamma * dotOf(a, b) + k.coef0); },
    .profile = simd::Profile::tanh,
    .facts = [](const Kernel&) { return KernelFacts{.saturationLevel = 1}; },
    .magnitude = [](const Kernel& k, const Matrix& points) { return std::tanh(largestArgument(k, points)); },
};

constexpr KernelType custom{
    .key = "custom",
    .formula = "f(x·z, ‖x − z‖, Σ|xᵢ − zᵢ|)",
    .help = TRANSLATABLE("SettingTables", "A formula of your own."),
    .usesGamma = true,
    .usesDegree = true,
    .usesCoef0 = true,
    .usesFormula = true,
    .value = [](const Kernel& k, Row a, Row b) { return k.block(Matrix::ofRow(a), Matrix::ofRow(b))(0, 0); },
    .profile = std::nullopt,
    .facts = [](const Kernel&) { return KernelFacts(); },
    .magnitude = largestSampledValue,
};

} // namespace

const std::vector<const KernelType*>& kernelTypes() {
    static const std::vector types{&linear, &poly, &rbf, &sigmoid, &custom};
    return types;
}

const KernelType* findKernelType(std::string_view key) {
    for (const KernelType* type : kernelTypes())
        if (key == type->key)
            return type;
    return nullptr;
}

} // namespace svmx
