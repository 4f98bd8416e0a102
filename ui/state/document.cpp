#include "ui/state/document.h"

#include "core/settings/setting.h"

namespace svmx {
namespace {

constexpr size_t maxSteps = 1000;
constexpr size_t maxRememberedBytes = 300'000'000;

/// The memory that a step takes beyond what it shares with the step after it.
size_t bytesOwnedBy(const Project& step, const Project& later) {
    size_t bytes = sizeof(size_t) * step.view.selection.size();
    if (step.table)
        bytes += step.table->bytesBeyond(later.table.get());
    return bytes;
}

/// How many of the latest steps fit within the limits. The very last does, whatever its size.
size_t stepsThatFit(const std::deque<Project>& past) {
    size_t count = 1;
    size_t bytes = 0;
    while (count < std::min(maxSteps, past.size())) {
        const size_t oldestKept = past.size() - count;
        bytes += bytesOwnedBy(past[oldestKept - 1], past[oldestKept]);
        if (bytes > maxRememberedBytes)
            break;
        ++count;
    }
    return count;
}

/// A result that was clicked may be of older points, and a new recipe puts its points elsewhere.
void keepViewValid(Project& project, const Project& before) {
    if (!project.table && project.recipe != before.recipe && project.view == before.view) {
        project.view.selection.clear();
        if (project.recipe.seed != before.recipe.seed || project.recipe.centers != before.recipe.centers)
            project.view = {.inspector = project.view.inspector};
    }
    const size_t count = pointCountOf(project);
    std::erase_if(project.view.selection, [&](size_t row) { return row >= count; });
}

} // namespace

void Document::replace(State state) {
    state_ = std::move(state);
    gesture_ = Gesture::none;
    emit changed();
}

void Document::forgetPath() {
    state_.path.clear();
    state_.identity = QUuid::createUuid();
}

void Document::State::markSaved(const Snapshot& written) {
    if (written.identity != identity)
        return;
    saved = written.project;
    path = written.path;
}

void Document::markSaved(const Snapshot& written) {
    state_.markSaved(written);
    emit changed();
}

bool Document::edit(const std::function<void(Project&)>& change) {
    Project next = project();
    try {
        change(next);
        if (next.table)
            dataOf(next); // Columns that give no points are refused.
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    keepViewValid(next, project());
    if (next == project())
        return true;
    if (differsInWork(next, project()) && gesture_ != Gesture::recorded) {
        remember(project());
        state_.future.clear();
        gesture_ = gesture_ == Gesture::begun ? Gesture::recorded : Gesture::none;
    }
    state_.project = std::move(next);
    emit changed();
    return true;
}

bool Document::set(const QString& key, const QString& value) {
    const Setting& entry = setting(key);
    return edit([&](Project& project) { entry.set(project, value, Setting::translated(entry.label)); });
}

void Document::amend(const std::function<void(Project&)>& change) {
    change(state_.project);
    std::ranges::for_each(state_.past, change);
    std::ranges::for_each(state_.future, change);
    emit changed();
}

void Document::remember(const Project& project) {
    std::deque<Project>& past = state_.past;
    past.push_back(project);
    const size_t kept = stepsThatFit(past);
    while (past.size() > kept)
        past.pop_front();
}

void Document::beginGesture() {
    emit gestureWanted();
    gesture_ = Gesture::begun;
}

void Document::endGesture() {
    if (std::exchange(gesture_, Gesture::none) == Gesture::recorded && !differsInWork(project(), state_.past.back())) {
        state_.past.pop_back();
        emit changed();
    }
}

void Document::travelTo(Project project) {
    // The view stays where the user has put it, unless it was made for other points.
    const Project& now = state_.project;
    if (project.table == now.table && project.columns == now.columns && project.recipe == now.recipe)
        project.view = now.view;
    project.view.inspector = now.view.inspector;
    state_.project = std::move(project);
    gesture_ = gesture_ == Gesture::none ? Gesture::none : Gesture::begun;
    emit changed();
}

void Document::undo() {
    if (!canUndo())
        return;
    state_.future.push_back(project());
    Project earlier = std::move(state_.past.back());
    state_.past.pop_back();
    travelTo(std::move(earlier));
}

void Document::redo() {
    if (!canRedo())
        return;
    state_.past.push_back(project());
    Project later = std::move(state_.future.back());
    state_.future.pop_back();
    travelTo(std::move(later));
}

} // namespace svmx
