#include "core/files/files.h"

#include "core/files/encodings.h"
#include "core/language/messages.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringConverter>

#include <filesystem>

namespace svmx {
namespace {

/// A write that is cut short has no error of its own. The next one has, and names the cause.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

[[noreturn]] void throwCannotWrite(const QString& path, const QFileDevice& file) {
    throw Error(Text::tr("Cannot write %1: %2.").arg(path, file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path, qint64 mostBytes) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("%1 is a folder, not a file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    // A pipe has no size to ask for, so reading stops at the limit too.
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray more = file.read(std::max<qint64>(file.size(), 1 << 20));
        if (file.error() != QFile::NoError)
            throw Error(Text::tr("Cannot read %1: %2.").arg(path, file.errorString()));
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw Error(Text::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(mostBytes / 1'000'000)));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    streamFile(path, [&](const ByteSink& sink) { sink({bytes.data(), static_cast<size_t>(bytes.size())}); });
}

void streamFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
    // Without a buffer, every failure shows in a write.
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo target(path);
    if (target.isDir())
        throw Error(Text::tr("%1 is a folder, not a file.").arg(path));
    const auto fill = [&](QFileDevice& file) {
        if (!file.open(mode))
            throwCannotWrite(path, file);
        produce([&](std::string_view piece) {
            if (!writeAll(file, piece))
                throwCannotWrite(path, file);
        });
    };
    if (target.exists() && !target.isFile()) {
        QFile stream(path);
        fill(stream);
        return;
    }
    QSaveFile file(path);
    fill(file);
    if (!file.commit())
        throwCannotWrite(path, file);
}

bool isSameFile(const QString& a, const QString& b) {
    const QFileInfo first(a);
    const QFileInfo second(b);
    std::error_code ignored;
    return first.isFile() && second.isFile() &&
           std::filesystem::equivalent(first.filesystemFilePath(), second.filesystemFilePath(), ignored);
}

QByteArray toUtf8(const QByteArray& bytes, const QString& encoding) {
    const QByteArray name = !encoding.isEmpty()
                                ? encoding.toUtf8()
                                : QByteArray(QStringConverter::nameForEncoding(
                                      QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)));
    if (!isKnownEncoding(name))
        throw Error(Text::tr("“%1” is not a known encoding.").arg(excerpt(encoding)), Error::Remedy::encoding);
    // Decoding a large file only to encode it again would take four times its size in memory.
    if (name == "UTF-8" && !bytes.startsWith("\xEF\xBB\xBF") && bytes.isValidUtf8() && !bytes.contains('\0'))
        return bytes;
    const auto text = decoded(bytes, name);
    if (!text || text->contains(QChar(0)))
        throw Error(Text::tr("The file is not text in the %1 encoding. Name its encoding, or save it as UTF-8.")
                        .arg(QString::fromUtf8(name)),
                    Error::Remedy::encoding);
    return text->toUtf8();
}

void naming(const QString& fileName, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        throw Error(fileName + ": " + error.message(), error.remedy());
    }
}

} // namespace svmx
