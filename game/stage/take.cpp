#include "game/stage/take.h"

#include "charts/chart_hash.h"

namespace tutti::stage {

using play::InputKind;

Take::Take(PlaySetup setup) : setup_(std::move(setup)), session_(setup_.chart(), setup_.options) {
    if (setup_.replay) {
        player_.emplace(setup_.replay->inputs);
    } else if (setup_.is_live()) {
        // Ten minutes of two fingers that never rest. Memory that is not written costs nothing.
        constexpr std::size_t usual_inputs = 1 << 18;
        recorded_.reserve(usual_inputs);
    }
}

void Take::input(play::Input input) {
    if (!setup_.is_live()) {
        return;
    }
    if (paused_ && input.time > session_.time()) {
        end_pause();
    }
    real_hands_.apply(input);
    if (!paused_) {
        judge(input);
    }
}

void Take::advance_to(SongTime time) {
    if (time <= session_.time()) {
        return;
    }
    if (paused_) {
        end_pause();
    }
    if (player_) {
        player_->play_until(session_, time);
    } else {
        session_.advance_to(time);
    }
}

void Take::pause() {
    if (setup_.is_live() && !paused_) {
        judge({.time = session_.time(), .kind = InputKind::pause});
        paused_ = true;
    }
}

Outcome Take::conclude(Outcome::Ending ending) {
    const bool played_through =
        ending == Outcome::Ending::completed || (ending != Outcome::Ending::failed && session_.finished());
    session_.listen({});
    if (player_) {
        player_->play_to_end(session_);
    } else if (setup_.is_live() || ending != Outcome::Ending::abandoned) {
        session_.finish();
    }
    play::Replay replay = play::replay_for(setup_.options);
    replay.chart = setup_.chart_index;
    replay.arrangement = setup_.arrangement;
    replay.no_fail = setup_.no_fail;
    replay.inputs = setup_.replay ? setup_.replay->inputs : recorded_;
    if (setup_.replay && !setup_.replay->hash.empty()) {
        replay.hash = setup_.replay->hash;
    } else if (!setup_.options.autoplay) {
        replay.hash = charts::hash_of(setup_.written_chart());
    }
    play::Result result = play::marked(session_.result(), replay, setup_.written_chart());
    return {ending, played_through, std::move(result), std::move(replay)};
}

bool Take::is_over() const {
    return setup_.is_live() && session_.finished() && judged_hands_ == Hands{};
}

void Take::judge(play::Input input) {
    input.time = std::max(input.time, session_.time());
    input = play::as_recorded(input);
    judged_hands_.apply(input);
    recorded_.push_back(input);
    session_.feed(input);
}

void Take::end_pause() {
    paused_ = false;
    const SongTime time = session_.time();
    for (std::size_t finger = 0; finger < real_hands_.fingers.size(); ++finger) {
        const auto real = real_hands_.fingers.at(finger);
        const auto judged = judged_hands_.fingers.at(finger);
        const auto id = static_cast<std::int16_t>(finger);
        if (real && real != judged) {
            judge({time, judged ? InputKind::touch_move : InputKind::touch_down, id, *real});
        } else if (judged && !real) {
            judge({time, InputKind::touch_up, id, *judged});
        }
    }
    // A key that went down during the pause stays unjudged: it would hit a note early.
    for (std::size_t lane = 0; lane < real_hands_.keys.size(); ++lane) {
        if (judged_hands_.keys[lane] && !real_hands_.keys[lane]) {
            judge({time, InputKind::key_up, static_cast<std::int16_t>(lane)});
        }
    }
}

void Take::Hands::apply(const play::Input& input) {
    const auto id = static_cast<std::size_t>(input.id);
    switch (input.kind) {
    case InputKind::key_down: keys.set(id); break;
    case InputKind::key_up: keys.reset(id); break;
    case InputKind::touch_down:
    case InputKind::touch_move: fingers.at(id) = input.point; break;
    case InputKind::touch_up: fingers.at(id).reset(); break;
    case InputKind::pause: break;
    }
}

} // namespace tutti::stage
