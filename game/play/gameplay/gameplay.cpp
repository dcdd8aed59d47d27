#include "game/play/gameplay/gameplay.h"

#include "charts/note_stream.h"

namespace tutti::play {
namespace {

Scoreboard starting_board(Scoring& scoring) {
    Scoreboard board;
    scoring.start(board);
    return board;
}

} // namespace

Gameplay::Gameplay(const charts::Chart& chart, const PlayOptions& options, Scoring& scoring)
    : chart_(chart), options_(options), lanes_(chart.lanes, options.mirror), scoring_(scoring),
      board_(starting_board(scoring)),
      statistics_(std::max(chart.notes->summary().first, options.from.value_or(never)),
                  std::min(chart.notes->summary().last, options.to.value_or(forever)), board_.tally().life),
      feedback_(lanes_) {
    if (options.from) {
        show_holds_across(*options.from);
    }
}

void Gameplay::record(const Judgement& judgement, int lane) {
    scoring_.score(judgement, board_);
    statistics_.add(judgement, board_.tally().life);
    feedback_.show(judgement, lane);
}

void Gameplay::record_opponent(charts::NoteIndex index, const charts::Note& note) {
    const int lane = lanes_.home_of(note);
    if (note.kind == charts::NoteKind::mine) {
        feedback_.linger({.index = index, .note = note}, lane, note.time);
        return;
    }
    const Judgement judgement{.time = note.time,
                              .note = note,
                              .lane = lanes_.seen(note.lane),
                              .verdict = Verdict::tier1,
                              .scored = false,
                              .due = note.time};
    scoring_.opponent_hit(board_);
    statistics_.add(judgement, board_.tally().life);
    feedback_.show(judgement, lane);
    if (note.hold) {
        feedback_.linger({.index = index, .note = note, .state = LingeringNote::State::held}, lane,
                         note.time);
    }
}

void Gameplay::record_stray_press(SongTime time) {
    if (time >= options_.from.value_or(never) && time < options_.to.value_or(forever)) {
        scoring_.stray_press(board_);
    }
}

void Gameplay::show_holds_across(SongTime from) {
    // Among more notes than this, a hold that began even earlier is lost in the crowd.
    constexpr charts::NoteIndex most_notes = 100'000;
    charts::NoteStream notes(*chart_.notes);
    notes.seek(from);
    const charts::NoteIndex first_judged = notes.index();
    SongTime look_back = chart_.notes->summary().longest_hold;
    for (notes.seek(from - look_back); first_judged - notes.index() > most_notes;
         notes.seek(from - look_back)) {
        look_back /= 2;
    }
    for (; notes.peek() != nullptr && notes.index() < first_judged; notes.pop()) {
        const charts::Note& note = *notes.peek();
        if (note.end() > from && !note.fake && note.kind != charts::NoteKind::mine) {
            feedback_.linger({.index = notes.index(), .note = note, .state = LingeringNote::State::held},
                             lanes_.home_of(note), note.time);
        }
    }
}

void Gameplay::describe(Snapshot& snapshot) const {
    snapshot.tally = board_.tally();
    snapshot.extras = board_.extras();
    feedback_.describe(snapshot);
}

Result Gameplay::result() const {
    return {.rules = options_.rules,
            .tally = board_.tally(),
            .extras = board_.extras(),
            .timing = statistics_.timing(),
            .history = statistics_.history()};
}

} // namespace tutti::play
