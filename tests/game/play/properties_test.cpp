#include "tests/game/play/script.h"
#include "tests/support/allocation_counter.h"

#include <numeric>
#include <random>
#include <set>

namespace tutti::tests {
namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }

private:
    std::minstd_rand engine_;
};

constexpr int song_ms = 6000;

void add_idol_note(Script& script, Dice& dice, double time) {
    const auto lane = [&] {
        return static_cast<float>(dice.below(2 * script.chart.lanes.count + 1) - 1) / 2;
    };
    const auto way = [&] { return static_cast<Direction>(dice.below(5)); };
    const int kind = dice.below(4);
    const float head = lane();
    if (kind == 0) {
        const Direction direction = way();
        script.flick(time, head, direction, static_cast<std::uint8_t>(1 + dice.below(3)));
    } else if (kind == 1) {
        std::vector<charts::Node> path(static_cast<std::size_t>(1 + dice.below(4)));
        double node_time = time;
        for (charts::Node& next : path) {
            node_time += 50 * dice.below(5);
            next = {ms(node_time), lane(),
                    static_cast<NodeKind>(&next == &path.back() ? 1 + dice.below(2) : dice.below(3)), way()};
        }
        script.slide(time, head, path, static_cast<charts::HoldStyle>(dice.below(2)));
    } else {
        script.tap(time, head, NoteKind::tap, {.swing = kind == 2});
    }
}

void add_column_note(Script& script, Dice& dice, double time) {
    const bool is_dance = script.chart.judged_by_row;
    const auto lane = static_cast<float>(dice.below(4));
    const int kind = dice.below(8);
    const double end = time + 50 * dice.below(12);
    if (kind == 0 && script.notes.size() % 4 == 0) {
        script.tap(time + 12, lane, NoteKind::mine);
    } else if (kind == 1) {
        script.hold(time, lane, end);
    } else if (kind == 2 && is_dance) {
        script.roll(time, lane, end);
    } else {
        script.tap(time, lane, kind == 3 && is_dance ? NoteKind::lift : NoteKind::tap);
    }
    script.of_side(static_cast<std::uint8_t>(dice.below(2)));
}

/// Notes on a coarse grid, so that many are stacked, overlap, or lie inside holds.
Script tangled_chart(std::string_view rules, Dice& dice) {
    Script script(rules);
    const bool is_idol = !games::game_of(rules).upright;
    for (int note = 0; note < 80; ++note) {
        (is_idol ? add_idol_note : add_column_note)(script, dice, 50 * dice.below(song_ms / 50));
    }
    script.options.mirror = dice.below(2) == 0;
    return script;
}

Inputs flailing(Dice& dice, int lanes) {
    Inputs inputs;
    for (int time = -300; time < song_ms + 1000; time += 5 * dice.below(5)) {
        inputs.push_back(
            {ms(time),
             static_cast<play::InputKind>(dice.below(6)),
             static_cast<std::int16_t>(dice.below(lanes)),
             {static_cast<float>(dice.below(10 * lanes) - 5) / 10, static_cast<float>(dice.below(10)) / 10}});
    }
    return inputs;
}

/// The taps, flicks, knots and ends that each get one of the timing verdicts or a miss.
std::uint64_t timed_points(const Script& script) {
    const bool has_nodes =
        script.options.rules->name == "bandori" || script.options.rules->name == "ensemble";
    const bool has_tails =
        script.options.rules->name == "osu-lazer" || script.options.rules->name == "quaver";
    const bool merges_repeats = script.options.rules->name == "psych";
    std::set<std::pair<SongTime, float>> taken;
    std::uint64_t points = 0;
    for (const charts::Note& note : script.notes) {
        if (merges_repeats && note.kind != NoteKind::mine && note.side == 0 &&
            !taken.emplace(note.time, note.lane).second) {
            continue;
        }
        if (note.kind != NoteKind::mine && script.chart.lanes.is_human(note.side)) {
            points += has_tails && note.hold ? 2 : 1;
        }
        for (const charts::Node& next : script.chart.path_of(note)) {
            points += has_nodes && next.kind != NodeKind::turn ? 1 : 0;
        }
    }
    return points;
}

void for_each_rules(unsigned seeds, const std::function<void(Script&, Dice&)>& check) {
    for (const play::RuleSet* rules : games::repertoire().rule_sets) {
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            INFO(std::string(rules->name), ", seed ", seed);
            Dice dice(seed);
            Script script = tangled_chart(rules->name, dice);
            check(script, dice);
        }
    }
}

TEST_CASE("any input at all judges each note exactly once") {
    for_each_rules(10, [](Script& script, Dice& dice) {
        script.chart.judged_by_row = false;
        if (script.options.rules->name == "psych") {
            // Psych counts a dropped hold as one more miss.
            std::erase_if(script.notes, [](const charts::Note& note) { return note.hold; });
        }
        const auto counts = script.play(flailing(dice, script.chart.lanes.count)).tally.verdicts;
        const auto timed = std::span(counts).first(static_cast<std::size_t>(Verdict::miss) + 1);
        CHECK(std::accumulate(timed.begin(), timed.end(), std::uint64_t{0}) == timed_points(script));
    });
}

TEST_CASE("autoplay is faultless on tangled charts") {
    for_each_rules(20, [](Script& script, Dice&) {
        if (script.options.rules->name == "quaver") {
            // Nobody can avoid a Quaver mine that lies in a hold, or right beside a note.
            std::erase_if(script.notes, [](const charts::Note& note) { return note.kind == NoteKind::mine; });
        }
        const play::Result result = script.autoplay();
        CHECK(result.tally.accuracy == 1);
        CHECK(result.tally.full_combo);
        CHECK(result.timing.stddev_ms == 0);
    });
}

TEST_CASE("one replay gives one result at 50 step sizes with jitter, and stepping allocates nothing") {
    for_each_rules(1, [](Script& script, Dice& dice) {
        const Inputs inputs = flailing(dice, script.chart.lanes.count);
        const play::Result expected = script.play(inputs);
        play::Snapshot snapshot;
        for (int size = 1; size <= 50; ++size) {
            play::Session session(script.chart, script.options);
            play::ReplayPlayer player(inputs);
            const AllocationCounter allocations;
            const int step = 400 * size * size;
            for (SongTime time = ms(-500); time < ms(song_ms);
                 time += SongTime(step / 2 + dice.below(step))) {
                player.play_until(session, time);
                if (size > 5) {
                    session.write_snapshot(snapshot);
                }
            }
            player.play_to_end(session);
            CHECK(allocations.count() == 0);
            const play::Result result = session.result();
            CHECK(result.tally.verdicts == expected.tally.verdicts);
            CHECK(result.tally.score == expected.tally.score);
            CHECK(result.tally.max_combo == expected.tally.max_combo);
            CHECK(result.timing == expected.timing);
            CHECK(result.history == expected.history);
        }
    });
}

} // namespace
} // namespace tutti::tests
