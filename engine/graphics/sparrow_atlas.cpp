#include "engine/graphics/sparrow_atlas.h"

#include "engine/graphics/image.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <charconv>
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
    std::string_view text = node.attribute(name).as_string("0");
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    float value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() ||
        !(std::abs(value) <= farthest_atlas_coordinate)) {
        throw std::runtime_error(fmt::format("frame \"{:.60}\": {} must be a number of pixels within {}",
                                             node.attribute("name").value(), name,
                                             farthest_atlas_coordinate));
    }
    return value;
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

std::uint64_t trailing_number(std::string_view name) {
    const std::string_view digits = name.substr(name.find_last_not_of("0123456789") + 1);
    std::uint64_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

} // namespace

std::vector<AtlasFrame> SparrowAtlas::animation(std::string_view prefix) const {
    std::vector<AtlasFrame> found;
    std::copy_if(frames.begin(), frames.end(), std::back_inserter(found),
                 [&](const AtlasFrame& frame) { return frame.name.starts_with(prefix); });
    std::stable_sort(found.begin(), found.end(), [](const AtlasFrame& one, const AtlasFrame& other) {
        return trailing_number(one.name) < trailing_number(other.name);
    });
    return found;
}

SparrowAtlas parse_sparrow_atlas(std::string_view xml) {
    check_atlas_size(xml.size());
    pugi::xml_document document;
    return read_atlas(document, document.load_buffer(xml.data(), xml.size()));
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
        pugi::xml_document document;
        return read_atlas(document, document.load_file(file.c_str()));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

} // namespace tutti::engine
