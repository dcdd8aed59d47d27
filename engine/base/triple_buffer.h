#pragma once

#include <array>
#include <atomic>

namespace tutti {

/// Hands the latest value from one thread to another. Neither ever waits, and nothing is copied.
template <typename Value>
class TripleBuffer {
public:
    /// The writer's slot. It holds an older value, so set all of it; its vectors keep their capacity.
    Value& back() { return slots_[back_]; }
    /// Makes what the writer put in `back` the latest value.
    void publish() { back_ = middle_.exchange(back_ | fresh, std::memory_order_acq_rel) & ~fresh; }

    /// Whether something was published since the reader last called `latest`.
    bool has_news() const { return (middle_.load(std::memory_order_relaxed) & fresh) != 0; }
    /// The reader's view, untouched until it calls again.
    const Value& latest() {
        if (has_news()) {
            front_ = middle_.exchange(front_, std::memory_order_acq_rel) & ~fresh;
        }
        return slots_[front_];
    }

private:
    /// Set in `middle_`, beside the slot's index, until the reader takes that slot.
    static constexpr unsigned fresh = 4;

    std::array<Value, 3> slots_{};
    unsigned back_ = 0;
    std::atomic<unsigned> middle_ = 1;
    unsigned front_ = 2;
};

} // namespace tutti
