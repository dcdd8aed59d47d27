#include "game/app/practice/flat_view.h"
#include "game/app/practice/recorder.h"
#include "game/games/games.h"
#include "tests/support/chart_text.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::app {
namespace {

using namespace std::chrono_literals;

/// A recorder on nine empty lanes at 60 BPM, in a loop from 4 s to 8 s.
struct Tapping {
    charts::Chart chart{.lanes = {.count = 9}, .tempo = charts::TempoMap(60)};
    Recorder recorder;
    Recorder::Grid grid{chart, {0.25}, {4s, 8s}};
    double rate = 1;
    bool mirror = false;

    void hear(const play::Input& input) {
        recorder.follow(input.time, rate);
        recorder.hear(input, grid, mirror);
    }
    void press(std::int16_t lane, SongTime time, SongTime length = 40ms) {
        hear({time, play::InputKind::key_down, lane});
        hear({time + length, play::InputKind::key_up, lane});
    }
    /// `MS:LANE`, then `+LENGTH` for a hold.
    std::string take() const {
        std::string text;
        for (const charts::TypedNote& note : recorder.snapped(grid).notes) {
            text += fmt::format("{}:{}{} ", note.time / 1ms, note.lane,
                                note.length > 0s ? fmt::format("+{}", note.length / 1ms) : "");
        }
        return text;
    }
};

/// A chart's flat view, in a window of 1280x720.
struct Flattened {
    explicit Flattened(charts::Song song) {
        const play::PlayOptions options = games::own_options(song.charts.front());
        survey = std::make_shared<const Survey>(
            survey_of({.song = std::make_shared<const charts::Song>(std::move(song)), .options = options}, {},
                      0s, 20s));
        passage = passage_of({survey, shape, now});
    }

    FlatGeometry geometry() const { return {survey->setup, shape, now}; }
    /// What a click copies, after the file's name.
    std::string clicked(engine::Vec2 point) const {
        const std::optional<FlatTarget> target = target_at(passage, shape, now, point);
        if (!target) {
            return "nothing";
        }
        const FilePlace place = survey->place_of(target->file, target->source);
        return utf8_of(place.file.filename()) + place.within;
    }

    SongTime now = 4s;
    FlatShape shape{.area = PracticeLayout(ui::Metrics({1280, 720}), {.flat = true}).flat, .zoom = 8s};
    std::shared_ptr<const Survey> survey;
    Passage passage;
};

} // namespace

TEST_CASE_FIXTURE(Tapping, "a take has the loop's taps and holds on the grid, and follows the snap") {
    press(0, 3000ms);
    press(1, 3960ms);
    press(2, 4310ms, 190ms);
    press(3, 5020ms, 950ms);
    press(4, 7000ms, 1500ms);
    CHECK(take() == "4000:1 4250:2 5000:3+1000 7000:4+1000 ");
    grid.step = {1.0 / 3};
    CHECK(take() == "4000:1 4333:2 5000:3+1000 7000:4+1000 ");
}

TEST_CASE_FIXTURE(Tapping, "a hold is told from a tap in real time, at any rate") {
    rate = 0.5;
    press(0, 4s, 190ms);
    rate = 3;
    press(1, 5s, 500ms);
    CHECK(take() == "4000:0+250 5000:1 ");
}

TEST_CASE_FIXTURE(Tapping, "a coarse grid never stacks notes, or puts one on a hold") {
    press(0, 4000ms);
    press(0, 4250ms);
    press(1, 5000ms, 1900ms);
    press(1, 7000ms);
    press(2, 7900ms);
    grid.step = {1};
    CHECK(take() == "4000:0 5000:1+1000 7000:1 ");
    CHECK(recorder.snapped(grid).merged == 1);
}

TEST_CASE_FIXTURE(Tapping,
                  "a round replaces the take once it has a note, and a jump back only what follows") {
    press(0, 4s);
    press(1, 6s);
    press(2, 5s);
    CHECK(take() == "4000:0 5000:2 ");
    recorder.begin_round();
    press(3, 3s);
    CHECK(take() == "4000:0 5000:2 ");
    press(4, 7s);
    CHECK(take() == "7000:4 ");
}

TEST_CASE_FIXTURE(Tapping, "a finger records the lane that it came down on, and a mirror is undone") {
    mirror = true;
    hear({4s, play::InputKind::touch_down, 0, {.lane = 1.3F}});
    press(0, 4500ms);
    hear({5s, play::InputKind::touch_up, 0, {.lane = 4}});
    hear({6s, play::InputKind::touch_down, 0, {.lane = 12}});
    CHECK(take() == "4000:7+1000 4500:8 ");
}

TEST_CASE("the flat view finds the line of a note, a knot and an event, and findings have their times") {
    const tests::ScratchFolder folder;
    folder.write("events.txt", "# Quiet\npos 5b shake 3\n");
    const Flattened flat(tests::song_of(charts::load_song(
        folder.write("a.txt", "EXPERT_LEVEL_9 1#0:4:60\n4@O0\n4.5@O1\n  =5.5@O3\n9@O2@O2\n"))));
    const FlatGeometry at = flat.geometry();
    CHECK(flat.clicked(at.point_of(0, 4, 4020ms)) == "a.txt:2");
    CHECK(flat.clicked(at.point_of(0, 5, 4500ms)) == "a.txt:3");
    CHECK(flat.clicked(at.point_of(0, 7, 5500ms)) == "a.txt:4");
    CHECK(flat.clicked({at.captions.centre().x, at.y_of(5s)}) == "events.txt:2");
    CHECK(flat.clicked(at.point_of(0, 0, 4s)) == "nothing");

    const Findings& findings = flat.survey->findings;
    REQUIRE(findings.subjects.size() == 1);
    CHECK(findings.subjects[0].time == 9s);
    CHECK(findings.subjects[0].lane == 6);
    CHECK(findings.list.at(0).rule == "stacked-notes");
    CHECK(findings.list.back().rule == "no-music");
    CHECK(flat.survey->event_times == std::vector<SongTime>{5s});
}

TEST_CASE("the flat view holds no more than a screen can show") {
    charts::Song song = tests::song_of(tests::load_text("a.txt", "EXPERT_LEVEL_9 1#0:4:60 1@O0"));
    charts::Chart& chart = song.charts.front();
    chart.files.clear();
    std::vector<charts::Note> notes;
    for (int index = 0; index < 120'000; ++index) {
        notes.push_back({.time = index * 80us, .lane = static_cast<float>(index % 9)});
        if (index % 20 == 0) {
            chart.events.push_back({.time = index * 80us, .name = "shake"});
        }
    }
    chart.notes = charts::store_notes(std::move(notes));
    const Flattened flat(std::move(song));
    const float height = 3 * flat.geometry().column.area.height;
    CHECK(flat.passage.notes.heads.size() > 9);
    CHECK(static_cast<float>(flat.passage.notes.heads.size()) < 9 * height / 4);
    CHECK(static_cast<float>(flat.passage.captions.size()) < height / flat.shape.line_height());
}

} // namespace tutti::app
