#pragma once

#include "core/data/generators.h"
#include "core/data/split.h"
#include "core/models/parameters.h"
#include "core/project/display.h"
#include "core/tables/table.h"

namespace svmx {

struct Extraction;

/// Values to try for a parameter: those listed or, if none are, `count` spread evenly on a logarithmic scale.
struct Candidates {
    static constexpr double largest = 1e100;

    double low = 1;
    double high = 1;
    int count = 1;
    std::vector<double> listed;

    bool operator==(const Candidates&) const = default;
    std::vector<double> values() const;
};

enum class Measure { validation, training, support };

enum class Comparison { kernels, values, models };
/// `automatic` means the test points if there are any. `both` is the same, but lays both ROC curves over each other.
enum class Subset { automatic, train, test, both };

/// How the space of parameters is explored and judged.
struct Study {
    Candidates Cs{1e-3, 1e4, 15, {}};
    Candidates gammas{1e-4, 1e3, 15, {}};
    Candidates nus{.listed = {0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}};
    Candidates epsilons{1e-3, 10, 13, {}};
    Candidates neighbourCounts{.listed = {1, 2, 3, 5, 7, 9, 13, 19, 27, 39, 55}};
    int folds = 5;
    Measure measure = Measure::validation;
    Parameter mapAcross = Parameter::gamma;
    Parameter curve = Parameter::C;
    Comparison comparison = Comparison::kernels;
    Candidates comparedCs{0.01, 100, 3, {}};
    Candidates comparedGammas{0.01, 10, 3, {}};
    Subset evaluateOn = Subset::automatic;

    bool operator==(const Study&) const = default;
};

inline constexpr size_t maxPins = 4;

/// Everything that the user has made. An undo step, a lesson step, a pin and a command line are each one of these.
struct Project {
    Recipe recipe;
    /// The imported or edited points, with every column of their file. Without it, the recipe makes the points.
    Shared<Table> table;
    ColumnChoice columns;
    Holdout holdout;
    ModelParameters model;
    PredictionOptions prediction;
    Display display;
    View view;
    Study study;
    Page page;
    /// Earlier states whose boundaries stay on the plot.
    std::vector<Shared<Project>> pins;
    QString notes;

    bool operator==(const Project&) const = default;
};

/// What the project's model learns.
Target targetWanted(const Project& project);

/// The project's points, generated or taken from its table. Cheap when repeated. Throws an `Error` that names the cause
/// if the chosen columns give none.
DatasetPtr dataOf(const Project& project);

/// The same with how they were taken, for a project that has a table.
std::shared_ptr<const Extraction> extractionOf(const Project& project);

/// The same project, with generated points turned into a table.
Project withOwnTable(Project project);

/// The feature of `data` that came from the column with this name or number, if one did.
std::optional<size_t> featureCalled(const Project& project, const Dataset& data, const QString& nameOrNumber);

size_t pointCountOf(const Project& project);

/// Whether the two differ in more than where the user is looking.
bool differsInWork(Project a, const Project& b);

/// Adds the present points and model to the pins, dropping the oldest if there are too many.
void pinCurrent(Project& project);

/// Drops what belonged to the points before they were replaced: the view, pins, chosen pair and class weights.
void forgetOldPoints(Project& project);

} // namespace svmx
