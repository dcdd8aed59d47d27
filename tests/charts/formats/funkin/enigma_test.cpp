#include "charts/chart_choice.h"
#include "charts/typed_time.h"
#include "tests/charts/formats/funkin/funkin_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;
namespace actions = charts::actions;

TEST_CASE("an Enigma chart's fields") {
    const charts::Song song = song_of(load_text("x.json", enigma_with(R"(
        "notes": [{"t": 200, "s": 6, "c": 2, "l": 50.5}, {"t": 100, "a": 1, "v": "normal"}, {"t": 300, "v": "instakill"},
                  {"t": 400, "s": 7}],
        "metadata": {"name": "Tide", "difficulty": "wild", "freeplayColor": "#20A0C0"},
        "gameplay": {"strumlineSize": 7, "noteOffset": 25, "bpm": 150, "scrollSpeed": 2, "noteStyle": "pixel",
                     "additionalChars": ["moth"], "playerChar": ["wren", "finch"], "gfChar": ""},
        "events": [{"t": 10, "e": "SetCharacter", "v": [1, 4]}, {"e": "FollowCamera", "v": [1, 1.2]},
                   {"t": 800, "e": "SetBPM", "v": 75}])")));
    const charts::Chart& chart = song.charts.at(0);
    CHECK(song.colour == 0x20A0C0FF);
    CHECK(spelled_notes(chart) == "125:0/0 225:2/6+50.5 325:0/0!(instakill) ");
    CHECK(chart.details_of(notes_of(chart)[0]).gesture == charts::Gesture::sing_alt);
    CHECK(chart.details_of(notes_of(chart)[2]).lethal);
    CHECK(chart.scroll.units_per_second == 900);
    CHECK(chart.cast.characters.at(2).name.empty());
    CHECK(chart.cast.characters.at(4).role == charts::Role::player);
    CHECK(spelled_events(chart) == "0:FollowCamera 10:SetCharacter 800:SetBPM ");
    CHECK(actions_of<actions::SetCharacter>(chart).at(0).name == "finch");
    CHECK(actions_of<actions::ZoomCamera>(chart).at(0).zoom == 1.2);
    CHECK(chart.tempo.beat_at(1600ms) == doctest::Approx(3));
    CHECK(chart.notation->write(410ms, chart.tempo, 4) == "400ms");
    CHECK(charts::parse_time(chart, "1250.5ms") == 1'250'500us);
}

TEST_CASE("Enigma's event files and fallback difficulty") {
    const ScratchFolder folder;
    folder.write("tide.json", enigma_with(R"("metadata": {"name": "Tide"})"));
    folder.write("tide-easy.json", enigma_with(R"("metadata": {"name": "Tide"})"));
    folder.write("events-easy.json", R"({"events": [{"t": 1, "e": "SetHUDShake", "v": 2}]})");
    folder.write("events.json", R"({"events": [{"t": 2, "e": "SetCameraBeatRate", "v": 1}]})");
    const charts::Song song = song_of(charts::load_song(folder.path()));
    REQUIRE(song.charts.size() == 2);
    CHECK(spelled_events(song.charts[0]) == "1:SetHUDShake ");
    CHECK(spelled_events(song.charts[1]) == "2:SetCameraBeatRate ");
    CHECK(charts::choose_chart(song, "easy") == 0);
    CHECK(charts::choose_chart(song, "hard") == 1);
    CHECK(!charts::choose_chart(song, "5"));
}

TEST_CASE("a bad Enigma value is an error that names it") {
    for (const auto& [fields, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("gameplay": {"bpm": 0})", "a BPM above 0"},
             {R"("gameplay": {"strumlineSize": 10})", "from 1 to 9"},
             {R"("notes": [{"t": 1e300}])", "a time within"},
             {R"("notes": [{"t": "NaN"}])", "expected a number in \"t\""},
             {R"("notes": [{"t": 1} {"t": 2}])", "broken JSON: expected ',' or ']'"},
             {R"("events": [{"e": "SetCharacter", "v": [0, 9]}])", "SetCharacter: the new character"}}) {
        const charts::LoadedSong loaded = load_text("x.json", enigma_with(fields));
        CHECK(!loaded.song);
        CHECK_MESSAGE(mentions(remarks_of(loaded.diagnostics), cause), remarks_of(loaded.diagnostics));
    }
}

charts::LoadedSong load_scripted(std::string_view script) {
    const ScratchFolder folder;
    folder.write("script.lua", script);
    return charts::load_song(folder.write("x.json", enigma_with(R"(
        "notes": [{"t": 100}, {"t": 200, "s": 3, "a": 2}, {"t": 2000, "c": 2}],
        "events": [{"t": 1000, "e": "Script", "v": ["flash", 2, "blue"]}])")));
}

TEST_CASE("a script turns its events and notes into ordinary events") {
    const charts::Chart chart = song_of(load_scripted(R"(
        local seen = {}
        function onEvent(kind, count, colour)
            for index = 1, count do emit(index * 100, "vignt", "alpha", 0.5, "tween true") end
            table.insert(seen, 1, kind .. count .. colour)
        end
        function onNote(note)
            emit(0, "ForceCharacterAnim", note.c, table.remove(seen) or "spin" .. note.s, 250)
        end)"))
                                    .charts.at(0);
    CHECK(spelled_events(chart) ==
          "200:ForceCharacterAnim 1000:Script 1100:vignt 1200:vignt 2000:ForceCharacterAnim ");
    CHECK(actions_of<actions::Overlay>(chart).at(0).tween == 500ms);
    const auto animations = actions_of<actions::PlayAnimation>(chart);
    CHECK(animations.at(0).animation + " " + animations.at(1).animation == "spin3 flash2blue");
}

TEST_CASE("nothing that differs between loads shows in a script") {
    const auto printed = [](std::string_view script) {
        return remarks_of(load_scripted(script).diagnostics);
    };
    const std::string walks = printed(R"(
        local first, second = {}, {}
        local t, by_pairs, by_next = {7, 8, d = 1, b = 2, a = 3, [0.5] = 4, [true] = 5, [second] = 9, [first] = 6}, "", ""
        for _, value in pairs(t) do by_pairs = by_pairs .. value end
        for key, value in next, t do by_next = by_next .. value t[key] = nil end
        print(by_pairs .. " " .. by_next .. " " .. tostring(next(t)))
        local list = {}
        for index = 1, 500 do list[index] = index end
        table.sort(list, function(a, b) return a % 2 < b % 2 end)
        print(list[1] .. "," .. list[250] .. "," .. list[251] .. ("%%p %3d"):format(5)))");
    CHECK(mentions(walks, "478321569 478321569 nil"));
    CHECK(mentions(walks, "2,500,1%p   5"));
    const std::string names =
        printed(R"(print({}, print, tostring(ipairs), ("%s %p %p"):format({}, {}, "x")))");
    CHECK(mentions(names, "table: "));
    CHECK_FALSE(mentions(names, "0x"));
}

TEST_CASE("a script that reaches out or runs away is stopped at its line") {
    for (const auto& [script, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"\nio.open('x')", "2:1: error: io is not available"},
             {"function onEvent()\n  os.exit()\nend", "2:3: error: os is not available"},
             {"require('x')", "require is not available"},
             {"load('return 1')", "load is not available"},
             {"coroutine.wrap(print)", "coroutine is not available"},
             {"('a'):match('a')", "string.match is not available"},
             {"setmetatable({}, {})", "setmetatable is not available"},
             {"\x1BLua", "binary chunk"},
             {"\n\nx = = 1", "3:1: error: unexpected symbol"},
             {"error({})", "the script raised an error"},
             {"\nwhile true do pcall(function() while true do end end) end",
              "2:1: error: the script ran past its limit"},
             {"local s = 'x'\nwhile true do s = s .. s end", "2:1: error: the script is past its limit"},
             {"local t, s = {}, ('x'):rep(1000) for i = 1, 1e4 do t[i] = s:rep(60) end", "MiB of memory"},
             {"local function f() return 1 + f() end f()", "error: "},
             {"emit(0, 'SetBPM', -1)", "1:1: error: SetBPM: the BPM must be above 0"},
             {"emit(0/0, 'SetBPM', 1)", "delay must be a number"},
             {"while true do emit(0, 'ctd', 9) end", "emits more than"}}) {
        const charts::LoadedSong loaded = load_scripted(script);
        CHECK(!loaded.song);
        CHECK_MESSAGE(mentions(remarks_of(loaded.diagnostics), cause), remarks_of(loaded.diagnostics));
    }
    CHECK(load_scripted("onEvent = function() assert(('').rep('', 1e18) == '') end").song);
}

} // namespace
} // namespace tutti::tests
