#include "charts/replace_music.h"

#include "charts/formats/media_kind.h"

#include <algorithm>

namespace tutti::charts {

void replace_music(Chart& chart, const std::filesystem::path& file) {
    const auto is_music = [](const AudioStem& stem) { return stem.part == AudioStem::Part::music; };
    const auto old_music = std::ranges::find_if(chart.audio, is_music);
    AudioStem music = old_music != chart.audio.end() ? *old_music : AudioStem{};
    music.file = file;
    music.keep_encoder_delay = chart.keeps_encoder_delay;
    std::erase_if(chart.audio, is_music);
    chart.audio.insert(chart.audio.begin(), std::move(music));
    if (media_kind(file) == MediaKind::video && chart.backgrounds.empty()) {
        chart.backgrounds.push_back({.file = file, .motion = BackgroundChange::Motion::once});
    }
}

} // namespace tutti::charts
