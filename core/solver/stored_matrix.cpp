#include "core/solver/stored_matrix.h"

#include "core/kernels/feature_map.h"
#include "core/support/parallel.h"

namespace svmx {
namespace {

using simd::panelSize;

// Rough costs for one value, in nanoseconds.
constexpr double storingCost = 1.2;
constexpr double readingCost = 0.6;
constexpr double gatheringCost = 0.5;
constexpr double mirroringCost = 0.6;

/// `addRows` adds this many rows at a time, stored or not, so that its rounding does not depend on what is stored.
constexpr size_t sliceSize = 64;
constexpr size_t valuesInALine = 8;
constexpr size_t valuesWorthThreads = 100'000;

} // namespace

StoredMatrix::StoredMatrix(const QuadraticProblem& problem, size_t rowCount, StopToken stop)
    : problem_(problem), stop_(std::move(stop)),
      tiles_(std::make_shared<KernelTiles>(problem.kernel, problem.points.columnCount())),
      points_(paddedRows(allRows(rowCount))), blocks_(allBlocks(length())), requests_(rowCount),
      store_(size(), length()) {}

StoredMatrix::StoredMatrix(const StoredMatrix& whole, const Rows& rows, StopToken stop)
    : problem_(whole.problem_), stop_(std::move(stop)), tiles_(whole.tiles_), rowsOfWhole_(paddedRows(rows)),
      points_(pick(whole.points_, rowsOfWhole_)), blocks_(allBlocks(length())), requests_(rows.size()),
      store_(size(), length()) {
    // Memory is read a cache line at a time, so a scattered part pays for more values than it takes.
    size_t lines = 1;
    for (size_t i = 1; i < rows.size(); ++i)
        lines += rows[i] / valuesInALine != rows[i - 1] / valuesInALine ? 1 : 0;
    if (gatheringCost * static_cast<double>(lines * valuesInALine) <
        tiles_->valueCost() * static_cast<double>(rows.size()))
        whole_ = &whole;
    isAllOfWhole_ = whole_ != nullptr && whole.store_.heldCount() == size() && rows == allRows(whole.size());
}

std::unique_ptr<KernelMatrix> StoredMatrix::part(const Rows& rows) {
    return std::make_unique<StoredMatrix>(*this, rows, stop_);
}

bool StoredMatrix::holdAll() {
    if (!store_.reserve(size() - store_.heldCount()))
        return false;
    fillBySymmetry();
    return true;
}

bool StoredMatrix::copyAll() {
    if (!store_.reserve(size()))
        return false;
    prepare(allRows(size()));
    return true;
}

simd::SparseRow StoredMatrix::row(size_t index, double) {
    if (isAllOfWhole_)
        return {blocks_, {heldRow(index), length()}, blocks_};
    if (store_.find(index) == nullptr)
        prepare({index});
    return {blocks_, {store_.lend(index), length()}, blocks_};
}

void StoredMatrix::copyRow(size_t index, simd::Output out) {
    std::ranges::copy(row(index, 0).values, out.begin());
}

const double* StoredMatrix::rowOfWhole(size_t index) const {
    return whole_ == nullptr ? nullptr : whole_->heldRow(rowsOfWhole_[index]);
}

void StoredMatrix::copyFromWhole(const Rows& rows) {
    parallelForIf(rows.size() * length() > valuesWorthThreads, (rows.size() + panelSize - 1) / panelSize,
                  [&](size_t task) {
                      throwIfStopped(stop_);
                      for (size_t k = task * panelSize; k < std::min(rows.size(), (task + 1) * panelSize); ++k)
                          simd::gather(rowOfWhole(rows[k]), rowOfWhole(rows[std::min(k + 2, rows.size() - 1)]),
                                       rowsOfWhole_, store_.find(rows[k]));
                  });
}

const PackedPoints& StoredMatrix::targets() {
    if (targets_.size() == 0)
        targets_ = PackedPoints(problem_.points, points_);
    return targets_;
}

simd::PanelRows StoredMatrix::computeTile(const PackedPoints& sources, size_t source, std::span<double* const> places,
                                          size_t first, size_t count, double* scratch) const {
    throwIfStopped(stop_);
    simd::PanelRows rows = panelRowsAt(scratch, count);
    for (size_t s = 0; s < panelSize && source + s < places.size(); ++s)
        if (places[source + s] != nullptr)
            rows[s] = places[source + s] + first;
    tiles_->compute(sources.from(source), targets_.from(first), count, rows);
    // The other kernels have a bound, which was checked at the start.
    if (problem_.kernel.type->usesFormula)
        for (const double* row : rows)
            if (!std::isfinite(std::reduce(row, row + count)))
                throw KernelNotFinite();
    return rows;
}

void StoredMatrix::prepare(const Rows& rows) {
    if (isAllOfWhole_)
        return;
    store_.beginBatch();
    if (rows.size() == size() && std::ranges::none_of(rows, [&](size_t row) { return isAtHand(row); }) && holdAll())
        return;
    Rows copied;
    Rows computed;
    std::vector<double*> places;
    for (const size_t row : rows) {
        double* place = store_.find(row) == nullptr ? store_.admit(row) : nullptr;
        if (place != nullptr && rowOfWhole(row) != nullptr) {
            copied.push_back(row);
        } else if (place != nullptr) {
            computed.push_back(row);
            places.push_back(place);
        }
    }
    copyFromWhole(copied);
    if (computed.empty())
        return;

    const PackedPoints sources(problem_.points, pick(points_, computed));
    tiles_->forEachStrip(targets().size(), tiles_->valueCost() * static_cast<double>(sources.size()),
                         [&](size_t first, size_t count) {
                             const simd::Buffer scratch(computed.size() < sources.size() ? panelSize * count : 0);
                             for (size_t source = 0; source < sources.size(); source += panelSize)
                                 computeTile(sources, source, places, first, count, scratch.data());
                         });
}

void StoredMatrix::prepareWith(size_t index, std::vector<double> wishes) {
    for (size_t row = 0; row < size(); ++row)
        wishes[row] = std::array{wishes[row], -infinity}[StoredMatrix::isAtHand(row) ? 1 : 0]; // Spares a branch.
    Rows rows;
    rows.reserve(panelSize);
    for (size_t row = index; rows.size() < panelSize && (rows.empty() || wishes[row] > -infinity);
         row = simd::lastLargest(wishes)) {
        rows.push_back(row);
        wishes[row] = -infinity;
    }
    prepare(rows);
}

bool StoredMatrix::keepsWeights() const {
    return problem_.kernel.isLinear() && problem_.size() > panelSize * problem_.points.columnCount();
}

void StoredMatrix::addByWeights(const WeightedRows& terms, simd::Output out) {
    const Matrix sources = pick(problem_.points, pick(points_, terms.rows));
    const PackedPoints normal(Matrix::ofRow(FeatureMap(problem_.kernel, sources).combine(sources, terms.weights)),
                              Rows{0});
    tiles_->forEachStrip(targets().size(), tiles_->valueCost() * panelSize, [&](size_t first, size_t count) {
        const simd::Buffer scratch(panelSize * count);
        const double* products = computeTile(normal, 0, {}, first, count, scratch.data()).front();
        std::transform(products, products + count, &out[first], &out[first], std::plus());
    });
}

void StoredMatrix::addRows(const WeightedRows& terms, simd::Output out) {
    const auto& [rows, weights, mayReturn] = terms;
    if (keepsWeights())
        return addByWeights(terms, out);

    // Rows that are wanted equally often tend to be stored or missing together, which keeps the panels full.
    Rows order = allRows(rows.size());
    std::ranges::stable_sort(order, {}, [&](size_t k) { return std::pair(requests_[rows[k]], mayReturn[k]); });
    const Rows sorted = pick(rows, order);
    const std::vector<double> sortedWeights = pick(weights, order);

    store_.beginBatch();
    std::vector<const double*> stored(sorted.size());
    std::ranges::transform(sorted, stored.begin(),
                           [&](size_t row) { return isAllOfWhole_ ? heldRow(row) : store_.use(row); });
    Rows copied;
    Rows missing; // Each slice's share fills whole panels.
    std::vector<double*> places;
    Rows sliceStarts{0};
    for (size_t k = 0; k < sorted.size(); ++k) {
        const size_t row = sorted[k];
        const bool paysToStore =
            mayReturn[order[k]] && ++requests_[row] * (tiles_->valueCost() - readingCost) > storingCost;
        double* place = stored[k] == nullptr && paysToStore ? store_.admit(row) : nullptr;
        if (place != nullptr && rowOfWhole(row) != nullptr) {
            copied.push_back(row);
            stored[k] = place;
        } else if (stored[k] == nullptr) {
            missing.push_back(points_[row]);
            places.push_back(place);
        }
        if ((k + 1) % sliceSize == 0 || k + 1 == sorted.size()) {
            missing.resize((missing.size() + panelSize - 1) / panelSize * panelSize);
            places.resize(missing.size());
            sliceStarts.push_back(missing.size());
        }
    }
    copyFromWhole(copied);

    const PackedPoints sources(problem_.points, missing);
    if (!missing.empty())
        targets();
    const double cost =
        tiles_->valueCost() * static_cast<double>(missing.size()) + readingCost * static_cast<double>(rows.size());
    tiles_->forEachStrip(length(), cost, [&](size_t first, size_t count) {
        const simd::Buffer scratch(missing.empty() ? 0 : sliceSize * count);
        std::array<const double*, sliceSize> fresh{};
        std::array<const double*, sliceSize> columns{};
        for (size_t slice = 0; slice + 1 < sliceStarts.size(); ++slice) {
            throwIfStopped(stop_);
            for (size_t k = 0; k < sliceStarts[slice + 1] - sliceStarts[slice]; k += panelSize)
                std::ranges::copy(
                    computeTile(sources, sliceStarts[slice] + k, places, first, count, scratch.data() + k * count),
                    &fresh[k]);
            const size_t start = slice * sliceSize;
            const size_t used = std::min(sliceSize, sorted.size() - start);
            for (size_t k = 0, next = 0; k < used; ++k)
                columns[k] = stored[start + k] != nullptr ? stored[start + k] + first : fresh[next++];
            simd::addCombination({columns.data(), used}, {&sortedWeights[start], used}, out.subspan(first, count));
        }
    });
}

void StoredMatrix::expectMore(size_t count) {
    const double rowByRow = static_cast<double>(count) * (tiles_->valueCost() + storingCost);
    const double bySymmetry = static_cast<double>(size()) * (tiles_->valueCost() / 2 + storingCost + mirroringCost);
    if (!isAllOfWhole_ && !keepsWeights() && bySymmetry < rowByRow)
        holdAll();
}

void StoredMatrix::fillBySymmetry() {
    std::vector<double*> places(size());
    for (size_t row = 0; row < size(); ++row)
        places[row] = store_.find(row) != nullptr ? store_.find(row) : store_.admit(row);
    targets();
    tiles_->forEachStrip(length(), tiles_->valueCost() * static_cast<double>(size()), [&](size_t first, size_t count) {
        const simd::Buffer scratch(panelSize * count);
        for (size_t source = first; source < length(); source += panelSize) {
            const simd::PanelRows rows = computeTile(targets_, source, places, first, count, scratch.data());
            for (size_t i = 0; source >= first + count && i < count && first + i < size(); ++i)
                for (size_t s = 0; s < panelSize; ++s)
                    places[first + i][source + s] = rows[s][i];
        }
    });
}

} // namespace svmx
