#pragma once

namespace tutti::play {

/// Keeps the candidate of the lowest rank; the first of equals.
template <typename Item, typename Rank>
class BestOf {
public:
    void consider(Item& item, const Rank& rank) {
        if (best_ == nullptr || rank < rank_) {
            best_ = &item;
            rank_ = rank;
        }
    }

    /// Null if there was no candidate.
    Item* get() const { return best_; }

private:
    Item* best_ = nullptr;
    Rank rank_{};
};

} // namespace tutti::play
