#include "game/profile/settings/settings_file.h"

#include "charts/formats/source.h"
#include "engine/base/replace_file.h"
#include "engine/base/text.h"
#include "game/profile/settings/settings_text.h"

#include <fmt/core.h>

#include <cmath>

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

/// Gives each entry of the file to its setting.
class EntryReader {
public:
    EntryReader(Settings& settings, const SettingChecks& checks)
        : settings_(settings), checks_(checks), fields_(setting_fields(settings)) {}

    Problem read(const Entry& entry) {
        if (entry.section.empty() && entry.key == "format") {
            return entry.value == SettingValue(settings_format)
                       ? Problem()
                       : "this file is of another version of Tutti; what this one knows of it is used";
        }
        if (entry.section == keys_section) {
            return read_bindings(entry, checks_.is_key, settings_.keys, default_keys);
        }
        if (entry.section == pad_section) {
            return read_bindings(entry, checks_.is_pad_button, settings_.pad_buttons, default_pad_buttons);
        }
        return entry.section == offsets_section ? read_offset(entry) : read_field(entry);
    }

private:
    Problem read_field(const Entry& entry) const {
        const auto field = std::ranges::find_if(fields_, [&](const SettingField& candidate) {
            return candidate.section == entry.section && equal_ignoring_case(candidate.key, entry.key);
        });
        if (field == fields_.end()) {
            return fmt::format("there is no setting {} in [{}]", entry.key, entry.section);
        }
        const SettingValue before = field->get();
        if (!field->set(entry.value)) {
            return fmt::format("{} must be {}; the default is used", entry.key, expectation_of(*field));
        }
        const SettingChecks::Check check = field->key == "speed"        ? checks_.is_speed
                                           : field->key == "background" ? checks_.is_background
                                                                        : nullptr;
        if (check != nullptr) {
            if (const std::string text = std::get<std::string>(field->get()); !text.empty() && !check(text)) {
                field->set(before);
                return fmt::format("\"{}\" is no {}; the default is used", text, field->key);
            }
        }
        return std::nullopt;
    }

    Problem read_offset(const Entry& entry) {
        const auto* offset = std::get_if<double>(&entry.value);
        if (offset == nullptr || !(std::abs(*offset) <= largest_offset_ms)) {
            return fmt::format("an offset must be a number from -{0} to {0}; 0 is used", largest_offset_ms);
        }
        if (*offset != 0) {
            settings_.audio_offsets_ms[entry.key == default_device ? "" : entry.key] = *offset;
        }
        return std::nullopt;
    }

    static Problem read_bindings(const Entry& entry, SettingChecks::Check is_name, Bindings& bindings,
                                 LaneInputs (*defaults)(Layout)) {
        const std::optional<Layout> layout = layout_named(entry.key);
        if (!layout) {
            return fmt::format("{} is no layout; write a family and its lanes, as in {}", entry.key,
                               name_of(common_layouts().front()));
        }
        const auto* inputs = std::get_if<LaneInputs>(&entry.value);
        if (inputs == nullptr || std::ssize(*inputs) != layout->lanes) {
            return fmt::format("{} must be {} lists of names, one for each lane; the default is used",
                               entry.key, layout->lanes);
        }
        for (const std::vector<std::string>& names : *inputs) {
            for (const std::string& name : names) {
                if (is_name != nullptr && !is_name(name)) {
                    return fmt::format("\"{}\" names no key or button; the default {} is used", name,
                                       entry.key);
                }
            }
        }
        if (*inputs != defaults(*layout)) {
            bindings[*layout] = *inputs;
        }
        return std::nullopt;
    }

    Settings& settings_;
    const SettingChecks& checks_;
    std::vector<SettingField> fields_;
};

/// Brings the text from one state of the settings to another.
class EntryWriter {
public:
    EntryWriter(SettingsText& text, Settings before, Settings after)
        : text_(text), before_(std::move(before)), after_(std::move(after)) {}

    void write() {
        put("", "format", settings_format, settings_format,
            "Tutti's settings. Edit them freely: a line that cannot be read is reported, and costs nothing "
            "else.");
        write_fields();
        write_offsets();
        write_bindings(keys_section, &Settings::keys, &Settings::keys_for,
                       "For each lane from the left, the keys that press it, named as on a US keyboard.");
        write_bindings(pad_section, &Settings::pad_buttons, &Settings::pad_buttons_for,
                       "The same for gamepads and dance mats. Buttons with no name are \"Pad 1\" and up.");
    }

private:
    void put(std::string_view section, std::string_view key, const SettingValue& before,
             const SettingValue& after, std::string_view comment) {
        if (before != after || !text_.mentions(section, key)) {
            text_.set(section, key, after, comment);
        }
    }

    void write_fields() {
        const std::vector<SettingField> old_fields = setting_fields(before_);
        auto old_field = old_fields.begin();
        for (const SettingField& field : setting_fields(after_)) {
            const bool is_plain =
                field.kind == SettingField::Kind::flag || field.kind == SettingField::Kind::text;
            const std::string comment = is_plain
                                            ? std::string(field.help)
                                            : fmt::format("{} It is {}.", field.help, expectation_of(field));
            put(field.section, field.key, (old_field++)->get(), field.get(), comment);
        }
    }

    void write_offsets() {
        auto devices = after_.audio_offsets_ms;
        devices.insert(before_.audio_offsets_ms.begin(), before_.audio_offsets_ms.end());
        devices.try_emplace("");
        for (const auto& [device, ignored] : devices) {
            put(offsets_section, device.empty() ? default_device : device, before_.audio_offset_ms(device),
                after_.audio_offset_ms(device),
                device.empty() ? "How late each audio device sounds, by its name." : "");
        }
    }

    void write_bindings(std::string_view section, Bindings Settings::*changed,
                        LaneInputs (Settings::*in_effect)(Layout) const, std::string_view comment) {
        Bindings layouts = after_.*changed;
        layouts.insert((before_.*changed).begin(), (before_.*changed).end());
        for (const Layout layout : common_layouts()) {
            layouts.try_emplace(layout);
        }
        for (const auto& [layout, ignored] : layouts) {
            put(section, name_of(layout), (before_.*in_effect)(layout), (after_.*in_effect)(layout),
                layout == common_layouts().front() ? comment : "");
        }
    }

    SettingsText& text_;
    Settings before_;
    Settings after_;
};

} // namespace

SettingsFile::SettingsFile(const library::UserFolders& folders, const SettingChecks& checks)
    : path_(folders.config / "settings.toml") {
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
    EntryReader reader(settings_, checks);
    for (const Entry& entry : text.entries()) {
        if (const Problem problem = reader.read(entry)) {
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
    EntryWriter(text, settings_, settings).write();
    Problem problem = text.text() == file.text ? std::nullopt : replace_file(path_, text.text());
    if (!problem) {
        settings_ = settings;
    }
    return problem;
}

} // namespace tutti::profile
