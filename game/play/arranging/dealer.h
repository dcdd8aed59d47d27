#pragma once

#include "charts/chart.h"
#include "game/play/arrangement.h"

namespace tutti::play {

/// Notes that follow each other more closely than this are one movement of the hands.
inline constexpr SongTime one_movement = std::chrono::milliseconds(130);

/// The `number`th of a seed's draws, from 0 to below `count`.
std::size_t drawn(std::uint32_t seed, std::uint64_t number, std::size_t count);

/// Gives notes their lanes, one after another in time order. A copy goes on from the same place.
///
/// Each written lane is played in one lane, and may swap with another only while neither is busy. So a note
/// meets a hold, a mine or the note before it exactly where it does as written.
class Dealer {
public:
    Dealer(const charts::Lanes& lanes, Arrangement arrangement);

    /// A note that is between lanes or off the edge stays there.
    float lane_for(const charts::Note& note, charts::NoteIndex index);

private:
    struct Column {
        /// Only columns of one family swap.
        std::uint8_t family = 0;
        std::uint8_t played_in = 0;
        SongTime busy_until = SongTime::min();
    };

    /// Swaps a column with any of its family that is free at `time`, itself included.
    void swap_at_random(std::span<Column> side, Column& column, SongTime time, std::uint64_t draw) const;
    void permute_once(std::span<Column> side) const;

    Arrangement arrangement_;
    std::size_t lanes_;
    bool shared_;
    /// By side, then written lane.
    std::vector<Column> columns_;
};

/// The notes of `written` as `dealer` deals them, however they are sought. With `remembers`, as a shuffle
/// needs, it reads them all once.
std::shared_ptr<const charts::NoteStore> dealt_stream(std::shared_ptr<const charts::NoteStore> written,
                                                      const Dealer& dealer, bool remembers);

} // namespace tutti::play
