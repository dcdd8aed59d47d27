#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/codename/codename_events.h"
#include "charts/formats/funkin/codename/song_meta.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/legacy/psych_events.h"
#include "charts/formats/funkin/legacy/psych_sounds.h"
#include "charts/formats/funkin/legacy/section_notation.h"
#include "charts/formats/funkin/legacy/sections.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/recognise.h"
#include "charts/formats/funkin/speaker_cues.h"
#include "charts/formats/reach.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tutti::charts::funkin {
namespace {

/// The first of the keys that has any text.
std::string first_text(const json::Value& song, std::initializer_list<std::string_view> keys,
                       std::string_view fallback = {}) {
    for (const std::string_view key : keys) {
        if (std::string text = song[key].text(); !text.empty()) {
            return text;
        }
    }
    return std::string(fallback);
}

void read_legacy_cast(Cast& cast, const json::Value& song) {
    const auto read = [&](std::string& field, std::initializer_list<std::string_view> keys) {
        field = first_text(song, keys, field);
    };
    read(cast.characters[player].name, {"player1"});
    read(cast.characters[opponent].name, {"player2"});
    read(cast.characters[dancer].name, {"gfVersion", "player3"});
    read(cast.stage, {"stage"});
    read(cast.note_style, {"noteStyle"});
    read(cast.note_skin, {"arrowSkin"});
}

/// How much later than the audio the file's times are.
SongTime read_legacy_offset(Chart& chart, const json::Value& song, const Source& source) {
    const SongTime offset = Fields(source).milliseconds(song["offset"]);
    if (const auto file = add_file_beside(chart, "_meta.json", source); file && offset == SongTime::zero()) {
        const Source meta = source.other(chart.files[*file]);
        if (const auto document = json::parse(meta)) {
            return Fields(meta).milliseconds(document->root()["offset"]);
        }
    }
    return offset;
}

/// Sections and Kade's events both place their changes by beat.
TempoMap read_legacy_tempo(const std::vector<Section>& sections, const json::Value& song, SongTime offset,
                           const Fields& fields) {
    std::map<double, double> bpm_by_beat{{0, fields.bpm(song["bpm"], usual_bpm)}};
    std::vector<Meter> meters;
    double beat = 0;
    for (const Section& section : sections) {
        if (section.bpm) {
            bpm_by_beat[beat] = *section.bpm;
        }
        // A section too short to count as a bar would only make the metronome buzz.
        if (const double beats = std::max(section.beats, 0.25);
            meters.empty() || meters.back().numerator != beats) {
            meters.push_back({.beat = beat, .numerator = beats});
        }
        beat += section.beats;
    }
    for (const json::Value& event : fields.list(song["eventObjects"])) {
        if (equal_ignoring_case(event["type"].string(), "BPM Change")) {
            bpm_by_beat[std::max(fields.number(event["position"], 0), 0.0)] =
                fields.bpm(event["value"], usual_bpm);
        }
    }
    std::vector<TempoSegment> segments;
    TempoSegment last{.seconds = -to_seconds(offset)};
    for (const auto& [start, bpm] : bpm_by_beat) {
        last = {.seconds = last.seconds + (start - last.beat) * 60 / last.bpm, .beat = start, .bpm = bpm};
        if (!checked_time(last.seconds)) {
            break;
        }
        segments.push_back(last);
    }
    return {std::move(segments), std::move(meters)};
}

SectionNotation::Turns turns_of(const std::vector<Section>& sections, const TempoMap& tempo) {
    SectionNotation::Turns turns;
    std::optional<bool> last;
    double beat = 0;
    for (const Section& section : sections) {
        if (std::exchange(last, section.must_hit) != section.must_hit) {
            turns[tempo.time_at(beat)] = section.must_hit;
        }
        beat += section.beats;
    }
    return turns;
}

void add_camera_turns(std::vector<WrittenEvent>& events, const std::vector<Section>& sections,
                      const TempoMap& tempo) {
    std::optional<CharacterIndex> last;
    double beat = 0;
    for (const Section& section : sections) {
        const CharacterIndex singer = section.dancer_sings ? dancer : (section.must_hit ? player : opponent);
        if (std::exchange(last, singer) != singer) {
            events.push_back({tempo.time_at(beat), "", {std::to_string(singer)}, 0, section.source});
        }
        beat += section.beats;
    }
}

/// Takes in the `events.json` beside the chart.
void gather_separate_events(std::vector<WrittenEvent>& events, Chart& chart, const Source& source) {
    if (const auto file = add_file_beside(chart, "events.json", source)) {
        const Source separate = source.other(chart.files[*file]);
        SectionReader more(separate, *file);
        more.parse();
        std::ranges::move(more.events(), std::back_inserter(events));
    }
}

void read_speaker_chart(Chart& chart, SongTime offset, const Source& source) {
    if (const auto file = add_file_beside(chart, std::string(speaker_chart) + ".json", source)) {
        const Source separate = source.other(chart.files[*file]);
        SectionReader cues(separate, *file);
        cues.parse();
        EventLog log(source.diagnostics());
        add_speaker_cues(chart, cues.numbered_notes(), -offset, *file, log);
    }
}

void read_legacy_events(Chart& chart, SectionReader& reader, const json::Value& song, SongTime offset,
                        const Source& source) {
    std::vector<WrittenEvent> events = std::move(reader.events());
    for (WrittenEvent& event : events) {
        event.time -= offset;
    }
    const Fields fields(source);
    for (const json::Value& event : fields.list(song["eventObjects"])) {
        const SongTime time = chart.tempo.time_at(std::max(fields.number(event["position"], 0), 0.0));
        events.push_back(
            {time, first_text(event, {"type", "name"}, "?"), {event["value"].text()}, 0, event.offset()});
    }
    add_camera_turns(events, reader.sections(), chart.tempo);
    std::ranges::stable_sort(events, {}, &WrittenEvent::time);

    EventLog log(source.diagnostics());
    PsychEvents psych;
    for (const WrittenEvent& event : events) {
        log.add(chart, event, [&](const WrittenEvent& written) { return psych.translate(written); });
    }
    std::erase_if(chart.events,
                  [](const Event& event) { return event.name.empty() && event.actions.empty(); });
    // Without music, they would pass for the song's whole sound, and keep the metronome silent.
    if (!chart.audio.empty()) {
        add_sound_cues(chart, events, source);
    }
}

/// Psych lets a character's file name its own voice track.
void prefer_own_voice(std::vector<std::string>& names, const Chart& chart, CharacterIndex singer,
                      const Reach& reach) {
    const std::string name = "characters/" + chart.cast.characters[singer].name + ".json";
    for (const std::filesystem::path& folder : reach.folders_up()) {
        if (const std::filesystem::path file = reach.file(name, folder); !file.empty()) {
            constexpr std::uintmax_t whole_character = 1 << 20;
            names.insert(names.begin(),
                         "Voices-" + json::outline(file, whole_character).root()["vocals_file"].text());
            return;
        }
    }
}

std::vector<AudioStem> find_legacy_stems(const Chart& chart, const json::Value& song, const Source& source) {
    const std::string title = song["song"].text();
    AudioNames names{.songs = {first_text(song, {"songFile", "songId"}), song_id(title), title},
                     .suffix = "-" + chart.difficulty};
    if (song["needsVoices"].boolean().value_or(true)) {
        prefer_own_voice(names.voices[player].names, chart, player, source.reach());
        prefer_own_voice(names.voices[opponent].names, chart, opponent, source.reach());
    } else {
        names.voices.clear();
    }
    return find_stems(source, names);
}

Song read_legacy(const Source& source, const ReadOptions& /*options*/) {
    SectionReader reader(source, 0);
    const std::optional<json::Document> document = reader.parse();
    if (!document) {
        return {};
    }
    const json::Value& root = document->root();
    const json::Value& fields = root["song"].is_object() ? root["song"] : root;
    if (!fields["notes"].is_array()) {
        source.error(fields.offset(), R"(the song has no list of sections in "notes")");
    }

    Song song{.title = first_text(fields, {"songName", "song"}),
              .artist = fields["artist"].text(),
              .credit = fields["charter"].text()};
    Chart& chart = song.charts.emplace_back(start_chart(source.path(), "psych"));
    const std::string suffix = difficulty_suffix(source, first_text(fields, {"songId", "song"}));
    set_difficulty(chart, suffix.empty() ? "normal" : suffix);
    add_metadata(chart.metadata, fields);
    read_legacy_cast(chart.cast, fields);
    set_speed(chart, Fields(source).speed(fields["speed"]));

    const SongTime offset = read_legacy_offset(chart, fields, source);
    chart.tempo = read_legacy_tempo(reader.sections(), fields, offset, Fields(source));
    chart.notation =
        std::make_shared<SectionNotation>(chart.notation, turns_of(reader.sections(), chart.tempo));
    reader.place_notes(chart, fields, -offset);
    if (const std::optional<codename::Place> place = codename::place_of(source)) {
        const json::Value none{};
        const codename::SongMeta meta(*place, none, chart, source);
        meta.describe(song, chart);
        chart.audio = meta.find_music({});
        read_legacy_events(chart, reader, fields, offset, source);
        codename::read_events(chart, none, std::array{opponent, player, dancer}, *place, source);
    } else {
        chart.audio = find_legacy_stems(chart, fields, source);
        gather_separate_events(reader.events(), chart, source);
        read_legacy_events(chart, reader, fields, offset, source);
    }
    if (takes_speaker_cues(chart.cast)) {
        read_speaker_chart(chart, offset, source);
    }
    warn_of_scripted_types(song.charts, source);
    return song;
}

bool is_legacy_companion(std::string_view name) {
    constexpr std::array<std::string_view, 6> names{"events.json",  "_meta.json",    "pack.json",
                                                    "preload.json", "settings.json", "_polymod_meta.json"};
    return std::ranges::count(names, name) > 0 || name.ends_with("-events.json") ||
           name.find(speaker_chart) != std::string_view::npos;
}

} // namespace

/// The original game's JSON, and that of Kade Engine, Psych Engine and their forks.
extern const Format legacy_format{
    .name = "fnf-legacy",
    .extensions = ".json",
    .recognises = [](const Candidate& file) { return family_of(file) == JsonFamily::legacy; },
    .is_companion = is_legacy_companion,
    .extent = Reach::Extent::mod,
    .read = read_legacy,
    .write = write_legacy,
    .write_notes = write_legacy_notes,
};

} // namespace tutti::charts::funkin
