#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/chart_script.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/enigma_events.h"
#include "charts/formats/funkin/enigma_keys.h"
#include "charts/formats/funkin/json_fields.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/note_list.h"
#include "charts/formats/funkin/recognise.h"
#include "charts/formats/json/document.h"
#include "engine/base/enum_named.h"

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

bool add_enigma_note(NoteList& notes, const json::Value& note, const Fields& fields) {
    if (!note.is_object()) {
        fields.complain(note, R"(a note such as {"t": 1000, "s": 2})");
        return true;
    }
    constexpr int any_key = 1 << 20;
    const int animation = fields.integer(note["a"], 0, 0, UINT16_MAX);
    const std::string type = fields.text(note["v"]);
    return notes.add({.time = fields.milliseconds(note["t"]),
                      .length = fields.milliseconds(note["l"]),
                      .lane = static_cast<float>(fields.integer(note["s"], 0, -any_key, any_key)),
                      .source = note.offset(),
                      .side = static_cast<std::uint8_t>(fields.integer(note["c"], 0, 0, limits::sides - 1))},
                     {type, animation == 1 ? Gesture::sing_alt : Gesture::sing, animation});
}

void read_enigma_cast(Cast& cast, const json::Value& gameplay, const Fields& fields) {
    const auto& keys = enigma_cast_keys;
    for (const json::Value& member : gameplay.items()) {
        const auto* key =
            std::ranges::find_if(keys, [&](auto name) { return equal_ignoring_case(name, member.key()); });
        if (key == keys.end() || member.is_null()) {
            continue;
        }
        const auto role = static_cast<Role>(key - keys.begin());
        const std::vector<std::string> names = texts_of(member);
        auto name = names.begin();
        if (role != Role::extra) {
            cast.characters[static_cast<std::size_t>(role)].name = names.empty() ? "" : *name++;
        }
        for (; name != names.end(); ++name) {
            cast.characters.push_back({*name, role});
        }
    }
    cast.stage = fields.text(gameplay["stage"], cast.stage);
    cast.note_style = fields.text(gameplay["noteStyle"], cast.note_style);
}

/// Tutti's own addition to the format, for audio that lies where no mod would keep it.
std::vector<AudioStem> named_stems(const json::Value& list, const Source& source) {
    const Fields fields(source);
    std::vector<AudioStem> stems;
    if (list.items().size() > most_stems) {
        source.error(list.offset(), "more than " + std::to_string(most_stems) + " audio files");
        return stems;
    }
    for (const json::Value& stem : fields.list(list)) {
        const std::filesystem::path file = source.reach().file(stem["file"].string());
        const auto part =
            enum_named<AudioStem::Part>(stem_part_names, to_lower(fields.text(stem["part"], "music")));
        if (!part) {
            fields.complain(stem["part"], R"("music", "player" or "opponent")");
        } else if (file.empty()) {
            source.warning(stem.offset(), "cannot find this audio file", "missing-file");
        } else {
            stems.push_back({.file = file, .part = *part});
        }
    }
    return stems;
}

void gather_enigma_events(std::vector<WrittenEvent>& events, const json::Value& list, const Source& source,
                          std::uint32_t file) {
    if (list.at(0).is_array()) {
        source.warning(list.offset(), "these are Psych Engine's events, which an Enigma chart does not play");
        return;
    }
    const Fields fields(source);
    EnigmaKeys keys(source);
    for (const json::Value& event : fields.list(list)) {
        keys.check_event(event);
        if (event["e"].string().empty()) {
            source.error(event.offset(), R"(expected an event such as {"t": 1000, "e": "SetBPM", "v": 120})");
        } else {
            const std::optional<double> beat = event_beats(event["t"].string());
            WrittenEvent& written = events.emplace_back(
                WrittenEvent{beat ? SongTime{} : fields.milliseconds(event["t"]), event["e"].text(),
                             texts_of(event["v"]), file, event.offset()});
            written.beats = {.start = beat, .length = animation_beats(written)};
        }
    }
}

void read_enigma_events(Chart& chart, const json::Value& root, const Source& source,
                        std::string_view difficulty) {
    std::vector<WrittenEvent> events;
    gather_enigma_events(events, root["events"], source, 0);
    std::optional<std::uint32_t> file =
        add_file_beside(chart, "events-" + song_id(difficulty) + ".json", source);
    if (file || (file = add_file_beside(chart, "events.json", source))) {
        const Source separate = source.other(chart.files[*file]);
        if (const auto document = json::parse(separate)) {
            const json::Value& top = document->root();
            EnigmaKeys(separate).check_event_file(top);
            gather_enigma_events(events, top.is_array() ? top : top["events"], separate, *file);
        }
    }
    EventLog log(source.diagnostics());
    for (const WrittenEvent& event : events) {
        log.add(chart, event,
                [&](const auto& written) { return translate_enigma_event(written, chart.cast); });
    }
    std::erase_if(events, std::not_fn(is_script_event));
    run_chart_script(chart, std::move(events), log, source);
}

Song read_enigma(const Source& source, const ReadOptions& /*options*/) {
    const Fields fields(source);
    NoteList notes(source);
    notes.reserve_for_whole_file();
    EnigmaKeys keys(source);
    const auto take_note = [&](const json::Value& note) {
        keys.check_note(note);
        return add_enigma_note(notes, note, fields);
    };
    const auto document = json::parse(source, {{"notes", take_note}});
    if (!document) {
        return {};
    }
    const json::Value& root = document->root();
    const json::Value& metadata = root["metadata"];
    const json::Value& gameplay = root["gameplay"];
    fields.list(root["notes"]);
    keys.check_chart(root);

    Song song{.title = fields.text(metadata["name"]),
              .artist = fields.text(metadata["artist"]),
              .colour = freeplay_colour(metadata["freeplayColor"].string())};
    add_metadata(song.metadata, metadata);

    Chart& chart = song.charts.emplace_back(start_chart(source.path(), "psych"));
    const std::string suffix = difficulty_suffix(source, song.title);
    set_difficulty(chart, fields.text(metadata["difficulty"], suffix.empty() ? "normal" : suffix));
    chart.is_fallback = suffix.empty();
    add_metadata(chart.metadata, root);
    add_metadata(chart.metadata, gameplay);
    chart.lanes.count = fields.integer(gameplay["strumlineSize"], usual_keys, 1, most_enigma_keys);
    chart.tempo = TempoMap(fields.bpm(gameplay["bpm"], usual_bpm));
    set_speed(chart, fields.speed(gameplay["scrollSpeed"]));
    read_enigma_cast(chart.cast, gameplay, fields);
    notes.move_into(chart, fields.milliseconds(gameplay["noteOffset"]));
    read_enigma_events(chart, root, source, suffix.empty() ? chart.difficulty : suffix);
    chart.audio = named_stems(root["audio"], source);
    if (chart.audio.empty()) {
        chart.audio = find_stems(source, {.songs = {song_id(song.title)}});
    }
    return song;
}

} // namespace

extern const Format enigma_format{
    .name = "enigma",
    .extensions = ".json",
    .recognises = [](const Candidate& file) { return family_of(file) == JsonFamily::enigma; },
    .is_companion = [](std::string_view name) { return name.starts_with("events"); },
    .extent = Reach::Extent::mod,
    .read = read_enigma,
    .write = write_enigma,
    .write_notes = write_enigma_notes,
    .has_no_offset = true,
};

} // namespace tutti::charts::funkin
