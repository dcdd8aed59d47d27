#pragma once

#include "engine/audio/mixing/limiter.h"
#include "engine/audio/mixing/orders.h"
#include "engine/audio/mixing/stretcher.h"

namespace tutti::engine::mixing {

/// The rendering thread's half of the Mixer:
///
///     stems -> stretcher -> volume, fade -> + sounds -> limiter
class Renderer {
public:
    void apply(order::Load& load);
    void apply(const order::Play& play);
    void apply(const order::Pause& pause);
    void apply(const order::Seek& seek);
    void apply(const order::SetRate& change);
    void apply(const order::SetMusicVolume& change);
    void apply(const order::FadeMusic& fade);
    void apply(const order::SetStemGain& change);
    void apply(const order::CancelSounds& cancel) { voices_.cancel(cancel.group); }
    void apply(SoundRequest& request) { voices_.add(request); }

    void render(std::span<PcmFrame> out);

    MixPosition mix_position() const;
    /// In song frames.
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
