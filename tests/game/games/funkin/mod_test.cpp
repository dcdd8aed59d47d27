#include "engine/base/text.h"
#include "engine/graphics/image.h"
#include "game/games/funkin/skins/mod_art.h"
#include "tests/game/games/funkin/enigma_song.h"

namespace tutti::tests::studio {
namespace {

constexpr Colour idle_colour = Colour::hex(0x102030);
constexpr Colour left_colour = Colour::hex(0x405060);
constexpr Colour rival_colour = Colour::hex(0x708090);
constexpr Colour calm_icon = Colour::hex(0x112233);
constexpr Colour losing_icon = Colour::hex(0x445566);

/// A small mod in Psych Engine's layout, whose every picture is a row of plain squares.
struct Mod : FunkinStudio {
    static constexpr int square = 100;
    ScratchFolder folder;

    Mod() {
        write_squares("images/characters/Hero.png", {idle_colour, left_colour, rival_colour});
        folder.write("images/characters/Hero.xml", "<TextureAtlas>" + frame("idle0000", 0) +
                                                       frame("left0000", 1) + frame("rival0000", 2) +
                                                       "</TextureAtlas>");
        folder.write("characters/hero.json", R"({"image": "characters\\hero", "position": [0, "400"],
            "healthicon": "hero", "animations": [{"anim": "idle", "name": "idle"},
            {"anim": "singLEFT", "name": "left", "offsets": [0, 200]}]})");
        folder.write("characters/rival.json", R"({"image": "characters/hero", "scale": 2,
            "position": [0, 400], "animations": [{"anim": "idle", "name": "", "indices": [2]}]})");
        write_squares("images/icons/icon-hero.png", {calm_icon, losing_icon});
    }

    static std::string frame(std::string_view name, int place) {
        return fmt::format(R"(<SubTexture name="{}" x="{}" y="0" width="{}" height="{}"/>)", name,
                           place * square, square, square);
    }

    void write_squares(const std::string& name, const std::vector<Colour>& colours) const {
        const Image image = striped({square * static_cast<int>(colours.size()), square}, colours);
        engine::save_png(image, folder.write(name, ""));
    }

    /// The player has a left note at 1 s and a sustain at 9 s, and becomes the rival at 5 s.
    charts::Song song(std::string_view fields = "") const {
        const std::string json = fmt::format(R"({{"song": {{"song": "Duel", "bpm": 120, "speed": 1,
            "player1": "hero", "player2": "dad", "stage": "yard", {}
            "events": [[5000, [["Change Character", "bf", "rival"]]]],
            "notes": [{{"mustHitSection": true, "sectionNotes": [[1000, 0, 0], [9000, 0, 400]]}}]}}}})",
                                             fields);
        return song_of(charts::load_song(folder.write("data/duel/duel.json", json)));
    }

    static std::string warnings_of(const charts::Song& song) {
        std::string all;
        for (const std::string& warning : Set(song, games::funkin::game).scene.warnings()) {
            all += warning + '\n';
        }
        return all;
    }
};

TEST_CASE_FIXTURE(Mod, "a mod's character idles, sings at its offset, and is changed by an event") {
    const charts::Song duel = song();
    CHECK(warnings_of(duel).empty());
    const Rect lower_half{0, 135, 480, 135};
    // 100 pixels at a zoom of 0.9, on a screen 270 high.
    const auto about_one_square = Approx(34 * 34).epsilon(0.12);
    CHECK(pixels_in(shot(duel, 3.9), idle_colour, lower_half) == about_one_square);
    const Image singing = shot(duel, 1.3);
    CHECK(pixels_in(singing, left_colour) == about_one_square);
    CHECK(pixels_in(singing, left_colour, lower_half) == 0);
    CHECK(pixels_in(shot(duel, 5.9), rival_colour) / 4 == about_one_square);
}

TEST_CASE_FIXTURE(Mod, "a pose that has ended goes on with its loop or its hold") {
    folder.write("characters/hero.json",
                 R"({"assetPath": "characters/hero", "offsets": [0, 200], "animations": [
        {"name": "idle", "prefix": "idle"}, {"name": "singLEFT", "prefix": "left", "frameRate": 5},
        {"name": "singLEFT-hold", "prefix": "rival", "looped": true}]})");
    CHECK(pixels_in(shot(song(), 1.1), left_colour) > 900);
    CHECK(pixels_in(shot(song(), 1.3), rival_colour) > 900);
}

TEST_CASE_FIXTURE(Mod, "a Codename character on the other side swaps its left and right") {
    std::filesystem::remove(folder / "characters/hero.json");
    for (const bool is_player : {true, false}) {
        folder.write("data/characters/hero.xml", fmt::format(R"(<character y="400" isPlayer="{}">
            <anim name="singLEFT" anim="left"/><anim name="singRIGHT" anim="rival"/></character>)",
                                                             is_player));
        CHECK(pixels_in(shot(song(), 1.3), is_player ? left_colour : rival_colour) > 900);
    }
}

TEST_CASE_FIXTURE(Mod, "an Animate character's cuts are sheared as their matrices say") {
    write_squares("images/doll/spritemap1.png", {idle_colour});
    folder.write("images/doll/spritemap1.json",
                 R"({"ATLAS": {"SPRITES": [{"SPRITE": {"name": "a", "w": 100, "h": 100}}]}})");
    folder.write("images/doll/Animation.json", R"({"AN": {"SN": "stand", "TL": {"L": [{"FR": [{"E": [
        {"ASI": {"N": "a", "MX": [-2, 0, 1, 1, 200, 0]}}]}]}]}}})");
    folder.write(
        "characters/hero.json",
        R"({"image": "doll", "position": [0, 400], "animations": [{"anim": "idle", "name": "stand"}]})");
    const Image picture = shot(song(), 3.9);
    CHECK(pixels_in(picture, idle_colour) == Approx(2 * 34 * 34).epsilon(0.12));
    int rows = 0;
    for (int y = 0; y < frame_size.height; ++y) {
        rows += pixels_in(picture, idle_colour, {0, static_cast<float>(y), 480, 1}) > 55 ? 1 : 0;
    }
    CHECK(rows == Approx(34).epsilon(0.1));
}

TEST_CASE_FIXTURE(Mod, "a reloaded chart keeps the mod's art, until its file changes") {
    const auto after = [&](const Set& earlier) {
        return Set(song(), games::funkin::game, without_hud(), &earlier.scene);
    };
    auto first = std::make_unique<Set>(song(), games::funkin::game);
    REQUIRE(pixels_in(picture(*first, 3900ms), idle_colour) > 0);
    Set second = after(*first);
    first.reset();
    CHECK(pixels_in(picture(second, 3900ms), idle_colour) > 0);

    write_squares("images/characters/Hero.png", {rival_colour, left_colour, rival_colour, left_colour});
    CHECK(pixels_in(Studio::shot(after(second), 3900ms), rival_colour) > 0);
}

TEST_CASE_FIXTURE(Mod, "a reload shares a picture instead of decoding it again") {
    const auto hero_in = [](games::funkin::ModArt& art) {
        return &art.picture("characters/hero", engine::Filter::linear);
    };
    games::funkin::ModArt first(song().folder / ".");
    const engine::Texture* decoded = hero_in(first);
    games::funkin::ModArt second(song().folder / ".", &first);
    CHECK(hero_in(second) == decoded);
}

TEST_CASE_FIXTURE(Mod, "a stage file sets the zoom and hides the dancer") {
    constexpr Colour dancer_skin = Colour::hex(0xFFB8D2);
    CHECK(pixels_in(shot(song(), 3.9), dancer_skin) > 0);
    folder.write("stages/yard.json", R"({"defaultZoom": 0.6, "hide_girlfriend": true})");
    const Image picture = shot(song(), 3.9);
    CHECK(pixels_in(picture, dancer_skin) == 0);
    CHECK(pixels_in(picture, idle_colour) == Approx(22.5 * 22.5).epsilon(0.15));
}

TEST_CASE_FIXTURE(Mod, "a mod's icon shows its second face when losing") {
    Set set(song(), games::funkin::game, {});
    set.play_to(0s);
    CHECK(pixels_in(picture(set, 0s), calm_icon) > 560);
    set.snapshot->tally.life = 0.1;
    CHECK(pixels_in(picture(set, 0s), losing_icon) > 560);
}

TEST_CASE_FIXTURE(Mod, "a note skin is tinted unless the chart says not to") {
    write_squares("images/noteSkins/NOTE_assets.png",
                  {Colour::hex(0xFF0000), engine::black, Colour::hex(0x0000FF)});
    std::string frames;
    for (const std::string colour : {"purple", "blue", "green", "red"}) {
        frames += frame(colour + "0000", 0) + frame(colour + " hold piece0000", 2) +
                  frame(colour + " hold end0000", 2);
    }
    for (const std::string way : {"left", "down", "up", "right"}) {
        frames += frame("arrow" + to_upper(way), 1) + frame(way + " press", 1) + frame(way + " confirm", 1);
    }
    folder.write("images/noteSkins/NOTE_assets.xml", "<TextureAtlas>" + frames + "</TextureAtlas>");
    CHECK(pixels_in(shot(song(), 0.4), Colour::hex(0xC24B99)) > 450);
    for (const bool downscroll : {false, true}) {
        // 26 pixels wide and 68 long, less what its head covers.
        const Image sustain = shot(song(), 8.5, {.downscroll = downscroll, .hud = HudMode::off});
        CHECK(pixels_in(sustain, Colour::hex(0x3C1F56)) == Approx(26 * 54).epsilon(0.15));
    }
    CHECK(pixels_in(shot(song(R"("disableNoteRGB": true,)"), 0.4), Colour::hex(0xFF0000)) > 450);
}

TEST_CASE_FIXTURE(Mod, "what is missing or broken gets a warning and a stand-in") {
    struct Damage {
        const char* file;
        const char* contents;
        const char* warning;
    };
    for (const Damage& damage : {
             Damage{"images/icons/icon-hero.png", "", "icon-hero.png: not a PNG"},
             Damage{"stages/yard.json", R"({"boyfriend": 3})", "yard.json:1:15: "},
             Damage{"images/characters/Hero.png", "text", "Hero.png: not a PNG"},
             Damage{"images/characters/Hero.xml", "<Texture", "Hero.xml: broken XML"},
             Damage{"characters/hero.json", R"({"image": "gone"})", "images/gone.png was not found"},
             Damage{"characters/hero.json", R"({"image": )", "hero.json:1:"},
         }) {
        folder.write(damage.file, damage.contents);
        const std::string warnings = warnings_of(song());
        CAPTURE(warnings);
        CHECK(warnings.find(damage.warning) != std::string::npos);
    }
    CHECK(warnings_of(song(R"("arrowSkin": "lost",)")).find("images/lost.png") != std::string::npos);
    CHECK(pixels_in(shot(song(), 3.9), Colour::hex(0xFFF4E2), {240, 0, 240, 270}) > 560);
}

TEST_CASE_FIXTURE(Mod, "an icon with an atlas loops the animation of its mood") {
    folder.write("images/icons/icon-hero.xml", "<TextureAtlas>" + frame("idle0", 0) + frame("idle1", 1) +
                                                   frame("winning0", 1) + "</TextureAtlas>");
    Set set(song(), games::funkin::game, {});
    set.play_to(0s);
    CHECK(pixels_in(picture(set, 0s), calm_icon) > 300);
    CHECK(pixels_in(picture(set, 50ms), calm_icon) == 0);
    CHECK(pixels_in(picture(set, 100ms), calm_icon) > 300);
    set.snapshot->tally.life = 0.9;
    CHECK(pixels_in(picture(set, 0s), calm_icon) == 0);
}

TEST_CASE_FIXTURE(Mod, "a dancer whose script would seat her sits on Tutti's speakers, and none is nobody") {
    constexpr Colour cabinet = Colour::hex(0x3B3578);
    folder.write("characters/guest.json", R"({"image": "characters/hero", "position": [200, 200],
        "animations": [{"anim": "idle", "name": "left"}]})");
    const auto speakers_of = [&](std::string_view dancer) {
        return pixels_in(shot(song(fmt::format(R"("gfVersion": "{}",)", dancer)), 3.9), cabinet);
    };
    const float bare = speakers_of("guest");
    CHECK(speakers_of("none") < bare + 100);
    folder.write("characters/guest.lua", "");
    CHECK(speakers_of("guest") > bare + 1000);
}

TEST_CASE_FIXTURE(Mod, "pictures that pass the limit on memory are halved before any is left out") {
    // The hero's takes 120,000 bytes, and the icon's 80,000.
    const auto load_both = [&](std::size_t most_bytes) {
        games::funkin::ModArt art(song().folder, nullptr, {}, most_bytes);
        const engine::Texture& hero = art.picture("characters/hero", engine::Filter::linear);
        art.picture("icons/icon-hero", engine::Filter::linear);
        art.upload();
        return hero.size().width;
    };
    CHECK(load_both(50'000) == 3 * square);
    CHECK_THROWS(load_both(49'999));
}

} // namespace
} // namespace tutti::tests::studio
