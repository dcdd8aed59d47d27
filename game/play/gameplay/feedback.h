#pragma once

#include "game/play/lanes/lane_map.h"
#include "game/play/snapshot.h"

#include <functional>
#include <vector>

namespace tutti::play {

/// What the player sees and hears of judgements. No result depends on it.
///
/// Nobody can tell two hits in one lane and millisecond apart, so it keeps the first and stays small and
/// quick however dense the chart.
class Feedback {
public:
    explicit Feedback(const LaneMap& lanes);

    void listen(std::function<void(const Judgement&)> listener) { listener_ = std::move(listener); }

    /// `lane` is the home lane of where it happened.
    void show(const Judgement& judgement, int lane) {
        LaneMemory& memory = memory_of(judgement.note.side, lane);
        SongTime& shown_at = memory.shown_at[static_cast<std::size_t>(judgement.verdict)];
        if (judgement.time - shown_at >= resolution) {
            shown_at = judgement.time;
            remember(judgement, memory);
        }
    }

    /// Keeps a note that the judge is done with on screen: a dead one, or a hold that plays itself.
    void linger(const LingeringNote& note, int lane, SongTime now) {
        LaneMemory& memory = memory_of(note.note.side, lane);
        if (now - memory.lingered_at >= resolution || note.note.end() - memory.lingering_end >= resolution) {
            memory.lingered_at = now;
            memory.lingering_end = note.note.end();
            keep(note, now);
        }
    }

    /// Starts a snapshot's lanes and adds to its lists.
    void describe(Snapshot& snapshot) const;

private:
    static constexpr SongTime resolution = std::chrono::milliseconds(1);
    static constexpr std::size_t recent_count = 64;
    /// Half of a snapshot's list, which leaves room for the holds in play.
    static constexpr std::size_t lingering_count = 128;

    struct LaneMemory {
        LaneMemory() { shown_at.fill(2 * never); }

        std::array<SongTime, verdict_count> shown_at{};
        SongTime lingered_at = 2 * never;
        SongTime lingering_end = 2 * never;
        SongTime hit_at = never;
        Verdict last_verdict = Verdict::miss;
    };

    LaneMemory& memory_of(int side, int lane) {
        return memory_[lanes_.strumline(side) * lanes_.count() + lane];
    }
    void remember(const Judgement& judgement, LaneMemory& memory);
    void keep(const LingeringNote& note, SongTime now);
    void describe_lanes(Snapshot& snapshot) const;

    LaneMap lanes_;
    std::function<void(const Judgement&)> listener_;
    std::vector<LaneMemory> memory_;
    std::array<Judgement, recent_count> recent_;
    std::size_t remembered_ = 0;
    std::array<std::optional<Judgement>, charts::limits::sides> latest_;
    std::vector<LingeringNote> lingering_;
};

} // namespace tutti::play
