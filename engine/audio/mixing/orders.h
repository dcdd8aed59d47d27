#pragma once

#include "engine/audio/mixing/voice_pool.h"

#include <functional>
#include <variant>

namespace tutti::engine::mixing {

class Renderer;

using Command = std::function<void(Renderer&)>;

struct StemGain {
    std::size_t stem;
    float gain;
    std::optional<std::int64_t> position; ///< In song frames; nothing for "at once".
};

/// What the Mixer sends to the Renderer. Those that come with every note are plain data, which allocates
/// nothing.
using Order = std::variant<Command, StemGain, SoundRequest>;

/// Carries orders from one thread to another with no lock. The receiver works on them in place and the
/// sender destroys them afterwards, so whatever the receiver swaps into one is freed on the sender's thread.
class OrderQueue {
public:
    /// Drops the order if the queue is full. Those that come with every note may fill only part of it.
    void push(Order order) {
        for (const std::size_t received = received_; cleared_ < received; ++cleared_) {
            slots_[cleared_ % capacity] = Order();
        }
        if (sent_ - cleared_ < (std::holds_alternative<Command>(order) ? capacity : capacity / 2)) {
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
