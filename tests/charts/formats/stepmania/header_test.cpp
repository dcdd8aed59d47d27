#include "tests/charts/formats/stepmania/simfile_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;
using charts::Panel;
using charts::Tier;

charts::Song ssc_song(std::string_view song_tags) {
    return song_of(load_text("a.ssc", ssc_text(song_tags)));
}

TEST_CASE("simfile tags survive comments, escapes and a missing semicolon") {
    const charts::Song song = ssc_song("text // #TITLE:no;\n#title: Re\\:Mix \\#1\\; No.#2 // and; more\n"
                                       " #Artist:#x;#GENRE:cut:short;");
    CHECK(song.title == "Re:Mix #1; No.#2");
    CHECK(song.artist == "#x");
    CHECK(song.genre == "cut");
    CHECK(times_of(chart_from("a.SM", "#BPMS:0=120;\r#NOTES:dance-single:::::\r1000\r0100")) == "0 1");
}

TEST_CASE("simfile song tags have their effect, and all are in the metadata") {
    const charts::Song song = ssc_song("#TITLETRANSLIT:Mei;#SELECTABLE:no;#VOLUME:145;#DISPLAYBPM:90.000:180;"
                                       "#SAMPLESTART:3;#SAMPLELENGTH:5;#SONGTYPE:REMIX;#LASTSECONDHINT:60;");
    CHECK(song.title_translit == "Mei");
    CHECK_FALSE(song.selectable);
    CHECK(song.display_bpm == "90-180");
    CHECK(song.preview.start == 3s);
    CHECK(song.preview.length == 5s);
    CHECK(song.metadata.at("songtype") == "REMIX");
    CHECK(song.charts[0].volume == 1.45);
    CHECK(song.charts[0].lasts_until == 60s);

    CHECK(ssc_song("#SELECTABLE:ROULETTE;").selectable);
    CHECK(ssc_song("#SELECTABLE:Easy;").basic_only);
    CHECK(ssc_song("").preview.start == 750ms);
    CHECK(ssc_song("#LASTSECONDHINT:90;").preview.start == 50s);
    CHECK(ssc_chart("", four_steps, "#DISPLAYBPM:*;").display_bpm == "???");
}

TEST_CASE("an untitled simfile takes its folder's name") {
    CHECK(song_of(load_text("Folder/steps.ssc", ssc_text(""))).title == "Folder");

    const ScratchFolder folder;
    folder.write("Kite.ssc", ssc_text(""));
    CHECK(song_of(charts::load_song(folder.write("Lamp.ssc", ssc_text("")))).title == "Lamp");
}

TEST_CASE("the steps type gives the lanes and the rules") {
    const auto chart_of = [](std::string_view type) {
        return ssc_chart("", "100000", fmt::format("#STEPSTYPE:{};", type));
    };
    const charts::Chart half = chart_of("PUMP-HalfDouble");
    CHECK(half.lanes.panels == std::vector{Panel::centre, Panel::up_right, Panel::down_right,
                                           Panel::down_left, Panel::up_left, Panel::centre});
    CHECK(half.rules == "pump");
    CHECK(half.judged_by_row);
    CHECK(chart_of("dance-single").lanes.panels ==
          std::vector{Panel::left, Panel::down, Panel::up, Panel::right});
    CHECK(chart_of("bm-double7").lanes.count == 16);
    CHECK_FALSE(chart_of("kb7-single").judged_by_row);
    CHECK(chart_of("new-game").lanes.count == 6);
    CHECK_FALSE(load_text("a.ssc", ssc_text("", four_steps, "#STEPSTYPE:lights-cabinet;")).song);
}

TEST_CASE("a difficulty's tier comes from its name, its description or its meter") {
    const auto tier_of = [](std::string_view fields) {
        return chart_from("a.sm", fmt::format("#NOTES:dance-single:{}::1000;", fields)).tier;
    };
    CHECK(tier_of(":HEAVY:1") == Tier::hard);
    CHECK(tier_of("smaniac:Hard:1") == Tier::expert);
    CHECK(tier_of("light:?:9") == Tier::easy);
    CHECK(tier_of("::") == Tier::beginner);
    CHECK(tier_of("::6") == Tier::normal);
    CHECK(tier_of(":Edit:6") == Tier::edit);
}

TEST_CASE("whole words of a description are badges") {
    const std::string tags = "#STEPSTYPE:pump-double;#DESCRIPTION:SP11 coop HalfDouble ucs renew;";
    const charts::Chart chart = ssc_chart("", "0010000100", tags);
    CHECK(chart.badges == std::vector<std::string>{"CO-OP", "HALFDOUBLE", "UCS"});
    CHECK(chart.lanes.count == 10);
    CHECK(chart.lanes.hidden_at_edges == 2);
    CHECK(ssc_chart("", "1000000000", tags).lanes.hidden_at_edges == 0);
}

TEST_CASE("a simfile past a limit is refused") {
    std::string text;
    for (std::size_t count = 0; count <= charts::limits::charts_in_file; ++count) {
        text += "#NOTES:dance-single:::::1000;";
    }
    CHECK(mentions(load_text("a.sm", text), "error: the file has more than 1000 charts"));
    CHECK(mentions(load_text("a.ssc", ssc_text("#KEYSOUNDS:" + std::string(10'000, ',') + ";")),
                   "error: #KEYSOUNDS has more"));
}

TEST_CASE("what is read but not played gets one warning a file") {
    const std::string attacks = "#ATTACKS:TIME=1:LEN=1:MODS=dizzy;";
    const std::pair<std::string, std::string> cases[] = {
        {ssc_text(attacks, four_steps, attacks), "#ATTACKS"},
        {ssc_text("", "A100\nA000"), "attack notes"},
        {ssc_text("#LYRICSPATH:a.lrc;"), "#LYRICSPATH"},
        {ssc_text("#STOPS:1=-1,2=-1;"), "negative"},
        {ssc_text("#VERSION:0.6;", four_steps, "#BPMS:0=60;"), "own timing"},
        {ssc_text("#BGCHANGES:0=-random-,1=-random-;"), "random"},
        {ssc_text("#BGCHANGES:0=songbackground=1=0=0=1=Spiral;"), "effect is unknown"},
        {ssc_text("#BGCHANGES:0=songbackground=1=0=0=1===Spiral;"), "transition is unknown"},
        {ssc_text("#BGCHANGES3:0=a.png;"), "after #BGCHANGES2"},
        {ssc_text("") + "#NOTES:lights-cabinet:::::1;", "lights"},
    };
    for (const auto& [text, words] : cases) {
        const charts::LoadedSong loaded = load_text("a.ssc", text);
        REQUIRE_MESSAGE(loaded.diagnostics.size() == 1, remarks_of(loaded.diagnostics));
        CHECK(loaded.diagnostics[0].rule == "not-played");
        CHECK(mentions(loaded, words));
    }
    CHECK(load_text("a.ssc", ssc_text("#ATTACKS:;#LYRICSPATH:;")).diagnostics.empty());
    CHECK(mentions(load_text("a.sm", "#WARPS:1=1;#NOTES:dance-single:::::1;"), "#WARPS has no effect"));
    CHECK(load_text("a.sm", "#SCROLLS:0=1,;#NOTES:dance-single:::::1;").diagnostics.empty());
    CHECK(mentions(load_text("a.ssc", ssc_text("") + "#NOTEDATA:;#METER:1;"), "no #NOTES ends it"));
}

} // namespace
} // namespace tutti::tests
