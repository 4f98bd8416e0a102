#include "core/files/encodings.h"

#include "core/support/expect.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <QMap>
#include <QRegularExpression>

#include <windows.h>
#endif

namespace svmx {

#ifdef Q_OS_WIN
namespace {

/// Qt for Windows knows only Unicode and Latin-1. The system knows the other encodings, but by number.
std::optional<UINT> codePageOf(const QByteArray& encoding) {
    static const QMap<QString, UINT> named{
        {"ascii", 20127},    {"usascii", 20127}, {"latin2", 28592},  {"latin9", 28605}, {"macintosh", 10000},
        {"macroman", 10000}, {"koi8r", 20866},   {"koi8u", 21866},   {"shiftjis", 932}, {"eucjp", 20932},
        {"gbk", 936},        {"gb2312", 936},    {"gb18030", 54936}, {"big5", 950},     {"euckr", 949}};
    static const QRegularExpression numbered(R"(\A(windows|cp|ibm|iso8859)([1-9]\d{0,4})\z)");
    constexpr UINT isoPages = 28590;
    constexpr UINT firstRealPage = 37; // Lower numbers stand for the user's own code pages.

    const QString name = QString::fromUtf8(encoding).toLower().remove('-').remove('_');
    UINT page = named.value(name);
    if (const auto match = numbered.match(name); match.hasMatch())
        page = match.captured(2).toUInt() + (match.captured(1) == "iso8859" ? isoPages : 0);
    return page >= firstRealPage && IsValidCodePage(page) != 0 ? std::optional(page) : std::nullopt;
}

std::optional<QString> decodedByWindows(const QByteArray& bytes, UINT page) {
    // No encoding makes more UTF-16 units than it has bytes.
    const int size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    text.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                    reinterpret_cast<wchar_t*>(text.data()), size));
    return text.isEmpty() && size > 0 ? std::nullopt : std::optional(text);
}

} // namespace
#endif

bool isKnownEncoding(const QByteArray& name) {
#ifdef Q_OS_WIN
    if (codePageOf(name))
        return true;
#endif
    return QStringDecoder(name.constData()).isValid();
}

std::optional<QString> decoded(const QByteArray& bytes, const QByteArray& encoding) {
    SVMX_EXPECT(isKnownEncoding(encoding));
#ifdef Q_OS_WIN
    if (const auto page = codePageOf(encoding))
        return decodedByWindows(bytes, *page);
#endif
    QStringDecoder decoder(encoding.constData(), QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

} // namespace svmx
