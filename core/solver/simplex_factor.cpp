#include "core/solver/simplex_factor.h"

namespace svmx {

void SimplexFactor::grow() {
    // An odd number of cache lines keeps the entries of a row from competing for one place in the cache.
    const size_t lines = (capacity_ / simd::maxLanes * 3 / 2 + 2) | 1U;
    const size_t capacity = lines * simd::maxLanes;
    simd::Array values(capacity * capacity);
    for (size_t j = 0; j < size_; ++j)
        std::copy(column(j) + j, column(j) + size_, &values[j * capacity + j]);
    for (size_t j = size_; j < capacity; ++j)
        values[j * capacity + j] = 1;
    values_ = std::move(values);
    capacity_ = capacity;
}

void SimplexFactor::add(std::span<const double> coordinates, double height) {
    if (size_ == capacity_)
        grow();
    for (size_t j = 0; j < size_; ++j)
        column(j)[size_] = coordinates[j];
    column(size_)[size_] = height;
    ++size_;
}

void SimplexFactor::moveOrigin(size_t edge, std::span<const size_t> later) {
    for (size_t j = 0; j <= edge; ++j)
        for (const size_t k : later)
            column(j)[k] -= column(j)[edge];
}

void SimplexFactor::remove(size_t edge, simd::Array& coordinates) {
    for (size_t j = 0; j < size_; ++j) {
        const size_t firstMoved = std::max(j, edge + 1);
        *std::copy(column(j) + firstMoved, column(j) + size_, column(j) + firstMoved - 1) = 0;
    }
    --size_;
    column(size_)[size_] = 1;

    // Each later row now reaches one place past the diagonal; plane rotations fold that back.
    for (size_t j = edge; j < size_; ++j) {
        const std::span<double> left(column(j) + j, size_ - j);
        const std::span<double> right(column(j + 1) + j, size_ - j);
        const double radius = std::sqrt(left[0] * left[0] + right[0] * right[0]);
        const double cosine = left[0] / radius;
        const double sine = right[0] / radius;
        simd::rotate(cosine, sine, left, right);
        const double along = coordinates[j];
        coordinates[j] = cosine * along + sine * coordinates[j + 1];
        coordinates[j + 1] = cosine * coordinates[j + 1] - sine * along;
    }
    coordinates[size_] = 0;
    coordinates.resize(paddedSize());
}

} // namespace svmx
