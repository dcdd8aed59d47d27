#include "charts/formats/stepmania/tags.h"

#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts::stepmania {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t find_colon(std::string_view text, bool has_escapes) {
    for (std::size_t index = 0; index < text.size(); index += has_escapes && text[index] == '\\' ? 2 : 1) {
        if (text[index] == ':') {
            return index;
        }
    }
    return nowhere;
}

/// Walks the characters that shape a file. Most of a file is note rows, which hold none of them, so
/// it remembers where each is next and leaves the searching to the library.
class Punctuation {
public:
    explicit Punctuation(std::string_view text) : text_(text) {
        std::ranges::transform(marks, places_.begin(), [&](char mark) { return text.find(mark); });
    }

    std::size_t next_from(std::size_t start) {
        for (std::size_t index = 0; index < marks.size(); ++index) {
            if (places_[index] < start) {
                places_[index] = text_.find(marks[index], start);
            }
        }
        return std::ranges::min(places_);
    }

private:
    static constexpr std::array marks{'#', ';', '/', '\\'};
    std::string_view text_;
    std::array<std::size_t, marks.size()> places_{};
};

bool starts_its_line(std::string_view text, std::size_t index) {
    const std::size_t before = text.substr(0, index).find_last_not_of(" \t");
    return before == nowhere || text[before] == '\n';
}

Tag tag_from(std::string_view body, bool has_escapes) {
    const std::size_t colon = find_colon(body, has_escapes);
    return {.name = to_lower(trim(body.substr(0, colon))),
            .value = body.substr(colon == nowhere ? body.size() : colon + 1),
            .has_escapes = has_escapes};
}

} // namespace

std::optional<std::string_view> Tag::from_field(std::size_t index) const {
    std::string_view rest = value;
    for (; index > 0; --index) {
        const std::size_t colon = find_colon(rest, has_escapes);
        if (colon == nowhere) {
            return std::nullopt;
        }
        rest.remove_prefix(colon + 1);
    }
    return rest;
}

std::string_view Tag::field(std::size_t index) const {
    const std::string_view rest = from_field(index).value_or(value.substr(value.size()));
    return trim(rest.substr(0, find_colon(rest, has_escapes)));
}

std::string Tag::text_of(std::string_view part) const {
    return has_escapes ? unescaped(part) : valid_utf8(trim(part));
}

const Tag* Tags::find(std::string_view name) const {
    const auto found = std::ranges::find(all.rbegin(), all.rend(), name, &Tag::name);
    return found == all.rend() ? nullptr : &*found;
}

std::string_view Tags::raw(std::string_view name) const {
    const Tag* tag = find(name);
    return tag != nullptr ? tag->field(0) : std::string_view{};
}

std::string Tags::text(std::string_view name) const {
    const Tag* tag = find(name);
    return tag != nullptr ? tag->text_of(tag->field(0)) : std::string();
}

Metadata Tags::metadata() const {
    Metadata fields;
    for (const Tag& tag : all) {
        const bool has_several_fields = tag.name == "displaybpm" || tag.name == "attacks";
        std::string value = tag.text_of(has_several_fields ? tag.value : tag.field(0));
        std::erase(value, '\r');
        if (!value.empty() && tag.name != "title" && tag.name != "artist") {
            fields[valid_utf8(tag.name)] = std::move(value);
        }
    }
    return fields;
}

std::vector<Tag> scan_tags(std::string& text, std::size_t most, bool has_escapes) {
    const std::string_view view = text;
    std::vector<Tag> tags;
    std::size_t body_start = nowhere;
    const auto close_at = [&](std::size_t end) {
        if (body_start != nowhere) {
            tags.push_back(tag_from(view.substr(body_start, end - body_start), has_escapes));
            body_start = nowhere;
        }
    };
    Punctuation punctuation(view);
    for (std::size_t at = punctuation.next_from(0); at != nowhere && tags.size() < most;
         at = punctuation.next_from(at + 1)) {
        if (view[at] == '\\' && has_escapes) {
            ++at;
        } else if (view[at] == ';') {
            close_at(at);
        } else if (view.substr(at).starts_with("//")) {
            const std::size_t length = view.substr(at).substr(0, view.find('\n', at) - at).size();
            std::fill_n(&text[at], length, ' ');
            at += length;
        } else if (view[at] == '#' && (body_start == nowhere || starts_its_line(view, at))) {
            close_at(at);
            body_start = at + 1;
        }
    }
    close_at(view.size());
    return tags;
}

std::string unescaped(std::string_view raw) {
    raw = trim(raw);
    std::string text;
    text.reserve(raw.size());
    for (std::size_t index = 0; index < raw.size(); ++index) {
        if (raw[index] == '\\' && index + 1 < raw.size()) {
            ++index;
        }
        text += raw[index];
    }
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    return is_ascii ? text : valid_utf8(text);
}

} // namespace tutti::charts::stepmania
