// The functions with which a script makes sprites, and orders, sizes and animates them.

#include "charts/mod/stage/script/backstage.h"
#include "engine/base/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::charts::mod {
namespace {

/// Offers a function whose first argument is a tag. For a tag that names nothing, it does nothing.
template <typename Function>
void offer_on_prop(Backstage& backstage, std::initializer_list<const char*> names, Function function) {
    backstage.offer(names, [&backstage, function](const Arguments& given) {
        if (Prop* const prop = backstage.prop(given.name(0))) {
            function(*prop, given);
        }
    });
}

/// The picture's name is the second argument.
void load_picture(Backstage& backstage, Prop& prop, const Arguments& given, bool animated) {
    const StageBuilder& builder = backstage.builder();
    if (given.text(1).empty() || !builder.give_picture(prop, given.text(1), animated)) {
        return;
    }
    if (const std::optional<std::string> warning = builder.give_picture(prop, given.name(1), animated)) {
        backstage.stage().lacks_pictures = true;
        backstage.warn(*warning, "missing-file");
    }
}

/// Earlier moments keep the old picture, so a prop that has been seen is followed by a new one.
template <typename Change>
void change_picture(Backstage& backstage, const std::string& tag, Change change) {
    const std::optional<PropIndex> old = backstage.index_of(tag);
    if (!old || *old < lead_count) {
        return;
    }
    Stage& stage = backstage.stage();
    if (stage.props[*old].is_blank()) {
        change(stage.props[*old]);
        return;
    }
    Prop next{.name = tag, .smooth = stage.props[*old].smooth, .appears = stage.props[*old].appears};
    next.pose.latest = stage.props[*old].pose.latest;
    next.pose.latest.animation = -1;
    change(next);
    std::vector<PropIndex> order = stage.order.latest;
    std::ranges::replace(order, *old, backstage.make(std::move(next)));
    stage.order.latest = std::move(order);
}

void offer_making(Backstage& backstage) {
    for (const bool animated : {false, true}) {
        backstage.offer({animated ? "makeAnimatedLuaSprite" : "makeLuaSprite"},
                        [&backstage, animated](const Arguments& given) {
                            Prop prop{.name = given.name(0)};
                            prop.pose.latest = {.x = given.number(2), .y = given.number(3)};
                            load_picture(backstage, prop, given, animated);
                            backstage.make(std::move(prop));
                        });
        backstage.offer(
            {animated ? "loadFrames" : "loadGraphic"}, [&backstage, animated](const Arguments& given) {
                change_picture(backstage, given.name(0),
                               [&](Prop& prop) { load_picture(backstage, prop, given, animated); });
            });
    }
    backstage.offer({"makeGraphic", "luaSpriteMakeGraphic"}, [&](const Arguments& given) {
        change_picture(backstage, given.name(0), [&](Prop& prop) {
            prop.size = {given.number(1, 256), given.number(2, 256)};
            prop.fill = given.colour(3);
        });
    });
    backstage.offer({"luaSpriteExists"}, [&](const Arguments& given) -> ScriptValue {
        return backstage.index_of(given.name(0)).value_or(0) >= lead_count;
    });
}

void offer_ordering(Backstage& backstage) {
    const std::vector<PropIndex>& order = backstage.stage().order.latest;
    backstage.offer({"addLuaSprite"}, [&](const Arguments& given) {
        const std::optional<PropIndex> index = backstage.index_of(given.name(0));
        if (index && std::ranges::count(order, *index) == 0) {
            const auto hindmost =
                std::ranges::find_if(order, [](PropIndex prop) { return prop < lead_count; });
            backstage.builder().put(
                *index, given.flag(1) ? SIZE_MAX : static_cast<std::size_t>(hindmost - order.begin()));
        }
    });
    backstage.offer({"removeLuaSprite"}, [&](const Arguments& given) {
        const PropIndex index = backstage.index_of(given.name(0)).value_or(0);
        if (given.flag(1, true)) {
            backstage.forget(given.name(0));
        } else if (index >= lead_count) {
            std::erase(backstage.stage().order.latest, index);
        }
    });
    backstage.offer({"setObjectOrder"}, [&](const Arguments& given) {
        if (const std::optional<PropIndex> index = backstage.index_of(given.name(0))) {
            backstage.builder().put(*index, static_cast<std::size_t>(std::max(given.number(1), 0.0F)));
        }
    });
    backstage.offer({"getObjectOrder"}, [&](const Arguments& given) -> ScriptValue {
        const auto found = std::ranges::find(order, backstage.index_of(given.name(0)).value_or(UINT16_MAX));
        return found == order.end() ? -1.0 : static_cast<double>(found - order.begin());
    });
    offer_on_prop(backstage, {"setObjectCamera", "setLuaSpriteCamera"},
                  [](Prop& prop, const Arguments& given) {
                      const std::string camera = to_lower(given.text(1));
                      const Plane otherwise = camera.ends_with("other") ? Plane::screen_top : Plane::stage;
                      prop.pose.latest.plane = camera.ends_with("hud") ? Plane::screen : otherwise;
                  });
}

void scale_prop(Pose& pose, float across, float down, bool with_hitbox) {
    pose.scale_x = across;
    pose.scale_y = down;
    if (with_hitbox) {
        pose.resize(across, down);
    }
}

void offer_sizing(Backstage& backstage) {
    offer_on_prop(backstage, {"scaleObject", "scaleLuaSprite"}, [](Prop& prop, const Arguments& given) {
        scale_prop(prop.pose.latest, given.number(1), given.number(2), given.flag(3, true));
    });
    offer_on_prop(backstage, {"setGraphicSize"}, [&](Prop& prop, const Arguments& given) {
        const StagePoint size = backstage.outline_of(prop).size;
        const float across = drawable(given.number(1) / std::max(size.x, 1.0));
        const float down = drawable(given.number(2) / std::max(size.y, 1.0));
        if (!prop.is_blank() && (across > 0 || down > 0)) {
            scale_prop(prop.pose.latest, across > 0 ? across : down, down > 0 ? down : across,
                       given.flag(3, true));
        }
    });
    offer_on_prop(backstage, {"updateHitbox"}, [](Prop& prop, const Arguments&) {
        prop.pose.latest.resize(prop.pose.latest.scale_x, prop.pose.latest.scale_y);
    });
    offer_on_prop(backstage, {"screenCenter"}, [&](Prop& prop, const Arguments& given) {
        const std::string axes = to_lower(trim(given.text(1)));
        const StagePoint size = backstage.outline_of(prop).size;
        Pose& pose = prop.pose.latest;
        if (!prop.is_blank()) {
            pose.x = axes == "y" ? pose.x : drawable((view_size.x - size.x * std::abs(pose.hitbox_x)) / 2);
            pose.y = axes == "x" ? pose.y : drawable((view_size.y - size.y * std::abs(pose.hitbox_y)) / 2);
        }
    });
    offer_on_prop(backstage, {"setScrollFactor", "setLuaSpriteScrollFactor"},
                  [](Prop& prop, const Arguments& given) {
                      prop.pose.latest.scroll_x = given.number(1);
                      prop.pose.latest.scroll_y = given.number(2);
                  });
    offer_on_prop(backstage, {"setBlendMode"}, [](Prop& prop, const Arguments& given) {
        prop.pose.latest.blend = blend_named(given.text(1));
    });
}

bool is_still_playing(Backstage& backstage, const Prop& prop) {
    const Pose& pose = prop.pose.latest;
    const AnimationEntry& animation = prop.animations[static_cast<std::size_t>(pose.animation)];
    return animation.loops || to_seconds(backstage.now - pose.animation_start) * animation.frames_per_second <
                                  backstage.frame_count(prop);
}

void play_animation(Backstage& backstage, const std::string& tag, const Arguments& given) {
    const std::optional<PropIndex> index = backstage.index_of(tag);
    if (!index) {
        return;
    }
    Prop& prop = backstage.stage().props[*index];
    const std::string role = given.name(1);
    if (*index < lead_count && prop.animation_named(role) < 0 && prop.animations.size() < most_animations) {
        prop.animations.push_back({.role = role});
    }
    Pose& pose = prop.pose.latest;
    const int animation = prop.animation_named(role);
    if (animation >= 0 &&
        (given.flag(2) || animation != pose.animation || !is_still_playing(backstage, prop))) {
        pose.animation = animation;
        pose.animation_start = backstage.now;
    }
}

void add_animation(const Backstage& backstage, Prop& prop, AnimationEntry animation) {
    const int known = prop.animation_named(animation.role);
    const auto is_same = [&](const AnimationEntry& other) {
        return other.prefix == animation.prefix && other.indices == animation.indices &&
               other.frames_per_second == animation.frames_per_second && other.loops == animation.loops;
    };
    if (prop.animations.size() >= most_animations ||
        (known >= 0 && is_same(prop.animations[static_cast<std::size_t>(known)]))) {
        return;
    }
    prop.animations.push_back(std::move(animation));
    if (Pose& pose = prop.pose.latest; pose.animation < 0 || pose.animation == known) {
        pose.animation = static_cast<int>(prop.animations.size()) - 1;
        pose.animation_start = backstage.now;
    }
}

/// The role and the prefix are the second and third arguments; the rate and the loop follow at `rate`.
AnimationEntry animation_given(const Arguments& given, std::size_t rate, bool loops) {
    return {.role = given.name(1),
            .prefix = given.name(2),
            .frames_per_second = std::clamp(given.number(rate, 24), 0.0F, 1000.0F),
            .loops = given.flag(rate + 1, loops)};
}

void offer_animating(Backstage& backstage) {
    offer_on_prop(backstage, {"addAnimationByPrefix", "luaSpriteAddAnimationByPrefix"},
                  [&](Prop& prop, const Arguments& given) {
                      add_animation(backstage, prop, animation_given(given, 3, true));
                  });
    const auto by_indices = [&backstage](bool loops) {
        return [&backstage, loops](Prop& prop, const Arguments& given) {
            AnimationEntry animation = animation_given(given, 4, loops);
            animation.indices = indices_in(given.text(3));
            add_animation(backstage, prop, std::move(animation));
        };
    };
    offer_on_prop(backstage, {"addAnimationByIndices", "luaSpriteAddAnimationByIndices"}, by_indices(false));
    offer_on_prop(backstage, {"addAnimationByIndicesLoop"}, by_indices(true));
    offer_on_prop(backstage, {"addAnimation"}, [&](Prop& prop, const Arguments& given) {
        AnimationEntry animation = animation_given(given, 3, true);
        animation.indices = indices_in(std::exchange(animation.prefix, {}));
        add_animation(backstage, prop, std::move(animation));
    });
    offer_on_prop(backstage, {"addOffset"}, [](Prop& prop, const Arguments& given) {
        if (const int animation = prop.animation_named(given.name(1)); animation >= 0) {
            prop.animations[static_cast<std::size_t>(animation)].offset = {given.number(2), given.number(3)};
        }
    });
    backstage.offer({"playAnim", "objectPlayAnimation", "luaSpritePlayAnimation"},
                    [&](const Arguments& given) { play_animation(backstage, given.name(0), given); });
    backstage.offer({"characterPlayAnim"}, [&](const Arguments& given) {
        const std::string who = to_lower(given.text(0));
        const char* const otherwise = who == "gf" || who == "girlfriend" ? "gf" : "boyfriend";
        play_animation(backstage, who == "dad" ? "dad" : otherwise, given);
    });
}

} // namespace

void offer_sprite_functions(Backstage& backstage) {
    offer_making(backstage);
    offer_ordering(backstage);
    offer_sizing(backstage);
    offer_animating(backstage);
}

} // namespace tutti::charts::mod
