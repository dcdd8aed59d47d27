#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/idol/livesim_lines.h"
#include "charts/formats/idol/livesim_notation.h"
#include "charts/formats/idol/section_grid.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/scroll_changes.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace tutti::charts::idol {
namespace livesim {
namespace {

enum class Type : std::uint8_t { hit = 1, hold_start = 7, tick = 8, hold_end = 9 };

int flick_type(Direction direction) {
    constexpr std::array types{6, 2, 3, 4, 5};
    return types.at(static_cast<std::size_t>(direction));
}

class NoteText {
public:
    NoteText(const Chart& chart, const Sections& sections, double slack, Losses& losses)
        : chart_(chart), sections_(sections), grid_(sections, slack), slack_(slack), losses_(losses) {}

    /// An empty line sets each four bars apart.
    std::string of(std::span<const Note> notes) {
        std::string text;
        std::optional<std::pair<long long, long long>> phrase;
        for (const Note& note : notes) {
            const SectionPlace place = grid_.place_of(note.time).value_or(SectionPlace());
            const std::pair now(place.section, place.bar / 4);
            text += std::exchange(phrase, now).value_or(now) != now ? "\n" : "";
            text += note.hold ? hold_lines(note) : "h " + head_fields(note);
        }
        return text;
    }

private:
    std::string head_fields(const Note& note) {
        const NoteDetails& details = chart_.details_of(note);
        // The reader calls a type that it does not know by its number.
        const std::optional<long long> numbered =
            chart_.scroll.unit == ScrollUnit::track ? parse_integer(details.variant) : std::nullopt;
        losses_.lose_if(!details.variant.empty() && !numbered && details.visibility == Visibility::always,
                        "notes of other types become plain notes");
        const int plain = static_cast<int>(note.hold ? Type::hold_start : Type::hit);
        before_ = -time_limit;
        return fields(note.time, note.lane,
                      note.kind == NoteKind::flick ? flick_type(details.direction)
                                                   : numbered.value_or(plain));
    }

    std::string hold_lines(const Note& note) {
        std::string lines = "n " + head_fields(note);
        const Path path = chart_.path_of(note);
        for (const Node& node : path) {
            const int plain = static_cast<int>(&node == &path.back() ? Type::hold_end : Type::tick);
            lines += "n " + fields(node.time, node.lane,
                                   node.kind == NodeKind::flick ? flick_type(node.direction) : plain);
        }
        return fmt::format("l {}\n{}", path.size() + 1, lines);
    }

    std::string fields(SongTime time, float lane, long long type) {
        const float inside = std::clamp(lane, 0.0F, static_cast<float>(chart_.lanes.count - 1));
        losses_.lose_if(inside != lane, "notes outside the lanes move to the nearest");
        return fmt::format("{} {} 0 {}\n", time_fields(time), inside, type);
    }

    /// Each point of a hold must be later than the last.
    std::string time_fields(SongTime time) {
        if (const std::optional<SectionPlace> place = grid_.place_of(time); place && place->time > before_) {
            // Thirds need no more decimals than give the same microsecond.
            const double exact_beats = 1e-8 * sections_.at(place->section).bpm / 60;
            before_ = place->time;
            return fmt::format("{} {} {}", place->section, place->bar, decimal(place->beats, exact_beats));
        }
        before_ = std::max(from_seconds(rounded(to_seconds(time), slack_ / 2)), before_ + SongTime(2));
        return fmt::format("-1 {} 0", decimal(to_seconds(before_), 1e-7));
    }

    const Chart& chart_;
    const Sections& sections_;
    SectionGrid grid_;
    double slack_;
    Losses& losses_;
    SongTime before_{};
};

std::string timing_lines(const Scroll& scroll, const Sections& sections) {
    const std::vector<ScrollSpeed> speeds = scroll_speeds(scroll, 0);
    const double usual = scroll.unit == ScrollUnit::track ? scroll.units_per_second : default_speed;
    const auto speed_text = [&](double factor) {
        return decimal(std::clamp(factor * usual, -speed_limit, speed_limit), 1e-5);
    };
    std::string text = "\n# d OFFSET BPM BEATS SPEED, and i OFFSET SPEED\n";
    std::set<SongTime> offsets;
    for (const auto& [number, section] : sections) {
        const SongTime offset = from_seconds(section.offset);
        offsets.insert(offset);
        text += fmt::format("d {} {} {} {}\n", decimal(section.offset), decimal(section.bpm),
                            decimal(section.beats_per_bar), speed_text(factor_at(speeds, offset)));
    }
    // The file's first speed covers all earlier time, so it needs a line only if the next comes before a `d`.
    const bool needs_first = speeds.size() > 1 && speeds[1].time <= *offsets.begin();
    for (std::size_t index = needs_first ? 0 : 1; index < speeds.size(); ++index) {
        const SongTime time = index == 0 ? std::min(speeds[0].time, speeds[1].time - std::chrono::seconds(1))
                                         : speeds[index].time;
        if (!offsets.contains(time)) {
            text +=
                fmt::format("i {} {}\n", decimal(to_seconds(time), 1e-7), speed_text(speeds[index].factor));
        }
    }
    return text;
}

} // namespace
} // namespace livesim

std::vector<Loss> write_livesim(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Conversion conversion(
        song, chart, output,
        {.lanes = {bandori_lanes, sif_lanes},
         .usual_lanes = bandori_lanes,
         .hands = 2,
         .features = {early_notes, half_lanes, slides, flicks, note_types, signatures, speeds}});
    conversion.expect_difficulty_in_name();
    MediaCopies media(conversion);
    media.place_pictures();

    std::string text;
    const auto add_setting = [&](std::string_view keyword, const std::string& value) {
        text += value.empty() ? "" : fmt::format("{} {}\n", keyword, printable(value));
    };
    add_setting("title", song.title);
    add_setting("artist", song.artist);
    add_setting("mode", conversion.chart.lanes.count == sif_lanes ? "sif" : "bandori");
    add_setting("audio", media.copy_music());
    const Sections sections =
        sections_of(conversion.chart.tempo, 0, -to_seconds(time_limit), conversion.slack);
    text += livesim::timing_lines(conversion.chart.scroll, sections);
    text += "\n# h SECTION BAR BEAT LANE ORIGIN TYPE; a hold is l COUNT, and so many n lines like it\n";
    return conversion.finish(
        text +
        livesim::NoteText(conversion.chart, sections, conversion.slack, conversion).of(conversion.notes()));
}

std::string write_livesim_notes(const Chart& chart, std::span<const TypedNote> notes) {
    const auto* notation = dynamic_cast<const LivesimNotation*>(chart.notation.get());
    const Sections sections = notation != nullptr ? notation->sections() : Sections();
    Chart part;
    part.lanes = chart.lanes;
    const std::vector<Note> typed = typed_notes(notes, part);
    Losses ignored;
    return livesim::NoteText(part, sections, foreign_slack, ignored).of(typed);
}

} // namespace tutti::charts::idol
