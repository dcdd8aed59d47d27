#pragma once

#include "charts/formats/mania/map_files.h"
#include "charts/formats/source.h"
#include "charts/song.h"

namespace tutti::charts::mania {

/// A file's name as a map writes it, and where.
struct WrittenName {
    std::string_view text;
    std::size_t offset = 0;
};

/// Makes a song of one chart, in the ways that both formats share.
class MapBuilder {
public:
    MapBuilder(const Source& source, const MapFiles& files, std::string rules);

    const Source& source() const { return *source_; }
    const MapFiles& files() const { return *files_; }
    Song& song() { return song_; }
    Chart& chart() { return song_.charts.front(); }

    void set_lanes(int keys, bool has_scratch = false);
    /// Warns of a name that is not empty and means no file.
    std::filesystem::path find(WrittenName name, std::string_view what) const;
    /// `offset` is the song time of its first sample.
    void set_music(WrittenName name, SongTime offset = {});

    /// Its index in `Chart::keysounds`, or -1. `finish` warns once of all that are missing.
    std::int32_t sound(WrittenName name);
    /// The same for a sample that the map need not have. Nothing for a file with no sound in it, which is how
    /// mappers ask for silence.
    std::optional<std::int32_t> hit_sample(std::string_view name);

    void reserve(std::size_t notes) { notes_.reserve(notes); }
    /// It is a hold if `end` is after its time.
    void add(Note note, SongTime end);
    /// The end of the note that ends last.
    SongTime end() const { return end_; }

    Song finish();

private:
    /// -1 for an empty path.
    std::int32_t add_keysound(std::filesystem::path file);
    bool has_too_many_sounds() const { return sounds_.size() + hit_samples_.size() > limits::keysounds; }

    const Source* source_;
    const MapFiles* files_;
    Song song_;
    std::vector<Note> notes_;
    SongTime end_{};
    std::map<std::string, std::int32_t, std::less<>> sounds_;
    std::map<std::string, std::optional<std::int32_t>, std::less<>> hit_samples_;
    std::size_t missing_sounds_ = 0;
    std::string first_missing_sound_;
    std::size_t first_missing_offset_ = 0;
};

} // namespace tutti::charts::mania
