#pragma once

#include "game/games/games.h"
#include "game/library/songs/song_sort.h"
#include "game/playfields/look.h"
#include "game/profile/settings/bindings.h"
#include "game/ui/hit_sound.h"

#include <map>

namespace tutti::profile {

/// No offset is larger, either way.
inline constexpr double largest_offset_ms = 1000;
/// Of a window, in pixels.
inline constexpr int least_side = 16;
inline constexpr int most_side = 16384;

/// What is set for each game apart.
struct GameSettings {
    /// On its playfield, as in `playfields::Look`.
    std::optional<playfields::NoteSpeed> speed;
    bool downscroll = false;
    bool middle_scroll = false;
    float note_size = 1;
    int note_shape = 0;
    std::string skin;
    bool callouts_in_lanes = false;
    /// What song select plays its charts with. Null means the chart's own.
    const games::Game* playfield = nullptr;
    const play::RuleSet* rules = nullptr;

    bool operator==(const GameSettings&) const = default;
};

/// One for each game, in their order.
std::vector<GameSettings> usual_game_settings();

/// All that the player has set. Each member has a row in `setting_table.cpp`, which says what it means.
struct Settings {
    std::string audio_device;
    int audio_buffer_frames = 512;
    double music_volume = 1;
    double hit_volume = 0.7;
    ui::HitSound hit_sound = ui::HitSound::tambourine;
    double menu_volume = 0.7;
    bool music_muted = false;

    /// How late each device sounds, in real time, by its name; the default device's name is empty.
    std::map<std::string, double, std::less<>> audio_offsets_ms;
    double visual_offset_ms = 0;
    bool calibration_offered = false;

    bool fullscreen = false;
    int display = 0;
    int window_width = 1280;
    int window_height = 720;
    bool vsync = true;
    int max_fps = 0;

    /// What all playfields share; `look_on` adds the rest.
    playfields::Look look;
    bool no_fail = false;
    bool pause_unfocused = true;
    std::string now_playing_folder;
    std::string base_game_folder;

    /// What a chart that has modes is read for; null for its own.
    const play::RuleSet* mode = nullptr;
    bool autoplay = false;
    bool practice = false;
    bool mirror = false;
    play::Arrangement::Kind arrangement{};
    double rate = 1;
    library::SongSort sort = library::SongSort::pack;
    /// A `SongEntry::id`.
    std::string last_song;
    int last_chart = 0;

    std::vector<GameSettings> by_game = usual_game_settings();
    /// Only those that the player changed.
    std::map<std::pair<InputDevice, Layout>, LaneInputs> bindings;

    bool operator==(const Settings&) const = default;

    GameSettings& of(const games::Game& game) { return by_game.at(game.place()); }
    const GameSettings& of(const games::Game& game) const { return by_game.at(game.place()); }

    playfields::Look look_on(const games::Game& playfield) const {
        playfields::Look whole = look;
        whole.speed = of(playfield).speed;
        whole.downscroll = of(playfield).downscroll;
        whole.middle_scroll = of(playfield).middle_scroll;
        whole.note_size = of(playfield).note_size;
        whole.note_shape = of(playfield).note_shape;
        whole.skin = of(playfield).skin;
        whole.callouts_in_lanes = of(playfield).callouts_in_lanes;
        return whole;
    }
    double audio_offset_ms(std::string_view device) const {
        const auto found = audio_offsets_ms.find(device);
        return found == audio_offsets_ms.end() ? 0 : found->second;
    }
    LaneInputs inputs_for(InputDevice device, Layout layout) const {
        const auto found = bindings.find({device, layout});
        return found == bindings.end() ? default_inputs(device, layout) : found->second;
    }
};

} // namespace tutti::profile
