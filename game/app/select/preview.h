#pragma once

#include "engine/audio/playback.h"
#include "engine/base/task_queue.h"
#include "engine/media/video_player.h"
#include "game/library/songs/song_entry.h"
#include "game/ui/screen.h"

namespace tutti::app {

/// Either file may be empty.
struct PreviewSource {
    std::filesystem::path audio;
    /// If it is the audio's file too, the two play in step.
    std::filesystem::path video;
    std::chrono::microseconds start{};
    std::chrono::microseconds length{};

    bool operator==(const PreviewSource&) const = default;
};

/// `attached` is music that the player gave the song, or empty.
PreviewSource preview_of(const library::SongEntry& song, const library::ChartEntry& chart,
                         const std::filesystem::path& attached);

/// Loops a part of the chosen song, fading in and out, and runs its video. Files are opened on a worker,
/// once the choice has rested a moment; what cannot be read is passed over.
class Preview {
public:
    explicit Preview(engine::Playback& playback) : playback_(playback) {}

    void show(PreviewSource source, HostTime now);
    /// At once, so that another screen can have the playback.
    void stop();
    void step(HostTime now);

    /// Whether it should be stepped and drawn at the full rate.
    bool is_busy() const { return waiting_ || media_.video; }
    /// Null if there is none yet. It is valid until any other call.
    const engine::VideoFrame* frame_at(HostTime now);

private:
    struct Media {
        PreviewSource source;
        std::shared_ptr<const engine::AudioTrack> track;
        std::unique_ptr<engine::VideoPlayer> video;
        std::chrono::microseconds start{};
        std::chrono::microseconds end{};
    };

    static Media open(PreviewSource source);
    void start_loop(HostTime now);
    void keep_looping(HostTime now);

    engine::Playback& playback_;
    PreviewSource wanted_;
    HostTime wanted_since_{};
    bool waiting_ = false;
    Task<Media> opening_;
    Media media_;
    HostTime loop_started_{};
    bool fading_out_ = false;
    TaskQueue tasks_;
};

} // namespace tutti::app
