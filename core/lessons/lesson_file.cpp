#include "core/lessons/lesson_file.h"

#include "core/documents/json.h"
#include "core/documents/project_file.h"
#include "core/settings/setting.h"

#include <QJsonArray>

namespace svmx {
namespace {

constexpr auto formatName = "svm-explorer lesson";
constexpr int formatVersion = 2;

/// A mistyped key would otherwise lose a goal or an answer in silence.
QJsonObject objectWith(const QJsonValue& value, const QString& name, const QMap<QString, QJsonValue::Type>& types) {
    expectSound(value.isObject(), name);
    expectKeys(value.toObject(), types);
    return value.toObject();
}

/// Leaves out what says nothing, as the reader takes it for granted.
QJsonObject withoutBlanks(QJsonObject object) {
    // Compared as values, since from Qt 6.8 on anything that is not an array equals an empty `QJsonArray`.
    const QList<QJsonValue> blanks{QString(), false, QJsonArray()};
    for (const QString& key : object.keys())
        if (blanks.contains(object.value(key)))
            object.remove(key);
    return object;
}

QJsonObject goalToJson(const Goal& goal) {
    return {{"fact", goal.fact}, {goal.bound == Goal::Bound::atLeast ? "at-least" : "at-most", goal.limit}};
}

Goal goalFromJson(const QJsonValue& value) {
    const QJsonObject object =
        objectWith(value, "goals",
                   {{"fact", QJsonValue::String}, {"at-least", QJsonValue::Double}, {"at-most", QJsonValue::Double}});
    expectSound(findFactType(object["fact"].toString()) != nullptr, "fact");
    expectSound(object.size() == 2, "goals");
    if (object.contains("at-least"))
        return {object["fact"].toString(), Goal::Bound::atLeast, object["at-least"].toDouble()};
    return {object["fact"].toString(), Goal::Bound::atMost, object["at-most"].toDouble()};
}

QJsonObject numberToJson(const NumberQuestion& number) {
    QJsonObject object{{"within", number.tolerance}};
    if (number.value)
        object["is"] = *number.value;
    return object;
}

NumberQuestion numberFromJson(const QJsonValue& value) {
    const QJsonObject object =
        objectWith(value, "number", {{"is", QJsonValue::Double}, {"within", QJsonValue::Double}});
    NumberQuestion number{{}, object["within"].toDouble()};
    expectSound(number.tolerance >= 0, "within");
    if (object.contains("is"))
        number.value = object["is"].toDouble();
    return number;
}

QJsonObject stepToJson(const LessonStep& step) {
    QJsonArray goals;
    for (const Goal& goal : step.goals)
        goals.append(goalToJson(goal));
    QJsonObject object = withoutBlanks({{"id", step.id},
                                        {"answer", step.answer},
                                        {"literal", !step.hasMarkup},
                                        {"answer-layers", QJsonArray::fromStringList(step.answerLayers)},
                                        {"hide-panel", step.hidesPanel},
                                        {"watch", QJsonArray::fromStringList(step.watched)},
                                        {"goals", goals},
                                        {"edit-points", step.mayEditPoints},
                                        {"scene", projectToJson(step.project)}});
    object["text"] = step.text;
    if (step.controls)
        object["controls"] = QJsonArray::fromStringList(*step.controls);
    if (step.number)
        object["number"] = numberToJson(*step.number);
    return object;
}

/// What every version has.
LessonStep basicStepFromJson(const QJsonObject& object) {
    expectSound(object["scene"].isObject(), "scene");
    expectSound(object["text"].isString(), "text");
    LessonStep step;
    step.project = projectFromJson(object["scene"].toObject());
    step.text = object["text"].toString();
    step.answer = object["answer"].toString();
    if (object.contains("controls")) {
        expectSound(object["controls"].isArray(), "controls");
        QStringList& keys = step.controls.emplace();
        for (const auto& key : object["controls"].toArray())
            keys << setting(key.toString()).key;
    }
    return step;
}

/// Version 1 had no markup, and hid the panel wherever a step showed only its points.
LessonStep stepFromVersion1(const QJsonValue& value) {
    LessonStep step = basicStepFromJson(value.toObject());
    step.hasMarkup = false;
    step.hidesPanel = layersOf(step.project) == QStringList("points");
    return step;
}

LessonStep stepFromJson(const QJsonValue& value) {
    const QJsonObject object = objectWith(value, "steps",
                                          {{"id", QJsonValue::String},
                                           {"text", QJsonValue::String},
                                           {"answer", QJsonValue::String},
                                           {"literal", QJsonValue::Bool},
                                           {"scene", QJsonValue::Object},
                                           {"controls", QJsonValue::Array},
                                           {"answer-layers", QJsonValue::Array},
                                           {"hide-panel", QJsonValue::Bool},
                                           {"watch", QJsonValue::Array},
                                           {"goals", QJsonValue::Array},
                                           {"edit-points", QJsonValue::Bool},
                                           {"number", QJsonValue::Object},
                                           {"claims", QJsonValue::Array}});
    LessonStep step = basicStepFromJson(object);
    step.id = object["id"].toString();
    step.hasMarkup = !object["literal"].toBool();
    step.hidesPanel = object["hide-panel"].toBool();
    step.mayEditPoints = object["edit-points"].toBool();
    for (const auto& layer : object["answer-layers"].toArray())
        step.answerLayers << layer.toString();
    expectSound(!failureOf([&] { step.solution(); }), "answer-layers");
    showLayers(step.project, step.answerLayers, false);
    for (const auto& fact : object["watch"].toArray()) {
        expectSound(findFactType(fact.toString()) != nullptr, "watch");
        step.watched << fact.toString();
    }
    for (const auto& goal : object["goals"].toArray())
        step.goals.push_back(goalFromJson(goal));
    if (object.contains("number"))
        step.number = numberFromJson(object["number"]);
    return step;
}

QJsonObject handInToJson(const HandIn& handIn) {
    QJsonArray steps;
    for (const StepWork& work : handIn.steps) {
        QJsonObject object = withoutBlanks({{"answer", work.answer}, {"number", work.number}});
        if (work.scene)
            object["scene"] = projectToJson(*work.scene);
        steps.append(object);
    }
    return {{"student", handIn.student}, {"steps", steps}};
}

HandIn handInFromJson(const QJsonValue& value) {
    const QJsonObject object =
        objectWith(value, "hand-in", {{"student", QJsonValue::String}, {"steps", QJsonValue::Array}});
    HandIn handIn{object["student"].toString(), {}};
    expectSound(static_cast<size_t>(object["steps"].toArray().size()) <= maxLessonSteps, "hand-in");
    for (const auto& step : object["steps"].toArray()) {
        const QJsonObject work =
            objectWith(step, "hand-in",
                       {{"answer", QJsonValue::String}, {"number", QJsonValue::String}, {"scene", QJsonValue::Object}});
        handIn.steps.push_back({{}, work["answer"].toString(), work["number"].toString()});
        if (work.contains("scene"))
            handIn.steps.back().scene = projectFromJson(work["scene"].toObject());
    }
    return handIn;
}

/// What version 2 added around the steps.
void readCourseParts(const QJsonObject& object, Lesson& lesson) {
    expectKeys(object, {{"format", QJsonValue::String},
                        {"version", QJsonValue::Double},
                        {"id", QJsonValue::String},
                        {"title", QJsonValue::String},
                        {"student-copy", QJsonValue::Bool},
                        {"steps", QJsonValue::Array},
                        {"hand-in", QJsonValue::Object}});
    lesson.sheet = object["student-copy"].toBool() ? Sheet::question : Sheet::solution;
    if (object.contains("hand-in")) {
        lesson.handIn = handInFromJson(object["hand-in"]);
        expectSound(lesson.handIn->steps.size() == lesson.steps.size(), "hand-in");
    }
}

} // namespace

QByteArray lessonText(const Lesson& lesson) {
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps)
        steps.append(stepToJson(step));
    QJsonObject object = withoutBlanks({{"format", formatName},
                                        {"version", formatVersion},
                                        {"id", lesson.id},
                                        {"student-copy", lesson.sheet == Sheet::question},
                                        {"steps", steps}});
    object["title"] = lesson.title;
    if (lesson.handIn)
        object["hand-in"] = handInToJson(*lesson.handIn);
    return readableJson(object);
}

Lesson parseLesson(const QByteArray& text) {
    const QJsonObject object = parseVersioned(text, formatName, formatVersion);
    const bool isVersion1 = object["version"] == 1;
    const QJsonArray steps = object["steps"].toArray();
    expectSound(!steps.isEmpty() && static_cast<size_t>(steps.size()) <= maxLessonSteps, "steps");
    expectSound(object["title"].isString(), "title");
    Lesson lesson;
    lesson.id = object["id"].toString();
    lesson.title = object["title"].toString();
    for (const auto& entry : steps) {
        LessonStep step = isVersion1 ? stepFromVersion1(entry) : stepFromJson(entry);
        if (step.id.isEmpty())
            step.id = QString::number(lesson.steps.size() + 1);
        expectSound(std::ranges::count(lesson.steps, step.id, &LessonStep::id) == 0, "id");
        lesson.steps.push_back(std::move(step));
    }
    if (!isVersion1)
        readCourseParts(object, lesson);
    return lesson;
}

} // namespace svmx
