#include "charts/formats/stepmania/note_builder.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace tutti::charts::stepmania {
namespace {

/// The length of a hold until its tail comes.
constexpr SongTime unclosed{-1};
/// Autoplay has to tap all through them.
constexpr std::chrono::hours longest_rolls{6};

/// `Note::division` by the row within a beat.
constexpr auto divisions = [] {
    std::array<std::uint8_t, rows_per_beat> table{};
    for (std::size_t row = 0; row < table.size(); ++row) {
        table[row] =
            static_cast<std::uint8_t>(rows_per_measure / std::gcd(static_cast<Row>(row), rows_per_beat));
    }
    return table;
}();

std::string_view variant_of(Visibility visibility) {
    constexpr std::array<std::string_view, 4> names{"", "vanish", "sudden", "hidden"};
    return names.at(static_cast<std::size_t>(visibility));
}

} // namespace

NoteBuilder::NoteBuilder(const Simfile& file, std::string_view rows, const Timeline& timeline, Chart& chart)
    : file_(file), rows_(rows), timeline_(timeline), chart_(chart) {
    notes_.reserve(most_symbols_in(rows));
}

void NoteBuilder::begin_side(std::uint8_t side) {
    side_ = side;
    open_heads_.fill(std::nullopt);
}

void NoteBuilder::add(const Cell& cell, std::size_t lane, Row row) {
    if (row != row_) {
        row_ = row;
        timing_ = timeline_.at(row);
    }
    switch (cell.kind) {
    case Cell::Kind::empty: break;
    case Cell::Kind::attack: file_.not_played({cell.symbol, 1}, "attack notes are not played"); break;
    case Cell::Kind::tail: close_hold(cell, lane); break;
    case Cell::Kind::keysound:
        if (keysound_of(cell) >= 0) {
            chart_.sound_cues.push_back({timing_.time, cell.keysound});
        }
        break;
    case Cell::Kind::unknown:
        if (!is_space(*cell.symbol) && !std::exchange(warned_of_unknown_, true)) {
            const std::string_view symbol(cell.symbol, 1);
            file_.warn(symbol, fmt::format("{} is no note, and reads as an empty cell", in_quotes(symbol)));
        }
        break;
    default: add_note(cell, lane);
    }
}

void NoteBuilder::finish(std::string_view why_unclosed) {
    drop_unclosed_heads(why_unclosed);
    seat_fourth_player();
    std::ranges::stable_sort(chart_.sound_cues, {}, &SoundCue::time);
    chart_.checkpoints = find_checkpoints(std::move(judged_), timeline_, limits::events);
    if (chart_.checkpoints.size() == limits::events) {
        file_.warn(trim(rows_), fmt::format("holds have no checkpoints after the first {}", limits::events));
    }
    const SongTime end = end_at_frozen_picture();
    check_rolls();
    chart_.notes = store_notes(std::move(notes_), end);
    chart_.lanes.shared = chart_.lanes.sides > 1;
    const NoteSummary& summary = chart_.notes->summary();
    if (summary.first <= -time_limit || summary.last >= time_limit) {
        throw Refusal(
            "this chart has notes more than 1,000 days from the start; check its offset, tempos and stops",
            file_.offset_of(trim(rows_)));
    }
}

void NoteBuilder::add_note(const Cell& cell, std::size_t lane) {
    const bool hold = cell.kind == Cell::Kind::hold || cell.kind == Cell::Kind::roll;
    open_heads_[lane] = hold ? std::optional(OpenHead{notes_.size(), row_}) : std::nullopt;
    players_.set(cell.player);
    Note& note = notes_.emplace_back();
    note.time = timing_.time;
    note.length = hold ? unclosed : SongTime::zero();
    note.lane = static_cast<float>(lane);
    note.source = file_.offset_of({cell.symbol, 1});
    note.details = details_of(cell);
    note.kind = cell.kind == Cell::Kind::mine   ? NoteKind::mine
                : cell.kind == Cell::Kind::lift ? NoteKind::lift
                                                : NoteKind::tap;
    note.side = cell.player > 0 ? static_cast<std::uint8_t>(cell.player - 1) : side_;
    note.division = divisions[static_cast<std::size_t>(row_ % rows_per_beat)];
    note.hold = hold;
    note.roll = cell.kind == Cell::Kind::roll;
    note.fake = cell.fake || timing_.fake;
    chart_.lanes.sides = std::max(chart_.lanes.sides, note.side + 1);
    if (!hold && !note.fake && note.kind != NoteKind::mine) {
        judged_.steps.push_back(row_);
    }
}

void NoteBuilder::close_hold(const Cell& tail, std::size_t lane) {
    const std::optional<OpenHead> head = std::exchange(open_heads_[lane], std::nullopt);
    if (!head) {
        return;
    }
    Note& note = notes_[head->note];
    note.length = timing_.time - note.time;
    if (timing_.position) {
        NoteDetails details = chart_.details_of(note);
        details.path = {{.time = timing_.time,
                         .lane = note.lane,
                         .source = file_.offset_of({tail.symbol, 1}),
                         .position = timing_.position}};
        note.details = chart_.add_details(std::move(details));
    }
    if (!note.fake) {
        judged_.steps.push_back(head->row);
        judged_.holds.push_back({head->row, row_});
    }
}

std::int32_t NoteBuilder::keysound_of(const Cell& cell) const {
    return std::cmp_less(cell.keysound, chart_.keysounds.size()) ? cell.keysound : -1;
}

std::uint32_t NoteBuilder::details_of(const Cell& cell) {
    const std::int32_t keysound = keysound_of(cell);
    if (keysound < 0 && cell.visibility == Visibility::always && !timing_.position) {
        return 0;
    }
    const auto add = [&] {
        return chart_.add_details({.variant = std::string(variant_of(cell.visibility)),
                                   .position = timing_.position,
                                   .sounds = std::vector<NoteSound>(keysound < 0 ? 0 : 1, {keysound}),
                                   .visibility = cell.visibility});
    };
    if (timing_.position) {
        if (chart_.details.size() > limits::events) {
            throw Refusal(fmt::format("a chart has more than {} notes in warps", limits::events));
        }
        return add();
    }
    std::uint32_t& shared = shared_details_[{keysound, cell.visibility}];
    shared = shared == 0 ? add() : shared;
    return shared;
}

std::string_view NoteBuilder::symbol_of(const Note& note) const {
    return rows_.substr(note.source - file_.offset_of(rows_), 1);
}

void NoteBuilder::drop_unclosed_heads(std::string_view why) {
    const auto is_unclosed = [](const Note& note) { return note.length == unclosed; };
    if (const auto first = std::ranges::find_if(notes_, is_unclosed); first != notes_.end()) {
        file_.warn(symbol_of(*first), fmt::format("this hold is dropped: {}", why));
        std::erase_if(notes_, is_unclosed);
    }
}

/// When the three co-op letters are all in use, the plain digits are a fourth player's.
void NoteBuilder::seat_fourth_player() {
    if (players_[1] && players_[2] && players_[3]) {
        for (Note& note : notes_) {
            if (symbol_of(note) == "1" || symbol_of(note) == "2") {
                note.side = 3;
                chart_.lanes.sides = 4;
            }
        }
    }
}

SongTime NoteBuilder::end_at_frozen_picture() {
    const SongTime end = timeline_.frozen_from().value_or(time_limit);
    const auto is_past = [end](SongTime time) { return time > end; };
    const auto is_stranded = [end](SongTime time) { return time > end + longest_standstill; };
    std::erase_if(chart_.sound_cues, [&](const SoundCue& cue) { return is_stranded(cue.time); });
    const auto stranded = std::ranges::find_if(notes_, is_stranded, &Note::end);
    if (stranded == notes_.end()) {
        return time_limit;
    }
    file_.warn(
        symbol_of(*stranded),
        fmt::format("the chart ends at {:.3f} s, where it stands still for over {} s; what comes later "
                    "is not played",
                    to_seconds(end), longest_standstill.count()),
        "not-played");
    for (Note& note : notes_) {
        if (is_past(note.time)) {
            note.fake = true;
        } else if (is_past(note.end())) {
            note.length = end - note.time;
            // A note that has a path shares its details with no other.
            chart_.details[note.details].path.clear();
        }
    }
    std::erase_if(chart_.checkpoints, is_past);
    return end;
}

void NoteBuilder::check_rolls() const {
    SongTime sum{};
    for (const Note& note : notes_) {
        sum += note.roll && !note.fake ? note.length : SongTime::zero();
        if (sum > longest_rolls) {
            throw Refusal(
                fmt::format("a chart's rolls last more than {} hours in all", longest_rolls.count()));
        }
    }
}

std::size_t most_symbols_in(std::string_view rows) {
    // White space, the comma and the empty cell all come before the first symbol of a note.
    return static_cast<std::size_t>(std::ranges::count_if(rows, [](char c) { return c > '0'; }));
}

} // namespace tutti::charts::stepmania
