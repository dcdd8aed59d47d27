#include "charts/load.h"
#include "charts/note_stream.h"
#include "game/play/arrangement.h"
#include "tests/game/play/script.h"

#include <fmt/ranges.h>

#include <random>
#include <set>

namespace tutti::tests {
namespace {

using ArrangedAs = play::Arrangement::Kind;

std::vector<float> lanes_from(const charts::Chart& chart, SongTime time = -time_limit) {
    std::vector<float> lanes;
    charts::NoteStream notes(*chart.notes);
    for (notes.seek(time); notes.peek() != nullptr; notes.pop()) {
        lanes.push_back(notes.peek()->lane);
    }
    return lanes;
}

/// Taps, holds and mines, some so close that they crowd each other.
Script crowded_script(int count) {
    Script script("itg");
    std::mt19937 random(7);
    double time = 0;
    for (int made = 0; made < count; ++made) {
        time += static_cast<double>(random() % 4) * 70;
        const auto lane = static_cast<float>(random() % 4);
        const auto kind = random() % 8;
        kind == 0 ? script.hold(time, lane, time + 400)
                  : script.tap(time, lane, kind == 1 ? NoteKind::mine : NoteKind::tap);
    }
    return script;
}

/// As if the notes were on disk.
struct StreamedNotes final : charts::NoteStore {
    explicit StreamedNotes(std::shared_ptr<const NoteStore> all) : notes(std::move(all)) {}
    const charts::NoteSummary& summary() const override { return notes->summary(); }
    std::unique_ptr<charts::NoteCursor> open() const override { return notes->open(); }
    std::shared_ptr<const NoteStore> notes;
};

TEST_CASE("a seed gives the lanes that it always has") {
    Script script("itg");
    for (int step = 0; step < 8; ++step) {
        script.tap(step * 500, static_cast<float>(step % 4));
    }
    const charts::Chart& chart = script.finished_chart();
    CHECK(fmt::format("{}", fmt::join(lanes_from(play::arranged(chart, {ArrangedAs::random, 1})), "")) ==
          "20132013");
    CHECK(fmt::format("{}", fmt::join(lanes_from(play::arranged(chart, {ArrangedAs::shuffle, 1})), "")) ==
          "21132112");
}

TEST_CASE("random moves some lane under every seed, and both sides alike") {
    Script script("vslice");
    for (int step = 0; step < 8; ++step) {
        script.tap(step * 500, static_cast<float>(step % 4)).of_side(static_cast<std::uint8_t>(step / 4));
    }
    std::set<std::vector<float>> orders;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const auto lanes = lanes_from(play::arranged(script.finished_chart(), {ArrangedAs::random, seed}));
        CHECK(std::equal(lanes.begin(), lanes.begin() + 4, lanes.begin() + 4));
        orders.insert(lanes);
    }
    CHECK(orders.size() == 23);
    CHECK_FALSE(orders.contains(lanes_from(script.chart)));
}

TEST_CASE("a shuffled note meets a hold or the note before it only where it does as written") {
    Script script = crowded_script(400);
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const auto lanes = lanes_from(play::arranged(script.finished_chart(), {ArrangedAs::shuffle, seed}));
        CHECK(lanes != lanes_from(script.chart));
        for (std::size_t one = 0; one < lanes.size(); ++one) {
            const charts::Note& note = script.notes[one];
            for (std::size_t next = one + 1;
                 next < lanes.size() && script.notes[next].time < note.end() + ms(130); ++next) {
                REQUIRE((lanes[one] == lanes[next]) == (note.lane == script.notes[next].lane));
            }
        }
    }
}

TEST_CASE("notes that stream are dealt as those in memory, wherever they are sought") {
    Script script = crowded_script(5000);
    charts::Chart streamed = script.finished_chart();
    streamed.notes = std::make_shared<StreamedNotes>(streamed.notes);
    for (const ArrangedAs kind : {ArrangedAs::random, ArrangedAs::shuffle}) {
        const charts::Chart whole = play::arranged(script.chart, {kind, 5});
        const charts::Chart dealt = play::arranged(streamed, {kind, 5});
        CHECK(dealt.notes->in_memory().empty());
        for (const std::size_t note : {0U, 700U, 1024U, 1025U, 3333U, 4999U}) {
            CHECK(lanes_from(dealt, script.notes[note].time) == lanes_from(whole, script.notes[note].time));
        }
    }
}

TEST_CASE("a scratch lane stays, and on two pads no step moves sideways") {
    using enum charts::Panel;
    Script script("itg");
    script.chart.lanes = {.count = 8, .panels = {left, down, up, right, left, down, up, right}};
    for (int lane = 0; lane < 8; ++lane) {
        script.tap(lane * 500, static_cast<float>(lane));
    }
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const auto lanes = lanes_from(play::arranged(script.finished_chart(), {ArrangedAs::random, seed}));
        CHECK(std::vector{lanes[0], lanes[1] + lanes[2], lanes[3], lanes[4], lanes[5] + lanes[6], lanes[7]} ==
              std::vector<float>{0, 3, 3, 4, 11, 7});
    }
    script.chart.lanes.panels = {scratch, key, key, key, key, key, key, key};
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const auto lanes = lanes_from(play::arranged(script.chart, {ArrangedAs::shuffle, seed}));
        CHECK(lanes[0] == 0);
        CHECK(std::ranges::count(lanes, 0.0F) == 1);
    }
}

TEST_CASE("a slide keeps its shape, and what the other thumb plays beside it") {
    Script script("bandori");
    script.chart.lanes.thumbs = true;
    script.slide(0, 1, {node(500, 2), node(1000, 0, NodeKind::flick, Direction::left)}).tap(600, 4);
    std::set<float> heads;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const charts::Chart chart = play::arranged(script.finished_chart(), {ArrangedAs::shuffle, seed});
        const std::span<const charts::Note> notes = chart.notes->in_memory();
        const charts::Path path = chart.path_of(notes[0]);
        const float way = path[0].lane - notes[0].lane;
        CHECK(std::abs(way) == 1);
        CHECK(path[1].lane == notes[0].lane - way);
        CHECK(path[1].direction == (way > 0 ? Direction::left : Direction::right));
        CHECK(notes[1].lane == notes[0].lane + 3 * way);
        heads.insert(notes[0].lane);
    }
    CHECK(heads == std::set<float>{1, 2, 3, 4, 5});
}

TEST_CASE("autoplay scores each demo the same however it is arranged") {
    for (const games::Game* game : games::all()) {
        INFO(std::string(game->name));
        const charts::Song demo =
            charts::load_song(std::filesystem::path("assets/demos") / game->name / game->demo)
                .song.value_or(charts::Song{});
        for (const charts::Chart& chart : demo.charts) {
            const auto played = [&](play::Arrangement arrangement) {
                const charts::Chart moved = play::arranged(chart, arrangement);
                play::PlayOptions options = games::own_options(chart);
                options.autoplay = true;
                play::Session session(moved, options);
                session.finish();
                return session.tally().verdicts;
            };
            CHECK(played({ArrangedAs::random, 3}) == played({}));
            CHECK(played({ArrangedAs::shuffle, 4}) == played({}));
        }
    }
}

} // namespace
} // namespace tutti::tests
