#include "tests/game/play/script.h"
#include "tests/support/allocation_counter.h"

#include <limits>

namespace tutti::tests {
namespace {

using State = play::LingeringNote::State;

TEST_CASE("from and to choose notes by their heads") {
    Script script("stepmania");
    script.hold(0, 0, 1500).tap(1000, 1).hold(1900, 2, 3000).tap(2000, 3);
    script.options.from = ms(1000);
    script.options.to = ms(2000);
    script.options.autoplay = true;
    CHECK(script.verdicts({}) == "11H");

    play::Session session(script.chart, script.options);
    play::Snapshot snapshot;
    session.advance_to(ms(1000));
    session.write_snapshot(snapshot);
    CHECK(snapshot.first_waiting[0] == 1);
    REQUIRE(snapshot.lingering.size() == 1);
    CHECK(snapshot.lingering.back().state == State::held);
}

TEST_CASE("a snapshot tells each note's state") {
    Script script("psych");
    script.tap(0, 0).hold(50, 1, 1000).hold(60, 2, 500).of_side(1).tap(3000, 3);
    script.options.mirror = true;
    play::Session session(script.finished_chart(), script.options);
    play::Snapshot snapshot;

    session.feed(key_down(40, 2));
    session.write_snapshot(snapshot);
    CHECK(snapshot.first_waiting[0] == 0);
    REQUIRE(snapshot.judged_ahead.size() == 1);
    CHECK(snapshot.judged_ahead.back() == 1);
    CHECK(snapshot.lanes[0][2].holding);
    CHECK(snapshot.recent.back().offset == ms(-10));

    session.advance_to(ms(400));
    session.write_snapshot(snapshot);
    CHECK(snapshot.first_waiting[0] == 3);
    CHECK(snapshot.first_waiting[1] == 3);
    CHECK(snapshot.lanes[1][1].holding);
    REQUIRE(snapshot.lingering.size() == 3);
    for (const play::LingeringNote& note : snapshot.lingering) {
        CHECK(note.state == (note.index == 0 ? State::dead : State::held));
    }

    session.advance_to(ms(1001));
    session.write_snapshot(snapshot);
    CHECK(snapshot.lingering.empty());
}

TEST_CASE("timing statistics are in real milliseconds") {
    Script script("psych");
    script.tap(0, 0).tap(1000, 0).tap(2000, 0).options.rate = 2;
    const play::Result result = script.play({key_down(-40, 0), key_down(1020, 0), key_down(2080, 0)});
    CHECK(result.timing.mean_ms == doctest::Approx(10));
    CHECK(result.timing.median_ms == 10);
    CHECK(result.timing.stddev_ms == doctest::Approx(std::sqrt(600)));
    CHECK(result.timing.early == 1);
    CHECK(result.history.back().life == doctest::Approx(0.53));
}

TEST_CASE("an input that makes no sense changes nothing") {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    for (const std::string_view rules : {"ensemble", "vslice"}) {
        const play::Result result =
            Script(rules).tap(0, 0).play({key_down(0, -1),
                                          key_down(0, 99),
                                          key_up(0, 0),
                                          touch_down(0, nan),
                                          touch_down(0, 0, nan),
                                          touch_move(0, 0),
                                          touch_down(0, 0, 0, play::max_fingers),
                                          touch_down(0, 1e38F),
                                          touch_move(0, -1e38F),
                                          {.time = SongTime::max(), .kind = play::InputKind::pause}});
        CHECK(result.tally.score == Script(rules).tap(0, 0).play({}).tally.score);
        CHECK(count_of(result, Verdict::miss) == 1);
    }
}

TEST_CASE("a chart of 254 days is judged at once, and fakes never") {
    Script script("funkin-view");
    script.hold(0, 0, 254 * 86'400'000.0).tap(254 * 86'400'000.0, 1).tap(5, 2).notes.back().fake = true;
    CHECK(count_of(script.autoplay(), Verdict::tier1) == 2);
}

TEST_CASE("a spam chart is counted whole, with no allocation and a bounded sample") {
    constexpr int notes = 60'000;
    Script script("funkin-view");
    for (int note = 0; note < notes; ++note) {
        const int original = note / 4;
        script.notes.push_back({.time = SongTime(original * 10),
                                .length = ms(original % 3 * 100),
                                .lane = static_cast<float>(original % 4),
                                .side = static_cast<std::uint8_t>(original % 5 == 0),
                                .hold = original % 3 != 0});
    }
    for (const bool autoplay : {true, false}) {
        script.options.autoplay = autoplay;
        play::Session session(script.finished_chart(), script.options);
        int heard = 0;
        session.listen([&](const play::Judgement&) { ++heard; });
        play::Snapshot snapshot;
        const AllocationCounter allocations;
        for (int time = 0; time < 500; ++time) {
            session.feed(key_up(time, 0));
            session.advance_to(ms(time));
            session.write_snapshot(snapshot);
        }
        CHECK(allocations.count() == 0);
        CHECK(session.finished());
        CHECK(count_of(session.result(), autoplay ? Verdict::tier1 : Verdict::miss) == notes / 5 * 4);
        CHECK(heard < notes / 10);
    }
}

} // namespace
} // namespace tutti::tests
