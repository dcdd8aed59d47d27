#pragma once

#include "game/profile/settings/settings.h"
#include "game/profile/settings/toml_statement.h"

#include <filesystem>
#include <functional>

namespace tutti::profile {

/// Of the settings screen, in order.
enum class Page : std::uint8_t {
    sound,
    timing,
    display,
    play,
    notes,
    keys,
    pads,
    stream,
    backup,
    mistakes,
    none
};

/// What this computer has to choose from.
struct Machine {
    std::vector<std::string> audio_devices;
    std::vector<std::string> displays;
    std::filesystem::path data_folder;
};

/// A value that two buttons can step to, and how it reads.
struct Preset {
    SettingValue value;
    std::string text;
};

/// The values that a setting takes, whatever its type.
struct Values {
    /// What a row of the screen has besides its two arrows.
    enum class Control : std::uint8_t { none, text, folder };

    /// To follow "must be": `a number from 0 to 1`.
    std::string expected;
    std::function<std::vector<Preset>(const Machine&)> presets;
    /// Places a value among presets that have an order. Without it, they go round.
    std::function<double(const SettingValue&)> rank;
    /// How a number reads; null unless they are numbers.
    std::string (*show)(double) = nullptr;
    Control control = Control::none;
};

/// The flag that stands in for a setting during one run. Rows may share one.
struct Flag {
    /// What a command must deal with to have the flag.
    enum class Topic : std::uint8_t { play, view, window };

    Topic topic = Topic::play;
    /// `--dim V` takes a value. With no second word it is a switch, which picks the last preset.
    std::string_view usage;
    /// What else it changes.
    void (*also)(Settings&) = [](Settings&) {};
};

/// All that the file, the screen and the command line know of one member of `Settings`.
struct Setting {
    /// Its place in the file: `audio` and `music_volume`.
    std::string section;
    std::string key;
    Page page = Page::none;
    std::string label;
    std::string_view help;
    Flag flag;
    Values values;
    /// Whose it is, if each game has its own.
    const games::Game* game = nullptr;
    /// Whether it changes how a play is drawn.
    bool is_pictured = false;

    std::function<const void*(const Settings&)> address;
    std::function<SettingValue(const Settings&)> get;
    /// Returns false, and changes nothing, for a value that it does not take.
    std::function<bool(Settings&, const SettingValue&)> set;

    std::string explanation() const { return std::string(help) + " It is " + values.expected + "."; }
};

/// In the order of the file. Bindings and the offsets of audio devices, whose keys are open, are not here.
const std::vector<Setting>& all_settings();
/// The row of a member of `settings`. Throws std::out_of_range if it has none.
const Setting& setting_of(const Settings& settings, const void* member);

/// `+12 ms`.
std::string offset_text(double milliseconds);

} // namespace tutti::profile
