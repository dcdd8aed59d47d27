#pragma once

#include "game/playfields/hud/hud_frame.h"

#include <string_view>

/// What a game builds its HUD from, and the panels that all share. Lengths are in the HUD's units.
namespace tutti::playfields {

/// For the name of a figure.
TextStyle hud_label(Colour colour, Align align = Align::left);
/// The same lettering outlined, for where no plate is under it.
TextStyle bare_label(Colour colour, Align align = Align::left);

/// A dark ground for figures. Returns the area inside its padding.
Rect draw_plate(const HudFrame& hud, const Rect& area, Colour rim = theme::rule, float radius = 12);
/// Filled from the left, to a `level` from 0 to 1.
void draw_meter(Canvas& canvas, const Rect& area, double level, Colour from, Colour to);
/// The same in separate cells, which lean by `slant`.
void draw_cells(Canvas& canvas, const Rect& area, int cells, float slant, double level, Colour from,
                Colour to);
/// The difficulty on its badge, then the title.
void draw_song_row(const HudFrame& hud, const Rect& row);
/// Seven digits or more, with faint leading zeros. They stand on the bottom of `area`, as large as fits it.
void draw_score_digits(const HudFrame& hud, const Rect& area, Colour colour = theme::ink);
/// `usual`, unless the rules have a gauge in place of life.
inline std::string_view life_name(const HudFrame& hud, std::string_view usual) {
    return hud.rules.gauge.empty() ? usual : hud.rules.gauge;
}
/// Life as its game counts it: in points, or else in percent.
void draw_life_figure(const HudFrame& hud, Vec2 position, const TextStyle& style);
/// `usual`, or a red that pulses when life is low.
Colour life_colour(const HudFrame& hud, Colour usual);

/// The way to the ranks of the rules, for a gauge that ends a little past the highest.
struct RankScale {
    static constexpr std::string_view letters = "CBAS";
    static constexpr std::array colours{theme::cyan, theme::mint, theme::pink, theme::gold};

    explicit RankScale(const HudFrame& hud);

    /// Of the rank that the score has reached.
    std::string_view letter() const { return reached == 0 ? "D" : letters.substr(reached - 1, 1); }
    Colour colour() const { return reached == 0 ? theme::violet : colours.at(reached - 1); }

    /// Of the gauge. Where the rules have no ranks, it fills with the accuracy as the song goes on.
    float level = 0;
    /// Where each rank is on the gauge; none, or one for each letter.
    play::BoundedList<float, 4> marks;
    /// How many of them the score has reached.
    std::size_t reached = 0;
};

/// The plain panels: the song with the score and accuracy, and life or the gauge that the rules have for it.
void draw_score_panel(HudFrame& hud);
void draw_life_panel(HudFrame& hud);
/// A named meter in the right corner.
void draw_gauge_row(HudFrame& hud, std::string_view label, double level, Colour colour);

/// A row for each that applies now: the EX score, the active skill, `Look::caption`.
void draw_extra_panels(HudFrame& hud);
void draw_key_display(HudFrame& hud, const charts::Lanes& lanes);

} // namespace tutti::playfields
