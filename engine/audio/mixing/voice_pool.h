#pragma once

#include "engine/audio/mixing/signal.h"
#include "engine/audio/mixing/stream.h"
#include "engine/audio/sound.h"

namespace tutti::engine::mixing {

struct SoundRequest {
    Sound sound;
    float gain = 1;
    std::optional<std::chrono::microseconds> song_time; ///< Nothing for "at once".
    SoundGroup group = 0;
    std::shared_ptr<Stream> rest; ///< Of a sound that is not all held.
};

/// The short sounds that are waiting or sounding, in a fixed number of slots.
class VoicePool {
public:
    VoicePool();

    /// Swaps the request with a spent one, so that no sound is ever freed on the rendering thread.
    void add(SoundRequest& request);
    void cancel(SoundGroup group);

    /// Fades out the song's sounds; each goes on from the right place when the song does.
    void pause_song();
    void drop_song();

    /// Starts what is due in the next `count` output frames. `position` is in song frames.
    void start_due(double position, double rate, std::int64_t count);
    /// Adds at most a block.
    void add_to(std::span<Stereo> out);

private:
    static constexpr std::size_t max_waiting = 2048;
    static constexpr std::size_t max_sounding = 64;

    struct Voice {
        SoundRequest request;
        std::int64_t cursor = 0; ///< The sound's next frame; negative until it begins.
        Ramp gain{0};
        bool released = false;    ///< Fading out.
        bool interrupted = false; ///< By a pause: once released it waits again.
        bool begun = false;
    };

    void start(Voice& voice, std::int64_t cursor);
    void retire(Voice& voice);
    void make_room();
    template <typename Predicate>
    void cancel_if(Predicate predicate);
    static void read(const Voice& voice, std::int64_t first, std::span<PcmFrame> out);
    static void release(Voice& voice);
    static std::int64_t frames_left(const Voice& voice);

    // Each voice is in one of the three lists. Released voices count as sounding, hence twice the limit.
    std::vector<Voice> voices_ = std::vector<Voice>(max_waiting + 2 * max_sounding);
    std::vector<Voice*> idle_;
    std::vector<Voice*> waiting_;
    std::vector<Voice*> sounding_;
};

} // namespace tutti::engine::mixing
