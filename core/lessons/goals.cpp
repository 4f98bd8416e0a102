#include "core/lessons/goals.h"

#include "core/language/messages.h"

#include <cmath>

namespace svmx {
namespace {

/// A mean of five folds that is 0.9 on paper may fall short of it in the last digit.
constexpr double rounding = 1e-9;

QString numberText(const Goal& goal, double value, int digits) {
    return findFactType(goal.fact)->text(value, digits);
}

} // namespace

QString FactType::text(double value, int digits) const {
    if (isShare)
        return shortNumber(100 * value, digits) + "\u00a0%";
    // A count keeps all its digits.
    return shortNumber(value, value == std::round(value) ? std::max(digits, 9) : digits);
}

const std::vector<FactType>& factTypes() {
    using enum Goal::Bound;
    static const std::vector<FactType> all{
        {"cv", QT_TRANSLATE_NOOP("Text", "Cross-validated accuracy"), {atLeast, 0.9}, Part::classes, true},
        {"cv-r2", QT_TRANSLATE_NOOP("Text", "Cross-validated R²"), {atLeast, 0.8}, Part::values},
        {"support", QT_TRANSLATE_NOOP("Text", "Support vectors"), {atMost, 20}, Part::dual},
        {"train", QT_TRANSLATE_NOOP("Text", "Training accuracy"), {atLeast, 0.9}, Part::classes, true},
        {"test", QT_TRANSLATE_NOOP("Text", "Test accuracy"), {atLeast, 0.9}, Part::classes, true},
        {"test-r2", QT_TRANSLATE_NOOP("Text", "Test R²"), {atLeast, 0.8}, Part::values},
        {"errors", QT_TRANSLATE_NOOP("Text", "Training errors"), {atMost, 0}, Part::classes},
        {"with-slack", QT_TRANSLATE_NOOP("Text", "Points with slack"), {atMost, 10}, Part::dual},
        {"slack-sum", QT_TRANSLATE_NOOP("Text", "Total slack"), {atMost, 10}, Part::dual},
        {"margin", QT_TRANSLATE_NOOP("Text", "Margin width"), {atLeast, 1}, Part::dual},
    };
    return all;
}

const FactType* findFactType(const QString& key) {
    for (const FactType& type : factTypes())
        if (key == type.key)
            return &type;
    return nullptr;
}

bool Goal::isMetBy(double value) const {
    const double leeway = rounding * std::abs(limit);
    return bound == Bound::atLeast ? value >= limit - leeway : value <= limit + leeway;
}

QString describe(const Goal& goal) {
    const QString pattern =
        goal.bound == Goal::Bound::atLeast ? Text::tr("%1: at least %2") : Text::tr("%1: at most %2");
    return pattern.arg(Text::tr(findFactType(goal.fact)->label), numberText(goal, goal.limit, 6));
}

QString valueText(const Goal& goal, double value) {
    int digits = 3;
    while (!goal.isMetBy(value) && digits < 12 &&
           numberText(goal, value, digits) == numberText(goal, goal.limit, digits))
        ++digits;
    return numberText(goal, value, digits);
}

} // namespace svmx
