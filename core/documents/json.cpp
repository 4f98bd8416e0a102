#include "core/documents/json.h"

#include "core/files/files.h"
#include "core/language/messages.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace svmx {
namespace {

QByteArray compact(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

void write(QByteArray& out, const QJsonValue& value, const QByteArray& indent) {
    const QByteArray inner = indent + "  ";
    const char* separator = "\n";
    if (const QJsonObject object = value.toObject(); !object.isEmpty()) {
        // Qt sorts keys; a reader wants to see first what the file is, and the bulky parts last.
        QStringList keys = object.keys();
        std::ranges::stable_sort(keys, {}, [&](const QString& key) {
            return key == "format" || key == "version"               ? 0
                   : key == "settings"                               ? 2
                   : object[key].isObject() || object[key].isArray() ? 3
                                                                     : 1;
        });
        out += '{';
        for (const QString& key : keys) {
            out += std::exchange(separator, ",\n") + inner + compact(key) + ": ";
            write(out, object[key], inner);
        }
        out += '\n' + indent + '}';
    } else if (const QJsonArray array = value.toArray();
               !array.isEmpty() && (array.last().isArray() || array.last().isObject() || array.first().isObject())) {
        out += '[';
        for (const auto& item : array) {
            out += std::exchange(separator, ",\n") + inner;
            write(out, item, inner);
        }
        out += '\n' + indent + ']';
    } else {
        out += value.isArray() ? QJsonDocument(array).toJson(QJsonDocument::Compact) : compact(value);
    }
}

} // namespace

QByteArray readableJson(const QJsonObject& object) {
    QByteArray out;
    write(out, object, {});
    return out + '\n';
}

QJsonObject parseVersioned(const QByteArray& text, const QString& format, int newestVersion) {
    QJsonParseError error{};
    const QByteArray utf8 = toUtf8(text, {});
    QJsonObject object = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw Error(Text::tr("The file is damaged near line %1: %2.")
                        .arg(QString::number(utf8.left(error.offset).count('\n') + 1), error.errorString()));
    if (object["format"] != format)
        throw Error(Text::tr("The file is not in the format “%1”.").arg(format));
    expectSound(object["version"].toInt() >= 1, "version");
    if (object["version"].toInt() > newestVersion)
        throw Error(
            Text::tr("The file was saved by a newer release (format version %1). Update SVM Explorer to open it.")
                .arg(object["version"].toInt()));
    return object;
}

void expectSound(bool isSound, const QString& key) {
    if (!isSound)
        throw Error(Text::tr("The file is damaged: “%1” is not valid.").arg(excerpt(key)));
}

void expectKeys(const QJsonObject& object, const QMap<QString, QJsonValue::Type>& known) {
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        expectSound(known.value(entry.key(), QJsonValue::Undefined) == entry->type(), entry.key());
}

QJsonArray rowsToJson(const Rows& rows) {
    QJsonArray array;
    for (const size_t row : rows)
        array.append(static_cast<qint64>(row));
    return array;
}

Rows rowsFromJson(const QJsonValue& array, size_t rowCount, const QString& key) {
    Rows rows;
    for (const auto& row : array.toArray()) {
        rows.push_back(static_cast<size_t>(row.toInt(-1)));
        expectSound(rows.back() < rowCount, key);
    }
    return rows;
}

} // namespace svmx
