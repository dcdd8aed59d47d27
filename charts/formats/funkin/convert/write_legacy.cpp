#include "charts/beat_grid.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/convert/psych_event_list.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/legacy/section_notation.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/tidy.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

/// The shape is the one that Psych Engine 1.0's editor saves: a note to a line, and the player's keys first.
namespace tutti::charts::funkin {
namespace {

/// What a section says of the notes in it.
struct Turn {
    bool must_hit = false;
    bool dancer_sings = false;
    bool alt_animation = false;

    Gesture implied(const Note& note) const {
        if (dancer_sings && (note.side == 0) == must_hit) {
            return Gesture::dancer_sings;
        }
        return alt_animation && note.side != 0 ? Gesture::sing_alt : Gesture::sing;
    }
};

/// Whom the chart's camera follows, by the time from which it does.
using Aims = std::map<SongTime, CharacterIndex>;

Aims aims_of(const Chart& chart) {
    Aims aims;
    for (const Event& event : chart.events) {
        for (const Action& action : event.actions) {
            if (const auto* follow = std::get_if<actions::FollowCamera>(&action)) {
                aims[event.time] = follow->character;
            }
        }
    }
    return aims;
}

std::optional<CharacterIndex> aim_at(const Aims& aims, SongTime time) {
    const auto next = aims.upper_bound(time);
    return next == aims.begin() ? std::nullopt : std::optional(std::prev(next)->second);
}

std::string legacy_entry(SongTime time, int number, SongTime length, std::string_view type = {}) {
    return fmt::format("[{}, {}, {}{}]", milliseconds_text(time), number, milliseconds_text(length),
                       type.empty() ? "" : ", " + json_text(type));
}

class SectionText {
public:
    SectionText(Conversion& conversion, const TempoMap& grid)
        : conversion_(conversion), chart_(conversion.chart), grid_(grid), aims_(aims_of(chart_)) {}

    /// `notes` lie on the grid already.
    std::vector<std::string> of(std::span<const Note> notes) {
        constexpr double fewest_beats = 16;
        const std::span<const TempoSegment> segments = grid_.segments();
        SongTime end = notes.empty() ? chart_.lasts_until : std::ranges::max(notes, {}, &Note::end).end();
        end = std::max(end, aims_.empty() ? end : aims_.rbegin()->first);
        const double last_beat =
            std::max({grid_.beat_at(end), fewest_beats - 1, conversion_.is_own ? segments.back().beat : 0.0});
        conversion_.check_length(static_cast<double>(grid_.bar_at(last_beat).number));

        std::vector<std::string> sections;
        auto next_tempo = segments.begin() + 1;
        for (double beat = 0; beat <= last_beat || !notes.empty();) {
            std::optional<double> bpm;
            for (; next_tempo != segments.end() && next_tempo->beat <= beat + 1e-9; ++next_tempo) {
                bpm = next_tempo->bpm;
            }
            const double end_beat = std::min(grid_.bar_at(beat).end_beat,
                                             next_tempo == segments.end() ? HUGE_VAL : next_tempo->beat);
            // Editors cut a time to whole milliseconds, which leaves it just short of its section.
            const auto later =
                std::ranges::lower_bound(notes, grid_.time_at(end_beat) - written_rounding, {}, &Note::time);
            turn_to({notes.begin(), later}, grid_.time_at((beat + end_beat) / 2));
            sections.push_back(section({notes.begin(), later}, end_beat - beat, bpm));
            notes = {later, notes.end()};
            beat = end_beat;
        }
        return sections;
    }

private:
    void turn_to(std::span<const Note> notes, SongTime middle) {
        const auto count = [&](int side) { return std::ranges::count(notes, side, &Note::side); };
        const auto all_do = [&](int side, Gesture gesture) {
            const auto differs = [&](const Note& note) {
                const NoteDetails& details = chart_.details_of(note);
                return note.side == side && details.variant.empty() && details.gesture != gesture;
            };
            const auto is_plain = [&](const Note& note) {
                return note.side == side && chart_.details_of(note).variant.empty();
            };
            return std::ranges::any_of(notes, is_plain) && std::ranges::none_of(notes, differs);
        };
        const std::optional<CharacterIndex> aim = aim_at(aims_, middle);
        turn_ = {.must_hit = aim ? aim == player : (notes.empty() ? turn_.must_hit : count(0) >= count(1)),
                 .alt_animation = all_do(1, Gesture::sing_alt)};
        for (const int side : {1, 0}) {
            if (all_do(side, Gesture::dancer_sings) ||
                (aim == dancer && count(side) == 0 && !turn_.dancer_sings)) {
                turn_.dancer_sings = true;
                turn_.must_hit = side == 0;
            }
        }
    }

    std::string_view type_of(const Note& note) const {
        constexpr std::array<std::string_view, 5> by_gesture{"", "Alt Animation", "Hey!", "GF Sing",
                                                             "No Animation"};
        const NoteDetails& details = chart_.details_of(note);
        if (note.kind == NoteKind::mine) {
            return conversion_.is_own ? std::string_view(details.variant) : "Hurt Note";
        }
        conversion_.lose_if(details.animation > 1, "notes lose their numbered animations");
        if (!details.variant.empty() && details.visibility == Visibility::always) {
            return details.variant;
        }
        return details.gesture == turn_.implied(note)
                   ? ""
                   : by_gesture.at(static_cast<std::size_t>(details.gesture));
    }

    std::string section(std::span<const Note> notes, double beats, std::optional<double> bpm) const {
        conversion_.lose_if(
            std::abs(std::remainder(beats, 0.25)) > 1e-6,
            "Psych Engine itself rounds sections to sixteenths, so its beat drifts from the notes");
        std::vector<std::string> entries;
        for (const Note& note : notes) {
            conversion_.lose_if(!conversion_.is_own && chart_.details_of(note).lethal,
                                "mines that end the play only hurt");
            entries.push_back("\n\t\t\t\t" +
                              legacy_entry(note.time + file_offset(grid_),
                                           note.side * chart_.lanes.count + static_cast<int>(note.lane),
                                           note.hold ? std::max(note.length, SongTime(1)) : SongTime(),
                                           type_of(note)));
        }
        return fmt::format("\t\t{{\n\t\t\t\"sectionBeats\": {}, \"mustHitSection\": {}{}{}{},\n"
                           "\t\t\t\"sectionNotes\": [{}{}]\n\t\t}}",
                           decimal(beats, 1e-10), turn_.must_hit,
                           turn_.dancer_sings ? ", \"gfSection\": true" : "",
                           turn_.alt_animation ? ", \"altAnim\": true" : "",
                           bpm ? ", \"changeBPM\": true, \"bpm\": " + decimal(*bpm) : "",
                           fmt::join(entries, ","), entries.empty() ? "" : "\n\t\t\t");
    }

    Conversion& conversion_;
    const Chart& chart_;
    const TempoMap& grid_;
    Aims aims_;
    Turn turn_;
};

std::string legacy_fields(Conversion& conversion, const TempoMap& grid) {
    const Chart& chart = conversion.chart;
    std::string text;
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("\t\"{}\": {},\n", key, value);
    };
    const auto add_if_any = [&](std::string_view key, const std::string& value, std::string_view usual = {}) {
        if (value != usual) {
            add(key, json_text(value));
        }
    };
    add("format", json_text("psych_v1"));
    add("song", json_text(conversion.song.title));
    add_if_any("artist", conversion.song.artist);
    add_if_any("charter", conversion.credit());
    add("bpm", decimal(grid.segments().front().bpm));
    add("offset", milliseconds_text(file_offset(grid)));
    add("speed", decimal(speed_of(chart), 1e-9));
    if (chart.lanes.count != usual_keys) {
        conversion.lose(1, "Psych Engine itself has 4 keys, so only its forks play this; --lanes 4 fits it");
        add("keyCount", chart.lanes.count);
        add("mania", chart.lanes.count - 1);
    }

    const StemNames stems = copy_stems(conversion);
    conversion.lose_if(!stems.music.empty() && !stems.music.ends_with(".ogg"),
                       "Psych Engine itself plays only .ogg; the music is copied as it is");
    add("needsVoices", !stems.player.empty() || !stems.opponent.empty() || chart.audio.empty());

    const Cast cast = chart.cast.characters.empty() ? start_chart({}, {}).cast : chart.cast;
    const auto is_placed = [](const Character& character) { return character.position || character.camera; };
    conversion.lose_if(std::ranges::any_of(cast.characters, is_placed), "the characters' places are dropped");
    conversion.lose_if(std::ssize(cast.characters) > dancer + 1, "characters after the third are dropped");
    add("player1", json_text(cast.characters.at(player).name));
    add("player2", json_text(cast.characters.at(opponent).name));
    add("gfVersion", json_text(cast.characters.at(dancer).name));
    add("stage", json_text(cast.stage));
    add_if_any("arrowSkin", cast.note_skin);
    add_if_any("noteStyle", cast.note_style, Cast().note_style);
    for (const std::string_view key :
         {"splashSkin", "gameOverChar", "gameOverSound", "gameOverLoop", "gameOverEnd"}) {
        if (const auto own = chart.metadata.find(to_lower(key)); own != chart.metadata.end()) {
            add_if_any(key, own->second);
        }
    }
    return text;
}

std::string json_lines(const std::vector<std::string>& lines) {
    return lines.empty() ? "[]" : fmt::format("[\n{}\n\t]", fmt::join(lines, ",\n"));
}

} // namespace

std::vector<Loss> write_legacy(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Conversion conversion(song, chart, output,
                          {.lanes = lanes_up_to(limits::lanes),
                           .sides = 2,
                           .features = {early_notes, mines, note_types, gestures, signatures, stretches,
                                        events, cast, note_skin, voices, credit}});
    conversion.expect_difficulty_in_name("normal");
    MediaCopies(conversion).place_pictures();

    std::vector<Note> notes = conversion.notes();
    // Psych has no place for a note before its first section.
    const TempoMap grid =
        conversion.unbroken_tempo(notes.empty() || conversion.is_own ? time_limit : notes.front().time);
    for (Note& note : notes) {
        const SongTime end = snapped(grid, note.end(), conversion.slack);
        note.time = snapped(grid, note.time, conversion.slack);
        note.length = std::max(end - note.time, SongTime::zero());
    }
    std::ranges::stable_sort(notes, {}, &Note::time);
    const std::string fields = legacy_fields(conversion, grid);
    const std::vector<std::string> sections = SectionText(conversion, grid).of(notes);
    return conversion.finish(fmt::format("{{\n{}\t\"notes\": {},\n\t\"events\": {}\n}}\n", fields,
                                         json_lines(sections),
                                         json_lines(psych_event_lines(conversion, file_offset(grid)))));
}

std::string write_legacy_notes(const Chart& chart, std::span<const TypedNote> notes) {
    const auto field = [&](std::string_view key) {
        const auto found = chart.metadata.find(key);
        return found == chart.metadata.end() ? std::string_view() : std::string_view(found->second);
    };
    if (parse_integer(field("strumlinesize")).value_or(usual_keys) != usual_keys) {
        throw ConvertError("this chart numbers its keys by name; convert it to enigma first");
    }
    // Before Psych 1.0 the first keys are those of whoever has the turn in the section.
    const auto* sections = dynamic_cast<const SectionNotation*>(chart.notation.get());
    const bool is_player_first =
        field("format").find("_v1") != std::string_view::npos || notes.empty() ||
        (sections != nullptr && sections->must_hit_at(notes.front().time + written_rounding));
    std::string text;
    for (const TypedNote& note : notes) {
        const int number = ((note.side == 0) == is_player_first ? 0 : chart.lanes.count) + note.lane;
        text += legacy_entry(note.time + file_offset(chart.tempo), number, note.length) + ",\n";
    }
    return text;
}

} // namespace tutti::charts::funkin
