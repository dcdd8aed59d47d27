#pragma once

#include "charts/formats/format.h"

#include <map>

namespace tutti::charts {

/// The tally of what a writer changes or drops.
class Losses {
public:
    void lose(std::uint64_t count, std::string_view what) {
        if (count > 0) {
            const auto known = counts_.find(what);
            (known != counts_.end() ? known->second : counts_[std::string(what)]) += count;
        }
    }

    /// Returns `is_lost`.
    bool lose_if(bool is_lost, std::string_view what) {
        lose(is_lost ? 1 : 0, what);
        return is_lost;
    }

    /// In the order of the alphabet.
    std::vector<Loss> losses() const {
        std::vector<Loss> list;
        list.reserve(counts_.size());
        for (const auto& [what, count] : counts_) {
            list.push_back({what, count});
        }
        return list;
    }

private:
    std::map<std::string, std::uint64_t, std::less<>> counts_;
};

} // namespace tutti::charts
