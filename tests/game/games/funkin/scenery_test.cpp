#include "engine/graphics/image.h"
#include "tests/game/games/funkin/enigma_song.h"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace tutti::tests::studio {
namespace {

constexpr Colour wall_colour = Colour::hex(0x802040);
constexpr Colour lamp_colour = Colour::hex(0x20C040);
constexpr Colour dark_lamp_colour = Colour::hex(0x102010);

/// A song whose stage is a script. The frame shows 0.375 of a stage pixel at a zoom of 1.
struct ScriptedStage : FunkinStudio {
    ScratchFolder folder;

    ScriptedStage() {
        engine::save_png(striped({16, 16}, {wall_colour}), folder.write("images/wall.png", ""));
        engine::save_png(striped({160, 80}, {lamp_colour, dark_lamp_colour}),
                         folder.write("images/lamp.png", ""));
        folder.write("images/lamp.xml", R"(<TextureAtlas><SubTexture name="on0" x="0" width="80" height="80"/>
            <SubTexture name="on1" x="80" width="80" height="80"/></TextureAtlas>)");
        folder.write("stages/yard.json", R"({"defaultZoom": 1})");
    }

    charts::Song song(const std::string& script) const {
        folder.write("stages/yard.lua", script);
        return song_of(charts::load_song(folder.write("data/duel/duel.json", R"({"song": {"song": "Duel",
            "bpm": 120, "stage": "yard", "notes": [{"sectionNotes": [[20000, 0, 0]]}]}})")));
    }

    charts::Song walled(const std::string& script, bool in_front = false) const {
        return song(R"(makeLuaSprite('wall', 'wall', -100, -100) scaleObject('wall', 100, 100)
            setScrollFactor('wall', 0, 0) addLuaSprite('wall', )" +
                    std::string(in_front ? "true) " : "false) ") + script);
    }

    /// How many are shaded in a frame after the first.
    double steady_pixels(const charts::Song& staged) {
        Set set(staged, games::funkin::game);
        draw(set, 1s);
        draw(set, 1s);
        return canvas.statistics().pixels;
    }
};

const std::string lamp_script =
    R"(makeAnimatedLuaSprite('lamp', 'lamp', 560, 400) setScrollFactor('lamp', 0, 0)
    addAnimationByPrefix('lamp', 'on', 'on', 1) addLuaSprite('lamp', true) )";

TEST_CASE_FIXTURE(ScriptedStage, "a stage's props lie behind the characters or before them") {
    const float behind = pixels_in(shot(walled(""), 1), wall_colour);
    CHECK(behind > frame_pixels * 0.5);
    CHECK(pixels_in(shot(walled("", true), 1), wall_colour) > behind + frame_pixels * 0.03);
}

TEST_CASE_FIXTURE(ScriptedStage, "a prop animates, and scales about its middle unless its hitbox follows") {
    // Its animation starts with the countdown, 2.5 s before the song.
    CHECK(pixels_in(shot(walled(lamp_script), 2), lamp_colour, {210, 150, 30, 30}) > 800);
    CHECK(pixels_in(shot(walled(lamp_script), 3), dark_lamp_colour, {210, 150, 30, 30}) > 800);
    CHECK(pixels_in(shot(walled(lamp_script + "scaleObject('lamp', 2, 2)"), 2), lamp_colour,
                    {210, 150, 60, 60}) > 3400);
    CHECK(pixels_in(shot(walled(lamp_script + "scaleObject('lamp', 2, 2, false)"), 2), lamp_colour,
                    {195, 135, 60, 60}) > 3400);
}

TEST_CASE_FIXTURE(ScriptedStage, "a prop blends with what lies behind it") {
    const auto corner_under = [&](const std::string& mode) {
        const std::string veil = "makeLuaSprite('veil') makeGraphic('veil', 640, 720, '8080FF') "
                                 "setObjectCamera('veil', 'hud') addLuaSprite('veil') ";
        return shot(walled(veil + "setBlendMode('veil', '" + mode + "')"), 1).at(2, 2);
    };
    CHECK(alike(corner_under("normal"), Colour::hex(0x8080FF)));
    CHECK(alike(corner_under("add"), Colour::hex(0xFFA0FF)));
    CHECK(alike(corner_under("screen"), Colour::hex(0xC090FF)));
    CHECK(alike(corner_under("multiply"), Colour::hex(0x401040)));
}

TEST_CASE_FIXTURE(ScriptedStage, "still props that move together look as they do apart, and cost as one") {
    engine::save_png(striped({700, 400}, {lamp_colour.faded(0.3F), {}, wall_colour.faded(0.6F)}),
                     folder.write("images/veil.png", ""));
    // With any `depth` each moves in its own way.
    const auto veiled = [&](int count, double depth, std::string_view more = "") {
        return song(fmt::format(R"(for n = 1, {} do
            makeLuaSprite('v' .. n, 'veil', -200 - 7 * n, -200) scaleObject('v' .. n, 3, 3)
            setScrollFactor('v' .. n, 0.5 + n * {}, 0.5) setBlendMode('v' .. n, n == 2 and 'add' or 'normal')
            addLuaSprite('v' .. n) end {})",
                                count, depth, more));
    };
    const Look dimmed{.hud = HudMode::off};
    const Image together = shot(veiled(4, 0), 3, dimmed);
    CHECK(changed(together, shot(veiled(4, 1e-5), 3, dimmed)) < 0.002);
    const std::string_view reorder =
        "function onStepHit() if curStep == 8 then removeLuaSprite('v3', false) end end";
    const Image reordered = shot(veiled(4, 0, reorder), 3, dimmed);
    CHECK(changed(reordered, shot(veiled(4, 1e-5, reorder), 3, dimmed)) < 0.002);
    CHECK(changed(reordered, together) > 0.1);
    CHECK(steady_pixels(veiled(10, 0)) < steady_pixels(veiled(1, 0)) + frame_pixels * 0.1);
}

TEST_CASE_FIXTURE(ScriptedStage, "nothing is drawn behind an opaque prop") {
    const auto pixels_of = [&](const std::string& script) { return steady_pixels(walled(script)); };
    engine::save_png(striped({15, 10}, {lamp_colour}), folder.write("images/screen.png", ""));
    const auto screen = [](int top, std::string_view more = "") {
        return fmt::format("makeLuaSprite('screen', 'screen', -100, {}) scaleObject('screen', 100, 100) "
                           "setScrollFactor('screen', 0.001, 0) addLuaSprite('screen') {}",
                           top, more);
    };
    const double plain = pixels_of("");
    CHECK(pixels_of(screen(-100)) == Approx(plain).epsilon(0.02));
    CHECK(pixels_in(target.read(), wall_colour) == 0);
    CHECK(pixels_of(screen(360)) == Approx(plain).epsilon(0.02));
    CHECK(target.read().at(2, 134) == wall_colour);
    CHECK(target.read().at(2, 135) == lamp_colour);
    CHECK(pixels_of(screen(-100, "setProperty('screen.alpha', 0.5)")) > plain + frame_pixels * 0.9);
}

TEST_CASE_FIXTURE(ScriptedStage, "dimming and reduced motion hold for a stage") {
    const charts::Song flashing =
        walled(lamp_script + "function onBeatHit() cameraFlash('game', 'FFFFFF', 1) end");
    CHECK(pixels_in(shot(flashing, 3), wall_colour) == 0);
    const Image calm = shot(flashing, 3, {.reduced_motion = true, .background_dim = 0, .hud = HudMode::off});
    CHECK(pixels_in(calm, wall_colour) > frame_pixels * 0.5);
    CHECK(pixels_in(calm, lamp_colour) > 800);
    const Image dim = shot(walled(""), 3, {.hud = HudMode::off});
    CHECK(alike(dim.at(2, 2), wall_colour.darker(0.25F)));
}

TEST_CASE_FIXTURE(ScriptedStage, "a stage whose backdrop is missing gets Tutti's scenery behind its props") {
    const Image picture = shot(song("makeLuaSprite('sky', 'gone') addLuaSprite('sky') " + lamp_script), 2);
    CHECK(pixels_in(picture, engine::black) < frame_pixels * 0.01);
    CHECK(pixels_in(picture, lamp_colour) > 800);
}

TEST_CASE_FIXTURE(ScriptedStage, "a curtain is left out if nothing here would ever raise it") {
    const std::string curtain = "makeLuaSprite('curtain') makeGraphic('curtain', 1280, 720, 'FFFFFF') "
                                "setObjectCamera('curtain', 'other') addLuaSprite('curtain') ";
    CHECK(pixels_in(shot(walled(curtain), 1), wall_colour) > frame_pixels * 0.5);
    const charts::Song raised =
        walled(curtain + "function onSongStart() doTweenAlpha('up', 'curtain', 0, 9) end");
    CHECK(pixels_in(shot(raised, 1), wall_colour) == 0);
}

TEST_CASE_FIXTURE(ScriptedStage, "a picture wider than any texture is scaled") {
    engine::save_png(striped({engine::max_image_side, 4}, {wall_colour, lamp_colour}),
                     folder.write("images/wide.png", ""));
    const Image picture = shot(song("makeLuaSprite('wide', 'wide') setGraphicSize('wide', 1280, 720) "
                                    "setScrollFactor('wide', 0, 0) addLuaSprite('wide', true)"),
                               1);
    CHECK(alike(picture.at(200, 200), wall_colour));
    CHECK(alike(picture.at(280, 200), lamp_colour));
}

TEST_CASE_FIXTURE(ScriptedStage, "a Codename stage's camera glides in from its start, and flashes") {
    folder.write("data/stages/pier.xml", R"(<stage zoom="1" startCamPosX="-5000">
        <sprite name="wall" sprite="wall" x="-6000" y="-600" scale="125" updateHitbox="true"/></stage>)");
    const charts::Song pier = song_of(charts::load_song(folder.write("songs/duel/charts/hard.json", R"({
        "codenameChart": true, "stage": "pier", "strumLines": [{"type": 1, "notes": [{"time": 20000}]}],
        "events": [{"time": 5000, "name": "Camera Flash", "params": [false, -14630848, 4000]}]})")));
    CHECK(pixels_in(shot(pier, -9), wall_colour) > frame_pixels * 0.5);
    CHECK(pixels_in(shot(pier, 4), wall_colour) == 0);
    CHECK(pixels_in(shot(pier, 5), lamp_colour) > frame_pixels * 0.5);
    Look calm = without_hud();
    calm.reduced_motion = true;
    CHECK(pixels_in(shot(pier, 5, calm), lamp_colour) == 0);
}

} // namespace
} // namespace tutti::tests::studio
