#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/view/block_index.h"
#include "charts/formats/funkin/view/header.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/tempo_steps.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace tutti::charts::funkin {
namespace {

/// The type for each entry of the chart's details. A variant that is a number keeps it; names take those
/// left.
std::vector<unsigned> view_types_of(const Chart& chart) {
    std::array<std::string, PackedNote::types> names;
    for (const NoteDetails& details : chart.details) {
        if (const auto number = parse_integer(details.variant); number > 0 && number < PackedNote::types) {
            names.at(*number) = details.variant;
        }
    }
    std::vector<unsigned> types;
    for (const NoteDetails& details : chart.details) {
        auto* name = std::ranges::find(names, details.variant);
        if (name == names.end() && (name = std::find(names.begin() + 1, names.end(), "")) != names.end()) {
            *name = details.variant;
        }
        types.push_back(name == names.end() ? 0 : static_cast<unsigned>(name - names.begin()));
    }
    return types;
}

std::optional<PackedNote> packed(Conversion& conversion, const Note& note, unsigned type) {
    const std::int64_t position = (note.time + PackedNote::position_unit / 2) / PackedNote::position_unit;
    if (conversion.lose_if(position > PackedNote::last_position, "notes after 254 days are dropped") ||
        conversion.lose_if(note.side >= PackedNote::strumlines,
                           "notes past the fourth strumline are dropped") ||
        conversion.lose_if(note.kind == NoteKind::mine && type == 0, "mines are dropped")) {
        return std::nullopt;
    }
    if (note.details != 0) {
        const NoteDetails& details = conversion.chart.details_of(note);
        conversion.lose_if(!details.variant.empty() && parse_integer(details.variant) != type,
                           "note types lose their names, and get numbers from 1 to 15 while those last");
        conversion.lose_if(note.kind == NoteKind::mine, "mines become ordinary notes with a type number");
    }
    std::int64_t duration = 0;
    if (note.hold) {
        duration = std::max<std::int64_t>(
            (note.length + PackedNote::duration_unit / 2) / PackedNote::duration_unit, 1);
        const SongTime end = position * PackedNote::position_unit + duration * PackedNote::duration_unit;
        if (!conversion.lose_if(duration > PackedNote::longest_duration, "holds are cut at 40.955 s")) {
            conversion.lose_if(std::chrono::abs(end - note.end()) > std::chrono::milliseconds(1),
                               "the lengths of holds are rounded to 5 ms");
        }
    }
    return PackedNote::pack(position, std::min(duration, PackedNote::longest_duration),
                            static_cast<unsigned>(note.lane), type, note.side);
}

void write_cbin(Conversion& conversion, std::ostream& out) {
    const std::vector<unsigned> types = view_types_of(conversion.chart);
    std::vector<PackedNote> block;
    const auto flush = [&] {
        out.write(reinterpret_cast<const char*>(block.data()),
                  std::ssize(block) * std::streamsize{sizeof(PackedNote)});
        block.clear();
    };
    conversion.for_each_note([&](const Note& note) {
        if (const std::optional<PackedNote> word = packed(conversion, note, types[note.details])) {
            block.push_back(*word);
        }
        if (block.size() == block_notes) {
            flush();
        }
    });
    flush();
}

std::string view_signature(const Meter& meter) {
    const Meter whole = whole_signature(meter);
    return fmt::format("{}/{}", whole.numerator, whole.denominator);
}

std::string tween_options(SongTime tween, std::string_view name = "tween") {
    return tween > SongTime::zero() ? fmt::format(" {} true duration {}", name, to_seconds(tween)) : "";
}

/// Empty for an action that has no tag.
std::string tag_for(const Action& action) {
    if (const auto* countdown = std::get_if<actions::Countdown>(&action)) {
        return fmt::format("ctd {}", countdown->step);
    }
    if (const auto* overlay = std::get_if<actions::Overlay>(&action)) {
        return fmt::format("{} alpha {} color 0x{:08X}{}",
                           overlay->kind == actions::Overlay::Kind::noise ? "noise" : "vignt", overlay->alpha,
                           overlay->colour, tween_options(overlay->tween));
    }
    if (const auto* fov = std::get_if<actions::SetFov>(&action)) {
        return fmt::format("fov {}{}", fov->factor, tween_options(fov->tween));
    }
    if (const auto* shake = std::get_if<actions::Shake>(&action);
        shake != nullptr && shake->layer == actions::Layer::all) {
        return fmt::format("shake {}{} axis {}", shake->pixels, tween_options(shake->tween),
                           static_cast<int>(shake->axis));
    }
    return {};
}

void write_tagged_events(Conversion& conversion, std::ostream& out) {
    const TempoMap& tempo = conversion.chart.tempo;
    std::multimap<SongTime, std::string> tags;
    for (const auto& [time, change] : tempo_changes(tempo)) {
        tags.emplace(time, fmt::format("bpm {}{}", change.bpm, tween_options(change.tween, "intrp")));
    }
    for (const Meter& meter : tempo.meters()) {
        // The header starts the first bar at 0; any other start takes an event.
        if (const SongTime time = tempo.time_at(meter.beat);
            time != SongTime::zero() || &meter != tempo.meters().data()) {
            tags.emplace(time, "sig " + view_signature(meter));
        }
    }
    for (const Event& event : conversion.chart.events) {
        bool is_lost = event.actions.empty();
        for (const Action& action : event.actions) {
            if (std::string tag = tag_for(action); !tag.empty()) {
                tags.emplace(event.time, std::move(tag));
            } else {
                is_lost |= !is_in_tempo_map(action);
            }
        }
        if (is_lost) {
            conversion.lose_event(event);
        }
    }
    for (const auto& [time, tag] : tags) {
        out << fmt::format("pos {} {}\n", in_milliseconds(time), tag);
    }
}

void write_view_characters(const Cast& cast, std::ostream& out) {
    // By `Role`. Funkin' View needs all three lines, so a character with no place gets its usual one.
    constexpr std::array<std::string_view, 4> roles{"player", "enemy", "other", "other"};
    constexpr std::array<StagePoint, 4> places{{{200, 300}, {-700, 300}, {-100, 300}, {-400, 300}}};
    constexpr StagePoint usual_camera{0, 45};
    out << "Characters:\n";
    for (const Role role : {Role::opponent, Role::dancer, Role::player, Role::extra}) {
        for (const Character& character : cast.characters) {
            std::string name = printable(trim(character.name));
            std::ranges::replace(name, ':', '-');
            if (character.role == role && !name.empty()) {
                const StagePoint place =
                    character.position.value_or(places.at(static_cast<std::size_t>(role)));
                const StagePoint camera = character.camera.value_or(usual_camera);
                out << fmt::format("{}, {}\npos {} {}\ncam {} {}\n", name,
                                   roles.at(static_cast<std::size_t>(role)), place.x, place.y, camera.x,
                                   camera.y);
            }
        }
    }
}

void write_view_header(Conversion& conversion, const StemNames& stems, std::ostream& out) {
    const Song& song = conversion.song;
    const Chart& chart = conversion.chart;
    const auto* difficulty = std::ranges::find_if(view_difficulties, [&](std::string_view name) {
        return equal_ignoring_case(name, chart.difficulty);
    });
    conversion.lose_if(difficulty == view_difficulties.end(), "the difficulty becomes Custom");
    conversion.lose_if(chart.cast.note_style != Cast().note_style, "the note style is dropped");
    out << fmt::format(
               "Title: {}\nArtist: {}\nGenre: {}\nSpeed: {:.9g}\nBPM: {}\nTime Signature: {}\nStage: {}\n",
               printable(song.title), printable(song.artist), printable(song.genre),
               speed_of(chart) * pixels_per_second / 1000, chart.tempo.segments().front().bpm,
               view_signature(chart.tempo.meters().front()),
               chart.cast.stage.empty() ? "stage" : printable(chart.cast.stage))
        << fmt::format("Instrumental: {}\nVoices: {}{}{}\n", stems.music, stems.opponent,
                       stems.opponent.empty() || stems.player.empty() ? "" : ", ", stems.player)
        << fmt::format("Mania: {}\nDifficulty: #{}\n", chart.lanes.count,
                       std::min(difficulty - view_difficulties.begin() + 1, std::ssize(view_difficulties)));
    write_view_characters(chart.cast, out);
}

} // namespace

std::vector<Loss> write_view(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Conversion conversion(song, chart, output,
                          {.lanes = lanes_up_to(PackedNote::columns),
                           .sides = limits::sides,
                           .features = {mines, note_types, ramps, signatures, events, cast, voices, genre}});
    const StemNames stems = copy_stems(conversion);
    MediaCopies(conversion).place_pictures();
    output.write("header.txt", [&](std::ostream& out) { write_view_header(conversion, stems, out); });
    output.write("events.txt", [&](std::ostream& out) { write_tagged_events(conversion, out); });
    output.write("chart.cbin", [&](std::ostream& out) { write_cbin(conversion, out); });
    return conversion.losses();
}

} // namespace tutti::charts::funkin
