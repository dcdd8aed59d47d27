#include "engine/base/text.h"
#include "engine/graphics/image.h"
#include "tests/game/playfields/funkin/gig.h"

namespace tutti::playfields::funkin {
namespace {

constexpr std::uint32_t idle_colour = 0x102030;
constexpr std::uint32_t left_colour = 0x405060;
constexpr std::uint32_t rival_colour = 0x708090;
constexpr std::uint32_t calm_icon = 0x112233;
constexpr std::uint32_t losing_icon = 0x445566;

/// A small mod in Psych Engine's layout, whose every picture is a row of plain squares.
struct Mod : Gig {
    static constexpr int square = 100;
    tests::ScratchFolder folder;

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

    void write_squares(const std::string& name, const std::vector<std::uint32_t>& colours) const {
        engine::Image image{{square * static_cast<int>(colours.size()), square}};
        for (int pixel = 0; pixel < image.size.width * square; ++pixel) {
            const std::uint32_t rgba = colours[pixel % image.size.width / square] << 8U | 0xFFU;
            for (const unsigned shift : {24U, 16U, 8U, 0U}) {
                image.pixels.push_back(static_cast<std::uint8_t>(rgba >> shift));
            }
        }
        engine::save_png(image, folder.write(name, ""));
    }

    /// The player has a left note at 1 s and a sustain at 9 s, and becomes the rival at 5 s.
    charts::Song song(std::string_view fields = "") const {
        const std::string json = fmt::format(R"({{"song": {{"song": "Duel", "bpm": 120, "speed": 1,
            "player1": "hero", "player2": "dad", "stage": "yard", {}
            "events": [[5000, [["Change Character", "bf", "rival"]]]],
            "notes": [{{"mustHitSection": true, "sectionNotes": [[1000, 0, 0], [9000, 0, 400]]}}]}}}})",
                                             fields);
        return tests::song_of(charts::load_song(folder.write("data/duel/duel.json", json)));
    }

    static std::string warnings_of(const charts::Song& song) {
        std::string all;
        for (const std::string& warning : Show(song).scene.warnings()) {
            all += warning + '\n';
        }
        return all;
    }
};

TEST_CASE_FIXTURE(Mod, "a mod's character idles, sings at its offset, and is changed by an event") {
    const charts::Song duel = song();
    CHECK(warnings_of(duel).empty());
    const engine::Rect lower_half{0, 180, 640, 180};
    // 100 pixels at a zoom of 0.9, on a screen of half size.
    const auto about_one_square = doctest::Approx(45 * 45).epsilon(0.12);
    CHECK(pixels_in(shot(duel, 3.9), idle_colour, lower_half) == about_one_square);
    const engine::Image singing = shot(duel, 1.3);
    CHECK(pixels_in(singing, left_colour) == about_one_square);
    CHECK(pixels_in(singing, left_colour, lower_half) == 0);
    CHECK(pixels_in(shot(duel, 5.9), rival_colour) / 4 == about_one_square);
}

TEST_CASE_FIXTURE(Mod, "a reloaded chart keeps the mod's art, until its file changes") {
    const auto shows = [&](Show& show, std::uint32_t colour) {
        draw(show, 3.9, bare_look());
        return pixels_in(target.read(), colour) > 0;
    };
    auto first = std::make_unique<Show>(song());
    REQUIRE(shows(*first, idle_colour));
    Show second(song(), true, &first->scene);
    first.reset();
    CHECK(shows(second, idle_colour));

    write_squares("images/characters/Hero.png", {rival_colour, left_colour, rival_colour, left_colour});
    Show third(song(), true, &second.scene);
    CHECK(shows(third, rival_colour));
}

TEST_CASE_FIXTURE(Mod, "a stage file sets the zoom and hides the dancer") {
    constexpr std::uint32_t dancer_skin = 0xFFB8D2;
    CHECK(pixels_in(shot(song(), 3.9), dancer_skin) > 0);
    folder.write("stages/yard.json", R"({"defaultZoom": 0.6, "hide_girlfriend": true})");
    const engine::Image picture = shot(song(), 3.9);
    CHECK(pixels_in(picture, dancer_skin) == 0);
    CHECK(pixels_in(picture, idle_colour) == doctest::Approx(30 * 30).epsilon(0.15));
}

TEST_CASE_FIXTURE(Mod, "a mod's icon shows its second face when losing") {
    Show show(song());
    draw(show, 0, {});
    CHECK(pixels_in(target.read(), calm_icon) > 1000);
    show.snapshot->tally.life = 0.1;
    canvas.begin_frame(target);
    show.scene.draw(canvas, {{}, *show.snapshot, {}});
    canvas.end_frame();
    CHECK(pixels_in(target.read(), losing_icon) > 1000);
}

TEST_CASE_FIXTURE(Mod, "a note skin is tinted unless the chart says not to") {
    write_squares("images/noteSkins/NOTE_assets.png", {0xFF0000, 0x000000, 0x0000FF});
    std::string frames;
    for (const std::string colour : {"purple", "blue", "green", "red"}) {
        frames += frame(colour + "0000", 0) + frame(colour + " hold piece0000", 2) +
                  frame(colour + " hold end0000", 2);
    }
    for (const std::string way : {"left", "down", "up", "right"}) {
        frames += frame("arrow" + to_upper(way), 1) + frame(way + " press", 1) + frame(way + " confirm", 1);
    }
    folder.write("images/noteSkins/NOTE_assets.xml", "<TextureAtlas>" + frames + "</TextureAtlas>");
    CHECK(pixels_in(shot(song(), 0.4), 0xC24B99) > 800);
    for (const bool downscroll : {false, true}) {
        // 35 pixels wide and 90 long, less what its head covers.
        const engine::Image sustain = shot(song(), 8.5, {.downscroll = downscroll, .hud = HudMode::off});
        CHECK(pixels_in(sustain, 0x3C1F56) == doctest::Approx(35 * 72).epsilon(0.15));
    }
    CHECK(pixels_in(shot(song(R"("disableNoteRGB": true,)"), 0.4), 0xFF0000) > 800);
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
    CHECK(pixels_in(shot(song(), 3.9), 0xFFF4E2, {320, 0, 320, 360}) > 1000);
}

} // namespace
} // namespace tutti::playfields::funkin
