#include "charts/formats/idol/bestdori_dump.h"
#include "charts/formats/idol/bestdori_tempo.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/tidy.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

/// A bare list, as Bestdori's editor takes it, with an object or a point of a slide to a line.
namespace tutti::charts::idol {
namespace bestdori {
namespace {

/// Beat 0 is the start of the music. Where that is on no beat, the first bar gets a tempo of its own, which
/// leads to a bar line.
std::map<double, double> tempos_of(Conversion& conversion) {
    const TempoMap grid = conversion.unbroken_tempo(SongTime::zero());
    const double start = grid.beat_at(SongTime::zero());
    std::map<double, double> bpm_from_beat;
    double origin = std::round(start);
    double joins = origin;
    if (std::abs(to_seconds(grid.time_at(origin))) > conversion.slack) {
        constexpr double lead_in = 4;
        conversion.lose_if(conversion.chart.notes->summary().count > 0,
                           "the first bar gets a tempo of its own, as beat 0 is the start of the music");
        joins = grid.bar_at(start + lead_in / 2).end_beat;
        origin = joins - lead_in;
        const double bpm = lead_in * 60 / to_seconds(grid.time_at(joins));
        bpm_from_beat[0] = rounded(bpm, bpm * 1e-7);
    }
    for (const TempoSegment& segment : grid.segments()) {
        bpm_from_beat[rounded(std::max(segment.beat, joins) - origin, 1e-9)] = segment.bpm;
    }
    return bpm_from_beat;
}

class ObjectText {
public:
    ObjectText(const Chart& chart, const TempoMap& tempo, double slack, Losses& losses)
        : chart_(chart), tempo_(tempo), slack_(slack), losses_(losses) {}

    std::string of(const Note& note) {
        const NoteDetails& details = chart_.details_of(note);
        const bool is_flick = note.kind == NoteKind::flick;
        const std::string head =
            place(note.time, note.lane) + flag(note.skill, "skill") + flag(details.charge, "charge");
        if (note.hold) {
            losses_.lose_if(is_flick, "flicks that do not end their hold become plain points");
            return hold_text(note, head);
        }
        if (is_flick && (details.direction == Direction::left || details.direction == Direction::right)) {
            return fmt::format(R"(  {{"type": "Directional", {}, "direction": "{}", "width": {}}})", head,
                               details.direction == Direction::left ? "Left" : "Right", details.width);
        }
        return fmt::format(R"(  {{"type": "Single", {}{}}})", head, flick_flag(is_flick, details.direction));
    }

private:
    static std::string flag(bool is_set, std::string_view name) {
        return is_set ? fmt::format(R"(, "{}": true)", name) : "";
    }

    std::string flick_flag(bool is_flick, Direction direction) {
        losses_.lose_if(is_flick && direction != Direction::any,
                        "flicks up, down or at the end of a hold may go any way");
        return flag(is_flick, "flick");
    }

    std::string hold_text(const Note& note, const std::string& head) {
        const NoteDetails& details = chart_.details_of(note);
        std::vector<std::string> points{head};
        const Path path = chart_.path_of(note);
        for (const Node& node : path) {
            const bool is_flick = node.kind == NodeKind::flick;
            const bool is_last = &node == &path.back();
            losses_.lose_if(is_flick && !is_last, "flicks that do not end their hold become plain points");
            points.push_back(place(node.time, node.lane) + flag(node.kind == NodeKind::turn, "hidden") +
                             flag(node.skill, "skill") + flick_flag(is_flick && is_last, node.direction));
        }
        const bool is_long =
            details.hold_style == HoldStyle::straight && (slack_ == exact_slack || !is_slide(note, details));
        return fmt::format("  {{\"type\": \"{}\", \"connections\": [\n    {{{}}}\n  ]}}",
                           is_long ? "Long" : "Slide", fmt::join(points, "},\n    {"));
    }

    std::string place(SongTime time, float lane) const {
        const SongTime near = snapped(tempo_, time, slack_);
        const double beat = tempo_.beat_at(near);
        const double beats_a_second = tempo_.bpm_at(near) / 60;
        const std::optional<Fraction> line = on_grid(beat, tempo_.bpm_at(near), exact_slack);
        // Fewer decimals could carry it over a change of tempo, where they are worth more time.
        const double few = rounded(beat, slack_ / 2 * beats_a_second);
        const bool few_serve = std::abs(to_seconds(tempo_.time_at(few) - time)) <= slack_;
        return fmt::format(R"("beat": {}, "lane": {})",
                           decimal(line ? line->value() : (few_serve ? few : beat), 1e-8 * beats_a_second),
                           lane);
    }

    const Chart& chart_;
    const TempoMap& tempo_;
    double slack_;
    Losses& losses_;
};

/// Games pass over a `System` object, so one can say what a saved post would.
std::string header_object(Conversion& conversion, const std::string& music) {
    const Chart& chart = conversion.chart;
    std::string text =
        fmt::format(R"(  {{"type": "System", "beat": 0, "data": {}, "title": {}, "artists": {})",
                    json_text(music), json_text(conversion.song.title), json_text(conversion.song.artist));
    if (!chart.difficulty.empty()) {
        const int index = std::clamp(static_cast<int>(chart.tier) - static_cast<int>(Tier::easy), 0,
                                     static_cast<int>(difficulties.size()) - 1);
        const std::string_view name = difficulties.at(static_cast<std::size_t>(index));
        conversion.lose_if(!equal_ignoring_case(chart.difficulty, name),
                           fmt::format("the difficulty '{}' becomes {}", chart.difficulty, name));
        text += fmt::format(R"(, "diff": {})", index);
    }
    if (chart.level != 0) {
        text += fmt::format(R"(, "level": {})", chart.level);
    }
    if (!conversion.credit().empty()) {
        text += fmt::format(R"(, "author": {{"nickname": {}}})", json_text(conversion.credit()));
    }
    return text + "}";
}

} // namespace
} // namespace bestdori

std::vector<Loss> write_bestdori(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Capacity capacity{
        .lanes = {bandori_lanes},
        .usual_lanes = bandori_lanes,
        .hands = 2,
        .features = {half_lanes, slides, turns, flicks, wide_flicks, skills, fever, credit, level}};
    // No game plays a negative beat, but a chart that has one already keeps it.
    if (song.format == output.format().name) {
        capacity.features.push_back(early_notes);
    }
    Conversion conversion(song, chart, output, std::move(capacity));
    MediaCopies media(conversion);
    media.place_pictures();

    const std::map<double, double> bpm_from_beat = bestdori::tempos_of(conversion);
    std::vector<std::string> objects;
    objects.reserve(bpm_from_beat.size());
    for (const auto& [beat, bpm] : bpm_from_beat) {
        objects.push_back(
            fmt::format(R"(  {{"type": "BPM", "beat": {}, "bpm": {}}})", decimal(beat), decimal(bpm)));
    }
    objects.insert(objects.begin() + 1, bestdori::header_object(conversion, media.copy_music()));
    const TempoMap tempo(bestdori::BeatTimes(bpm_from_beat).forward_segments(), {});
    bestdori::ObjectText text(conversion.chart, tempo, conversion.slack, conversion);
    for (const Note& note : conversion.notes()) {
        objects.push_back(text.of(note));
    }
    return conversion.finish(fmt::format("[\n{}\n]\n", fmt::join(objects, ",\n")));
}

std::string write_bestdori_notes(const Chart& chart, std::span<const TypedNote> notes) {
    if (chart.notation == nullptr) {
        throw ConvertError("this chart is timed in seconds; convert it to bestdori first");
    }
    Chart part;
    const std::vector<Note> typed = typed_notes(notes, part);
    Losses ignored;
    bestdori::ObjectText text(part, chart.tempo, foreign_slack, ignored);
    std::string lines;
    for (const Note& note : typed) {
        lines += text.of(note) + ",\n";
    }
    return lines;
}

} // namespace tutti::charts::idol
