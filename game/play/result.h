#pragma once

#include "game/play/rules/rule_set.h"
#include "game/play/snapshot.h"

#include <string>
#include <vector>

namespace tutti::play {

/// How the hits were timed, in real milliseconds; negative is early.
struct Timing {
    static constexpr int reach_ms = 256;

    std::uint64_t hits = 0;
    std::uint64_t early = 0;
    std::uint64_t late = 0;
    double mean_ms = 0;
    double stddev_ms = 0;
    double median_ms = 0;
    /// Hits by offset to the nearest millisecond, from `-reach_ms` up.
    std::array<std::uint64_t, 2 * reach_ms + 1> histogram{};

    bool operator==(const Timing&) const = default;
};

/// One of the equal stretches that a play's history is kept in.
struct Stretch {
    /// At its end.
    float life = 0;
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    float mean_offset_ms = 0;

    bool operator==(const Stretch&) const = default;
};

struct Result {
    RuleVersion rules;
    /// Its accuracy is of the whole play.
    Tally tally;
    Extras extras;
    bool has_mines = false;
    Timing timing;
    /// From the first note to the last, in at most 256 stretches.
    std::vector<Stretch> history;
    /// Times that the player paused and played on.
    std::uint64_t pauses = 0;
    /// The inputs are a replay's that was recorded on another chart.
    bool of_other_chart = false;
};

/// How cleanly a chart was played, from worst to best.
enum class Lamp : std::uint8_t { none, failed, clear, full_combo, all_perfect };
Lamp lamp_of(const Tally& tally);
inline Lamp lamp_of(const Result& result) {
    return lamp_of(result.tally);
}

/// A full combo or an all perfect, of at least one note.
inline bool is_celebrated(const Tally& tally) {
    return lamp_of(tally) >= Lamp::full_combo && tally.max_combo > 0;
}

/// `SS`, `S`, `A`, `B`, `C` or `D` by accuracy; `F` if failed.
std::string_view grade_of(const Result& result);

inline constexpr std::array<std::string_view, 5> rank_names{"D", "C", "B", "A", "S"};
/// By score, in a game that has ranks.
std::optional<std::string_view> rank_of(const Result& result);

} // namespace tutti::play
