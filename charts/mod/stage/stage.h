#pragma once

#include "charts/cast.h"
#include "charts/diagnostics.h"
#include "charts/mod/animation.h"
#include "charts/mod/stage/changing.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tutti::charts {
struct Chart;
}

/// A mod's stage, whichever engine it was made for. Lengths are pixels of a 1280x720 view, y down.
namespace tutti::charts::mod {

class ModFolders;

/// The player, the opponent and the dancer.
inline constexpr std::size_t lead_count = 3;

inline constexpr StagePoint view_size{1280, 720};

enum class Blend : std::uint8_t { normal, add, multiply, screen };

/// What a prop is fixed to. The screen's planes lie over the whole stage.
enum class Plane : std::uint8_t { stage, screen, screen_top };

/// Where a prop is and how it looks.
struct Pose {
    /// Of its top left corner when it is drawn at the scale `hitbox`.
    float x = 0;
    float y = 0;
    /// About its centre, as is the angle.
    float scale_x = 1;
    float scale_y = 1;
    float hitbox_x = 1;
    float hitbox_y = 1;
    /// Degrees, clockwise.
    float angle = 0;
    /// The share of the camera's movement that it shows.
    float scroll_x = 1;
    float scroll_y = 1;
    float alpha = 1;
    /// 0xRRGGBB; multiplies the picture.
    std::uint32_t colour = 0xFFFFFF;
    /// Index into `Prop::animations`, or -1.
    int animation = -1;
    SongTime animation_start{};
    bool visible = true;
    bool flip_x = false;
    bool flip_y = false;
    Blend blend = Blend::normal;
    Plane plane = Plane::stage;

    /// Scales it with its top left corner held still.
    void resize(float across, float down) {
        hitbox_x = scale_x = across;
        hitbox_y = scale_y = down;
    }
    bool operator==(const Pose&) const = default;
};

/// A picture, an animation or a rectangle.
struct Prop {
    std::string name;
    /// As the stage names it, and its first PNG. The file is empty for a rectangle.
    std::string picture;
    std::filesystem::path file;
    /// Its picture is a sheet of frames.
    bool animated = false;
    bool smooth = true;
    /// It is on stage at some time.
    bool appears = false;
    /// Of a rectangle. The colour is 0xRRGGBB.
    StagePoint size;
    std::uint32_t fill = 0xFFFFFF;
    std::vector<AnimationEntry> animations;
    /// It starts its `idle`, or `danceLeft` and `danceRight` in turn, this many beats apart. 0 for never.
    double dance_beats = 0;
    Changing<Pose> pose;

    bool is_blank() const { return file.empty() && !(size.x > 0 && size.y > 0); }
    /// The last of that name, or -1.
    int animation_named(std::string_view role) const;
};

/// What the stage does to the camera.
struct View {
    float zoom = 0.9F;
    /// Below 1 the stage fades to black.
    float alpha = 1;
    /// A share of the screen.
    float shake = 0;
    float flash = 0;
    /// Both 0xRRGGBB. The ground shows where no prop does.
    std::uint32_t flash_colour = 0xFFFFFF;
    std::uint32_t ground = 0x000000;

    bool operator==(const View&) const = default;
};

struct Spot {
    StagePoint place;
    /// Added to the camera's aim.
    StagePoint camera;
    float scale = 1;
};

using PropIndex = std::uint16_t;

struct Stage {
    static constexpr std::size_t most_props = 4096;

    /// Psych Engine's usual stage, with no scenery.
    Stage();

    std::array<Spot, lead_count> spots{{{{770, 100}}, {{100, 100}}, {{400, 130}}}};
    /// A spot is under a character's feet, and not at its top left.
    bool spots_are_feet = false;
    bool hides_dancer = false;
    /// Multiplies the pace of the camera's glide.
    double camera_speed = 1;
    /// Where the camera glides in from, along each axis.
    std::array<std::optional<float>, 2> camera_start;
    /// The folder, beside `shared`, whose pictures come first.
    std::string library;

    /// The first `lead_count` are blank and stand for the leads: their x and y say how far from their spots
    /// they have moved, and their animations only have roles.
    std::vector<Prop> props;
    /// What is on stage, back to front.
    Changing<std::vector<PropIndex>> order;
    Changing<View> view;
    /// Whether it ever has a prop on the stage's own plane.
    bool has_scenery = false;

    /// The Lua functions that were skipped, and `hscript` if it has such a script.
    std::set<std::string> unsupported;
    /// Whether a prop was left out for want of its picture.
    bool lacks_pictures = false;
    /// All are warnings.
    std::vector<Diagnostic> problems;

    /// By index into the cast.
    bool hides(std::size_t character) const {
        return hides_dancer && character == static_cast<std::size_t>(Role::dancer);
    }
    Pose& pose_of(Role lead) { return props.at(static_cast<std::size_t>(lead)).pose.latest; }
};

/// The chart's stage. Its script is played through here, as far as `until` or else the song's end, so the
/// result holds every moment. Nothing in a mod's files makes it throw.
Stage load_stage(const Chart& chart, const ModFolders& folders, std::optional<SongTime> until = {});

/// The stage's data file and its script, where they exist.
std::vector<std::filesystem::path> stage_files(const Cast& cast, const ModFolders& folders);

} // namespace tutti::charts::mod
