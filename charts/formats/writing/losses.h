#pragma once

#include "charts/formats/format.h"

#include <map>

namespace tutti::charts {

/// The tally of what a writer changes or drops.
class Losses {
public:
    void lose_if(bool is_lost, std::string_view what) {
        if (is_lost) {
            const auto known = counts_.find(what);
            ++(known != counts_.end() ? known->second : counts_[std::string(what)]);
        }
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
