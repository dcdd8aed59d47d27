#include "charts/chart.h"
#include "game/playfields/notes/visible_notes.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>

namespace tutti::playfields {
namespace {

using namespace std::chrono_literals;

charts::Chart chart_of(std::vector<charts::Note> notes) {
    charts::Chart chart;
    chart.lanes.count = 7;
    chart.notes = charts::store_notes(std::move(notes));
    return chart;
}

charts::Chart chart_of_random_speeds(std::mt19937& random) {
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    constexpr std::uint32_t groups = 5;
    std::vector<charts::Note> notes;
    for (std::uint32_t index = 0; index < 300; ++index) {
        const bool hold = index % 4 == 0;
        // A lane each, so that no note hides another.
        notes.push_back({.time = from_seconds(between(0, 20)),
                         .length = from_seconds(hold ? between(0.1, 3) : 0),
                         .lane = static_cast<float>(index) / 50,
                         .details = 1 + index % groups,
                         .hold = hold});
    }
    charts::Chart chart = chart_of(notes);
    chart.scroll.groups.resize(groups);
    for (std::uint32_t group = 0; group < groups; ++group) {
        chart.add_details({.group = group, .speed = group == 1 ? 0.5F : 1});
        for (int change = 0; change < 10; ++change) {
            chart.scroll.groups[group].position.bend(change * 2s, change % 4 == 3 ? 0 : between(-3, 3));
        }
    }
    chart.scroll.scale.move_to(5s, between(-2, 2), 10s);
    return chart;
}

std::set<charts::NoteIndex> search_every_note(const charts::Chart& chart, SongTime now,
                                              const Viewport& viewport) {
    std::set<charts::NoteIndex> found;
    const auto notes = chart.notes->in_memory();
    for (std::size_t index = 0; index < notes.size(); ++index) {
        const charts::NoteDetails& details = chart.details_of(notes[index]);
        const auto approach = [&](SongTime time) {
            const double position = chart.scroll.groups[details.group].position.at(time);
            return chart.scroll.distance(position, details.group, now) * details.speed / viewport.reach;
        };
        const double head = approach(notes[index].time);
        const double tail = approach(notes[index].end());
        if (std::max(head, tail) >= viewport.behind && std::min(head, tail) <= 1) {
            found.insert(index);
        }
    }
    return found;
}

} // namespace

TEST_CASE("the visible set equals a search of every note, under random group speeds") {
    std::mt19937 random(7);
    const Viewport viewport{.reach = 0.8, .behind = -0.25F};
    const auto untouched = std::make_unique<play::Snapshot>();
    for (int round = 0; round < 10; ++round) {
        const charts::Chart chart = chart_of_random_speeds(random);
        VisibleNotes visible(chart);
        for (SongTime now = -1s; now < 22s; now += 730ms) {
            visible.update(now, *untouched, viewport, false);
            std::set<charts::NoteIndex> found;
            for (const VisibleNote& note : visible.all()) {
                found.insert(note.index);
            }
            REQUIRE(found == search_every_note(chart, now, viewport));
        }
    }
}

TEST_CASE("judged notes leave the screen, and a held head rides its ribbon at the line") {
    charts::Chart chart = chart_of({{.time = 1s, .length = 2s, .lane = 1, .details = 1, .hold = true},
                                    {.time = 2100ms, .lane = 0},
                                    {.time = 2500ms, .lane = 6}});
    chart.add_details({.path = {{.time = 3s, .lane = 5}}});
    const auto play = std::make_unique<play::Snapshot>();
    play->first_waiting[0] = 1;
    play->judged_ahead.push_back(1);
    play->lingering.push_back(
        {.note = chart.notes->in_memory()[0], .state = play::LingeringNote::State::held});

    VisibleNotes visible(chart);
    visible.update(2s, *play, {.reach = 0.5}, false);
    REQUIRE(visible.all().size() == 2);
    CHECK(visible.all()[0].lane == 3);
    CHECK(visible.all()[0].approach == 0);
    CHECK(visible.all()[1].approach == 1);
    const auto ribbon = visible.ribbon(visible.all()[0], 0.1F);
    CHECK(ribbon.front().approach == 0);
    CHECK(ribbon.back().approach == 1);
    CHECK(ribbon.back().lane == doctest::Approx(4));

    visible.update(2s, *play, {.reach = 0.5}, true);
    CHECK(visible.all()[1].lane == 0);
}

TEST_CASE("a lane cover hides the far notes, and cuts ribbons at its edge") {
    const charts::Chart chart =
        chart_of({{.time = 300ms, .length = 2s, .hold = true}, {.time = 700ms, .lane = 1}});
    VisibleNotes visible(chart);
    visible.update(0s, *std::make_unique<play::Snapshot>(), {.reach = 1, .ahead = 0.6F}, false);
    REQUIRE(visible.all().size() == 1);
    CHECK(visible.ribbon(visible.all()[0], 0.1F).back().approach == 0.6F);
}

TEST_CASE("a dense lane gives one note a grain, the same by seeking as by playing") {
    std::vector<charts::Note> notes;
    notes.reserve(50'000);
    for (int index = 0; index < 50'000; ++index) {
        notes.push_back({.time = index * 100us, .length = 300ms, .hold = true});
    }
    const charts::Chart chart = chart_of(notes);
    const Viewport viewport{.reach = 1, .grain = 0.01F};
    const auto play = std::make_unique<play::Snapshot>();
    play->first_waiting[0] = 30'000;

    VisibleNotes played(chart);
    for (SongTime now = 0s; now <= 3s; now += 100ms) {
        played.update(now, *play, viewport, false);
    }
    VisibleNotes sought(chart);
    sought.update(3s, *play, viewport, false);

    CHECK(played.all().size() >= 99);
    CHECK(played.all().size() <= 102);
    CHECK(std::ranges::equal(played.all(), sought.all(), {}, &VisibleNote::index, &VisibleNote::index));
    CHECK(played.all()[50].ribbon_from == played.all()[49].note.end());
}

} // namespace tutti::playfields
