// The functions with which a script reads and sets fields by name, and the small helpers beside them.

#include "charts/mod/stage/script/backstage.h"
#include "engine/base/text.h"

#include <cmath>
#include <memory>
#include <random>

namespace tutti::charts::mod {
namespace {

/// The value is the argument at `at`.
void set_property(Backstage& backstage, std::string_view path, const Arguments& given, std::size_t at) {
    const auto [tag, field] = tag_and_field(path);
    Prop* const prop = backstage.prop(tag);
    if (const Dial dial = backstage.dial(path); dial.value != nullptr) {
        *dial.value = given.number(at) - dial.origin;
    } else if (bool* const flag = prop != nullptr ? flag_field(prop->pose.latest, field) : nullptr) {
        *flag = given.flag(at);
    } else if (prop != nullptr && backstage.index_of(tag) >= lead_count && field == "color") {
        prop->pose.latest.colour = given.colour(at);
    } else if (prop != nullptr && field == "antialiasing") {
        prop->smooth = given.flag(at);
    } else if (path == "camGame.bgColor") {
        backstage.stage().view.latest.ground = given.colour(at);
    } else if (path == "camGame.visible") {
        backstage.stage().view.latest.alpha = given.flag(at) ? 1 : 0;
    } else {
        backstage.skip_property(path);
    }
}

ScriptValue field_of(Backstage& backstage, Prop& prop, std::string_view field) {
    Pose& pose = prop.pose.latest;
    if (const bool* const flag = flag_field(pose, field)) {
        return *flag;
    }
    if (field == "width" || field == "frameWidth") {
        return backstage.outline_of(prop).size.x * (field == "width" ? std::abs(pose.hitbox_x) : 1);
    }
    if (field == "height" || field == "frameHeight") {
        return backstage.outline_of(prop).size.y * (field == "height" ? std::abs(pose.hitbox_y) : 1);
    }
    if (field == "animation.curAnim.name" || field == "animation.name") {
        return pose.animation < 0 ? "idle" : prop.animations[static_cast<std::size_t>(pose.animation)].role;
    }
    if (field == "animation.curAnim.numFrames") {
        return backstage.frame_count(prop);
    }
    return field == "color" ? ScriptValue(static_cast<double>(pose.colour)) : std::nullopt;
}

ScriptValue get_property(Backstage& backstage, std::string_view path) {
    if (const Dial dial = backstage.dial(path); dial.value != nullptr) {
        return double{*dial.value + dial.origin};
    }
    // A picture must not depend on how well the song is played.
    if (path == "health") {
        return 1.0;
    }
    const auto [tag, field] = tag_and_field(path);
    Prop* const prop = backstage.prop(tag);
    ScriptValue value = prop != nullptr ? field_of(backstage, *prop, field) : std::nullopt;
    if (!value) {
        backstage.skip_property(path);
    }
    // The engine's own lists are empty, so that a loop over one does not end the call.
    return !value && path.ends_with(".length") ? 0.0 : value;
}

/// The standard distributions differ between libraries; the generator does not.
void offer_chance(Backstage& backstage) {
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): every load must give the same stage.
    const auto chance = [generator = std::make_shared<std::mt19937>()] {
        return std::ldexp(static_cast<double>((*generator)()), -32);
    };
    backstage.offer({"getRandomInt"}, [chance](const Arguments& given) -> ScriptValue {
        const double lowest = std::floor(given.number(0));
        return lowest + std::floor(chance() * (std::floor(given.number(1, 1e6F)) - lowest + 1));
    });
    backstage.offer({"getRandomFloat"}, [chance](const Arguments& given) -> ScriptValue {
        return given.number(0) + chance() * (given.number(1, 1) - given.number(0));
    });
    backstage.offer({"getRandomBool"}, [chance](const Arguments& given) -> ScriptValue {
        return chance() * 100 < given.number(0, 50);
    });
}

} // namespace

void offer_property_functions(Backstage& backstage) {
    backstage.offer({"setProperty"},
                    [&](const Arguments& given) { set_property(backstage, given.name(0), given, 1); });
    backstage.offer({"setPropertyLuaSprite"}, [&](const Arguments& given) {
        set_property(backstage, given.name(0) + '.' + given.name(1), given, 2);
    });
    backstage.offer({"getProperty"},
                    [&](const Arguments& given) { return get_property(backstage, given.name(0)); });
    backstage.offer({"getPropertyLuaSprite"}, [&](const Arguments& given) {
        return get_property(backstage, given.name(0) + '.' + given.name(1));
    });
    for (const bool across : {true, false}) {
        const auto path = [across](const Arguments& given) {
            const std::string who = to_lower(given.text(0));
            const std::string otherwise = who == "gf" || who == "girlfriend" ? "gf" : "boyfriend";
            return (who == "dad" || who == "opponent" ? "dad" : otherwise) + (across ? "Group.x" : "Group.y");
        };
        backstage.offer(
            {across ? "getCharacterX" : "getCharacterY"},
            [&backstage, path](const Arguments& given) { return get_property(backstage, path(given)); });
        backstage.offer(
            {across ? "setCharacterX" : "setCharacterY"},
            [&backstage, path](const Arguments& given) { set_property(backstage, path(given), given, 1); });
    }
    backstage.offer({"getHealth"}, [&](const Arguments&) { return get_property(backstage, "health"); });
    backstage.offer({"getSongPosition"},
                    [&](const Arguments&) -> ScriptValue { return to_seconds(backstage.now) * 1000; });
    backstage.offer({"getColorFromHex", "getColorFromString", "getColorFromName", "FlxColor"},
                    [](const Arguments& given) -> ScriptValue {
                        return static_cast<double>(stage_colour(given.text(0)).value_or(0xFFFFFF));
                    });
    backstage.offer(
        {"precacheImage", "precacheSound", "precacheMusic", "addCharacterToList", "debugPrint", "print"},
        [](const Arguments&) {});
    offer_chance(backstage);
}

} // namespace tutti::charts::mod
