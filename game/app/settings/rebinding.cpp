#include "game/app/settings/rebinding.h"

#include "engine/base/text.h"

#include <span>

namespace tutti::app {
namespace {

bool has_input(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::any_of(names, [&](const std::string& own) { return equal_ignoring_case(own, name); });
}

void remove_input(std::span<std::vector<std::string>> lanes, const std::string& name) {
    for (std::vector<std::string>& names : lanes) {
        std::erase_if(names, [&](const std::string& own) { return equal_ignoring_case(own, name); });
    }
}

} // namespace

std::optional<PressedInput> pressed_input(const engine::InputEvent& event, InputDevice device) {
    const auto* key = event.as<engine::KeyEvent>();
    if (device == InputDevice::keyboard && key != nullptr && key->pressed && !key->repeat &&
        key->key != engine::Key::none) {
        return PressedInput{engine::key_name(key->key)};
    }
    const auto* pad = event.as<engine::PadEvent>();
    if (device == InputDevice::pad && pad != nullptr && pad->pressed) {
        return PressedInput{engine::pad_button_name(pad->button), pad->side > 0};
    }
    return std::nullopt;
}

void toggle_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input) {
    const bool had_it = has_input(lanes.at(lane), input.name);
    remove_input(had_it || input.of_another_pad ? std::span(lanes).subspan(lane, 1) : lanes, input.name);
    if (!had_it) {
        lanes[lane].push_back(input.name);
    }
}

bool assign_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input) {
    const auto lanes_with_it = std::ranges::count_if(
        std::span(lanes).first(lane), [&](const auto& names) { return has_input(names, input.name); });
    if (lanes_with_it > (input.of_another_pad ? 1 : 0)) {
        return false;
    }
    remove_input(std::span(lanes).subspan(lane), input.name);
    lanes.at(lane) = {input.name};
    return true;
}

std::string input_label(const std::string& name) {
    constexpr std::string_view pad_prefix = "Pad ";
    if (const auto button = engine::pad_button_from_name(name)) {
        return engine::pad_button_name(*button).substr(pad_prefix.size());
    }
    const auto key = engine::key_from_name(name);
    return key ? engine::key_label(*key) : name;
}

} // namespace tutti::app
