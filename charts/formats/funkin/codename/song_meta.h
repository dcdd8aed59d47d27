#pragma once

#include "charts/formats/funkin/codename/layout.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/json/document.h"
#include "charts/song.h"

namespace tutti::charts::funkin::codename {

/// A chart's metadata: the song folder's file that fits it best, under the chart's own `meta`.
class SongMeta {
public:
    /// Lists the files that it tries among the chart's. `own` must outlast it.
    SongMeta(Place place, const json::Value& own, Chart& chart, const Source& source);

    /// Titles, credits, difficulty and level.
    void describe(Song& song, Chart& chart) const;
    TempoMap tempo() const;
    /// `strumline_voices` have a suffix of `Voices` for a name.
    std::vector<AudioStem> find_music(std::vector<Voice> strumline_voices) const;

private:
    const json::Value& field(std::string_view key) const;
    const Source& source_of(std::string_view key) const;

    Place place_;
    const json::Value* own_;
    Source source_;
    Source file_source_;
    json::Document file_;
};

} // namespace tutti::charts::funkin::codename
