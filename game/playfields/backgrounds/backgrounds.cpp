#include "game/playfields/backgrounds/backgrounds.h"

#include "engine/graphics/canvas.h"

#include <algorithm>
#include <bit>

namespace tutti::playfields {

using backgrounds::Picture;
using backgrounds::Shot;

namespace {

/// One step of the FNV hash, on a whole word.
void stir_into(std::uint64_t& key, std::uint64_t value) {
    constexpr std::uint64_t prime = 0x100000001B3;
    key = (key ^ value) * prime;
}

} // namespace

Backgrounds::Backgrounds(const charts::Art& art, const charts::Chart& chart, const Backgrounds* before)
    : schedule_(art, chart), store_(before != nullptr && before->store_->serves(schedule_.sources())
                                        ? before->store_
                                        : std::make_shared<backgrounds::PictureStore>(schedule_.sources())) {}

void Backgrounds::prepare(const Frame& frame, bool exact) {
    store_->begin_frame(frame.size, exact);
    back_ = stack_of(Layer::back, frame);
    second_ = stack_of(Layer::second, frame);
    front_ = stack_of(Layer::front, frame);
    for (const Layer layer : {Layer::back, Layer::second, Layer::front}) {
        anticipate(layer, frame);
    }
}

bool Backgrounds::hides_scenery() const {
    return back_.current.backed && (back_.progress == 1 || back_.leaving.backed);
}

void Backgrounds::draw_behind(engine::Canvas& canvas) {
    if (hides_scenery()) {
        std::uint64_t key = 1;
        back_.stir(key);
        second_.stir(key);
        canvas.layer(composed_, canvas.bounds(), {.key = key, .opaque = true}, [&] {
            back_.draw(canvas);
            second_.draw(canvas);
        });
        return;
    }
    {
        // Scenery cannot leave as a picture does, so what follows it fades in.
        const auto faded = canvas.opacity(back_.current.backed ? back_.progress : 1);
        back_.draw(canvas);
    }
    second_.draw(canvas);
}

void Backgrounds::draw_in_front(engine::Canvas& canvas) const {
    front_.draw(canvas);
}

void Backgrounds::Stack::draw(engine::Canvas& canvas) const {
    current.draw(canvas);
    leaving.draw_leaving(canvas, transition, progress);
}

void Backgrounds::Stack::stir(std::uint64_t& key) const {
    stir_into(key, std::bit_cast<std::uint32_t>(progress));
    for (const Shot* shot : {&current, &leaving}) {
        stir_into(key, std::hash<const void*>{}(shot->change));
        stir_into(key, std::bit_cast<std::uint32_t>(shot->flash));
        for (const Picture& picture : shot->pictures) {
            stir_into(key, picture.serial);
        }
    }
}

Shot Backgrounds::shot_of(const backgrounds::Cue& cue, Layer layer, const Frame& frame) {
    const auto picture_of = [&](const backgrounds::Clip& clip) {
        return clip.source ? store_->picture(*clip.source, cue.position(clip, frame.now)) : Picture{};
    };
    Shot shot{cue.change, {picture_of(cue.clips[0]), picture_of(cue.clips[1])}};
    if ((cue.change->blend.flash || cue.change->second_blend.flash) && !frame.look.reduced_motion) {
        shot.flash = static_cast<float>(std::clamp(1 - to_seconds(frame.now - cue.change->time), 0.0, 1.0));
    }
    if (layer == Layer::back) {
        if (shot.pictures[0].state == Picture::State::absent) {
            shot.pictures[0] = picture_of(schedule_.song_background());
        }
        shot.backed = shot.pictures[0].state != Picture::State::absent;
    }
    return shot;
}

Backgrounds::Stack Backgrounds::stack_of(Layer layer, const Frame& frame) {
    const backgrounds::Showing showing = schedule_.at(layer, frame.now);
    const Shot current = shot_of(*showing.current, layer, frame);
    if (showing.previous == nullptr || (showing.progress == 1 && !current.is_coming())) {
        return {.current = current};
    }
    const Shot previous = shot_of(*showing.previous, layer, frame);
    if (current.is_coming()) {
        return {.current = previous};
    }
    return {current, previous, current.change->transition, showing.progress};
}

void Backgrounds::anticipate(Layer layer, const Frame& frame) {
    constexpr std::size_t most_changes = 3;
    constexpr double lead_seconds = 3;
    const std::span<const backgrounds::Cue> upcoming = schedule_.at(layer, frame.now).upcoming;
    for (const backgrounds::Cue& cue : upcoming.first(std::min(upcoming.size(), most_changes))) {
        if (to_seconds(cue.change->time - frame.now) > lead_seconds * frame.look.rate) {
            break;
        }
        const bool shows_song = layer == Layer::back && !cue.clips[0].source;
        for (const backgrounds::Clip& clip :
             {shows_song ? schedule_.song_background() : cue.clips[0], cue.clips[1]}) {
            if (clip.source) {
                store_->anticipate(*clip.source, clip.offset);
            }
        }
    }
}

} // namespace tutti::playfields
