#include "charts/formats/funkin/legacy/sections.h"

#include "charts/formats/funkin/legacy/key_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::charts::funkin {
namespace {

std::string legacy_type_name(const json::Value& type) {
    static constexpr std::array<std::string_view, 6> numbered{"",          "Alt Animation", "Hey!",
                                                              "Hurt Note", "GF Sing",       "No Animation"};
    if (type.type() == json::Value::Type::boolean) {
        return std::string(numbered[type.boolean() == true ? 1 : 0]);
    }
    if (type.type() == json::Value::Type::number) {
        for (std::size_t index = 0; index < numbered.size(); ++index) {
            if (type.number() == static_cast<double>(index)) {
                return std::string(numbered[index]);
            }
        }
    }
    return type.text();
}

} // namespace

std::optional<json::Document> SectionReader::parse() {
    // Old files repeat the lists beside the `song` object, before it or after. Only those inside it count.
    bool is_wrapped = false;
    const auto start_afresh = [&] {
        if (!std::exchange(is_wrapped, true) && !(sections_.empty() && events_.empty())) {
            *this = SectionReader(*source_, file_);
        }
    };
    using Add = bool (SectionReader::*)(const json::Value&);
    const auto inside = [&](Add add) {
        return [&, add](const json::Value& value) {
            start_afresh();
            return (this->*add)(value);
        };
    };
    const auto beside = [&](Add add) {
        return [&, add](const json::Value& value) { return is_wrapped || (this->*add)(value); };
    };
    notes_.reserve_for_whole_file();
    std::optional<json::Document> document =
        json::parse(*source_, {{"song/notes/*/sectionNotes", inside(&SectionReader::add_entry)},
                               {"notes/*/sectionNotes", beside(&SectionReader::add_entry)},
                               {"song/notes", inside(&SectionReader::add_section)},
                               {"notes", beside(&SectionReader::add_section)},
                               {"song/events", inside(&SectionReader::add_event_group)},
                               {"events", beside(&SectionReader::add_event_group)}});
    if (document && document->root()["song"].is_object()) {
        start_afresh();
    }
    return document;
}

bool SectionReader::add_entry(const json::Value& entry) {
    // A float holds every whole number up to here.
    constexpr int highest = 1 << 24;
    if (entry.at(0).is_null() || entry.at(1).is_null()) {
        source_->warning(entry.offset(), "this entry is skipped: a note is written [time, key, length]");
        return true;
    }
    const SongTime time = fields_.milliseconds(entry.at(0));
    const int number = fields_.integer(entry.at(1), 0, -highest, highest);
    if (number < 0) {
        return add_event(time, entry, 2);
    }
    highest_number_ = std::max(highest_number_, number);
    const json::Value& length = entry.at(2);
    const bool has_length = !length.is_string() || !length.string().empty();
    const Note note{.time = time,
                    .length = has_length ? fields_.milliseconds(length) : SongTime::zero(),
                    .lane = static_cast<float>(number),
                    .source = entry.offset()};
    return entry.at(3).is_null() ? notes_.add(note, {}) : notes_.add(note, {legacy_type_name(entry.at(3))});
}

bool SectionReader::add_section(const json::Value& section) {
    constexpr double longest = 1e6;
    if (sections_.size() == limits::events) {
        source_->error(section.offset(), fmt::format("more than {} sections", limits::events));
        return false;
    }
    fields_.list(section["sectionNotes"]);
    Section& added =
        sections_.emplace_back(Section{.notes_end = notes_.notes().size(),
                                       .source = section.offset(),
                                       .must_hit = fields_.boolean(section["mustHitSection"], false),
                                       .alt_animation = fields_.boolean(section["altAnim"], false),
                                       .dancer_sings = fields_.boolean(section["gfSection"], false)});
    if (const double beats = fields_.number(section["sectionBeats"], 0); beats > 0) {
        added.beats = std::min(beats, longest);
    }
    // Editors leave a BPM of 0 in sections that were never given one.
    if (fields_.boolean(section["changeBPM"], false) && fields_.number(section["bpm"], 0) != 0) {
        added.bpm = fields_.bpm(section["bpm"], 1);
    }
    return true;
}

bool SectionReader::add_event_group(const json::Value& group) {
    if (!group.at(0).number() || !group.at(1).is_array()) {
        source_->warning(group.offset(),
                         "this entry is skipped: events are written [time, [[name, value, value]]]");
        return true;
    }
    const SongTime time = fields_.milliseconds(group.at(0));
    return std::ranges::all_of(group.at(1).items(),
                               [&](const auto& event) { return add_event(time, event, 0); });
}

bool SectionReader::add_event(SongTime time, const json::Value& fields, std::size_t first) {
    if (events_.size() == limits::events) {
        source_->error(fields.offset(), fmt::format("more than {} events", limits::events));
        return false;
    }
    if (fields.at(first).is_string() && !fields.at(first).string().empty()) {
        events_.push_back({time,
                           fields.at(first).text(),
                           {fields.at(first + 1).text(), fields.at(first + 2).text()},
                           file_,
                           fields.offset()});
    }
    return true;
}

void SectionReader::place_notes(Chart& chart, const json::Value& song, SongTime shift) {
    const KeyLayout layout(song, highest_number_, fields_);
    // Since Psych 1.0 the first keys are always the player's.
    const bool sides_are_fixed = song["format"].string().find("_v1") != std::string_view::npos;
    std::size_t index = 0;
    for (const Section& section : sections_) {
        for (; index < section.notes_end; ++index) {
            Note& note = notes_.notes()[index];
            const KeyLayout::Key key = layout.key_of(static_cast<int>(note.lane));
            const bool is_players = key.on_first_side == (sides_are_fixed || section.must_hit);
            note.lane = static_cast<float>(key.lane);
            note.side = is_players ? 0 : 1;
            if (section.dancer_sings && is_players == section.must_hit) {
                notes_.imply_gesture(note, Gesture::dancer_sings);
            } else if (section.alt_animation && !is_players) {
                notes_.imply_gesture(note, Gesture::sing_alt);
            }
        }
    }
    chart.lanes.count = layout.keys();
    notes_.move_into(chart, shift);
}

} // namespace tutti::charts::funkin
