#include "charts/formats/mania/yaml.h"

#include "charts/limits.h"
#include "charts/text_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <map>
#include <new>
#include <utility>

namespace tutti::charts::yaml {
namespace {

constexpr std::size_t most_values = 8'000'000;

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
    for (const Node& item : node.items) {
        bytes += weight_of(item);
    }
    return bytes;
}

class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {
        // A byte order mark has become spaces, which YAML would take for an indent.
        const std::size_t mark = byte_order_mark.size();
        start_ = offset_ = text.find_first_not_of(' ') == mark ? mark : 0;
        if (yaml_parser_initialize(&parser_) == 0) {
            throw std::bad_alloc();
        }
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()) + start_,
                                     text.size() - start_);
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    Node document() {
        advance();
        return advance() == YAML_DOCUMENT_START_EVENT && advance() != YAML_NO_EVENT ? node(0) : Node();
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
        }
        return offset_;
    }

    Node copy_of(const Node& original) {
        constexpr std::size_t most_copied_bytes = std::size_t{16} << 20;
        copied_bytes_ += weight_of(original);
        if (copied_bytes_ > most_copied_bytes) {
            throw Mistake{
                offset_, fmt::format("anchors and aliases repeat more than {} MiB", most_copied_bytes >> 20)};
        }
        return original;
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
        if (++count_ > most_values) {
            throw Mistake{offset_, fmt::format("the file holds more than {} keys and values", most_values)};
        }
        std::string anchor;
        if (event_.type == YAML_SCALAR_EVENT) {
            const auto& scalar = event_.data.scalar;
            anchor = text_of(scalar.anchor);
            const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
            if (scalar.style != YAML_PLAIN_SCALAR_STYLE || !(text.empty() || text == "~" || text == "null")) {
                made.kind = Node::Kind::scalar;
                made.text = text;
            }
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            anchor = text_of(event_.data.sequence_start.anchor);
            made.kind = Node::Kind::list;
            while (advance() != YAML_SEQUENCE_END_EVENT) {
                made.items.push_back(node(depth + 1));
            }
        } else {
            anchor = text_of(event_.data.mapping_start.anchor);
            made.kind = Node::Kind::map;
            while (advance() != YAML_MAPPING_END_EVENT) {
                std::string key = node(depth + 1).text;
                advance();
                made.items.emplace_back(node(depth + 1)).key = std::move(key);
            }
        }
        if (!anchor.empty()) {
            anchors_[anchor] = copy_of(made);
        }
        return made;
    }

    Node aliased() {
        const auto found = anchors_.find(text_of(event_.data.alias.anchor));
        if (found == anchors_.end()) {
            throw Mistake{offset_, "this alias has no anchor before it"};
        }
        return copy_of(found->second);
    }

    std::string_view text_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::size_t start_ = 0;
    std::size_t offset_ = 0;
    std::size_t characters_ = 0;
    std::size_t count_ = 0;
    std::size_t copied_bytes_ = 0;
    std::map<std::string, Node> anchors_;
};

} // namespace

const Node& Node::operator[](std::string_view name) const {
    static const Node absent;
    const auto found =
        std::find_if(items.rbegin(), items.rend(), [&](const Node& item) { return item.key == name; });
    return found == items.rend() ? absent : *found;
}

std::optional<Node> parse(const Source& source, std::string_view text) {
    try {
        return Parser(text).document();
    } catch (Mistake& mistake) {
        source.error(mistake.offset, std::move(mistake.message));
        return std::nullopt;
    }
}

} // namespace tutti::charts::yaml
