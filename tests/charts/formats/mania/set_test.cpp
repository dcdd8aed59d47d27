#include "charts/formats/file_name.h"
#include "engine/base/archived_file.h"
#include "tests/charts/formats/mania/map_text.h"
#include "tests/support/zip_of.h"

namespace tutti::tests {
namespace {

constexpr std::string_view drums = "[General]\nMode: 1\n[HitObjects]\n0,0,9,1,0";
constexpr std::string_view drums_refusal =
    "2:7: error: this is an osu!taiko map; Tutti plays osu!mania maps (Mode: 3)\n";

std::vector<std::pair<std::string, std::string>> set_files() {
    const auto map = [](std::string_view name, int keys, std::string_view objects, std::string_view picture) {
        return osu_text(objects,
                        fmt::format("CircleSize:{0}\n[Metadata]\nTitle:{1}\nVersion:{1}\n[Events]\n0,0,{2}\n"
                                    "[General]\nAudioFilename:Song.ogg",
                                    keys, name, picture));
    };
    return {{"sb/one.jpg", "a sprite"},
            {"one.jpg", "the picture"},
            {"two.jpg", ""},
            {"song.ogg", ""},
            {"a.osu", map("Wide", 7, "0,0,9,1,0", "two.jpg")},
            {"b.osu", map("Dense", 4, "0,0,9,1,0\n0,0,99,1,0", "one.jpg")},
            {"c.osu", std::string(drums)},
            {"d.osu", map("Light", 4, "0,0,9,1,0", "one.jpg")}};
}

TEST_CASE("a set is one song in order of keys and notes, in a folder or an archive") {
    const ScratchFolder pack;
    for (const auto& [name, bytes] : set_files()) {
        pack.write("set/" + name, bytes);
    }
    for (const std::filesystem::path& path :
         {pack / "set", pack.write("packed/set.osz", zip_of(set_files()))}) {
        const charts::LoadedSong loaded = charts::load_song(path);
        CHECK(remarks_of(loaded.diagnostics) == "");
        const charts::Song song = song_of(loaded);
        CHECK(song.format == "osu");
        CHECK(song.title == "Light");
        REQUIRE(song.charts.size() == 3);
        CHECK(song.charts[1].difficulty == "Dense");
        CHECK(song.charts[2].audio.at(0).file == path / "song.ogg");
        CHECK(song.art.background == path / "one.jpg");
        CHECK(song.charts[1].backgrounds.empty());
        CHECK(song.charts[2].backgrounds.at(0).file == path / "two.jpg");
    }
    CHECK(read_archived(pack / "packed/set.osz/one.jpg") == "the picture");
}

TEST_CASE("an archive plays without its broken maps, and keeps apart the files of one name") {
    const ScratchFolder pack;
    const std::string map = osu_text("0,0,9,1,0,0:0:0:0:piano/1.wav\n0,0,99,1,0,0:0:0:0:Drum\\1.wav");
    const std::filesystem::path set = pack.write(
        "set.osz", zip_of({{"a.osu", ""}, {"b.osu", map}, {"piano/1.wav", "piano"}, {"drum/1.wav", "drum"}}));
    CHECK_FALSE(charts::load_song(set).song);
    const charts::LoadedSong loaded = charts::load_song(set, {.skips_broken_files = true});
    CHECK(remarks_of(loaded.diagnostics).find("warning: the file is empty") != std::string::npos);
    const charts::Chart chart = song_of(loaded).charts.at(0);
    CHECK(read_archived(chart.keysounds.at(0)) == "piano");
    CHECK(read_archived(chart.keysounds.at(1)) == "drum");
}

TEST_CASE("a map of endless sections is refused") {
    std::string sections;
    for (int count = 0; count < 1000; ++count) {
        sections += "\n[]";
    }
    CHECK(
        remarks_of(load_text("a.osu", osu_text(sections)).diagnostics).ends_with("limit of 1000 sections\n"));
}

TEST_CASE("in a heap of maps, a storyboard serves only those that it is named after") {
    const ScratchFolder pack;
    pack.write("heap/drum.wav", "");
    pack.write("heap/Song 0.osb", "[Events]\nSample,0,0,drum.wav");
    std::vector<std::filesystem::path> maps(25);
    for (std::size_t song = 0; song < maps.size(); ++song) {
        maps[song] = pack.write(fmt::format("heap/Song {} [Hard].osu", song), osu_text(""));
    }
    CHECK(song_of(charts::load_song(maps[0])).charts[0].sound_cues.size() == 1);
    CHECK(song_of(charts::load_song(maps[1])).charts[0].sound_cues.empty());
}

TEST_CASE("a map for another mode says so only if it is all that was asked for") {
    const ScratchFolder pack;
    CHECK(remarks_of(charts::load_song(pack.write("drums/a.osu", drums)).diagnostics) == drums_refusal);
    CHECK(remarks_of(charts::load_song(pack / "drums").diagnostics) == drums_refusal);
    CHECK(remarks_of(load_text("a.osz", zip_of({{"a.osu", std::string(drums)}})).diagnostics) ==
          drums_refusal);
    const charts::LoadedSong listed = charts::load_listed_song(charts::list_song_folder(pack / "drums"));
    CHECK(listed.diagnostics.empty());
    CHECK(listed.passed_over.size() == 1);
}

TEST_CASE("an archive with thousands of keysounds plays where it lies") {
    std::vector<std::pair<std::string, std::string>> files{
        {"1.qua", "Mode: Keys4\nCustomAudioSamples: [{Path: 2999.wav}]\n"
                  "SoundEffects: [{Sample: 1}]"}};
    for (int sound = 0; sound < 3000; ++sound) {
        files.emplace_back(fmt::format("{}.wav", sound), fmt::format("sound {}", sound));
    }
    const ScratchFolder folder;
    // Some archives come with a program in front, or padding behind.
    const auto archive = folder.write("a.qp", "a program" + zip_of(files) + "padding");
    CHECK(read_archived(song_of(charts::load_song(archive)).charts.at(0).keysounds.at(0)) == "sound 2999");
}

TEST_CASE("an archive of maps is a pack too, and a bad one is refused with the cause") {
    CHECK(charts::is_pack_name("a.OSZ"));
    CHECK(charts::is_pack_name("a.qp"));
    CHECK_FALSE(charts::is_pack_name("a"));
    CHECK(song_of(load_text("a.qp", zip_of({{"1.qua", "Mode: Keys7"}}))).format == "quaver");
    CHECK(remarks_of(load_text("a.qp", zip_of({{"1.qua", "\nMode: 9"}})).diagnostics)
              .starts_with("2:7: error"));
    CHECK(remarks_of(load_text("a.qp", zip_of({{"a.txt", ""}})).diagnostics) ==
          "1:1: error: the archive holds no .qua file\n");
    CHECK(remarks_of(load_text("a.osz", "PK").diagnostics).find("not a whole ZIP") != std::string::npos);
    CHECK(remarks_of(load_text("a.osz", zip_of({most_archived_files + 1, {"a", ""}})).diagnostics)
              .ends_with("install it\n"));
}

} // namespace
} // namespace tutti::tests
