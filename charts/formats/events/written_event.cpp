#include "charts/formats/events/written_event.h"

#include "charts/formats/reach.h"
#include "charts/typed_time.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts {
namespace {

[[noreturn]] void reject_value(std::string_view text, std::string_view what, std::string_view expected) {
    constexpr std::size_t longest_quote = 40;
    throw BadEventValue(
        text.empty() ? fmt::format("{} is missing", what)
                     : fmt::format("{} must be {}, not '{}'", what, expected, text.substr(0, longest_quote)));
}

/// One name can be repeated in a million events.
constexpr std::size_t longest_event_name = 256;

void shorten(std::string& name) {
    if (name.size() > longest_event_name) {
        name = valid_utf8(std::string_view(name).substr(0, longest_event_name));
        name.shrink_to_fit();
    }
}

void shorten_names(Event& event) {
    constexpr std::size_t most_values = 8;
    shorten(event.name);
    if (event.values.size() > most_values) {
        event.values.resize(most_values);
        event.values.shrink_to_fit();
    }
    std::ranges::for_each(event.values, shorten);
    for (Action& action : event.actions) {
        if (auto* character = std::get_if<actions::SetCharacter>(&action)) {
            shorten(character->name);
        } else if (auto* forced = std::get_if<actions::PlayAnimation>(&action)) {
            shorten(forced->animation);
        } else if (auto* idle = std::get_if<actions::SetIdleAnimation>(&action)) {
            shorten(idle->animation);
        }
    }
}

} // namespace

double event_number(std::string_view text, std::string_view what) {
    const std::optional<double> number = parse_number(text);
    if (!number) {
        reject_value(text, what, "a number");
    }
    return *number;
}

double positive_event_number(std::string_view text, std::string_view what) {
    const double number = event_number(text, what);
    if (number <= 0) {
        reject_value(text, what, "above 0");
    }
    return number;
}

int whole_event_number(std::string_view text, std::string_view what, int lowest, int highest) {
    const double number = event_number(text, what);
    if (number < lowest || number > highest || number != std::floor(number)) {
        reject_value(text, what, fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return static_cast<int>(number);
}

double event_bpm(std::string_view text) {
    const double bpm = positive_event_number(text, "the BPM");
    if (bpm > limits::bpm) {
        reject_value(text, "the BPM", fmt::format("at most {}", limits::bpm));
    }
    return bpm;
}

SongTime event_length(std::string_view text, std::string_view what, SongTime unit) {
    return event_beats(text) ? unit : from_seconds(event_number(text, what) * to_seconds(unit));
}

std::optional<double> event_beats(std::string_view text) {
    constexpr double most_beats = 1e9;
    const std::optional<double> beats = parse_beat(text);
    return beats && std::abs(*beats) <= most_beats ? beats : std::nullopt;
}

Meaning EventLog::leave_out(const Chart& chart, const WrittenEvent& event, std::string_view form) {
    warn_once(chart, event, form);
    return does();
}

void EventLog::warn_once(const Chart& chart, const WrittenEvent& event, std::string_view form) {
    std::string message =
        fmt::format("Tutti does not play '{}' events{}{}", event.name, form.empty() ? "" : " ", form);
    if (warnings_.size() <= limits::diagnostics && warnings_.insert(message).second) {
        diagnostics_->report(Severity::warning, chart.files[event.file], event.source, std::move(message),
                             "unknown-event");
    }
}

void EventLog::append(Chart& chart, const WrittenEvent& event, Meaning meaning) {
    if (++count_ > limits::events) {
        if (count_ == limits::events + 1) {
            refuse(chart, event, fmt::format("there are more than {} events", limits::events));
        }
        return;
    }
    if (!meaning) {
        warn_once(chart, event, "");
    }
    chart.events.push_back({.time = std::clamp(event.time, -time_limit, time_limit),
                            .name = event.name,
                            .actions = std::move(meaning).value_or(std::vector<Action>()),
                            .file = event.file,
                            .source = event.source,
                            .values = event.values,
                            .beats = event.beats});
    shorten_names(chart.events.back());
}

void EventLog::refuse(const Chart& chart, const WrittenEvent& event, std::string_view reason) {
    diagnostics_->report(Severity::error, chart.files[event.file], event.source,
                         event.name.empty() ? std::string(reason)
                                            : fmt::format("{}: {}", event.name, reason));
}

std::optional<std::uint32_t> add_file_beside(Chart& chart, std::string_view name, const Source& source,
                                             const std::filesystem::path& folder) {
    const std::filesystem::path& place = folder.empty() ? source.reach().song_folder() : folder;
    const std::filesystem::path found = source.reach().file(name, place);
    chart.files.push_back(found.empty() ? place / path_from_utf8(name) : found);
    return found.empty() ? std::nullopt : std::optional(static_cast<std::uint32_t>(chart.files.size() - 1));
}

} // namespace tutti::charts
