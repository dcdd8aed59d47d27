#pragma once

#include "game/profile/scores/saved_score.h"

#include <map>
#include <set>
#include <vector>

namespace tutti::profile {

struct PersonalBest {
    std::int64_t score = 0;
    double accuracy = 0;
    std::string grade;
    bool full_combo = false;
    bool failed = false;
    bool paused = false;
    /// It was set under an earlier version of the rules, so it stands only until the chart is played again.
    bool earlier_rules = false;
    /// The best of all the plays that this is the best of, whichever set it.
    play::Lamp lamp = play::Lamp::none;
    /// Of the score that set it, among those added to its `PersonalBests`.
    std::size_t place = 0;

    static PersonalBest of(const play::Result& result);
    /// A play that was not failed beats any that was; then score decides, then accuracy, then not pausing.
    bool beats(const PersonalBest& other) const;
};

/// One for each chart, version of a rule set, rate, and kind of arrangement.
class PersonalBests {
public:
    void add(const SavedScore& saved);
    /// Of that version, or else of the newest before it that has one.
    std::optional<PersonalBest> find(const ChartKey& chart, play::RuleVersion rules, double rate,
                                     play::Arrangement::Kind arrangement = {}) const;
    /// False if `find` would find nothing under any rules. It is quick enough to ask of a whole library.
    bool may_have(const std::string& hash, const charts::ScoringIdentity& identity) const {
        return (shape_marks_[identity.notes.shape % shape_marks_.size()] &&
                entries_.contains(identity.notes.shape)) ||
               unshaped_.contains(hash);
    }

private:
    struct Entry {
        ChartKey chart;
        play::RuleVersion rules;
        double rate = 1;
        play::Arrangement::Kind arrangement{};
        PersonalBest best;
    };
    /// By the shape of the notes; 0 where only the hash is known.
    std::multimap<std::uint64_t, Entry> entries_;
    /// A bit for each shape there, shared with others, which spares most charts a look in the map.
    std::vector<bool> shape_marks_ = std::vector<bool>(std::size_t{1} << 18U);
    /// The hashes of those at 0.
    std::set<std::string> unshaped_;
};

} // namespace tutti::profile
