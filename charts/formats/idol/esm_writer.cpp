#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/idol/esm_notation.h"
#include "charts/formats/idol/esm_token.h"
#include "charts/formats/idol/section_grid.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/scroll_changes.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

/// The layout is the one that the format's guide asks for, and that `check --style` holds a chart to.
namespace tutti::charts::idol {
namespace esm {
namespace {

/// A time in two parts, which meet at the mark that lines up from line to line.
struct SpeltTime {
    std::string beat;
    std::string rest;
    SongTime time{};
};

/// Writes times, leaving out what carries over from the one before.
class Speller {
public:
    Speller(const Sections& sections, double slack) : grid_(sections, slack), slack_(slack) {}

    /// The time that a reader will make of it.
    SongTime placed(SongTime time) const {
        const std::optional<SectionPlace> place = grid_.place_of(time);
        return place && place->line ? place->time : from_seconds(rounded(to_seconds(time), slack_ / 2));
    }

    SpeltTime spell(SongTime time) {
        const std::optional<SectionPlace> place = grid_.place_of(time);
        if (!place || !place->line) {
            return in_seconds(placed(time));
        }
        const auto [numerator, denominator] = *place->line;
        const std::array now{place->section, place->bar, numerator / denominator};
        const auto same = last_ ? std::ranges::mismatch(now, *last_).in1 - now.begin() : 0;
        last_ = now;
        return {fmt::format("{}{}{}", same < 1 ? fmt::to_string(now[0]) : "",
                            same < 2 ? fmt::format(":{}", now[1]) : "",
                            same < 3 ? fmt::format("_{}", now[2]) : ""),
                fmt::format("+{}/{}", numerator % denominator, denominator), place->time};
    }

    /// For a later point of a hold. It counts on from the time before, past the end of the beat or the bar,
    /// so that each bar still starts with a line that names it.
    SpeltTime spell_onward(SongTime time) {
        constexpr long long longest_in_parts = 2;
        const std::optional<SectionPlace> place = grid_.place_of(time);
        if (!place || !place->line || !last_ || place->section != (*last_)[0]) {
            return spell(time);
        }
        auto& [section, bar, beat] = *last_;
        const int denominator = place->line->denominator;
        const double whole_bars = static_cast<double>(place->bar - bar) * place->beats_per_bar;
        const long long parts = (std::llround(whole_bars) - beat) * denominator + place->line->numerator;
        if (whole_bars != std::round(whole_bars) || parts < 0) {
            return spell(time);
        }
        if (parts <= longest_in_parts * denominator) {
            return {"", fmt::format("+{}/{}", parts, denominator), place->time};
        }
        beat += parts / denominator;
        return {fmt::format("_{}", beat), fmt::format("+{}/{}", parts % denominator, denominator),
                place->time};
    }

    static SpeltTime in_seconds(SongTime time) { return {"", decimal(to_seconds(time), 1e-7), time}; }

    /// The next time is spelt in full.
    void start_afresh() { last_.reset(); }

private:
    SectionGrid grid_;
    double slack_;
    /// Section, bar and beat.
    std::optional<std::array<long long, 3>> last_;
};

class NoteLines {
public:
    NoteLines(const Chart& chart, Speller& speller, Losses& losses)
        : chart_(chart), speller_(speller), losses_(losses) {}

    std::string text_of(std::span<const Note> notes) {
        speller_.start_afresh();
        std::optional<SongTime> finale_start =
            chart_.ensemble ? std::optional(chart_.ensemble->start) : std::nullopt;
        for (auto first = notes.begin(), next = first; first != notes.end(); first = next) {
            const SongTime time = speller_.placed(first->time);
            next = std::find_if(first, notes.end(),
                                [&](const Note& note) { return speller_.placed(note.time) != time; });
            if (finale_start && *finale_start <= first->time) {
                start_line(*std::exchange(finale_start, std::nullopt)) += '?';
            }
            add_chord({first, next});
        }
        std::size_t width = 0;
        for (const SpeltTime& line : lines_) {
            width = std::max(width, line.beat.size());
        }
        std::string text;
        for (const SpeltTime& line : lines_) {
            text += fmt::format("{:>{}}{}\n", line.beat, width, line.rest);
        }
        return text;
    }

private:
    std::string& start_line(SongTime time) { return lines_.emplace_back(speller_.spell(time)).rest; }

    void add_chord(std::vector<Note> chord) {
        std::ranges::stable_sort(chord, {}, [](const Note& note) {
            return std::pair(note.kind != NoteKind::ensemble, bool{note.hold});
        });
        bool is_line_open = false;
        for (const Note& note : chord) {
            if (note.kind == NoteKind::ensemble && chart_.ensemble) {
                start_line(note.time) += '!';
                start_line(chart_.ensemble->end) += '~';
                continue;
            }
            if (!is_line_open) {
                start_line(note.time);
            }
            add_note(note, lines_.back());
            is_line_open = !note.hold;
        }
    }

    void add_note(const Note& note, SpeltTime& line) {
        const NoteDetails& details = chart_.details_of(note);
        const bool is_flick = note.kind == NoteKind::flick;
        const bool is_skill = note.skill && !is_flick && ++skills_ <= most_skills;
        losses_.lose_if((note.skill && !is_skill) || std::ranges::any_of(details.path, &Node::skill),
                        "only five taps or heads of holds stay skill notes");
        line.rest +=
            point(is_flick ? letter_of(details.direction) : (is_skill ? "S" : "O"), note.lane, details.group);
        SongTime before = line.time;
        for (const Node& node : chart_.path_of(note)) {
            // Each point must be later than the last.
            const SpeltTime time = speller_.placed(node.time) > before
                                       ? speller_.spell_onward(node.time)
                                       : Speller::in_seconds(before + SongTime(1));
            before = time.time;
            line.rest += "=" + time.beat + time.rest;
            line.rest += node.kind == NodeKind::turn
                             ? point("", node.lane, 0)
                             : point(node.kind == NodeKind::flick ? letter_of(node.direction) : "O",
                                     node.lane, node.group);
        }
    }

    std::string_view letter_of(Direction direction) {
        constexpr std::array<std::string_view, 5> letters{"U", "L", "R", "U", "D"};
        losses_.lose_if(direction == Direction::any, "flicks that go any way become upward ones");
        return letters.at(static_cast<std::size_t>(direction));
    }

    std::string point(std::string_view letter, float lane, std::uint32_t group) const {
        return fmt::format("@{}{}{}", letter, decimal(lane - (chart_.lanes.count - 1) / 2.0, 1e-6),
                           group == 0 ? "" : fmt::format("G{}", chart_.scroll.groups[group].number));
    }

    const Chart& chart_;
    Speller& speller_;
    Losses& losses_;
    /// `rest` grows into the whole line.
    std::vector<SpeltTime> lines_;
    int skills_ = 0;
};

std::string header_of(Conversion& conversion) {
    const Chart& chart = conversion.chart;
    constexpr std::array<std::size_t, 7> by_tier{0, 0, 1, 2, 3, 4, 4};
    const std::string_view difficulty = difficulties.at(
        by_tier.at(static_cast<std::size_t>(chart.difficulty.empty() ? Tier::expert : chart.tier)));
    conversion.lose_if(!chart.difficulty.empty() && !equal_ignoring_case(chart.difficulty, difficulty),
                       fmt::format("the difficulty '{}' becomes {}", chart.difficulty, difficulty));
    const double level = std::clamp(std::round(chart.level * 2) / 2, 1.0, highest_level + 0.5);
    conversion.lose_if(chart.level != 0 && level != chart.level, fmt::format("the level becomes {}", level));

    // A chart with no header is an expert one of no level.
    std::string text = conversion.is_own && chart.level == 0
                           ? ""
                           : fmt::format("{}_LEVEL_{}{}\n", difficulty, std::floor(level),
                                         level != std::floor(level) ? "+" : "");
    if (chart.lanes.count != (difficulty == "EASY" || difficulty == "NORMAL" ? 7 : 9)) {
        text += fmt::format("lane={}\n", chart.lanes.count);
    }
    if (!chart.video_id.empty()) {
        text += fmt::format("v={}\n", chart.video_id);
    }
    if (chart.stop) {
        text += fmt::format("stop={}\n", decimal(to_seconds(*chart.stop), 1e-7));
    }
    return text;
}

std::string speed_lines(const Scroll& scroll, Speller& speller) {
    std::string text;
    for (std::size_t group = 0; group < scroll.groups.size(); ++group) {
        std::vector<ScrollSpeed> speeds = scroll_speeds(scroll, group);
        // No time is negative, and every group starts at 1.
        const ScrollSpeed first{{}, factor_at(speeds, {})};
        speeds.erase(speeds.begin());
        std::erase_if(speeds, [](const ScrollSpeed& speed) { return speed.time <= SongTime::zero(); });
        if (rounded(first.factor, 1e-6) != 1) {
            speeds.insert(speeds.begin(), first);
        }
        speller.start_afresh();
        std::string opening = fmt::format("\nG{}", scroll.groups[group].number);
        for (const ScrollSpeed& speed : speeds) {
            const SpeltTime time = speller.spell(speed.time);
            text += fmt::format("{}>{}{}@{}\n", std::exchange(opening, "  "), time.beat, time.rest,
                                decimal(std::clamp(speed.factor, -speed_limit, speed_limit), 1e-6));
        }
    }
    return text;
}

} // namespace
} // namespace esm

std::vector<Loss> write_esm(const Song& song, const Chart& chart, Output& output) {
    using enum Feature;
    Conversion conversion(song, chart, output,
                          {.lanes = {5, 7, 9, 11},
                           .usual_lanes = !chart.difficulty.empty() && chart.tier <= Tier::normal ? 7 : 9,
                           .hands = 2,
                           .features = {half_lanes, slides, turns, flicks, skills, finale, signatures, speeds,
                                        groups, early_end, level, video_id}});
    MediaCopies media(conversion);
    media.place_music();
    media.place_pictures();

    std::string text = esm::header_of(conversion);
    const Sections sections = sections_of(conversion.chart.tempo, 1, 0, conversion.slack);
    for (const auto& [number, section] : sections) {
        text += fmt::format("{}#{}:{}:{}\n", number, decimal(section.offset), decimal(section.beats_per_bar),
                            decimal(section.bpm));
    }
    esm::Speller speller(sections, conversion.slack);
    text += esm::speed_lines(conversion.chart.scroll, speller) + "\n";
    return conversion.finish(
        text + esm::NoteLines(conversion.chart, speller, conversion).text_of(conversion.notes()));
}

std::string write_esm_notes(const Chart& chart, std::span<const TypedNote> notes) {
    if (!notes.empty() && notes.front().time < SongTime::zero()) {
        throw ConvertError("an Ensemble Stars chart has no notes before its music starts");
    }
    const auto* notation = dynamic_cast<const esm::Notation*>(chart.notation.get());
    esm::Speller speller(notation != nullptr ? notation->sections() : Sections(), foreign_slack);
    Chart part;
    part.lanes = chart.lanes;
    const std::vector<Note> typed = typed_notes(notes, part);
    Losses ignored;
    return esm::NoteLines(part, speller, ignored).text_of(typed);
}

} // namespace tutti::charts::idol
