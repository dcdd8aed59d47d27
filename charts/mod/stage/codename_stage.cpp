#include "charts/mod/stage/stage_builder.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace tutti::charts::mod {
namespace {

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

class CodenameStageReader {
public:
    CodenameStageReader(const Source& source, const StageBuilder& builder)
        : source_(source), builder_(builder) {}

    void read(const pugi::xml_node& root) {
        builder_.stage().view.latest.zoom = drawable_zoom(number(root, "zoom", 1.05F));
        for (const std::size_t axis : {0U, 1U}) {
            if (const char* name = axis == 0 ? "startCamPosX" : "startCamPosY";
                !root.attribute(name).empty()) {
                builder_.stage().camera_start.at(axis) = number(root, name, 0);
            }
        }
        folder_ = root.attribute("folder").value();
        folder_ += folder_.empty() || folder_.ends_with('/') ? "" : "/";
        for (const pugi::xml_node& node : root.children()) {
            if (std::string_view(node.name()) == "high-memory") {
                std::ranges::for_each(node.children(), [&](const pugi::xml_node& inner) { take(inner); });
            } else {
                take(node);
            }
        }
        for (const Role lead : {Role::dancer, Role::opponent, Role::player}) {
            if (claims_[static_cast<std::size_t>(lead)] == Claim::none) {
                builder_.put(static_cast<PropIndex>(lead));
            }
        }
    }

private:
    /// A spot for a character by name wins over the one for its role.
    enum class Claim : std::uint8_t { none, by_role, by_name };

    static std::size_t offset_of(const pugi::xml_node& node) {
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug() - 1, 0));
    }

    float number(const pugi::xml_node& node, const char* name, double fallback) const {
        const std::string_view text = trim(node.attribute(name).value());
        const std::optional<double> value = parse_number(text);
        if (!value && !text.empty()) {
            source_.warning(offset_of(node), fmt::format("{} must be a number, not \"{:.40}\"", name, text));
        }
        return drawable(value.value_or(fallback));
    }

    void read_scroll_and_alpha(const pugi::xml_node& node, Pose& pose) const {
        pose.scroll_x = number(node, "scrollx", number(node, "scroll", pose.scroll_x));
        pose.scroll_y = number(node, "scrolly", number(node, "scroll", pose.scroll_y));
        pose.alpha = number(node, "alpha", pose.alpha);
    }

    void take(const pugi::xml_node& node) {
        const std::string_view kind = node.name();
        if (is_one_of(kind, {"sprite", "spr", "sparrow", "box", "solid"})) {
            is_full_ = is_full_ || !builder_.add(prop_of(node), source_, offset_of(node));
        } else if (is_one_of(kind, {"boyfriend", "bf", "player"})) {
            place(node, Role::player, Claim::by_role);
        } else if (is_one_of(kind, {"dad", "opponent"})) {
            place(node, Role::opponent, Claim::by_role);
        } else if (is_one_of(kind, {"girlfriend", "gf"})) {
            place(node, Role::dancer, Claim::by_role);
        } else if (is_one_of(kind, {"character", "char"})) {
            const std::vector<Character>& cast = builder_.cast().characters;
            for (std::size_t lead = 0; lead < std::min(cast.size(), lead_count); ++lead) {
                if (!cast[lead].name.empty() && cast[lead].name == node.attribute("name").value()) {
                    place(node, static_cast<Role>(lead), Claim::by_name);
                }
            }
        }
    }

    void place(const pugi::xml_node& node, Role role, Claim claim) {
        const auto lead = static_cast<std::size_t>(role);
        if (claim < claims_[lead]) {
            return;
        }
        claims_[lead] = claim;
        Spot& spot = builder_.stage().spots[lead];
        spot = {.place = {number(node, "x", spot.place.x), number(node, "y", spot.place.y)},
                .camera = {number(node, "camxoffset", 0), number(node, "camyoffset", 0)},
                .scale = number(node, "scale", 1)};
        read_scroll_and_alpha(node, builder_.stage().pose_of(role));
        builder_.put(static_cast<PropIndex>(lead));
    }

    Prop prop_of(const pugi::xml_node& node) const {
        Prop prop{.name = node.attribute("name").value(),
                  .smooth = node.attribute("antialiasing").as_bool(true)};
        Pose& pose = prop.pose.latest;
        pose = {.x = number(node, "x", 0),
                .y = number(node, "y", 0),
                .scale_x = number(node, "scalex", number(node, "scale", 1)),
                .scale_y = number(node, "scaley", number(node, "scale", 1)),
                .angle = number(node, "angle", 0),
                .colour = stage_colour(node.attribute("color").value()).value_or(0xFFFFFF),
                .flip_x = node.attribute("flipX").as_bool(),
                .flip_y = node.attribute("flipY").as_bool(),
                .blend = blend_named(node.attribute("blend").value())};
        read_scroll_and_alpha(node, pose);
        if (node.attribute("updateHitbox").as_bool()) {
            pose.resize(pose.scale_x, pose.scale_y);
        }
        if (is_one_of(node.name(), {"box", "solid"})) {
            prop.size = {number(node, "width", 0), number(node, "height", 0)};
        } else {
            builder_.give_picture(prop, folder_ + node.attribute("sprite").value(), true, source_,
                                  offset_of(node));
            animate(node, prop);
        }
        for (const pugi::xml_node& property : node.children("property")) {
            set_field(property, pose);
        }
        return prop;
    }

    void animate(const pugi::xml_node& node, Prop& prop) const {
        const std::string_view type = node.attribute("type").as_string("loop");
        const bool on_beat = is_one_of(type, {"beat", "onbeat"});
        for (const pugi::xml_node& entry : node.children("anim")) {
            try {
                if (prop.animations.size() < most_animations) {
                    prop.animations.push_back(codename_animation(entry));
                    prop.animations.back().loops = entry.attribute("loop").as_bool(type == "loop");
                }
            } catch (const std::runtime_error& error) {
                source_.warning(offset_of(entry), error.what());
            }
        }
        if (prop.animations.empty()) {
            prop.animations.push_back({.role = "idle", .loops = type == "loop"});
        }
        prop.pose.latest.animation = type == "none" ? -1 : 0;
        const double usual_interval = prop.animation_named("danceLeft") < 0 ? 2 : 1;
        prop.dance_beats = on_beat ? std::max(number(node, "beatInterval", usual_interval), 0.0F) : 0;
    }

    void set_field(const pugi::xml_node& property, Pose& pose) const {
        const std::string_view name = property.attribute("name").value();
        if (float* const field = number_field(pose, name)) {
            *field = number(property, "value", *field);
        } else if (bool* const flag = flag_field(pose, name)) {
            *flag = property.attribute("value").as_bool();
        } else if (name == "blend") {
            pose.blend = blend_named(property.attribute("value").value());
        } else {
            source_.warning(offset_of(property), fmt::format("the property \"{:.60}\" is skipped", name),
                            "not-played");
        }
    }

    const Source& source_;
    const StageBuilder& builder_;
    std::string folder_;
    std::array<Claim, lead_count> claims_{};
    bool is_full_ = false;
};

} // namespace

void read_codename_stage(const Source& source, const StageBuilder& builder) {
    const std::optional<std::string> text = source.read_text();
    if (!text) {
        return;
    }
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text->data(), text->size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        // What came before the mistake is still in the document.
        source.warning(static_cast<std::size_t>(parsed.offset),
                       fmt::format("broken XML: {}", parsed.description()));
    }
    CodenameStageReader(source, builder).read(document.document_element());
}

} // namespace tutti::charts::mod
