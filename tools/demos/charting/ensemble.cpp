#include "tools/demos/charting/fingering.h"
#include "tools/demos/charting/writers.h"

#include <fmt/format.h>

namespace tutti::demos {
namespace {

constexpr auto ensemble_preamble =
    R"(// title: {title}
// artist: Tutti
// A comment runs from two slashes to the end of its line.

// The level comes first. EASY and NORMAL have seven lanes; HARD, EXPERT and SPECIAL have nine.
{level}

// Section 1 starts at second 0, with 4 beats to the bar, at {bpm} BPM. The song stops at the given second.
1#0.000:4:{bpm}
stop={stop:.3f}

// A time is SECTION:BAR_BEAT, counted from bar 0 and beat 0, and then part of a beat: a fraction, as in
// +2/4, or a decimal, as in .5. Leave out whatever has not changed at the front. A bare number is seconds.

// Scroll group 1 drifts in at half speed.
G1>1:0_0+0/4@0.5

// Group 2 comes near, stops for a beat, runs backward for a beat, and comes again. Judging goes by time alone.
G2>1:{rewind_bar}_0+2/4@0.0
      >_1+2/4@-1.0
      >_2+2/4@1.0

// A note is a time, an at sign, a letter and a position. Position 0 is the middle lane, negative is left, and
// a half lies between two lanes. O is a tap, S a skill, and L, R, U and D are flicks. With no time of its own
// a note falls with the one before it.
)";

std::string_view lesson_of(Form form) {
    switch (form) {
    case Form::verse:
        return "An equals sign carries a note on as a hold, to a knot. A fraction may run past its beat.";
    case Form::build: return "These times are decimals.";
    case Form::chorus: return "A point with no letter is a turn: it bends the ribbon and is not judged.";
    case Form::bridge: return "G puts a note in a scroll group. Each knot names its group again.";
    default: return "These times are seconds.";
    }
}

class EnsembleWriter {
public:
    EnsembleWriter(const Song& song, Level level)
        : song_(song), expert_(level == Level::hard), reach_(expert_ ? 4 : 3),
          rewind_bar_(static_cast<int>(song.first(Form::bridge).start) / beats_per_bar + 1),
          touches_(finger(song, level, reach_)) {}

    std::string write() {
        std::string text = fmt::format(ensemble_preamble, fmt::arg("title", song_.title()),
                                       fmt::arg("level", expert_ ? "EXPERT_LEVEL_22" : "NORMAL_LEVEL_12"),
                                       fmt::arg("bpm", song_.bpm()), fmt::arg("stop", song_.duration()),
                                       fmt::arg("rewind_bar", rewind_bar_));
        const Touch finale = touches_.back();
        touches_.pop_back();
        for (const Touch& touch : touches_) {
            if (touch.opens_section) {
                text += fmt::format("\n// {}. {}\n", name_of(touch.form), lesson_of(touch.form));
            }
            if (touch.beat == song_.last(Form::chorus).start) {
                text += "// The question mark starts Ensemble time, in which hits fill the gauge.\n";
                text += time_of(touch) + "?\n";
            }
            text += time_of(touch) + notes_of(touch) + "\n";
        }
        return text +
               fmt::format("\n// The Ensemble note, then the end of Ensemble time. No note may lie between.\n"
                           "{:>11.3f}!\n{:>11.3f}~\n",
                           song_.seconds(finale.beat), song_.seconds(finale.beat + 2));
    }

private:
    static int sixteenths(double beats) { return static_cast<int>(beats / sixteenth); }

    /// Leaves out the bar and the beat when they carry over, and lines up what remains.
    std::string time_of(const Touch& touch) {
        if (touch.form == Form::ending) {
            return fmt::format("{:>11.3f}", song_.seconds(touch.beat));
        }
        const int beat = static_cast<int>(touch.beat);
        std::string front = beat == last_beat_ ? "" : fmt::format("_{}", beat % beats_per_bar);
        if (last_beat_ < 0 || beat / beats_per_bar != last_beat_ / beats_per_bar) {
            front = fmt::format("{}:{}{}", last_beat_ < 0 ? "1" : "", beat / beats_per_bar, front);
        }
        last_beat_ = beat;
        const double part = touch.beat - beat;
        return touch.form == Form::build ? fmt::format("{:>7}.{:03.0f}", front, 1000 * part)
                                         : fmt::format("{:>7}+{}/4", front, sixteenths(part));
    }

    std::string group_of(const Touch& touch) const {
        if (touch.form != Form::bridge) {
            return "";
        }
        return touch.beat <= rewind_bar_ * beats_per_bar ? "G1" : "G2";
    }

    /// Flicks point down in the middle, outward at the sides, and up in the outermost lanes.
    char letter_of(const Touch& touch) const {
        if (!touch.flourish || (!expert_ && touch.form == Form::bridge)) {
            return touch.skill ? 'S' : 'O';
        }
        if (std::abs(touch.position) > (expert_ ? 1 : 0)) {
            return std::abs(touch.position) == reach_ ? 'U' : (touch.side() < 0 ? 'L' : 'R');
        }
        return 'D';
    }

    std::string notes_of(const Touch& touch) const {
        const std::string group = group_of(touch);
        const double inward = expert_ && touch.under_hold ? -0.5 * touch.side() : 0;
        // The hold goes last, as its knots extend the latest note.
        std::string text = touch.doubled ? fmt::format("@O{}{}", -touch.position, group) : "";
        text += fmt::format("@{}{}{}", letter_of(touch), touch.position + inward, group);
        if (touch.hold == 0) {
            return text;
        }
        const auto offset = [&](double beat) { return sixteenths(beat - std::floor(touch.beat)); };
        const double end = touch.beat + touch.hold;
        if (touch.form == Form::chorus) {
            const int bend = touch.position - touch.side();
            return text + fmt::format("=+{}/4@{}=+{}/4@{}{}", offset(touch.beat + touch.hold / 2), bend,
                                      offset(end), expert_ ? 'U' : 'O', touch.position);
        }
        for (const Knot& knot : expert_ ? slide(touch, reach_) : std::vector<Knot>{{end, touch.position}}) {
            text += fmt::format("=+{}/4@O{}{}", offset(knot.beat), knot.position, group);
        }
        return text;
    }

    const Song& song_;
    bool expert_;
    int reach_;
    int rewind_bar_;
    std::vector<Touch> touches_;
    int last_beat_ = -1;
};

} // namespace

std::string ensemble_chart(const Song& song, Level level) {
    return EnsembleWriter(song, level).write();
}

} // namespace tutti::demos
