#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace svmx {

inline constexpr qint64 maxFileBytes = 200'000'000;

/// Throws an `Error` for a file that cannot be read or is too large.
QByteArray readFile(const QString& path, qint64 mostBytes = maxFileBytes);

/// For a project or a lesson, which holds whole tables: the training points, a test file, and edited copies in pins.
inline QByteArray readDocument(const QString& path) {
    return readFile(path, 5 * maxFileBytes);
}

/// Replaces the file whole or not at all, and throws an `Error` in the second case.
/// A pipe or a device is written to, and stays what it is.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same for what is too large to hold: `produce` gives it to the sink piece by piece, and may throw.
using ByteSink = std::function<void(std::string_view)>;
void streamFile(const QString& path, const std::function<void(const ByteSink&)>& produce);

/// Whether both paths lead to one existing plain file, by whatever spelling or link.
bool isSameFile(const QString& a, const QString& b);

/// The bytes as UTF-8. They are read in `encoding` or, if that is empty, by their byte-order mark, or else as UTF-8.
/// Throws an `Error` if they are not valid text in that encoding.
QByteArray toUtf8(const QByteArray& bytes, const QString& encoding);

/// Runs `work`, and puts the file's name before the message of any `Error` from it.
void naming(const QString& fileName, const std::function<void()>& work);

} // namespace svmx
