#include "charts/formats/funkin/note_list.h"

#include "charts/formats/funkin/basics.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace tutti::charts::funkin {
namespace {

std::optional<Gesture> gesture_named(std::string_view type) {
    static constexpr std::array<std::pair<std::string_view, Gesture>, 7> gestures{{
        {"Alt Anim Note", Gesture::sing_alt},
        {"Alt Animation", Gesture::sing_alt},
        {"Hey!", Gesture::cheer},
        {"GF Sing", Gesture::dancer_sings},
        {"No Anim Note", Gesture::none},
        {"No Animation", Gesture::none},
        {"noanim", Gesture::none},
    }};
    for (const auto& [name, gesture] : gestures) {
        if (equal_ignoring_case(name, type)) {
            return gesture;
        }
    }
    return std::nullopt;
}

} // namespace

bool is_mine_type(std::string_view name) {
    return equal_ignoring_case(name, "Hurt Note") || equal_ignoring_case(name, "hazard") ||
           equal_ignoring_case(name, "instakill");
}

void warn_of_scripted_types(std::span<const Chart> charts, const Source& source) {
    constexpr std::size_t most_named = 5;
    std::set<std::string_view> types;
    for (const Chart& chart : charts) {
        for (const NoteDetails& details : chart.details) {
            if (!details.variant.empty() && !gesture_named(details.variant) &&
                !is_mine_type(details.variant)) {
                types.insert(details.variant);
            }
        }
    }
    if (types.empty()) {
        return;
    }
    const std::size_t named = std::min(types.size(), most_named);
    source.warning(
        {},
        fmt::format(
            "notes of the mod's own types are played as plain notes: '{}'{}",
            fmt::join(types.begin(), std::next(types.begin(), static_cast<std::ptrdiff_t>(named)), "', '"),
            types.size() > named ? fmt::format(" and {} more", types.size() - named) : ""),
        "not-played");
}

void NoteList::reserve_for_whole_file() {
    // Pages that are never written take no memory. A small file's list can simply grow.
    constexpr std::uintmax_t shortest_note = std::string_view("[0,0,0],").size();
    constexpr std::uintmax_t small_file = 1 << 20;
    std::error_code error;
    if (const std::uintmax_t bytes = std::filesystem::file_size(source_->path(), error);
        !error && bytes > small_file && bytes <= limits::json_bytes) {
        notes_.reserve(std::min<std::uintmax_t>(bytes / shortest_note, limits::notes_in_memory));
    }
}

bool NoteList::add(Note note, const NoteType& type) {
    note.hold = note.length > SongTime::zero();
    note.length = std::max(note.length, SongTime::zero());
    if (!type.name.empty() || type.gesture != Gesture::sing || type.animation != 0) {
        set_type(note, type);
    }
    if (notes_.size() == limits::notes_in_memory) {
        source_->error(note.source, fmt::format("more than {} notes; only a chart.cbin can hold that many",
                                                limits::notes_in_memory));
        return false;
    }
    if (details_.size() > limits::note_types) {
        source_->error(note.source, fmt::format("more than {} note types", limits::note_types));
        return false;
    }
    notes_.push_back(note);
    return true;
}

void NoteList::set_type(Note& note, const NoteType& type) {
    note.details = details_for(type);
    note.kind = is_mine_type(type.name) ? NoteKind::mine : NoteKind::tap;
}

void NoteList::imply_gesture(Note& note, Gesture gesture) {
    const NoteDetails details = details_[note.details];
    if (details.gesture == Gesture::sing) {
        note.details = details_for({details.variant, gesture, details.animation});
    }
}

std::uint32_t NoteList::details_for(const NoteType& type) {
    const std::string_view name = equal_ignoring_case(type.name, "normal") ? "" : type.name;
    if (name.empty() && type.gesture == Gesture::sing && type.animation == 0) {
        return 0;
    }
    const std::tuple key(std::string(name), type.gesture, type.animation);
    if (const auto found = details_by_type_.find(key); found != details_by_type_.end()) {
        return found->second;
    }
    details_.push_back({.variant = std::string(name),
                        .animation = static_cast<std::uint16_t>(type.animation),
                        .gesture = gesture_named(name).value_or(type.gesture),
                        .lethal = equal_ignoring_case(name, "instakill")});
    return details_by_type_.emplace(key, static_cast<std::uint32_t>(details_.size() - 1)).first->second;
}

void NoteList::move_into(Chart& chart, SongTime shift) {
    const auto lanes = static_cast<float>(chart.lanes.count);
    const std::string off_the_keys = fmt::format("this note is skipped: it is on none of the {} keys", lanes);
    std::size_t kept = 0;
    for (Note note : notes_) {
        note.time += shift;
        if (note.time < -time_limit || note.end() > time_limit) {
            source_->error(note.source,
                           "with its length and the offset, this note is more than 1000 days away");
        } else if (note.lane >= 0 && note.lane < lanes) {
            notes_[kept++] = note;
        } else {
            source_->warning(note.source, off_the_keys, "lane-range");
        }
    }
    notes_.resize(kept);
    chart.details = std::move(details_);
    set_notes(chart, store_notes(std::move(notes_)));
}

} // namespace tutti::charts::funkin
