#pragma once

// What goes on paper for a lesson, apart from the figures.

#include "core/lessons/lesson.h"

namespace svmx {

/// One project as a lesson of one step. The points are its question and the model its answer.
Lesson worksheetOf(const Project& project);

/// What a figure of the points alone asks of a student.
QString figureQuestion(const Project& project);

/// A step as one of the two sheets shows it. Its texts are marked text, whatever the step's own are.
struct WorksheetStep {
    WorksheetStep(const LessonStep& step, Sheet sheet);

    Project project;
    /// With the goals, and the number if one is asked for.
    QString question;
    /// Empty on the question sheet.
    QString answer;
    /// The inspector's figure, if it has one that may be seen.
    std::optional<FigureKind> secondFigure;
    /// The names and values of the settings that make the scene.
    std::vector<QStringList> parameters;
};

/// A heading and a line for each point; empty if there are too many to work with by hand.
std::vector<QStringList> coordinatesOf(const Dataset& data);

} // namespace svmx
