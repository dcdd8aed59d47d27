#include "charts/formats/funkin/legacy/key_layout.h"

#include "charts/formats/funkin/basics.h"

namespace tutti::charts::funkin {
namespace {

/// `mania` is an index into 4, 6, 7, 9 in one family of mods and the key count less one in another; the
/// numbers that the notes reach tell which.
int keys_for_mania(int mania, int highest_number) {
    const auto needs_more_than = [&](int keys) { return highest_number >= 2 * keys; };
    switch (mania) {
    case 0: return usual_keys;
    case 1: return needs_more_than(2) ? 6 : 2;
    case 2: return needs_more_than(7) ? 9 : (needs_more_than(3) ? 7 : 3);
    case 3: return needs_more_than(4) ? 9 : 4;
    default: return mania + 1;
    }
}

} // namespace

KeyLayout::KeyLayout(const json::Value& song, int highest_number, const json::Checked& fields) {
    // Enigma's keys by count: left, down, up, right, a second set of them in lower case, and centre.
    static constexpr std::array<std::string_view, 9> enigma_keys{
        "C", "DU", "LUR", "LDUR", "LDCUR", "LDRlUr", "LDRClUr", "LDURldur", "LDURCldur"};
    keys_ = fields.integer(song["strumlineSize"], usual_keys, 1, enigma_keys.size());
    if (keys_ != usual_keys) {
        key_names_ = enigma_keys[keys_ - 1];
    } else if (!song["keyCount"].is_null()) {
        keys_ = fields.integer(song["keyCount"], usual_keys, 1, limits::lanes);
    } else {
        keys_ = keys_for_mania(fields.integer(song["mania"], 0, 0, limits::lanes - 1), highest_number);
    }
}

KeyLayout::Key KeyLayout::named_key_of(int number) const {
    constexpr std::string_view names = "LDURLDUR--ldurCldurC";
    constexpr std::string_view sides = "11112222--1111122222";
    if (number >= std::ssize(names)) {
        return {};
    }
    const std::size_t lane = key_names_.find(names[number]);
    return {lane == std::string_view::npos ? -1 : static_cast<int>(lane), sides[number] == '1'};
}

} // namespace tutti::charts::funkin
