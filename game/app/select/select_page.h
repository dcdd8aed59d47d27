#pragma once

#include "game/app/select/commands.h"
#include "game/library/songs/song_entry.h"
#include "game/profile/scores/score_store.h"
#include "game/ui/drawing.h"

/// The parts of song select that stand still while the list scrolls. Lengths are in pixels of a 720-high
/// screen.
namespace tutti::app {

struct SelectLayout {
    explicit SelectLayout(Vec2 screen);

    /// Real pixels to one of these.
    float scale = 1;
    Rect header;
    Rect panel;
    Rect search;
    /// Says how the list is sorted and filtered.
    Rect summary;
    Rect list;
    Rect footer;
};

/// What the page says of the chosen song.
struct SongFacts {
    /// Null while the list is empty.
    const library::SongEntry* song = nullptr;
    std::size_t chart_index = 0;
    std::optional<profile::PersonalBest> best;
    /// The options that are not the usual ones.
    std::string options;
    bool is_favourite = false;
    bool has_music = true;
    bool has_video = false;
    bool is_fetching = false;
    bool is_loading = false;
};

/// What the page says of the list.
struct ListFacts {
    std::string search;
    std::string summary;
    std::size_t song_count = 0;
    std::size_t skipped_count = 0;
    bool is_narrowed = false;
    bool is_scanning = false;
};

/// Draws buttons, and notes where each is.
struct ButtonPainter {
    Canvas& canvas;
    std::vector<TapTarget>& targets;
    std::optional<TapTarget> hovered;
    /// Hints name the gamepad's buttons, not keys.
    bool for_gamepad = false;

    enum class Emphasis { plain, lit, warning, primary };

    /// An empty label means the command's own.
    void button(const Rect& area, Command command, Emphasis emphasis = Emphasis::plain,
                std::string_view label = {}) const;
    /// Notes a target, and returns whether the mouse is on it.
    bool add(const TapTarget& target) const;
    std::string_view hint_for(Command command) const;
};

/// The header, the search field, the footer, and what stands in for an empty list.
void draw_select_frame(const ButtonPainter& painter, const SelectLayout& layout, const ListFacts& list,
                       const SongFacts& facts);

} // namespace tutti::app
