#pragma once

#include "charts/mod/animation.h"
#include "charts/mod/mod_folders.h"

#include <array>

namespace tutti::charts::mod {

/// The look of notes, where a file describes it. Its arrays run left, down, up, right.
struct NoteStyle {
    static constexpr int most_fallbacks = 8;
    static constexpr std::size_t most_splashes = 16;

    struct Part {
        /// Empty for a part that the style lacks.
        std::string image;
        double scale = 1;
        /// The scale multiplies the usual width of a note, and not the picture's own.
        bool scale_is_relative = false;
        double alpha = 1;
        bool smooth = true;
        /// A note has one; a receptor rests, is pressed and confirms; a splash has several to choose from.
        std::array<std::vector<AnimationEntry>, 4> animations;
    };

    Part notes;
    Part receptors;
    /// A picture of eight columns: a body and an end for each lane.
    Part holds;
    Part splashes;
};

/// V-Slice's `data/notestyles/NAME.json`, filled in from its fallbacks. Nothing if there is no such file.
/// All three throw std::runtime_error with the file, the place and the cause.
std::optional<NoteStyle> find_note_style(const ModFolders& folders, std::string_view name);
/// Codename's `data/splashes/default.xml`.
std::optional<NoteStyle::Part> find_codename_splashes(const ModFolders& folders);
/// Whether a Psych stage asks for pixel notes.
bool is_pixel_stage(const ModFolders& folders, std::string_view stage);

} // namespace tutti::charts::mod
