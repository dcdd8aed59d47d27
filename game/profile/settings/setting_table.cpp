#include "engine/media/pcm.h"
#include "game/profile/settings/setting_kinds.h"
#include "game/profile/skins.h"

namespace tutti::profile {
namespace {

using namespace kinds;
using playfields::Look;
using Topic = Flag::Topic;

/// Rows in the making. Each goes in the section, on the page and to the game that were last named.
struct Table {
    std::vector<Setting> rows;
    std::string section;
    Page page = Page::none;
    const games::Game* game = nullptr;

    void begin(std::string_view name, Page on_page, const games::Game* of_game = nullptr) {
        section = of_game != nullptr ? fmt::format("{}.{}", name, of_game->name) : std::string(name);
        page = on_page;
        game = of_game;
    }

    /// `Owner` is `Settings` or a part of it. With no label, the setting is only in the file.
    template <typename Member, typename Owner, typename Value>
    void add(Member Owner::*member, std::string key, Kind<Value> kind, std::string_view label,
             std::string_view help, Flag flag = {}) {
        const games::Game* of_game = game;
        const auto in = [=](auto& settings) -> auto& {
            if constexpr (std::is_same_v<Owner, GameSettings>) {
                return settings.of(*of_game).*member;
            } else if constexpr (std::is_same_v<Owner, Look>) {
                return settings.look.*member;
            } else {
                return settings.*member;
            }
        };
        const auto get = [in, write = kind.write](const Settings& settings) {
            return write(static_cast<Value>(in(settings)));
        };
        const auto set = [in, read = kind.read](Settings& settings, const SettingValue& given) {
            const std::optional<Value> value = read(given);
            in(settings) = value ? static_cast<Member>(*value) : in(settings);
            return value.has_value();
        };
        const bool is_pictured = !std::is_same_v<Owner, Settings> && page != Page::none;
        rows.push_back({section, std::move(key), label.empty() ? Page::none : page, std::string(label), help,
                        flag, std::move(kind.values), game, is_pictured,
                        [in](const Settings& settings) { return &in(settings); }, get, set});
    }
};

std::vector<Preset> audio_devices(const Machine& machine) {
    std::vector<Preset> presets{{"", "System default"}};
    for (const std::string& name : machine.audio_devices) {
        presets.push_back({name, name});
    }
    return presets;
}

std::vector<Preset> displays(const Machine& machine) {
    std::vector<Preset> presets;
    for (const std::string& name : machine.displays) {
        const std::size_t place = presets.size();
        presets.push_back({static_cast<double>(place), fmt::format("{} · {}", place, name)});
    }
    return presets;
}

std::vector<Preset> now_playing_folders(const Machine& machine) {
    return {{"", "Off"}, {utf8_of(machine.data_folder / "now-playing"), "Tutti's own"}};
}

std::vector<Preset> base_game_folders(const Machine& machine) {
    return {{"", "None"}, {utf8_of(machine.data_folder / "funkin"), "funkin, in Tutti's folder"}};
}

std::vector<Preset> skins(const Machine& machine, const games::Game& game) {
    std::vector<Preset> presets{{"", "Tutti's own"}};
    for (const std::filesystem::path& folder : installed_skins(machine.data_folder, game)) {
        presets.push_back({utf8_of(folder.filename()), utf8_of(folder.filename())});
    }
    return presets;
}

void add_devices(Table& table) {
    const auto show_buffer = [](double frames) {
        return fmt::format("{} · {:.1f} ms", frames, 1000 * frames / engine::sample_rate);
    };
    table.begin("audio", Page::sound);
    table.add(&Settings::music_volume, "music_volume", share(), "Music volume", "How loud songs are.",
              {Topic::play, "--music-volume V"});
    table.add(&Settings::hit_volume, "hit_volume", share(), "Hit volume", "How loud hit sounds are.",
              {Topic::play, "--hit-volume V"});
    table.add(&Settings::hit_sound, "hit_sound",
              one_of({ui::hit_sound_names.begin(), ui::hit_sound_names.end()}), "Hit sound",
              "What a plain hit sounds like.", {Topic::play, "--hit-sound NAME"});
    table.add(&Settings::menu_volume, "menu_volume", share(), "Menu volume", "How loud the menus are.");
    table.add(&Settings::audio_device, "device",
              text("a device's name, or empty for the system's default").offering(audio_devices),
              "Audio device", "Where the sound goes. Each device has its own audio offset.");
    table.add(&Settings::audio_buffer_frames, "buffer_frames",
              whole(64, 8192, {64, 128, 256, 512, 1024, 2048, 4096, 8192}, show_buffer), "Audio buffer",
              "Smaller answers sooner, but may crackle.");

    table.begin("calibration", Page::timing);
    table.add(&Settings::visual_offset_ms, "visual_offset_ms",
              number(-largest_offset_ms, largest_offset_ms, 1, offset_text), "Visual offset",
              "How late the screen shows a frame.");
    table.add(&Settings::calibration_offered, "offered", on_off(), "",
              "Whether song select has offered calibration.");

    const auto show_cap = [](double fps) { return fps == 0 ? "None" : fmt::format("{} fps", fps); };
    const auto free_of_vsync = [](Settings& settings) { settings.vsync &= settings.max_fps > 0; };
    table.begin("window", Page::display);
    table.add(&Settings::fullscreen, "mode", one_of({"windowed", "fullscreen"}), "Window mode",
              "Fullscreen fills a display, with no border.", {Topic::window, "--fullscreen"});
    table.add(&Settings::display, "display", whole(0, 63).offering(displays), "Display",
              "The screen to open on; 0 is the first.", {Topic::window, "--display N"});
    table.add(&Settings::window_width, "width", whole(least_side, most_side), "", "Of the window.");
    table.add(&Settings::window_height, "height", whole(least_side, most_side), "", "Of the window.");
    table.add(&Settings::vsync, "vsync", on_off(), "Vsync",
              "Wait for the screen, so that the picture never tears.");
    table.add(&Settings::max_fps, "max_fps",
              whole(0, 10'000, {0, 30, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000}, show_cap),
              "Frame cap", "Frames a second at most; 0 for no cap.",
              {Topic::window, "--max-fps N", free_of_vsync});
}

void add_note_looks(Table& table, const games::Game& game) {
    table.add(&GameSettings::note_size, "note_size", number(0.6, 1.4, 0.05, share().values.show), "Note size",
              "How large notes are, beside the usual size.", {Topic::view, "--note-size V"});
    if (!game.note_shapes.empty()) {
        table.add(&GameSettings::note_shape, "note_shape",
                  one_of({game.note_shapes.begin(), game.note_shapes.end()}), "Note shape",
                  "What notes look like.", {Topic::view, "--note-shape NAME"});
    }
    if (!game.skin_extension.empty()) {
        table.add(&GameSettings::skin, "skin",
                  text("an installed skin's name, a folder, or empty for none", Values::Control::folder)
                      .offering([&game](const Machine& machine) { return skins(machine, game); }),
                  "Skin", "Drop a skin on the window to add it.", {Topic::view, "--skin DIR"});
    }
    if (game.offers_callouts_in_lanes) {
        table.add(&GameSettings::callouts_in_lanes, "judgement_in_lanes", on_off(), "Judgement in lanes",
                  "Puts the judgement and the combo in the lanes, under the notes.",
                  {Topic::view, "--judgement-in-lanes"});
    }
}

void add_play(Table& table) {
    table.begin("play", Page::play);
    table.add(&Look::background_dim, "background_dim", share(), "Background dim",
              "Darkens the stage, pictures and video.", {Topic::view, "--dim V"});
    table.add(&Look::underlay, "underlay", share(), "Lane underlay", "The shade behind the lanes.",
              {Topic::view, "--underlay V"});
    table.add(&Look::hit_error_bar, "hit_error_bar", on_off(), "Hit error bar",
              "Shows how early or late each hit is.");
    table.add(&Look::lane_cover, "lane_cover", share(0.8), "Lane cover",
              "Hides notes for the first part of their way.");
    table.add(&Look::reduced_motion, "reduced_motion", on_off(), "Reduced motion",
              "No shake, noise, zoom or flashes, whatever a chart asks for.");
    table.add(&Look::colour_blind, "colour_blind", on_off(), "Colour-blind palette",
              "Note colours that do not rest on telling red from green.");
    table.add(&Settings::no_fail, "no_fail", on_off(), "No-fail", "Play on at zero life.",
              {Topic::play, "--no-fail"});
    table.add(&Settings::pause_unfocused, "pause_unfocused", on_off(), "Pause when unfocused",
              "Your play pauses when another window takes the focus. Autoplay and replays never do.");
    table.add(&Settings::base_game_folder, "base_game_folder",
              text("a folder, or empty for none", Values::Control::folder).offering(base_game_folders),
              "Funkin' base game", "Your copy of the game, whose characters and stages mods borrow.");

    for (const games::Game* game : games::all()) {
        table.begin("playfield", Page::notes, game);
        table.add(&GameSettings::speed, "speed", note_speed(*game), "Note speed",
                  "How fast notes move, in the game's own terms.", {Topic::play, "--speed SPEED"});
        add_note_looks(table, *game);
        if (game->upright) {
            table.add(&GameSettings::downscroll, "direction", one_of({"up", "down"}), "Scroll direction",
                      "The way notes move in upright lanes.", {Topic::view, "--scroll WAY"});
            table.add(&GameSettings::middle_scroll, "middle_scroll", on_off(), "Middle scroll",
                      "Puts the player's lanes in the middle of the screen.",
                      {Topic::view, "--middle-scroll"});
        }
    }

    table.begin("stream", Page::stream);
    table.add(&Look::key_colour, "background", key_colour(), "Flat background",
              "One colour behind the notes, to key out.", {Topic::view, "--background COLOUR"});
    table.add(&Look::hud, "hud", one_of({"full", "minimal", "off"}), "HUD",
              "How much is shown besides the notes.", {Topic::view, "--hud NAME"});
    table.add(&Look::key_display, "key_display", on_off(), "Key display", "Shows which keys are down.",
              {Topic::view, "--key-display"});
    table.add(&Settings::music_muted, "music_muted", on_off(), "Mute music", "Plays the hit sounds alone.",
              {Topic::view, "--mute-music"});
    table.add(&Settings::now_playing_folder, "now_playing_folder",
              text("a folder, or empty for nowhere", Values::Control::folder).offering(now_playing_folders),
              "Now-playing folder", "Where overlay.html and the now-playing files are kept.",
              {Topic::window, "--now-playing DIR"});
}

void add_song_select(Table& table) {
    const auto show_rate = [](double rate) { return fmt::format("{:.2f}×", rate); };
    table.begin("song_select", Page::none);
    table.add(&Settings::sort, "sort",
              one_of({library::song_sort_names.begin(), library::song_sort_names.end()}), "",
              "The order of the songs.");
    table.add(&Settings::autoplay, "autoplay", on_off(), "Autoplay", "Songs play themselves.");
    table.add(&Settings::practice, "practice", on_off(), "Practice", "Songs open for practice.");
    table.add(&Settings::mirror, "mirror", on_off(), "Mirror", "Lanes are reversed.");
    table.add(&Settings::arrangement, "arrangement",
              choice<int>({{std::string(play::arrangement_names[0]), "As written"},
                           {std::string(play::arrangement_names[1]), "Random"},
                           {std::string(play::arrangement_names[2]), "Shuffle"}},
                          {0, 1, 2}),
              "Lanes", "Random has the lanes change places; shuffle deals each note a lane.");
    table.add(&Settings::rate, "rate", number(play::slowest_rate, play::fastest_rate, 0.05, show_rate),
              "Rate", "The speed of songs, with their pitch kept.");
    table.add(&Settings::mode, "livesim_mode", own_or(games::modes()), "Play as",
              "The game that charts with modes are played as.");
    table.add(&Settings::last_song, "last_song", text("a folder and a title"), "", "The song to open on.");
    table.add(&Settings::last_chart, "last_chart", whole(0, 9999), "", "Which of its charts, from 0.");

    for (const games::Game* game : games::all()) {
        table.begin("song_select", Page::none, game);
        table.add(&GameSettings::playfield, "playfield",
                  own_or<games::Game>({games::all().begin(), games::all().end()}), "Playfield",
                  "Where this game's charts are drawn.");
        table.add(&GameSettings::rules, "rules", own_or(games::rules_of(*game)), "Rules",
                  "How they are judged.");
    }
}

} // namespace

const std::vector<Setting>& all_settings() {
    static const std::vector<Setting> rows = [] {
        Table table;
        add_devices(table);
        add_play(table);
        add_song_select(table);
        return std::move(table.rows);
    }();
    return rows;
}

std::vector<GameSettings> usual_game_settings() {
    std::vector<GameSettings> usual;
    for (const games::Game* game : games::all()) {
        usual.push_back({.downscroll = game->falls});
    }
    return usual;
}

const Setting& setting_of(const Settings& settings, const void* member) {
    const auto row = std::ranges::find(all_settings(), member,
                                       [&](const Setting& setting) { return setting.address(settings); });
    return all_settings().at(static_cast<std::size_t>(row - all_settings().begin()));
}

std::string offset_text(double milliseconds) {
    const long rounded = std::lround(milliseconds);
    return rounded == 0 ? "0 ms" : fmt::format("{:+} ms", rounded);
}

} // namespace tutti::profile
