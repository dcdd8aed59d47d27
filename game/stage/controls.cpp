#include "game/stage/controls.h"

namespace tutti::stage {

Controls::Controls(Bindings bindings)
    : bindings_(std::move(bindings)), down_(bindings_.keys.size() + bindings_.buttons.size()) {}

std::optional<play::Input> Controls::from_button(const engine::InputEvent& event) {
    if (const auto* key = event.as<engine::KeyEvent>(); key != nullptr && !key->repeat) {
        for (std::size_t index = 0; index < bindings_.keys.size(); ++index) {
            if (bindings_.keys[index].key == key->key) {
                return set(index, key->pressed);
            }
        }
    } else if (const auto* pad = event.as<engine::PadEvent>()) {
        for (std::size_t index = 0; index < bindings_.buttons.size(); ++index) {
            const Bindings::PadBinding& binding = bindings_.buttons[index];
            if (binding.button == pad->button && (binding.side < 0 || binding.side == pad->side)) {
                const auto input = set(bindings_.keys.size() + index, pad->pressed);
                auto& stepped = spare_pressed_.at(static_cast<std::size_t>(binding.lane));
                if (pad->pressed && pad->spare) {
                    stepped = event.time;
                }
                return pad->pressed && !pad->spare && stepped == event.time ? std::nullopt : input;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> Controls::key_labels(int lanes) const {
    std::vector<std::string> labels;
    for (int lane = 0; lane < lanes; ++lane) {
        const auto first = std::ranges::find(bindings_.keys, lane, &Bindings::KeyBinding::lane);
        labels.push_back(first == bindings_.keys.end() ? "" : engine::key_label(first->key));
    }
    return labels;
}

std::optional<play::Input> Controls::set(std::size_t binding, bool down) {
    down_[binding] = down;
    const int lane = lane_of(binding);
    for (std::size_t other = 0; !down && other < down_.size(); ++other) {
        if (down_[other] && lane_of(other) == lane) {
            return std::nullopt;
        }
    }
    return play::Input{.kind = down ? play::InputKind::key_down : play::InputKind::key_up,
                       .id = static_cast<std::int16_t>(lane)};
}

int Controls::lane_of(std::size_t binding) const {
    const std::size_t keys = bindings_.keys.size();
    return binding < keys ? bindings_.keys[binding].lane : bindings_.buttons[binding - keys].lane;
}

std::optional<play::Input> touch_of(const engine::PointerEvent& pointer,
                                    const playfields::Playfield& playfield, engine::Vec2 screen,
                                    const playfields::Look& look) {
    play::Input input{.id = static_cast<std::int16_t>(pointer.pointer)};
    switch (pointer.phase) {
    case engine::PointerPhase::down: input.kind = play::InputKind::touch_down; break;
    case engine::PointerPhase::move: input.kind = play::InputKind::touch_move; break;
    case engine::PointerPhase::up: input.kind = play::InputKind::touch_up; break;
    case engine::PointerPhase::hover: return std::nullopt;
    }
    input.point = playfield.touch_point(screen, look, pointer.position);
    return input;
}

} // namespace tutti::stage
