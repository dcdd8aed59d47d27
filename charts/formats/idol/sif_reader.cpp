#include "charts/formats/format.h"
#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/idol/json_fields.h"
#include "charts/formats/idol/tempo_guess.h"

#include <limits>

namespace tutti::charts::idol {
namespace sif {
namespace {

using json::Value;

/// The values of `effect`.
enum Effect { plain = 1, token = 2, hold = 3, star = 4, swing = 11, swing_hold = 13 };

struct MapNote {
    Note note;
    NoteDetails details;
    /// Swings that share it form a chain.
    double chain = 0;
};

/// A map stands alone, or inside the game server's answer.
const Value& note_list(const Value& root) {
    return root.is_array() ? root : root["response_data"]["live_info"].at(0)["notes_list"];
}

NoteDetails details_of(const Value& object, int effect, const Source& source) {
    const json::Checked checked(source);
    NoteDetails details{
        .swing = effect == swing || effect == swing_hold, .star = effect == star, .token = effect == token};
    if (details.swing) {
        details.variant = "swing";
    } else if (details.star || details.token) {
        details.variant = details.star ? "star" : "token";
    } else if (effect != plain && effect != hold) {
        source.warning(object["effect"].offset(),
                       fmt::format("the unknown effect {} is played as a plain note", effect));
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

std::optional<MapNote> read_note(const Value& object, const ChartBuilder& builder, const Source& source) {
    const json::Checked checked(source);
    const std::optional<double> seconds = required_number(object, "timing_sec", source);
    const bool has_position = required_number(object, "position", source).has_value();
    const int position = has_position ? checked.integer(object["position"], 0, 1, sif_lanes) : 0;
    const int effect = checked.integer(object["effect"], plain, 0, std::numeric_limits<int>::max());
    const std::optional<SongTime> time = seconds ? builder.time(*seconds, object.offset()) : std::nullopt;
    if (!time || position == 0) {
        return std::nullopt;
    }
    MapNote read{{.time = *time, .lane = static_cast<float>(sif_lanes - position), .source = object.offset()},
                 details_of(object, effect, source),
                 checked.number(object["notes_level"], 1)};
    if (effect == hold || effect == swing_hold) {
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
} // namespace sif

namespace {

bool is_sif(const Candidate& file) {
    const json::Document outline = outline_of(file);
    return !sif::note_list(outline.root()).at(0)["timing_sec"].is_null();
}

Song read_sif(const Source& source, const ReadOptions& /*options*/) {
    const std::optional<json::Document> document = json::parse(source);
    if (!document) {
        return {};
    }
    ChartBuilder builder(source);
    std::vector<sif::MapNote> notes;
    for (const json::Value& object : sif::note_list(document->root()).items()) {
        if (std::optional<sif::MapNote> note = sif::read_note(object, builder, source)) {
            notes.push_back(std::move(*note));
        }
    }
    std::ranges::stable_sort(notes, {}, [](const sif::MapNote& read) { return read.note.time; });
    sif::aim_swings(notes);
    for (sif::MapNote& read : notes) {
        builder.add(read.note, std::move(read.details));
    }
    builder.chart().tempo = guess_tempo(builder.notes());
    return builder.finish("sif", sif_lanes);
}

} // namespace

extern const Format sif_format{.name = "sif", .extensions = ".json", .recognises = is_sif, .read = read_sif};

} // namespace tutti::charts::idol
