#pragma once

#include "charts/mod/data_file.h"

#include <string>
#include <vector>

namespace tutti::charts::mod {

/// Of one character or prop, and of one animation. The rest are left out.
inline constexpr std::size_t most_animations = 256;
inline constexpr std::size_t most_frames = 1024;

/// An animation of a character or a prop.
struct AnimationEntry {
    /// What it is for: `idle`, `singLEFT`, `hey`.
    std::string role;
    /// How the names of its frames start. In an Animate atlas, a symbol or a label.
    std::string prefix;
    /// A label wins over a symbol of the same name.
    bool by_label = false;
    /// The sheet that it is on, if not its owner's.
    std::string image;
    double frames_per_second = 24;
    bool loops = false;
    /// The numbers that end its frames' names, in the order to show them. Empty for all.
    std::vector<std::size_t> indices;
    /// Subtracted from its owner's position.
    StagePoint offset;
};

AnimationEntry psych_animation(const json::Checked& fields, const json::Value& entry);
AnimationEntry vslice_animation(const json::Checked& fields, const json::Value& entry);
AnimationEntry codename_animation(const pugi::xml_node& node);

/// From a list such as `0,2,5..9`, in which a range may run down. What is no number is left out.
std::vector<std::size_t> indices_in(std::string_view list);

} // namespace tutti::charts::mod
