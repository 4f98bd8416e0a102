#pragma once

#include "core/kernels/plane_geometry.h"
#include "core/models/model.h"
#include "core/views/view_kind.h"

#include <map>

namespace svmx {

/// How the user wants to see the rows. Features are named by position.
struct ViewChoice {
    ViewKind kind = ViewKind::automatic;
    std::optional<size_t> x;
    std::optional<size_t> y;
    /// Where a slice holds features other than at their medians.
    std::map<size_t, double> held;
    /// The output that the margin view shows.
    size_t output = 0;
    /// Whether the model is trained on principal components.
    bool isProjected = false;

    bool operator==(const ViewChoice&) const = default;
};

/// Where the places of the plot lie in some space. Measuring from an anchor among the points keeps their digits.
struct Embedding {
    Point anchor;
    /// Its origin is the anchor.
    Plane plane;

    Matrix at(const Points& places) const { return pointsOn(plane, translated(places, anchor * -1)); }
    std::vector<double> at(Point place) const { return at(Points{{place.x}, {place.y}}).row(0); }
};

/// The rows of a dataset as places on the plot, and the way back from a place to a point.
struct Chart {
    enum class Kind {
        /// The two features are the axes.
        plane,
        /// The one feature runs across. Up runs f(x), and the target if it is a number.
        curve,
        /// Two features, with the others held still.
        slice,
        /// Through the mean, along the first two principal components.
        principal,
        /// Across runs f(x) itself, and up the direction of most remaining variance.
        margin,
    };

    Kind kind = Kind::plane;
    DatasetPtr data;
    /// The features along the axes, where those are features.
    std::array<size_t, 2> axes{};
    Points places;
    /// Shows them all, with some room.
    Box frame;
    /// From 1 for a row on the plane to 0 for one far from it; empty if the model sees nothing but the plane.
    std::vector<double> nearness;
    /// Of a slice: each feature's value.
    std::vector<double> held;
    /// Among the inputs; none in the margin view, where a place stands for many points.
    std::optional<Embedding> inputs;

    /// Whether a place names a point without doubt, so that points can be drawn and dragged.
    bool namesPoints() const { return kind == Kind::plane || kind == Kind::curve; }
    /// Whether each row is predicted as the place where it is drawn.
    bool hidesNothing() const { return nearness.empty(); }
    /// Whether a row's slack is a stretch that lies in the picture.
    bool canShowSlack() const { return hidesNothing() && (data->target != Target::values || kind == Kind::curve); }
    /// Sets what the place says of a row. The chart must name points.
    void put(Sample& sample, Point place) const;
    Sample sampleAt(Point place) const;

    /// Among the model's prepared points; none if it has other features, or there are no `inputs`.
    std::optional<Embedding> embeddingFor(const Model& model) const;
};

/// The chart, if it is one that needs no model: a plane or a curve.
std::optional<Chart> chartOfColumns(const DatasetPtr& data, const ViewChoice& choice);

/// An `earlier` chart of the same prepared points and choice lends what it has worked out.
Chart chartOf(const Model& model, const ViewChoice& choice, const StopToken& stop = {}, const Chart* earlier = nullptr);

/// The features that can be axes.
Columns numericFeatures(const Dataset& data);

/// Each output of the model at each place of `lattice(xs, ys)`. In the margin view, the model must be that one output.
std::vector<std::vector<double>> outputsOnLattice(const Model& model, const Chart& chart, const std::vector<double>& xs,
                                                  const std::vector<double>& ys, const StopToken& stop);

} // namespace svmx
