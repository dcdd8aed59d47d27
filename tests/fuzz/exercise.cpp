#include "tests/fuzz/exercise.h"

#include "charts/chart_hash.h"
#include "charts/lint/lint.h"
#include "charts/note_stream.h"
#include "game/games/games.h"
#include "game/play/events/event_track.h"
#include "game/play/replay.h"
#include "game/play/session.h"
#include "game/playfields/notes/visible_notes.h"

#include <cmath>
#include <stdexcept>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

/// In time order.
std::array<SongTime, 4> moments_of(const charts::Chart& chart) {
    const charts::NoteSummary& notes = chart.notes->summary();
    return {notes.first - 100ms, notes.first, (notes.first + notes.last) / 2, notes.last};
}

bool is_within_limit(SongTime time) {
    return std::chrono::abs(time) <= time_limit;
}

void inspect_notes(const charts::Chart& chart) {
    SongTime latest = -time_limit;
    for (charts::NoteStream stream(*chart.notes); stream.peek() != nullptr; stream.pop()) {
        const charts::Note& note = *stream.peek();
        expect(note.time >= latest && is_within_limit(note.time), "notes are in order, within the limit");
        expect(note.side < chart.lanes.sides && std::isfinite(note.lane), "a note has a side and a lane");
        expect(std::isfinite(chart.scroll.position_of(note, chart.details_of(note))), "positions are finite");
        expect(std::isfinite(chart.tempo.beat_at(note.time)), "beats are finite");
        latest = note.time;
        SongTime previous = note.time;
        for (const charts::Node& node : chart.path_of(note)) {
            expect(node.time >= previous && is_within_limit(node.time),
                   "nodes are in order, within the limit");
            expect(std::isfinite(chart.scroll.position_of(node)), "nodes' positions are finite");
            previous = node.time;
        }
        expect(previous == note.end(), "a hold ends at its last node");
    }
}

void inspect_events(const charts::Chart& chart) {
    const play::EventTrack track(chart);
    for (const SongTime moment : moments_of(chart)) {
        track.at(moment);
    }
    for (const charts::Event& event : chart.events) {
        track.at(event.time + 100ms);
    }
    expect(track.start_time() <= SongTime{}, "a play starts no later than the music");
}

/// A clumsy player: taps, holds and swipes near the first few notes.
std::vector<play::Input> clumsy_inputs(const charts::Chart& chart) {
    constexpr charts::NoteIndex most_notes = 32;
    std::vector<play::Input> inputs;
    for (charts::NoteStream stream(*chart.notes); stream.peek() != nullptr && stream.index() < most_notes;
         stream.pop()) {
        const charts::Note& note = *stream.peek();
        const auto turn = static_cast<std::int16_t>(stream.index());
        const SongTime down = note.time + (turn % 5 - 2) * 40ms;
        const SongTime up = down + note.length / (turn % 3 + 1) + 20ms;
        if (turn % 2 == 0) {
            const auto lane =
                static_cast<std::int16_t>(std::clamp(note.lane, 0.0F, charts::limits::lanes - 1.0F));
            inputs.push_back({down, play::InputKind::key_down, lane});
            inputs.push_back({up, play::InputKind::key_up, lane});
        } else {
            const auto finger = static_cast<std::int16_t>(turn % play::max_fingers);
            inputs.push_back({down, play::InputKind::touch_down, finger, {note.lane, 0}});
            inputs.push_back({up, play::InputKind::touch_move, finger, {note.lane + 1, 1}});
            inputs.push_back({up, play::InputKind::touch_up, finger, {note.lane + 1, 1}});
        }
    }
    std::ranges::stable_sort(inputs, {}, &play::Input::time);
    return inputs;
}

void look(playfields::VisibleNotes& visible, const play::Snapshot& snapshot, double reach, bool mirror) {
    visible.update(snapshot.time, snapshot, {.reach = reach, .behind = -0.2F}, mirror);
    for (const playfields::VisibleNote& note : visible.all()) {
        expect(!std::isnan(note.approach) && std::isfinite(note.lane), "a visible note has a place");
        if (note.note.hold) {
            for (const playfields::RibbonSample& sample : visible.ribbon(note, 0.25F)) {
                expect(std::isfinite(sample.approach) && std::isfinite(sample.lane), "a ribbon is finite");
            }
        }
    }
}

} // namespace

void expect(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("it is not true that ") + promise);
    }
}

void exercise_play(const charts::Chart& chart, const play::PlayOptions& options,
                   std::span<const play::Input> inputs) {
    play::Session session(chart, options);
    play::ReplayPlayer player(inputs);
    playfields::VisibleNotes visible(chart);
    const auto snapshot = std::make_unique<play::Snapshot>();
    for (const SongTime moment : moments_of(chart)) {
        player.play_until(session, moment);
        session.write_snapshot(*snapshot);
        look(visible, *snapshot, chart.scroll.units_per_second, options.mirror);
    }
    player.play_to_end(session);
    expect(session.finished(), "every note is judged in the end");
    const play::Result result = session.result();
    expect(result.tally.accuracy >= 0 && result.tally.accuracy <= 1, "accuracy is from 0 to 1");
    expect(result.tally.life >= 0 && result.tally.life <= 1, "life is from 0 to 1");
    expect(std::isfinite(result.timing.stddev_ms), "the deviation is finite");
}

void exercise_song(const charts::Song& song) {
    charts::lint::check_song(song);
    for (const charts::Chart& chart : song.charts) {
        charts::hash_of(chart);
        inspect_notes(chart);
        inspect_events(chart);
        play::PlayOptions options = games::own_options(chart);
        options.autoplay = true;
        exercise_play(chart, options, {});
        options.autoplay = false;
        options.mirror = true;
        exercise_play(chart, options, clumsy_inputs(chart));
    }
}

} // namespace tutti::tests
