#include "charts/mod/animate_atlas.h"
#include "charts/mod/character.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::charts::mod {
namespace {

using doctest::Contains;
using Indices = std::vector<std::size_t>;

struct ModOnDisk {
    tests::ScratchFolder disk;

    ModOnDisk() { disk.write("mod/data/duel/duel.json", ""); }
    ModFolders folders() const { return ModFolders(disk / "mod/data/duel", disk / "game"); }
    CharacterFile character(std::string_view name) const {
        return read_character_file(find_character_file(folders(), name));
    }
    /// Each cut of a frame as "x on the sheet @ x on the stage".
    std::string cuts_of(std::string_view timeline, std::string_view name, std::size_t frame) const {
        disk.write("mod/images/doll/Animation.json", timeline);
        disk.write("mod/images/doll/spritemap1.png", "");
        disk.write("mod/images/doll/spritemap1.json", "\xEF\xBB\xBF"
                                                      R"({"ATLAS": {"SPRITES": [
            {"SPRITE": {"name": "a", "x": 1, "w": 8, "h": 8}}, {"SPRITE": {"name": "b", "x": 2, "w": 8, "h": 8}}]}})");
        const AnimateAtlas atlas(find_sheet(folders(), "doll"));
        const AnimateAtlas::Run run = atlas.find(name, false).value();
        std::string cuts;
        atlas.for_each_cut(run.symbol, run.first + frame, [&](const auto& cut, const auto& place, float) {
            cuts += fmt::format("{:g}@{:g} ", cut.x, place.x0);
        });
        return cuts;
    }
};

TEST_CASE_FIXTURE(ModOnDisk, "the three engines' character files give one model") {
    disk.write("mod/characters/p.json", R"({"image": "characters/a", "position": [1, 2], "flip_x": true,
        "animations": [{"anim": "idle", "name": "i", "fps": 12, "indices": [3, 2, -1], "offsets": [5, 6]}]})");
    disk.write("mod/data/characters/v.json",
               R"({"assetPath": "characters/a", "offsets": [1, 2], "flipX": true,
        "animations": [{"name": "idle", "prefix": "i", "frameRate": 12, "frameIndices": [3, 2], "offsets": [5, 6]}]})");
    disk.write("mod/data/characters/A.xml", R"(<!DOCTYPE codename-engine-character>
        <character x="1" y=" 2" flipX="true" color="#145AE6"><anim name="idle" anim="i" fps="12" indices="3..2" x="5" y="6"/></character>)");
    for (const char* name : {"p", "v", "a"}) {
        const CharacterFile file = character(name);
        CHECK(to_lower(file.image) == "characters/a");
        CHECK(file.position.y == 2);
        CHECK(file.flip_x);
        REQUIRE(file.animations.size() == 1);
        CHECK(file.animations[0].prefix == "i");
        CHECK(file.animations[0].frames_per_second == 12);
        CHECK(file.animations[0].indices == Indices{3, 2});
        CHECK(file.animations[0].offset.x == 5);
    }
    CHECK(character("v").sing_steps == 8);
    CHECK(character("a").health_colour == 0x145AE6U);

    CHECK_FALSE(has_character(folders(), "v"));
    disk.write("mod/shared/images/characters/a.png", "");
    CHECK(has_character(folders(), "v"));
    CHECK_FALSE(has_character(folders(), "bf"));
}

TEST_CASE_FIXTURE(ModOnDisk, "a bad character file names the place") {
    disk.write("mod/data/characters/a.xml", "<character>\n<anim x='left'/></character>");
    CHECK_THROWS_WITH(character("a"), Contains("a.xml:2:2: expected a number in \"x\""));
    disk.write("mod/data/characters/a.xml", "<character>\n<anim");
    CHECK_THROWS_WITH(character("a"), Contains("broken XML"));
}

TEST_CASE("a list of indices has ranges, and a limit") {
    CHECK(indices_in("0, 2,5..7,x,") == Indices{0, 2, 5, 6, 7});
    CHECK(indices_in("0..999999").size() == most_frames);
}

TEST_CASE_FIXTURE(ModOnDisk, "a sheet is found in each of its forms") {
    for (const char* file :
         {"a.png", "a.xml", "b.png", "B.txt", "c/1.png", "c/1.xml", "c/2.png", "c/2.xml", "d.png"}) {
        disk.write(fmt::format("mod/images/{}", file), "");
    }
    const auto indices_of = [&](std::string_view name) {
        std::string all;
        for (const SheetFiles::Page& page : find_sheet(folders(), name).pages) {
            all += utf8_of(page.index.filename()) + ';';
        }
        return all;
    };
    CHECK(indices_of("a, b") == "a.xml;B.txt;");
    CHECK(indices_of("c") == "1.xml;2.xml;");
    CHECK(indices_of("d") == ";");
    CHECK(indices_of("e").empty());
}

TEST_CASE_FIXTURE(ModOnDisk, "the base game is searched after the mod, and nothing beside it is") {
    for (const char* file : {"mod/shared/images/both.png", "game/assets/images/both.png",
                             "private/secret.png", "game/assets/week1/images/wall.png"}) {
        disk.write(file, "");
    }
    const ModFolders found = folders();
    CHECK(found.name_of(found.image("both")) == "shared/images/both.png");
    CHECK(found.name_of(found.image("week1:wall")) == "assets/week1/images/wall.png");
    CHECK(found.image("wall", "png", "week1") == found.image("week1:wall"));
    CHECK(found.image("../../../private/secret").empty());
    disk.write("mod/week1/images/wall.png", "");
    CHECK(folders().name_of(folders().image("week1:wall")) == "week1/images/wall.png");
}

TEST_CASE_FIXTURE(ModOnDisk, "an Animate frame nests symbols, with the top layer last") {
    const auto timeline = [](std::string_view loop) {
        return R"({"AN": {"SN": "main", "TL": {"L": [
            {"FR": [{"N": "wave", "I": 2, "DU": 9, "E": [{"SI": {"SN": "arm", "FF": 1, "MX": [2, 0, 0, 2, 100, 0], "LP": ")" +
               std::string(loop) + R"("}}]}]},
            {"FR": [{"I": 0, "DU": 3, "E": [{"ASI": {"N": "b"}}]}]}]}},
          "SYMBOL_DICTIONARY": {"Symbols": [{"SYMBOL_name": "arm", "TIMELINE": {"LAYERS": [{"Frames": [
            {"index": 0, "duration": 2, "elements": [{"ATLAS_SPRITE_instance": {"name": "a", "Matrix3D": {"m30": 10}}}]},
            {"index": 2, "duration": 1, "elements": [{"ASI": {"N": "a", "M3D": [1,0,0,0,0,1,0,0,0,0,1,0,20,0,0,1]}}]}]}]}}]}})";
    };
    CHECK(cuts_of(timeline("LP"), "wave", 0) == "2@0 1@120 ");
    CHECK(cuts_of(timeline("LP"), "wave", 1) == "1@140 ");
    CHECK(cuts_of(timeline("LP"), "wave", 2) == "1@120 ");
    CHECK(cuts_of(timeline("PO"), "wave", 2) == "1@140 ");
    CHECK(cuts_of(timeline("SF"), "wave", 1) == "1@120 ");
    CHECK(cuts_of(timeline("LP"), "arm", 2) == "1@20 ");
}

TEST_CASE_FIXTURE(ModOnDisk, "a symbol that holds itself twice comes to an end") {
    const std::string cuts = cuts_of(R"({"AN": {"SN": "m", "TL": {"L": [{"FR": [{"E": [
        {"ASI": {"N": "a"}}, {"SI": {"SN": "m"}}, {"SI": {"SN": "m"}}]}]}]}}})",
                                     "m", 0);
    CHECK(cuts.size() > 100);
    CHECK(cuts.size() < 4 * AnimateAtlas::most_steps);
}

} // namespace
} // namespace tutti::charts::mod
