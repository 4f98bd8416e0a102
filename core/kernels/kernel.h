#pragma once

#include "core/data/matrix.h"

#include <optional>
#include <string>
#include <string_view>

namespace svmx {

namespace simd {
enum class Profile;
}
struct Kernel;

/// K = (gamma x·z + coef0)ᵈ
struct Polynomial {
    double gamma = 1;
    double coef0 = 0;
    int degree = 1;
};

/// What a kernel knows about itself. Each fact opens a shortcut, and a kernel that declares none still works.
struct KernelFacts {
    /// Every kernel matrix is positive semidefinite, so that training has no false optima.
    bool isConvex = false;
    /// K is x·z itself.
    bool isLinear = false;
    /// K is this polynomial, which has a finite, real feature map that is not constant.
    std::optional<Polynomial> polynomial;
    /// K = exp(−bellRate ‖x − z‖²)
    std::optional<double> bellRate;
    /// |K| levels off at this far from the origin.
    std::optional<double> saturationLevel;
};

struct KernelType {
    const char* key;
    const char* formula;
    /// To be translated in the context "SettingTables".
    const char* help;
    bool usesGamma = false;
    bool usesDegree = false;
    bool usesCoef0 = false;
    bool usesFormula = false;

    double (*value)(const Kernel&, std::span<const double>, std::span<const double>);
    /// The same formula in vector instructions.
    std::optional<simd::Profile> profile;
    KernelFacts (*facts)(const Kernel&);
    /// An upper bound on |K| between any two of the points.
    double (*magnitude)(const Kernel&, const Matrix&);
};

/// The linear kernel comes first.
const std::vector<const KernelType*>& kernelTypes();
/// Null if there is none.
const KernelType* findKernelType(std::string_view key);

struct Kernel {
    const KernelType* type = kernelTypes().front();
    double gamma = 1;
    int degree = 3;
    double coef0 = 0;
    std::string formula;
    /// Whether every source lies within a few widths of the bell from the origin. Distances can then come from dot
    /// products, and lose no more than a digit or two of the last sixteen.
    bool isNearOrigin = false;

    bool operator==(const Kernel&) const = default;
    double operator()(std::span<const double> a, std::span<const double> b) const;
    /// Entry (i, j) is K between row i of `a` and row j of `b`.
    Matrix block(const Matrix& a, const Matrix& b) const;
    double magnitudeOn(const Matrix& points) const { return type->magnitude(*this, points); }

    KernelFacts facts() const { return type->facts(*this); }
    bool isConvex() const { return facts().isConvex; }
    bool hasFeatureMap() const { return facts().polynomial.has_value(); }
    bool isLinear() const { return facts().isLinear; }
    /// d, if K = (γ x·z)ᵈ.
    std::optional<int> homogeneousDegree() const;
    /// The σ of a bell.
    std::optional<double> lengthScale() const;
    std::optional<double> saturationLevel() const { return facts().saturationLevel; }
};

} // namespace svmx
