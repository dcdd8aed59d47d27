#include "charts/formats/mania/yaml.h"

#include "charts/formats/mania/yaml_lists.h"
#include "charts/limits.h"
#include "charts/text_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <map>
#include <new>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tutti::charts::yaml {
namespace {

struct Mistake {
    std::size_t offset = 0;
    std::string message;
};

std::string text_of(const yaml_char_t* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// The bytes that a node and all in it take.
std::size_t weight_of(const Node& node) {
    std::size_t bytes = sizeof(Node) + node.key.size() + node.text.size();
    for (const Node& item : node.items()) {
        bytes += weight_of(item);
    }
    return bytes;
}

std::string text_around(std::span<const PlainList> lists, std::string_view text) {
    std::string around;
    std::size_t from = 0;
    for (const PlainList& plain : lists) {
        around += text.substr(from, plain.begin - from);
        from = plain.end;
    }
    return around += text.substr(from);
}

/// libyaml reads the text without its plain lists, and each is put back as the value of its key.
class Parser {
public:
    Parser(std::string_view text, std::span<const PlainList> lists, Document& document)
        : text_(text), shortened_(lists.empty() ? "" : text_around(lists, text)), lists_ahead_(lists),
          unplaced_lists_(lists), document_(document) {
        // A byte order mark has become spaces, which YAML would take for an indent.
        const std::size_t mark = byte_order_mark.size();
        start_ = offset_ = text.find_first_not_of(' ') == mark ? mark : 0;
        if (yaml_parser_initialize(&parser_) == 0) {
            throw std::bad_alloc();
        }
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        const std::string_view input = (lists.empty() ? text : std::string_view(shortened_)).substr(start_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(input.data()),
                                     input.size());
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    /// Returns whether every plain list turned out to be the value of a key.
    bool read() {
        advance();
        if (advance() == YAML_DOCUMENT_START_EVENT && advance() != YAML_NO_EVENT) {
            document_.root = node(0);
        }
        return unplaced_lists_.empty();
    }

private:
    yaml_event_type_t advance() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) == 0) {
            throw Mistake{
                parser_.error == YAML_READER_ERROR ? start_ + parser_.problem_offset
                                                   : offset_of(parser_.problem_mark),
                fmt::format("this is not YAML: {}", parser_.problem != nullptr ? parser_.problem : "")};
        }
        return event_.type;
    }

    /// The library counts characters. Marks come in order.
    std::size_t offset_of(const yaml_mark_t& mark) {
        for (; characters_ < mark.index && offset_ < text_.size(); ++characters_) {
            for (++offset_; offset_ < text_.size() && is_continuation(text_[offset_]);) {
                ++offset_;
            }
            if (!lists_ahead_.empty() && offset_ == lists_ahead_.front().begin) {
                offset_ = lists_ahead_.front().end;
                lists_ahead_ = lists_ahead_.subspan(1);
            }
        }
        return offset_;
    }

    /// It shares its items, but whoever walks it pays for them again.
    Node copy_of(const Node& original) {
        constexpr std::size_t most_copied_bytes = std::size_t{16} << 20;
        copied_bytes_ += weight_of(original);
        if (copied_bytes_ > most_copied_bytes) {
            throw Mistake{offset_, fmt::format("aliases repeat more than {} MiB", most_copied_bytes >> 20)};
        }
        return original;
    }

    void count(std::size_t values) {
        if ((count_ += values) > most_values) {
            throw Mistake{offset_, fmt::format("the file holds more than {} keys and values", most_values)};
        }
    }

    /// The one that starts at the current event.
    Node node(std::size_t depth) {
        Node made{.offset = static_cast<SourceOffset>(offset_of(event_.start_mark))};
        if (depth > limits::json_nesting) {
            throw Mistake{offset_, fmt::format("values are nested more than {} deep", limits::json_nesting)};
        }
        if (event_.type == YAML_ALIAS_EVENT) {
            return aliased();
        }
        count(1);
        std::string anchor;
        std::vector<Node> items;
        if (event_.type == YAML_SCALAR_EVENT) {
            const auto& scalar = event_.data.scalar;
            anchor = text_of(scalar.anchor);
            const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
            if (scalar.style != YAML_PLAIN_SCALAR_STYLE || !(text.empty() || text == "~" || text == "null")) {
                made.kind = Node::Kind::scalar;
                made.text = {document_.texts.keep(text).data(), text.size()};
            }
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            anchor = text_of(event_.data.sequence_start.anchor);
            made.kind = Node::Kind::list;
            while (advance() != YAML_SEQUENCE_END_EVENT) {
                items.push_back(node(depth + 1));
            }
        } else {
            anchor = text_of(event_.data.mapping_start.anchor);
            made.kind = Node::Kind::map;
            const bool is_block = event_.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
            while (advance() != YAML_MAPPING_END_EVENT) {
                items.push_back(entry(depth + 1, is_block));
            }
        }
        made.set_items(document_.nodes.keep(items));
        if (!anchor.empty()) {
            anchors_[anchor] = made;
        }
        return made;
    }

    Node entry(std::size_t depth, bool is_in_block) {
        const Node key = node(depth);
        advance();
        Node value = node(depth);
        if (!unplaced_lists_.empty() && is_in_block &&
            depth + deepest_in_plain_list <= limits::json_nesting) {
            if (const PlainList& plain = unplaced_lists_.front();
                key.offset == plain.key && key.text == plain.list.key && value.offset < plain.begin) {
                count(plain.count);
                value = plain.list;
                unplaced_lists_ = unplaced_lists_.subspan(1);
            }
        }
        value.key = key.text;
        return value;
    }

    Node aliased() {
        const auto found = anchors_.find(text_of(event_.data.alias.anchor));
        if (found == anchors_.end()) {
            throw Mistake{offset_, "this alias has no anchor before it"};
        }
        return copy_of(found->second);
    }

    std::string_view text_;
    std::string shortened_;
    /// Of `offset_`.
    std::span<const PlainList> lists_ahead_;
    std::span<const PlainList> unplaced_lists_;
    Document& document_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::size_t start_ = 0;
    std::size_t offset_ = 0;
    std::size_t characters_ = 0;
    std::size_t count_ = 0;
    std::size_t copied_bytes_ = 0;
    std::map<std::string, Node> anchors_;
};

/// Nothing if the text is not as plain as it looked, or has a mistake, whose place only the whole text tells.
std::optional<Document> parse_around_lists(std::string_view text) {
    Document document(text);
    const std::vector<PlainList> lists = find_plain_lists(text, document.nodes);
    try {
        if (!lists.empty() && Parser(text, lists, document).read()) {
            return document;
        }
        return std::nullopt;
    } catch (const Mistake&) {
        return std::nullopt;
    }
}

} // namespace

// The allocator keeps one roomy block for the next map. Many small ones it gives back, to be paged in again.
Document::Document(std::string_view text)
    : nodes(std::min<std::size_t>(text.size() / 4, 1 << 16)), texts(1 << 12) {}

std::optional<Document> parse(const Source& source, std::string_view text, Shortcut shortcut) {
    std::optional<Document> document = shortcut == Shortcut::none ? std::nullopt : parse_around_lists(text);
    try {
        if (!document) {
            Parser(text, {}, document.emplace(text)).read();
        }
        return document;
    } catch (Mistake& mistake) {
        source.error(mistake.offset, std::move(mistake.message));
        return std::nullopt;
    }
}

} // namespace tutti::charts::yaml
