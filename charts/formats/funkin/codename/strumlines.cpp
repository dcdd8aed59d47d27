#include "charts/formats/funkin/codename/strumlines.h"

#include "charts/formats/funkin/basics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::charts::funkin::codename {
namespace {

/// Only the first `limits::sides` can have notes; the rest bring characters on stage.
constexpr std::size_t most_strumlines = 64;

/// The values of a strumline's `type`.
enum LineType { opponents = 0, players = 1 };

bool sings_alt(const AltSinging& alt_singing, const Note& note) {
    const auto toggles = alt_singing.find(note.side);
    if (toggles == alt_singing.end()) {
        return false;
    }
    const auto next = toggles->second.upper_bound(note.time);
    return next != toggles->second.begin() && std::prev(next)->second;
}

} // namespace

std::optional<json::Document> Strumlines::parse() {
    notes_.reserve_for_whole_file();
    return json::parse(*source_,
                       {{"strumLines/*/notes", [this](const json::Value& note) { return add_note(note); }},
                        {"strumLines", [this](const json::Value& line) { return add_line(line); }}});
}

bool Strumlines::add_note(const json::Value& note) {
    constexpr int any = 1 << 20;
    if (!note.is_object()) {
        fields_.complain(note, R"(a note such as {"time": 1000, "id": 2})");
        return true;
    }
    return notes_.add(
        {.time = fields_.milliseconds(note["time"]),
         .length = fields_.milliseconds(note["sLen"]),
         .lane = static_cast<float>(fields_.integer(note["id"], 0, -any, any)),
         .source = note.offset(),
         .details = static_cast<std::uint32_t>(std::max(fields_.integer(note["type"], 0, -any, any), 0))},
        {});
}

bool Strumlines::add_line(const json::Value& line) {
    if (!line.is_object()) {
        fields_.complain(line, R"(a strumline such as {"type": 1, "notes": []})");
        return line.is_null();
    }
    if (lines_.size() == most_strumlines) {
        source_->error(line.offset(), fmt::format("more than {} strumlines", most_strumlines));
        return false;
    }
    fields_.list(line["notes"]);
    const int type = fields_.integer(line["type"], opponents, 0, 255);
    const CharacterIndex side = next_side(type);
    const CharacterIndex by_type = type == opponents ? opponent : (type == players ? player : dancer);
    lines_.push_back(
        {.notes_end = notes_.notes().size(),
         .source = line.offset(),
         .side = side,
         .role = static_cast<Role>(
             side < dancer ? side : character_called(line["position"].string()).value_or(by_type)),
         .keys = fields_.integer(line["keyCount"], usual_keys, 1, limits::lanes),
         .is_visible = fields_.boolean(line["visible"], true),
         .characters = texts_of(line["characters"]),
         .vocals_suffix = fields_.text(line["vocalsSuffix"])});
    return true;
}

CharacterIndex Strumlines::next_side(int type) const {
    const CharacterIndex lead = type == players ? player : opponent;
    if ((type == players || type == opponents) && std::ranges::count(lines_, lead, &Line::side) == 0) {
        return lead;
    }
    return dancer + static_cast<int>(
                        std::ranges::count_if(lines_, [](const Line& line) { return line.side >= dancer; }));
}

std::vector<CharacterIndex> Strumlines::sides() const {
    std::vector<CharacterIndex> all;
    std::ranges::transform(lines_, std::back_inserter(all), &Line::side);
    return all;
}

std::vector<Voice> Strumlines::voices() const {
    std::vector<Voice> all;
    for (const Line& line : lines_) {
        // Strumlines may share a file, which is then the player's.
        if (!line.vocals_suffix.empty() && line.side == player) {
            all.insert(all.begin(), {.names = {line.vocals_suffix}});
        } else if (!line.vocals_suffix.empty()) {
            all.push_back({.names = {line.vocals_suffix}, .part = AudioStem::Part::other_voice});
        }
    }
    return all;
}

void Strumlines::fill_cast(Cast& cast) const {
    for (Character& character : cast.characters) {
        character.name.clear();
    }
    std::size_t notes_before = 0;
    for (const Line& line : lines_) {
        const auto side = static_cast<std::size_t>(line.side);
        // With no notes of its own, a character would sing along with the lead whose role it has.
        const bool is_silent = std::exchange(notes_before, line.notes_end) == line.notes_end;
        const bool stands_by = is_silent && line.side >= dancer && line.role != Role::dancer;
        cast.characters.resize(std::max(cast.characters.size(), side + 1));
        cast.characters[side] = {line.characters.empty() ? "" : line.characters.front(),
                                 stands_by ? Role::extra : line.role};
    }
    for (const Line& line : lines_) {
        for (std::size_t index = 1; index < line.characters.size(); ++index) {
            cast.characters.push_back({line.characters[index], line.side < dancer ? line.role : Role::extra});
        }
    }
}

void Strumlines::place_notes(Chart& chart, const json::Value& type_names, const AltSinging& alt_singing) {
    if (fields_.list(type_names).size() > limits::note_types) {
        source_->error(type_names.offset(), fmt::format("more than {} note types", limits::note_types));
        return;
    }
    const auto own = std::ranges::find(lines_, player, &Line::side);
    const int keys = chart.lanes.count = own == lines_.end() ? usual_keys : own->keys;
    int shown_sides = chart.lanes.sides;
    std::vector<Note>& notes = notes_.notes();
    std::size_t index = 0;
    std::size_t kept = 0;
    for (const Line& line : lines_) {
        if (index < line.notes_end && line.side >= limits::sides) {
            source_->warning(
                line.source,
                fmt::format("the notes of this strumline are skipped: Tutti plays {}", limits::sides));
            index = line.notes_end;
        }
        if (index < line.notes_end && line.keys > keys) {
            source_->warning(
                line.source,
                fmt::format("this strumline's {} keys are folded onto the player's {}", line.keys, keys),
                "lane-range");
        }
        if (index < line.notes_end && line.is_visible) {
            shown_sides = std::max(shown_sides, line.side + 1);
        }
        for (; index < line.notes_end; ++index) {
            Note& note = notes[kept++] = notes[index];
            note.side = static_cast<std::uint8_t>(line.side);
            note.lane = note.lane < static_cast<float>(line.keys)
                            ? std::fmod(note.lane, static_cast<float>(keys))
                            : note.lane;
            notes_.set_type(note, {note.details == 0 ? "" : type_names.at(note.details - 1).string()});
            if (sings_alt(alt_singing, note)) {
                notes_.imply_gesture(note, Gesture::sing_alt);
            }
        }
    }
    notes.resize(kept);
    notes_.move_into(chart, SongTime::zero());
    chart.lanes.hidden_sides = std::max(chart.lanes.sides - shown_sides, 0);
}

} // namespace tutti::charts::funkin::codename
