#include "engine/base/text.h"
#include "game/games/mania/game.h"
#include "game/games/mania/skins/skin_folder.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/studio.h"

#include <fmt/format.h>

namespace tutti::tests::studio {
namespace {

using games::mania::SkinFolder;

constexpr Colour skin_red = Colour::hex(0xFF0000);
constexpr Colour skin_blue = Colour::hex(0x0000FF);
constexpr Colour skin_yellow = Colour::hex(0xFFFF00);
/// Of a skin's lengths, in the pixels of a test's frame.
constexpr float skin_unit = whole_frame.height / 480;

struct Skinned : Studio {
    ScratchFolder scratch;

    void ini(std::string_view text) const { scratch.write("skin/Skin.INI", text); }
    void paint(const std::string& name, engine::PixelSize size, Colour colour) const {
        engine::save_png(striped(size, {colour}), scratch.write("skin/" + name, ""));
    }
    SkinFolder read(int lanes = 4) const { return {scratch / "skin", {.count = lanes}}; }
    Look look(bool falling = true) const {
        Look worn = without_hud();
        worn.downscroll = falling;
        worn.skin = utf8_of(scratch / "skin");
        return worn;
    }
};

TEST_CASE_FIXTURE(Skinned, "skin.ini is read as people type it") {
    ini("\xEF\xBB\xBF[General]\r\nKeys: 4\r\n[Mania]\r\nKeys: 7\r\nHitPosition: 300\r\n"
        " [mania] // four\r\n\tcolumnwidth : 60, 40 ,40,60,\r\n====\r\nKEYS:4\r\nHitPosition: 440 // low\r\n"
        "ColumnSpacing: \"0,20\"\r\nColour2: 255,0,0\r\nStageHint:\r\nJudgementLine: false\r\n"
        "[Mania]\r\nKeys: 4\r\nHitPosition: 250\r\n");
    const SkinFolder skin = read();
    CHECK(skin.problems.empty());
    CHECK(skin.hit_position == 440);
    CHECK(skin.width == 220);
    CHECK(skin.columns.at(2).middle * skin.pitch == Approx(30));
    CHECK(skin.section.colour("colour2", {}) == skin_red);
    CHECK(skin.section.number("judgementline", 1) == 0);
    CHECK(read(7).hit_position == 300);
    CHECK(read(5).columns.empty());
}

TEST_CASE_FIXTURE(Skinned, "what is wrong with a skin is named, and the rest is used") {
    ini("[Mania]\nKeys: 4\nHitPosition: low\nColumnWidth: 50,50,50,1e30\nColumnSpacing: 4,4,4\n");
    CHECK(read().width == 132);
    REQUIRE(read().problems.size() == 2);
    CHECK(read().problems.front().starts_with("skin.ini, line 3: "));

    ini(std::string(games::mania::largest_skin_ini + 1, ' '));
    CHECK(read().problems.size() == 1);
    CHECK(SkinFolder(scratch / "gone", {.count = 4}).problems.size() == 1);
}

TEST_CASE_FIXTURE(Skinned, "a skin that was zipped with its folder is found in it") {
    scratch.write("skin/Inner/skin.ini", "[Mania]\nKeys: 4\nHitPosition: 444\n");
    scratch.write("skin/__MACOSX/Inner/._skin.ini", "");
    CHECK(read().hit_position == 444);
}

TEST_CASE_FIXTURE(Skinned, "a skin's notes stand on their moment, either way up, with ours for the rest") {
    ini("[Mania]\nKeys: 4\nColumnWidth: 80,80,80,80\nHitPosition: 440\nNoteImage0: Notes\\LEFT\n");
    paint("notes/left.png", {8, 4}, skin_yellow);
    paint("notes/Left@2x.PNG", {16, 8}, skin_red);
    paint("mania-note1-0.png", {8, 2}, skin_blue);
    const charts::Chart chart =
        chart_of(4, {{.time = 300ms}, {.time = 300ms, .lane = 1}, {.time = 300ms, .lane = 3}});
    for (const bool falling : {true, false}) {
        Set set(chart, games::mania::game, look(falling));
        const Image image = picture(set, 0s);
        const float upstream = falling ? -1 : 1;
        const auto at = [&](float lane, float behind) {
            return colour_at(image,
                             set.spot_ahead(lane, 0.3).centre + Vec2(0, behind * skin_unit * upstream));
        };
        CHECK(set.spot(0, 0).centre.y == Approx((falling ? 440 : 40) * skin_unit));
        CHECK(at(0, 3) == skin_red);
        CHECK(at(0, 37) == skin_red);
        CHECK(at(0, -3) == engine::black);
        CHECK(at(0, 43) == engine::black);
        CHECK(at(3, 17) == skin_blue);
        CHECK(at(3, 23) == engine::black);
        CHECK(brightness(image, core_of(set.spot_ahead(1, 0.3))) > 0.5F);
        CHECK(set.scene.warnings().empty());
    }
}

TEST_CASE_FIXTURE(Skinned, "a body of any height starts at the tail, and its shape there never comes again") {
    ini("[General]\nVersion: 2.5\n[Mania]\nKeys: 1\nColumnWidth: 8\nColumnLineWidth: 0,0\n");
    Image body = striped({8, 20'000}, {skin_blue});
    std::ranges::copy(striped({8, 40}, {skin_red}).pixels, body.pixels.begin());
    engine::save_png(body, scratch.write("skin/mania-noteSL.png", ""));
    paint("mania-noteST.png", {8, 1}, engine::transparent);
    Set set(chart_of(1, {{.time = 1s, .length = 40s, .hold = true}}), games::mania::game, look());
    const auto before_tail = [&](double seconds) {
        const SongTime now = from_seconds(41 - seconds - 0.3);
        set.play_to(now);
        return colour_at(picture(set, now), set.spot_ahead(0, 0.3).centre);
    };
    CHECK(before_tail(0.03) == skin_red);
    CHECK(before_tail(0.1) == skin_blue);
    // 8,192 rows are kept, and at the usual speed 560 pass in a second.
    CHECK(before_tail(8192 / 560.0 + 0.03) == skin_blue);
}

TEST_CASE_FIXTURE(Skinned, "a key has its own height, of which @2x is half, and lights when it is down") {
    ini("[Mania]\nKeys: 1\nColumnWidth: 80\n");
    paint("mania-keyS@2x.png", {4, 320}, skin_red);
    paint("mania-keySD.png", {4, 80}, skin_blue);
    Set set(chart_of(1), games::mania::game, look());
    const Rect middle{std::round(set.spot(0, 0).centre.x), 0, 1, whole_frame.height};
    CHECK(std::abs(pixels_in(picture(set, 0s), skin_red, middle) - 100 * skin_unit) < 1.5F);
    set.snapshot->lanes[0][0].down = true;
    CHECK(std::abs(pixels_in(picture(set, 0s), skin_blue, middle) - 50 * skin_unit) < 1.5F);
    set.look.skin.clear();
    CHECK(pixels_in(picture(set, 0s), skin_blue, middle) == 0);
}

TEST_CASE_FIXTURE(Skinned, "a skin places its stage and may turn it over, but not off the screen") {
    const auto first_receptor = [&](std::string_view keys, bool middle_scroll = false) {
        ini(fmt::format("[Mania]\nKeys: 4\nColumnWidth: 40,40,40,40\n{}", keys));
        Look worn = look();
        worn.middle_scroll = middle_scroll;
        return Set(chart_of(4), games::mania::game, worn).spot(0, 0).centre / skin_unit;
    };
    CHECK(first_receptor("").x == Approx(136 + 20));
    CHECK(first_receptor("ColumnStart: 300").x == Approx(300 + 20));
    CHECK(first_receptor("ColumnStart: 300", true).x == Approx(whole_frame.width / 2 / skin_unit - 60));
    CHECK(first_receptor("ColumnStart: -90").x == Approx(20));
    CHECK(first_receptor("ColumnStart: 2000").x + 140 < whole_frame.width / skin_unit);
    CHECK(first_receptor("").y == Approx(402));
    CHECK(first_receptor("UpsideDown: 1").y == Approx(480 - 402));
}

TEST_CASE_FIXTURE(Skinned, "a stage may be split in two, and have a special column at its side") {
    const auto kinds = [&](int lanes) {
        std::string letters;
        for (const auto kind : read(lanes).kinds) {
            letters += std::string_view("12SS").at(static_cast<std::size_t>(kind));
        }
        return letters;
    };
    ini("[Mania]\nKeys: 8\nSpecialStyle: 1\n[Mania]\nKeys: 10\nSplitStages: 0\n"
        "[Mania]\nKeys: 12\nSpecialStyle: 2\nStageSeparation: 25\n");
    CHECK(kinds(8) == "S121S121");
    CHECK(kinds(10) == "1212112121");
    CHECK(kinds(12) == "12S21SS12S21");
    CHECK(read(10).stages.size() == 1);
    CHECK(read(12).stages.size() == 2);
    CHECK(read(12).width == 12 * 30 + 25);
}

TEST_CASE_FIXTURE(Skinned, "the combo, the score and life are in a skin's own pictures") {
    ini("[Fonts]\nComboPrefix: fonts\\big\nComboOverlap: -16\n[Mania]\nKeys: 1\nColumnWidth: "
        "200\nComboPosition: 200\n");
    for (int digit = 0; digit < 10; ++digit) {
        paint(fmt::format("fonts/big-{}.png", digit), {64, 32}, digit == 1 ? skin_red : skin_blue);
        paint(fmt::format("score-{}.png", digit), {32, 32}, skin_yellow);
    }
    constexpr Colour green = Colour::hex(0x00FF00);
    paint("scorebar-colour.png", {640, 32}, green);
    Look worn = look();
    worn.hud = HudMode::full;
    Set set(chart_of(1), games::mania::game, worn);
    set.snapshot->tally.combo = 12;
    set.snapshot->tally.life = 0.5;
    const Image image = picture(set, 0s);
    const auto in_row = [&](float x) { return colour_at(image, Vec2(236 + x, 200) * skin_unit); };
    CHECK(in_row(-40) == skin_red);
    CHECK(in_row(0) == engine::black);
    CHECK(in_row(40) == skin_blue);
    CHECK(pixels_in(image, skin_yellow, {whole_frame.width * 0.7F, 0, whole_frame.width * 0.3F, 30}) > 300);
    const Rect beside{std::round((336 + 14) * skin_unit), 0, 1, whole_frame.height};
    CHECK(std::abs(pixels_in(image, green, beside) - 400 * 0.7F / 2 * skin_unit) < 2.5F);
}

TEST_CASE_FIXTURE(Skinned, "a skin's stage is kept with the map's picture, and still follows the player") {
    ini("[Mania]\nKeys: 1\nColumnWidth: 200\nColour1: 0,0,255\n");
    paint("mania-stage-left.png", {200, 768}, skin_red);
    paint("picture.png", {16, 9}, skin_yellow);
    charts::Song song{.charts = {chart_of(1)}};
    song.art.background = scratch / "skin/picture.png";
    Set set(song, games::mania::game, look());
    const auto beside_stage = [&](float pitches) {
        const Spot spot = set.spot(0, 0.5F);
        return colour_at(picture(set, 0s), spot.centre + Vec2(pitches * spot.size, 0));
    };
    for (const bool middle_scroll : {false, true}) {
        set.look.middle_scroll = middle_scroll;
        CHECK(beside_stage(-0.7F) == skin_red);
        CHECK(beside_stage(0.3F) == skin_blue);
        CHECK(beside_stage(0.7F) == skin_yellow);
        CHECK(canvas.statistics().pixels < 1.1 * frame_pixels);
    }
}

TEST_CASE_FIXTURE(Skinned, "the clear margins of a picture cost nothing to draw, either way up") {
    ini("[Mania]\nKeys: 1\nColumnWidth: 200\n");
    const auto cost_of = [&](const Image& key, bool falling) {
        engine::save_png(key, scratch.write("skin/mania-keyS.png", ""));
        Set set(chart_of(1), games::mania::game, look(falling));
        picture(set, 0s);
        const Image image = picture(set, 0s);
        CHECK(colour_at(image, Vec2(236, falling ? 10 : 470) * skin_unit) == skin_red);
        return canvas.statistics().pixels;
    };
    Image padded = striped({8, 768}, {engine::transparent});
    std::ranges::copy(striped({8, 32}, {skin_red}).pixels, padded.pixels.begin());
    for (const bool falling : {true, false}) {
        CHECK(cost_of(striped({8, 768}, {skin_red}), falling) - cost_of(padded, falling) >
              200 * 440 * skin_unit * skin_unit);
    }
}

TEST_CASE_FIXTURE(Skinned,
                  "a skin's pictures that are damaged, absent or outside it are named and not used") {
    engine::save_png(striped({8, 8}, {skin_red}), scratch.write("private.png", ""));
    scratch.write("skins/mine/skin.ini", "[Mania]\nKeys: 4\nNoteImage0: ../../private\n");
    scratch.write("skins/mine/mania-note1.png", "no picture");
    Look worn = look();
    worn.skin = utf8_of(scratch / "skins/mine");
    Set set(chart_of(4, {{.time = 300ms}}), games::mania::game, worn);
    CHECK(pixels_in(picture(set, 0s), skin_red) == 0);
    const std::vector<std::string> warnings = set.scene.warnings();
    REQUIRE(warnings.size() == 2);
    CHECK(warnings[0].starts_with("the skin's mania-note1.png: not a PNG"));
    CHECK(warnings[1].ends_with("../../private"));
}

} // namespace
} // namespace tutti::tests::studio
