#pragma once

#include "charts/formats/json/checked.h"

namespace tutti::charts::funkin {

/// How many keys a legacy chart has, and which one a note's number means. Every engine has its own way.
class KeyLayout {
public:
    struct Key {
        /// -1 for none.
        int lane = -1;
        bool on_first_side = true;
    };

    /// `highest_number` is the largest that any note has.
    KeyLayout(const json::Value& song, int highest_number, const json::Checked& fields);

    int keys() const { return keys_; }
    Key key_of(int number) const {
        return key_names_.empty() ? Key{number % keys_, number < keys_} : named_key_of(number);
    }

private:
    Key named_key_of(int number) const;

    int keys_ = 0;
    /// A letter for each lane, where numbers name keys and do not count them.
    std::string_view key_names_;
};

} // namespace tutti::charts::funkin
