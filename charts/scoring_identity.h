#pragma once

#include "charts/chart.h"
#include "charts/scored_by.h"

namespace tutti::charts {

/// Stands for points in time, each of some kind, wherever in the song they start.
///
/// A new offset rounds some times a microsecond the other way, which no hash of them survives. So the times
/// go into sums with random weights: rounding moves those a little, and a note that is moved, far.
struct Fingerprint {
    /// Of the points' kinds and their order in each lane.
    std::uint64_t shape = 0;
    std::uint64_t points = 0;
    /// Of the times since the first note, modulo 2^64.
    std::array<std::uint64_t, 4> sums{};

    bool operator==(const Fingerprint&) const = default;
    /// The same but for rounding.
    bool matches(const Fingerprint& other) const;
};

/// All of a chart that can decide a score. Stored scores hold it, so what goes into it must not change.
struct ScoringIdentity {
    Fingerprint notes;
    Fingerprint checkpoints;
    std::uint64_t level = 0;
    std::uint64_t tier = 0;
    std::uint64_t hold_tempo = 0;
    /// 0 for a chart with none. Its text leaves that out.
    std::uint64_t parameters = 0;
    /// Of the first note. Charts that differ only in this are one chart at two offsets.
    SongTime start{};

    bool operator==(const ScoringIdentity&) const = default;
    /// Whether the same play scores the same on both, under rules that read this much.
    bool matches(const ScoringIdentity& other, ScoredBy scored_by) const;
};

/// It reads every note, so ask only when it is needed.
ScoringIdentity identity_of(const Chart& chart);

std::string to_text(const ScoringIdentity& identity);
std::optional<ScoringIdentity> parse_identity(const std::string& text);

} // namespace tutti::charts
