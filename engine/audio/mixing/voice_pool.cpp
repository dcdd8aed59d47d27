#include "engine/audio/mixing/voice_pool.h"

#include <cmath>

namespace tutti::engine::mixing {
namespace {

/// A sound scheduled less late than this still plays whole: losing its attack would be worse.
constexpr std::int64_t forgiven_lateness = frames_in(std::chrono::milliseconds(50));

} // namespace

VoicePool::VoicePool() {
    waiting_.reserve(voices_.size());
    sounding_.reserve(voices_.size());
    for (Voice& voice : voices_) {
        idle_.push_back(&voice);
    }
}

void VoicePool::add(SoundRequest& request) {
    if (idle_.empty() || (request.song_time && waiting_.size() >= max_waiting)) {
        return;
    }
    Voice& voice = *idle_.back();
    idle_.pop_back();
    std::swap(voice.request, request);
    voice.begun = false;
    if (voice.request.song_time) {
        waiting_.push_back(&voice);
    } else {
        start(voice, 0);
    }
}

template <typename Predicate>
void VoicePool::cancel_if(Predicate predicate) {
    std::erase_if(waiting_, [&](Voice* voice) {
        const bool cancelled = predicate(*voice);
        if (cancelled) {
            retire(*voice);
        }
        return cancelled;
    });
}

void VoicePool::cancel(SoundGroup group) {
    cancel_if([group](const Voice& voice) { return voice.request.group == group; });
}

void VoicePool::pause_song() {
    for (Voice* voice : sounding_) {
        if (voice->request.song_time && !voice->released) {
            release(*voice);
            voice->interrupted = true;
        }
    }
}

void VoicePool::drop_song() {
    cancel_if([](const Voice&) { return true; });
    pause_song();
    for (Voice* voice : sounding_) {
        voice->interrupted = false;
    }
}

void VoicePool::start_due(double position, double rate, std::int64_t count) {
    using SongFrames = std::chrono::duration<double, FrameDuration::period>;
    std::erase_if(waiting_, [&](Voice* voice) {
        const double due = SongFrames(*voice->request.song_time).count();
        const std::int64_t lateness = std::llround((position - due) / rate);
        if (lateness <= -count) {
            return false;
        }
        const bool whole = !voice->begun && lateness < forgiven_lateness;
        start(*voice, whole ? std::min<std::int64_t>(lateness, 0) : lateness);
        return true;
    });
}

void VoicePool::start(Voice& voice, std::int64_t cursor) {
    voice.cursor = cursor;
    if (frames_left(voice) <= 0 || sounding_.size() >= 2 * max_sounding) {
        retire(voice);
        return;
    }
    make_room();
    voice.gain = Ramp(0);
    voice.gain.move_to(voice.request.gain, cursor > 0 ? declick_frames : 0);
    voice.released = false;
    voice.interrupted = false;
    voice.begun = true;
    sounding_.push_back(&voice);
}

void VoicePool::retire(Voice& voice) {
    if (voice.request.rest) {
        voice.request.rest->close();
    }
    idle_.push_back(&voice);
}

/// The voice nearest its end is missed least, and a long keysound outlasts any flurry of hits.
void VoicePool::make_room() {
    std::size_t held = 0;
    Voice* nearest_end = nullptr;
    for (Voice* voice : sounding_) {
        if (!voice->released) {
            ++held;
            if (nearest_end == nullptr || frames_left(*voice) < frames_left(*nearest_end)) {
                nearest_end = voice;
            }
        }
    }
    if (held >= max_sounding) {
        release(*nearest_end);
    }
}

void VoicePool::release(Voice& voice) {
    voice.released = true;
    voice.gain.move_to(0, voice.cursor > 0 ? declick_frames : 0);
}

std::int64_t VoicePool::frames_left(const Voice& voice) {
    return voice.request.sound.length() - voice.cursor;
}

void VoicePool::read(const Voice& voice, std::int64_t first, std::span<PcmFrame> out) {
    const auto held = voice.request.sound.frames();
    const auto from_held = held.subspan(std::min<std::size_t>(first, held.size()));
    const std::size_t count = std::min(out.size(), from_held.size());
    std::copy_n(from_held.begin(), count, out.begin());
    if (voice.request.rest) {
        voice.request.rest->read(std::max<std::int64_t>(first, std::ssize(held)), out.subspan(count));
    }
}

void VoicePool::add_to(std::span<Stereo> out) {
    std::array<PcmFrame, block_frames> source;
    std::erase_if(sounding_, [&](Voice* voice) {
        const auto count = std::min<std::int64_t>(std::ssize(out), frames_left(*voice));
        if (const auto wait = std::max<std::int64_t>(-voice->cursor, 0); wait < count) {
            read(*voice, voice->cursor + wait, std::span(source).first(count - wait));
            for (std::int64_t index = wait; index < count; ++index) {
                out[index].add(source[index - wait], voice->gain.next());
            }
        }
        voice->cursor += count;
        const bool over = frames_left(*voice) == 0 || (voice->released && !voice->gain.moving());
        if (over && voice->interrupted) {
            waiting_.push_back(voice);
        } else if (over) {
            retire(*voice);
        }
        return over;
    });
}

} // namespace tutti::engine::mixing
