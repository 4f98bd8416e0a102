#include "core/tables/table_readers.h"

#include "core/files/files.h"
#include "core/language/messages.h"

namespace svmx {
namespace {

using namespace std::string_view_literals;

/// A format that cannot be read, known by its first bytes or by the ending of its name.
struct ForeignFormat {
    std::vector<std::string_view> signatures;
    QStringList endings;
    QString advice;
};

std::vector<ForeignFormat> foreignFormats() {
    return {
        {{"MATLAB 5", "MATLAB 7", "Octave-1-", "# Created by Octave"},
         {"mat"},
         Text::tr("This is a MATLAB file. In MATLAB or Octave, load it and run csvwrite('data.csv', [X y]).")},
        {{"\x93NUMPY"},
         {"npy", "npz"},
         Text::tr("This is a NumPy file. In Python, load it and run numpy.savetxt('data.csv', table, delimiter=',').")},
        {{"RDX2", "RDX3", "X\n\0\0\0"sv},
         {"rds", "rdata", "rda"},
         Text::tr("This is an R data file. In R, read it and run write.csv(table, 'data.csv').")},
        {{"\xD0\xCF\x11\xE0"},
         {"xlsb", "ods", "numbers"},
         Text::tr(
             "This is a spreadsheet in a format that cannot be read: Excel's .xls or .xlsb, OpenDocument, Numbers, "
             "or one with a password. Save it as .xlsx or CSV, or copy its cells and paste them.")},
        {{"$FL2", "$FL3", "<stata_dta>"},
         {"sav", "dta", "sas7bdat"},
         Text::tr("This is an SPSS, Stata or SAS file. Export it from there as CSV.")},
        {{"PAR1", "ARROW1", "\x89HDF", "\x80\x02", "\x80\x03", "\x80\x04", "\x80\x05", "SQLite format"},
         {},
         Text::tr("This is a Parquet, Feather, HDF5, pickle or SQLite file. Read it with pandas and run "
                  "table.to_csv('data.csv').")},
        {{"\x1F\x8B", "BZh9", "\xFD\x37zXZ", "7z\xBC\xAF", "Rar!"},
         {},
         Text::tr("This is a compressed archive. Unpack it, and open the table that is inside.")},
        {{"%PDF-", "\x89PNG", "\xFF\xD8\xFF"}, {}, Text::tr("This is a PDF or a picture, not a table.")},
    };
}

void refuseForeignFormat(const QString& name, std::string_view bytes) {
    // Packed files all start alike, so there the name says more. A text file is read whatever it is called.
    const bool isBinary = bytes.substr(0, 1024).find('\0') != std::string_view::npos;
    for (const ForeignFormat& format : foreignFormats()) {
        const bool hasSignature =
            std::ranges::any_of(format.signatures, [&](std::string_view start) { return bytes.starts_with(start); });
        if (hasSignature || (isBinary && format.endings.contains(name.section('.', -1), Qt::CaseInsensitive)))
            throw Error(format.advice);
    }
}

Table readText(const QByteArray& bytes, const ReadOptions& options, const StopToken& stop) {
    const QByteArray utf8 = toUtf8(bytes, options.encoding);
    const std::string_view text(utf8.constData(), static_cast<size_t>(utf8.size()));
    if (isArff(text))
        return readArff(text, stop);
    if (isLibsvm(text))
        return readLibsvm(text, stop);
    return readDelimited(text, options.decimalMark, stop);
}

} // namespace

TableFile readTable(const QString& name, const QByteArray& bytes, const ReadOptions& options, const StopToken& stop) {
    refuseForeignFormat(name, {bytes.constData(), static_cast<size_t>(bytes.size())});
    TableFile file = bytes.startsWith("PK\x03\x04") ? readWorkbook(bytes, options, stop)
                                                    : TableFile{.table = readText(bytes, options, stop)};
    if (file.table.rowCount() == 0 || file.table.columnCount() == 0)
        throw Error(Text::tr("There are no rows of numbers. Each row needs x, y and a label."));
    return file;
}

} // namespace svmx
