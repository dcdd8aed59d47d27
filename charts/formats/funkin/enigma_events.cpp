#include "charts/formats/funkin/enigma_events.h"

#include "engine/base/text.h"

namespace tutti::charts::funkin {
namespace {

CharacterIndex character_in(std::string_view text) {
    constexpr int highest = 255;
    return whole_event_number(text, "the character", 0, highest);
}

/// A camera move, with the zoom that may follow it.
Meaning with_zoom(Action move, std::string_view zoom) {
    constexpr SongTime glide = std::chrono::milliseconds(500);
    return zoom.empty()
               ? does(std::move(move))
               : does(std::move(move), actions::ZoomCamera{positive_event_number(zoom, "the zoom"), glide});
}

std::string new_character_name(std::string_view text, const Cast& cast) {
    if (!parse_number(text)) {
        return std::string(text);
    }
    const int last = static_cast<int>(cast.characters.size()) - 1;
    return cast.characters[whole_event_number(text, "the new character", 0, last)].name;
}

} // namespace

Meaning translate_enigma_event(const WrittenEvent& event, const Cast& cast) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(event.name, name); };
    const std::string_view first = event.value(0);
    const std::string_view second = event.value(1);
    if (is("SetBPM")) {
        return does(actions::SetTempo{event_bpm(first)});
    }
    if (is("FollowCamera")) {
        return with_zoom(actions::FollowCamera{character_in(first)}, second);
    }
    if (is("SetCamera")) {
        return with_zoom(actions::PlaceCamera{event_number(first, "x"), event_number(second, "y")},
                         event.value(2));
    }
    if (is("SetCharacter")) {
        return does(actions::SetCharacter{character_in(first), new_character_name(second, cast)});
    }
    if (is("ForceCharacterAnim")) {
        const SongTime lasts = event_length(event.value(2), "the duration", std::chrono::milliseconds(1));
        return does(actions::PlayAnimation{character_in(first), std::string(second), lasts});
    }
    if (is("SetIdleAnim")) {
        return does(actions::SetIdleAnimation{character_in(first), std::string(second)});
    }
    if (is("SetCameraBeatRate") || is("SetHUDBeatRate")) {
        constexpr int slowest = 1'000'000;
        return does(actions::SetBopRate{is("SetHUDBeatRate") ? actions::Layer::hud : actions::Layer::stage,
                                        whole_event_number(first, "the rate", 0, slowest)});
    }
    if (is("SetCameraShake") || is("SetHUDShake")) {
        return does(actions::Shake{is("SetHUDShake") ? actions::Layer::hud : actions::Layer::stage,
                                   event_number(first, "the amount")});
    }
    return is_script_event(event) ? does() : std::nullopt;
}

std::optional<double> animation_beats(const WrittenEvent& event) {
    return equal_ignoring_case(event.name, "ForceCharacterAnim") ? event_beats(event.value(2)) : std::nullopt;
}

bool is_script_event(const WrittenEvent& event) {
    return equal_ignoring_case(event.name, "Script");
}

} // namespace tutti::charts::funkin
