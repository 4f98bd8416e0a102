#pragma once

// Changes to the points by hand. Rows are the dataset's, and the changes are made to the project's table, so they
// outlast a choice of other columns. Each turns generated points into a table, holds the axes still, and moves no other
// point between training and test. Each throws an `Error`, and changes nothing, if it would pass a limit.

#include "core/project/project.h"

#include <functional>

namespace svmx {

/// Adds training points. If the data has classes they join the one of that name, which may be new; a sample's `label`
/// is not used. Their cells in the columns that are not chosen are missing.
void addPoints(Project& project, const std::vector<Sample>& samples, const std::string& className);
void removePoints(Project& project, const Rows& rows);
/// Calls `change` on each of the rows.
void changePoints(Project& project, const Rows& rows, const std::function<void(Sample&)>& change);
void relabelPoints(Project& project, const Rows& rows, const std::string& className);

/// The project's table becomes just this dataset.
void replaceData(Project& project, const Dataset& data);

/// No points, two classes to draw with, and unit axes.
void startBlank(Project& project);
/// Goes back to generated points.
void startGenerated(Project& project, Generator generator);

/// The first of 0, 1, 2, … that is not yet the name of a class.
std::string unusedClassName(const Dataset& data);

} // namespace svmx
