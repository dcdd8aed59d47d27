#include "game/app/settings/field_steps.h"

#include "charts/song.h"
#include "engine/base/text.h"
#include "engine/media/pcm.h"
#include "game/playfields/playfield.h"

#include <fmt/core.h>

namespace tutti::app {
namespace {

using Kind = profile::SettingField::Kind;
using Presets = std::vector<FieldSteps::Preset>;

FieldSteps::Preset named_preset(std::string_view name) {
    return {std::string(name), to_upper(name.substr(0, 1)).append(name.substr(1))};
}

/// The default stands among the speeds that it is like, so that one step from it is a small change.
Presets speed_presets(const games::Game& playfield) {
    const playfields::SpeedRange range = playfield.speeds(charts::Chart());
    const auto steps_to = [&](double speed) { return std::lround((speed - range.lowest) / range.step); };
    Presets presets;
    for (long step = 0; step <= steps_to(range.highest); ++step) {
        if (step == steps_to(range.usual)) {
            presets.push_back({std::string(), "Default"});
        }
        presets.push_back(
            named_preset(playfields::to_text({range.lowest + static_cast<double>(step) * range.step})));
    }
    if (playfield.upright) {
        for (int bpm = 100; bpm <= 1200; bpm += 25) {
            presets.push_back(named_preset(playfields::to_text({static_cast<double>(bpm), true})));
        }
    }
    return presets;
}

Presets device_presets(const profile::SettingField& field, const Devices& devices) {
    Presets presets;
    if (field.key == "device") {
        presets.push_back({std::string(), "System default"});
        for (const std::string& name : devices.audio) {
            presets.push_back({name, name});
        }
    } else if (field.key == "display") {
        for (const std::string& name : devices.displays) {
            presets.push_back(
                {static_cast<double>(presets.size()), fmt::format("{} · {}", presets.size(), name)});
        }
    } else if (field.key == "buffer_frames") {
        for (const double frames : {64, 128, 256, 512, 1024, 2048, 4096, 8192}) {
            presets.push_back(
                {frames, fmt::format("{} · {:.1f} ms", frames, 1000 * frames / engine::sample_rate)});
        }
    } else if (field.key == "max_fps") {
        presets.push_back({0.0, "None"});
        for (const double fps : {30, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000}) {
            presets.push_back({fps, fmt::format("{} fps", fps)});
        }
    }
    return presets;
}

Presets presets_of(const profile::SettingField& field, const Devices& devices,
                   const std::filesystem::path& own_folder) {
    if (field.kind == Kind::flag) {
        return {{false, "Off"}, {true, "On"}};
    }
    if (field.kind == Kind::choice) {
        Presets presets;
        std::ranges::transform(field.choices, std::back_inserter(presets), named_preset);
        return presets;
    }
    if (const games::Game* playfield = playfield_of(field); playfield != nullptr && field.key == "speed") {
        return speed_presets(*playfield);
    }
    if (field.key == "background") {
        return {{std::string(), "Off"},
                named_preset("chroma"),
                named_preset("black"),
                named_preset("blue"),
                named_preset("magenta")};
    }
    if (field.key == "now_playing_folder") {
        return {{std::string(), "Off"}, {utf8_of(own_folder), "Tutti's own"}};
    }
    return device_presets(field, devices);
}

/// Orders numbers and note speeds, with the constant speeds last.
std::optional<std::pair<bool, double>> magnitude_of(const profile::SettingValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return std::pair(false, *number);
    }
    const auto* text = std::get_if<std::string>(&value);
    const auto speed = text != nullptr ? playfields::parse_note_speed(*text) : std::nullopt;
    return speed ? std::optional(std::pair(speed->constant, speed->value)) : std::nullopt;
}

} // namespace

FieldSteps::FieldSteps(profile::SettingField field, const Devices& devices,
                       const std::filesystem::path& own_folder)
    : field_(std::move(field)), presets_(presets_of(field_, devices, own_folder)) {}

void FieldSteps::step(int direction) const {
    const profile::SettingValue value = field_.get();
    if (!presets_.empty()) {
        field_.set(presets_[place_after(direction)].value);
    } else if (const auto* number = std::get_if<double>(&value)) {
        // By way of millionths, so that the file says 0.35 and not 0.35000000000000003.
        const double stepped = std::round((*number + direction * field_.step) * 1e6) / 1e6;
        field_.set(std::clamp(stepped, field_.least, field_.most));
    }
}

std::string FieldSteps::text() const {
    const profile::SettingValue value = field_.get();
    if (const auto preset = std::ranges::find(presets_, value, &Preset::value); preset != presets_.end()) {
        return preset->text;
    }
    if (const auto share = level()) {
        return fmt::format("{:.0f}%", *share * 100);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return field_.key.ends_with("_ms") ? offset_text(*number) : fmt::format("{:g}", *number);
    }
    return std::get<std::string>(value);
}

std::optional<float> FieldSteps::level() const {
    const bool is_share = field_.kind == Kind::number && field_.least == 0 && field_.most <= 1;
    return is_share ? std::optional(static_cast<float>(std::get<double>(field_.get()))) : std::nullopt;
}

std::size_t FieldSteps::place_after(int direction) const {
    const profile::SettingValue value = field_.get();
    const std::ptrdiff_t count = std::ssize(presets_);
    std::ptrdiff_t place = std::ranges::find(presets_, value, &Preset::value) - presets_.begin();
    if (place == count) {
        // A typed value lies just before the first preset that is larger.
        const auto is_larger = [typed = magnitude_of(value)](const Preset& preset) {
            return !typed || magnitude_of(preset.value) > typed;
        };
        place = std::ranges::find_if(presets_, is_larger) - presets_.begin() - (direction > 0 ? 1 : 0);
    }
    const bool goes_round = !magnitude_of(presets_.back().value);
    return static_cast<std::size_t>(goes_round ? (place + direction + count) % count
                                               : std::clamp<std::ptrdiff_t>(place + direction, 0, count - 1));
}

const games::Game* playfield_of(const profile::SettingField& field) {
    constexpr std::string_view prefix = "playfield.";
    return field.section.starts_with(prefix) ? games::find_game(field.section.substr(prefix.size()))
                                             : nullptr;
}

std::string offset_text(double milliseconds) {
    const long whole = std::lround(milliseconds);
    return whole == 0 ? "0 ms" : fmt::format("{:+} ms", whole);
}

} // namespace tutti::app
