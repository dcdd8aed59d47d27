#pragma once

#include "charts/note_store.h"

#include <array>
#include <string_view>

namespace tutti::play {

/// The outcome of a judged point, in terms that all games share. Each game names those that it uses.
enum class Verdict : std::uint8_t {
    /// Timing tiers, best first: perfect to bad, sick to awful, or W1 to W5.
    tier1,
    tier2,
    tier3,
    tier4,
    tier5,
    miss,
    held,
    let_go,
    mine,
};
inline constexpr std::size_t verdict_count = 9;

constexpr bool is_hit(Verdict verdict) {
    return verdict < Verdict::miss;
}

struct VerdictName {
    /// In results. Empty where the rules have no such verdict.
    std::string_view key;
    /// On screen.
    std::string_view word;
};

/// In the order of `Verdict`.
using VerdictNames = std::array<VerdictName, verdict_count>;

/// Which point of a note was judged.
enum class NotePart : std::uint8_t { head, knot, end, checkpoint };

/// One judged point.
struct Judgement {
    /// When it was decided.
    SongTime time{};
    /// Real time, negative when early. Only for what was timed against an input.
    std::optional<std::chrono::microseconds> offset;
    /// As the chart has it.
    charts::Note note;
    /// Where it happened, as the player sees the lanes.
    float lane = 0;
    NotePart part = NotePart::head;
    Verdict verdict = Verdict::miss;
    bool flick = false;
    /// Whether it entered the score. An opponent's hit does not, nor does a row's note before its last.
    bool scored = true;
    /// Whether the point starts a skill.
    bool skill = false;
    /// For a later point of a slide, how its head was hit.
    Verdict head = Verdict::miss;
    /// How many notes it stands for: a row is scored once, with its last note.
    std::uint32_t row_notes = 1;
    /// When the chart has the point.
    SongTime due{};
};

} // namespace tutti::play
