#include "charts/ease.h"
#include "charts/lint/lint.h"
#include "charts/mod/mod_folders.h"
#include "charts/mod/stage/stage.h"
#include "charts/own_files.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string>

namespace tutti::tests {
namespace {

using namespace charts::mod;
using namespace std::chrono_literals;

/// A song at 120 BPM on the stage `yard`, in a mod that has the pictures `wall` and `lamp`.
struct StageMod {
    ScratchFolder folder;
    charts::Song song = song_of(charts::load_song(folder.write("mod/data/duel/duel.json", R"({"song": {
        "song": "Duel", "bpm": 120, "stage": "yard", "events": [[1500, [["Lights", "red", "2"]]]],
        "notes": [{"mustHitSection": true, "sectionNotes": [[1000, 2, 0], [1250, 5, 0], [9000, 0, 0]]}]}})")));
    Stage stage;

    StageMod() {
        folder.write("mod/images/wall.png", "");
        folder.write("mod/images/lamp.png", "");
        folder.write("mod/images/lamp.xml", R"(<TextureAtlas><SubTexture name="on0" width="40" height="20"/>
            <SubTexture name="on1" width="40" height="20"/></TextureAtlas>)");
    }

    void load(const std::string& file, std::string_view text) {
        folder.write("mod/" + file, text);
        stage = load_stage(song.charts.front(), ModFolders(song.folder));
    }

    /// With a square `box` already on stage.
    void run(const std::string& script) {
        load("stages/yard.lua",
             "makeLuaSprite('box') makeGraphic('box', 10, 10) addLuaSprite('box')\n" + script);
    }

    std::string order(SongTime time = {}) const {
        constexpr std::array<const char*, lead_count> leads{"BF", "DAD", "GF"};
        std::string names;
        for (const PropIndex prop : stage.order.at(time)) {
            names +=
                (names.empty() ? "" : " ") + (prop < lead_count ? leads.at(prop) : stage.props[prop].name);
        }
        return names;
    }

    const Prop& prop(std::string_view name) const {
        const auto found = std::ranges::find(stage.props, name, &Prop::name);
        REQUIRE(found != stage.props.end());
        return *found;
    }
    const Pose& box(SongTime time) const { return prop("box").pose.at(time); }
    std::string problems() const { return remarks_of(stage.problems); }
};

TEST_CASE_FIXTURE(StageMod, "a Psych stage lists its objects among the characters") {
    folder.write("mod/week1/images/sky.png", "");
    load("stages/yard.json", R"({"directory": "week1", "defaultZoom": 0.7, "opponent": [5, 6], "objects": [
        {"type": "sprite", "name": "sky", "image": "sky", "x": 1, "scale": [2, 3], "scroll": [0.5, 0]},
        {"type": "sprite", "name": "cheap", "image": "wall", "filters": 1}, {"type": "gfGroup"}, {"type": "dad"},
        {"type": "square", "name": "mist", "color": "102030"}, {"type": "boyfriend"}]})");
    CHECK(problems() == "");
    CHECK(order() == "sky GF DAD mist BF");
    CHECK(stage.view.at({}).zoom == 0.7F);
    CHECK(stage.spots[1].place.y == 6);
    CHECK(prop("sky").pose.at({}).hitbox_y == 3);
    CHECK(prop("mist").pose.at({}).colour == 0x102030);
}

TEST_CASE_FIXTURE(StageMod, "a V-Slice stage orders by depth, and its HScript is named") {
    folder.write("mod/scripts/stages/Other.hxc",
                 "class Yard extends Stage { function new() { super('yard'); } }");
    load("data/stages/yard.json", R"({"props": [{"name": "wall", "assetPath": "wall", "zIndex": 25},
        {"name": "sky", "assetPath": "#102030", "scale": [300, 200], "blend": "add"}], "characters": {
        "bf": {"zIndex": 30, "position": [9, 8]}, "dad": {"zIndex": 20}, "gf": {"zIndex": 10}}})");
    CHECK(order() == "sky GF DAD wall BF");
    CHECK(stage.spots_are_feet);
    CHECK(stage.spots[0].camera.x == -100);
    CHECK(prop("sky").size.x == 300);
    CHECK(prop("sky").pose.at({}).blend == Blend::add);
    CHECK(stage.unsupported == std::set<std::string>{"hscript"});
}

TEST_CASE_FIXTURE(StageMod, "a Codename stage prefers a spot by name, and puts absent ones in front") {
    load("data/stages/yard.xml", R"(<stage><character name="dad" x="7"/>
        <high-memory><sprite name="lamp" sprite="lamp" scale="2"/></high-memory>
        <low-memory><sprite name="cheap" sprite="wall"/></low-memory><dad x="1"/>
        <solid name="mist" width="9" height="9"><property name="alpha" value="0.5"/>
        <property name="blend" value="0"/></solid></stage>)");
    CHECK(problems() == "");
    CHECK(order() == "DAD lamp mist GF BF");
    CHECK(stage.spots[1].place.x == 7);
    CHECK(prop("lamp").pose.at({}).hitbox_x == 1);
    CHECK(prop("lamp").animations.at(0).loops);
    CHECK(prop("mist").pose.at({}).alpha == 0.5F);
    CHECK(prop("mist").pose.at({}).blend == Blend::add);
}

TEST_CASE_FIXTURE(StageMod, "a mistake in a stage's file costs one value, and check lists it") {
    load("data/stages/yard.xml", R"(<stage><sprite name="a" sprite="gone"/>
<sprite name="b" sprite="lamp" x="left"><anim name="on" fps="fast"/></sprite></stage>)");
    CHECK(stage.problems.size() == 3);
    CHECK(problems().starts_with("1:8: warning: the prop \"a\" is left out: images/gone.png was not found"));
    CHECK(stage.has_scenery);
    CHECK(remarks_of(charts::lint::check_song(song, {})).ends_with(problems()));
}

TEST_CASE_FIXTURE(StageMod, "a stage reaches no picture outside its mod") {
    folder.write("private.png", "");
    load("stages/yard.lua", "makeLuaSprite('a', '../../private') addLuaSprite('a')");
    CHECK(prop("a").is_blank());
    CHECK_FALSE(stage.has_scenery);
}

TEST_CASE_FIXTURE(StageMod, "no output may replace a stage's files") {
    for (const char* name : {"stages/yard.lua", "data/stages/yard.xml", "week1/images/sky.png"}) {
        CHECK(charts::is_own_file(song, folder.write(std::filesystem::path("mod") / name, "")));
    }
    CHECK_FALSE(charts::is_own_file(song, folder.write("mod/shots/first.png", "")));
}

TEST_CASE_FIXTURE(StageMod, "a script orders and sizes its sprites") {
    run(R"(makeAnimatedLuaSprite('lamp' .. 6 / 2, 'lamp') setGraphicSize('lamp3', 80) screenCenter('lamp3')
        addLuaSprite('lamp3', true) makeLuaSprite('spare', 'wall') makeLuaSprite('wall', 'wall')
        setObjectOrder('wall', getObjectOrder('dadGroup'))
        function onBeatHit() if curBeat == 4 then removeLuaSprite('box') end end)");
    CHECK(problems() == "");
    CHECK(order(1999ms) == "box GF wall DAD BF lamp3");
    CHECK(order(2s) == "GF wall DAD BF lamp3");
    CHECK(prop("lamp3").pose.at({}).x == 600);
    CHECK(prop("lamp3").pose.at({}).y == 340);
}

TEST_CASE_FIXTURE(StageMod, "timers and tweens keep the song's time") {
    run(R"(function onSongStart() runTimer('wait', 0.5, 2) end
        function onTimerCompleted(tag, loops, left)
            if left == 0 then doTweenX('slide', 'box', 100, 1, 'quadIn') end
        end
        function onTweenCompleted(tag) setProperty('box.visible', tag ~= 'slide') end)");
    CHECK(box(1s).x == 0);
    CHECK(box(1500ms).x == 25);
    CHECK(box(1990ms).visible);
    CHECK(box(2s).x == 100);
    CHECK_FALSE(box(2s).visible);
}

TEST_CASE_FIXTURE(StageMod, "a script hears of notes and events, and moves a character") {
    run(R"(function goodNoteHit(_, lane) setProperty('box.x', lane) end
        function opponentNoteHit(_, lane) setProperty('box.y', lane) end
        function onEvent(name) if name == 'Lights' then setProperty('dad.x', 130) end end)");
    CHECK(box(999ms).x == 0);
    CHECK(box(1s).x == 2);
    CHECK(box(1250ms).y == 1);
    CHECK(stage.props[1].pose.at(1500ms).x == 30);
}

TEST_CASE_FIXTURE(StageMod, "a script counts frames, loops over the engine's lists, and moves the camera") {
    run(R"(makeAnimatedLuaSprite('lamp', 'lamp') addAnimation('lamp', 'on', {1, 0, 1})
        for note = 0, getProperty('eventNotes.length') - 1 do error() end
        setProperty('box.x', getProperty('lamp.animation.curAnim.numFrames'))
        function onSongStart()
            triggerEvent('Add Camera Zoom', '0.1', '') triggerEvent('Screen Shake', '0.5, 0.25', '')
        end)");
    CHECK(box({}).x == 3);
    CHECK(stage.view.at({}).zoom == doctest::Approx(1));
    CHECK(stage.view.at(400ms).shake == 0.25F);
    CHECK(stage.view.at(600ms).shake == 0);
    CHECK(stage.unsupported.empty());
}

TEST_CASE_FIXTURE(StageMod, "an unknown function, an error or an endless loop costs only that call") {
    run(R"(function onCreate() setProperty('box.alpha', initLuaShader(unset) == nil and 0.5 or 1) end
        function onUpdate() while true do pcall(function() while true do end end) end end
        function onStepHit() io.open('x') end
        function onBeatHit() setProperty('box.x', curBeat) end)");
    CHECK(stage.unsupported == std::set<std::string>{"initLuaShader"});
    CHECK(box(5s).alpha == 0.5F);
    CHECK(box(5s).x == 10);
    REQUIRE(stage.problems.size() == 3);
    CHECK(stage.problems[1].line == 3);
    CHECK(stage.problems[2].line == 4);
}

TEST_CASE_FIXTURE(StageMod, "a script has Lua 5.1's library, short of patterns that could run long") {
    run(R"(setProperty('box.x', math.pow(unpack({2, 3})) + tonumber(('a12b'):match('%d+')))
        setProperty('box.y', pcall(string.find, ('a'):rep(999), '.-.-.-.-.-b') and 1 or 2) close()
        function onUpdate() setProperty('box.x', 0) end)");
    CHECK(problems() == "");
    CHECK(box(5s).x == 20);
    CHECK(box(5s).y == 2);
}

TEST_CASE_FIXTURE(StageMod, "a moment is the same however far the script is played") {
    run("function onUpdate() setProperty('box.x', getRandomInt(0, 9999) + math.random(9999)) end");
    const Stage shorter = load_stage(song.charts.front(), ModFolders(song.folder), 3s);
    CHECK(shorter.props.back().pose.at(3s) == box(3s));
    CHECK(box(3s).x != box(4s).x);
}

TEST_CASE("every ease runs from 0 to 1 without a jump") {
    for (const char* family :
         {"sine", "expo", "circ", "smootherStep", "back", "elastic", "bounce", "unknown"}) {
        for (const char* side : {"In", "Out", "InOut"}) {
            const charts::Ease ease = charts::ease_called(fmt::format("{}{}", family, side));
            for (const double x : {0.0, 0.5, 1.0}) {
                CHECK(std::abs(ease.at(x + 1e-6) - ease.at(x - 1e-6)) < 0.01);
            }
        }
    }
    CHECK(charts::ease_called("backOut").at(0.6) > 1);
}

} // namespace
} // namespace tutti::tests
