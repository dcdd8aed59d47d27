#pragma once

#include "charts/formats/unread_files.h"
#include "charts/scoring_identity.h"

namespace tutti::library {

/// A chart as it is when read for other rules than its own.
struct ChartMode {
    std::string rules;
    std::string hash;
    charts::ScoringIdentity identity;

    bool operator==(const ChartMode&) const = default;
};

/// What song select shows of a chart. Files are in UTF-8, for `SongEntry::path_of`; empty for none.
struct ChartEntry {
    /// To play it, `charts::load_song` this file and take the chart at `index`.
    std::string file;
    std::uint32_t index = 0;
    /// `charts::hash_of` it; empty for a chart too large to read through in a scan.
    std::string hash;
    /// `charts::unshifted_hash_of` it; empty where that is the same.
    std::string unshifted_hash;
    /// Unless the hash is empty.
    charts::ScoringIdentity identity;
    /// Its hash in each of `charts::Chart::modes`.
    std::vector<ChartMode> modes;

    std::string difficulty;
    std::string name;
    std::string style;
    std::string credit;
    std::vector<std::string> badges;
    charts::Tier tier = charts::Tier::normal;
    double level = 0;

    std::string rules;
    int lanes = 0;

    /// What the player has to hit: a hold counts once; mines, fakes and the opponent's notes do not.
    std::uint64_t note_count = 0;
    /// From time 0 to the end of the last note.
    SongTime length{};
    /// The chart's own display tempo, else the song's, else the real one: `150`, `100-200`, `???`.
    std::string bpm_text;
    float lowest_bpm = 0;
    float highest_bpm = 0;
    /// Notes in each equal part of `length`, where 255 is the fullest.
    std::array<std::uint8_t, 64> density{};
    /// Over a second or more.
    float peak_notes_per_second = 0;
    /// Stream, voltage, air, freeze and chaos, from 0 to 1.
    std::array<float, 5> radar{};

    /// The first stem of its music.
    std::string audio;
    /// It has music or keysounds.
    bool has_sound = false;
    std::string video_id;

    bool operator==(const ChartEntry&) const = default;
};

/// What song select shows of a song: the chart files of one folder that share a title.
struct SongEntry {
    /// Absolute, in UTF-8.
    std::string folder;
    std::string format;
    std::string title;
    std::string subtitle;
    std::string artist;
    std::string title_translit;
    std::string subtitle_translit;
    std::string artist_translit;
    std::string credit;

    std::string pack;
    std::string genre;
    std::string origin;
    std::string song_type;
    std::string category;
    std::optional<charts::Rgba> colour;
    bool selectable = true;
    bool basic_only = false;
    /// When its chart files last changed, in seconds. Good for comparing only.
    std::int64_t changed = 0;

    std::string jacket;
    std::string banner;
    std::string background;
    std::string cd_title;
    std::string preview_video;
    /// Empty for a chart's `audio`.
    std::string preview_audio;
    SongTime preview_start{};
    SongTime preview_length{};

    /// At least one. By style, then from easy to hard with edits last.
    std::vector<ChartEntry> charts;

    bool operator==(const SongEntry&) const = default;

    /// The same from one scan to the next, while the song stays where it is.
    std::string id() const { return folder + '#' + title; }
    /// The same into a string that is used again, to allocate nothing.
    void write_id(std::string& id) const { id.assign(folder).append("#").append(title); }
    /// It tells the song's game.
    const std::string& rules() const { return charts.front().rules; }
    /// The whole path of one of its files or its charts'; empty for none.
    std::filesystem::path path_of(std::string_view file) const;
};

using charts::SkippedFile;

} // namespace tutti::library
