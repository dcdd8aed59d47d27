#pragma once

#include "charts/formats/source.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tutti::charts::yaml {

/// Keys and values, in one file.
inline constexpr std::size_t most_values = 8'000'000;

/// A value of a YAML file. It points into the file's text, and into `Arena`s. Tags are dropped.
struct Node {
    enum class Kind : std::uint8_t { null, scalar, list, map };

    /// Of an entry of a map.
    std::string_view key;
    std::string_view text;
    const Node* first_item = nullptr;
    std::uint32_t item_count = 0;
    SourceOffset offset = 0;
    Kind kind = Kind::null;

    /// Of a list or a map.
    std::span<const Node> items() const { return {first_item, item_count}; }
    void set_items(std::span<const Node> kept) {
        first_item = kept.data();
        item_count = static_cast<std::uint32_t>(kept.size());
    }
    /// The last entry with this key; a null if there is none.
    const Node& operator[](std::string_view name) const {
        for (std::size_t place = item_count; place-- > 0;) {
            if (first_item[place].key == name) {
                return first_item[place];
            }
        }
        return absent;
    }

    static const Node absent;
};

inline constexpr Node Node::absent{};

/// Holds many short runs in few allocations. None ever moves.
template <typename Item>
class Arena {
public:
    /// Room for `block_items` is taken at a time.
    explicit Arena(std::size_t block_items) : block_items_(block_items) {}

    std::span<const Item> keep(std::span<const Item> items) {
        if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < items.size()) {
            blocks_.emplace_back().reserve(std::max(items.size(), block_items_));
        }
        std::vector<Item>& block = blocks_.back();
        block.insert(block.end(), items.begin(), items.end());
        return std::span(block).last(items.size());
    }

private:
    std::size_t block_items_;
    std::vector<std::vector<Item>> blocks_;
};

} // namespace tutti::charts::yaml
