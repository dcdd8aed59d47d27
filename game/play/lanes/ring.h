#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace tutti::play {

/// A queue whose items keep the serial number that they came in with.
///
/// It cycles through no more memory than its longest length has needed, which keeps it in the cache, and it
/// allocates only when that passes `expected`.
template <typename Item>
class Ring {
public:
    Ring(std::uint64_t first, std::size_t expected) : begin_(first), end_(first), items_(1) {
        items_.reserve(std::bit_ceil(expected));
    }

    std::uint64_t begin() const { return begin_; }
    std::uint64_t end() const { return end_; }
    Item& operator[](std::uint64_t serial) { return items_[serial & mask_]; }
    const Item& operator[](std::uint64_t serial) const { return items_[serial & mask_]; }

    /// Returns the slot at the old `end()`, to be filled in. References to other items may dangle.
    Item& extend() {
        if (end_ - begin_ > mask_) {
            grow();
        }
        return (*this)[end_++];
    }

    void drop_before(std::uint64_t serial) { begin_ = serial; }

private:
    void grow() {
        const std::uint64_t old_mask = mask_;
        items_.resize(2 * items_.size());
        mask_ = items_.size() - 1;
        for (std::uint64_t serial = begin_; serial < end_; ++serial) {
            (*this)[serial] = items_[serial & old_mask];
        }
    }

    std::uint64_t begin_;
    std::uint64_t end_;
    std::uint64_t mask_ = 0;
    std::vector<Item> items_;
};

} // namespace tutti::play
