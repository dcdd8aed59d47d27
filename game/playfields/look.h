#pragma once

#include "game/playfields/drawing.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::playfields {

/// A note speed setting, in the terms of the playfield's own game.
struct NoteSpeed {
    double value = 1;
    /// Notes are spaced by time alone, as they would be at 1x and `value` BPM.
    bool constant = false;

    bool operator==(const NoteSpeed&) const = default;
};

/// Reads `2.5`, `2.5x` or `C400`. Nothing unless the number is from 0.01 to 10,000.
std::optional<NoteSpeed> parse_note_speed(std::string_view text);
std::string to_text(NoteSpeed speed);

/// Reads `chroma`, `black`, `white`, `green`, `blue`, `magenta`, or six hex digits with or without `#` or
/// `0x`.
std::optional<Colour> parse_key_colour(std::string_view text);

inline constexpr float usual_underlay = 0.5F;

enum class HudMode { full, minimal, off };

/// How the player wants a play drawn. None of it changes a result.
struct Look {
    /// Nothing for the playfield's default.
    std::optional<NoteSpeed> speed;
    /// Notes fall, on the playfields where they usually rise.
    bool downscroll = false;
    /// The player's strumline is in the middle of the screen.
    bool middle_scroll = false;
    /// Times the playfield's usual size.
    float note_size = 1;
    /// A place in the `note_shapes` of the playfield's game.
    int note_shape = 0;
    /// The folder of the player's own skin, on a playfield that takes one. Empty for none.
    std::string skin;
    bool mirror = false;
    /// The share of the way, from where notes appear, over which they are hidden. Below 1.
    float lane_cover = 0;
    /// No shake, noise, zoom or flash is drawn, whatever the chart asks for.
    bool reduced_motion = false;
    bool colour_blind = false;
    /// Song seconds to a real second. Notes keep their speed on screen at any rate.
    double rate = 1;

    /// A flat background to key out. It turns off the stage, pictures, video, vignette and noise.
    std::optional<Colour> key_colour;
    /// From 0 to 1, as `background_light` and `underlay_opacity` take them.
    float background_dim = 0.5F;
    float underlay = usual_underlay;
    HudMode hud = HudMode::full;
    bool hit_error_bar = true;
    /// As `Canvas::pixel_density`. The HUD's least sizes are in the desktop's pixels.
    float pixel_density = 1;
    /// Shows which keys are down.
    bool key_display = false;
    /// Shows where to touch, on the playfields where that is not on the notes.
    bool touch_zones = false;
    /// One for each lane, shown at the start. Empty when nobody is playing.
    std::vector<std::string> key_labels;
    /// Says so when the play is not a person's own: `AUTOPLAY`, `REPLAY`.
    std::string caption;

    bool operator==(const Look&) const = default;
};

/// The brightness of all that is behind the lanes: stages, performers, pictures and video. It falls slowly at
/// first, so that the usual dimming leaves three quarters.
float background_light(const Look& look);
/// The same for Tutti's own stages, which are painted as they look at the usual dimming.
float own_stage_light(const Look& look);

/// Of the shade behind a playfield's lanes: none at the setting's one end, `usual` in its middle, and solid
/// at its other end.
float underlay_opacity(const Look& look, float usual);

} // namespace tutti::playfields
