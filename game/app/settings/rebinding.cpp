#include "game/app/settings/rebinding.h"

#include <algorithm>
#include <span>

namespace tutti::app {
namespace {

void remove_input(std::span<std::vector<profile::Button>> lanes, profile::Button button) {
    for (std::vector<profile::Button>& buttons : lanes) {
        std::erase(buttons, button);
    }
}

} // namespace

std::optional<PressedInput> pressed_input(const engine::InputEvent& event, profile::InputDevice device) {
    const auto* key = event.as<engine::KeyEvent>();
    if (device == profile::InputDevice::keyboard && key != nullptr && key->pressed && !key->repeat &&
        key->key != engine::Key::none) {
        return PressedInput{key->key};
    }
    const auto* pad = event.as<engine::PadEvent>();
    if (device == profile::InputDevice::pad && pad != nullptr && pad->pressed) {
        return PressedInput{pad->button, pad->side > 0};
    }
    return std::nullopt;
}

void toggle_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input) {
    const bool had_it = std::ranges::count(lanes.at(lane), input.button) > 0;
    remove_input(had_it || input.of_another_pad ? std::span(lanes).subspan(lane, 1) : lanes, input.button);
    if (!had_it) {
        lanes[lane].push_back(input.button);
    }
}

bool assign_input(profile::LaneInputs& lanes, std::size_t lane, const PressedInput& input) {
    const auto lanes_with_it = std::ranges::count_if(std::span(lanes).first(lane), [&](const auto& own) {
        return std::ranges::count(own, input.button) > 0;
    });
    if (lanes_with_it > (input.of_another_pad ? 1 : 0)) {
        return false;
    }
    remove_input(std::span(lanes).subspan(lane), input.button);
    lanes.at(lane) = {input.button};
    return true;
}

std::vector<std::string> input_labels(const std::vector<profile::Button>& buttons) {
    constexpr std::string_view pad_prefix = "Pad ";
    std::vector<std::string> labels;
    for (const profile::Button& button : buttons) {
        const auto* key = std::get_if<engine::Key>(&button);
        labels.push_back(key != nullptr ? engine::key_label(*key)
                                        : profile::name_of(button).erase(0, pad_prefix.size()));
    }
    return labels;
}

} // namespace tutti::app
