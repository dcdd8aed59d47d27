#include "charts/formats/mania/yaml_lists.h"

#include "engine/base/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace tutti::charts::yaml {
namespace {

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_letter(char c) {
    return is_capital(c) || (c >= 'a' && c <= 'z');
}

bool is_break(char c) {
    return c == '\n' || c == '\r';
}

/// None of these means anything to YAML in the middle of a value.
bool is_plain(char c) {
    return is_digit(c) || is_letter(c) || (c >= '+' && c <= '/') || c == ' ' || c == '_' || c == '$';
}

/// Each `take_` returns whether the text had the form, and otherwise stops where it did not.
class ListFinder {
public:
    ListFinder(std::string_view text, Arena<Node>& nodes) : text_(text), nodes_(nodes) {}

    std::vector<PlainList> find() {

        constexpr std::size_t most_lists = 100'000;
        std::vector<PlainList> found;
        for (start_line(); at_ < text_.size() && found.size() < most_lists;) {
            PlainList plain{.key = at_};
            const std::size_t key_indent = indent_;
            const std::size_t count_before = count_;
            if (!take_key(plain.list) || !take_line_end()) {
                skip_line();
                continue;
            }
            plain.begin = line_;
            if (indent_ >= key_indent && take_list(plain.list, 0) && indent_ <= key_indent &&
                (at_ == text_.size() || is_letter(peek()))) {
                plain.end = line_;
                plain.count = count_ - count_before;
                found.push_back(plain);
            } else if (at_ != line_ + indent_) {
                skip_line();
            }
        }
        return found;
    }

private:
    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    SourceOffset here() const { return static_cast<SourceOffset>(at_); }

    bool take(char wanted) {
        const bool is_there = peek() == wanted;
        at_ += is_there ? 1 : 0;
        return is_there;
    }

    std::string_view take_while(auto is_wanted) {
        std::size_t end = at_;
        while (end < text_.size() && is_wanted(text_[end])) {
            ++end;
        }
        const std::string_view taken(text_.data() + at_, end - at_);
        at_ = end;
        return taken;
    }

    void start_line() {
        take_while([](char c) { return is_break(c); });
        line_ = at_;
        indent_ = take_while([](char c) { return c == ' '; }).size();
    }

    void skip_line() {
        take_while([](char c) { return !is_break(c); });
        start_line();
    }

    bool take_line_end() {
        if (at_ < text_.size() && !is_break(text_[at_])) {
            return false;
        }
        start_line();
        return true;
    }

    bool take_key(Node& entry) {
        constexpr std::size_t longest_key = 100;
        entry.key = take_while([](char c) { return is_letter(c); });
        return !entry.key.empty() && entry.key.size() <= longest_key && is_capital(entry.key.front()) &&
               take(':');
    }

    bool take_value(Node& value) {
        value.offset = here();
        if (take('[')) {
            value.kind = Node::Kind::list;
            return take(']') && take_line_end();
        }
        value.kind = Node::Kind::scalar;
        const std::string_view text = value.text = take_while([](char c) { return is_plain(c); });
        return !text.empty() && text.front() != ' ' && text.front() != ',' && text.back() != ' ' &&
               text != "-" && !text.starts_with("- ") && text != "null" && take_line_end();
    }

    /// What follows the dash of a list that is indented by `list_indent`.
    bool take_map(Node& map, std::size_t list_indent, std::size_t depth) {
        map.offset = here();
        map.kind = Node::Kind::map;
        if (take('{')) {
            return take('}') && take_line_end();
        }
        const std::size_t indent = list_indent + 2;
        std::vector<Node>& entries = unfinished_.at(depth);
        entries.clear();
        do {
            Node& entry = entries.emplace_back();
            count_ += 2;
            const bool is_taken =
                count_ <= most_values && take_key(entry) &&
                (take(' ') ? take_value(entry)
                           : take_line_end() && indent_ >= indent && take_list(entry, depth + 1));
            if (!is_taken) {
                return false;
            }
        } while (indent_ == indent);
        map.set_items(nodes_.keep(entries));
        return true;
    }

    bool take_list(Node& list, std::size_t depth) {
        if (depth >= unfinished_.size()) {
            return false;
        }
        list.offset = here();
        list.kind = Node::Kind::list;
        const std::size_t indent = indent_;
        std::vector<Node>& maps = unfinished_.at(depth);
        maps.clear();
        while (indent_ == indent && take('-')) {
            if (++count_ > most_values || !take(' ') || !take_map(maps.emplace_back(), indent, depth + 1)) {
                return false;
            }
        }
        list.set_items(nodes_.keep(maps));
        return !maps.empty();
    }

    std::string_view text_;
    Arena<Node>& nodes_;
    std::size_t at_ = 0;
    /// Of the line that `at_` is in.
    std::size_t line_ = 0;
    std::size_t indent_ = 0;
    std::size_t count_ = 0;
    /// The items so far of what is being read at each depth.
    std::array<std::vector<Node>, deepest_in_plain_list> unfinished_;
};

} // namespace

std::vector<PlainList> find_plain_lists(std::string_view text, Arena<Node>& nodes) {
    return ListFinder(text, nodes).find();
}

} // namespace tutti::charts::yaml
