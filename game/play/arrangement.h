#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tutti::charts {
struct Chart;
}

namespace tutti::play {

inline constexpr std::int32_t highest_seed = 2'147'483'647;

/// Which lanes a chart's notes are played in.
struct Arrangement {
    enum class Kind : std::uint8_t {
        written,
        /// The lanes change places, once for the whole chart.
        random,
        /// Each note is dealt a lane anew.
        shuffle,
    };
    Kind kind = Kind::written;
    std::uint32_t seed = 0;

    bool operator==(const Arrangement&) const = default;
};

/// By kind. Public: in flags, settings, scores and replays.
inline constexpr std::array<std::string_view, 3> arrangement_names{"written", "random", "shuffle-notes"};

inline std::string_view name_of(Arrangement::Kind kind) {
    return arrangement_names.at(static_cast<std::size_t>(kind));
}

/// For a list of a play's options: empty for notes as they are written.
inline std::string_view words_for(Arrangement::Kind kind) {
    return std::array<std::string_view, 3>{"", "Random", "Shuffle"}.at(static_cast<std::size_t>(kind));
}

/// The chart with its notes moved; docs/playing.md has the rules. Replays depend on what each seed gives, so
/// that never changes. Notes that stream from disk go on doing so.
charts::Chart arranged(charts::Chart chart, Arrangement arrangement);

} // namespace tutti::play
