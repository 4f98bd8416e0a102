#pragma once

#include <memory>

namespace svmx {

/// A large immutable value, or nothing. Copies are cheap and compare by content.
template <class T>
struct Shared : std::shared_ptr<const T> {
    Shared() = default;
    Shared(std::shared_ptr<const T> pointer) : std::shared_ptr<const T>(std::move(pointer)) {}
    Shared(T value) : std::shared_ptr<const T>(std::make_shared<const T>(std::move(value))) {}

    bool operator==(const Shared& other) const {
        return this->get() == other.get() || (*this && other && **this == *other);
    }
};

} // namespace svmx
