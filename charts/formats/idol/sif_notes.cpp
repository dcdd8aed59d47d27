#include "charts/formats/idol/sif_notes.h"

#include "charts/formats/idol/json_fields.h"
#include "charts/formats/idol/tempo_guess.h"

#include <algorithm>
#include <limits>

namespace tutti::charts::idol::sif {
namespace {

using json::Value;

struct MapNote {
    Note note;
    NoteDetails details;
    /// Swings that share it form a chain.
    double chain = 0;
};

NoteDetails details_of(const Value& object, Effect effect, const Source& source) {
    const json::Checked checked(source);
    NoteDetails details{.swing = effect.swing, .star = effect.star, .token = effect.token};
    if (details.swing) {
        details.variant = "swing";
    } else if (details.star || details.token) {
        details.variant = details.star ? "star" : "token";
    } else if (!effect.is_known) {
        source.warning(
            object["effect"].offset(),
            fmt::format("the unknown effect {} is played as a plain note", object["effect"].text()));
    }
    // Simulators pack colours of their own into larger numbers.
    const double colour = checked.number(object["notes_attribute"], 0);
    if (colour >= 1 && colour <= std::numeric_limits<std::uint8_t>::max()) {
        details.colour = static_cast<std::uint8_t>(colour);
    }
    const double speed = checked.number(object["speed"], 1);
    if (speed >= 1 / speed_limit && speed <= speed_limit) {
        details.speed = static_cast<float>(speed);
    } else {
        checked.complain(object["speed"], fmt::format("a speed above 0 and at most {:.0f}", speed_limit));
    }
    return details;
}

std::optional<MapNote> read_note(const Value& object, ReadEffect read_effect, const ChartBuilder& builder,
                                 const Source& source) {
    const json::Checked checked(source);
    const std::optional<double> seconds = required_number(object, "timing_sec", source);
    const bool has_position = required_number(object, "position", source).has_value();
    const int position = has_position ? checked.integer(object["position"], 0, 1, sif_lanes) : 0;
    const Effect effect =
        read_effect(checked.integer(object["effect"], 1, 0, std::numeric_limits<int>::max()), object);
    const std::optional<SongTime> time = seconds ? builder.time(*seconds, object.offset()) : std::nullopt;
    if (!time || position == 0) {
        return std::nullopt;
    }
    MapNote read{{.time = *time, .lane = static_cast<float>(sif_lanes - position), .source = object.offset()},
                 details_of(object, effect, source),
                 checked.number(object["notes_level"], 1)};
    if (effect.hold) {
        const std::optional<double> length = required_number(object, "effect_value", source);
        const auto end = length ? builder.time(to_seconds(*time) + *length, object.offset()) : std::nullopt;
        if (end && *end > *time) {
            read.details.path = {{.time = *end, .lane = read.note.lane, .source = object.offset()}};
        } else if (end) {
            checked.complain(object["effect_value"], "a hold's length above 0 seconds");
        }
    }
    return read;
}

/// Each swing points at the next of its chain. The last keeps the direction, and a lone one points left.
void aim_swings(std::vector<MapNote>& notes) {
    std::map<double, MapNote*> chain_ends;
    for (MapNote& next : notes) {
        if (!next.details.swing) {
            continue;
        }
        MapNote*& before = chain_ends[next.chain];
        if (before != nullptr && before->note.lane != next.note.lane) {
            before->details.direction =
                next.note.lane > before->note.lane ? Direction::right : Direction::left;
        }
        next.details.direction = before == nullptr ? Direction::left : before->details.direction;
        before = &next;
    }
}

} // namespace

Song read_notes(const Value& list, ReadEffect read_effect, ChartBuilder& builder, const Source& source) {
    std::vector<MapNote> notes;
    for (const Value& object : json::Checked(source).list(list)) {
        if (std::optional<MapNote> note = read_note(object, read_effect, builder, source)) {
            notes.push_back(std::move(*note));
        }
    }
    std::ranges::stable_sort(notes, {}, [](const MapNote& read) { return read.note.time; });
    aim_swings(notes);
    for (MapNote& read : notes) {
        builder.add(read.note, std::move(read.details));
    }
    builder.chart().tempo = guess_tempo(builder.notes());
    return builder.finish("sif", sif_lanes);
}

} // namespace tutti::charts::idol::sif
