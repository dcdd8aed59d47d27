#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/note_list.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/tidy.h"
#include "engine/base/text.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>
#include <utility>

/// The file is laid out by hand, a note or an event to a line, because people go on to edit it.
namespace tutti::charts::funkin {
namespace {

std::string json_names(const Cast& cast, Role role) {
    std::vector<std::string> names;
    for (const Character& character : cast.characters) {
        if (character.role == role) {
            names.push_back(json_text(character.name));
        }
    }
    return names.size() == 1 && role != Role::extra ? names[0] : fmt::format("[{}]", fmt::join(names, ", "));
}

void write_enigma_cast(Conversion& conversion, std::ostream& out) {
    const Cast& cast = conversion.chart.cast;
    if (cast.characters.empty()) {
        return;
    }
    const auto is_placed = [](const Character& character) { return character.position || character.camera; };
    conversion.lose_if(std::ranges::any_of(cast.characters, is_placed), "the characters' places are dropped");
    // Further characters are numbered in the order of the keys that list them.
    std::vector<Role> roles;
    for (std::size_t index = dancer + 1; index < cast.characters.size(); ++index) {
        roles.push_back(cast.characters[index].role);
    }
    roles.insert(roles.end(), {Role::player, Role::opponent, Role::dancer, Role::extra});
    for (auto role = roles.begin(); role != roles.end(); ++role) {
        if (std::find(roles.begin(), role, *role) == role) {
            out << fmt::format("    \"{}\": {},\n", enigma_cast_keys.at(static_cast<std::size_t>(*role)),
                               json_names(cast, *role));
        }
    }
    out << fmt::format("    \"stage\": {},\n", json_text(cast.stage));
}

/// Copies the audio and the pictures beside the chart, and returns the member that names the audio.
std::string copy_enigma_media(Conversion& conversion) {
    MediaCopies media(conversion);
    media.place_pictures();
    std::vector<std::string> stems;
    for (const AudioStem& stem : conversion.chart.audio) {
        if (const std::string name = media.copy(stem.file); !name.empty()) {
            stems.push_back(fmt::format(R"({{"part": "{}", "file": {}}})",
                                        stem_part_names.at(static_cast<std::size_t>(stem.part)),
                                        json_text(name)));
        }
    }
    return stems.empty() ? "" : fmt::format("  \"audio\": [\n    {}\n  ],\n", fmt::join(stems, ",\n    "));
}

void write_enigma_fields(Conversion& conversion, std::ostream& out) {
    const Song& song = conversion.song;
    const Chart& chart = conversion.chart;
    out << fmt::format("  \"chartVersion\": \"1.0.0-EE\",\n"
                       "  \"metadata\": {{\"name\": {}, \"artist\": {}, \"difficulty\": {}{}}},\n"
                       "  \"gameplay\": {{\n",
                       json_text(song.title), json_text(song.artist), json_text(chart.difficulty),
                       song.colour ? fmt::format(R"(, "freeplayColor": "#{:06X}")", *song.colour >> 8) : "");
    write_enigma_cast(conversion, out);
    out << fmt::format("    \"strumlineSize\": {},\n    \"bpm\": {},\n    \"noteStyle\": {},\n"
                       "    \"scrollSpeed\": {:.9g}\n  }},\n",
                       chart.lanes.count, chart.tempo.segments().front().bpm,
                       json_text(chart.cast.note_style), speed_of(chart));
}

/// The `a` and `v` of a note.
std::string enigma_type_fields(Conversion& conversion, const Note& note) {
    const NoteDetails& details = conversion.chart.details_of(note);
    const bool is_plain = details.variant.empty();
    conversion.lose_if(is_plain && details.gesture == Gesture::dancer_sings,
                       "the dancer's notes are sung by their side");
    const int animation =
        details.animation == 0 && details.gesture == Gesture::sing_alt ? 1 : details.animation;
    std::string fields = animation == 0 ? "" : fmt::format(", \"a\": {}", animation);
    if (note.kind == NoteKind::mine && !is_mine_type(details.variant)) {
        return fields + R"(, "v": "hazard")";
    }
    return is_plain ? fields : fields + ", \"v\": " + json_text(details.variant);
}

/// Without its type, and still open.
void append_enigma_note(fmt::memory_buffer& line, const Note& note, SongTime offset = {}) {
    fmt::format_to(fmt::appender(line), FMT_COMPILE("    {{\"t\": {}, \"s\": {}, \"c\": {}"),
                   in_milliseconds(note.time - offset), static_cast<int>(note.lane), note.side);
    if (note.hold) {
        fmt::format_to(fmt::appender(line), ", \"l\": {}",
                       in_milliseconds(std::max(note.length, SongTime(1))));
    }
}

void write_enigma_note_list(Conversion& conversion, std::ostream& out) {
    std::string_view separator = "\n";
    fmt::memory_buffer line;
    conversion.for_each_note([&](const Note& note) {
        line.clear();
        line.append(std::exchange(separator, ",\n"));
        append_enigma_note(line, note);
        if (note.details != 0 || note.kind == NoteKind::mine) {
            line.append(enigma_type_fields(conversion, note));
        }
        line.push_back('}');
        out.write(line.data(), static_cast<std::streamsize>(line.size()));
    });
}

/// Turns actions into Enigma's events. Each `add` returns whether there is one for it.
class EnigmaEventList {
public:
    void add_event(SongTime time, std::string_view name, std::string_view values) {
        lines_.emplace(
            time, fmt::format(R"({{"t": {}, "e": "{}", "v": {}}})", in_milliseconds(time), name, values));
    }

    bool add(const Event& event, const actions::FollowCamera& action) {
        add_event(event.time, "FollowCamera", fmt::format("[{}{}]", action.character, zoom_of(event)));
        return true;
    }
    bool add(const Event& event, const actions::PlaceCamera& action) {
        add_event(event.time, "SetCamera", fmt::format("[{}, {}{}]", action.x, action.y, zoom_of(event)));
        return true;
    }
    /// A zoom is written with the move that it follows.
    static bool add(const Event& event, const actions::ZoomCamera& /*action*/) {
        return event.actions.size() > 1;
    }
    bool add(const Event& event, const actions::SetCharacter& action) {
        add_event(event.time, "SetCharacter",
                  fmt::format("[{}, {}]", action.character, json_text(action.name)));
        return true;
    }
    bool add(const Event& event, const actions::PlayAnimation& action) {
        add_event(event.time, "ForceCharacterAnim",
                  fmt::format("[{}, {}, {}]", action.character, json_text(action.animation),
                              in_milliseconds(action.lasts)));
        return true;
    }
    bool add(const Event& event, const actions::SetIdleAnimation& action) {
        add_event(event.time, "SetIdleAnim",
                  fmt::format("[{}, {}]", action.character, json_text(action.animation)));
        return true;
    }
    bool add(const Event& event, const actions::SetBopRate& action) {
        add_to_layers(event.time, action.layer, "BeatRate", action.intensity > 0 ? action.beats : 0);
        return true;
    }
    bool add(const Event& event, const actions::Shake& action) {
        end_shake(action.layer, event.time);
        add_to_layers(event.time, action.layer, "Shake", action.pixels);
        if (action.lasts) {
            shake_ends_[action.layer] = event.time + *action.lasts;
        }
        return true;
    }
    static bool add(const Event& /*event*/, const auto& action) { return is_in_tempo_map(action); }

    void write(std::ostream& out) {
        while (!shake_ends_.empty()) {
            end_shake(shake_ends_.begin()->first, SongTime::max());
        }
        std::string_view separator = "\n    ";
        for (const auto& [time, line] : lines_) {
            out << std::exchange(separator, ",\n    ") << line;
        }
    }

private:
    static std::string zoom_of(const Event& event) {
        const auto* zoom = std::get_if<actions::ZoomCamera>(&event.actions.back());
        return zoom == nullptr ? "" : fmt::format(", {}", zoom->zoom);
    }

    void add_to_layers(SongTime time, actions::Layer layer, std::string_view what, double value) {
        if (layer != actions::Layer::hud) {
            add_event(time, fmt::format("SetCamera{}", what), fmt::to_string(value));
        }
        if (layer != actions::Layer::stage) {
            add_event(time, fmt::format("SetHUD{}", what), fmt::to_string(value));
        }
    }

    /// A timed shake needs an event to stop it, unless the next one comes first.
    void end_shake(actions::Layer layer, SongTime next_shake) {
        if (const auto end = shake_ends_.extract(layer); end && end.mapped() < next_shake) {
            add_to_layers(end.mapped(), layer, "Shake", 0);
        }
    }

    std::multimap<SongTime, std::string> lines_;
    std::map<actions::Layer, SongTime> shake_ends_;
};

void write_enigma_events(Conversion& conversion, std::ostream& out) {
    const TempoMap& tempo = conversion.chart.tempo;
    conversion.lose_if(tempo.time_at(0) != SongTime::zero(),
                       "beat 0 moves to the start of the audio; the notes stay put");
    EnigmaEventList events;
    for (const auto& [time, change] : tempo_changes(tempo)) {
        // A step half way through has counted as many beats by the end.
        events.add_event(time + change.tween / 2, "SetBPM", fmt::to_string(change.bpm));
    }
    for (const Event& event : conversion.chart.events) {
        bool is_kept = !event.actions.empty();
        for (const Action& action : event.actions) {
            is_kept &= std::visit([&](const auto& what) { return events.add(event, what); }, action);
            const auto* shake = std::get_if<actions::Shake>(&action);
            conversion.lose_if(shake != nullptr && (shake->tween > SongTime::zero() ||
                                                    shake->axis != actions::Shake::Axis::both),
                               "shakes lose their axis and tween");
        }
        if (!is_kept) {
            conversion.lose_event(event);
        }
    }
    events.write(out);
}

} // namespace

std::vector<Loss> write_enigma(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Conversion conversion(
        song, chart, output,
        {.lanes = lanes_up_to(most_enigma_keys),
         .sides = limits::sides,
         .features = {early_notes, mines, note_types, gestures, events, cast, voices, colour}});
    const std::string audio = copy_enigma_media(conversion);
    output.write(output.request().out.filename(), [&](std::ostream& out) {
        out << "{\n";
        write_enigma_fields(conversion, out);
        out << audio << "  \"notes\": [";
        write_enigma_note_list(conversion, out);
        out << "\n  ],\n  \"events\": [";
        write_enigma_events(conversion, out);
        out << "\n  ]\n}\n";
    });
    return conversion.losses();
}

std::string write_enigma_notes(const Chart& chart, std::span<const TypedNote> notes) {
    const auto written = chart.metadata.find("noteoffset");
    const double offset_ms = written == chart.metadata.end() ? 0 : parse_number(written->second).value_or(0);
    Chart scratch;
    fmt::memory_buffer lines;
    for (const Note& note : typed_notes(notes, scratch)) {
        append_enigma_note(lines, note, from_seconds(offset_ms / 1000));
        lines.append(std::string_view("},\n"));
    }
    return fmt::to_string(lines);
}

} // namespace tutti::charts::funkin
