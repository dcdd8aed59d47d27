#pragma once

#include "charts/formats/idol/sections.h"
#include "charts/note.h"

#include <array>
#include <variant>

/// The tokens of the Ensemble Stars text format.
namespace tutti::charts::idol::esm {

/// A time as it is written: seconds, a bar-beat time that may leave its first parts out, or nothing.
struct WrittenTime {
    std::optional<double> seconds;
    std::optional<long long> section;
    std::optional<long long> bar;
    std::optional<long long> beat;
    /// The part of a beat.
    std::optional<double> sub;

    bool is_bar_beat() const { return beat || sub; }
};

inline constexpr std::array<std::string_view, 5> difficulties{"EASY", "NORMAL", "HARD", "EXPERT", "SPECIAL"};
inline constexpr int highest_level = 31;
inline constexpr int most_skills = 5;

/// `EXPERT_LEVEL_28+`
struct Header {
    std::string_view difficulty;
    double level = 0;
};

/// `v=`, `stop=` or `lane=`.
struct Setting {
    std::string_view name;
    std::string_view value;
};

/// `1#0.5:4:120`
struct SectionDefinition {
    long long number = 0;
    Section section;
};

/// `G1`
struct GroupChoice {
    std::uint32_t number = 0;
};

/// `>1:12_0+0/4@0.5`
struct SpeedChange {
    WrittenTime time;
    double speed = 1;
};

/// A note, a knot or turn of a hold, or one of the three Ensemble marks.
struct Point {
    /// It follows `=`.
    bool extends = false;
    WrittenTime time;
    /// One of `OSLRUD?!~`, or `@` for a turn.
    char symbol = '@';
    /// Lanes from the centre.
    double position = 0;
    std::uint32_t group = 0;
};

/// A note that could not be read, and has been reported.
struct BrokenPoint {};

struct Token {
    std::size_t offset = 0;
    std::variant<BrokenPoint, Header, Setting, SectionDefinition, GroupChoice, SpeedChange, Point> value;
};

/// The section, bar, beat and time that carry over from one written time to the next.
struct Clock {
    long long section = 1;
    long long bar = 0;
    long long beat = 0;
    double seconds = 0;

    /// Returns false, and keeps `seconds`, if the section is not defined.
    bool advance(const WrittenTime& time, const Sections& sections) {
        seconds = time.seconds.value_or(seconds);
        if (!time.is_bar_beat()) {
            return true;
        }
        section = time.section.value_or(section);
        bar = time.bar.value_or(bar);
        beat = time.beat.value_or(beat);
        const auto found = sections.find(section);
        if (found != sections.end()) {
            seconds = found->second.seconds_at(static_cast<double>(bar),
                                               static_cast<double>(beat) + time.sub.value_or(0));
        }
        return found != sections.end();
    }
};

} // namespace tutti::charts::idol::esm
