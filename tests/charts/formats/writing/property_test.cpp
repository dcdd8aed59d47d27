#include "charts/formats/formats.h"
#include "charts/lint/lint.h"
#include "tests/charts/formats/writing/round_trip.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

/// Makes charts that no format holds whole. Its numbers are the same with every standard library.
class ChartDice {
public:
    explicit ChartDice(unsigned seed) : random_(seed) {}

    int below(int end) { return static_cast<int>(random_() % static_cast<unsigned>(end)); }

    charts::Song song(int lanes) {
        charts::Song song{.title = "Kite", .artist = "A; B: C // #D"};
        charts::Chart& chart = song.charts.emplace_back(charts::Chart{
            .difficulty = "hard", .tier = charts::Tier::hard, .lanes = {.count = lanes}, .tempo = tempo()});
        std::vector<charts::Note> notes;
        std::vector<SongTime> free_from(static_cast<std::size_t>(lanes), -time_limit);
        for (double beat = 0; beat < beats; beat += (1 + below(4)) / (below(4) == 0 ? 3.0 : 4.0)) {
            // Most are on the grid, some cut to milliseconds, and some played in by hand.
            SongTime time = chart.tempo.time_at(beat);
            time = below(3) == 0 ? std::chrono::floor<std::chrono::milliseconds>(time) : time;
            time += SongTime(below(8) == 0 ? below(20'000) : 0);
            for (int count = 1 + below(3); count > 0; --count) {
                const int lane = below(lanes);
                if (SongTime& free = free_from[static_cast<std::size_t>(lane)]; time > free) {
                    notes.push_back(note(chart, time, beat, lane));
                    free = notes.back().end() + 30ms;
                }
            }
        }
        chart.notes = charts::store_notes(std::move(notes));
        for (SongTime time = 2s; below(3) > 0; time += SongTime(below(3'000'000))) {
            chart.scroll.groups[0].position.bend(time, below(9) / 4.0);
        }
        return song;
    }

    /// With every kind of timing that StepMania has, on top of each other.
    std::string simfile() {
        std::string text = fmt::format("#TITLE:Kite;#OFFSET:{};#BPMS:0=150", below(2000) / 1000.0 - 1);
        const auto add_entries = [&](int scale, double unit) {
            for (int row = 1 + below(200); row < 16 * 48; row += 1 + below(300)) {
                text += fmt::format(",{:.3f}={}", row / 48.0, (1 + below(scale)) * unit);
            }
            text += ";\n";
        };
        add_entries(400, 1);
        for (const char* tag : {"STOPS", "DELAYS", "WARPS", "FAKES", "SCROLLS"}) {
            text += fmt::format("#{}:", tag);
            add_entries(8, 0.25);
        }
        text += "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#METER:9;#NOTES:\n";
        std::array<bool, 4> is_held{};
        for (int line = 0; line < 4 * 24; ++line) {
            for (bool& held : is_held) {
                const char symbol = held ? "003"[below(3)] : "0000001124MLF"[below(13)];
                held = held ? symbol != '3' : symbol == '2' || symbol == '4';
                text += symbol;
            }
            text += line % 24 == 23 ? "\n,\n" : "\n";
        }
        return text + "3333\n;";
    }

private:
    static constexpr double beats = 32;

    /// It may change, stop and skip anywhere in a bar.
    charts::TempoMap tempo() {
        std::vector<charts::TempoSegment> segments{
            {.seconds = below(1500) / 1000.0 - 0.2, .bpm = 90.0 + below(120)}};
        for (double beat = 2 + below(12); beat < beats; beat += 1 + below(60) / 4.0) {
            const charts::TempoSegment last = segments.back();
            double seconds = last.seconds + (beat - last.beat) * 60 / last.bpm;
            if (below(3) == 0) {
                segments.push_back({seconds, beat, last.bpm, 0, true});
                seconds += (1 + below(700)) / 1000.0;
            }
            segments.push_back({seconds, beat, 60 + below(20'000) / 100.0});
        }
        return {std::move(segments), {{}, {.beat = 8, .numerator = 3 + below(3) / 2.0}}};
    }

    charts::Note note(charts::Chart& chart, SongTime time, double beat, int lane) {
        charts::Note note{.time = time, .lane = static_cast<float>(lane)};
        const int kind = below(12);
        if (kind < 3) {
            note.hold = true;
            note.length = chart.tempo.time_at(beat + (1 + below(6)) / 2.0) - time;
        } else if (kind == 3) {
            note.kind = charts::NoteKind::flick;
            note.details = chart.add_details({.direction = static_cast<charts::Direction>(below(5))});
        } else if (kind == 4) {
            note.kind = charts::NoteKind::mine;
        }
        return note;
    }

    std::mt19937 random_;
};

TEST_CASE("any chart goes into every format within a millisecond, and from there into the same unchanged") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        ChartDice dice(seed);
        const charts::Song song = dice.song(4 + dice.below(4));
        for (const std::string_view format : written_formats()) {
            INFO("seed ", seed, ", ", std::string(format));
            const ScratchFolder folder;
            const RoundTrip there(song, song.charts[0], format, folder / "there");
            CHECK(there.faults() == "");
            CHECK(RoundTrip(there.song, there.chart(), format, folder / "again").faults() == "");
        }
    }
}

TEST_CASE("a simfile keeps its notes through any stops, delays and warps") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const ScratchFolder folder;
        const charts::Song song =
            song_of(charts::load_song(folder.write("a/a.ssc", ChartDice(seed).simfile())));
        for (const std::string_view format : written_formats()) {
            INFO("seed ", seed, ", ", std::string(format));
            CHECK(RoundTrip(song, song.charts[0], format, folder / format).faults() == "");
        }
    }
}

TEST_CASE("a chart that is fitted to other lanes can be played") {
    const std::array<std::pair<std::string_view, int>, 5> targets{
        {{"osu", 2}, {"osu", 10}, {"ssc", 4}, {"esm", 5}, {"bestdori", 7}}};
    for (unsigned seed = 0; seed < 12; ++seed) {
        ChartDice dice(seed);
        const charts::Song song = dice.song(3 + dice.below(8));
        for (const auto& [format, lanes] : targets) {
            const std::string target = fmt::format("{} with {} lanes", format, lanes);
            INFO("seed ", seed, ", ", target);
            const ScratchFolder folder;
            const RoundTrip trip(song, song.charts[0], format, folder.path(), lanes);
            CHECK(trip.faults() == "");
            CHECK(trip.chart().lanes.count == lanes);
            CHECK(remarks_of(charts::lint::check_song(trip.song,
                                                      {.disabled = {"no-music", "never-visible"}})) == "");
        }
    }
}

} // namespace
} // namespace tutti::tests
