#include "game/play/judging/sustains.h"

namespace tutti::play {
namespace {

constexpr auto decided_later = [](const auto& a, const auto& b) { return a.deadline > b.deadline; };

bool is_repeat(const charts::Note& a, const charts::Note& b) {
    return a.time == b.time && a.length == b.length && a.details == b.details && a.side == b.side &&
           a.roll == b.roll;
}

} // namespace

Sustains::Sustains(Court& court)
    : court_(court), rules_(court.rules.sustain), columns_(static_cast<std::size_t>(court.lanes.count())) {
    constexpr charts::NoteIndex most_expected = 1 << 15;
    for (Column& column : columns_) {
        column.reserve(static_cast<std::size_t>(std::min(court.chart.notes->summary().count, most_expected)));
    }
    if (rules_.checkpoints) {
        checkpoints_ = court.chart.checkpoints;
    }
    find_next_deadline();
}

void Sustains::begin(const Waiting& head, bool stepped_on) {
    const charts::Note& note = head.note;
    Sustain sustain{.note = note, .index = head.index};
    if (!stepped_on) {
        const auto starting_life =
            std::chrono::duration_cast<SongTime>(drain_of(note) * rules_.starting_life);
        set_empty_at(sustain, note.time + starting_life);
    } else {
        set_empty_at(sustain, note.roll || !court_.contacts.is_down(head.lane) ? drained_at(note) : forever);
    }
    Column& column = columns_[head.lane];
    if (!column.empty() && is_repeat(column.back().note, note) &&
        column.back().empty_at == sustain.empty_at) {
        ++column.back().copies;
        return;
    }
    column.push_back(sustain);
    std::ranges::push_heap(column, decided_later);
    ++count_;
    next_deadline_ = std::min(next_deadline_, sustain.deadline);
}

void Sustains::set_empty_at(Sustain& sustain, SongTime time) const {
    sustain.empty_at = time;
    const SongTime decided = rules_.checkpoints ? sustain.note.end() : std::min(sustain.note.end(), time);
    sustain.deadline = std::max(decided, court_.now);
}

void Sustains::refill(int lane) {
    for (Sustain& sustain : columns_[lane]) {
        set_empty_at(sustain, sustain.note.roll ? drained_at(sustain.note) : forever);
    }
    reorder(columns_[lane]);
}

void Sustains::release(int lane) {
    for (Sustain& sustain : columns_[lane]) {
        set_empty_at(sustain, std::min(sustain.empty_at, drained_at(sustain.note)));
    }
    reorder(columns_[lane]);
}

void Sustains::reorder(Column& column) {
    if (!column.empty()) {
        std::ranges::make_heap(column, decided_later);
        find_next_deadline();
    }
}

void Sustains::find_next_deadline() {
    next_deadline_ = checkpoints_.empty() ? forever : checkpoints_.front();
    for (const Column& column : columns_) {
        if (!column.empty()) {
            next_deadline_ = std::min(next_deadline_, column.front().deadline);
        }
    }
}

void Sustains::pass() {
    for (; !checkpoints_.empty() && checkpoints_.front() <= court_.now;
         checkpoints_ = checkpoints_.subspan(1)) {
        judge_checkpoint();
    }
    for (int lane = 0; lane < court_.lanes.count(); ++lane) {
        Column& column = columns_[lane];
        while (!column.empty() && column.front().deadline <= court_.now) {
            decide(column.front(), lane);
            std::ranges::pop_heap(column, decided_later);
            column.pop_back();
            --count_;
        }
    }
    find_next_deadline();
}

void Sustains::decide(const Sustain& sustain, int lane) {
    const charts::Note& note = sustain.note;
    const bool is_held = sustain.empty_at >= note.end() || sustain.empty_at >= rules_.safe_from(note);
    const Judgement judgement{.time = court_.now,
                              .note = note,
                              .lane = static_cast<float>(lane),
                              .part = NotePart::end,
                              .verdict = is_held ? Verdict::held : rules_.dropped,
                              .due = note.end()};
    for (std::uint32_t copy = 0; copy < sustain.copies; ++copy) {
        court_.gameplay.record(judgement, lane);
    }
    if (!is_held) {
        court_.bury(sustain.index, note, sustain.empty_at);
    }
}

/// One judgement for all the holds that the checkpoint falls in: a miss if any of them has run out.
void Sustains::judge_checkpoint() {
    const Sustain* weakest = nullptr;
    for (const Column& column : columns_) {
        for (const Sustain& sustain : column) {
            const bool is_inside = sustain.note.time < court_.now && court_.now <= sustain.note.end();
            if (is_inside && (weakest == nullptr || sustain.empty_at < weakest->empty_at)) {
                weakest = &sustain;
            }
        }
    }
    if (weakest != nullptr) {
        const int lane = court_.lanes.home_of(weakest->note);
        court_.gameplay.record({.time = court_.now,
                                .note = weakest->note,
                                .lane = static_cast<float>(lane),
                                .part = NotePart::checkpoint,
                                .verdict = weakest->empty_at >= court_.now ? Verdict::tier1 : Verdict::miss,
                                .due = court_.now},
                               lane);
    }
}

void Sustains::describe(Snapshot& snapshot) const {
    // Holds that overlap hide each other, and a heap has its longest-lived at the back.
    constexpr std::size_t shown_in_a_lane = 4;
    for (int lane = 0; lane < court_.lanes.count(); ++lane) {
        const Column& column = columns_[lane];
        for (const Sustain& sustain : std::span(column).last(std::min(column.size(), shown_in_a_lane))) {
            if (court_.waiting.is_open(sustain.index)) {
                continue;
            }
            const SongTime left = sustain.empty_at - snapshot.time;
            const double life = to_seconds(left) / to_seconds(std::max(drain_of(sustain.note), SongTime(1)));
            const bool is_held = sustain.note.roll ? left >= SongTime{} : sustain.empty_at == forever;
            snapshot.lanes[0][lane].holding |= is_held;
            snapshot.lingering.push_back(
                {.index = sustain.index,
                 .note = sustain.note,
                 .state = is_held ? LingeringNote::State::held : LingeringNote::State::loose,
                 .held_until = std::min(snapshot.time, sustain.empty_at),
                 .life = static_cast<float>(std::clamp(life, 0.0, 1.0))});
        }
    }
}

} // namespace tutti::play
