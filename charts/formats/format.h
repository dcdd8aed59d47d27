#pragma once

#include "charts/formats/reach.h"
#include "charts/formats/source.h"
#include "charts/pacing.h"
#include "charts/song.h"
#include "engine/base/music_tags.h"

#include <span>

namespace tutti::charts {

class Output;
struct SongFolder;
namespace json {
class Document;
class Value;
} // namespace json

struct ReadOptions {
    /// The rule set to read a chart for, if its format has such a mode. Else, or if empty, the file decides.
    std::string mode;
    /// Where fetched videos are kept, by id.
    std::filesystem::path video_cache;
    /// For `Cast::base_game`.
    std::filesystem::path base_game;
    /// Also warn of layout that the format's own guide advises against.
    bool style_advice = false;
    /// If some of a folder's files load, leave out those that do not, and give their errors as warnings.
    bool skips_broken_files = false;
    /// For formats with `names_from_tags`. With none, no tags are read.
    TagReader read_tags = nullptr;
    Pacing pacing;
};

/// A file that may be a chart.
class Candidate {
public:
    explicit Candidate(const Source& file);

    const Source& source;
    /// In lower case, with the extension.
    const std::string name;

    /// The first 64 KiB as UTF-8. Read when first asked for; empty, after an error, if they cannot be.
    std::string_view head() const;
    /// The shape of that much, as `json::outline` gives it; null unless the file begins like JSON.
    const json::Value& outline() const;
    /// The same of the whole file: keys come in any order, so the telling one may follow a long list.
    const json::Value& whole_outline() const;

private:
    mutable std::optional<std::string> head_;
    mutable std::shared_ptr<const json::Document> outline_;
    mutable std::shared_ptr<const json::Document> whole_outline_;
};

/// Something that a format cannot hold, and how many times the chart has it.
struct Loss {
    std::string what;
    std::uint64_t count = 0;
};

/// A note that is to be typed into a chart's file.
struct TypedNote {
    SongTime time{};
    /// Above 0 for a hold.
    SongTime length{};
    int lane = 0;
    int side = 0;
    /// Of a tap, or of the end of a hold.
    std::optional<Direction> flick;
};

/// All that Tutti knows of a format. Each is defined beside its reader, and listed in `formats.cpp`.
struct Format {
    std::string_view name;
    /// Those worth opening in the search for a folder's charts: `.txt .cbin`.
    std::string_view extensions;
    /// Null where the extension is enough.
    bool (*recognises)(const Candidate& file) = nullptr;
    /// Whether a file of this lower-case name holds only the events or metadata of a chart.
    bool (*is_companion)(std::string_view name) = nullptr;
    /// Amends a folder's listing, where extensions cannot tell which files are its charts.
    void (*arrange)(SongFolder& folder) = nullptr;
    /// For a format whose charts lie below their song's folder: that folder, or empty if the file is none
    /// such.
    std::filesystem::path (*song_folder_of)(const std::filesystem::path& file) = nullptr;
    /// Its files add to the song beside them, and their mistakes never cost that song.
    bool joins_song = false;
    /// In files with this extension a source offset counts notes, not bytes of text.
    std::string_view binary_extension;
    /// A file with this extension is a ZIP of a song's folder. It is read where it lies, or installed as a
    /// pack.
    std::string_view pack_extension;
    Reach::Extent extent = Reach::Extent::pack;
    /// Reports every mistake, and returns what it could read. The loader then fills in what the format
    /// leaves open: the folder, a missing title, music that the chart does not name, `events.txt`.
    Song (*read)(const Source& source, const ReadOptions& options) = nullptr;
    /// Null for a format that is only read. Throws `ConvertError` for a chart that does not fit.
    std::vector<Loss> (*write)(const Song& song, const Chart& chart, Output& output) = nullptr;
    /// Whole lines to paste into the file that `chart` was read from. The notes are in time order. Null for a
    /// format that is not edited as text. Throws `ConvertError` for notes that the file cannot hold.
    std::string (*write_notes)(const Chart& chart, std::span<const TypedNote> notes) = nullptr;
    /// Whether it is written as a folder, and not as one file.
    bool is_folder = false;
    /// Its charts seldom have a title or an artist, so those of their music's tags stand in.
    bool names_from_tags = false;
    /// Beat 0 is always the start of the music, and its writer drops an offset.
    bool has_no_offset = false;
};

} // namespace tutti::charts
