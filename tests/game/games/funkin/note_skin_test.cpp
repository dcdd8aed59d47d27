#include "engine/graphics/image.h"
#include "engine/graphics/keying.h"
#include "tests/game/games/funkin/enigma_song.h"

namespace tutti::tests::studio {
namespace {

/// A mod whose sheets are rows of squares, 100 pixels wide.
struct SkinnedMod : FunkinStudio {
    static constexpr std::array<Colour, 6> colours{Colour::hex(0x802080), Colour::hex(0x2040C0),
                                                   Colour::hex(0x12FA05), Colour::hex(0xC02020),
                                                   Colour::hex(0xE0C020), Colour::hex(0x301060)};
    ScratchFolder folder;

    void write_picture(const std::string& name, engine::PixelSize size,
                       const std::vector<Colour>& stripes) const {
        engine::save_png(striped(size, stripes), folder.write(name + ".png", ""));
    }

    void write_sheet(const std::string& name, std::initializer_list<std::string_view> frames) const {
        write_picture(name, {600, 100}, {colours.begin(), colours.end()});
        std::string xml;
        int x = -100;
        for (const std::string_view frame : frames) {
            xml += fmt::format(R"(<SubTexture name="{}0000" x="{}" y="0" width="100" height="100"/>)", frame,
                               x += 100);
        }
        folder.write(name + ".xml", "<TextureAtlas>" + xml + "</TextureAtlas>");
    }

    /// The player has one note, at 1 s.
    charts::Song song(int lane, std::string_view fields = "", std::string_view base_game = "") const {
        const std::string json =
            fmt::format(R"({{"song": {{"song": "Duel", "bpm": 120, "speed": 1, "stage": "yard", {}
            "notes": [{{"mustHitSection": true, "sectionNotes": [[1000, {}, 0]]}}]}}}})",
                        fields, lane);
        return song_of(
            charts::load_song(folder.write("mod/data/duel/duel.json", json),
                              {.base_game = base_game.empty() ? tests::Path() : folder / base_game}));
    }
};

TEST_CASE_FIXTURE(SkinnedMod, "a skin with colours of its own keeps them, wherever it is found") {
    write_sheet("game/assets/images/game/notes/default", {"purple", "blue", "green", "red"});
    CHECK(pixels_in(shot(song(1), 0.4), colours[1]) == 0);
    CHECK(pixels_in(shot(song(1, "", "game"), 0.4), colours[1]) > 450);
    write_sheet("mod/images/noteSkins/NOTE_assets", {"blue", "purple", "green", "red"});
    CHECK(pixels_in(shot(song(1, "", "game"), 0.4), colours[0]) > 450);
}

TEST_CASE_FIXTURE(SkinnedMod, "a green note survives the keyer") {
    write_sheet("mod/images/NOTE_assets", {"purple", "blue", "green", "red"});
    Set set(song(2), games::funkin::game, keyed_look());
    set.play_to(400ms);
    const Vec2 note = set.spot_ahead(2, 450 * 0.6).centre;
    CHECK(engine::chroma_distance(colour_at(picture(set, 400ms), note), theme::chroma) >
          engine::keyer_reach - 0.005F);
    set.look = without_hud();
    CHECK(colour_at(picture(set, 400ms), note) == colours[2]);
}

TEST_CASE_FIXTURE(SkinnedMod, "six keys take their notes from the nine colours") {
    write_sheet("mod/images/NOTE_assets", {"A", "B", "C", "D", "F", "I"});
    CHECK(pixels_in(shot(song(3, R"("keyCount": 6,)"), 0.4), colours[4]) > 200);
    CHECK(pixels_in(shot(song(5, R"("keyCount": 6,)"), 0.4), colours[5]) > 200);
}

TEST_CASE_FIXTURE(SkinnedMod, "a pixel stage has pixel notes, six times their size") {
    write_picture("mod/images/pixelUI/NOTE_assets", {40, 50}, {colours.begin(), colours.begin() + 4});
    folder.write("mod/stages/yard.json", R"({"stageUI": "pixel"})");
    // Two receptors, and the note.
    CHECK(pixels_in(shot(song(3), 0.4), colours[3]) == Approx(3 * 22.5 * 22.5).epsilon(0.15));
}

TEST_CASE_FIXTURE(SkinnedMod, "a V-Slice style takes what it lacks from its fallback") {
    write_sheet("mod/shared/images/notes", {"a", "b", "c", "d", "pop"});
    folder.write("mod/data/notestyles/neon.json", R"({"fallback": "plain", "assets": {
        "note": {"assetPath": "shared:notes", "scale": 0.7, "data": {"left": {"prefix": "d"}}}}})");
    folder.write("mod/data/notestyles/plain.json", R"({"fallback": "neon", "assets": {
        "note": {"assetPath": "notes", "data": {"left": {"prefix": "a"}}},
        "noteSplash": {"assetPath": "notes", "scale": 3, "data": {"leftSplashes": [{"prefix": "pop", "frameRate": 5}]}}}})");
    const charts::Song neon = song(0, R"("noteStyle": "neon",)");
    CHECK(pixels_in(shot(neon, 0.4), colours[3]) == Approx(26 * 26).epsilon(0.15));
    CHECK(pixels_in(shot(neon, 1.1), colours[4]) > 3000);
    CHECK(pixels_in(shot(neon, 1.3), colours[4]) == 0);
}

TEST_CASE_FIXTURE(SkinnedMod, "a type of note that has a sheet of its own is drawn from it") {
    write_sheet("mod/images/game/notes/Ice", {"blue", "purple", "green", "red"});
    const auto with_type = [&](int type) {
        return song_of(charts::load_song(folder.write("mod/songs/duel/charts/hard.json", fmt::format(R"({{
            "codenameChart": true, "scrollSpeed": 1, "noteTypes": ["Ice", "Fire"],
            "strumLines": [{{"type": 1, "notes": [{{"time": 1000, "id": 1, "type": {}}}]}}]}})",
                                                                                                     type))));
    };
    CHECK(pixels_in(shot(with_type(1), 0.4), colours[0]) > 450);
    CHECK(pixels_in(shot(with_type(2), 0.4), colours[0]) == 0);
}

} // namespace
} // namespace tutti::tests::studio
