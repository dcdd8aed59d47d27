#include "charts/formats/funkin/json_fields.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::funkin {

double Fields::bpm(const json::Value& value, double fallback) const {
    const double bpm = number(value, fallback);
    if (bpm > 0 && bpm <= limits::bpm) {
        return bpm;
    }
    complain(value, fmt::format("a BPM above 0 and at most {}", limits::bpm));
    return fallback;
}

double Fields::speed(const json::Value& value) const {
    const double speed = number(value, 1);
    if (speed <= 0) {
        complain(value, "a speed above 0");
    }
    return speed;
}

void add_metadata(Metadata& metadata, const json::Value& object) {
    for (const json::Value& member : object.items()) {
        if (std::string text = member.text(); object.is_object() && !text.empty()) {
            metadata[to_lower(member.key())] = std::move(text);
        }
    }
}

std::vector<std::string> texts_of(const json::Value& value) {
    std::vector<std::string> texts;
    if (value.is_array()) {
        std::ranges::transform(value.items(), std::back_inserter(texts), &json::Value::text);
    } else if (!value.is_null()) {
        texts.push_back(value.text());
    }
    return texts;
}

} // namespace tutti::charts::funkin
