#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace svmx {

/// The whole of `text` as a number with a decimal point, whatever the locale. Takes "inf" and "nan" too.
std::optional<double> parseNumber(std::string_view text);

/// As `parseNumber`, for finite numbers only.
std::optional<double> parseFinite(std::string_view text);

/// The shortest text that reads back as exactly `value`; whole numbers below 10¹⁵ have no exponent.
std::string exactText(double value);

/// The smallest of 1, 2, 5, 10, 20, … and their tenths that is at least `least`.
double roundStep(double least);

/// The number with `digits` significant decimal digits that is nearest to `value`.
double roundToDigits(double value, int digits);

} // namespace svmx
