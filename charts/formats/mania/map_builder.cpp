#include "charts/formats/mania/map_builder.h"

#include "charts/formats/blank_sound.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace tutti::charts::mania {
namespace {

/// Mappers name a difficulty as they please, and star ratings are not in the files.
Tier tier_by_density(const NoteSummary& notes) {
    constexpr std::array notes_per_second{2.5, 4.5, 7.0, 10.5, 16.0};
    const double seconds = std::max(to_seconds(notes.last - notes.first), 1.0);
    const double density = static_cast<double>(notes.count) / seconds;
    return static_cast<Tier>(std::ranges::upper_bound(notes_per_second, density) - notes_per_second.begin());
}

} // namespace

MapBuilder::MapBuilder(const Source& source, const MapFiles& files, std::string rules)
    : source_(&source), files_(&files) {
    song_.is_set = true;
    song_.charts.emplace_back().rules = std::move(rules);
    chart().files = {source.path()};
}

void MapBuilder::set_lanes(int keys, bool has_scratch) {
    Lanes& lanes = chart().lanes;
    lanes.unmirrored = has_scratch ? 1 : 0;
    lanes.count = keys + lanes.unmirrored;
    lanes.panels.assign(static_cast<std::size_t>(keys), Panel::key);
    lanes.panels.resize(static_cast<std::size_t>(lanes.count), Panel::scratch);
    chart().style = fmt::format("{}K{}", keys, has_scratch ? "+1" : "");
}

std::filesystem::path MapBuilder::find(WrittenName name, std::string_view what) const {
    std::filesystem::path found = files_->file(name.text);
    if (found.empty() && !name.text.empty()) {
        source_->warning(name.offset, fmt::format("cannot find the {} '{}'", what, name.text),
                         "missing-file");
    }
    return found;
}

void MapBuilder::set_music(WrittenName name, SongTime offset) {
    if (name.text.empty() || equal_ignoring_case(name.text, "virtual")) {
        return;
    }
    std::filesystem::path file = files_->sound(name.text);
    file = file.empty() ? find(name, "music") : file;
    if (!file.empty()) {
        chart().audio = {{.file = file, .offset = offset}};
    }
}

std::int32_t MapBuilder::sound(WrittenName name) {
    if (const auto known = sounds_.find(name.text); known != sounds_.end() || has_too_many_sounds()) {
        return known != sounds_.end() ? known->second : -1;
    }
    const std::int32_t index = add_keysound(files_->sound(name.text));
    if (index < 0 && missing_sounds_++ == 0) {
        first_missing_sound_ = name.text;
        first_missing_offset_ = name.offset;
    }
    return sounds_.emplace(name.text, index).first->second;
}

std::optional<std::int32_t> MapBuilder::hit_sample(std::string_view name) {
    if (const auto known = hit_samples_.find(name); known != hit_samples_.end() || has_too_many_sounds()) {
        return known != hit_samples_.end() ? known->second : -1;
    }
    const std::filesystem::path file = files_->sound(name);
    const bool is_silence = !file.empty() && is_blank_sound(file);
    return hit_samples_.emplace(name, is_silence ? std::nullopt : std::optional(add_keysound(file)))
        .first->second;
}

std::int32_t MapBuilder::add_keysound(std::filesystem::path file) {
    if (file.empty()) {
        return -1;
    }
    chart().keysounds.push_back(std::move(file));
    return static_cast<std::int32_t>(chart().keysounds.size() - 1);
}

void MapBuilder::add(Note note, SongTime end) {
    note.hold = end > note.time;
    note.length = std::max(end - note.time, SongTime::zero());
    end_ = std::max(end_, note.end());
    notes_.push_back(note);
}

Song MapBuilder::finish() {
    if (has_too_many_sounds()) {
        source_->error({}, fmt::format("the map names more than {} sounds", limits::keysounds));
    } else if (missing_sounds_ > 0) {
        const std::string more = missing_sounds_ > 1 ? fmt::format(", or {} more", missing_sounds_ - 1) : "";
        source_->warning(first_missing_offset_,
                         fmt::format("cannot find the sound '{}'{}", first_missing_sound_, more),
                         "missing-file");
    }
    std::erase_if(chart().sound_cues, [](const SoundCue& cue) { return cue.keysound < 0; });
    std::ranges::stable_sort(chart().sound_cues, {}, &SoundCue::time);
    chart().notes = store_notes(std::move(notes_));
    chart().tier = tier_by_density(chart().notes->summary());
    song_.credit = chart().credit;
    return std::move(song_);
}

} // namespace tutti::charts::mania
