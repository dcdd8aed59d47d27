#pragma once

#include "game/play/snapshot.h"

#include <algorithm>

namespace tutti::play {

/// What was earned of what could have been.
class Share {
public:
    void add(std::int64_t earned, std::int64_t possible) {
        earned_ += earned;
        possible_ += possible;
    }

    /// From 0 to 1. Nothing earned of nothing is all of it.
    double value() const {
        if (earned_ >= possible_) {
            return 1;
        }
        return earned_ <= 0 ? 0 : static_cast<double>(earned_) / static_cast<double>(possible_);
    }

private:
    std::int64_t earned_ = 0;
    std::int64_t possible_ = 0;
};

/// Score, combo, life and accuracy. It keeps the books; a game's `Scoring` says what goes in them.
class Scoreboard {
public:
    const Tally& tally() const { return tally_; }
    const Extras& extras() const { return extras_; }
    Extras& extras() { return extras_; }

    void count(Verdict verdict) {
        ++tally_.verdicts[static_cast<std::size_t>(verdict)];
        if (verdict == Verdict::let_go) {
            tally_.full_combo = false;
        }
    }

    void add_points(std::int64_t points) { tally_.score += points; }

    void add_accuracy(std::int64_t earned, std::int64_t possible) {
        accuracy_.add(earned, possible);
        tally_.accuracy = accuracy_.value();
    }

    void extend_combo(std::uint64_t amount = 1) {
        tally_.combo += amount;
        tally_.max_combo = std::max(tally_.max_combo, tally_.combo);
        tally_.miss_combo = 0;
    }

    void break_combo(std::uint64_t misses = 1) {
        tally_.combo = 0;
        tally_.miss_combo += misses;
        tally_.full_combo = false;
    }

    void continue_combo_if(bool continues) { continues ? extend_combo() : break_combo(); }

    /// A full bar, which the game shows as a number.
    void start_life_in_points(int points) {
        tally_.life_points = points;
        start_life_full(points);
    }

    void start_life_full(std::int64_t full) {
        full_life_ = full;
        change_life(full);
    }

    void start_life_at_half(std::int64_t full) {
        full_life_ = full;
        change_life(full / 2);
    }

    /// In whole units of the game's own, so that a bar that should be empty is exactly so.
    std::int64_t life() const { return life_; }

    void change_life(std::int64_t change) {
        constexpr double danger = 0.2;
        const std::int64_t before = life_;
        life_ = std::clamp<std::int64_t>(life_ + change, 0, full_life_);
        if (life_ != before) {
            tally_.life = static_cast<double>(life_) / static_cast<double>(full_life_);
            tally_.in_danger = tally_.life < danger;
            tally_.failed |= life_ == 0;
        }
    }

    /// For a game that has a gauge in place of life, and cannot be failed.
    void show_as_life(double share) { tally_.life = share; }

private:
    Tally tally_;
    Extras extras_;
    Share accuracy_;
    std::int64_t life_ = 0;
    std::int64_t full_life_ = 1;
};

} // namespace tutti::play
