#pragma once

#include "charts/chart.h"
#include "game/play/replay.h"
#include "game/play/session.h"
#include "tests/support/named.h"

#include <doctest/doctest.h>

#include <cmath>

/// Small charts and input scripts, with times in milliseconds.
namespace tutti::tests {

using charts::Direction;
using charts::NodeKind;
using charts::NoteKind;
using play::Verdict;
using Inputs = std::vector<play::Input>;

inline SongTime ms(double milliseconds) {
    return SongTime(std::llround(milliseconds * 1000));
}

inline play::Input key_down(double time, std::int16_t lane) {
    return {ms(time), play::InputKind::key_down, lane};
}

inline play::Input key_up(double time, std::int16_t lane) {
    return {ms(time), play::InputKind::key_up, lane};
}

inline play::Input touch_down(double time, float lane, float height = 0, std::int16_t finger = 0) {
    return {ms(time), play::InputKind::touch_down, finger, {lane, height}};
}

inline play::Input touch_move(double time, float lane, float height = 0, std::int16_t finger = 0) {
    return {ms(time), play::InputKind::touch_move, finger, {lane, height}};
}

inline play::Input touch_up(double time, float lane, float height = 0, std::int16_t finger = 0) {
    return {ms(time), play::InputKind::touch_up, finger, {lane, height}};
}

inline charts::Node node(double time, float lane, NodeKind kind = NodeKind::knot,
                         Direction way = Direction::any) {
    return {.time = ms(time), .lane = lane, .kind = kind, .direction = way};
}

/// A chart under construction, and the options to play it with.
struct Script {
    explicit Script(std::string_view rules)
        : options{.rules = rules_named(rules), .playfield = games::game_of(rules).field()} {
        const std::string_view game = options.playfield.name;
        chart.rules = rules;
        chart.lanes = {.count = game == "bandori"                     ? 7
                                : game == "sif" || game == "ensemble" ? 9
                                                                      : 4,
                       .sides = 2,
                       .shared = game == "dance"};
        chart.judged_by_row = game == "dance";
    }

    Script& tap(double time, float lane, NoteKind kind = NoteKind::tap, charts::NoteDetails details = {}) {
        notes.push_back({.time = ms(time),
                         .lane = lane,
                         .source = static_cast<charts::SourceOffset>(notes.size()),
                         .details = chart.add_details(std::move(details)),
                         .kind = kind});
        return *this;
    }

    Script& flick(double time, float lane, Direction way = Direction::any, std::uint8_t width = 1) {
        return tap(time, lane, NoteKind::flick, {.direction = way, .width = width});
    }

    Script& hold(double time, float lane, double end) {
        tap(time, lane);
        notes.back().hold = true;
        notes.back().length = ms(end) - ms(time);
        return *this;
    }

    Script& roll(double time, float lane, double end) {
        hold(time, lane, end).notes.back().roll = true;
        return *this;
    }

    Script& slide(double time, float lane, std::vector<charts::Node> path,
                  charts::HoldStyle style = charts::HoldStyle::slide) {
        hold(time, lane, to_seconds(path.back().time) * 1000);
        chart.details.back() = {.path = std::move(path), .hold_style = style};
        return *this;
    }

    /// These two change the latest note.
    Script& of_side(std::uint8_t side) {
        notes.back().side = side;
        return *this;
    }

    Script& as_skill() {
        notes.back().skill = true;
        return *this;
    }

    const charts::Chart& finished_chart() {
        chart.notes = charts::store_notes(notes);
        return chart;
    }

    play::Result play(const Inputs& inputs) {
        play::Session session(finished_chart(), options);
        play::ReplayPlayer(inputs).play_to_end(session);
        return session.result();
    }

    play::Result autoplay() {
        options.autoplay = true;
        play::Result result = play({});
        options.autoplay = false;
        return result;
    }

    /// The scored verdicts in order: 1 to 5 for the tiers, then `-` miss, `H` held, `L` let go, `*` mine.
    std::string verdicts(const Inputs& inputs) {
        std::string text;
        play::Session session(finished_chart(), options);
        session.listen([&](const play::Judgement& judgement) {
            if (judgement.scored) {
                text += std::string_view("12345-HL*").at(static_cast<std::size_t>(judgement.verdict));
            }
        });
        play::ReplayPlayer(inputs).play_to_end(session);
        return text;
    }

    charts::Chart chart;
    std::vector<charts::Note> notes;
    play::PlayOptions options;
};

inline std::uint64_t count_of(const play::Result& result, Verdict verdict) {
    return result.tally.verdicts.at(static_cast<std::size_t>(verdict));
}

} // namespace tutti::tests
