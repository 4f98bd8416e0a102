#include "core/files/files.h"
#include "core/language/language.h"
#include "core/lessons/lesson_file.h"
#include "core/maths/marked_text.h"
#include "tests/support/claims.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace svmx::test {

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepsClaimsHold_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("step");
        QTest::addColumn<QJsonArray>("claims");
        QCOMPARE(builtInLessons().size(), 18);
        for (const BuiltInLesson& lesson : builtInLessons()) {
            const QJsonArray steps = QJsonDocument::fromJson(readFile(lesson.path))["steps"].toArray();
            for (int step = 0; step < steps.size(); ++step)
                QTest::addRow("%s %d", qPrintable(lesson.id), step + 1)
                    << lesson.id << step << steps[step]["claims"].toArray();
        }
    }

    void everyStepsClaimsHold() {
        QFETCH(QString, id);
        QFETCH(int, step);
        QFETCH(QJsonArray, claims);
        QVERIFY(!claims.isEmpty());
        const Project scene = builtInLesson(id).load().steps[static_cast<size_t>(step)].project;
        QStringList untrue;
        for (const auto& entry : claims) {
            const QJsonObject claim = entry.toObject();
            const double value = claimedValue(scene, claim);
            const bool holds = claim.contains("is")
                                   ? std::abs(value - claim["is"].toDouble()) <= claim["within"].toDouble(1e-9)
                               : claim.contains("above") ? value > claim["above"].toDouble()
                                                         : value < claim["below"].toDouble(-infinity);
            if (!holds)
                untrue << QJsonDocument(claim).toJson(QJsonDocument::Compact) + QString(" but it is %1").arg(value);
        }
        QVERIFY2(untrue.isEmpty(), qPrintable(untrue.join("; ")));
    }

    void everyLessonIsInSpanishToo() {
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        for (const BuiltInLesson& entry : builtInLessons()) {
            useLanguage("en");
            const Lesson english = builtInLesson(entry.id).load();
            useLanguage("es");
            const Lesson spanish = builtInLesson(entry.id).load();
            QVERIFY(spanish.title != english.title);
            for (size_t step = 0; step < english.steps.size(); ++step)
                for (const auto words : {&LessonStep::text, &LessonStep::answer}) {
                    QVERIFY(spanish.steps[step].*words != english.steps[step].*words);
                    QCOMPARE(markupProblem(spanish.steps[step].*words), "");
                    QCOMPARE(markupProblem(english.steps[step].*words), "");
                }
        }
        QCOMPARE(dataOf(builtInLesson("scaling").load().steps[0].project)->features[1].name, "masa corporal (g)");
    }

    void aSavedLessonReopensWhole() {
        Lesson lesson = builtInLesson("by-hand").load();
        lesson.isBuiltIn = false;
        QVERIFY(parseLesson(lessonText(lesson)) == lesson);
    }
};

const bool registered = registerSuite<LessonsTest>(__FILE__);

} // namespace svmx::test

#include "lessons_test.moc"
