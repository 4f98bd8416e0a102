#include "ui/drawing/fonts.h"

#include <QApplication>
#include <QFontDatabase>
#include <QResource>

namespace svmx {
namespace {

bool addFonts() {
    for (const char* name : {"sans-regular.otf", "sans-italic.otf", "sans-bold.otf", "maths-regular.ttf",
                             "maths-italic.ttf", "maths-bold.ttf"})
        QFontDatabase::addApplicationFontFromData(QResource(QString(":/fonts/") + name).uncompressedData());
    return true;
}

} // namespace

QFont bundledFont(Face face, int pixelSize) {
    [[maybe_unused]] static const bool added = addFonts();
    static const QStringList forWords{"SVM Explorer Sans", "SVM Explorer Maths"};
    static const QStringList forFormulas{forWords[1], forWords[0]};
    QFont font(face < Face::upright ? forWords : forFormulas);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, pixelSize));
    font.setBold(face == Face::textBold || face == Face::bold);
    font.setItalic(face == Face::textItalic || face == Face::italic);
    return font;
}

void useBundledFontForControls() {
    QFont font = QApplication::font();
    font.setFamilies(bundledFont(Face::text, 1).families());
    QApplication::setFont(font);
}

} // namespace svmx
