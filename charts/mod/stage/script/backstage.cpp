#include "charts/mod/stage/script/backstage.h"

#include "charts/mod/character.h"
#include "charts/mod/mod_folders.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace tutti::charts::mod {
namespace {

constexpr std::size_t most_script_problems = 100;

std::optional<PropIndex> lead_tagged(std::string_view tag) {
    constexpr std::array<std::string_view, lead_count> leads{"boyfriend", "dad", "gf"};
    tag.remove_suffix(tag.ends_with("Group") ? std::string_view("Group").size() : 0);
    const auto* found = std::ranges::find(leads, tag);
    return found == leads.end() ? std::nullopt : std::optional(static_cast<PropIndex>(found - leads.begin()));
}

StagePoint stance_of(const Character& character, const ModFolders& folders) {
    const std::filesystem::path file = find_character_file(folders, character.name);
    try {
        // Without a file, where the base game's own player stands.
        return file.empty() ? StagePoint{0, character.role == Role::player ? 350.0 : 0.0}
                            : read_character_file(file).position;
    } catch (const std::runtime_error&) {
        return {};
    }
}

PictureOutline outline_of_sheet(const std::filesystem::path& index) {
    constexpr std::uintmax_t most_bytes = std::uintmax_t{16} << 20U;
    PictureOutline outline;
    Diagnostics ignored;
    pugi::xml_document document;
    if (const auto stream = Source(index, ignored).open(most_bytes)) {
        document.load(*stream);
    }
    for (const pugi::xml_node& frame : document.document_element().children("SubTexture")) {
        const auto side = [&](const char* untrimmed, const char* trimmed) {
            return drawable(frame.attribute(untrimmed).as_double(frame.attribute(trimmed).as_double()));
        };
        if (outline.frame_names.empty()) {
            outline.size = {side("frameWidth", "width"), side("frameHeight", "height")};
        }
        outline.frame_names.emplace_back(frame.attribute("name").value());
    }
    return outline;
}

} // namespace

float Arguments::number(std::size_t index, float fallback) const {
    if (!has(index)) {
        return fallback;
    }
    const double* number = std::get_if<double>(&*values_[index]);
    return drawable(number != nullptr ? *number : parse_number(text(index)).value_or(fallback));
}

bool Arguments::flag(std::size_t index, bool fallback) const {
    return has(index) ? text(index) != "false" && text(index) != "0" : fallback;
}

std::string Arguments::text(std::size_t index, std::string_view fallback) const {
    if (!has(index)) {
        return std::string(fallback);
    }
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, *values_[index]);
}

std::string Arguments::name(std::size_t index) const {
    constexpr std::size_t longest = 256;
    std::string name = text(index).substr(0, longest);
    for (std::size_t dot = name.find(".0", 1); dot != std::string::npos; dot = name.find(".0", dot + 1)) {
        if (is_digit(name[dot - 1]) && !is_digit(name[dot + 2])) {
            name.erase(dot, 2);
        }
    }
    return name;
}

std::uint32_t Arguments::colour(std::size_t index) const {
    constexpr std::uint32_t white = 0xFFFFFF;
    const double* number = has(index) ? std::get_if<double>(&*values_[index]) : nullptr;
    if (number != nullptr && std::abs(*number) <= UINT32_MAX) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(*number)) & white;
    }
    return stage_colour(text(index)).value_or(white);
}

std::pair<std::string_view, std::string_view> tag_and_field(std::string_view path) {
    const std::size_t dot = path.find('.');
    return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

Backstage::Backstage(const StageBuilder& builder, std::filesystem::path script)
    : resting_zoom(builder.stage().view.latest.zoom), builder_(builder), script_(std::move(script)) {
    const std::vector<Character>& cast = builder.cast().characters;
    for (std::size_t lead = 0; lead < std::min(cast.size(), lead_count); ++lead) {
        stances_[lead] = stance_of(cast[lead], builder.folders());
    }
    for (std::size_t index = lead_count; index < stage().props.size(); ++index) {
        tags_[stage().props[index].name] = static_cast<PropIndex>(index);
    }
}

std::optional<PropIndex> Backstage::index_of(std::string_view tag) const {
    const auto found = tags_.find(tag);
    return found != tags_.end() ? found->second : lead_tagged(tag);
}

Prop* Backstage::prop(std::string_view tag) const {
    const std::optional<PropIndex> index = index_of(tag);
    return index ? &stage().props[*index] : nullptr;
}

PropIndex Backstage::make(Prop prop) {
    if (stage().props.size() >= Stage::most_props) {
        throw std::runtime_error(fmt::format("the script makes more than {} sprites", Stage::most_props));
    }
    forget(prop.name);
    const PropIndex index = tags_[prop.name] = static_cast<PropIndex>(stage().props.size());
    stage().props.push_back(std::move(prop));
    return index;
}

void Backstage::forget(std::string_view tag) {
    if (const auto found = tags_.find(tag); found != tags_.end()) {
        std::erase(stage().order.latest, found->second);
        tags_.erase(found);
    }
}

Dial Backstage::dial(std::string_view path) {
    View& view = stage().view.latest;
    if (path == "defaultCamZoom") {
        return {&resting_zoom};
    }
    if (path == "camGame.zoom" || path == "camGame.alpha") {
        return {path.ends_with("zoom") ? &view.zoom : &view.alpha};
    }
    const auto [tag, field] = tag_and_field(path);
    const std::optional<PropIndex> index = index_of(tag);
    if (!index) {
        return {};
    }
    Dial dial{number_field(stage().props[*index].pose.latest, field)};
    if (*index < lead_count && (field == "x" || field == "y")) {
        const auto along = field == "x" ? &StagePoint::x : &StagePoint::y;
        const double stance = tag.ends_with("Group") ? 0 : stances_[*index].*along;
        dial.origin = drawable(stage().spots[*index].place.*along + stance);
    }
    return dial;
}

const PictureOutline& Backstage::outline_of(const Prop& prop) {
    const auto [found, is_new] = outlines_.try_emplace({prop.file, prop.animated});
    PictureOutline& outline = found->second;
    if (prop.file.empty()) {
        outline.size = prop.size;
    } else if (is_new) {
        if (const std::filesystem::path index =
                builder_.folders().image(prop.picture, "xml", stage().library);
            prop.animated && !index.empty()) {
            outline = outline_of_sheet(index);
        }
        int width = 0;
        int height = 0;
        if (outline.frame_names.empty() &&
            stbi_info(utf8_of(prop.file).c_str(), &width, &height, nullptr) != 0) {
            outline.size = {static_cast<double>(width), static_cast<double>(height)};
        }
    }
    return outline;
}

double Backstage::frame_count(const Prop& prop) {
    if (prop.pose.latest.animation < 0) {
        return 0;
    }
    const AnimationEntry& animation = prop.animations[static_cast<std::size_t>(prop.pose.latest.animation)];
    const auto is_its_frame = [&](const std::string& name) { return name.starts_with(animation.prefix); };
    return static_cast<double>(animation.indices.empty()
                                   ? std::ranges::count_if(outline_of(prop).frame_names, is_its_frame)
                                   : std::ssize(animation.indices));
}

void Backstage::warn(const std::string& message, std::string_view rule, std::optional<int> line) {
    std::vector<Diagnostic>& problems = stage().problems;
    const std::string text = printable(fmt::format("{:.400}", valid_utf8(message)));
    if (problems.size() < most_script_problems &&
        std::ranges::count(problems, text, &Diagnostic::message) == 0) {
        problems.push_back({.file = script_,
                            .line = static_cast<std::size_t>(std::max(line.value_or(lua_.line()), 1)),
                            .severity = Severity::warning,
                            .rule = std::string(rule),
                            .message = text});
    }
}

void Backstage::skip_function(const std::string& name) {
    std::set<std::string>& skipped = stage().unsupported;
    if (skipped.size() < most_script_problems && skipped.insert(valid_utf8(name)).second) {
        warn(fmt::format("the function {} is skipped", name), "not-played");
    }
}

void Backstage::skip_property(std::string_view path) {
    warn(fmt::format("the property \"{}\" is skipped", path), "not-played");
}

} // namespace tutti::charts::mod
