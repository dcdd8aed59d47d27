#pragma once

#include "engine/audio/mix_position.h"
#include "engine/audio/sound.h"
#include "engine/media/audio_track.h"

namespace tutti::engine {

/// Mixes a song's stems and short sounds, for a device or a file alike. One thread gives orders and one
/// (perhaps the same) renders; an order takes effect at the start of the next render, without a click.
/// The rendering thread never waits, locks or allocates. Times are song time unless said otherwise.
///
/// To render a file: `load`, `set_rate`, `seek`, `play`; then in turn schedule what is due before
/// `position() + schedule_ahead`, and `render_offline`.
class Mixer {
public:
    static constexpr double min_rate = 0.25;
    static constexpr double max_rate = 3;
    /// What is scheduled this far ahead lands on its exact sample, at any rate and buffer size.
    static constexpr std::chrono::milliseconds schedule_ahead{600};

    Mixer();
    ~Mixer();

    // The transport. Under a Playback, use that one's: it also tells the clock.

    /// Replaces the song, with no stems if need be, and waits paused at time zero.
    CueNumber load(std::vector<Stem> stems);
    CueNumber play();
    /// `heard` is where to resume: a listener is a buffer or two behind the mixer.
    CueNumber pause(std::chrono::microseconds heard);
    /// To any time, before or after the music too. Drops all that was scheduled.
    CueNumber seek(std::chrono::microseconds time);
    /// Keeps the pitch. The rate is brought within its range.
    void set_rate(double rate);

    // Levels, as factors of amplitude. They may be above 1: a limiter keeps the sum from clipping.

    void set_music_volume(float volume);
    /// Fades the music, on top of its volume, over a real duration. `load` resets the level to 1.
    void fade_music(float level, std::chrono::microseconds duration);
    /// A factor on the gain that the stem was loaded with. `seek` resets it to 1.
    void set_stem_gain(std::size_t stem, float gain);
    void schedule_stem_gain(std::size_t stem, float gain, std::chrono::microseconds time);

    // Sounds are never stretched. When too many play at once, the one nearest its end gives way.

    /// As soon as possible, even while paused.
    void play_sound(const Sound& sound, float gain = 1);
    /// At the exact sample of `time`. Pauses with the song. A repeat within 2 ms is ignored.
    void schedule_sound(const Sound& sound, std::chrono::microseconds time, float gain = 1,
                        SoundGroup group = 0);
    /// Drops the group's scheduled sounds that have not begun.
    void cancel_sounds(SoundGroup group);

    /// Whether the music from `time` on is decoded, which happens once the rendering thread has come there.
    bool has_music_at(std::chrono::microseconds time) const;

    /// Decodes a little of what will soon be rendered, and returns whether there was any. `render` relies on
    /// a third thread to keep calling this.
    bool decode_ahead();

    // The rendering thread.

    /// Never waits: music that is not decoded yet is silent. Returns the position in force.
    MixPosition render(std::span<PcmFrame> out);
    /// Decodes what it needs. For use when one thread both orders and renders.
    void render_offline(std::span<PcmFrame> out);
    /// The song time of the next frame to be rendered, as of the last render.
    std::chrono::microseconds position() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tutti::engine
