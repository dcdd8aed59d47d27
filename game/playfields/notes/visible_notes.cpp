#include "game/playfields/notes/visible_notes.h"

#include "game/playfields/notes/merging.h"
#include "game/playfields/notes/position_index.h"
#include "game/playfields/notes/ribbon_points.h"
#include "game/playfields/notes/ribbon_sampler.h"
#include "game/playfields/notes/time_window.h"

#include <utility>

namespace tutti::playfields {
namespace {

using State = VisibleNote::State;

/// Longer than any note waits to be judged, at any rate and visual offset.
constexpr SongTime longest_wait = std::chrono::milliseconds(1300);

/// Whether the notes on screen are always one stretch of the stream, none of which outstays its judging.
bool scrolls_forward(const charts::Chart& chart) {
    const charts::Scroll& scroll = chart.scroll;
    const auto is_plain = [](const charts::NoteDetails& details) {
        return !details.position && details.speed == 1;
    };
    const auto is_positive = [](const charts::Curve::Piece& piece) { return piece.value > 0; };
    return chart.notes->in_memory().empty() ||
           (scroll.groups.size() == 1 && scroll.groups[0].position.never_falls() &&
            std::ranges::all_of(scroll.scale.pieces(), is_positive) &&
            std::ranges::all_of(chart.details, is_plain) &&
            std::ranges::none_of(chart.notes->in_memory(),
                                 [](const charts::Note& note) { return note.fake; }));
}

float opacity_at(float approach, charts::Visibility visibility) {
    constexpr float fade_length = 0.1F;
    const float far_half = std::clamp((approach - 0.5F) / fade_length + 0.5F, 0.0F, 1.0F);
    switch (visibility) {
    case charts::Visibility::first_half: return far_half;
    case charts::Visibility::second_half: return 1 - far_half;
    case charts::Visibility::never: return 0;
    case charts::Visibility::always: break;
    }
    return 1;
}

State state_of(play::LingeringNote::State state) {
    switch (state) {
    case play::LingeringNote::State::held: return State::held;
    case play::LingeringNote::State::loose: return State::loose;
    case play::LingeringNote::State::dead: break;
    }
    return State::dead;
}

bool is_waiting(const IndexedNote& candidate, const play::Snapshot& play) {
    return candidate.note.fake ||
           (candidate.index >= play.first_waiting.at(candidate.note.side) &&
            !std::binary_search(play.judged_ahead.begin(), play.judged_ahead.end(), candidate.index));
}

} // namespace

class VisibleNotes::Finder {
public:
    explicit Finder(const charts::Chart& source)
        : chart(source), projection(source), sampler(source), window_(source, longest_wait) {
        if (!scrolls_forward(chart)) {
            index_.emplace(chart);
        }
        constexpr std::size_t most_lingering = 256;
        notes.reserve(std::min<charts::NoteIndex>(max_candidates, chart.notes->summary().count) +
                      most_lingering);
    }

    void update(const play::Snapshot& play) {
        notes.clear();
        slots_.fill({});
        for (const play::LingeringNote& lingering : play.lingering) {
            add(lingering_note(lingering));
        }
        for (const IndexedNote& candidate : candidates(play)) {
            if (is_waiting(candidate, play)) {
                add(placed(candidate));
            }
        }
    }

    bool on_screen(float approach) const {
        return approach >= projection.viewport().behind && approach <= projection.viewport().ahead;
    }
    float seen(float lane) const { return mirror ? static_cast<float>(chart.lanes.count - 1) - lane : lane; }

    const charts::Chart& chart;
    Projection projection;
    RibbonSampler sampler;
    bool mirror = false;
    std::vector<VisibleNote> notes;

private:
    /// What has been drawn in one lane of one side.
    struct Slot {
        VisibleNote* latest = nullptr;
        double cell = 0;
        SongTime ribbon_until = play::never;
    };

    std::span<const IndexedNote> candidates(const play::Snapshot& play) {
        if (!index_ || projection.viewport().by_time) {
            return window_.find(projection);
        }
        const auto sides = std::span(play.first_waiting).first(static_cast<std::size_t>(chart.lanes.sides));
        return index_->find(projection, *std::ranges::min_element(sides));
    }

    VisibleNote placed(const IndexedNote& entry) const {
        return {.index = entry.index,
                .note = entry.note,
                .details = &chart.details_of(entry.note),
                .lane = seen(entry.note.lane),
                .approach = projection.approach(entry.note),
                .ribbon_from = entry.note.time};
    }

    VisibleNote lingering_note(const play::LingeringNote& lingering) const {
        VisibleNote visible = placed({lingering.index, lingering.note});
        visible.state = state_of(lingering.state);
        visible.nodes_passed = lingering.nodes_passed;
        visible.life = lingering.life;
        // The snapshot is a moment older than the frame, and a held ribbon must end exactly at the line.
        const SongTime used_until = visible.state == State::held ? projection.now() : lingering.held_until;
        visible.ribbon_from = std::clamp(used_until, visible.note.time, visible.note.end());
        if (visible.ribbon_from > visible.note.time) {
            move_head_to_ribbon_start(visible);
        }
        return visible;
    }

    void move_head_to_ribbon_start(VisibleNote& hold) const {
        bool moved = false;
        const SongTime start = std::min(hold.ribbon_from, hold.note.end() - SongTime(1));
        for_each_ribbon_piece(
            chart, hold.note, start, [&](const PathPoint& from, const PathPoint&, auto group) {
                if (!std::exchange(moved, true)) {
                    hold.lane = seen(from.lane);
                    hold.approach = projection.approach(from.time, from.position, group, hold.details->speed);
                }
            });
        if (hold.state == State::held) {
            hold.approach = 0;
        }
    }

    void add(VisibleNote visible) {
        visible.head_on_screen = on_screen(visible.approach);
        visible.opacity = opacity_at(visible.approach, visible.details->visibility);
        if (!visible.head_on_screen &&
            (!visible.note.hold || sampler.sample(visible, projection, 1).empty())) {
            return;
        }
        Slot& slot = slots_[lane_slot(visible.note)];
        const bool stacks = slot.latest != nullptr && slot.latest->state == visible.state &&
                            can_merge(chart, slot.latest->note, visible.note);
        const double cell = visible.state == State::held ? 0 : projection.cell(visible.note);
        if (!stacks) {
            slot.ribbon_until = play::never;
        }
        if (stacks && cell == slot.cell) {
            if (visible.note.hold && !slot.latest->note.hold) {
                slot.latest->ribbon_from = std::max(slot.latest->ribbon_from, slot.ribbon_until);
            }
            merge_into(slot.latest->note, visible.note);
        } else if (notes.size() < notes.capacity()) {
            if (stacks && visible.approach >= slot.latest->approach) {
                visible.gap = std::min(visible.approach - slot.latest->approach, 1.0F);
            }
            visible.ribbon_from = std::max(visible.ribbon_from, slot.ribbon_until);
            slot.latest = &notes.emplace_back(visible);
            slot.cell = cell;
        }
        if (visible.note.hold) {
            slot.ribbon_until = std::max(slot.ribbon_until, visible.note.end());
        }
    }

    TimeWindow window_;
    std::optional<PositionIndex> index_;
    std::array<Slot, lane_slots> slots_{};
};

VisibleNotes::VisibleNotes(const charts::Chart& chart) : finder_(std::make_unique<Finder>(chart)) {}

VisibleNotes::~VisibleNotes() = default;

void VisibleNotes::update(SongTime now, const play::Snapshot& play, const Viewport& viewport, bool mirror) {
    finder_->projection.aim(now, viewport);
    finder_->mirror = mirror;
    finder_->update(play);
}

std::span<const VisibleNote> VisibleNotes::all() const {
    return finder_->notes;
}

const Viewport& VisibleNotes::viewport() const {
    return finder_->projection.viewport();
}

std::span<const RibbonSample> VisibleNotes::ribbon(const VisibleNote& hold, float step) const {
    const std::span<RibbonSample> samples = finder_->sampler.sample(hold, finder_->projection, step);
    for (RibbonSample& sample : samples) {
        sample.lane = seen(sample.lane);
    }
    return samples;
}

float VisibleNotes::approach_of(const VisibleNote& hold, const charts::Node& node) const {
    return finder_->projection.approach(node.time, finder_->chart.scroll.position_of(node), node.group,
                                        hold.details->speed);
}

float VisibleNotes::approach_of(SongTime time) const {
    return finder_->projection.approach(charts::Note{.time = time});
}

bool VisibleNotes::on_screen(float approach) const {
    return finder_->on_screen(approach);
}

float VisibleNotes::seen(float lane) const {
    return finder_->seen(lane);
}

charts::Direction VisibleNotes::seen(charts::Direction direction) const {
    using enum charts::Direction;
    if (finder_->mirror && (direction == left || direction == right)) {
        return direction == left ? right : left;
    }
    return direction;
}

} // namespace tutti::playfields
