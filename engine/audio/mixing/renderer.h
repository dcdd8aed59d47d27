#pragma once

#include "engine/audio/mix_position.h"
#include "engine/audio/mixing/limiter.h"
#include "engine/audio/mixing/orders.h"
#include "engine/audio/mixing/stretcher.h"

namespace tutti::engine::mixing {

/// The rendering thread's half of the Mixer, whose positions are song frames:
///
///     stems -> stretcher -> volume, fade -> + sounds -> limiter
class Renderer {
public:
    /// Leaves the old stems in `stems`, to be freed on another thread.
    void load(CueNumber cue, StemMix& stems);
    void play(CueNumber cue);
    void pause(CueNumber cue, std::int64_t position);
    void seek(CueNumber cue, std::int64_t position);
    void set_rate(double rate);
    void set_volume(float volume) { volume_.move_to(volume, ramp_frames()); }
    void fade(float level, std::int64_t frames) { fade_.move_to(level, std::max(frames, ramp_frames())); }
    void cancel(SoundGroup group) { voices_.cancel(group); }

    void apply(const Command& command) { command(*this); }
    void apply(const StemGain& change);
    void apply(SoundRequest& request) { voices_.add(request); }

    void render(std::span<PcmFrame> out);

    MixPosition mix_position() const;
    std::int64_t position() const;

private:
    void end_run();
    void begin_run(std::int64_t position);
    bool music_sounding() const { return run_frames_ > 0; }
    std::int64_t ramp_frames() const { return music_sounding() ? declick_frames : 0; }
    double exact_position() const;

    void add_music(std::span<Stereo> out);
    void add_tail(std::span<Stereo> out);

    StemMix stems_;
    Stretcher stretcher_;
    VoicePool voices_;
    Limiter limiter_;
    Ramp volume_;
    Ramp fade_;

    // A run is a stretch of output in which song time moves evenly. Runs cross-fade: the old one's next
    // few frames are rendered at once as a fading tail, so the change itself takes no time.
    CueNumber cue_ = 0;
    bool playing_ = false;
    double rate_ = 1;
    std::int64_t run_position_ = 0;
    std::int64_t run_output_frame_ = 0;
    std::int64_t run_frames_ = 0;
    Ramp run_gain_;
    std::array<Stereo, declick_frames> tail_;

    std::int64_t output_frames_ = 0;
};

} // namespace tutti::engine::mixing
