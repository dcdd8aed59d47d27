#include "game/app/select/preview.h"

#include "charts/formats/media_kind.h"
#include "engine/media/media_error.h"

namespace tutti::app {
namespace {

using std::chrono::microseconds;

/// The last song fades over this time, and songs that are scrolled past are never opened.
constexpr auto rest_before_preview = 110ms;
constexpr auto preview_fade_in = 350ms;
constexpr auto preview_fade_out = 900ms;
constexpr microseconds shortest_preview = 3s;
constexpr microseconds longest_preview = 120s;

} // namespace

PreviewSource preview_of(const library::SongEntry& song, const library::ChartEntry& chart,
                         const std::filesystem::path& attached) {
    const std::filesystem::path music = attached.empty() ? song.path_of(chart.audio) : attached;
    PreviewSource source{.audio = song.preview_audio.empty() ? music : song.path_of(song.preview_audio),
                         .video = song.path_of(song.preview_video),
                         .start = song.preview_start,
                         .length = song.preview_length};
    if (source.video.empty() && charts::media_kind(source.audio) == charts::MediaKind::video) {
        source.video = source.audio;
    }
    return source;
}

void Preview::show(PreviewSource source, HostTime now) {
    if (source == wanted_) {
        return;
    }
    if (media_.track) {
        playback_.mixer().fade_music(0, rest_before_preview);
    }
    media_ = {};
    wanted_ = std::move(source);
    wanted_since_ = now;
    waiting_ = true;
}

void Preview::stop() {
    playback_.pause();
    media_ = {};
    wanted_ = {};
    waiting_ = false;
}

void Preview::step(HostTime now) {
    if (opening_.ready()) {
        Media opened = opening_.take();
        if (waiting_ && opened.source == wanted_) {
            waiting_ = false;
            media_ = std::move(opened);
            playback_.pause();
            start_loop(now);
        }
    }
    if (waiting_ && !opening_.pending() && now - wanted_since_ >= rest_before_preview) {
        opening_ = tasks_.run([source = wanted_] { return open(source); });
    }
    if (media_.track) {
        keep_looping(now);
    }
}

const engine::VideoFrame* Preview::frame_at(HostTime now) {
    if (!media_.video) {
        return nullptr;
    }
    const microseconds first = media_.source.video == media_.source.audio ? media_.start : 0us;
    return media_.video->frame_at(first + std::chrono::duration_cast<microseconds>(now - loop_started_));
}

Preview::Media Preview::open(PreviewSource source) {
    Media media{.source = std::move(source)};
    const PreviewSource& files = media.source;
    try {
        if (!files.audio.empty()) {
            const microseconds length = std::clamp(files.length, shortest_preview, longest_preview);
            media.track = std::make_shared<engine::AudioTrack>(files.audio);
            const microseconds stated = media.track->duration();
            const microseconds last = stated > 0us ? stated : files.start + length;
            media.start = std::max(std::min(files.start, last - shortest_preview), 0us);
            media.end = std::max(std::min(media.start + length, last), media.start + shortest_preview);
        }
    } catch (const engine::MediaError&) {
        media.track = nullptr;
    }
    try {
        if (!files.video.empty()) {
            media.video = std::make_unique<engine::VideoPlayer>(
                files.video, engine::VideoOptions{.max_width = 640, .max_height = 360, .loop = true});
        }
    } catch (const engine::MediaError&) {
        media.video = nullptr;
    }
    return media;
}

void Preview::start_loop(HostTime now) {
    loop_started_ = now;
    fading_out_ = false;
    if (media_.track) {
        playback_.load({{.track = media_.track}});
        playback_.set_rate(1);
        playback_.seek(media_.start);
        playback_.mixer().fade_music(0, 0us);
        playback_.play();
        playback_.mixer().fade_music(1, preview_fade_in);
    }
}

void Preview::keep_looping(HostTime now) {
    const microseconds left = media_.end - playback_.time_at(now);
    // It stops playing when the sound device is unplugged.
    if (left <= 0us || !playback_.playing()) {
        start_loop(now);
    } else if (left < preview_fade_out && !fading_out_) {
        fading_out_ = true;
        playback_.mixer().fade_music(0, left);
    }
}

} // namespace tutti::app
