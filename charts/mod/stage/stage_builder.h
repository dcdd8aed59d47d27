#pragma once

#include "charts/formats/json/checked.h"
#include "charts/mod/stage/stage.h"

#include <optional>
#include <string>
#include <string_view>

namespace tutti::charts::mod {

/// What the readers of every engine, and scripts, do to a stage.
class StageBuilder {
public:
    /// All three must outlive it.
    StageBuilder(Stage& stage, const Cast& cast, const ModFolders& folders)
        : stage_(stage), cast_(cast), folders_(folders) {}

    Stage& stage() const { return stage_; }
    const Cast& cast() const { return cast_; }
    const ModFolders& folders() const { return folders_; }

    /// Finds the file of a prop's picture. If there is none the prop stays blank, and this returns the
    /// warning.
    std::optional<std::string> give_picture(Prop& prop, std::string_view picture, bool animated) const;
    /// The same, for a data file.
    void give_picture(Prop& prop, std::string_view picture, bool animated, const Source& source,
                      std::size_t offset) const;
    /// Puts a prop in front of all others. Past the limit it warns, and returns false.
    bool add(Prop prop, const Source& source, std::size_t offset) const;
    /// Moves a prop, on stage or not, to a place in the order.
    void put(PropIndex prop, std::size_t place = SIZE_MAX) const;

private:
    Stage& stage_;
    const Cast& cast_;
    const ModFolders& folders_;
};

/// Each fills in the stage from one engine's file, and reports to the source what it cannot use.
void read_psych_stage(const json::Value& root, const Source& source, const StageBuilder& builder);
void read_vslice_stage(const json::Value& root, const Source& source, const StageBuilder& builder);
void read_codename_stage(const Source& source, const StageBuilder& builder);

/// As warnings, since no fault of a stage stops a song.
void take_problems(const Diagnostics& diagnostics, Stage& stage);
/// Whether the stage, as it now stands, has a prop on its own plane.
bool shows_scenery(const Stage& stage);

/// A number brought into the range that can be drawn. NaN is 0.
float drawable(double number);
float drawable_zoom(double zoom);
/// `[x, y]`, or one number for both where `one_will_do`.
StagePoint pair_in(const json::Checked& fields, const json::Value& pair, StagePoint fallback = {},
                   bool one_will_do = false);
/// 0xRRGGBB as for `colour_named`, or from a name such as `black`.
std::optional<std::uint32_t> stage_colour(std::string_view text);
/// By its name, or the number that the engines have for it.
Blend blend_named(std::string_view name);
/// A field of a pose by the name that the engines give it, such as `scale.x`. Null for any other name.
float* number_field(Pose& pose, std::string_view field);
bool* flag_field(Pose& pose, std::string_view field);

} // namespace tutti::charts::mod
