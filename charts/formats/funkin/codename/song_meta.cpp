#include "charts/formats/funkin/codename/song_meta.h"

#include "charts/formats/events/written_event.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/reach.h"

#include <algorithm>

namespace tutti::charts::funkin::codename {

SongMeta::SongMeta(Place place, const json::Value& own, Chart& chart, const Source& source)
    : place_(std::move(place)), own_(&own), source_(source), file_source_(source) {
    std::vector<std::string> names{"meta-" + place_.difficulty, "meta"};
    if (!place_.variant.empty()) {
        const std::string of_variant = "meta-" + place_.variant;
        names.insert(names.begin(), {of_variant + "-" + place_.difficulty, of_variant});
    }
    for (const std::string& name : names) {
        if (const auto file = add_file_beside(chart, name + ".json", source, place_.song_folder)) {
            file_source_ = source.other(chart.files[*file]);
            file_ = json::parse(file_source_).value_or(json::Document());
            break;
        }
    }
}

const json::Value& SongMeta::field(std::string_view key) const {
    return (*own_)[key].is_null() ? file_.root()[key] : (*own_)[key];
}

const Source& SongMeta::source_of(std::string_view key) const {
    return (*own_)[key].is_null() ? file_source_ : source_;
}

void SongMeta::describe(Song& song, Chart& chart) const {
    const auto prefer = [](std::string& text, std::string better) {
        if (!better.empty()) {
            text = std::move(better);
        }
    };
    const json::Value& custom = field("customValues");
    prefer(song.title, place_.song_name);
    prefer(song.title, field("displayName").text());
    prefer(song.artist, custom["artist"].text());
    prefer(song.credit, custom["charter"].text());
    song.colour = freeplay_colour(field("color").string());
    add_metadata(song.metadata, file_.root());
    add_metadata(song.metadata, *own_);
    set_difficulty(chart, place_.difficulty);
    chart.style = place_.variant;
    chart.credit = song.credit;
    chart.level = custom["ratings"][place_.difficulty].number().value_or(0);
}

TempoMap SongMeta::tempo() const {
    const double bpm = Fields(source_of("bpm")).bpm(field("bpm"), usual_bpm);
    const double beats = Fields(source_of("beatsPerMeasure")).number(field("beatsPerMeasure"), 4);
    constexpr double longest_bar = 1024;
    return {{{.bpm = bpm}}, {{.numerator = beats > 0 ? std::clamp(beats, 0.25, longest_bar) : 4}}};
}

std::vector<AudioStem> SongMeta::find_music(std::vector<Voice> strumline_voices) const {
    const auto own_first = [&](const std::string& name) {
        return std::vector{name + "-" + place_.difficulty, name};
    };
    AudioNames names{.songs = {place_.song_name},
                     .instrumental = own_first("Inst" + field("instSuffix").text()),
                     .voices = std::move(strumline_voices)};
    if (field("needsVoices").boolean().value_or(true)) {
        names.voices.insert(names.voices.begin(), {.names = {field("vocalsSuffix").text()}});
    }
    for (Voice& voice : names.voices) {
        voice.names = own_first("Voices" + voice.names.front());
    }
    const Reach& reach = source_.reach();
    const std::filesystem::path folder = reach.folder("song", place_.song_folder);
    return folder.empty() ? find_stems(source_, names) : stems_in(reach, folder, names);
}

} // namespace tutti::charts::funkin::codename
