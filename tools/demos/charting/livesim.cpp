#include "tools/demos/charting/fingering.h"
#include "tools/demos/charting/writers.h"

#include <fmt/format.h>

namespace tutti::demos {
namespace {

enum class LivesimType { hit = 1, flick = 6, hold_start = 7, tick = 8, hold_end = 9 };

constexpr auto livesim_preamble = R"(# {title}, by Tutti: an easy chart.
mode {mode}
audio {audio}

# A timing section: offset in seconds, BPM, beats to the bar, speed. The track is 100 units long.
d 0 {bpm} 4 80

# Speed changes: offset, speed. The bridge floats, and the last chorus hurries.
i {bridge:.3f} 60
i {chorus:.3f} 95

# h is a note; l N is a hold, whose N nodes follow. Fields: section, bar, beat, lane, origin, type.
# Types: 1 hit, 6 flick, 7 hold start, 8 tick, 9 hold end.
)";

} // namespace

std::string livesim_chart(const Song& song, LivesimMode mode, std::string_view audio) {
    const bool bandori = mode == LivesimMode::bandori;
    const int reach = bandori ? 3 : 4;
    std::string text = fmt::format(livesim_preamble, fmt::arg("title", song.title()),
                                   fmt::arg("mode", bandori ? "bandori" : "sif"), fmt::arg("audio", audio),
                                   fmt::arg("bpm", song.bpm()),
                                   fmt::arg("bridge", song.seconds(song.first(Form::bridge).start)),
                                   fmt::arg("chorus", song.seconds(song.last(Form::chorus).start)));
    const auto line = [&](char keyword, double beat, int position, LivesimType type) {
        text += fmt::format("{} 0 {} {} {} 0 {}\n", keyword, static_cast<int>(beat) / beats_per_bar,
                            std::fmod(beat, beats_per_bar), position + reach, static_cast<int>(type));
    };
    for (const Touch& touch : finger(song, Level::easy, reach)) {
        if (touch.opens_section) {
            text += fmt::format("\n# {}\n", name_of(touch.form));
        }
        if (touch.doubled) {
            line('h', touch.beat, -touch.position, LivesimType::hit);
        }
        if (touch.hold == 0) {
            const bool flick = bandori && touch.flourish && touch.form == Form::build;
            line('h', touch.beat, touch.position, flick ? LivesimType::flick : LivesimType::hit);
            continue;
        }
        const std::vector<Knot> knots = bandori && touch.form == Form::bridge
                                            ? slide(touch, reach)
                                            : std::vector<Knot>{{touch.beat + touch.hold, touch.position}};
        text += fmt::format("l {}\n", 1 + knots.size());
        line('n', touch.beat, touch.position, LivesimType::hold_start);
        for (const Knot& knot : knots) {
            line('n', knot.beat, knot.position,
                 &knot == &knots.back() ? LivesimType::hold_end : LivesimType::tick);
        }
    }
    return text;
}

} // namespace tutti::demos
