#include "charts/formats/mania/map_builder.h"
#include "charts/formats/mania/map_set.h"
#include "charts/formats/mania/quaver_scroll.h"
#include "charts/formats/mania/timing.h"
#include "charts/formats/mania/writers.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace tutti::charts::mania {
namespace {

WrittenName name_in(const yaml::Node& node) {
    return {trim(node.text), node.offset};
}

/// 0 for a mode that Quaver does not have.
int keys_of(std::string_view mode) {
    constexpr long long most_keys = 10;
    if (mode == "1" || mode == "2") {
        return mode == "1" ? 4 : 7;
    }
    const long long keys = mode.starts_with("Keys") ? parse_integer(mode.substr(4)).value_or(0) : 0;
    return keys >= 1 && keys <= most_keys ? static_cast<int>(keys) : 0;
}

class QuaverReader {
public:
    QuaverReader(const Source& source, const yaml::Node& root, const MapFiles& files)
        : source_(source), root_(root), values_(source), builder_(source, files, "quaver"),
          samples_(values_.entries(root["CustomAudioSamples"])), groups_(group_numbers_of(root)) {}

    Song read(int keys) {
        builder_.set_lanes(keys, values_.flag(root_["HasScratchKey"]));
        read_header();
        for (const yaml::Node& effect : values_.entries(root_["SoundEffects"])) {
            if (const std::optional<NoteSound> sound = sound_of(effect)) {
                builder_.chart().sound_cues.push_back(
                    {from_ms(values_.ms(effect["StartTime"])), sound->keysound, sound->volume});
            }
        }
        for (const yaml::Node& object : values_.entries(root_["HitObjects"])) {
            read_object(object);
        }
        read_quaver_scroll(root_, groups_, values_, builder_.end(), builder_.chart());
        return builder_.finish();
    }

private:
    void read_header() {
        if (const yaml::Node& version = root_["QuaVersion"]; values_.number(version) > 1) {
            source_.warning(version.offset,
                            "the map is for a newer Quaver, and may have things that Tutti leaves out");
        }
        Song& song = builder_.song();
        song.title = root_["Title"].text;
        song.artist = root_["Artist"].text;
        song.origin = root_["Source"].text;
        song.genre = root_["Genre"].text;
        builder_.chart().difficulty = root_["DifficultyName"].text;
        builder_.chart().credit = root_["Creator"].text;
        for (const yaml::Node& entry : root_.items) {
            if (!entry.text.empty()) {
                song.metadata[to_lower(entry.key)] = entry.text;
            }
        }
        builder_.set_music(name_in(root_["AudioFile"]));
        song.art.background = builder_.find(name_in(root_["BackgroundFile"]), "background");
        song.art.banner = builder_.find(name_in(root_["BannerFile"]), "banner");
        if (const double preview = values_.ms(root_["SongPreviewTime"]); preview > 0) {
            song.preview.start = from_ms(preview);
        }
    }

    /// Nothing, after a warning, for a sample that the map does not list.
    std::optional<NoteSound> sound_of(const yaml::Node& entry) {
        const double number = values_.number(entry["Sample"]);
        if (number < 1 || number > static_cast<double>(samples_.size())) {
            source_.warning(
                entry.offset,
                fmt::format("this sound is left out: CustomAudioSamples has no sample {}", number));
            return std::nullopt;
        }
        const double volume = values_.number(entry["Volume"]);
        const std::size_t index = static_cast<std::size_t>(number) - 1;
        const auto [known, is_new] = keysounds_.try_emplace(index);
        if (is_new) {
            known->second = builder_.sound(name_in(samples_[index]["Path"]));
        }
        return NoteSound{known->second, volume > 0 ? static_cast<float>(std::min(volume / 100, 1.0)) : 1};
    }

    void read_object(const yaml::Node& object) {
        const double lane = values_.number(object["Lane"]);
        const int lanes = builder_.chart().lanes.count;
        if (lane < 1 || lane > lanes || lane != std::floor(lane)) {
            source_.warning(
                object.offset,
                fmt::format("this note is left out: its Lane is {}, and the map has 1 to {}", lane, lanes));
            return;
        }
        const std::string& type = object["Type"].text;
        const bool is_mine = type == "Mine" || type == "1";
        if (!is_mine && !type.empty() && type != "Normal" && type != "0") {
            source_.warning(object.offset,
                            fmt::format("this note is left out: Tutti knows no Type '{}'", type));
            return;
        }
        const SongTime time = values_.time(object["StartTime"]);
        const SongTime end = values_.time(object["EndTime"]);
        builder_.add({.time = time,
                      .lane = static_cast<float>(lane - 1),
                      .source = object.offset,
                      .details = details_of(object),
                      .kind = is_mine ? NoteKind::mine : NoteKind::tap},
                     end > SongTime::zero() ? end : time);
    }

    std::uint32_t details_of(const yaml::Node& object) {
        const auto named = groups_.find(object["TimingGroup"].text);
        NoteDetails details{.group = named == groups_.end() ? 0 : named->second};
        for (const yaml::Node& entry : values_.entries(object["KeySounds"])) {
            if (const std::optional<NoteSound> sound = sound_of(entry)) {
                details.sounds.push_back(*sound);
            }
        }
        if (!details.sounds.empty()) {
            return builder_.chart().add_details(std::move(details));
        }
        const auto [shared, is_new] = details_by_group_.try_emplace(details.group);
        if (is_new) {
            shared->second = builder_.chart().add_details(std::move(details));
        }
        return shared->second;
    }

    const Source& source_;
    const yaml::Node& root_;
    QuaverValues values_;
    MapBuilder builder_;
    std::span<const yaml::Node> samples_;
    /// Of the samples that are used.
    std::map<std::size_t, std::int32_t> keysounds_;
    GroupNumbers groups_;
    std::map<std::uint32_t, std::uint32_t> details_by_group_{{0, 0}};
};

Song read_quaver_map(const Source& source, std::string_view text, const MapFiles& files) {
    const std::optional<yaml::Node> root = yaml::parse(source, text);
    if (!root) {
        return {};
    }
    const yaml::Node& mode = (*root)["Mode"];
    if (const int keys = keys_of(mode.text); keys > 0) {
        return QuaverReader(source, *root, files).read(keys);
    }
    if (mode.kind == yaml::Node::Kind::null) {
        source.error({},
                     trim(text).empty() ? "the file is empty" : "this is not a Quaver map: it has no Mode");
    } else {
        source.error(mode.offset,
                     fmt::format("Quaver has no mode '{}'; expected Keys1 to Keys10", mode.text));
    }
    return {};
}

Song read_quaver(const Source& source, const ReadOptions& options) {
    return read_map_or_set(source, options, {".qua", read_quaver_map});
}

} // namespace

extern const Format quaver_format{.name = "quaver",
                                  .extensions = ".qua .qp",
                                  .pack_extension = ".qp",
                                  .read = read_quaver,
                                  .write_notes = write_quaver_notes};

} // namespace tutti::charts::mania
