#include "tests/support/chart_text.h"

#include <doctest/doctest.h>

#include <string>

namespace tutti::tests {

TEST_CASE("a misspelt key of an Enigma chart is warned of once, at every level, with the right one") {
    const ScratchFolder folder;
    folder.write("events.json", R"({"evnets": []})");
    const charts::LoadedSong loaded = charts::load_song(folder.write("kite.json", R"({
"chartVerison": "1.0.0-EE",
"bpm": 90,
"metadata": {"title": "Kite", "freeplayColour": "#000000", "charter": "Me", "ARTIST": "Wren"},
"gameplay": {"scrolSpeed": 2, "bmp": 120},
"audio": [{"prat": "music"}],
"notes": [{"t": 1, "lenght": 2}, {"t": 2, "lenght": 2, "x": 1}],
"events": [{"time": 5, "e": "SetBPM", "v": 100}]})"));
    std::string warnings;
    for (const charts::Diagnostic& found : loaded.diagnostics) {
        warnings +=
            found.rule == "unknown-key" ? std::to_string(found.line) + " " + found.message + "\n" : "";
    }
    CHECK(loaded.song);
    CHECK(warnings == R"(1 "evnets" means nothing at the top of the file; did you mean "events"?
2 "chartVerison" means nothing at the top of the file; did you mean "chartVersion"?
3 "bpm" means nothing at the top of the file; it belongs in "gameplay"
4 "title" means nothing in "metadata"; did you mean "name"?
4 "freeplayColour" means nothing in "metadata"; did you mean "freeplayColor"?
5 "scrolSpeed" means nothing in "gameplay"; did you mean "scrollSpeed"?
5 "bmp" means nothing in "gameplay"; did you mean "bpm"?
6 "prat" means nothing in "audio"; did you mean "part"?
7 "lenght" means nothing in a note; did you mean "l"?
7 "x" means nothing in a note; the keys are t, s, c, a, l, v
8 "time" means nothing in an event; did you mean "t"?
)");
}

} // namespace tutti::tests
