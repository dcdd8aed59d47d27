#include "charts/formats/stepmania/note_rows.h"

#include "charts/formats/stepmania/cell.h"
#include "charts/formats/stepmania/checkpoints.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <numeric>
#include <utility>

namespace tutti::charts::stepmania {
namespace {

constexpr Row rows_per_measure = 4 * rows_per_beat;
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

/// Takes the text up to a separator, and the separator, off the front.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// The lines of a measure that are not blank.
struct MeasureLines {
    struct Line {
        std::size_t index = 0;
        std::string_view cells;
    };
    std::size_t count = 0;
    /// Those that are not all zeros, as most are.
    std::vector<Line> filled;

    void read(std::string_view measure) {
        count = 0;
        filled.clear();
        const char* const end = measure.data() + measure.size();
        for (const char* at = measure.data(); at != end;) {
            if (is_space(*at)) {
                ++at;
                continue;
            }
            const char* const start = at;
            while (at != end && (*at == '0' || *at == '\r')) {
                ++at;
            }
            if (at != end && *at != '\n') {
                at = std::find(at, end, '\n');
                filled.push_back({count, {start, at}});
            }
            ++count;
        }
    }
};

std::string_view variant_of(Visibility visibility) {
    constexpr std::array<std::string_view, 4> names{"", "vanish", "sudden", "hidden"};
    return names.at(static_cast<std::size_t>(visibility));
}

class RowReader {
public:
    RowReader(const Simfile& file, std::string_view rows, const Timeline& timeline, Chart& chart)
        : file_(file), rows_(rows), timeline_(timeline), chart_(chart) {}

    void read() {
        notes_.reserve(most_notes_in(rows_));
        std::string_view rest = rows_;
        if (chart_.style.ends_with("-routine")) {
            read_measures(take_until(rest, '&'));
            side_ = 1;
            rest = take_until(rest, '&');
        }
        read_measures(rest);
        drop_unclosed_heads();
        seat_fourth_player();
        std::ranges::stable_sort(chart_.sound_cues, {}, &SoundCue::time);
        chart_.checkpoints = find_checkpoints(std::move(judged_), timeline_, limits::events);
        if (chart_.checkpoints.size() == limits::events) {
            file_.warn(trim(rows_),
                       fmt::format("holds have no checkpoints after the first {}", limits::events));
        }
        chart_.notes = store_notes(std::move(notes_));
    }

private:
    struct OpenHead {
        std::size_t note = 0;
        Row row = 0;
    };

    void read_measures(std::string_view measures) {
        open_heads_.fill(std::nullopt);
        MeasureLines lines;
        for (Row first_row = 0; !measures.empty();) {
            const std::string_view measure = take_until(measures, ',');
            lines.read(measure);
            for (const auto& [index, cells] : lines.filled) {
                const double row =
                    static_cast<double>(index) * rows_per_measure / static_cast<double>(lines.count);
                read_row(cells, first_row + std::llrint(row));
            }
            first_row += measure.empty() ? 0 : rows_per_measure;
        }
    }

    void read_row(std::string_view line, Row row) {
        for (int lane = 0; lane < chart_.lanes.count && !line.empty(); ++lane) {
            // Most cells are this one.
            if (line.front() == '0' && (line.size() == 1 || line[1] != '[')) {
                line.remove_prefix(1);
                continue;
            }
            if (row != row_) {
                row_ = row;
                timing_ = timeline_.at(row);
            }
            read_cell(take_cell(line), static_cast<std::size_t>(lane));
        }
    }

    void read_cell(const Cell& cell, std::size_t lane) {
        switch (cell.kind) {
        case Cell::Kind::empty: break;
        case Cell::Kind::tail: close_hold(cell, lane); break;
        case Cell::Kind::keysound:
            if (keysound_of(cell) >= 0) {
                chart_.sound_cues.push_back({timing_.time, cell.keysound});
            }
            break;
        case Cell::Kind::unknown:
            if (!is_space(*cell.symbol) && !std::exchange(warned_of_unknown_, true)) {
                const std::string_view symbol(cell.symbol, 1);
                file_.warn(symbol,
                           fmt::format("{} is no note, and reads as an empty cell", in_quotes(symbol)));
            }
            break;
        default: add_note(cell, lane);
        }
    }

    void add_note(const Cell& cell, std::size_t lane) {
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

    void close_hold(const Cell& tail, std::size_t lane) {
        const std::optional<OpenHead> head = std::exchange(open_heads_[lane], std::nullopt);
        if (!head) {
            return;
        }
        Note& note = notes_[head->note];
        note.length = timing_.time - note.time;
        roll_time_ += note.roll ? note.length : SongTime::zero();
        if (roll_time_ > longest_rolls) {
            throw Refusal(
                fmt::format("a chart's rolls last more than {} hours in all", longest_rolls.count()));
        }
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

    std::int32_t keysound_of(const Cell& cell) const {
        return std::cmp_less(cell.keysound, chart_.keysounds.size()) ? cell.keysound : -1;
    }

    std::uint32_t details_of(const Cell& cell) {
        const std::int32_t keysound = keysound_of(cell);
        if (keysound < 0 && cell.visibility == Visibility::always && !timing_.position) {
            return 0;
        }
        const auto add = [&] {
            return chart_.add_details({.variant = std::string(variant_of(cell.visibility)),
                                       .position = timing_.position,
                                       .keysound = keysound,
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

    std::string_view symbol_of(const Note& note) const {
        return rows_.substr(note.source - file_.offset_of(rows_), 1);
    }

    void drop_unclosed_heads() {
        const auto is_unclosed = [](const Note& note) { return note.length == unclosed; };
        if (const auto first = std::ranges::find_if(notes_, is_unclosed); first != notes_.end()) {
            file_.warn(symbol_of(*first), "this hold is dropped: no 3 ends it before the lane's next note");
            std::erase_if(notes_, is_unclosed);
        }
    }

    /// When the three co-op letters are all in use, the plain digits are a fourth player's.
    void seat_fourth_player() {
        if (players_[1] && players_[2] && players_[3]) {
            for (Note& note : notes_) {
                if (symbol_of(note) == "1" || symbol_of(note) == "2") {
                    note.side = 3;
                    chart_.lanes.sides = 4;
                }
            }
        }
    }

    const Simfile& file_;
    std::string_view rows_;
    const Timeline& timeline_;
    Chart& chart_;

    std::uint8_t side_ = 0;
    Row row_ = -1;
    RowTiming timing_;
    std::array<std::optional<OpenHead>, limits::lanes> open_heads_;
    std::vector<Note> notes_;
    JudgedRows judged_;
    SongTime roll_time_{};
    std::map<std::pair<std::int32_t, Visibility>, std::uint32_t> shared_details_;
    /// By `Cell::player`.
    std::bitset<4> players_;
    bool warned_of_unknown_ = false;
};

} // namespace

std::size_t most_notes_in(std::string_view rows) {
    // White space, the comma and the empty cell all come before the first symbol of a note.
    return static_cast<std::size_t>(std::ranges::count_if(rows, [](char c) { return c > '0'; }));
}

void read_note_rows(const Simfile& file, std::string_view rows, const Timeline& timeline, Chart& chart) {
    RowReader(file, rows, timeline, chart).read();
    chart.lanes.shared = chart.lanes.sides > 1;
    const NoteSummary& notes = chart.notes->summary();
    if (notes.first <= -time_limit || notes.last >= time_limit) {
        file.error(
            trim(rows),
            "this chart has notes more than 1,000 days from the start; check its offset, tempos and stops");
    }
}

} // namespace tutti::charts::stepmania
