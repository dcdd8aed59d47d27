#include "charts/chart_hash.h"
#include "tests/charts/formats/stepmania/simfile_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

struct DancePack : ScratchFolder {
    std::filesystem::path song(const std::string& name, std::string_view title,
                               std::string_view tags = "") const {
        return write("Pack/Kite/" + name,
                     fmt::format("#TITLE:{};#BPMS:0=120;{}#NOTES:dance-single::Easy:1::\n{};", title, tags,
                                 four_steps));
    }
    std::filesystem::path edit(const std::string& name, std::string_view description,
                               std::string_view tags = "") const {
        return write("Pack/Kite/" + name,
                     fmt::format("{}#NOTES:dance-single:{}:Hard:7::\n1000\n0001;", tags, description));
    }
    charts::LoadedSong load() const { return charts::load_song(path() / "Pack/Kite"); }

    std::string listed() const {
        std::string names;
        for (const std::filesystem::path& file : charts::list_song_folder(path() / "Pack/Kite").chart_files) {
            names += file.filename().string() + " ";
        }
        return names;
    }
};

std::string chart_names(const charts::LoadedSong& loaded) {
    std::string names;
    for (const charts::Chart& chart : song_of(loaded).charts) {
        names += chart.difficulty + "/" + chart.name + " ";
    }
    return names;
}

TEST_CASE_FIXTURE(DancePack, "a better dialect hides only the same song") {
    song("a.dwi", "One");
    song("A.sm", "Another name");
    song("b.sm", "Two");
    song("c.ssc", "Three");
    CHECK(listed() == "A.sm b.sm c.ssc ");
    song("d.sma", "TWO!");
    song("e.sm", "凧", "#TITLETRANSLIT:Tako;#SUBTITLE:(mix);");
    song("f.dwi", "Tako (Mix)");
    song("g.dwi", "Tako");
    CHECK(listed() == "A.sm c.ssc d.sma e.sm g.dwi ");
}

TEST_CASE_FIXTURE(DancePack, "edits follow their song's charts, with its timing or their own") {
    const auto file = song("kite.sm", "Kite", "#OFFSET:-1;");
    const auto first = edit("a easy.edit", "A", "#SONG:Some/Other;");
    write("Pack/Kite/b.EDIT",
          "#NOTEDATA:;#STEPSTYPE:dance-single;#CHARTNAME:B;#BPMS:0=60;#NOTES:1000\n0001;");
    CHECK(chart_names(load()) == "Easy/ Edit/A Edit/B ");
    CHECK(chart_names(charts::load_song(file)) == "Easy/ Edit/A Edit/B ");
    CHECK(chart_names(charts::load_song(first)) == "Edit/A ");
    const charts::Song whole = song_of(load());
    CHECK(times_of(whole.charts.at(1)) == "1 2");
    CHECK(times_of(whole.charts.at(2)) == "1 3");
    CHECK(whole.charts[1].tier == charts::Tier::edit);
    CHECK(whole.charts[1].files.front() == first);
    CHECK(song_of(charts::load_song(first)).title == "Kite");
}

TEST_CASE_FIXTURE(DancePack, "a broken or repeated edit is one warning, and never costs the song") {
    song("kite.sm", "Kite");
    edit("a.edit", "A");
    edit("b.edit", "A");
    write("Pack/Kite/c.edit", "");
    write("Pack/Kite/d.edit", "#NOTEDATA:;#STEPSTYPE:dance-single;#OFFSET:1e300;#NOTES:1000;");
    write("Pack/Kite/e.edit", std::string(5 << 20, ' '));
    const charts::LoadedSong loaded = load();
    CHECK(chart_names(loaded) == "Easy/ Edit/A ");
    CHECK(loaded.diagnostics.size() == 4);
    CHECK_FALSE(charts::has_errors(loaded.diagnostics));
    CHECK(mentions(loaded, "the same chart already"));
    CHECK(mentions(loaded, "limit of 4 MiB"));
}

TEST_CASE_FIXTURE(DancePack, "among several songs an edit names its own, and with none it is an error") {
    const auto stray = edit("a.edit", "A", "#SONG:Pack/two;");
    CHECK(mentions(load(), "error: this edit is left out: no song lies beside it"));
    const auto one = song("1.sm", "One");
    const auto two = song("2.sm", "Two");
    CHECK(chart_names(charts::load_song(one)) == "Easy/ ");
    CHECK(chart_names(charts::load_song(two)) == "Easy/ Edit/A ");
    edit("a.edit", "A", "#SONG:Three;");
    CHECK(mentions(charts::load_song(stray), "names none of them"));
}

TEST_CASE_FIXTURE(DancePack, "a pack's ITG sync moves all of a song once, by exactly 9 ms") {
    song("kite.ssc", "Kite", "#BPMS:0=7680;#LABELS:0=Start;");
    write("Pack/Kite/a.edit", "#NOTEDATA:;#STEPSTYPE:dance-single;#OFFSET:-1;#NOTES:1000;");
    const charts::Chart plain = song_of(load()).charts[0];
    write("Pack/Pack.ini",
          "\xEF\xBB\xBF; Mine\r\n[Group]\r\nVersion=1\r\ndisplaytitle = Windy Days \r\nSyncOffset=itg\r\n");
    const charts::Song shifted = song_of(load());
    CHECK(shifted.pack == "Windy Days");
    const charts::Chart& chart = shifted.charts[0];
    CHECK(notes_of(chart)[0].time == 9ms);
    CHECK(chart.labels.at(0).time == 9ms);
    CHECK(chart.tempo.time_at(0) == 9ms);
    CHECK(chart.scroll.distance(0, 0, 9ms) == 0);
    CHECK(times_of(shifted.charts.at(1)) == "1.009");
    CHECK(charts::hash_of(chart) != charts::hash_of(plain));
    CHECK(charts::unshifted_hash_of(chart) == charts::hash_of(plain));
}

TEST_CASE_FIXTURE(DancePack, "any other Pack.ini moves nothing, and says why") {
    song("kite.sm", "Kite");
    for (const auto& [text, remark] :
         {std::pair("[Group]\nVersion=1\nSyncOffset=NULL", ""),
          {"[Group]\nVersion=1\n[Other]\nSyncOffset=ITG", ""},
          {"[Group]\nSyncOffset=ITG", "it has no Version"},
          {"[Group]\nVersion=1\nSyncOffset=0.009", "3:12: warning: \"0.009\" moves no"}}) {
        write("Pack/PACK.Ini", text);
        const charts::LoadedSong loaded = load();
        CHECK(times_of(song_of(loaded).charts[0]) == "0 0.5 1 1.5");
        CHECK(mentions(loaded, remark));
        CHECK(loaded.diagnostics.empty() == (*remark == 0));
    }
}

} // namespace
} // namespace tutti::tests
