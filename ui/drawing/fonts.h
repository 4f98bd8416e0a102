#pragma once

#include <QFont>

namespace svmx {

/// The first three are for words, and the others for formulas.
enum class Face { text, textItalic, textBold, upright, italic, bold };

/// One of the fonts in resources/fonts, which measure the same on every system and at every scale. Only a character
/// that they lack comes from the system's fonts.
QFont bundledFont(Face face, int pixelSize);

/// For where Qt may find none of the system's fonts.
void useBundledFontForControls();

} // namespace svmx
