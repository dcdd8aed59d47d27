#pragma once

#include "game/games/funkin/game.h"
#include "tests/support/chart_text.h"
#include "tests/support/studio.h"

#include <fmt/format.h>

namespace tutti::tests::studio {

inline constexpr std::string_view usual_cast = R"("playerChar": "bf", "cpuChar": "dad", "gfChar": "gf")";

/// An Enigma chart at 120 BPM and speed 1, from the insides of its lists.
inline std::string enigma(std::string_view notes, std::string_view events = "",
                          std::string_view gameplay = usual_cast) {
    return fmt::format(R"({{"chartVersion": "1.0.0-EE", "gameplay": {{"bpm": 120, {}}},
                           "notes": [{}], "events": [{}]}})",
                       gameplay, notes, events);
}

inline charts::Song song_from(const std::string& json) {
    return song_of(load_text("song.json", json));
}

struct FunkinStudio : Studio {
    Image shot(const charts::Song& song, double seconds, Look look = without_hud(), bool autoplay = true) {
        return Studio::shot({song, games::funkin::game, std::move(look)}, from_seconds(seconds), autoplay);
    }
};

} // namespace tutti::tests::studio
