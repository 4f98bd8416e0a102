#pragma once

// Checks a student's work in a step against what the step asks.

#include "core/lessons/lesson.h"
#include "core/support/cancel.h"

namespace svmx {

struct GoalMarks {
    struct Mark {
        /// None if the model has no such fact.
        std::optional<double> value;
        bool isMet = false;
    };

    /// One for each goal.
    std::vector<Mark> marks;
    /// What was changed that the step does not allow. No goal is met then.
    QString objection;
};

/// Trains the scene's model. Only the step's controls may differ from the step's own scene, or the whole model if it
/// lists none; and the points, if the step says so.
GoalMarks markGoals(const LessonStep& step, const Project& scene, const StopToken& stop = {});

/// A finite number as `parseTyped` takes it, or a fraction such as "−11/5".
std::optional<double> parseAnswer(const QString& typed);

/// The question must have its value.
bool isRightNumber(const NumberQuestion& question, const QString& typed);

} // namespace svmx
