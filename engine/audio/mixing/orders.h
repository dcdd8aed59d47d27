#pragma once

#include "engine/audio/mix_position.h"
#include "engine/audio/mixing/stem_mix.h"
#include "engine/audio/mixing/voice_pool.h"

#include <variant>

namespace tutti::engine::mixing {

// What Mixer's methods send to the Renderer. Positions are song frames.
namespace order {

struct Load {
    CueNumber cue;
    StemMix stems;
};
struct Play {
    CueNumber cue;
};
struct Pause {
    CueNumber cue;
    std::int64_t position;
};
struct Seek {
    CueNumber cue;
    std::int64_t position;
};
struct SetRate {
    double rate;
};
struct SetMusicVolume {
    float volume;
};
struct FadeMusic {
    float level;
    std::int64_t frames;
};
struct SetStemGain {
    std::size_t stem;
    float gain;
    std::optional<std::int64_t> position;
};
struct CancelSounds {
    SoundGroup group;
};

} // namespace order

using Order =
    std::variant<order::Play, order::Load, order::Pause, order::Seek, order::SetRate, order::SetMusicVolume,
                 order::FadeMusic, order::SetStemGain, order::CancelSounds, SoundRequest>;

/// Carries orders from one thread to another with no lock. The receiver works on them in place and the
/// sender destroys them afterwards, so whatever the receiver swaps into one is freed on the sender's thread.
class OrderQueue {
public:
    /// Drops the order if the queue is full. Those that come with every note may fill only part of it.
    void push(Order order) {
        for (const std::size_t received = received_; cleared_ < received; ++cleared_) {
            slots_[cleared_ % capacity] = Order();
        }
        const bool frequent =
            std::holds_alternative<SoundRequest>(order) || std::holds_alternative<order::SetStemGain>(order);
        if (sent_ - cleared_ < (frequent ? capacity / 2 : capacity)) {
            slots_[sent_ % capacity] = std::move(order);
            ++sent_;
        }
    }

    template <typename Receiver>
    void drain(Receiver receiver) {
        for (const std::size_t sent = sent_; received_ < sent; ++received_) {
            std::visit(receiver, slots_[received_ % capacity]);
        }
    }

private:
    static constexpr std::size_t capacity = 4096;

    std::vector<Order> slots_ = std::vector<Order>(capacity);
    std::atomic<std::size_t> sent_ = 0;
    std::atomic<std::size_t> received_ = 0;
    std::size_t cleared_ = 0;
};

} // namespace tutti::engine::mixing
