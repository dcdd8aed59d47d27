#include "charts/mod/data_file.h"

#include "charts/formats/json/document.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace tutti::charts::mod {
namespace {

/// Carries a place from `number_in` up to `read_xml`.
struct BadAttribute : std::runtime_error {
    BadAttribute(std::ptrdiff_t its_offset, const std::string& message)
        : std::runtime_error(message),
          offset(static_cast<std::size_t>(std::max<std::ptrdiff_t>(its_offset, 0))) {}
    std::size_t offset;
};

void throw_first_error(const std::filesystem::path& file, Diagnostics& diagnostics) {
    for (const Diagnostic& found : diagnostics.resolve()) {
        if (found.severity == Severity::error) {
            throw std::runtime_error(
                fmt::format("{}:{}:{}: {}", utf8_of(file), found.line, found.column, found.message));
        }
    }
}

} // namespace

void read_json(const std::filesystem::path& file,
               const std::function<void(const json::Checked&, const json::Value&)>& read) {
    Diagnostics diagnostics;
    const Source source(file, diagnostics);
    if (const std::optional<json::Document> document = json::parse(source)) {
        read(json::Checked(source), document->root());
    }
    throw_first_error(file, diagnostics);
}

void read_xml(const std::filesystem::path& file, const std::function<void(const pugi::xml_node&)>& read) {
    Diagnostics diagnostics;
    const Source source(file, diagnostics);
    if (const std::optional<std::string> text = source.read_text()) {
        pugi::xml_document document;
        const pugi::xml_parse_result parsed =
            document.load_buffer(text->data(), text->size(), pugi::parse_default, pugi::encoding_utf8);
        try {
            if (parsed) {
                read(document.document_element());
            } else {
                source.error(static_cast<std::size_t>(parsed.offset),
                             fmt::format("broken XML: {}", parsed.description()));
            }
        } catch (const BadAttribute& error) {
            source.error(error.offset, error.what());
        }
    }
    throw_first_error(file, diagnostics);
}

StagePoint point_in(const json::Checked& fields, const json::Value& pair, StagePoint fallback) {
    const auto part = [&](std::size_t index, double usual) {
        return std::clamp(fields.number(pair.at(index), usual), -furthest_point, furthest_point);
    };
    return fields.list(pair).empty() ? fallback : StagePoint{part(0, fallback.x), part(1, fallback.y)};
}

double number_in(const pugi::xml_node& node, const char* name, double fallback) {
    const std::string_view text = trim(node.attribute(name).value());
    if (text.empty()) {
        return fallback;
    }
    const std::optional<double> number = parse_number(text);
    if (!number) {
        throw BadAttribute(node.offset_debug(), fmt::format("expected a number in \"{}\", not \"{}\"", name,
                                                            printable(text.substr(0, 40))));
    }
    return std::clamp(*number, -furthest_point, furthest_point);
}

StagePoint point_in(const pugi::xml_node& node, const char* x, const char* y) {
    return {number_in(node, x, 0), number_in(node, y, 0)};
}

std::optional<std::uint32_t> colour_named(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('#') ? 1 : (equal_ignoring_case(text.substr(0, 2), "0x") ? 2 : 0));
    std::uint32_t colour = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(text.data(), end, colour, 16).ptr != end) {
        return std::nullopt;
    }
    return colour & 0xFFFFFFU;
}

} // namespace tutti::charts::mod
