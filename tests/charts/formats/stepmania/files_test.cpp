#include "tests/charts/formats/stepmania/simfile_text.h"

#include <algorithm>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;
using Change = charts::BackgroundChange;

/// The start of a GIF, which is all that tells its size.
std::string image_of_size(int width, int height) {
    std::string bytes = "GIF89a";
    for (const int number : {width, height, 0, 0}) {
        bytes += {static_cast<char>(number & 0xFF), static_cast<char>(number >> 8)};
    }
    return bytes;
}

struct SimfileFolder : ScratchFolder {
    void add(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            write(name, "");
        }
    }
    charts::LoadedSong load(std::string_view song_tags, std::string_view chart_tags = "") const {
        return charts::load_song(write("steps.ssc", ssc_text(song_tags, four_steps, chart_tags)));
    }
    std::vector<Change> changes(std::string_view song_tags) const {
        return song_of(load(song_tags)).charts[0].backgrounds;
    }
};

TEST_CASE_FIXTURE(SimfileFolder, "simfile paths ignore case and take either slash") {
    add({"Art/Wide.png", "Art/Tall.png", "Song.MP3", "own.ogg"});
    const auto loaded =
        load(R"(#BANNER:art\\wide.PNG;#JACKET:art\tall.png;#MUSIC:song.mp3;#CDTITLE:gone.png;)");
    const charts::Song song = song_of(loaded);
    CHECK(song.art.banner == path() / "Art/Wide.png");
    CHECK(song.art.jacket == path() / "Art/Tall.png");
    CHECK(song.charts[0].audio.at(0).file == path() / "Song.MP3");
    CHECK(song.charts[0].audio.at(0).keep_encoder_delay);
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK(loaded.diagnostics[0].rule == "missing-file");
    CHECK(song_of(load("#MUSIC:song.mp3;", "#MUSIC:own.ogg;")).charts[0].audio.at(0).file ==
          path() / "own.ogg");
}

TEST_CASE_FIXTURE(SimfileFolder, "files that no tag names are found by name") {
    add({"a bn.png", "a-bg.jpg", "my cdtitle.png", "jk_a.png", "intro.ogg", "main.ogg"});
    const charts::Song song = song_of(load("#MUSIC:gone.ogg;"));
    CHECK(song.art.banner == path() / "a bn.png");
    CHECK(song.art.background == path() / "a-bg.jpg");
    CHECK(song.art.cd_title == path() / "my cdtitle.png");
    CHECK(song.art.jacket == path() / "jk_a.png");
    CHECK(song.charts[0].audio.at(0).file == path() / "main.ogg");
}

TEST_CASE_FIXTURE(SimfileFolder, "images that no name gives away are found by size") {
    write("1.gif", image_of_size(418, 164));
    write("2.gif", image_of_size(64, 40));
    write("3.gif", image_of_size(640, 480));
    // The header of a WebP of 512 by 512.
    write("4.webp", std::string("RIFF\0\1\0\0WEBPVP8X\n\0\0\0\0\0\0\0\xff\1\0\xff\1\0", 30));
    write("5.gif", "corrupt");
    const charts::Art art = song_of(load("")).art;
    CHECK(art.banner == path() / "1.gif");
    CHECK(art.cd_title == path() / "2.gif");
    CHECK(art.background == path() / "3.gif");
    CHECK(art.jacket == path() / "4.webp");
}

TEST_CASE_FIXTURE(SimfileFolder, "a background change has eleven fields") {
    add({"a,b=c.avi", "over.png"});
    const auto all =
        changes("#BGCHANGES2:\n2=a,b=c.avi=1.5=0=0=1=Visualization2File=over.png=FadeUp=1^0.5^0=#ff000000,\n;"
                "#BGCHANGES:9=-nosongbg-,1=over.png;");
    REQUIRE(all.size() == 2);
    const Change& change = all[1];
    CHECK(change.time == 1s);
    CHECK(change.layer == Change::Layer::second);
    CHECK(change.file == path() / "a,b=c.avi");
    CHECK(change.rate == 1.5);
    CHECK(change.second_blend.additive);
    CHECK(change.second_file == path() / "over.png");
    CHECK(change.transition == Change::Transition::wipe_up);
    CHECK(change.tint == Change::Tint{1, 0.5F, 0, 1});
    CHECK(change.second_tint == Change::Tint{1, 0, 0, 0});
}

TEST_CASE_FIXTURE(SimfileFolder, "old background flags choose the effect and the transition") {
    add({"a.png", "frames/script.lua", "frames/z.png"});
    const auto all = changes("#FGCHANGES:0=a.png=1=1=0=0,1=a.png=1=0=1=1,2=frames,3=x.xml,3=gone.avi;");
    REQUIRE(all.size() == 4);
    CHECK(all[0].layer == Change::Layer::front);
    CHECK(all[0].motion == Change::Motion::once);
    CHECK(all[0].transition == Change::Transition::cross_fade);
    CHECK(all[0].transition_length == 1s);
    CHECK(all[1].motion == Change::Motion::rewind);
    CHECK(all[1].transition == Change::Transition::cut);
    CHECK(all[2].motion == Change::Motion::loop);
    CHECK(all[2].file == path() / "frames/z.png");
    CHECK(all[3].file.empty());
}

TEST_CASE_FIXTURE(SimfileFolder, "a lone movie plays once, and the song's background returns at the end") {
    add({"movie.mp4"});
    const auto lone = changes("#OFFSET:-1;");
    REQUIRE(lone.size() == 1);
    CHECK(lone[0].time == 1s);
    CHECK(lone[0].motion == Change::Motion::once);

    const auto returning = changes("#BGCHANGES:0=movie.mp4;");
    REQUIRE(returning.size() == 2);
    CHECK(returning[1].time == 1500ms);
    CHECK(returning[1].file.empty());
}

TEST_CASE_FIXTURE(SimfileFolder, "a script's sprites are no background") {
    add({"a/Default.lua", "a/sprite.png", "b/default.xml", "b/sprite.png", "c/BGAnimation.ini",
         "c/sprite.png", "d.lua"});
    const auto loaded = load("#FGCHANGES:0=a,1=b,2=c,3=d.lua;");
    const std::vector<Change> all = song_of(loaded).charts[0].backgrounds;
    CHECK(std::ranges::count(all, std::filesystem::path(), &Change::file) == 4);
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK(loaded.diagnostics[0].rule == "not-played");
}

TEST_CASE_FIXTURE(SimfileFolder, "an effect's name says how its files are placed and blended") {
    add({"a.png", "b.png", "bg.png"});
    const auto with = [&](std::string_view effect, std::string_view transition = "") {
        return changes(fmt::format("#BGCHANGES:0=a.png=1=0=0=1={}=b.png={};", effect, transition)).at(0);
    };
    CHECK(with("StretchNormalGreen").tint == Change::Tint{0, 1, 0, 1});
    CHECK(with("Checkerboard2x2").placement == Change::Placement::checkerboard);
    for (const char* of_one_file : {"", "StretchNormal", "Centered", "OverlayAdd", "Checkerboard1File2x2"}) {
        CHECK(with(of_one_file).second_file.empty());
    }
    CHECK(!with("File2Normal").second_file.empty());
    CHECK(with("File1FlashOverlay").blend.flash);
    CHECK_FALSE(with("File2Flash").blend.flash);
    CHECK(with("Visualization2FileFlash").second_blend.additive);
    CHECK(with("SongBgWithMovieViz").file == path() / "bg.png");
    CHECK(with("SongBgWithMovieViz").second_file == path() / "a.png");
    CHECK(with("", "FadeCenterHorizontal").transition == Change::Transition::wipe_inward_vertical);
}

} // namespace
} // namespace tutti::tests
