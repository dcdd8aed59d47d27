#pragma once

#include "charts/formats/format.h"
#include "charts/formats/stepmania/dialect.h"
#include "charts/formats/stepmania/pack_ini.h"
#include "charts/formats/stepmania/song_files.h"

namespace tutti::charts::stepmania {

/// Gathers a song from its simfile, and its charts from that or from edits. All of it may throw `Refusal`.
class SongReader {
public:
    /// The file must outlive it.
    explicit SongReader(const Simfile& file);

    /// Call it before reading a file's charts. Refuses more notes than a song may have.
    void make_room_for(const Simfile& file);
    /// Nothing if it cannot be played. `file` is the song's own, or an edit.
    std::optional<Chart> read_chart(const Simfile& file, const ChartText& text);
    Song finish(std::vector<Chart> charts);

private:
    /// Of the memory that the charts take beside their notes.
    void count_bytes(std::size_t more);
    void place_preview(SongTime song_end);

    const Simfile& file_;
    SongFiles folder_;
    Song song_;
    Pack pack_;
    Timeline timeline_;
    /// What each chart starts with.
    std::vector<AudioStem> audio_;
    std::vector<std::filesystem::path> keysounds_;
    double volume_;
    SongTime lasts_until_;
    std::shared_ptr<const TimeNotation> notation_;

    std::size_t notes_ = 0;
    std::size_t bytes_ = 0;
};

/// A simfile's song, with the edits beside it.
Song read_simfile(const Source& source, const Dialect& dialect);

/// A `Format::read`.
template <const Dialect& Kind>
Song read_as(const Source& source, const ReadOptions& /*options*/) {
    return read_simfile(source, Kind);
}

} // namespace tutti::charts::stepmania
