#include "core/support/parallel.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace svmx::test {
namespace {

Project manyIslands() {
    return with("n-samples=2000 centers=10 cluster-std=2 kernel=rbf gamma=10 C=10");
}

QImage paintedAfresh(const Driver& app, bool isDraft = false) {
    return paintPicture(app.plot().figure(), app.plot().shown(), app.plot().theme(), 1, {}, isDraft);
}

/// The share of the pixels that differ by more than `allowed` levels of grey.
double shareDiffering(const QImage& a, const QImage& b, int allowed) {
    double count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > allowed ? 1 : 0;
    return count / (a.width() * a.height());
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureIsTheSameOnAnyNumberOfThreads() {
        const Driver app(with("centers=5 cluster-std=3 kernel=rbf"));
        const auto pictureOn = [&](unsigned threads) {
            limitThreads(threads);
            const auto restore = qScopeGuard([] { limitThreads(0); });
            return paintedAfresh(app);
        };
        QCOMPARE(pictureOn(3), pictureOn(1));
    }

    void stripsLeaveNoSeamsAndBreakNoDashes() {
        Driver app(moons("kernel=rbf gamma=2 C=10"));
        const QImage inStrips = paintedAfresh(app);
        QImage whole(inStrips.size(), inStrips.format());
        QPainter painter(&whole);
        painter.setClipRect(whole.rect()); // A clipped canvas is painted in one piece.
        app.plot().figure().paint(Canvas(painter, app.plot().shown(), app.plot().theme(), false));
        painter.end();
        QCOMPARE(shareDiffering(inStrips, whole, 40), 0.0);
    }

    void theLegendOfAPairExplainsWhatIsDrawnAndNoMore() {
        const Driver app(with("centers=4 cluster-std=2 pair=1,3"));
        QStringList texts;
        for (const LegendEntry& entry : app.plot().figure().legend)
            if (!entry.hidden)
                texts << entry.text;
        QCOMPARE(texts, (QStringList{"class 1", "class 3", "other classes", "boundary", "margin", "support vector"}));
    }

    void aDraftLooksMuchLikeThePicture() {
        const Driver app(moons("n-samples=500 kernel=rbf gamma=20 C=10"));
        const QImage draft = paintedAfresh(app, true);
        QVERIFY(draft != paintedAfresh(app));
        QVERIFY(shareDiffering(draft, paintedAfresh(app), 40) < 0.02);
    }

    void aDragOverAHeavyPictureShowsDraftsAndEndsOnThePictureItself() {
        Driver app(manyIslands());
        app.settle();
        for (int move = 0; move < 4; ++move)
            app.plot().zoom(1.05);
        Driver::waitUntil([&] { return app.plot().hasCaughtUp(); });
        QCOMPARE(app.plot().picture(), paintedAfresh(app, true));
        app.settle();
        QCOMPARE(app.plot().picture(), paintedAfresh(app));
    }
};

const bool registered = registerSuite<PaintingTest>(__FILE__);

} // namespace svmx::test

#include "painting_test.moc"
