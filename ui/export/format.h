#pragma once

#include <QFileInfo>

namespace svmx {

/// In the order of the two lists below.
enum class Format { png, svg, pdf, gif, svmx, py, csv, tex };

inline const QStringList imageEndings{"png", "svg", "pdf", "gif"};
inline const QStringList documentEndings{"svmx", "py", "csv", "tex"};

inline bool isImage(Format format) {
    return format <= Format::gif;
}

/// The path must have one of the endings. None at all stands for PNG.
inline Format formatOf(const QString& path) {
    return static_cast<Format>(
        std::max<qsizetype>(0, (imageEndings + documentEndings).indexOf(QFileInfo(path).suffix().toLower())));
}

} // namespace svmx
