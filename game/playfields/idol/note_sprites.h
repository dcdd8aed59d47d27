#pragma once

#include "charts/chart.h"
#include "game/playfields/notes/visible_notes.h"

#include <vector>

namespace tutti::playfields {

/// What a head or a node is drawn as.
enum class NoteRole : std::uint8_t { tap, hold_head, knot, hold_end, flick, lift, mine, finale };

NoteRole role_of(const charts::Note& note);

/// A head, or a judged node of a hold, that is on the screen.
struct NoteSprite {
    const VisibleNote* owner = nullptr;
    NoteRole role = NoteRole::tap;
    /// As the player sees them.
    charts::Direction direction = charts::Direction::any;
    float lane = 0;
    float approach = 0;
    SongTime time{};
    std::uint32_t group = 0;
    bool is_head = false;
    bool skill = false;
    /// Another sprite is due at the same moment.
    bool simultaneous = false;
    /// The nearest such sprite to the left.
    const NoteSprite* partner = nullptr;
};

/// The player's heads and nodes, in drawing order. An opponent's are left out: these playfields have one
/// set of lanes. It allocates nothing once made.
class NoteSprites {
public:
    explicit NoteSprites(const charts::Chart& chart);

    /// Farthest first. Valid until the next call, or until `notes` changes.
    std::span<const NoteSprite> gather(const VisibleNotes& notes);

private:
    void add(const NoteSprite& sprite);
    void add_nodes(const VisibleNotes& notes, const VisibleNote& hold);
    void pair_simultaneous();

    const charts::Chart* chart_;
    std::vector<NoteSprite> sprites_;
};

} // namespace tutti::playfields
