#include "game/profile/settings/settings_file.h"

#include "charts/formats/source.h"
#include "engine/base/replace_file.h"
#include "engine/base/text.h"
#include "game/profile/settings/setting.h"
#include "game/profile/settings/settings_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::profile {
namespace {

using Entry = SettingsText::Entry;

constexpr double settings_format = 1;
constexpr std::uintmax_t largest_settings_file = 256 << 10;
constexpr std::string_view keys_section = "keys";
constexpr std::string_view pad_section = "pad_buttons";
constexpr std::string_view offsets_section = "calibration.audio_offset_ms";
constexpr std::string_view default_device = "default";

struct FileText {
    /// Empty if there is no file.
    std::string text;
    Problem problem;
};

FileText read_settings_text(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error) && !error) {
        return {};
    }
    if (std::filesystem::file_size(path, error) > largest_settings_file && !error) {
        return {.problem = fmt::format("the file is larger than {} KiB", largest_settings_file >> 10)};
    }
    charts::Diagnostics diagnostics;
    std::optional<std::string> text = charts::Source(path, diagnostics).read_text(charts::Encoding::kept);
    return text ? FileText{std::move(*text)} : FileText{.problem = diagnostics.resolve().front().message};
}

Problem read_offset(const Entry& entry, Settings& settings) {
    const auto* offset = std::get_if<double>(&entry.value);
    if (offset == nullptr || !(std::abs(*offset) <= largest_offset_ms)) {
        return fmt::format("an offset must be a number from -{0} to {0}; 0 is used", largest_offset_ms);
    }
    // A device's own 0 counts, because a device with no offset takes the default's.
    if (entry.key != default_device || *offset != 0) {
        settings.audio_offsets_ms[entry.key == default_device ? "" : entry.key] = *offset;
    }
    return std::nullopt;
}

Problem read_bindings(const Entry& entry, InputDevice device, Settings& settings) {
    const std::optional<Layout> layout = layout_named(entry.key);
    if (!layout) {
        return fmt::format("{} is no layout; write a family and its lanes, as in {}", entry.key,
                           name_of(common_layouts().front()));
    }
    const auto* lanes = std::get_if<LaneNames>(&entry.value);
    if (lanes == nullptr || std::ssize(*lanes) != layout->lanes) {
        return fmt::format("{} must be {} lists of names, one for each lane; the default is used", entry.key,
                           layout->lanes);
    }
    LaneInputs inputs;
    for (const std::vector<std::string>& names : *lanes) {
        inputs.emplace_back();
        for (const std::string& name : names) {
            const std::optional<Button> button = button_named(device, name);
            if (!button) {
                return fmt::format("\"{}\" names no key or button; the default {} is used", name, entry.key);
            }
            inputs.back().push_back(*button);
        }
    }
    if (inputs != settings.inputs_for(device, *layout)) {
        settings.bindings[{device, *layout}] = inputs;
    }
    return std::nullopt;
}

Problem read_entry(const Entry& entry, Settings& settings) {
    if (entry.section.empty() && entry.key == "format") {
        return entry.value == SettingValue(settings_format)
                   ? Problem()
                   : "this file is of another version of Tutti; what this one knows of it is used";
    }
    if (entry.section == keys_section || entry.section == pad_section) {
        return read_bindings(entry, entry.section == pad_section ? InputDevice::pad : InputDevice::keyboard,
                             settings);
    }
    if (entry.section == offsets_section) {
        return read_offset(entry, settings);
    }
    for (const Setting& setting : all_settings()) {
        if (entry.is_for(setting.section, setting.key)) {
            return setting.set(settings, entry.value) ? Problem()
                                                      : fmt::format("{} must be {}; the default is used",
                                                                    entry.key, setting.values.expected);
        }
    }
    return fmt::format("there is no setting {} in [{}]", entry.key, entry.section);
}

SettingValue names_of(const LaneInputs& inputs) {
    LaneNames lanes;
    for (const std::vector<Button>& buttons : inputs) {
        std::ranges::transform(buttons, std::back_inserter(lanes.emplace_back()),
                               [](Button button) { return name_of(button); });
    }
    return lanes;
}

/// Brings the text from one state of the settings to another.
void write_entries(SettingsText& text, const Settings& before, const Settings& after) {
    const auto put = [&](std::string_view section, std::string_view key, std::string_view comment,
                         const std::function<SettingValue(const Settings&)>& get) {
        if (get(before) != get(after) || !text.mentions(section, key)) {
            text.set(section, key, get(after), comment);
        }
    };
    put("", "format",
        "Tutti's settings. Edit them freely: a line that cannot be read is reported, and costs nothing else.",
        [](const Settings&) { return settings_format; });
    for (const Setting& setting : all_settings()) {
        put(setting.section, setting.key, setting.explanation(), setting.get);
    }

    auto offsets = after.audio_offsets_ms;
    offsets.insert(before.audio_offsets_ms.begin(), before.audio_offsets_ms.end());
    offsets.try_emplace("");
    for (const auto& offset : offsets) {
        const std::string_view device = offset.first;
        put(offsets_section, device.empty() ? default_device : device,
            device.empty() ? "How late each audio device sounds, by its name." : "",
            [&](const Settings& settings) { return settings.audio_offset_ms(device); });
    }

    auto bindings = after.bindings;
    bindings.insert(before.bindings.begin(), before.bindings.end());
    for (const Layout layout : common_layouts()) {
        bindings.try_emplace({InputDevice::keyboard, layout});
        bindings.try_emplace({InputDevice::pad, layout});
    }
    std::optional<InputDevice> explained;
    for (const auto& binding : bindings) {
        const InputDevice device = binding.first.first;
        const Layout layout = binding.first.second;
        const std::string_view comment =
            device == InputDevice::pad
                ? "The same for gamepads and dance mats. Buttons with no name are \"Pad 1\" and up."
                : "For each lane from the left, the keys that press it, named as on a US keyboard.";
        put(device == InputDevice::pad ? pad_section : keys_section, name_of(layout),
            std::exchange(explained, device) != device ? comment : "",
            [&](const Settings& settings) { return names_of(settings.inputs_for(device, layout)); });
    }
}

} // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
    const FileText file = read_settings_text(path_);
    const std::vector<std::string_view> lines = split(file.text, '\n');
    const auto warn = [&](std::size_t line, const std::string& message) {
        warnings_.push_back({.file = path_,
                             .line = line,
                             .severity = charts::Severity::warning,
                             .rule = "settings",
                             .message = printable(message),
                             .excerpt = printable(trim(lines.at(line - 1)))});
    };
    if (file.problem) {
        warn(1, *file.problem + "; the defaults are used");
    }
    const SettingsText text(file.text);
    for (const SettingsText::Mistake& mistake : text.mistakes()) {
        warn(mistake.line, "this line is not TOML: " + mistake.message);
    }
    for (const Entry& entry : text.entries()) {
        if (const Problem problem = read_entry(entry, settings_)) {
            warn(entry.line, *problem);
        }
    }
    std::ranges::stable_sort(warnings_, {}, &charts::Diagnostic::line);
}

Problem SettingsFile::save(const Settings& settings) {
    const FileText file = read_settings_text(path_);
    if (file.problem) {
        return "settings.toml is left as it is, because it cannot be read: " + *file.problem;
    }
    SettingsText text(file.text);
    write_entries(text, settings_, settings);
    Problem problem = text.text() == file.text ? std::nullopt : replace_file(path_, text.text());
    if (!problem) {
        settings_ = settings;
    }
    return problem;
}

} // namespace tutti::profile
