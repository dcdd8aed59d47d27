#include "game/app/settings/settings_pages.h"

#include "game/app/calibration/offer_calibration.h"
#include "game/app/settings/binding_prompt.h"
#include "game/app/settings/setting_option.h"
#include "game/app/settings/text_prompt.h"
#include "game/ui/without_paths.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tutti::app {

using profile::InputDevice;
using profile::Page;

SettingsPages::SettingsPages(ui::Shell& shell, profile::Profile& profile, const games::Game& game)
    : shell_(shell), profile_(profile), machine_{engine::audio_device_names(), shell.window().display_names(),
                                                 profile.folders().data},
      game_(game.place()) {
    for (const auto& [bound, inputs] : profile.settings.bindings) {
        if (std::ranges::count(layouts_, bound.second) == 0) {
            layouts_.push_back(bound.second);
        }
    }
    const profile::Layout own{game.keys.front().family, game.keys.front().lanes};
    layout_ = static_cast<std::size_t>(std::ranges::find(layouts_, own) - layouts_.begin());
}

std::vector<SettingRow> SettingsPages::rows(Page page) {
    std::vector<SettingRow> rows;
    switch (page) {
    case Page::keys: rows = binding_rows(InputDevice::keyboard); break;
    case Page::pads: rows = binding_rows(InputDevice::pad); break;
    case Page::mistakes: rows = mistake_rows(); break;
    case Page::timing: rows = timing_rows(); break;
    case Page::notes: rows = {game_row("Game", "Each game's playfield has its own notes.")}; break;
    default: break;
    }
    for (const profile::Setting& setting : profile::all_settings()) {
        if (setting.page == page && (setting.game == nullptr || setting.game == &game())) {
            rows.push_back(row_of(setting));
        }
    }
    if (page == Page::play || page == Page::stream) {
        rows.push_back(game_row("Preview on", "The settings on this page hold for every game."));
    }
    return rows;
}

SettingRow SettingsPages::game_row(std::string label, std::string help) {
    return {.option = {.label = std::move(label),
                       .value = [this] { return std::string(game().title); },
                       .adjust =
                           [this](int direction) {
                               game_ = ui::stepped_round(game_, direction, games::all().size());
                           }},
            .help = std::move(help),
            .is_pictured = true};
}

SettingRow SettingsPages::row_of(const profile::Setting& setting) {
    profile::Settings& settings = profile_.settings;
    SettingRow row{option_for(setting, settings, machine_), std::string(setting.help),
                   [&, this] { return setting.get(profile_.in_force()) != setting.get(settings); },
                   setting.is_pictured};
    const bool is_path = setting.values.control == profile::Values::Control::folder;
    if (is_path) {
        row.option.value = [this, whole = row.option.value] {
            return shell_.window().fullscreen() ? ui::without_paths(whole()) : whole();
        };
    }
    if (is_path || setting.values.control == profile::Values::Control::text) {
        row.help += fmt::format(" Choose its name to type {}.", setting.values.expected);
        row.option.accept = [&, this, is_path] {
            const auto done = [&](const std::string& text) { return setting.set(settings, text); };
            shell_.open<TextPrompt>(
                shell_, TextRequest{setting.label, fmt::format("Type {}.", setting.values.expected),
                                    std::get<std::string>(setting.get(settings)), is_path, done});
        };
    }
    return row;
}

std::vector<SettingRow> SettingsPages::timing_rows() {
    const std::string device = shell_.playback().status().device;
    const auto offset = [this, sound = shell_.playback().status()] {
        return profile_.settings.audio_offset_ms(sound.key_in(profile_.settings.audio_offsets_ms));
    };
    const auto step_offset = [this, device, offset](int direction) {
        const double stepped = std::round(offset()) + direction;
        profile_.settings.audio_offsets_ms[device] =
            std::clamp(stepped, -profile::largest_offset_ms, profile::largest_offset_ms);
    };
    std::vector<SettingRow> rows = calibration_rows(shell_, profile_);
    rows.push_back({{.label = "Audio offset",
                     .value = [offset] { return profile::offset_text(offset()); },
                     .adjust = step_offset},
                    fmt::format("How late {} sounds. Raise it if your hits count as late.",
                                device.empty() ? "the default device" : device)});
    return rows;
}

std::vector<SettingRow> SettingsPages::binding_rows(InputDevice device) {
    const bool is_pad = device == InputDevice::pad;
    const std::string_view input = is_pad ? "button" : "key";
    profile::Settings& settings = profile_.settings;
    const profile::Layout shown = layout();
    const auto inputs = [=, &settings] { return settings.inputs_for(device, shown); };
    const auto store = [=, &settings](const profile::LaneInputs& chosen) {
        settings.bindings[{device, shown}] = chosen;
    };
    const auto labels = [inputs](std::size_t lane) {
        const std::vector<std::string> names = input_labels(inputs().at(lane));
        return names.empty() ? "None" : fmt::to_string(fmt::join(names, "  ·  "));
    };
    const auto ask = [=, this](std::optional<std::size_t> lane) {
        return [=, this] {
            shell_.open<BindingPrompt>(shell_, BindingRequest{device, inputs(), lane, store});
        };
    };
    const auto step_layout = [this](int direction) {
        layout_ = ui::stepped_round(layout_, direction, layouts_.size());
    };

    std::vector<SettingRow> rows{
        {{.label = "Layout", .value = [shown] { return title_of(shown); }, .adjust = step_layout},
         fmt::format("Charts of one family and lane count share their {}s.", input)},
        {{.label = "Set every lane in turn", .accept = ask(std::nullopt)},
         fmt::format("Press one {} for each lane, from left to right.{}", input,
                     is_pad ? " For doubles, go on to the second mat." : "")}};
    for (std::size_t lane = 0; lane < static_cast<std::size_t>(shown.lanes); ++lane) {
        rows.push_back(
            {{.label = fmt::format("Lane {}", lane + 1),
              .accept = ask(lane),
              .value = [labels, lane] { return labels(lane); }},
             fmt::format("Choose it to add a {} or take one away. A lane may have several.", input)});
    }
    rows.push_back({{.label = "Reset this layout",
                     .accept =
                         [=, &settings] {
                             settings.bindings.erase({device, shown});
                         }},
                    fmt::format("Back to Tutti's own {}s.", input)});
    return rows;
}

std::vector<SettingRow> SettingsPages::mistake_rows() const {
    std::vector<SettingRow> rows;
    for (const charts::Diagnostic& warning : profile_.warnings()) {
        rows.push_back(
            {{.label = ui::without_paths(fmt::format("Line {}: {}", warning.line, warning.message))},
             ui::without_paths(fmt::format("{}\n\nThis was in settings.toml when Tutti started. "
                                           "Every other line was read.",
                                           warning.excerpt))});
    }
    return rows;
}

} // namespace tutti::app
