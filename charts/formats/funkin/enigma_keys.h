#pragma once

#include "charts/formats/json/value.h"
#include "charts/formats/source.h"

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace tutti::charts::funkin {

/// Warns of keys that an Enigma file has no use for, once each, and says which was meant.
class EnigmaKeys {
public:
    explicit EnigmaKeys(const Source& source) : source_(source) {}

    /// All of a chart but its notes and events.
    void check_chart(const json::Value& root);
    /// The top of a file of events.
    void check_event_file(const json::Value& root);
    void check_note(const json::Value& note);
    void check_event(const json::Value& event);

    /// The objects of a file.
    enum class Place : std::uint8_t { chart, metadata, gameplay, event_file, stem, note, event };

private:
    void check(const json::Value& object, Place place);

    const Source& source_;
    std::set<std::pair<Place, std::string>> reported_;
};

/// Whether a key is `right`, or a slip of the hand away from it.
bool resembles(std::string_view key, std::string_view right);

} // namespace tutti::charts::funkin
