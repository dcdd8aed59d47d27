#include "game/app/settings/settings_pages.h"

#include "game/app/calibration/key_test_screen.h"
#include "game/app/calibration/tap_screen.h"
#include "game/app/select/labels.h"
#include "game/app/settings/binding_prompt.h"
#include "game/app/settings/text_prompt.h"
#include "game/ui/without_paths.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

std::string label_of(const profile::SettingField& field) {
    const games::Game* playfield = playfield_of(field);
    return playfield != nullptr ? fmt::format("{} · {}", playfield->title, field.label)
                                : std::string(field.label);
}

std::string labels_of(std::vector<std::string> names) {
    std::ranges::transform(names, names.begin(), input_label);
    return names.empty() ? "None" : fmt::to_string(fmt::join(names, "  ·  "));
}

bool suits(std::string_view key, const std::string& text) {
    return text.empty() || ((key != "speed" || playfields::parse_note_speed(text)) &&
                            (key != "background" || playfields::parse_key_colour(text)));
}

} // namespace

SettingsPages::SettingsPages(ui::Shell& shell, profile::Profile& profile)
    : shell_(shell),
      profile_(profile), devices_{engine::audio_device_names(), shell.window().display_names()} {
    for (const profile::Bindings* changed : {&profile.settings.keys, &profile.settings.pad_buttons}) {
        for (const auto& [layout, inputs] : *changed) {
            if (std::ranges::find(layouts_, layout) == layouts_.end()) {
                layouts_.push_back(layout);
            }
        }
    }
}

std::vector<SettingRow> SettingsPages::rows(Page page) {
    std::vector<SettingRow> rows;
    switch (page) {
    case Page::keys: return binding_rows(InputDevice::keyboard);
    case Page::pads: return binding_rows(InputDevice::pad);
    case Page::mistakes: return mistake_rows();
    case Page::timing: rows = timing_rows(); break;
    default: break;
    }
    const std::vector<profile::SettingField> fields = profile::setting_fields(profile_.settings);
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (!fields[index].label.empty() && page_of(fields[index]) == page) {
            rows.push_back(field_row(fields[index], index));
        }
    }
    return rows;
}

SettingsPages::Page SettingsPages::page_of(const profile::SettingField& field) {
    static constexpr std::array<std::pair<std::string_view, Page>, 5> pages{{{"audio", Page::sound},
                                                                             {"calibration", Page::timing},
                                                                             {"window", Page::display},
                                                                             {"playfield", Page::notes},
                                                                             {"stream", Page::stream}}};
    for (const auto& [section, page] : pages) {
        if (field.section.starts_with(section)) {
            return page;
        }
    }
    return Page::play;
}

SettingRow SettingsPages::field_row(const profile::SettingField& field, std::size_t index) {
    const auto steps = std::make_shared<FieldSteps>(field, devices_, profile_.folders().data / "now-playing");
    const auto value = [this, steps, is_path = field.key.ends_with("folder")] {
        return is_path && shell_.window().fullscreen() ? ui::without_paths(steps->text()) : steps->text();
    };
    const auto overridden = [this, index, get = field.get] {
        profile::Settings in_force = profile_.in_force();
        return profile::setting_fields(in_force).at(index).get() != get();
    };
    SettingRow row{.option = {.label = label_of(field),
                              .value = value,
                              .adjust = [steps](int direction) { steps->step(direction); }},
                   .help = std::string(field.help),
                   .overridden = overridden};
    if (steps->level()) {
        row.option.level = [steps] { return steps->level().value_or(0); };
    }
    if (field.key == "device") {
        row.help = "Where the sound goes. Each device has its own audio offset.";
    } else if (field.kind == profile::SettingField::Kind::text) {
        row.option.accept = [this, field] { ask_for_text(field); };
        row.help += "\n\nPress Enter, or tap the name, to type one.";
    }
    return row;
}

void SettingsPages::ask_for_text(const profile::SettingField& field) {
    const auto done = [field](const std::string& text) { return suits(field.key, text) && field.set(text); };
    shell_.open<TextPrompt>(shell_, TextRequest{.title = label_of(field),
                                                .detail = std::string(field.help),
                                                .text = std::get<std::string>(field.get()),
                                                .is_path = field.key.ends_with("folder"),
                                                .done = done});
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
    const auto tap_along = [this](Sense sense) {
        return [this, sense] { shell_.open<TapScreen>(shell_, profile_, sense); };
    };
    return {{{.label = "Tap along to the sound", .accept = tap_along(Sense::hearing)},
             "Measures the audio offset from your taps to a click. Do it once for each sound device."},
            {{.label = "Tap along to the picture", .accept = tap_along(Sense::sight)},
             "Measures the visual offset from your taps to silent, falling notes."},
            {{.label = "Test keys and buttons", .accept = [this] { shell_.open<KeyTestScreen>(shell_); }},
             "Shows what is held down, and so which keys your keyboard cannot hold together."},
            {{.label = "Audio offset",
              .value = [offset] { return offset_text(offset()); },
              .adjust = step_offset},
             fmt::format("How late {} sounds. Raise it if your hits count as late.",
                         device.empty() ? "the default device" : device)}};
}

std::vector<SettingRow> SettingsPages::binding_rows(InputDevice device) {
    const bool is_pad = device == InputDevice::pad;
    const std::string_view input = is_pad ? "button" : "key";
    profile::Settings& settings = profile_.settings;
    profile::Bindings& changed = is_pad ? settings.pad_buttons : settings.keys;
    const profile::Layout shown = layout();
    const auto inputs = [&settings, is_pad, shown] {
        return is_pad ? settings.pad_buttons_for(shown) : settings.keys_for(shown);
    };
    const auto store = [&changed, shown](profile::LaneInputs chosen) { changed[shown] = std::move(chosen); };
    const auto ask = [=, this](std::optional<std::size_t> lane) {
        return [=, this] {
            shell_.open<BindingPrompt>(shell_, BindingRequest{device, inputs(), lane, store});
        };
    };
    const auto step_layout = [this](int direction) {
        layout_ = (layout_ + (direction > 0 ? 1 : layouts_.size() - 1)) % layouts_.size();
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
              .value = [inputs, lane] { return labels_of(inputs().at(lane)); }},
             fmt::format("Choose it to add a {} or take one away. A lane may have several.", input)});
    }
    rows.push_back({{.label = "Reset this layout", .accept = [&changed, shown] { changed.erase(shown); }},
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
