#include "core/data/scaling.h"

namespace svmx {

Points Scaling::operator()(Points points) const {
    if (*this != Scaling())
        for (size_t row = 0; row < points.size(); ++row)
            points.set(row, (*this)(points[row]));
    return points;
}

Moments momentsOf(const std::vector<double>& values) {
    if (values.empty())
        return {};
    // Measuring from the first value keeps equal values exactly equal to their mean.
    const auto count = static_cast<double>(values.size());
    double offsets = 0;
    for (const double value : values)
        offsets += value - values.front();
    Moments moments{values.front() + offsets / count};
    for (const double value : values)
        moments.variance += (value - moments.mean) * (value - moments.mean);
    moments.variance /= count;
    return moments;
}

Scaling standardizing(const Points& points) {
    const Moments x = momentsOf(points.x);
    const Moments y = momentsOf(points.y);
    const auto deviation = [](const Moments& moments) {
        return moments.variance > 0 ? std::sqrt(moments.variance) : 1;
    };
    return {{x.mean, y.mean}, {deviation(x), deviation(y)}};
}

} // namespace svmx
