#include "game/profile/settings/setting_fields.h"

#include "engine/base/text.h"
#include "game/play/play_options.h"

#include <fmt/format.h>

#include <cmath>
#include <span>

namespace tutti::profile {
namespace {

using Kind = SettingField::Kind;

constexpr std::array<std::string_view, 2> window_mode_names{"windowed", "fullscreen"};

/// Ties a member of the settings to a field. The overload gives the field its kind.
SettingField tied_to(bool& flag) {
    return {.kind = Kind::flag,
            .get = [&flag] { return SettingValue(flag); },
            .set =
                [&flag](const SettingValue& value) {
                    const bool* given = std::get_if<bool>(&value);
                    flag = given != nullptr ? *given : flag;
                    return given != nullptr;
                }};
}

SettingField tied_to(std::string& text) {
    return {.kind = Kind::text,
            .get = [&text] { return SettingValue(text); },
            .set =
                [&text](const SettingValue& value) {
                    if (const auto* number = std::get_if<double>(&value)) {
                        text = fmt::format("{}", *number);
                        return true;
                    }
                    const auto* given = std::get_if<std::string>(&value);
                    text = given != nullptr ? *given : text;
                    return given != nullptr;
                }};
}

template <typename Number>
SettingField tied_to(Number& number, double least, double most, double step) {
    const auto set = [&number, least, most](const SettingValue& value) {
        const auto* given = std::get_if<double>(&value);
        const bool fits = given != nullptr && *given >= least && *given <= most &&
                          (std::is_floating_point_v<Number> || *given == std::floor(*given));
        number = fits ? static_cast<Number>(*given) : number;
        return fits;
    };
    return {.kind = std::is_integral_v<Number> ? Kind::integer : Kind::number,
            .least = least,
            .most = most,
            .step = step,
            .get = [&number] { return SettingValue(static_cast<double>(number)); },
            .set = set};
}

/// `names` and `values` go in pairs.
template <typename Value>
SettingField tied_to_choice(Value& choice, const std::vector<std::string_view>& names,
                            const std::vector<Value>& values) {
    const auto get = [&choice, names, values] {
        const auto index = static_cast<std::size_t>(std::ranges::find(values, choice) - values.begin());
        return SettingValue(std::string(names[index < names.size() ? index : 0]));
    };
    const auto set = [&choice, names, values](const SettingValue& value) {
        const auto* given = std::get_if<std::string>(&value);
        const auto name = given != nullptr ? std::ranges::find(names, to_lower(*given)) : names.end();
        choice = name != names.end() ? values[static_cast<std::size_t>(name - names.begin())] : choice;
        return name != names.end();
    };
    return {.kind = Kind::choice, .choices = names, .get = get, .set = set};
}

template <typename Enum>
SettingField tied_to(Enum& choice, std::span<const std::string_view> names) {
    std::vector<Enum> values;
    for (std::size_t index = 0; index < names.size(); ++index) {
        values.push_back(static_cast<Enum>(index));
    }
    return tied_to_choice(choice, {names.begin(), names.end()}, values);
}

/// `default`, or the name of one of the items.
template <typename Item>
SettingField tied_to(const Item*& choice, const std::vector<const Item*>& items) {
    std::vector<std::string_view> names{"default"};
    std::vector<const Item*> values{nullptr};
    for (const Item* item : items) {
        names.push_back(item->name);
        values.push_back(item);
    }
    return tied_to_choice(choice, names, values);
}

struct FieldList {
    std::vector<SettingField> fields;
    std::string section;

    void add(std::string_view key, std::string_view label, SettingField field, std::string_view help) {
        field.section = section;
        field.key = key;
        field.label = label;
        field.help = help;
        fields.push_back(std::move(field));
    }
};

void add_device_fields(FieldList& list, Settings& settings) {
    list.section = "audio";
    list.add("music_volume", "Music volume", tied_to(settings.music_volume, 0, 1, 0.05),
             "How loud songs are.");
    list.add("hit_volume", "Hit volume", tied_to(settings.hit_volume, 0, 1, 0.05),
             "How loud hit sounds are.");
    list.add("menu_volume", "Menu volume", tied_to(settings.menu_volume, 0, 1, 0.05),
             "How loud the menus are.");
    list.add("device", "Audio device", tied_to(settings.audio_device), "Empty for the system's default.");
    list.add("buffer_frames", "Audio buffer", tied_to(settings.audio_buffer_frames, 64, 8192, 64),
             "Smaller answers sooner, but may crackle.");

    list.section = "calibration";
    list.add("visual_offset_ms", "Visual offset",
             tied_to(settings.visual_offset_ms, -largest_offset_ms, largest_offset_ms, 1),
             "How late the screen shows a frame.");
    list.add("offered", "", tied_to(settings.calibration_offered),
             "Whether song select has offered calibration.");

    list.section = "window";
    list.add("mode", "Window mode", tied_to(settings.window_mode, window_mode_names),
             "Fullscreen is borderless.");
    list.add("display", "Display", tied_to(settings.display, 0, 15, 1),
             "The screen to open on; 0 is the first.");
    list.add("width", "", tied_to(settings.window_width, 320, 16384, 16), "Of the window.");
    list.add("height", "", tied_to(settings.window_height, 240, 16384, 16), "Of the window.");
    list.add("vsync", "Vsync", tied_to(settings.vsync),
             "Wait for the screen, so that the picture never tears.");
    list.add("max_fps", "Frame cap", tied_to(settings.max_fps, 0, 2000, 30),
             "Frames a second at most; 0 for no cap.");
}

void add_play_fields(FieldList& list, Settings& settings) {
    list.section = "play";
    list.add("background_dim", "Background dim", tied_to(settings.background_dim, 0, 1, 0.05),
             "Darkens a song's pictures and video.");
    list.add("hit_error_bar", "Hit error bar", tied_to(settings.hit_error_bar),
             "Shows how early or late each hit is.");
    list.add("lane_cover", "Lane cover", tied_to(settings.lane_cover, 0, 0.8, 0.05),
             "Hides notes for the first part of their way.");
    list.add("reduced_motion", "Reduced motion", tied_to(settings.reduced_motion),
             "No shake, noise, zoom or flashes, whatever a chart asks for.");
    list.add("colour_blind", "Colour-blind palette", tied_to(settings.colour_blind),
             "Note colours that do not rest on telling red from green.");
    list.add("no_fail", "No fail", tied_to(settings.no_fail), "Play on at zero life.");
    list.add("pause_unfocused", "Pause when unfocused", tied_to(settings.pause_unfocused),
             "Your play pauses when another window takes the focus. Autoplay and replays never do.");

    for (const games::Game* game : games::all()) {
        PlayfieldSettings& playfield = settings.on(*game);
        list.section = fmt::format("playfield.{}", game->name);
        list.add("speed", "Note speed", tied_to(playfield.speed),
                 "The game's own setting, such as 2.5, or a constant such as C400. Empty for the default.");
        if (game->upright) {
            list.add("direction", "Scroll direction", tied_to(playfield.direction, direction_names),
                     "The way notes move.");
            list.add("middle_scroll", "Middle scroll", tied_to(playfield.middle_scroll),
                     "Puts the player's lanes in the middle of the screen.");
        }
    }

    list.section = "stream";
    list.add("background", "Flat background", tied_to(settings.background),
             "For keying: chroma, black, or a colour such as #00ff00. Empty for the stage.");
    list.add("hud", "HUD", tied_to(settings.hud, hud_names), "How much is shown besides the notes.");
    list.add("key_display", "Key display", tied_to(settings.key_display), "Shows which keys are down.");
    list.add("music_muted", "Mute music", tied_to(settings.music_muted), "Hit sounds still play.");
    list.add("now_playing_folder", "Now-playing folder", tied_to(settings.now_playing_folder),
             "Where now-playing.txt and now-playing.json are kept. Empty for nowhere.");
}

void add_song_select_fields(FieldList& list, Settings& settings) {
    list.section = "song_select";
    list.add("sort", "", tied_to(settings.sort, library::song_sort_names), "The order of the songs.");
    list.add("autoplay", "", tied_to(settings.autoplay), "Songs play themselves.");
    list.add("practice", "", tied_to(settings.practice), "Songs open for practice.");
    list.add("mirror", "", tied_to(settings.mirror), "Lanes are reversed.");
    list.add("rate", "", tied_to(settings.rate, play::slowest_rate, play::fastest_rate, 0.05),
             "The speed of songs, with their pitch kept.");
    list.add("livesim_mode", "", tied_to(settings.mode, games::modes()),
             "The game that charts with modes are played as.");
    list.add("last_song", "", tied_to(settings.last_song), "The song to open on.");
    list.add("last_chart", "", tied_to(settings.last_chart, 0, 9999, 1), "Which of its charts, from 0.");

    for (const games::Game* game : games::all()) {
        GameChoice& choice = settings.choice_for(*game);
        list.section = fmt::format("song_select.{}", game->name);
        list.add("playfield", "", tied_to(choice.playfield, {games::all().begin(), games::all().end()}),
                 "Where this game's charts are drawn.");
        list.add("rules", "", tied_to(choice.rules, games::rules_of(*game)), "How they are judged.");
    }
}

} // namespace

std::vector<SettingField> setting_fields(Settings& settings) {
    FieldList list;
    add_device_fields(list, settings);
    add_play_fields(list, settings);
    add_song_select_fields(list, settings);
    return std::move(list.fields);
}

std::string expectation_of(const SettingField& field) {
    switch (field.kind) {
    case Kind::flag: return "true or false";
    case Kind::integer: return fmt::format("a whole number from {} to {}", field.least, field.most);
    case Kind::number: return fmt::format("a number from {} to {}", field.least, field.most);
    case Kind::choice: return fmt::format("one of \"{}\"", fmt::join(field.choices, "\", \""));
    case Kind::text: break;
    }
    return "text in quotes";
}

} // namespace tutti::profile
