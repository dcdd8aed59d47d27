#include "charts/formats/idol/chart_builder.h"

#include <fmt/format.h>

#include <cmath>

namespace tutti::charts::idol {

void ChartBuilder::add(Note note, NoteDetails details) {
    if (notes_.size() >= limits::notes_in_memory) {
        if (!has_errors()) {
            source_.error(note.source,
                          fmt::format("more than the limit of {} notes", limits::notes_in_memory));
        }
        return;
    }
    const auto likeness = [](const NoteDetails& of) {
        return std::tuple(of.variant, of.group, of.speed, of.direction, int{of.width}, int{of.colour},
                          of.charge);
    };
    if (!details.path.empty()) {
        note.hold = true;
        note.length = details.path.back().time - note.time;
        note.details = chart().add_details(std::move(details));
    } else if (likeness(details) != likeness(chart().details.front())) {
        const auto [entry, is_new] = shared_.try_emplace(likeness(details));
        if (is_new) {
            entry->second = chart().add_details(std::move(details));
        }
        note.details = entry->second;
    }
    notes_.push_back(note);
}

std::optional<SongTime> ChartBuilder::time(double seconds, std::size_t offset) const {
    const std::optional<SongTime> time = checked_time(seconds);
    if (!time) {
        source_.error(offset,
                      fmt::format("the time is past the limit of {:.0f} seconds", to_seconds(time_limit)));
    }
    return time;
}

bool ChartBuilder::accepts_bpm(double bpm, std::size_t offset) const {
    const bool is_valid = bpm > 0 && bpm <= limits::bpm;
    if (!is_valid) {
        source_.error(offset, fmt::format("the BPM must be above 0 and at most {:.0f}", limits::bpm));
    }
    return is_valid;
}

bool ChartBuilder::accepts_speed(double speed, std::size_t offset) const {
    const bool is_valid = std::abs(speed) <= speed_limit;
    if (!is_valid) {
        source_.error(offset, fmt::format("the speed is past the limit of {:.0f}", speed_limit));
    }
    return is_valid;
}

bool ChartBuilder::accepts_lane(double lane, std::size_t offset) const {
    const bool is_valid = std::abs(lane) <= lane_limit;
    if (!is_valid) {
        source_.error(offset, fmt::format("the lane is past the limit of {:.0f}", lane_limit));
    }
    return is_valid;
}

bool ChartBuilder::accepts_change(std::size_t offset) {
    const bool is_valid = ++changes_ <= limits::events;
    if (!is_valid) {
        source_.error(offset, fmt::format("more than {} sections and changes of speed", limits::events));
    }
    return is_valid;
}

Song ChartBuilder::finish(std::string_view rules, int lanes) {
    if (notes_.empty() && !has_errors()) {
        source_.warning({}, "the chart has no notes");
    }
    chart().rules = rules;
    chart().lanes.count = lanes;
    chart().lanes.thumbs = true;
    chart().notes = store_notes(std::move(notes_));
    return std::move(song_);
}

} // namespace tutti::charts::idol
