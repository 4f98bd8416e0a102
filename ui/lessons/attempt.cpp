#include "ui/lessons/attempt.h"

#include "core/files/files.h"
#include "core/language/messages.h"

namespace svmx {
namespace {

HandIn blankWorkFor(const Lesson& lesson) {
    return {{}, std::vector<StepWork>(lesson.steps.size())};
}

bool hasSameScenes(const Lesson& a, const Lesson& b) {
    return std::ranges::equal(a.steps, b.steps, [](const LessonStep& first, const LessonStep& second) {
        return first.id == second.id && first.project == second.project;
    });
}

} // namespace

Attempt::Attempt(Lesson opened, const QString& path) : origin(opened.handIn ? Origin::handIn : Origin::lesson) {
    if (opened.handIn) {
        file.saved = opened;
        file.path = path;
    } else {
        opened.handIn = blankWorkFor(opened);
        lessonPath = path;
    }
    file.now = std::move(opened);
}

bool Attempt::isModified() const {
    return differsInWork(work(), file.saved ? *file.saved->handIn : blankWorkFor(lesson()));
}

QString Attempt::name() const {
    const QString title = excerpt(lesson().title);
    return work().student.isEmpty() ? title : title + " – " + excerpt(work().student, 30);
}

bool Attempt::isResumedBy(const Lesson& opened, const QString& path) const {
    if (!isSameLesson(lesson(), opened) || lesson().sheet != opened.sheet)
        return false;
    if (opened.handIn) {
        const bool hasThisFile = path.isEmpty() ? file.path.isEmpty() : isSameFile(path, file.path);
        return hasThisFile && file.saved && !differsInWork(*file.saved->handIn, *opened.handIn);
    }
    if (origin != Origin::lesson || opened.isBuiltIn != lesson().isBuiltIn)
        return false;
    return opened.isBuiltIn || hasSameScenes(lesson(), opened);
}

void Attempt::adopt(Lesson edition) {
    HandIn carried{work().student, {}};
    for (const LessonStep& fresh : edition.steps) {
        StepWork& kept = carried.steps.emplace_back();
        const auto old = std::ranges::find(lesson().steps, fresh.id, &LessonStep::id);
        if (old == lesson().steps.end())
            continue;
        kept = work().steps[static_cast<size_t>(old - lesson().steps.begin())];
        if (kept.scene && !differsInWork(*kept.scene, fresh.project))
            kept.scene.reset();
        if (old->project != fresh.project)
            histories.erase(fresh.id);
    }
    edition.handIn = std::move(carried);
    file.now = std::move(edition);
    step = std::min(step, lesson().steps.size() - 1);
}

} // namespace svmx
