#pragma once

#include "core/explanation/smo_trace.h"
#include "core/pipeline/results.h"
#include "core/project/descriptors.h"

namespace svmx {

/// A project and whatever has been computed from it so far; all that a figure or a panel is drawn from.
/// While work is running, a result may still be that of an earlier project.
struct Scene {
    Scene() = default;
    explicit Scene(const Project& start) { follow(start); }
    bool operator==(const Scene&) const = default;

    /// Takes the project, with what follows from it at once. Results stay as they are.
    void follow(const Project& next);

    Project project;
    DatasetPtr data;
    /// Of the project's model on that data.
    Parts parts;
    /// The project's points on the plot, if they can be put there without a model.
    std::shared_ptr<const Chart> plainChart;
    /// The candidate under the cursor, whose boundary is previewed.
    std::optional<ModelParameters> hovered;
    /// Set when the fit is not the project's and the wait has grown noticeable.
    bool stale = false;

    FitPtr fit;
    ChartedFitPtr charted;
    std::shared_ptr<const Explanation> explanation;
    std::shared_ptr<const Probabilities> probabilities;
    std::shared_ptr<const SmoTrace> trace;
    std::shared_ptr<const Evaluation> evaluation;
    std::shared_ptr<const FeatureRanking> ranking;
    SearchPtr map;
    SearchPtr curve;
    std::vector<FitPtr> pins;
    std::vector<ChartedFitPtr> compared;
    std::vector<FitPtr> resamples;
    std::vector<FitPtr> preview;
    std::shared_ptr<const std::vector<Contender>> scoreboard;
    std::optional<double> bayesError;

    /// Whether the stage has left a result, however old.
    bool holds(Stage stage) const;
    /// If not, the rows that results name are not the project's rows.
    bool isFitOfPresentPoints() const { return fit && fit->request.data == data; }
    /// Whether the fit is the finished one for the project as it is now.
    bool isFitCurrent() const { return fit && !fit->provisional && fit->request == FitRequest(data, project); }
    /// Where the project's points are on the plot; null while that waits for a fit.
    const Chart* presentChart() const;

    bool offers(Inspector inspector) const { return parts.hasAll(infoOf(inspector).needs); }
    bool offers(FigureKind figure) const { return offers(infoOf(figure).inspector); }
    bool offers(Layer layer) const;
    /// The project's, or the summary if that is not offered.
    Inspector inspector() const { return offers(project.view.inspector) ? project.view.inspector : Inspector::summary; }
    /// Those of the project's that are offered.
    Layers layers() const;
    bool wantsProbabilities() const { return project.prediction.probability || layers().testFlag(Layer::probability); }

    /// The output that the user chose, if the model has it among several.
    std::optional<size_t> chosenOutput(const Model& model) const;
    /// The output that the plot shows alone: the chosen one, or the first when the inspector or the view needs one.
    std::optional<size_t> shownOutput(const Model& model) const;
    /// How the project wants that model's rows laid out.
    ViewChoice viewChoiceFor(const Model& model) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// The project's parameters, with γ as a number: what its rule came to in the last fit.
ModelParameters resolvedParameters(const Scene& scene);

QString className(const Model& model, size_t classIndex);
/// The text that chooses an output in `Display::pair`.
QString outputName(const Model& model, size_t output);

/// The probe and the guess, or places to start from if the user has not moved them.
Point probeOf(const Project& project, const Chart& chart);
Guess guessOf(const Project& project, const Chart& chart);
/// The prepared point that the probe stands for. Where a place names none, that of the nearest row.
std::vector<double> probedPoint(const Project& project, const Chart& chart, const Model& model);

size_t shownStep(const Project& project, const SmoTrace& trace);

} // namespace svmx
