#include "game/stage/export/export.h"

#include "engine/base/task_queue.h"
#include "engine/media/writers.h"
#include "game/stage/export/offline_picture.h"
#include "game/stage/export/offline_sound.h"

#include <algorithm>
#include <array>

namespace tutti::stage {
namespace {

// In dBTP. Video sites ask for -1 at most: meters differ a little, and AAC moves the peaks.
constexpr double wav_ceiling = -1.2;
constexpr double mp4_ceiling = -2;

/// The part of the song that a file covers.
struct Excerpt {
    SongTime start{};
    SongTime end{};
    double rate = 1;

    double real_seconds() const { return to_seconds(end - start) / rate; }
    SongTime song_time_at(double real_seconds) const { return start + from_seconds(real_seconds * rate); }
};

std::int64_t sound_frames_in(double seconds) {
    return std::llround(seconds * engine::sample_rate);
}

Excerpt whole_excerpt(const Export& job, const SongAudio& audio) {
    audio.wait_until_measured();
    std::ranges::for_each(audio.warnings(), job.warn);
    if (audio.is_silent()) {
        job.warn("no music found: using a metronome");
    }
    const SongTime end = end_of_play(job.setup, audio);
    const Excerpt excerpt{job.shown_from().value_or(SongTime{}), std::min(job.to.value_or(end), end),
                          job.setup.options.rate};
    require_playable_length(excerpt.start, excerpt.end);
    return excerpt;
}

} // namespace

void export_png(const Export& job, SongTime time) {
    OfflinePicture picture(job.setup, job.look, job.size, end_of_play(job.setup, SongAudio(job.setup)));
    engine::save_png(picture.frame_at(time), job.file);
    std::ranges::for_each(picture.scene().warnings(), job.warn);
}

void export_wav(const Export& job) {
    const SongAudio audio(job.setup, job.look.skin);
    const Excerpt excerpt = whole_excerpt(job, audio);
    const std::int64_t total = sound_frames_in(excerpt.real_seconds());
    OfflineSound sound(job, audio, excerpt.start, {total, wav_ceiling});
    const auto writer = engine::create_wav(job.file);
    for (std::int64_t done = 0; done < total;) {
        done = std::min(done + engine::sample_rate, total);
        writer->write_sound(sound.render_until(done));
        job.progress(static_cast<double>(done) / static_cast<double>(total));
    }
    writer->finish();
}

void export_mp4(const Export& job) {
    const SongAudio audio(job.setup, job.look.skin);
    const Excerpt excerpt = whole_excerpt(job, audio);
    const double frames = std::ceil(excerpt.real_seconds() * job.fps);
    OfflineSound sound(job, audio, excerpt.start, {sound_frames_in(frames / job.fps), mp4_ceiling});
    OfflinePicture picture(job.setup, job.look, job.size, end_of_play(job.setup, audio));
    const auto writer = engine::create_mp4(job.file, {job.size.width, job.size.height, job.fps});
    // One picture is encoded while the next is drawn.
    std::array<engine::Image, 2> images;
    TaskQueue encoder;
    Task<void> encoded = encoder.run([] {});
    for (std::int64_t index = 0; index < std::llround(frames); ++index) {
        const auto frame = static_cast<double>(index);
        engine::Image& image = images.at(static_cast<std::size_t>(index % 2));
        picture.draw(excerpt.song_time_at(frame / job.fps), image);
        encoded.take();
        writer->write_sound(sound.render_until(sound_frames_in((frame + 1) / job.fps)));
        encoded = encoder.run([&] { writer->write_picture(image.pixels); });
        job.progress((frame + 1) / frames);
    }
    encoded.take();
    writer->finish();
    std::ranges::for_each(picture.scene().warnings(), job.warn);
}

} // namespace tutti::stage
