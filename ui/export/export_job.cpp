#include "ui/export/export_job.h"

#include "core/files/files.h"

namespace svmx {

ExportJob::ExportJob(QString path) : path_(std::move(path)) {
    connect(&job_, &LatestJob::failed, this, &ExportJob::failed);
    connect(&job_, &LatestJob::progressed, this, &ExportJob::progressed);
}

void ExportJob::cancel() {
    isCancelled_ = true;
    job_.cancel();
    job_.submit([this](const LatestJob::Context&) { return [this] { emit cancelled(); }; });
}

LatestJob::Delivery ExportJob::write(const QByteArray& bytes, const QString& warning, const StopToken& stop) {
    throwIfStopped(stop);
    writeFile(path_, bytes);
    return [this, warning] { emit finished(warning); };
}

} // namespace svmx
