#pragma once

#include "charts/formats/stepmania/cell.h"
#include "charts/formats/stepmania/checkpoints.h"

#include <bitset>
#include <map>

namespace tutti::charts::stepmania {

inline constexpr Row rows_per_measure = 4 * rows_per_beat;

/// Makes a chart's notes of its cells, which come row by row for each player or pad.
class NoteBuilder {
public:
    /// `rows` holds every cell's symbol. The chart must have its lanes and keysounds.
    NoteBuilder(const Simfile& file, std::string_view rows, const Timeline& timeline, Chart& chart);

    /// Rows start again from the top, and no hold goes on.
    void begin_side(std::uint8_t side);
    void add(const Cell& cell, std::size_t lane, Row row);
    bool is_holding(std::size_t lane) const { return open_heads_[lane].has_value(); }
    /// Fills in the chart's notes, sides, sound cues and checkpoints. `why_unclosed` ends the warning of a
    /// hold with no tail.
    void finish(std::string_view why_unclosed);

private:
    struct OpenHead {
        std::size_t note = 0;
        Row row = 0;
    };

    void add_note(const Cell& cell, std::size_t lane);
    void close_hold(const Cell& tail, std::size_t lane);
    std::int32_t keysound_of(const Cell& cell) const;
    std::uint32_t details_of(const Cell& cell);
    std::string_view symbol_of(const Note& note) const;
    void drop_unclosed_heads(std::string_view why);
    void seat_fourth_player();
    /// Returns where the chart ends.
    SongTime end_at_frozen_picture();
    void check_rolls() const;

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
    std::map<std::pair<std::int32_t, Visibility>, std::uint32_t> shared_details_;
    /// By `Cell::player`.
    std::bitset<4> players_;
    bool warned_of_unknown_ = false;
};

/// No more symbols of notes than this are in the rows.
std::size_t most_symbols_in(std::string_view rows);

} // namespace tutti::charts::stepmania
