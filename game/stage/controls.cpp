#include "game/stage/controls.h"

namespace tutti::stage {

Controls::Controls(Bindings bindings) : bindings_(std::move(bindings.all)), down_(bindings_.size()) {}

std::optional<play::Input> Controls::from_button(const engine::InputEvent& event) {
    const auto* key = event.as<engine::KeyEvent>();
    const auto* pad = event.as<engine::PadEvent>();
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
        const auto& [button, lane, side] = bindings_[index];
        if (key != nullptr && !key->repeat && button == profile::Button(key->key)) {
            return set(index, key->pressed);
        }
        if (pad != nullptr && button == profile::Button(pad->button) && (side < 0 || side == pad->side)) {
            const auto input = set(index, pad->pressed);
            auto& stepped = spare_pressed_.at(static_cast<std::size_t>(lane));
            if (pad->pressed && pad->spare) {
                stepped = event.time;
            }
            return pad->pressed && !pad->spare && stepped == event.time ? std::nullopt : input;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Controls::key_labels(int lanes) const {
    std::vector<std::string> labels(static_cast<std::size_t>(lanes));
    for (const auto& [button, lane, side] : bindings_) {
        const auto* key = std::get_if<engine::Key>(&button);
        if (const auto place = static_cast<std::size_t>(lane);
            key != nullptr && lane < lanes && labels[place].empty()) {
            labels[place] = engine::key_label(*key);
        }
    }
    return labels;
}

std::optional<play::Input> Controls::set(std::size_t binding, bool down) {
    down_[binding] = down;
    const int lane = bindings_[binding].lane;
    for (std::size_t other = 0; !down && other < down_.size(); ++other) {
        if (down_[other] && bindings_[other].lane == lane) {
            return std::nullopt;
        }
    }
    return play::Input{.kind = down ? play::InputKind::key_down : play::InputKind::key_up,
                       .id = static_cast<std::int16_t>(lane)};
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
