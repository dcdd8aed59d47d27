#include "charts/formats/events/tempo_events.h"
#include "charts/formats/footprint.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/note_list.h"
#include "charts/formats/funkin/recognise.h"
#include "charts/formats/funkin/vslice_eases.h"
#include "charts/formats/funkin/vslice_events.h"
#include "charts/formats/json/document.h"

#include <fmt/core.h>

namespace tutti::charts::funkin {
namespace {

/// `ID-chart-VARIATION.json` taken apart.
struct VsliceName {
    std::string id;
    std::string variation;
    std::string metadata_file;

    explicit VsliceName(const std::filesystem::path& file) {
        constexpr std::string_view marker = "-chart";
        const std::string stem = to_lower(utf8_of(file.stem()));
        const std::size_t found = std::min(stem.rfind(marker), stem.size());
        const std::string rest = stem.substr(std::min(found + marker.size(), stem.size()));
        id = stem.substr(0, found);
        variation = rest.empty() ? "" : rest.substr(1);
        metadata_file = id + "-metadata" + rest + ".json";
    }
};

/// The notes of each difficulty that has any, in the order of the file.
class DifficultyLists {
public:
    explicit DifficultyLists(const Source& source) : source_(&source), fields_(source) {}

    bool add(const json::Value& note) {
        if (lists_.empty() || lists_.back().first != note.key()) {
            lists_.emplace_back(note.key(), *source_);
        }
        if (lists_.size() > limits::charts_in_file || ++count_ > limits::notes_in_memory) {
            source_->error(note.offset(), fmt::format("more than {} difficulties or {} notes",
                                                      limits::charts_in_file, limits::notes_in_memory));
            return false;
        }
        if (!note.is_object()) {
            fields_.complain(note, R"(a note such as {"t": 1000, "d": 2})");
            return true;
        }
        const int direction = fields_.integer(note["d"], 0, 0, usual_keys * limits::sides - 1);
        return lists_.back().second.add({.time = fields_.milliseconds(note["t"]),
                                         .length = fields_.milliseconds(note["l"]),
                                         .lane = static_cast<float>(direction % usual_keys),
                                         .source = note.offset(),
                                         .side = static_cast<std::uint8_t>(direction / usual_keys)},
                                        {fields_.text(note["k"])});
    }

    std::vector<std::pair<std::string, NoteList>>& lists() { return lists_; }

private:
    const Source* source_;
    Fields fields_;
    std::vector<std::pair<std::string, NoteList>> lists_;
    std::size_t count_ = 0;
};

TempoMap read_time_changes(const json::Value& changes, SongTime offset, const Fields& fields) {
    constexpr int largest = 1024;
    std::vector<Event> events;
    actions::SetSignature signature;
    for (const json::Value& change : fields.list(changes)) {
        // The editor writes -1 for the start.
        const SongTime time = std::max(fields.milliseconds(change["t"]), SongTime::zero()) - offset;
        Event& event = events.emplace_back(Event{.time = time});
        event.actions.emplace_back(actions::SetTempo{fields.bpm(change["bpm"], usual_bpm)});
        const actions::SetSignature next{fields.integer(change["n"], 4, 1, largest),
                                         fields.integer(change["d"], 4, 1, largest)};
        if (next.numerator != signature.numerator || next.denominator != signature.denominator) {
            event.actions.emplace_back(signature = next);
        }
    }
    std::ranges::stable_sort(events, {}, &Event::time);
    const double first_bpm = fields.bpm(changes.at(0)["bpm"], usual_bpm);
    return with_tempo_events(TempoMap({{.seconds = -to_seconds(offset), .bpm = first_bpm}}, {}), events);
}

/// `Voices-bf-pixel`, then `Voices-bf`: a character in costume sings with its plain self's voice.
std::vector<std::string> voice_names(const json::Value& vocals, std::string character,
                                     const std::string& variation) {
    if (vocals.at(0).is_string()) {
        character = vocals.at(0).text();
    }
    std::vector<std::string> names;
    for (const std::string& suffix : {variation.empty() ? "" : "-" + variation, std::string()}) {
        for (std::string name = "Voices-" + character; name != "Voices"; name.erase(name.rfind('-'))) {
            names.push_back(name + suffix);
        }
    }
    return names;
}

std::vector<AudioStem> find_vslice_stems(const Chart& chart, const VsliceName& name,
                                         const json::Value& metadata, const Source& source) {
    constexpr std::size_t longest_name = 128;
    const Fields fields(source);
    const json::Value& characters = metadata["playData"]["characters"];
    const auto name_of = [&](CharacterIndex who) {
        return chart.cast.characters[who].name.substr(0, longest_name);
    };
    AudioNames names{.songs = {name.id},
                     .instrumental = {"Inst-" + characters["instrumental"].text(), "Inst"},
                     .player = voice_names(characters["playerVocals"], name_of(player), name.variation),
                     .opponent =
                         voice_names(characters["opponentVocals"], name_of(opponent), name.variation)};
    names.player.insert(names.player.end(), {"Voices-" + name.variation, "Voices"});
    std::vector<AudioStem> stems = find_stems(source, names);
    for (AudioStem& stem : stems) {
        if (stem.part != AudioStem::Part::music) {
            const CharacterIndex singer = stem.part == AudioStem::Part::player_voice ? player : opponent;
            stem.offset = fields.milliseconds(metadata["offsets"]["vocals"][name_of(singer)]);
        }
    }
    return stems;
}

/// Fills in the song, and what its difficulties share. Returns the instrumental's offset.
SongTime read_vslice_metadata(Song& song, Chart& shared, const VsliceName& name, const json::Value& metadata,
                              const Source& source) {
    const Fields fields(source);
    if (!equal_ignoring_case(fields.text(metadata["timeFormat"], "ms"), "ms")) {
        fields.complain(metadata["timeFormat"], R"("ms", the only unit of time that Tutti reads,)");
    }
    song.title = fields.text(metadata["songName"], name.id);
    song.artist = fields.text(metadata["artist"]);
    song.credit = shared.credit = fields.text(metadata["charter"]);
    add_metadata(song.metadata, metadata);

    const json::Value& play_data = metadata["playData"];
    add_metadata(shared.metadata, play_data);
    shared.style = name.variation;
    if (const json::Value& characters = play_data["characters"]; characters.is_object()) {
        shared.cast.characters[player].name = fields.text(characters["player"]);
        shared.cast.characters[opponent].name = fields.text(characters["opponent"]);
        shared.cast.characters[dancer].name = fields.text(characters["girlfriend"]);
    }
    shared.cast.stage = fields.text(play_data["stage"], shared.cast.stage);
    if (std::string style = fields.text(play_data["noteStyle"], "funkin"); style != "funkin") {
        shared.cast.note_style = std::move(style);
    }
    const SongTime offset = fields.milliseconds(metadata["offsets"]["instrumental"]);
    shared.tempo = read_time_changes(metadata["timeChanges"], offset, fields);
    shared.audio = find_vslice_stems(shared, name, metadata, source);
    return offset;
}

void read_vslice_events(Chart& chart, const json::Value& events, SongTime offset, const Fields& fields,
                        EventLog& log) {
    std::vector<std::string> eases;
    for (const json::Value& event : fields.list(events)) {
        const std::string name = fields.text(event["e"]);
        const json::Value& values = event["v"];
        log.add(chart,
                {.time = fields.milliseconds(event["t"]) - offset,
                 .name = name.empty() ? "?" : name,
                 .source = event.offset()},
                [&](const WrittenEvent& written) { return translate_vslice_event(written, values, chart); });
        // Newer charts give the `Out` of `expoOut` apart. A refused event has no entry.
        eases.resize(chart.events.size(), values["ease"].text() + values["easeDir"].text());
    }
    apply_eases(chart.events, eases);
}

Song read_vslice(const Source& source, const ReadOptions& /*options*/) {
    DifficultyLists notes(source);
    const auto document =
        json::parse(source, {{"notes/*", [&](const json::Value& note) { return notes.add(note); }}});
    if (!document) {
        return {};
    }
    const VsliceName name(source.path());
    Chart shared = start_chart(source.path(), "vslice");
    const bool has_metadata = add_file_beside(shared, name.metadata_file, source).has_value();
    if (!has_metadata) {
        source.warning({},
                       fmt::format("cannot find {}, which has the tempo and the offset", name.metadata_file),
                       "missing-file");
    }
    const Source metadata_source = source.other(shared.files.back());
    const json::Document metadata =
        (has_metadata ? json::parse(metadata_source) : std::nullopt).value_or(json::Document());
    Song song;
    const SongTime offset = read_vslice_metadata(song, shared, name, metadata.root(), metadata_source);

    if (footprint_of(shared) * notes.lists().size() > largest_footprint) {
        source.error({}, footprint_refusal());
        return {};
    }

    const Fields fields(source);
    const json::Value& speeds = document->root()["scrollSpeed"];
    EventLog log(source.diagnostics());
    for (auto& [difficulty, list] : notes.lists()) {
        Chart& chart = song.charts.emplace_back(shared);
        set_difficulty(chart, difficulty);
        chart.level = metadata.root()["playData"]["ratings"][difficulty].number().value_or(0);
        const json::Value& own_speed = speeds.is_object() ? speeds[difficulty] : speeds;
        set_speed(chart, fields.speed(own_speed.is_null() ? speeds["default"] : own_speed));
        list.move_into(chart, -offset);
        read_vslice_events(chart, document->root()["events"], offset, fields, log);
        if (source.diagnostics().has_errors()) {
            break;
        }
    }
    return song;
}

} // namespace

extern const Format vslice_format{
    .name = "fnf-vslice",
    .extensions = ".json",
    .recognises = [](const Candidate& file) { return family_of(file) == JsonFamily::vslice; },
    .is_companion =
        [](std::string_view name) {
            return name.starts_with("metadata") || name.find("-metadata") != std::string_view::npos;
        },
    .extent = Reach::Extent::mod,
    .read = read_vslice,
};

} // namespace tutti::charts::funkin
