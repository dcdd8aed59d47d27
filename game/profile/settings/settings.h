#pragma once

#include "game/games/games.h"
#include "game/library/songs/song_sort.h"
#include "game/profile/settings/bindings.h"

namespace tutti::profile {

enum class WindowMode : std::uint8_t { windowed, fullscreen };
enum class ScrollDirection : std::uint8_t { up, down };
enum class HudDetail : std::uint8_t { full, minimal, off };

/// The public names, in the order of the enumerations.
inline constexpr std::array<std::string_view, 2> direction_names{"up", "down"};
inline constexpr std::array<std::string_view, 3> hud_names{"full", "minimal", "off"};

struct PlayfieldSettings {
    /// As `--speed` takes it: `2.5` or `C400`. Empty for the playfield's default.
    std::string speed;
    /// These two count only on upright playfields.
    ScrollDirection direction = ScrollDirection::up;
    bool middle_scroll = false;

    bool operator==(const PlayfieldSettings&) const = default;
};

/// What song select last chose for one game's charts. Null means the chart's own.
struct GameChoice {
    const games::Game* playfield = nullptr;
    const play::RuleSet* rules = nullptr;

    bool operator==(const GameChoice&) const = default;
};

/// All that the player has set. `setting_fields` describes each member, and `SettingsFile` keeps them.
struct Settings {
    /// Empty for the system's default.
    std::string audio_device;
    int audio_buffer_frames = 512;
    /// From 0 to 1.
    double music_volume = 1;
    double hit_volume = 0.7;
    double menu_volume = 0.7;

    /// How late each device sounds, in real time, by its name; the default device's name is empty.
    std::map<std::string, double, std::less<>> audio_offsets_ms;
    /// How late the screen shows a frame, in real time.
    double visual_offset_ms = 0;
    bool calibration_offered = false;

    WindowMode window_mode = WindowMode::windowed;
    /// From 0.
    int display = 0;
    int window_width = 1280;
    int window_height = 720;
    bool vsync = true;
    /// 0 for no cap.
    int max_fps = 0;

    /// From 0 to 1.
    double background_dim = 0.5;
    bool hit_error_bar = true;
    /// The share of the way over which notes are hidden.
    double lane_cover = 0;
    bool reduced_motion = false;
    bool colour_blind = false;
    bool no_fail = false;
    bool pause_unfocused = true;
    std::vector<PlayfieldSettings> playfields{games::all().size()};

    /// As `--background` takes it: `chroma`, `black` or a colour. Empty for the stage.
    std::string background;
    HudDetail hud = HudDetail::full;
    bool key_display = false;
    /// Hit sounds still play.
    bool music_muted = false;
    /// Where `now-playing.txt` is kept; empty for nowhere.
    std::string now_playing_folder;

    std::vector<GameChoice> choices{games::all().size()};
    /// What a chart that has modes is read for; null for its own.
    const play::RuleSet* mode = nullptr;
    bool autoplay = false;
    bool practice = false;
    bool mirror = false;
    double rate = 1;
    library::SongSort sort = library::SongSort::title;
    /// A `SongEntry::id`.
    std::string last_song;
    int last_chart = 0;

    Bindings keys;
    Bindings pad_buttons;

    bool operator==(const Settings&) const = default;

    PlayfieldSettings& on(const games::Game& playfield) { return playfields.at(playfield.place()); }
    const PlayfieldSettings& on(const games::Game& playfield) const {
        return playfields.at(playfield.place());
    }
    GameChoice& choice_for(const games::Game& game) { return choices.at(game.place()); }
    const GameChoice& choice_for(const games::Game& game) const { return choices.at(game.place()); }

    double audio_offset_ms(std::string_view device) const {
        const auto found = audio_offsets_ms.find(device);
        return found == audio_offsets_ms.end() ? 0 : found->second;
    }
    /// The player's own, or else the defaults.
    LaneInputs keys_for(Layout layout) const {
        return keys.contains(layout) ? keys.at(layout) : default_keys(layout);
    }
    LaneInputs pad_buttons_for(Layout layout) const {
        return pad_buttons.contains(layout) ? pad_buttons.at(layout) : default_pad_buttons(layout);
    }
};

} // namespace tutti::profile
