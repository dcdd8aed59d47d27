#include "charts/formats/reach.h"
#include "charts/mod/mod_folders.h"
#include "charts/own_files.h"
#include "tests/support/chart_text.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::charts {
namespace {

namespace fs = std::filesystem;

struct Neighbourhood {
    Neighbourhood() {
        for (const char* name : {"Private/a.png", "Private/a.ogg", "Private/Inst.ogg", "Private/a.mp4"}) {
            disk.write(name, "secret");
        }
    }

    /// The names of the media that a chart comes to, then its remarks.
    std::pair<std::string, std::string> load(const fs::path& name, std::string_view text) const {
        const LoadedSong loaded = load_song(disk.write(name, text));
        std::string media;
        for (const fs::path& file : media_of(tests::song_of(loaded))) {
            media += file.filename().string() + " ";
        }
        return {media, tests::remarks_of(loaded.diagnostics)};
    }

    static std::string simfile(std::string_view tags) {
        return fmt::format("{}#BPMS:0=60;#NOTES:dance-single::Easy:1::\n1000\n;", tags);
    }

    tests::ScratchFolder disk;
};

TEST_CASE_FIXTURE(Neighbourhood, "a name is found whether its accents are composed or not") {
    disk.write("Pack/S/aside.ogg", "");
    disk.write("Pack/S/cafe\u0301.ogg", "");
    disk.write("Pack/S/\u00C9t\u00E9/\u30AC.png", "");
    const auto [media, remarks] =
        load("Pack/S/a.sm", simfile("#MUSIC:CAF\u00C9.ogg;#BANNER:e\u0301te\u0301/\u30AB\u3099.png;"));
    CHECK(media == "cafe\u0301.ogg \u30AC.png ");
    CHECK(remarks.empty());
    CHECK_FALSE(Reach(disk / "Pack/S").media("caf\u00E9", MediaKind::audio).empty());
}

TEST_CASE_FIXTURE(Neighbourhood, "a name that Windows forbids finds the file under its allowed one") {
    const fs::path song = disk.write("Pack/S/Re：Start？.ogg", "").parent_path();
    disk.write("Pack/S/Vol．/ａux.png", "");
    const Reach reach(song);
    CHECK(reach.file("re:start?.OGG") == song / "Re：Start？.ogg");
    CHECK(reach.media("Re:Start?", MediaKind::audio) == song / "Re：Start？.ogg");
    CHECK(reach.media("Vol.\\aux", MediaKind::image) == song / "Vol．/ａux.png");
}

TEST_CASE_FIXTURE(Neighbourhood, "no drive, share, stream or device leads out of the pack") {
    const Reach reach(disk.write("Pack/S/a.ogg", "").parent_path());
    const std::string secret = disk / "Private/a.ogg";
    for (const std::string& name :
         std::vector<std::string>{secret, "//./" + secret, "//?/" + secret, "C:a.ogg", "a.ogg::$DATA", "NUL",
                                  ".. /.. /Private/a.ogg", "caf\xE9.ogg"}) {
        CHECK_MESSAGE(reach.file(name).empty(), name);
    }
    CHECK(Reach(disk / "Pack/S", Reach::Extent::anywhere).file(secret) == disk / "Private/a.ogg");
}

TEST_CASE_FIXTURE(Neighbourhood, "no name in any format leads out of the pack") {
    disk.write("Pack/S/chart.cbin", "");
    std::vector<std::string> ways{"../../Private", "../../PRIVATE"};
    // A drive's colon would end a simfile's value.
    if (!tests::on_windows) {
        fs::create_directory_symlink(disk / "Private", disk / "Pack/S/link");
        ways.insert(ways.end(), {disk / "Private", "link"});
    }
    for (const std::string& way : ways) {
        const std::vector<std::pair<std::string, std::string>> texts{
            {"a.sm", simfile(fmt::format("#MUSIC:{}/a.ogg;", way))},
            {"a.sm", simfile(fmt::format("#BANNER:{0}/a.png;#PREVIEWVID:{0}/a.mp4;", way))},
            {"a.sm", simfile(fmt::format("#KEYSOUNDS:{0}/a.ogg;#INSTRUMENTTRACK:g={0}/a.ogg;", way))},
            {"a.sm", simfile(fmt::format("#BGCHANGES:0={0}=1=0=0=1;#FGCHANGES:0={0}/a.mp4;", way))},
            {"a.livesim", fmt::format("audio {}/a.ogg\nh -1 1 0 0 0 1", way)},
            {"a.json", fmt::format(R"({{"chartVersion": "1-EE", "audio": [{{"file": "{}/a.ogg"}}]}})", way)},
            {"header.txt", fmt::format("BPM: 60\nTime Signature: 4/4\nInstrumental: {}/a.ogg", way)}};
        for (const auto& [name, text] : texts) {
            const auto [media, remarks] = load(fs::path("Pack/S") / name, text);
            CHECK(media == "");
            CHECK(remarks.find("outside the song's pack") != std::string::npos);
        }
    }
}

TEST_CASE_FIXTURE(Neighbourhood, "a chart reaches its pack, unless that is a personal folder") {
    const std::string text = simfile("#BANNER:../banner.png;");
    disk.write("Pack/banner.png", "");
    CHECK(load("Pack/S/a.sm", text) == std::pair<std::string, std::string>("banner.png ", ""));
    for (const fs::path folder : {"Desktop", "Documents", "downloads", "OneDrive"}) {
        disk.write(folder / "banner.png", "");
        CHECK(load(folder / "S/a.sm", text).first == "");
    }
}

TEST_CASE_FIXTURE(Neighbourhood,
                  "a chart that lies loose in a personal folder gets only what it names there") {
    for (const char* name : {"holiday-bg.png", "holiday.mp4", "memo.ogg", "song.ogg", "Photos/a.png"}) {
        disk.write(fs::path("Downloads") / name, "");
    }
    CHECK(load("Downloads/a.sm", simfile("#BGCHANGES:0=Photos,1=.,2=Photos/a.png;")).first == "");
    CHECK(load("Downloads/a.sm", simfile("#MUSIC:SONG.ogg;")).first == "song.ogg ");
    CHECK(load("Downloads/song.livesim", "h -1 1 0 0 0 1").first == "song.ogg ");
}

TEST_CASE_FIXTURE(Neighbourhood, "a link out of the pack is not followed, whatever finds it" *
                                     doctest::skip(tests::on_windows)) {
    disk.write("Pack/S/real.ogg", "");
    for (const char* name : {"a.ogg", "bg.png", "events.txt", "script.lua", "b.sm"}) {
        fs::create_symlink(disk / "Private/a.ogg", disk / "Pack/S" / name);
    }
    CHECK(load("Pack/S/a.json", R"({"chartVersion": "1-EE"})").first == "real.ogg ");
    const std::string remarks = tests::remarks_of(load_song(disk / "Pack/S").diagnostics);
    for (const char* name : {"a.ogg'", "bg.png'", "events.txt'", "script.lua'", "b.sm'"}) {
        CHECK(remarks.find(std::string(name) + " is not used") != std::string::npos);
    }
    CHECK(remarks.find("error") == std::string::npos);

    fs::create_symlink("real.ogg", disk / "Pack/S/alias.ogg");
    CHECK(load("Pack/S/c.sm", simfile("#MUSIC:alias.ogg;")).first == "alias.ogg ");
}

TEST_CASE_FIXTURE(Neighbourhood, "a mod's chart reaches the mod's own folders, and no others") {
    disk.write("images/a.png", "");
    disk.write("Mod/images/b.png", "");
    disk.write("Mod/songs/kite/Inst.ogg", "");
    const std::string_view text = R"({"song": "../../Private", "notes": [{"sectionNotes": []}]})";
    CHECK(load("Mod/data/kite/a.json", text).first == "Inst.ogg ");
    CHECK(load("Mod/data/other/a.json", text).first == "");
    CHECK(load("Mod/data/other/a.sm", simfile("#BANNER:../../images/b.png;")).first == "");

    if (!tests::on_windows) {
        fs::create_symlink(disk / "Private/a.png", disk / "Mod/images/c.png");
    }
    const mod::ModFolders mod(disk / "Mod/data/kite");
    CHECK(mod.find("images/B.png").filename() == "b.png");
    for (const char* name : {"images/a.png", "images/c.png", "../images/a.png"}) {
        CHECK(mod.find(name).empty());
    }
}

TEST_CASE_FIXTURE(Neighbourhood, "a mod reaches its own libraries of pictures, and not the mod beside it") {
    disk.write("Game/mods/Own/data/kite/a.json", "");
    disk.write("Game/mods/Own/stages/yard.json", "");
    disk.write("Game/mods/Own/week1/images/a.png", "");
    disk.write("Game/mods/Other/images/b.png", "");
    const mod::ModFolders mod(disk / "Game/mods/Own/data/kite");
    CHECK(mod.image("week1:a", "png").filename() == "a.png");
    CHECK(mod.image("../Other:b", "png").empty());
}

} // namespace
} // namespace tutti::charts
