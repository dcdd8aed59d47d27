#include "charts/formats/funkin/view/cbin_store.h"
#include "tests/charts/formats/funkin/funkin_text.h"

#include <algorithm>
#include <random>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;
using charts::funkin::block_notes;
using charts::funkin::PackedNote;

struct ViewFolder : ScratchFolder {
    explicit ViewFolder(std::string_view header, const std::vector<PackedNote>& words = {}) {
        write("header.txt", header);
        write("chart.cbin", cbin_of(words));
    }

    /// As a huge file would be read.
    std::shared_ptr<const charts::NoteStore> streamed() const {
        charts::Diagnostics diagnostics;
        return charts::funkin::stream_notes(
            charts::funkin::index_blocks({path() / "chart.cbin", diagnostics}, 4, false).value());
    }
};

TEST_CASE("a chart.cbin word holds a note") {
    const ViewFolder folder("Time Signature: 4/4", {{0x1D4C0000C0},
                                                    PackedNote::pack(5, 8191, 2, 15, 0),
                                                    PackedNote::pack(7, 0, 4, 0, 0),
                                                    PackedNote::pack(9, 0, 0, 0, 3)});
    const charts::Chart chart = chart_at(folder.path());
    CHECK(spelled_notes(chart) == "0.05:0/2+40955(15) 0.09:3/0 150:1/3 ");
    CHECK(chart.lanes.sides == 4);
    CHECK(mentions(remarks_at(folder / "header.txt"), "warning: note 2: its column is past the 4 keys"));
}

TEST_CASE("header.txt is read by key") {
    const ViewFolder folder(
        "mania: 6\r\nTitle: A: B\r\nArist: Me\r\nGame Over:\r\nTheme: x\r\nBPM: 50\r\nBPM: 150\r\n"
        "Speed: 0.9\nTime Signature: 7/8\nDifficulty: #5\nInstrumental: assets\\songs\\x\\Inst.flac\n"
        "Voices: , o.ogg, p.ogg\nCharacters:\nold heron enemy\npos -1 2.5\ncam 3 4\nwren, player\n"
        "moth, enemy");
    for (const char* name : {"inst.OGG", "o.ogg", "p.ogg"}) {
        folder.write(name, "");
    }
    const charts::Song song = song_of(charts::load_song(folder.path()));
    REQUIRE(song.charts.size() == 1);
    const charts::Chart& chart = song.charts[0];
    CHECK(song.title + "|" + song.artist + "|" + chart.difficulty == "A: B|Me|Insane");
    CHECK(chart.lanes.count == 6);
    CHECK(chart.tempo.bpm_at(0s) == 150);
    CHECK(chart.tempo.bar_at(0).end_beat == 3.5);
    CHECK(chart.scroll.units_per_second == doctest::Approx(900));
    CHECK(spelled_stems(chart) == "inst.OGG=music o.ogg=other p.ogg=player ");
    const auto& cast = chart.cast.characters;
    REQUIRE(cast.size() == 4);
    CHECK(cast[0].name + "|" + cast[1].name + "|" + cast[2].name + "|" + cast[3].name ==
          "wren|old heron||moth");
    CHECK(cast[1].position->y == 2.5);
    CHECK(remarks_at(ViewFolder("Title: x\nBPM: 1,5").path()) ==
          "2:1: error: the BPM must be a number, not '1,5'\n");
}

TEST_CASE("other layouts of chart.cbin are refused by name") {
    std::vector<PackedNote> swapped;
    for (unsigned index = 0; index < 50; ++index) {
        swapped.push_back({std::rotl(PackedNote::pack(index * 12'345ULL, 0, index % 4, 0, 0).bits, 32)});
    }
    CHECK(mentions(remarks_at(ViewFolder("BPM: 100", swapped).path()),
                   "error: this chart.cbin is in the layout from before"));
    CHECK(mentions(remarks_at(ViewFolder("", {{1ULL << 30}, {1ULL << 31 | 8}}).path()), "MetaNote"));
    const ScratchFolder sharded;
    sharded.write("chart/manifest.txt", "");
    CHECK(mentions(remarks_at(sharded.write("header.txt", "Title: x")), "sharded layout"));
}

TEST_CASE("a truncated chart.cbin keeps its whole notes and says so") {
    const ViewFolder folder("Time Signature: 4/4");
    folder.write("chart.cbin", cbin_of({PackedNote::pack(100, 0, 1, 0, 0)}) + "abc");
    CHECK(spelled_notes(chart_at(folder.path())) == "1:0/1 ");
    CHECK(remarks_at(folder.path()) ==
          "1:1: warning: note 1: the file is truncated: it ends 3 bytes into this note, of 8\n");
}

TEST_CASE("a streamed chart.cbin gives the notes of a stable sort, from any seek") {
    std::mt19937 random(7);
    std::vector<PackedNote> words;
    std::vector<std::pair<SongTime, charts::SourceOffset>> sorted;
    for (std::uint64_t position = 0; words.size() < 5 * block_notes + 17;
         position += random() % 4 == 0 ? 1 : 0) {
        position -= random() % 3000 == 0 ? random() % (position + 1) : 0;
        const PackedNote word = PackedNote::pack(position, random() % 3, random() % 5, 0, random() % 2);
        if (word.column() < 4) {
            sorted.emplace_back(word.time(), words.size());
        }
        words.push_back(word);
    }
    std::ranges::sort(sorted);
    const ViewFolder folder("", words);
    const auto store = folder.streamed();
    CHECK(store->summary().count == sorted.size());
    CHECK(store->summary().longest_hold == 10ms);

    charts::NoteStream stream(*store);
    for (const SongTime from :
         {SongTime(-1), sorted[9000].first, sorted[100].first + 1us, sorted.back().first, SongTime(1h)}) {
        stream.seek(from);
        const auto first = std::ranges::lower_bound(sorted, std::pair(from, charts::SourceOffset{0}));
        CHECK(stream.index() == static_cast<charts::NoteIndex>(first - sorted.begin()));
        decltype(sorted) read;
        for (; stream.peek() != nullptr; stream.pop()) {
            read.emplace_back(stream.peek()->time, stream.peek()->source);
        }
        CHECK(std::equal(read.begin(), read.end(), first, sorted.end()));
    }
}

TEST_CASE("a chart.cbin that changes while it streams ends early") {
    std::vector<PackedNote> words;
    for (unsigned index = 0; index < 3 * block_notes; ++index) {
        words.push_back(PackedNote::pack(index, 0, 0, 0, 0));
    }
    const ViewFolder folder("", words);
    const auto store = folder.streamed();
    charts::NoteStream stream(*store);
    SUBCASE("cut short") {
        std::filesystem::resize_file(folder / "chart.cbin", 8 * block_notes + 100);
    }
    SUBCASE("written over") {
        std::ranges::reverse(words);
        folder.write("chart.cbin", cbin_of(words));
    }
    while (stream.peek() != nullptr) {
        stream.pop();
    }
    CHECK(stream.index() == block_notes);
    std::filesystem::remove(folder / "chart.cbin");
    CHECK(charts::NoteStream(*store).peek() == nullptr);
}

TEST_CASE("events.txt plays beside a chart of any format") {
    const ScratchFolder folder;
    const auto file =
        folder.write("a.sm", "#BPMS:0=120,8=60;#NOTES:dance-single::Hard:1::\n1000\n0100\n0010\n0001\n;");
    CHECK(chart_at(file).files.back() == folder / "events.txt");

    folder.write("Events.txt", "pos 2000 sig 3/4\r\n\r\nPOS 1000 BPM 240 duration 1 intrp true\npos 5 ctd 9\n"
                               "pos 6 glitter\npos 7 glitter");
    const charts::Chart chart = chart_at(file);
    CHECK(spelled_events(chart) == "5:ctd 6:glitter 7:glitter 1000:BPM 2000:sig ");
    CHECK(remarks_at(file) == "5:7: warning: Tutti does not play 'glitter' events\n");
    CHECK(spelled_notes(chart) == "0:0/0 500:0/1 1000:0/2 1500:0/3 ");
    CHECK(chart.tempo.bpm_at(1500ms) == doctest::Approx(180));
    CHECK(chart.tempo.beat_at(2s) == doctest::Approx(5));
    CHECK(chart.tempo.bar_at(5).end_beat == doctest::Approx(8));
    CHECK(chart.tempo.bpm_at(4s) == 60);
    CHECK(chart.tempo.beat_at(5s) == doctest::Approx(14));
}

TEST_CASE("a mistake in events.txt names its cause") {
    const ViewFolder folder("");
    for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"pos 1,5 ctd 0", "1:5: error: expected a time"},
             {"pos 1e99 ctd 0", "error: expected a time"},
             {"pos 0 bpm 0", "error: bpm: the BPM must be above 0"},
             {"pos 0 bpm nan", "must be a number"},
             {"pos 0 sig 4/0", "the lower number"},
             {"pos 0 fov", "the factor is missing"},
             {"pos 0 vignt color red", "0xRRGGBBAA"},
             {"pos 0 shake 2 tweeen true", "'tweeen' is not one of its options"},
             {"ctd 0", "warning: this line is skipped"}}) {
        folder.write("events.txt", line);
        CHECK_MESSAGE(mentions(remarks_at(folder.path()), cause), remarks_at(folder.path()));
    }
}

} // namespace
} // namespace tutti::tests
