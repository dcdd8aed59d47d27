#pragma once

#include "charts/cast.h"
#include "charts/formats/json/checked.h"

#include <filesystem>
#include <functional>

namespace pugi {
class xml_node;
}

/// What the readers of a mod's JSON and XML files share. Numbers are brought into a range that can be drawn.
namespace tutti::charts::mod {

/// In stage pixels, either way from the origin.
inline constexpr double furthest_point = 1e5;

/// Both hand the file's root to `read`, and throw std::runtime_error with the file, the place and the cause.
void read_json(const std::filesystem::path& file,
               const std::function<void(const json::Checked& fields, const json::Value& root)>& read);
void read_xml(const std::filesystem::path& file, const std::function<void(const pugi::xml_node& root)>& read);

/// From `[x, y]`.
StagePoint point_in(const json::Checked& fields, const json::Value& pair, StagePoint fallback = {});

/// Of an attribute, which must be a number if it is there. For use inside `read_xml`.
double number_in(const pugi::xml_node& node, const char* name, double fallback);
StagePoint point_in(const pugi::xml_node& node, const char* x, const char* y);

/// 0xRRGGBB from `#RRGGBB`, `0xAARRGGBB` or the bare digits.
std::optional<std::uint32_t> colour_named(std::string_view text);

} // namespace tutti::charts::mod
