#pragma once

#include "game/play/snapshot.h"
#include "game/playfields/notes/merging.h"
#include "game/playfields/notes/position_index.h"
#include "game/playfields/notes/ribbon_sampler.h"
#include "game/playfields/notes/time_window.h"

namespace tutti::playfields {

/// A note with some part on the screen.
struct VisibleNote {
    enum class State : std::uint8_t { waiting, held, loose, dead };

    charts::NoteIndex index = 0;
    /// As the chart has it, but lengthened by any holds that are hidden under it.
    charts::Note note;
    const charts::NoteDetails* details = nullptr;
    State state = State::waiting;

    /// Of the head, as the player sees it. A held head rides along its ribbon at the line.
    float lane = 0;
    float approach = 0;
    /// Whether the head is inside the viewport; if not, some of its ribbon or nodes may be.
    bool head_on_screen = false;
    /// Below 1 where the chart hides the note for part of its approach.
    float opacity = 1;
    /// How much farther it is than the note before it in its lane; 1 if there is none. Draw later notes
    /// first, and when this is small, only the part that shows.
    float gap = 1;

    /// Nodes of its path that are done with, and not to be drawn.
    std::uint32_t nodes_passed = 0;
    /// The ribbon before this time is used up, or hidden under an earlier one.
    SongTime ribbon_from{};
    /// As `LingeringNote::life`.
    float life = 1;
};

/// The notes on the screen at one moment, for any scroll speed, and at a cost bounded by the screen.
/// It allocates nothing once made.
class VisibleNotes {
public:
    /// The chart must outlive it.
    explicit VisibleNotes(const charts::Chart& chart);

    void update(SongTime now, const play::Snapshot& play, const Viewport& viewport, bool mirror);

    /// Notes already touched come first, then the waiting ones in time order.
    std::span<const VisibleNote> all() const { return notes_; }
    const Viewport& viewport() const { return projection_.viewport(); }

    /// What is left of a hold's ribbon inside the viewport, with at most `step` of approach from one sample
    /// to the next. Valid until the next call.
    std::span<const RibbonSample> ribbon(const VisibleNote& hold, float step) const;

    float approach_of(const VisibleNote& hold, const charts::Node& node) const;
    /// Of a moment of group 0, such as a bar line.
    float approach_of(SongTime time) const;
    bool on_screen(float approach) const {
        return approach >= viewport().behind && approach <= viewport().ahead;
    }

    /// The chart's lanes and directions as the player sees them.
    float seen(float lane) const { return mirror_ ? chart_.lanes.mirrored(lane) : lane; }
    charts::Direction seen(charts::Direction direction) const;

private:
    /// What has been drawn in one lane of one side.
    struct Slot {
        VisibleNote* latest = nullptr;
        double cell = 0;
        SongTime ribbon_until = play::never;
    };

    std::span<const IndexedNote> candidates(const play::Snapshot& play);
    VisibleNote placed(const IndexedNote& entry) const;
    VisibleNote lingering_note(const play::LingeringNote& lingering) const;
    void move_head_to_ribbon_start(VisibleNote& hold) const;
    void add(VisibleNote visible);

    const charts::Chart& chart_;
    Projection projection_;
    mutable RibbonSampler sampler_;
    TimeWindow window_;
    std::optional<PositionIndex> index_;
    bool mirror_ = false;
    std::vector<VisibleNote> notes_;
    std::array<Slot, lane_slots> slots_{};
};

} // namespace tutti::playfields
