#pragma once

#include <QImage>

struct st_gif;

namespace svmx {

/// Builds a looping GIF in memory, a frame at a time, on any thread.
class GifWriter {
public:
    GifWriter() = default;
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// Every frame must have the size of the first.
    void add(const QImage& frame, int hundredthsOfASecond);
    QByteArray finish();

private:
    st_gif* gif_ = nullptr;
    QByteArray bytes_;
};

} // namespace svmx
