#include "charts/formats/events/tagged_events.h"

#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace tutti::charts {
namespace {

/// The `name value` pairs that follow a tag's own value.
class TagOptions {
public:
    TagOptions(const WrittenEvent& event, std::size_t first, std::initializer_list<std::string_view> known) {
        for (std::size_t index = first; index < event.values.size(); index += 2) {
            std::string name = to_lower(event.values[index]);
            if (std::ranges::find(known, name) == known.end()) {
                throw BadEventValue(fmt::format("'{}' is not one of its options: {}", name,
                                                fmt::join(known.begin(), known.end(), ", ")));
            }
            if (event.value(index + 1).empty()) {
                throw BadEventValue(fmt::format("'{}' has no value", name));
            }
            values_.emplace(std::move(name), event.values[index + 1]);
        }
    }

    double number(const std::string& name, double fallback) const {
        const auto found = values_.find(name);
        return found == values_.end() ? fallback : event_number(found->second, name);
    }

    SongTime tween() const {
        constexpr SongTime usual = std::chrono::milliseconds(500);
        const auto found = values_.find("duration");
        const SongTime length =
            found == values_.end() ? usual : event_length(found->second, "duration", std::chrono::seconds(1));
        return is_on("tween") || is_on("intrp") ? std::max(length, SongTime::zero()) : SongTime::zero();
    }

    Rgba colour(Rgba fallback) const {
        const auto found = values_.find("color");
        if (found == values_.end()) {
            return fallback;
        }
        const std::string text = to_lower(found->second);
        const char* const end = text.data() + text.size();
        Rgba colour = 0;
        if (text.size() != std::string_view("0xRRGGBBAA").size() || !text.starts_with("0x") ||
            std::from_chars(text.data() + 2, end, colour, 16).ptr != end) {
            throw BadEventValue(fmt::format("color must be written 0xRRGGBBAA, not '{}'", found->second));
        }
        return colour;
    }

private:
    bool is_on(const std::string& name) const {
        const auto found = values_.find(name);
        const std::string text = found == values_.end() ? "false" : to_lower(found->second);
        if (text != "true" && text != "false") {
            throw BadEventValue(fmt::format("{} must be true or false, not '{}'", name, text));
        }
        return text == "true";
    }

    std::map<std::string, std::string_view> values_;
};

Meaning countdown_tag(const WrittenEvent& event) {
    const double step = event_number(event.value(0), "the step");
    const bool is_step = step == 0 || step == 1 || step == 2 || step == 3;
    return is_step ? does(actions::Countdown{static_cast<int>(step)}) : does();
}

Meaning overlay_tag(const WrittenEvent& event, actions::Overlay::Kind kind) {
    const TagOptions options(event, 0, {"alpha", "color", "tween", "duration"});
    return does(actions::Overlay{kind, options.number("alpha", 1), options.colour(actions::Overlay{}.colour),
                                 options.tween()});
}

Meaning shake_tag(const WrittenEvent& event) {
    using Axis = actions::Shake::Axis;
    const double pixels = event_number(event.value(0), "the amount");
    const TagOptions options(event, 1, {"axis", "tween", "duration"});
    const double axis = options.number("axis", 0);
    return does(
        actions::Shake{.pixels = pixels,
                       .axis = axis == 1 ? Axis::horizontal : (axis == 2 ? Axis::vertical : Axis::both),
                       .tween = options.tween()});
}

} // namespace

actions::SetSignature parse_signature(std::string_view text) {
    constexpr int largest = 1024;
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() != 2) {
        throw BadEventValue(fmt::format("a signature is written like 3/4, not '{}'", text));
    }
    return {whole_event_number(parts[0], "the upper number", 1, largest),
            whole_event_number(parts[1], "the lower number", 1, largest)};
}

Meaning translate_tagged_event(const WrittenEvent& event) {
    const std::string tag = to_lower(event.name);
    if (tag == "ctd") {
        return countdown_tag(event);
    }
    if (tag == "bpm") {
        return does(actions::SetTempo{event_bpm(event.value(0)),
                                      TagOptions(event, 1, {"intrp", "tween", "duration"}).tween()});
    }
    if (tag == "sig") {
        return does(parse_signature(event.value(0)));
    }
    if (tag == "vignt" || tag == "noise") {
        return overlay_tag(event,
                           tag == "noise" ? actions::Overlay::Kind::noise : actions::Overlay::Kind::vignette);
    }
    if (tag == "fov") {
        return does(actions::SetFov{positive_event_number(event.value(0), "the factor"),
                                    TagOptions(event, 1, {"tween", "duration"}).tween()});
    }
    return tag == "shake" ? shake_tag(event) : std::nullopt;
}

std::optional<double> duration_in_beats(std::span<const std::string_view> words) {
    const auto name = std::ranges::find_if(
        words, [](std::string_view word) { return equal_ignoring_case(word, "duration"); });
    return words.end() - name < 2 ? std::nullopt : event_beats(name[1]);
}

std::vector<WrittenEvent> read_tagged_events(const Source& source) {
    constexpr std::size_t longest_line = 4096;
    constexpr std::size_t most_words = 16;
    const std::string text = source.read_text().value_or("");
    std::vector<WrittenEvent> events;
    // One event past the limit is enough to have it refused.
    for (std::string_view unread = text;
         !unread.empty() && events.size() <= limits::events && !source.is_hopeless();) {
        const std::string_view line = take_line(unread);
        if (line.empty() || line.starts_with('#') || line.starts_with("//")) {
            continue;
        }
        const auto offset_of = [&](std::string_view word) {
            return static_cast<SourceOffset>(word.data() - text.data());
        };
        const std::vector<std::string_view> words = split_words(line.substr(0, longest_line));
        if (words.size() < 3 || words.size() > most_words || line.size() > longest_line ||
            !equal_ignoring_case(words[0], "pos")) {
            source.warning(offset_of(line), "this line is skipped: an event is written 'pos MILLISECONDS TAG "
                                            "...', or 'pos 32b TAG ...' on a beat");
            continue;
        }
        const std::optional<double> beat = event_beats(words[1]);
        const std::optional<double> milliseconds = beat ? 0 : parse_number(words[1]);
        if (const auto time = milliseconds ? checked_time(*milliseconds / 1000) : std::nullopt) {
            events.push_back({.time = *time,
                              .name = valid_utf8(words[2]),
                              .values = {words.begin() + 3, words.end()},
                              .source = offset_of(words[2]),
                              .beats = {.start = beat, .length = duration_in_beats(words)}});
        } else {
            source.error(offset_of(words[1]),
                         "expected a time in milliseconds, such as 1500.25, or a beat, such as 32b");
        }
    }
    return events;
}

} // namespace tutti::charts
