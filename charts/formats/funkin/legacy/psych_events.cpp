#include "charts/formats/funkin/legacy/psych_events.h"

#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/legacy/psych_sounds.h"
#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

double number_or(std::string_view text, double fallback) {
    return parse_number(text).value_or(fallback);
}

/// Each event numbers the characters in an order of its own; the first is also the default.
CharacterIndex character_among(std::string_view text, std::array<CharacterIndex, 3> numbered) {
    const long long number = parse_integer(text).value_or(0);
    return character_called(text).value_or(numbered[number == 1 || number == 2 ? number : 0]);
}

Meaning screen_shake(const WrittenEvent& event) {
    constexpr double screen_height = 720;
    std::vector<Action> shakes;
    for (const actions::Layer layer : {actions::Layer::stage, actions::Layer::hud}) {
        const auto parts = split(event.value(layer == actions::Layer::stage ? 0 : 1), ',');
        const double seconds = number_or(parts.front(), 0);
        const double share = parts.size() > 1 ? std::clamp(number_or(parts[1], 0), -1.0, 1.0) : 0;
        if (seconds > 0 && share != 0) {
            shakes.emplace_back(actions::Shake{
                .layer = layer, .pixels = share * screen_height, .lasts = from_seconds(seconds)});
        }
    }
    return shakes;
}

Meaning hey(const WrittenEvent& event) {
    const double seconds = number_or(event.value(1), 0);
    const SongTime lasts = seconds > 0 ? from_seconds(seconds) : usual_animation_length;
    const actions::PlayAnimation shout{player, "hey", lasts};
    const actions::PlayAnimation cheer{dancer, "cheer", lasts};
    const std::string_view who = trim(event.value(0));
    if (who == "0" || character_called(who) == player) {
        return does(shout);
    }
    return who == "1" || character_called(who) == dancer ? does(cheer) : does(shout, cheer);
}

} // namespace

Meaning PsychEvents::translate(const WrittenEvent& event) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(trim(event.name), name); };
    const std::string_view first = trim(event.value(0));
    const std::string_view second = trim(event.value(1));
    if (event.name.empty()) {
        return follow(character_among(first, {player, opponent, dancer}));
    }
    if (is("Camera Follow Pos")) {
        return fix_camera(event);
    }
    if (is("Add Camera Zoom")) {
        return does(actions::PulseCamera{number_or(first, actions::PulseCamera::usual_stage),
                                         number_or(second, actions::PulseCamera::usual_hud)});
    }
    if (is("Screen Shake")) {
        return screen_shake(event);
    }
    if (is("Change Scroll Speed") || is("Scroll Speed Change")) {
        return does(
            actions::SetScrollSpeed{number_or(first, 1), from_seconds(std::max(number_or(second, 0), 0.0))});
    }
    if (is("BPM Change")) {
        return does(actions::SetTempo{event_bpm(first)});
    }
    if (is("Set GF Speed")) {
        return does(actions::SetDanceRate{std::max(beats_in(number_or(first, 1)), 1)});
    }
    if (is("Play Animation")) {
        return does(actions::PlayAnimation{character_among(second, {opponent, player, dancer}),
                                           std::string(first), usual_animation_length});
    }
    if (is("Alt Idle Animation")) {
        return does(actions::SetIdleAnimation{character_among(first, {opponent, player, dancer}),
                                              second.empty() ? "" : "idle" + std::string(second)});
    }
    if (is("Change Character")) {
        return does(
            actions::SetCharacter{character_among(first, {player, opponent, dancer}), std::string(second)});
    }
    if (is_sound_event(event)) {
        return does();
    }
    return is("Hey!") ? hey(event) : std::nullopt;
}

Meaning PsychEvents::follow(CharacterIndex character) {
    singer_ = character;
    return camera_is_fixed_ ? does() : does(actions::FollowCamera{character});
}

Meaning PsychEvents::fix_camera(const WrittenEvent& event) {
    const std::optional<double> x = parse_number(event.value(0));
    const std::optional<double> y = parse_number(event.value(1));
    camera_is_fixed_ = x || y;
    return camera_is_fixed_ ? does(actions::PlaceCamera{x.value_or(0), y.value_or(0)}) : follow(singer_);
}

} // namespace tutti::charts::funkin
