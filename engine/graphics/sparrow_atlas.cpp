#include "engine/graphics/sparrow_atlas.h"

#include "engine/base/text.h"
#include "engine/graphics/image.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <array>
#include <charconv>
#include <fstream>
#include <stdexcept>

namespace tutti::engine {
namespace {

constexpr std::size_t max_atlas_bytes = std::size_t{16} << 20U;
constexpr float farthest_atlas_coordinate = 4.0F * max_image_side;

void check_atlas_size(std::uintmax_t bytes) {
    if (bytes > max_atlas_bytes) {
        throw std::runtime_error(
            fmt::format("the atlas is larger than the limit of {} MiB", max_atlas_bytes >> 20U));
    }
}

/// 0 if the attribute is absent.
float atlas_number(const pugi::xml_node& node, const char* name) {
    const std::optional<double> value = parse_number(node.attribute(name).as_string("0"));
    if (!value || std::abs(*value) > farthest_atlas_coordinate) {
        throw std::runtime_error(fmt::format("frame \"{:.60}\": {} must be a number of pixels within {}",
                                             node.attribute("name").value(), name,
                                             farthest_atlas_coordinate));
    }
    return static_cast<float>(*value);
}

AtlasFrame read_atlas_frame(const pugi::xml_node& node) {
    const auto number = [&](const char* name) { return atlas_number(node, name); };
    AtlasFrame frame{.name = node.attribute("name").value(),
                     .source = {number("x"), number("y"), number("width"), number("height")},
                     .size = {number("frameWidth"), number("frameHeight")},
                     .offset = {-number("frameX"), -number("frameY")},
                     .rotated = node.attribute("rotated").as_bool(),
                     .flip_x = node.attribute("flipX").as_bool(),
                     .flip_y = node.attribute("flipY").as_bool()};
    if (frame.size.x <= 0 || frame.size.y <= 0) {
        frame.size = frame.rotated ? Vec2{frame.source.height, frame.source.width} : frame.source.size();
    }
    return frame;
}

SparrowAtlas read_atlas(const pugi::xml_document& document, const pugi::xml_parse_result& parsed) {
    if (!parsed) {
        throw std::runtime_error(
            fmt::format("broken XML at byte {}: {}", parsed.offset, parsed.description()));
    }
    SparrowAtlas atlas;
    for (const pugi::xml_node& node : document.document_element().children("SubTexture")) {
        atlas.frames.push_back(read_atlas_frame(node));
    }
    if (atlas.frames.empty()) {
        throw std::runtime_error("the atlas has no <SubTexture>");
    }
    return atlas;
}

std::optional<AtlasFrame> read_packer_line(std::string_view line) {
    const std::size_t equals = line.rfind('=');
    const std::vector<std::string_view> words = split_words(line.substr(equals + 1));
    std::array<float, 4> numbers{};
    if (equals == std::string_view::npos || words.size() < numbers.size()) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::optional<double> number = parse_number(words[index]);
        if (!number || std::abs(*number) > farthest_atlas_coordinate) {
            return std::nullopt;
        }
        numbers.at(index) = static_cast<float>(*number);
    }
    const auto [x, y, width, height] = numbers;
    return AtlasFrame{.name = std::string(trim(line.substr(0, equals))),
                      .source = {x, y, width, height},
                      .size = {width, height}};
}

} // namespace

std::uint64_t AtlasFrame::number() const {
    const std::string_view digits = std::string_view(name).substr(name.find_last_not_of("0123456789") + 1);
    std::uint64_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

std::vector<AtlasFrame> SparrowAtlas::animation(std::string_view prefix) const {
    std::vector<AtlasFrame> found;
    std::copy_if(frames.begin(), frames.end(), std::back_inserter(found),
                 [&](const AtlasFrame& frame) { return frame.name.starts_with(prefix); });
    std::stable_sort(found.begin(), found.end(), [](const AtlasFrame& one, const AtlasFrame& other) {
        return one.number() < other.number();
    });
    return found;
}

SparrowAtlas parse_sparrow_atlas(std::string_view xml) {
    check_atlas_size(xml.size());
    pugi::xml_document document;
    return read_atlas(document, document.load_buffer(xml.data(), xml.size()));
}

SparrowAtlas parse_packer_atlas(std::string_view text) {
    check_atlas_size(text.size());
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    SparrowAtlas atlas;
    std::size_t line_number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++line_number;
        if (std::optional<AtlasFrame> frame = read_packer_line(line)) {
            atlas.frames.push_back(std::move(*frame));
        } else if (!trim(line).empty()) {
            throw std::runtime_error(fmt::format("line {}: expected NAME = x y width height", line_number));
        }
    }
    if (atlas.frames.empty()) {
        throw std::runtime_error("the atlas has no frames");
    }
    return atlas;
}

SparrowAtlas load_sparrow_atlas(const std::filesystem::path& file) {
    try {
        // This fails for all but regular files, so a pipe or a device is never opened.
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        if (error) {
            throw std::runtime_error(fmt::format("cannot read the atlas: {}", error.message()));
        }
        check_atlas_size(size);
        if (equal_ignoring_case(utf8_of(file.extension()), ".txt")) {
            std::string text(size, '\0');
            std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text));
            return parse_packer_atlas(text);
        }
        pugi::xml_document document;
        return read_atlas(document, document.load_file(file.c_str()));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", utf8_of(file), error.what()));
    }
}

} // namespace tutti::engine
