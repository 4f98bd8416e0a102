#pragma once

#include <QString>

#include <optional>

namespace svmx {

bool isKnownEncoding(const QByteArray& name);

/// Nothing if the bytes are not text in that encoding, which must be a known one.
std::optional<QString> decoded(const QByteArray& bytes, const QByteArray& encoding);

} // namespace svmx
