#include "game/stage/export/overview_layout.h"

#include "charts/beat_grid.h"

namespace tutti::stage::overview {
namespace {

using namespace std::chrono_literals;

constexpr float track_gap = 8;
constexpr float column_gap = Layout::left_gutter + Layout::right_gutter;
constexpr float widest_column = 488;
constexpr double tallest_column = 4096;

/// Whole phrases of four bars if they come near `ideal`, so that the music's repeats lie side by side.
double column_height(double ideal, double bar_height) {
    constexpr double shortest_column = 512;
    const double phrase = 4 * bar_height;
    ideal = std::max(ideal, shortest_column);
    return phrase > 2.5 * ideal ? ideal : std::max(std::round(ideal / phrase), 1.0) * phrase;
}

} // namespace

Layout::Layout(const PlaySetup& setup, bool upward, float widest, double pixels_per_second)
    : lanes_(&setup.chart().lanes), tracks_(lanes_->shared ? 1 : lanes_->sides),
      mirror_(setup.options.mirror), upward_(upward), pixels_per_second_(pixels_per_second) {
    const float shown_lanes = playfields::lanes_shown(*lanes_);
    const auto tracks = static_cast<float>(tracks_);
    lane_width_ =
        std::min(upward_ ? 20.0F : 24.0F, (widest - track_gap * (tracks - 1)) / (shown_lanes * tracks));
    track_width_ = lane_width_ * shown_lanes;
    column_width_ = (track_width_ + track_gap) * tracks - track_gap;
}

Layout::Layout(const PlaySetup& setup, float aspect)
    : Layout(setup, !setup.playfield().upright || setup.playfield().falls, widest_column, 0) {
    constexpr double pixels_per_beat = 64;
    const charts::TempoMap& tempo = setup.chart().tempo;
    const charts::NoteSummary& notes = setup.chart().notes->summary();
    const SongTime start = line_before(
        tempo, setup.options.from.value_or(notes.first) + charts::written_rounding, charts::GridStep::bar());
    const SongTime last =
        std::max(setup.options.to ? *setup.options.to - 1ms : notes.last + charts::written_rounding, start);
    const SongTime end = std::min(line_after(tempo, last, charts::GridStep::bar()), last + 8s);
    const double seconds = to_seconds(end - start);
    const double beats_per_second = tempo.main_bpm(start, end) / 60;
    const double pitch = column_width_ + column_gap;
    pixels_per_second_ = std::min(std::clamp(pixels_per_beat * beats_per_second, 96.0, 288.0),
                                  tallest_column * tallest_column * aspect / (pitch * seconds));
    const double bar_height = bar_of(tempo, start).meter.bar_beats() / beats_per_second * pixels_per_second_;
    const double ideal = std::sqrt(seconds * pixels_per_second_ * pitch / aspect);
    cut_columns(tempo, start, end, static_cast<float>(column_height(ideal, bar_height)));
}

void Layout::cut_columns(const charts::TempoMap& tempo, SongTime start, SongTime end, float height) {
    constexpr float narrowest_page = 960;
    const SongTime length = time_along(height);
    float tallest = 0;
    float x = margin + left_gutter;
    while (start < end) {
        // A column ends on a bar line, unless that would leave much of it empty.
        const SongTime bar_line = line_before(tempo, start + length + length / 100, charts::GridStep::bar());
        const SongTime cut = std::min(bar_line - start > length * 2 / 3 ? bar_line : start + length, end);
        const auto own_height = static_cast<float>(to_seconds(cut - start) * pixels_per_second_);
        columns_.push_back({start, cut, {x, margin + header_height, column_width_, own_height}});
        tallest = std::max(tallest, own_height);
        x += column_width_ + column_gap;
        start = cut;
    }
    for (Column& column : columns_) {
        column.area.y += upward_ ? tallest - column.area.height : 0;
    }
    size_ = {std::max(x - left_gutter + margin / 2, narrowest_page),
             std::ceil(header_height + tallest + 2.5F * margin)};
}

engine::Rect Layout::track(const Column& column, int side) const {
    // The player's is on the right, as on the stage.
    const auto place = static_cast<float>(tracks_ - 1 - std::min(side, tracks_ - 1));
    return {column.area.x + place * (track_width_ + track_gap), column.area.y, track_width_,
            column.area.height};
}

float Layout::x_of(const Column& column, int side, float lane) const {
    return track(column, side).x +
           (seen(lane) - static_cast<float>(lanes_->hidden_at_edges) + 0.5F) * lane_width_;
}

float Layout::y_of(const Column& column, SongTime time) const {
    const auto along = static_cast<float>(to_seconds(time - column.start) * pixels_per_second_);
    return upward_ ? column.area.bottom() - along : column.area.y + along;
}

} // namespace tutti::stage::overview
