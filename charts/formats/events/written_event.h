#pragma once

#include "charts/chart.h"
#include "charts/diagnostics.h"
#include "charts/formats/source.h"

#include <set>
#include <stdexcept>

namespace tutti::charts {

/// An event as a file or a script gives it, before its meaning is known.
struct WrittenEvent {
    SongTime time{};
    std::string name;
    std::vector<std::string> values;
    /// Index into `Chart::files`.
    std::uint32_t file = 0;
    SourceOffset source = 0;
    EventBeats beats;

    /// Empty past the last value.
    std::string_view value(std::size_t index) const {
        return index < values.size() ? std::string_view(values[index]) : "";
    }
};

/// What an event does; nothing if its name is unknown.
using Meaning = std::optional<std::vector<Action>>;

template <typename... Actions>
Meaning does(Actions... actions) {
    return std::vector<Action>{std::move(actions)...};
}

/// Thrown for a value that a known event cannot take.
struct BadEventValue : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Each reads one value of an event, or throws `BadEventValue` naming `what` it is.
double event_number(std::string_view text, std::string_view what);
double positive_event_number(std::string_view text, std::string_view what);
int whole_event_number(std::string_view text, std::string_view what, int lowest, int highest);
double event_bpm(std::string_view text);
/// In `unit`s. One in beats is only a stand-in above zero, until the loader applies `EventBeats::length`.
SongTime event_length(std::string_view text, std::string_view what, SongTime unit);

/// The number in `32b`; nothing for any other text.
std::optional<double> event_beats(std::string_view text);

/// Adds events to charts, and says what is wrong with them.
class EventLog {
public:
    explicit EventLog(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

    /// `translate` gives the event's `Meaning`. An unknown name is listed with no effect, and warned of once.
    template <typename Translate>
    void add(Chart& chart, const WrittenEvent& event, const Translate& translate) {
        try {
            append(chart, event, translate(event));
        } catch (const BadEventValue& mistake) {
            refuse(chart, event, mistake.what());
        }
    }

    /// The meaning of a known event in a form that Tutti does not play: none, and one warning for each
    /// `form`.
    Meaning leave_out(const Chart& chart, const WrittenEvent& event, std::string_view form);

private:
    void warn_once(const Chart& chart, const WrittenEvent& event, std::string_view form);
    void append(Chart& chart, const WrittenEvent& event, Meaning meaning);
    void refuse(const Chart& chart, const WrittenEvent& event, std::string_view reason);

    Diagnostics* diagnostics_;
    std::set<std::string> warnings_;
    std::size_t count_ = 0;
};

/// Lists the file of that name in the song's folder, or in `folder`, among the chart's files, in any letter
/// case and whether or not it exists. Returns its index if it does.
std::optional<std::uint32_t> add_file_beside(Chart& chart, std::string_view name, const Source& source,
                                             const std::filesystem::path& folder = {});

} // namespace tutti::charts
