#include "charts/formats/funkin/vslice_events.h"

#include "charts/formats/funkin/basics.h"

namespace tutti::charts::funkin {
namespace {

/// The value that may also stand bare in place of the whole object.
double main_value(const json::Value& values, std::string_view name, double fallback) {
    return (values.is_object() ? values[name] : values).number().value_or(fallback);
}

SongTime tween_of(const json::Value& values, double bpm) {
    return equal_ignoring_case(values["ease"].string(), "instant")
               ? SongTime::zero()
               : length_of_steps(values["duration"].number().value_or(4), bpm);
}

/// Newer charts give the `Out` of `expoOut` apart.
Ease ease_of(const json::Value& values) {
    return ease_called(values["ease"].text() + values["easeDir"].text());
}

Meaning focus_camera(const json::Value& values, SongTime tween) {
    const double character = main_value(values, "char", player);
    const StagePoint point{values["x"].number().value_or(0), values["y"].number().value_or(0)};
    const std::string_view ease = values["ease"].string();
    const actions::Travel travel = ease.empty() || equal_ignoring_case(ease, "classic")
                                       ? actions::Travel{}
                                       : actions::Travel{tween, ease_of(values)};
    if (character < 0) {
        return does(actions::PlaceCamera{.x = point.x, .y = point.y, .travel = travel});
    }
    return does(actions::FollowCamera{static_cast<CharacterIndex>(std::min<double>(character, dancer)), point,
                                      travel});
}

actions::SetScrollSpeed::Sides sides_called(std::string_view strumline) {
    using Sides = actions::SetScrollSpeed::Sides;
    if (equal_ignoring_case(strumline, "player")) {
        return Sides::player;
    }
    return equal_ignoring_case(strumline, "opponent") ? Sides::others : Sides::all;
}

Meaning play_animation(const json::Value& values) {
    const std::optional<CharacterIndex> target =
        values["target"].is_null() ? player : character_called(values["target"].string());
    return target ? does(actions::PlayAnimation{*target, values["anim"].text(), usual_animation_length})
                  : std::nullopt;
}

} // namespace

Meaning translate_vslice_event(const WrittenEvent& event, const json::Value& values, const Chart& chart,
                               EventLog& log) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(event.name, name); };
    const SongTime tween = tween_of(values, chart.tempo.bpm_at(event.time));
    if (is("FocusCamera")) {
        return focus_camera(values, tween);
    }
    if (is("ZoomCamera")) {
        const bool is_direct =
            values["mode"].is_null() || equal_ignoring_case(values["mode"].string(), "direct");
        return does(actions::ZoomCamera{main_value(values, "zoom", 1), tween, ease_of(values), is_direct});
    }
    if (is("SetCameraBop")) {
        return does(
            actions::SetBopRate{.beats = beats_in(main_value(values, "rate", actions::SetBopRate{}.beats)),
                                .intensity = values["intensity"].number().value_or(1)});
    }
    if (is("ScrollSpeed")) {
        const bool is_absolute = values["absolute"].boolean().value_or(false);
        const double unit = is_absolute ? pixels_per_second / chart.scroll.units_per_second : 1;
        return does(actions::SetScrollSpeed{main_value(values, "scroll", 1) * unit, tween, ease_of(values),
                                            sides_called(values["strumline"].string())});
    }
    if (is("PlayAnimation")) {
        const Meaning meaning = play_animation(values);
        return meaning ? meaning : log.leave_out(chart, event, "for a prop of the stage");
    }
    return std::nullopt;
}

} // namespace tutti::charts::funkin
