#include "tools/demos/charting/fingering.h"
#include "tools/demos/charting/writers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tutti::demos {
namespace {

enum class Effect { plain = 1, token = 2, hold = 3, star = 4, swing = 11, swing_hold = 13 };

Effect effect_of(const Touch& touch) {
    if (touch.sweep > 0) {
        return touch.hold > 0 ? Effect::swing_hold : Effect::swing;
    }
    if (touch.hold > 0) {
        return Effect::hold;
    }
    if (touch.flourish && touch.form == Form::chorus) {
        return Effect::star;
    }
    return touch.drum && !touch.under_hold ? Effect::token : Effect::plain;
}

std::string sif_note(const Song& song, const Touch& touch) {
    constexpr int middle = 5; // Position 1 is the rightmost.
    constexpr double filler = 2;
    return fmt::format(R"(  {{"timing_sec": {:.3f}, "notes_attribute": 1, "notes_level": {}, "effect": {}, )"
                       R"("effect_value": {:.3f}, "position": {}}})",
                       song.seconds(touch.beat), 1 + touch.sweep, static_cast<int>(effect_of(touch)),
                       touch.hold > 0 ? touch.hold * song.beat_seconds() : filler, middle - touch.position);
}

} // namespace

std::string sif_chart(const Song& song) {
    constexpr int reach = 4;
    std::vector<std::string> notes;
    for (Touch touch : finger(song, Level::hard, reach)) {
        notes.push_back(sif_note(song, touch));
        if (touch.doubled) {
            touch.position = -touch.position;
            touch.hold = touch.form == Form::ending ? touch.hold : 0;
            notes.push_back(sif_note(song, touch));
        }
    }
    return fmt::format("[\n{}\n]\n", fmt::join(notes, ",\n"));
}

} // namespace tutti::demos
