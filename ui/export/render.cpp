#include "ui/export/render.h"

#include "core/project/text.h"
#include "ui/figures/plot.h"
#include "ui/figures/point_marks.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace svmx {
namespace {

constexpr double maxPixels = 100e6;

/// A plot of the page's figure, dressed as the page asks.
class PagePlot : public Plot {
public:
    explicit PagePlot(const ScenePtr& scene) {
        const Project& project = scene->project;
        const Page& page = project.page;
        const Theme look{project.display.style};
        Figure picture = makeFigure(page.figure, scene, look);
        // On screen the selection explains itself, and an entry for it would shift the axes.
        if (!project.view.selection.empty() && page.figure == FigureKind::regions)
            picture.legend.push_back(LegendEntry::of(Text::tr("selected"), selectionMarker(look, 1)));
        if (!page.xLabel.isEmpty())
            picture.x.label = page.xLabel;
        if (!page.yLabel.isEmpty())
            picture.y.label = page.yLabel;
        if (!page.caption.isEmpty() || !page.showCaption)
            picture.caption = page.showCaption ? page.caption : QString();
        // Limits that were asked for are kept exactly.
        const bool hasLimits = !project.view.limits.x.empty() || !project.view.limits.y.empty();
        if (picture.aspect == Aspect::widen && (hasLimits || project.display.style == Style::notebook))
            picture.aspect = Aspect::shrink;
        if (page.bare && picture.aspect == Aspect::shrink)
            picture.aspect = Aspect::free;
        setFigure(std::move(picture), look, {page.title, project.display.legend, page.bare, page.transparent});
    }
};

/// The elements that Qt writes for one part of the plot, without the document around them.
QByteArray svgElements(Plot& plot, QSize size, Plot::Part part) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size);
    {
        QCPPainter painter(&generator);
        painter.setMode(QCPPainter::pmVectorized);
        plot.drawOn(painter, size, part);
    }
    QString elements = QString::fromUtf8(buffer.data()).section("</defs>", 1).section("</svg>", 0, -2);
    // Qt opens a group at every change of state, used or not, and lets through characters that XML forbids.
    static const QRegularExpression waste(R"(<g [^<>]*>\s*</g>\s*|[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    static const QRegularExpression family(R"(font-family="[^"<>]*"(?=[^<>]*>))");
    return elements.remove(waste)
        .replace(family, "font-family=\"" + Theme().font().families().join(", ") + ", sans-serif\"")
        .toUtf8();
}

} // namespace

std::optional<ImageFormat> imageFormatOf(const QString& path) {
    const qsizetype index = imageEndings.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<ImageFormat>(index));
}

PageMetrics::PageMetrics(const Page& page, ImageFormat format) : dpi(page.dpi) {
    const auto [width, height, unit] = page.size;
    const bool inPixels = unit == PageSize::Unit::pixels;
    if (page.dpi == 0)
        dpi = inPixels                     ? 96 * std::max(1.0, std::min(width / 800, height / 600))
              : format == ImageFormat::gif ? 120
                                           : 300;
    inches = QSizeF(width, height) / (inPixels ? dpi : unit == PageSize::Unit::inches ? 1 : 2.54);
    const bool isRaster = format == ImageFormat::png || format == ImageFormat::gif;
    if (isRaster && (inches.width() * inches.height() * dpi * dpi > maxPixels ||
                     std::max(inches.width(), inches.height()) * dpi > 32'000))
        throw Error(Text::tr("The image would have more than %1 million pixels, or more than 32000 on a side. Lower "
                             "its size or dpi.")
                        .arg(maxPixels / 1e6));
    pixels = (inches * dpi).toSize().expandedTo({1, 1});
    units = (inches * 72 * Theme::textHeight / page.fontSize).toSize().expandedTo({1, 1});
    if (!page.bare && std::min(units.width(), units.height()) < 140)
        throw Error(Text::tr("The figure is too small for its text. Enlarge it, or lower the font size or dpi."));
    if (std::max(units.width(), units.height()) > 5000)
        throw Error(Text::tr("The figure is too large for its text. Make it smaller, or raise the font size or dpi."));
}

void checkExportable(const Scene& scene) {
    if (const QString obstacle = obstacleTo(scene.project.page.figure, scene); !obstacle.isEmpty())
        throw Error(obstacle);
}

QImage renderImage(const ScenePtr& scene, ImageFormat format, QSize bounds) {
    const PageMetrics metrics(scene->project.page, format);
    QImage image(bounds.isValid() ? metrics.pixels.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1})
                                  : metrics.pixels,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QCPPainter painter(&image);
        painter.scale(1.0 * image.width() / metrics.units.width(), 1.0 * image.height() / metrics.units.height());
        PagePlot(scene).drawOn(painter, metrics.units);
    }
    image.setDotsPerMeterX(qRound(metrics.dpi / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return scene->project.page.transparent ? image : std::move(image).convertToFormat(QImage::Format_RGB32);
}

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG", 70))
        throw Error(Text::tr("There is not enough memory for an image of this size."));
    return buffer.data();
}

QByteArray renderSvg(const ScenePtr& scene) {
    const Page& page = scene->project.page;
    const PageMetrics metrics(page, ImageFormat::svg);
    PagePlot plot(scene);
    // Qt's SVG output ignores clipping, so the content is drawn apart and wrapped in a clip of our own.
    const QByteArray content = svgElements(plot, metrics.units, Plot::Part::content);
    const QByteArray surroundings = svgElements(plot, metrics.units, Plot::Part::surroundings);
    const QString unit = QStringList{"", "in", "cm"}[static_cast<int>(page.size.unit)];
    const QRect area = plot.area();
    const auto rect = [](const QRect& box, const QString& more) {
        return QString(R"(<rect x="%1" y="%2" width="%3" height="%4"%5/>)")
            .arg(box.x())
            .arg(box.y())
            .arg(box.width())
            .arg(box.height())
            .arg(more);
    };
    // Figures that share a web page must not share the name of a clip.
    const QString clip = QString("area-%1-%2-%3-%4").arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height());
    const QString head =
        QString(
            R"(<?xml version="1.0" encoding="UTF-8"?>)"
            "\n"
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %3 %4" preserveAspectRatio="none">)"
            "\n")
            .arg(exactNumber(page.size.width) + unit, exactNumber(page.size.height) + unit,
                 QString::number(metrics.units.width()), QString::number(metrics.units.height())) +
        (page.transparent ? "" : rect({QPoint(), metrics.units}, R"( fill="white")")) +
        QString(R"svg(<clipPath id="%1">%2</clipPath><g clip-path="url(#%1)">)svg").arg(clip, rect(area, {}));
    return head.toUtf8() + content + "</g>" + surroundings + "</svg>\n";
}

QByteArray renderPdf(const ScenePtr& scene) {
    const PageMetrics metrics(scene->project.page, ImageFormat::pdf);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("SVM Explorer");
    writer.setTitle(scene->project.page.title);
    writer.setResolution(72);
    writer.setPageLayout(
        {QPageSize(metrics.inches * 72, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    {
        QCPPainter painter(&writer);
        painter.setMode(QCPPainter::pmVectorized);
        painter.scale(1.0 * writer.width() / metrics.units.width(), 1.0 * writer.height() / metrics.units.height());
        PagePlot(scene).drawOn(painter, metrics.units);
    }
    return buffer.data();
}

} // namespace svmx
