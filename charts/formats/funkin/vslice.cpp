#include "charts/formats/funkin/vslice.h"

#include "charts/formats/events/tempo_events.h"
#include "charts/formats/footprint.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/note_list.h"
#include "charts/formats/funkin/recognise.h"
#include "charts/formats/funkin/speaker_cues.h"
#include "charts/formats/funkin/vslice_events.h"
#include "charts/formats/json/document.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

/// The notes of each difficulty that has any, in the order of the file.
class DifficultyLists {
public:
    /// `room` is the number of notes that the song may still have.
    DifficultyLists(const Source& source, std::size_t& room)
        : source_(&source), fields_(source), room_(&room) {}

    bool add(const json::Value& note) {
        if (lists_.empty() || lists_.back().first != note.key()) {
            lists_.emplace_back(note.key(), *source_);
        }
        if (lists_.size() > limits::charts_in_file || *room_ == 0) {
            source_->error(note.offset(), fmt::format("more than {} difficulties or {} notes",
                                                      limits::charts_in_file, limits::notes_in_memory));
            return false;
        }
        --*room_;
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

    /// Takes out the list that is no difficulty.
    std::vector<Note> take_speaker_cues() {
        const auto found = std::ranges::find_if(
            lists_, [](const auto& list) { return equal_ignoring_case(list.first, speaker_chart); });
        if (found == lists_.end()) {
            return {};
        }
        std::vector<Note> cues = std::move(found->second.notes());
        lists_.erase(found);
        return cues;
    }

private:
    const Source* source_;
    Fields fields_;
    std::size_t* room_;
    std::vector<std::pair<std::string, NoteList>> lists_;
};

TempoMap read_time_changes(const json::Value& changes, SongTime offset, const Source& source) {
    constexpr int largest = 1024;
    const Fields fields(source);
    std::optional<double> first_bpm;
    std::vector<Event> events;
    actions::SetSignature signature;
    for (const json::Value& change : fields.list(changes)) {
        // The editor saves an emptied field as 0. Notes have times of their own, so they lose nothing.
        if (change["bpm"].number() == 0) {
            source.warning(change["bpm"].offset(), "this change of tempo is skipped: its BPM is 0");
            continue;
        }
        const double bpm = fields.bpm(change["bpm"], usual_bpm);
        first_bpm = first_bpm.value_or(bpm);
        // The editor writes -1 for the start.
        const SongTime time = std::max(fields.milliseconds(change["t"]), SongTime::zero()) - offset;
        Event& event = events.emplace_back(Event{.time = time});
        event.actions.emplace_back(actions::SetTempo{bpm});
        const actions::SetSignature next{fields.integer(change["n"], 4, 1, largest),
                                         fields.integer(change["d"], 4, 1, largest)};
        if (next.numerator != signature.numerator || next.denominator != signature.denominator) {
            event.actions.emplace_back(signature = next);
        }
    }
    std::ranges::stable_sort(events, {}, &Event::time);
    return with_tempo_events(
        TempoMap({{.seconds = -to_seconds(offset), .bpm = first_bpm.value_or(usual_bpm)}}, {}), events);
}

/// `Voices-bf-pixel`, then `Voices-bf`: a character in costume sings with its plain self's voice.
std::vector<std::string> voice_names(const std::string& character, const std::string& variation) {
    std::vector<std::string> names;
    for (const std::string& suffix : {variation.empty() ? "" : "-" + variation, std::string()}) {
        for (std::string name = "Voices-" + character; name != "Voices"; name.erase(name.rfind('-'))) {
            names.push_back(name + suffix);
        }
    }
    return names;
}

AudioNames vslice_audio_names(const Cast& cast, const VsliceName& name, const json::Value& metadata,
                              const Fields& fields) {
    constexpr std::size_t longest_name = 128;
    const json::Value& characters = metadata["playData"]["characters"];
    AudioNames names{
        .songs = {name.id},
        .instrumental = {"Inst-" + characters["instrumental"].text(), "Inst", "Inst-" + name.variation},
        .voices = {}};
    for (const CharacterIndex who : {player, opponent}) {
        const std::string& character = cast.characters[who].name;
        const SongTime offset = fields.milliseconds(metadata["offsets"]["vocals"][character]);
        std::vector<std::string> singers =
            texts_of(characters[who == player ? "playerVocals" : "opponentVocals"]);
        singers.resize(std::clamp<std::size_t>(singers.size(), 1, most_stems), character);
        for (const std::string& singer : singers) {
            names.voices.push_back(
                {voice_names(singer.substr(0, longest_name), name.variation),
                 who == player ? AudioStem::Part::player_voice : AudioStem::Part::other_voice, offset});
        }
    }
    std::vector<std::string>& lead = names.voices.front().names;
    lead.insert(lead.end(), {"Voices-" + name.variation, "Voices"});
    return names;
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
    shared.tempo = read_time_changes(metadata["timeChanges"], offset, source);
    return offset;
}

void read_vslice_events(Chart& chart, const json::Value& events, SongTime offset, const Fields& fields,
                        EventLog& log) {
    for (const json::Value& event : fields.list(events)) {
        const std::string name = fields.text(event["e"]);
        const json::Value& values = event["v"];
        log.add(
            chart,
            {.time = fields.milliseconds(event["t"]) - offset,
             .name = name.empty() ? "?" : name,
             .source = event.offset()},
            [&](const WrittenEvent& written) { return translate_vslice_event(written, values, chart, log); });
    }
}

class VariationReader {
public:
    VariationReader(const Source& source, std::span<const std::filesystem::path> archived)
        : archived_(archived), log_(source.diagnostics()) {}

    Song read(const Source& source) {
        DifficultyLists notes(source, room_for_notes_);
        const auto document =
            json::parse(source, {{"notes/*", [&](const json::Value& note) { return notes.add(note); }}});
        if (!document) {
            return {};
        }
        const VsliceName name(source.path());
        Chart shared = start_chart(source.path(), "vslice");
        const json::Document metadata = read_metadata_file(shared, name, source);
        const Source metadata_source = source.other(shared.files.back());
        Song song;
        const SongTime offset = read_vslice_metadata(song, shared, name, metadata.root(), metadata_source);
        shared.audio = find_music(
            vslice_audio_names(shared.cast, name, metadata.root(), Fields(metadata_source)), source);

        if ((footprint_ += footprint_of(shared) * notes.lists().size()) > largest_footprint) {
            source.error({}, footprint_refusal());
            return {};
        }

        const Fields fields(source);
        const json::Value& speeds = document->root()["scrollSpeed"];
        const std::vector<Note> cues = notes.take_speaker_cues();
        for (auto& [difficulty, list] : notes.lists()) {
            Chart& chart = song.charts.emplace_back(shared);
            set_difficulty(chart, difficulty);
            chart.level = metadata.root()["playData"]["ratings"][difficulty].number().value_or(0);
            const json::Value& own_speed = speeds.is_object() ? speeds[difficulty] : speeds;
            set_speed(chart, fields.speed(own_speed.is_null() ? speeds["default"] : own_speed));
            list.move_into(chart, -offset);
            read_vslice_events(chart, document->root()["events"], offset, fields, log_);
            if (takes_speaker_cues(chart.cast)) {
                add_speaker_cues(chart, cues, -offset, 0, log_);
            }
            if (source.diagnostics().has_errors()) {
                break;
            }
        }
        warn_of_scripted_types(song.charts, source);
        return song;
    }

private:
    /// Lists it as the chart's last file. Empty if it is missing or broken.
    json::Document read_metadata_file(Chart& chart, const VsliceName& name, const Source& source) const {
        bool exists = false;
        if (archived_.empty()) {
            exists = add_file_beside(chart, name.metadata_file, source).has_value();
        } else if (std::filesystem::path file = file_named(name.metadata_file, archived_); !file.empty()) {
            exists = true;
            chart.files.push_back(std::move(file));
        }
        if (!exists) {
            source.warning(
                {}, fmt::format("cannot find {}, which has the tempo and the offset", name.metadata_file),
                "missing-file");
            return {};
        }
        return json::parse(source.other(chart.files.back())).value_or(json::Document());
    }

    std::vector<AudioStem> find_music(const AudioNames& names, const Source& source) const {
        std::vector<AudioStem> stems = choose_stems(names, [&](const std::string& name) {
            const auto found = std::ranges::find_if(archived_, [&](const std::filesystem::path& file) {
                return equal_ignoring_case(utf8_of(file.stem()), name) &&
                       media_kind(file) == MediaKind::audio;
            });
            return found == archived_.end() ? std::filesystem::path() : *found;
        });
        return stems.empty() ? find_stems(source, names) : stems;
    }

    std::span<const std::filesystem::path> archived_;
    EventLog log_;
    std::size_t room_for_notes_ = limits::notes_in_memory;
    std::size_t footprint_ = 0;
};

} // namespace

VsliceName::VsliceName(const std::filesystem::path& file) {
    constexpr std::string_view marker = "-chart";
    const std::string stem = to_lower(utf8_of(file.stem()));
    const std::size_t found = std::min(stem.rfind(marker), stem.size());
    const std::string rest = stem.substr(std::min(found + marker.size(), stem.size()));
    id = stem.substr(0, found);
    variation = rest.empty() ? "" : rest.substr(1);
    metadata_file = id + "-metadata" + rest + ".json";
}

std::filesystem::path file_named(std::string_view name, std::span<const std::filesystem::path> files) {
    const auto found = std::ranges::find_if(files, [&](const std::filesystem::path& file) {
        return equal_ignoring_case(utf8_of(file.filename()), name);
    });
    return found == files.end() ? std::filesystem::path() : *found;
}

Song read_vslice_charts(std::span<const std::filesystem::path> files, const Source& source,
                        std::span<const std::filesystem::path> archived) {
    VariationReader reader(source, archived);
    Song song;
    for (const std::filesystem::path& file : files) {
        Song variation = reader.read(source.other(file));
        if (song.charts.empty()) {
            song = std::move(variation);
        } else {
            std::ranges::move(variation.charts, std::back_inserter(song.charts));
        }
        if (song.charts.size() > limits::charts_in_file) {
            source.error({}, fmt::format("more than {} difficulties", limits::charts_in_file));
        }
        if (source.diagnostics().has_errors()) {
            break;
        }
    }
    return song;
}

extern const Format vslice_format{
    .name = "fnf-vslice",
    .extensions = ".json",
    .recognises = [](const Candidate& file) { return family_of(file) == JsonFamily::vslice; },
    .is_companion =
        [](std::string_view name) {
            return name.starts_with("metadata") || name == "manifest.json" ||
                   name.find("-metadata") != std::string_view::npos;
        },
    .extent = Reach::Extent::mod,
    .read =
        [](const Source& source, const ReadOptions&) {
            return read_vslice_charts({&source.path(), 1}, source);
        },
    .write_notes = write_vslice_notes,
};

} // namespace tutti::charts::funkin
