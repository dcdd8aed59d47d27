#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace tutti::charts::json {

/// Keeps runs of items at fixed addresses. Rewinding drops the latest and keeps their memory for the next.
template <typename Item>
class Arena {
public:
    struct Mark {
        std::size_t block = 0;
        std::size_t used = 0;
        /// Items kept in all blocks.
        std::size_t total = 0;
    };

    const Item* keep(std::span<const Item> items) {
        if (blocks_[end_.block].size() - end_.used < items.size()) {
            next_block(items.size());
        }
        Item* const kept = blocks_[end_.block].data() + end_.used;
        std::copy(items.begin(), items.end(), kept);
        end_.used += items.size();
        end_.total += items.size();
        return kept;
    }

    Mark mark() const { return end_; }
    void rewind(Mark mark) { end_ = mark; }

private:
    static constexpr std::size_t block_items = 16'384 / sizeof(Item);

    void next_block(std::size_t items) {
        end_.used = 0;
        if (++end_.block == blocks_.size()) {
            blocks_.emplace_back();
        }
        if (blocks_[end_.block].size() < items) {
            blocks_[end_.block].resize(std::max(items, block_items));
        }
    }

    std::vector<std::vector<Item>> blocks_{1};
    Mark end_;
};

} // namespace tutti::charts::json
