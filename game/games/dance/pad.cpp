#include "game/games/dance/pad.h"

#include "game/playfields/columns/layout.h"
#include "game/playfields/effects/colours.h"

namespace tutti::games::dance {
namespace {

using charts::Panel;

constexpr Colour step_red = Colour::hex(0xFF3D5E);
constexpr Colour step_blue = Colour::hex(0x3D8BFF);
constexpr Colour step_yellow = Colour::hex(0xFFCE2E);
constexpr Colour key_ice = Colour::hex(0xBFE6FF);

struct DivisionColour {
    int division;
    Colour colour;
};

/// The order that dancers know, coarsest first.
constexpr auto division_colours = std::to_array<DivisionColour>({
    {4, step_red},
    {8, step_blue},
    {12, Colour::hex(0xB05CFF)},
    {16, step_yellow},
    {24, Colour::hex(0xFF7AD1)},
    {32, Colour::hex(0xFF8A2B)},
    {48, theme::cyan},
    {64, theme::mint},
});
constexpr int finest_division = 192;

std::vector<Panel> panels_for(const charts::Lanes& lanes) {
    if (!lanes.panels.empty()) {
        return lanes.panels;
    }
    if (lanes.count == 4) {
        return {Panel::left, Panel::down, Panel::up, Panel::right};
    }
    std::vector<Panel> keys(static_cast<std::size_t>(std::max(lanes.count, 1)), Panel::key);
    return keys;
}

/// Light and blue keys take turns from both ends of their row, so that the two hands match.
Colour key_colour(std::span<const Panel> panels, std::size_t lane) {
    std::size_t before = 0;
    std::size_t after = 0;
    while (before < lane && panels[lane - before - 1] == Panel::key) {
        ++before;
    }
    while (lane + after + 1 < panels.size() && panels[lane + after + 1] == Panel::key) {
        ++after;
    }
    if (before == after && before > 0) {
        return step_yellow;
    }
    return std::min(before, after) % 2 == 0 ? key_ice : step_blue;
}

Face face_of(std::span<const Panel> panels, std::size_t lane) {
    const bool is_pump =
        std::ranges::count(panels, Panel::centre) > 0 && std::ranges::count(panels, Panel::left) == 0;
    const auto arrow = [is_pump](float eighths_of_turn, Colour pump_colour = {}) {
        return Face{is_pump && pump_colour.a > 0 ? Face::Form::corner : Face::Form::arrow,
                    eighths_of_turn * engine::full_turn / 8,
                    is_pump ? std::optional(pump_colour) : std::nullopt};
    };
    switch (panels[lane]) {
    case Panel::up: return arrow(0);
    case Panel::up_right: return arrow(1, step_red);
    case Panel::right: return arrow(2);
    case Panel::down_right: return arrow(3, step_blue);
    case Panel::down: return arrow(4);
    case Panel::down_left: return arrow(5, step_blue);
    case Panel::left: return arrow(6);
    case Panel::up_left: return arrow(7, step_red);
    case Panel::centre: return {Face::Form::centre, 0, is_pump ? std::optional(step_yellow) : std::nullopt};
    case Panel::scratch: return {Face::Form::bar, 0, step_red};
    case Panel::key: break;
    }
    return {Face::Form::bar, 0, key_colour(panels, lane)};
}

} // namespace

int division_of(const charts::Note& note, const charts::TempoMap& tempo) {
    if (note.division != 0) {
        return note.division;
    }
    // Charts without a grid round their times to milliseconds, some more than once.
    constexpr double slack_seconds = 0.0025;
    const double slack_beats = slack_seconds * tempo.bpm_at(note.time) / 60;
    const double beat = tempo.beat_at(note.time);
    for (const DivisionColour& grid : division_colours) {
        if (std::abs(std::remainder(beat, 4.0 / grid.division)) <= slack_beats) {
            return grid.division;
        }
    }
    return finest_division;
}

Pad::Pad(const charts::Chart& chart) : chart_(&chart) {
    const std::vector<Panel> panels = panels_for(chart.lanes);
    for (std::size_t lane = 0; lane < panels.size(); ++lane) {
        faces_.push_back(face_of(panels, lane));
    }
    // The second pad starts again from the left.
    const Panel past_middle = panels[panels.size() / 2];
    is_double_ = panels.size() > 4 && panels.size() % 2 == 0 &&
                 (past_middle == Panel::left || past_middle == Panel::down_left);
}

const Face& Pad::face(float lane) const {
    return faces_[columns::nearest_lane(lane, faces_.size())];
}

Colour Pad::colour_of(const charts::Note& note, float lane) const {
    if (chart_->lanes.shared && chart_->lanes.sides > 1) {
        return colour_of_side(note.side);
    }
    if (const std::optional<Colour>& own = face(lane).colour) {
        return *own;
    }
    const auto* found =
        std::ranges::find(division_colours, division_of(note, chart_->tempo), &DivisionColour::division);
    return found == division_colours.end() ? theme::ink_faint : found->colour;
}

} // namespace tutti::games::dance
