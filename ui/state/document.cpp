#include "ui/state/document.h"

#include "core/project/setting.h"

namespace svmx {
namespace {

constexpr size_t maxSteps = 1000;
/// About 300 MB.
constexpr size_t maxRememberedPoints = 10'000'000;

/// A result that was clicked may be of older points, and a new recipe puts its points elsewhere.
void keepViewValid(Project& project, const Project& before) {
    if (!project.points && project.recipe != before.recipe && project.view == before.view) {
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
    ++generation_;
    gesture_ = Gesture::none;
    emit changed();
}

void Document::forgetPath() {
    state_.path.clear();
    ++generation_;
}

void Document::markSaved(const QString& path, Project written) {
    state_.saved = std::move(written);
    state_.path = path;
    emit changed();
}

bool Document::edit(const std::function<void(Project&)>& change) {
    Project next = project();
    try {
        change(next);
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
    return edit([&](Project& project) { setting(key).set(project, value); });
}

void Document::remember(const Project& project) {
    state_.past.push_back(project);
    size_t points = 0;
    size_t kept = 0;
    const Dataset* later = nullptr;
    for (auto step = state_.past.rbegin();
         step != state_.past.rend() && kept < maxSteps && points < maxRememberedPoints; ++step, ++kept)
        if (std::exchange(later, step->points.get()) != step->points.get() && step->points)
            points += step->points->size();
    state_.past.erase(state_.past.begin(), state_.past.end() - static_cast<std::ptrdiff_t>(kept));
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
    if (project.points == now.points && project.recipe == now.recipe)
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
