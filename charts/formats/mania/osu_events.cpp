#include "charts/formats/mania/osu_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::charts::mania {
namespace {

/// A sound that plays unaided.
struct SampleEvent {
    double ms = 0;
    std::string file;
    float volume = 1;
    std::size_t offset = 0;
};

/// Calls `visit(line, fields)` with what follows the kind, which has a name and a number. Sprites and their
/// commands are other kinds.
void for_each_event(const OsuText& map, std::string_view name, std::string_view number, auto&& visit) {
    map.for_each_entry("Events", [&](std::string_view line) {
        Fields fields(line);
        if (const std::string_view kind = take_field(fields.rest); kind == name || kind == number) {
            visit(line, fields);
        }
    });
}

std::vector<SampleEvent> samples_in(const OsuText& map, const Source& source) {
    std::vector<SampleEvent> samples;
    for_each_event(map, "Sample", "5", [&](std::string_view line, Fields& fields) {
        const double ms = fields.number();
        fields.skip();
        const std::string_view file = take_name(fields.rest);
        const auto volume = static_cast<float>(std::clamp(fields.number(100) / 100, 0.0, 1.0));
        if (!fields.are_sound || file.empty()) {
            source.warning(map.offset_of(line),
                           R"(this sample is left out; expected Sample,TIME,LAYER,"FILE",VOLUME)");
        } else if (samples.size() <= limits::events) {
            samples.push_back({ms, std::string(file), volume, map.offset_of(line)});
        }
    });
    return samples;
}

/// A storyboard is often far larger than the maps that share it. Its mistakes are not theirs.
std::vector<SampleEvent> samples_in_storyboard(const std::filesystem::path& file) {
    Diagnostics ignored;
    const Source source(file, ignored);
    const std::string text = source.read_text().value_or("");
    const bool may_have_any =
        text.find("Sample,") != std::string::npos || text.find("\n5,") != std::string::npos;
    std::vector<SampleEvent> samples =
        may_have_any ? samples_in(OsuText(text), source) : std::vector<SampleEvent>();
    for (SampleEvent& sample : samples) {
        sample.offset = 0;
    }
    return samples;
}

/// The editor names it as it does the maps, less their `[Difficulty]`.
std::filesystem::path storyboard_of(const MapBuilder& builder) {
    const std::string map = utf8_of(builder.source().path().stem());
    const std::filesystem::path namesake = builder.files().file(map.substr(0, map.rfind(" [")) + ".osb");
    return namesake.empty() ? builder.files().first_with(".osb") : namesake;
}

void add_cues(std::span<const SampleEvent> samples, double shift_ms, MapBuilder& builder) {
    std::vector<SoundCue>& cues = builder.chart().sound_cues;
    if (cues.size() + samples.size() > limits::events) {
        builder.source().error({}, fmt::format("the map has more than {} samples", limits::events));
        return;
    }
    for (const SampleEvent& sample : samples) {
        cues.push_back(
            {from_ms(sample.ms + shift_ms), builder.sound({sample.file, sample.offset}), sample.volume});
    }
}

void read_pictures(const OsuText& map, MapBuilder& builder) {
    std::string_view background;
    for_each_event(map, "Background", "0", [&](std::string_view /*line*/, Fields& fields) {
        fields.skip();
        background = take_name(fields.rest);
    });
    std::string_view video;
    double start_ms = 0;
    for_each_event(map, "Video", "1", [&](std::string_view /*line*/, Fields& fields) {
        start_ms = fields.number(0) + map.shift_ms;
        video = take_name(fields.rest);
    });
    // Very old maps give their picture as a video.
    if (media_kind(path_from_utf8(valid_utf8(video))) == MediaKind::image) {
        background = std::exchange(video, {});
    }
    builder.song().art.background = builder.find(map.written(background), "background");
    if (std::filesystem::path file = builder.find(map.written(video), "video"); !file.empty()) {
        builder.chart().backgrounds.push_back(
            {.time = from_ms(start_ms), .file = std::move(file), .motion = BackgroundChange::Motion::once});
    }
}

} // namespace

void read_osu_events(const OsuText& map, MapBuilder& builder) {
    read_pictures(map, builder);
    add_cues(samples_in(map, builder.source()), map.shift_ms, builder);
    if (const std::filesystem::path storyboard = storyboard_of(builder); !storyboard.empty()) {
        const auto samples = builder.files().once<std::vector<SampleEvent>>(
            utf8_of(storyboard.filename()), [&] { return samples_in_storyboard(storyboard); });
        add_cues(*samples, 0, builder);
        builder.chart().files.push_back(storyboard);
    }
}

} // namespace tutti::charts::mania
