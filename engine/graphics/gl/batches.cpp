#include "engine/graphics/gl/batches.h"

#include <algorithm>

namespace tutti::engine::gl {
namespace {

constexpr unsigned number_bits = 16;

/// Those of a row or a column that lie between two places, which count cells.
template <typename Cell, std::size_t count>
std::span<Cell> cells_between(std::array<Cell, count>& cells, float from, float to) {
    const auto cell_at = [](float place) {
        return static_cast<std::size_t>(std::clamp(place, 0.0F, static_cast<float>(count - 1)));
    };
    return std::span(cells).first(cell_at(to) + 1).subspan(cell_at(from));
}

} // namespace

void Batches::clear(PixelSize surface) {
    batches_.clear();
    uppermost_ = {};
    cells_a_pixel_ = Vec2(columns, rows) / Vec2(std::max(surface.width, 1), std::max(surface.height, 1));
}

std::uint16_t Batches::add(const Material& material, const Rect& bounds, bool takes_richer) {
    const Vec2 from = bounds.at(0, 0) * cells_a_pixel_;
    const Vec2 to = bounds.at(1, 1) * cells_a_pixel_;
    const auto covered_rows = cells_between(uppermost_, from.y, to.y);
    Rank least = 0;
    for (auto& row : covered_rows) {
        least = std::max(least, std::ranges::max(cells_between(row, from.x, to.x)));
    }
    Batch& batch = batch_from(least, material, takes_richer);
    for (auto& row : covered_rows) {
        std::ranges::fill(cells_between(row, from.x, to.x), batch.rank);
    }
    ++batch.count;
    return batch.number();
}

Batches::Batch& Batches::batch_from(Rank least, const Material& material, bool takes_richer) {
    const auto suits = [&](const Batch& batch) {
        Material other = batch.material;
        other.finish = takes_richer ? std::min(other.finish, material.finish) : other.finish;
        return other == material;
    };
    const Rank changes_below = least >> number_bits;
    const Rank changes = changes_below + ((changes_below % 2 == 1) != goes_by_rows(material) ? 1 : 0);
    const Rank rank = changes << number_bits | static_cast<Rank>(batches_.size());
    const auto last = std::ranges::lower_bound(batches_, rank, {}, &Batch::rank);
    const auto found = std::find_if(std::ranges::lower_bound(batches_, least, {}, &Batch::rank), last, suits);
    return found != last ? *found : *batches_.insert(last, {material, rank});
}

} // namespace tutti::engine::gl
