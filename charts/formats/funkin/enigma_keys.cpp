#include "charts/formats/funkin/enigma_keys.h"

#include "charts/limits.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace tutti::charts::funkin {
namespace {

using KeyPlace = EnigmaKeys::Place;

struct EnigmaKey {
    KeyPlace place;
    std::string_view name;
    /// What it stands for, or other formats call it.
    std::string_view other_names;
};

constexpr std::array enigma_keys = std::to_array<EnigmaKey>({
    {KeyPlace::chart, "chartVersion"},
    {KeyPlace::chart, "metadata", "meta"},
    {KeyPlace::chart, "gameplay"},
    {KeyPlace::chart, "notes"},
    {KeyPlace::chart, "events"},
    {KeyPlace::chart, "audio", "music"},
    {KeyPlace::metadata, "name", "title song songName"},
    {KeyPlace::metadata, "artist"},
    {KeyPlace::metadata, "difficulty"},
    {KeyPlace::metadata, "freeplayColor", "color"},
    {KeyPlace::gameplay, "strumlineSize", "keys keyCount lanes"},
    {KeyPlace::gameplay, "bpm", "tempo"},
    {KeyPlace::gameplay, "scrollSpeed", "speed"},
    {KeyPlace::gameplay, "noteOffset", "offset"},
    {KeyPlace::gameplay, "noteStyle"},
    {KeyPlace::gameplay, "stage"},
    {KeyPlace::gameplay, "playerChar", "player player1"},
    {KeyPlace::gameplay, "cpuChar", "opponent player2"},
    {KeyPlace::gameplay, "gfChar", "gfVersion"},
    {KeyPlace::gameplay, "additionalChars"},
    {KeyPlace::event_file, "events"},
    {KeyPlace::stem, "file", "path"},
    {KeyPlace::stem, "part"},
    {KeyPlace::note, "t", "time"},
    {KeyPlace::note, "s", "strumline lane d"},
    {KeyPlace::note, "c", "character char side"},
    {KeyPlace::note, "a", "alt animation"},
    {KeyPlace::note, "l", "length len sustain"},
    {KeyPlace::note, "v", "variant type k"},
    {KeyPlace::event, "t", "time"},
    {KeyPlace::event, "e", "event name type"},
    {KeyPlace::event, "v", "value val"},
});

/// In the order of `Place`.
constexpr std::array place_words{
    "at the top of the file", "in \"metadata\"", "in \"gameplay\"", "at the top of the file",
    "in \"audio\"",           "in a note",       "in an event"};

/// These may have keys of the author's own, which `info` lists.
bool takes_own_keys(KeyPlace place) {
    return place <= KeyPlace::event_file;
}

/// Whether so many letters added, dropped, changed or swapped make one text the other.
bool is_within_slips(std::string_view a, std::string_view b, int slips) {
    while (!a.empty() && !b.empty() && to_lower(a[0]) == to_lower(b[0])) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) {
        return std::cmp_less_equal(a.size() + b.size(), slips);
    }
    const auto after = [&](std::size_t of_a, std::size_t of_b) {
        return slips > 0 && is_within_slips(a.substr(of_a), b.substr(of_b), slips - 1);
    };
    const bool is_swap =
        a.size() > 1 && b.size() > 1 && to_lower(a[0]) == to_lower(b[1]) && to_lower(a[1]) == to_lower(b[0]);
    return after(1, 0) || after(0, 1) || after(1, 1) || (is_swap && after(2, 2));
}

bool may_mean(std::string_view written, const EnigmaKey& key) {
    return resembles(written, key.name) ||
           std::ranges::any_of(split_words(key.other_names),
                               [&](std::string_view other) { return resembles(written, other); });
}

/// Empty for a key that looks like the author's own.
std::string advice_on(std::string_view written, const json::Value& object, KeyPlace place) {
    std::vector<std::string_view> usual;
    for (const EnigmaKey& key : enigma_keys) {
        if (key.place == place) {
            if (may_mean(written, key) && (object[key.name].is_null() || !takes_own_keys(place))) {
                return fmt::format("did you mean \"{}\"?", key.name);
            }
            usual.push_back(key.name);
        }
    }
    if (!takes_own_keys(place)) {
        return fmt::format("the keys are {}", fmt::join(usual, ", "));
    }
    const auto* misplaced = std::ranges::find_if(enigma_keys, [&](const EnigmaKey& key) {
        return std::max(key.place, place) <= KeyPlace::gameplay && equal_ignoring_case(key.name, written);
    });
    return misplaced == enigma_keys.end()
               ? ""
               : fmt::format("it belongs {}", place_words.at(static_cast<std::size_t>(misplaced->place)));
}

} // namespace

void EnigmaKeys::check_chart(const json::Value& root) {
    check(root, Place::chart);
    check(root["metadata"], Place::metadata);
    check(root["gameplay"], Place::gameplay);
    for (const json::Value& stem : root["audio"].items()) {
        check(stem, Place::stem);
    }
}

void EnigmaKeys::check_event_file(const json::Value& root) {
    check(root, Place::event_file);
}

void EnigmaKeys::check_note(const json::Value& note) {
    // Millions of notes come this way.
    const auto is_usual = [](const json::Value& member) {
        const char key = member.key().size() == 1 ? member.key()[0] : ' ';
        return key == 't' || key == 's' || key == 'c' || key == 'l' || key == 'a' || key == 'v';
    };
    if (!std::ranges::all_of(note.items(), is_usual)) {
        check(note, Place::note);
    }
}

void EnigmaKeys::check_event(const json::Value& event) {
    check(event, Place::event);
}

void EnigmaKeys::check(const json::Value& object, Place place) {
    constexpr std::size_t longest_shown = 40;
    if (!object.is_object()) {
        return;
    }
    for (const json::Value& member : object.items()) {
        const auto is_it = [&](const EnigmaKey& key) {
            return key.place == place && equal_ignoring_case(key.name, member.key());
        };
        if (reported_.size() >= limits::diagnostics || std::ranges::any_of(enigma_keys, is_it) ||
            !reported_.emplace(place, member.key().substr(0, longest_shown)).second) {
            continue;
        }
        if (const std::string advice = advice_on(member.key(), object, place); !advice.empty()) {
            source_.warning(member.offset(),
                            fmt::format("\"{}\" means nothing {}; {}",
                                        printable(member.key().substr(0, longest_shown)),
                                        place_words.at(static_cast<std::size_t>(place)), advice),
                            "unknown-key");
        }
    }
}

bool resembles(std::string_view key, std::string_view right) {
    // One letter is a slip away from any other.
    const bool is_too_short = std::max(key.size(), right.size()) == 1 || key.empty();
    return is_within_slips(key, right, is_too_short ? 0 : right.size() <= 6 ? 1 : 2);
}

} // namespace tutti::charts::funkin
