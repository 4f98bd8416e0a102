#include "core/documents/opening.h"

#include "core/documents/project_file.h"
#include "core/files/files.h"

#include <QFileInfo>

namespace svmx {

Opened openFile(const QString& path, const ReadOptions& options, const StopToken& stop) {
    const QString name = QFileInfo(path).fileName();
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "svmx" && ending != "svml")
        return importTable(name, readFile(path), options, stop);
    const QByteArray bytes = readDocument(path);
    Opened opened;
    naming(name, [&] { opened = ending == "svmx" ? Opened(parseProject(bytes)) : Opened(parseLesson(bytes)); });
    return opened;
}

} // namespace svmx
