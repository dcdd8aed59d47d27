#pragma once

#include "charts/chart.h"
#include "charts/formats/json/checked.h"

namespace tutti::charts::funkin {

/// Reads the kinds of value that the JSON formats share.
class Fields : public json::Checked {
public:
    using json::Checked::Checked;

    /// 0 if absent.
    SongTime milliseconds(const json::Value& value) const {
        if (const double seconds = value.bare_number() / 1000;
            seconds >= 0 && seconds <= to_seconds(time_limit)) {
            return from_seconds(seconds);
        }
        const std::optional<SongTime> time = checked_time(number(value, 0) / 1000);
        if (!time) {
            complain(value, "a time within 1000 days");
        }
        return time.value_or(SongTime::zero());
    }
    double bpm(const json::Value& value, double fallback) const;
    /// 1 if absent.
    double speed(const json::Value& value) const;
};

/// Adds an object's strings, numbers and booleans.
void add_metadata(Metadata& metadata, const json::Value& object);

/// A list's elements as text, or a bare value as a list of one.
std::vector<std::string> texts_of(const json::Value& value);

} // namespace tutti::charts::funkin
