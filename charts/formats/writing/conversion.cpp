#include "charts/formats/writing/conversion.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "charts/formats/writing/fit_lanes.h"
#include "charts/formats/writing/music_sync.h"
#include "charts/formats/writing/tempo_steps.h"
#include "charts/formats/writing/tidy.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <ostream>

namespace tutti::charts {
namespace {

/// A song that is read from a folder may have charts of several formats.
bool was_read_from(const Chart& chart, const Format& format) {
    if (chart.files.empty()) {
        return false;
    }
    Diagnostics ignored;
    const Source source(chart.files.front(), ignored);
    return format_of(Candidate(source)) == &format;
}

void check_fits_memory(const Chart& chart) {
    if (chart.notes->summary().count > limits::notes_in_memory) {
        throw ConvertError(fmt::format("a chart of more than {} notes converts only as it is, to funkin-view",
                                       limits::notes_in_memory));
    }
}

std::vector<Note> every_note(const Chart& chart) {
    check_fits_memory(chart);
    std::vector<Note> notes;
    for (NoteStream stream(*chart.notes); stream.peek() != nullptr; stream.pop()) {
        notes.push_back(*stream.peek());
    }
    return notes;
}

std::string counts_text(std::span<const int> counts) {
    if (counts.size() == 1) {
        return fmt::to_string(counts.front());
    }
    return std::ssize(counts) == counts.back()
               ? fmt::format("1 to {}", counts.back())
               : fmt::format("{} or {}", fmt::join(counts.first(counts.size() - 1), ", "), counts.back());
}

} // namespace

Conversion::Conversion(const Song& source_song, const Chart& source_chart, Output& to, Capacity of_format)
    : song(source_song), output(to), capacity(std::move(of_format)),
      is_own(was_read_from(source_chart, to.format())), slack(is_own ? exact_slack : foreign_slack),
      shift(music_shift(source_chart, capacity)), chart(adapted(source_chart)) {
    count_chart_losses(song, chart, capacity, *this);
    for (const AudioStem& stem : chart.audio) {
        lose_if(stem.offset != music_of(chart)->offset, "a voice loses its offset from the instrumental");
    }
    const auto is_written = [&](const Action& action) {
        return is_in_tempo_map(action) ||
               (std::holds_alternative<actions::SetScrollSpeed>(action) && capacity.has(Feature::stretches));
    };
    for (const Event& event : chart.events) {
        if (!capacity.has(Feature::events) &&
            (event.actions.empty() || !std::ranges::all_of(event.actions, is_written))) {
            lose_event(event);
        }
    }
}

int Conversion::lanes_for(const Chart& source) const {
    const std::vector<int>& counts = capacity.lanes;
    const std::string_view format = output.format().name;
    if (const int asked = output.request().lanes; asked != 0) {
        if (!std::ranges::binary_search(counts, asked)) {
            throw ConvertError(fmt::format("{} has {} lanes, not {}", format, counts_text(counts), asked));
        }
        return asked;
    }
    const int own = source.lanes.count;
    if (is_own || std::ranges::binary_search(counts, own)) {
        return own;
    }
    if (own > counts.back()) {
        throw ConvertError(
            fmt::format("the chart has {0} lanes, and {1} holds at most {2}; --lanes {2} fits it", own,
                        format, counts.back()));
    }
    return *std::ranges::lower_bound(counts, std::max(own, capacity.usual_lanes));
}

Chart Conversion::adapted(Chart source) {
    const int lanes = lanes_for(source);
    source.lanes.count = source.lanes.count == 0 ? lanes : source.lanes.count;
    if (shift != SongTime::zero()) {
        lose_if(source.notes->summary().count > 0,
                fmt::format("all times are {0} ms {1}, as {2} starts the music so much {1}",
                            milliseconds_text(std::chrono::abs(shift)),
                            shift > SongTime::zero() ? "later" : "earlier", output.format().name));
        delay_chart(source, every_note(source), shift);
    }
    const auto is_off_lanes = [&](const Note& note) {
        return note.lane !=
               std::clamp(std::round(note.lane), 0.0F, static_cast<float>(source.lanes.count - 1));
    };
    const auto off_lanes = std::ranges::count_if(source.notes->in_memory(), is_off_lanes);
    // A slide that loses its shape may come to lie on other notes.
    const bool is_unsettled =
        straighten_slides(source) || (off_lanes > 0 && !capacity.has(Feature::half_lanes));
    const bool is_asked = output.request().lanes != 0 && !(is_own && lanes == source.lanes.count);
    if (is_asked || is_unsettled || lanes != source.lanes.count) {
        lose(static_cast<std::uint64_t>(off_lanes), "notes between lanes move to the nearest");
        lose_if(!is_asked && lanes != source.lanes.count,
                fmt::format("the chart's {} lanes are spread over {}", source.lanes.count, lanes));
        fit_lanes(source, every_note(source),
                  {lanes, is_asked ? std::optional(capacity.hands) : std::nullopt}, *this);
    }
    return source;
}

bool Conversion::straighten_slides(Chart& source) {
    bool has_any = false;
    for (const Note& note : source.notes->in_memory()) {
        // A note that has a path shares its details with no other.
        NoteDetails& details = source.details[note.details];
        if (!capacity.has(Feature::slides)) {
            if (lose_if(is_slide(note, details), "slides become plain holds in their first lane")) {
                details.path.erase(details.path.begin(), details.path.end() - 1);
                details.path.back().lane = note.lane;
                has_any = true;
            }
        } else if (!capacity.has(Feature::turns)) {
            const auto is_turn = [](const Node& node) { return node.kind == NodeKind::turn; };
            has_any |= lose_if(std::erase_if(details.path, is_turn) > 0,
                               "slides lose their turns that are not judged");
        }
    }
    return has_any;
}

std::vector<Note> Conversion::notes() {
    check_fits_memory(chart);
    std::vector<Note> kept;
    for_each_note([&](const Note& note) { kept.push_back(note); });
    return kept;
}

void Conversion::lose_event(const Event& event) {
    if (!event.name.empty()) {
        lose(1, fmt::format("'{}' events are dropped", event.name));
        return;
    }
    lose_if(!event.actions.empty() && std::holds_alternative<actions::FollowCamera>(event.actions.front()),
            "the sections no longer aim the camera");
}

void Conversion::expect_difficulty_in_name(std::string_view otherwise) {
    const std::string ending = to_lower(chart.difficulty);
    const std::string stem = to_lower(utf8_of(output.request().out.stem()));
    const bool is_usual = ending == otherwise && split_file_name(output.request().out).difficulty.empty();
    lose_if(!stem.ends_with(ending) && !is_usual,
            fmt::format("the difficulty '{}' is dropped; only the end of the file's name can say one",
                        chart.difficulty));
}

std::optional<SongTime> Conversion::preview_start() const {
    const Preview& preview = song.preview;
    return preview.start && preview.file.empty() ? std::max(*preview.start + shift, SongTime::zero())
                                                 : preview.start;
}

TempoMap Conversion::unbroken_tempo(SongTime earliest) {
    // Other games' tricks with the tempo would come to millions of bars.
    constexpr double fastest_foreign = 10'000;
    return unbroken(chart.tempo,
                    {.earliest = earliest,
                     .slack = slack,
                     .slowest_bpm = is_own ? 0.0 : 1.0,
                     .fastest_bpm = is_own ? limits::bpm : fastest_foreign},
                    *this);
}

void Conversion::check_length(double bars) const {
    if (bars >= static_cast<double>(limits::events)) {
        throw ConvertError(fmt::format("the chart is too long for {}: it has more than {} bars",
                                       output.format().name, limits::events));
    }
}

std::vector<Loss> Conversion::finish(std::string_view text) {
    output.write(output.request().out.filename(), [&](std::ostream& out) { out << text; });
    return losses();
}

bool is_in_tempo_map(const Action& action) {
    return std::holds_alternative<actions::SetTempo>(action) ||
           std::holds_alternative<actions::SetSignature>(action);
}

std::vector<Note> typed_notes(std::span<const TypedNote> typed, Chart& chart) {
    std::vector<Note> notes;
    for (const TypedNote& given : typed) {
        Note note{.time = given.time,
                  .length = given.length,
                  .lane = static_cast<float>(given.lane),
                  .side = static_cast<std::uint8_t>(given.side),
                  .hold = given.length > SongTime::zero()};
        if (given.flick && note.hold) {
            note.details =
                chart.add_details({.path = {{note.end(), note.lane, NodeKind::flick, *given.flick}}});
        } else if (given.flick) {
            note.kind = NoteKind::flick;
            note.details = chart.add_details({.direction = *given.flick});
        }
        notes.push_back(note);
    }
    return notes;
}

} // namespace tutti::charts
