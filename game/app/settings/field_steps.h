#pragma once

#include "game/profile/settings/setting_fields.h"

#include <filesystem>

namespace tutti::app {

/// What the machine has to choose from, by name.
struct Devices {
    std::vector<std::string> audio;
    std::vector<std::string> displays;
};

/// How a setting is changed with two buttons, and how its value reads.
class FieldSteps {
public:
    /// A value that can be stepped to.
    struct Preset {
        profile::SettingValue value;
        std::string text;
    };

    /// `own_folder` is offered where a folder is wanted.
    FieldSteps(profile::SettingField field, const Devices& devices, const std::filesystem::path& own_folder);

    /// Numbers stop at their ends; choices go round. `direction` is -1 or 1.
    void step(int direction) const;
    std::string text() const;
    /// From 0 to 1, for a setting that is a share of something.
    std::optional<float> level() const;

private:
    std::size_t place_after(int direction) const;

    profile::SettingField field_;
    std::vector<Preset> presets_;
};

/// The playfield that a field of `playfield.NAME` is for.
const games::Game* playfield_of(const profile::SettingField& field);

/// `+12 ms`.
std::string offset_text(double milliseconds);

} // namespace tutti::app
