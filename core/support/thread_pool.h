#pragma once

#include <functional>

namespace svmx {

/// What a task is for. Every thread runs at the normal priority, so other programs cannot starve either kind.
enum class Urgency {
    /// The next picture on screen.
    frame,
    /// Searches, exports and files. These start last, and pause briefly for a frame's work.
    background,
};

/// Runs the task on the program's one pool of threads. It must not throw.
///
/// The pool has a thread for each core and a few more, so that a frame or a save never waits for a long search to end.
/// It uses the standard library's threads and locks because the thread sanitizer cannot see into a library's pool.
void runOnPool(Urgency urgency, std::function<void()> task);

/// Waits for all tasks, and ends the threads. What a library keeps for each thread is then freed while it still can be.
void closePool();

/// That of the task which this thread is running; `frame` outside the pool.
Urgency currentUrgency();

/// Called by background work between its pieces. Waits while a frame's work runs, but never for long.
void giveWayToFrames();

/// Stays awake until the condition holds, but only for about as long as a few wakings would take.
void lingerUntil(const std::function<bool()>& condition);

} // namespace svmx
