#include "tests/support/tables.h"

#include "core/files/files.h"
#include "core/support/numbers.h"
#include "tests/support/suite.h"

#include <zip.h>

namespace svmx::test {

Project opened(const QByteArray& bytes, const ColumnChoice& columns, const ReadOptions& options) {
    Imported imported = importTable("f", bytes, options);
    if (columns != ColumnChoice())
        imported.columns = columns;
    Project project;
    imported.applyTo(project);
    return project;
}

QByteArray rowsOf(const Project& project) {
    const DatasetPtr data = dataOf(project);
    std::string text;
    for (size_t row = 0; row < data->size(); ++row) {
        for (const Feature& feature : data->features) {
            const double value = (*feature.values)[row];
            text += feature.categories.empty() ? exactText(value) : feature.categories[static_cast<size_t>(value)];
            text += ',';
        }
        text += data->classes[data->labels[row]] + '\n';
    }
    return QByteArray::fromStdString(text);
}

QByteArray read(const QByteArray& bytes, const ReadOptions& options, const ColumnChoice& columns) {
    try {
        return rowsOf(opened(bytes, columns, options));
    } catch (const Error& error) {
        return error.message().toUtf8();
    }
}

QByteArray zipped(const QMap<QString, QByteArray>& files) {
    const QString path = scratchPath("made.zip");
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (auto file = files.begin(); file != files.end(); ++file)
        zip_file_add(archive, file.key().toUtf8().constData(),
                     zip_source_buffer(archive, file->constData(), static_cast<zip_uint64_t>(file->size()), 0), 0);
    zip_close(archive);
    return readFile(path);
}

QByteArray workbook(const QList<std::pair<QString, QByteArray>>& sheets) {
    const auto link = [](const QString& id, const QString& kind, const QString& target) {
        return QString("<Relationship Id='%1' Type='relationships/%2' Target='%3'/>").arg(id, kind, target).toUtf8();
    };
    QMap<QString, QByteArray> files{
        {"_rels/.rels", "<Relationships>" + link("book", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/strings.xml", "<sst><si><t>x</t></si><si><t>y</t></si><si><t>label</t></si>"
                           "<si><r><t>a </t></r><r><t>b</t></r><rPh><t>guide</t></rPh></si></sst>"},
        {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0&quot; days&quot;'/></numFmts>"
                          "<cellXfs><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></styleSheet>"}};
    QByteArray links = link("strings", "sharedStrings", "strings.xml") + link("styles", "styles", "/xl/styles.xml");
    QByteArray list;
    for (const auto& [name, rows] : sheets) {
        const QString path = QString("sheets/%1.xml").arg(files.size());
        links += link(path, "worksheet", path);
        list += QString("<sheet name='%1' r:id='%2'/>").arg(name, path).toUtf8();
        files["xl/" + path] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    }
    files["xl/workbook.xml"] = "<workbook xmlns:r='relationships'><sheets>" + list + "</sheets></workbook>";
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return zipped(files);
}

QByteArray sheetRows(const QByteArray& csv) {
    QByteArray xml;
    for (const QByteArray& line : csv.split('\n')) {
        xml += "<row>";
        for (const QByteArray& cell : line.split(','))
            xml += parseFinite(cell.toStdString()) ? "<c><v>" + cell + "</v></c>"
                                                   : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        xml += "</row>";
    }
    return xml;
}

} // namespace svmx::test
