#include "game/app/clip/clip_timeline.h"

#include "game/app/results/result_card.h"
#include "game/stage/stage_picture.h"

#include <algorithm>

namespace tutti::app {
namespace {

/// It leaves room for the handles at its ends.
Rect clip_track_in(const Rect& area) {
    return area.inset(area.height * 0.24F, area.height * 0.08F);
}

} // namespace

ClipTimeline::ClipTimeline(SongTime start, SongTime end)
    : first_(std::chrono::floor<std::chrono::seconds>(std::max(start, SongTime{}))),
      last_(std::max(std::chrono::ceil<std::chrono::seconds>(end), first_ + 1s)) {}

void ClipTimeline::move(Edge edge, std::chrono::seconds time) {
    if (edge == Edge::from) {
        from_ = std::clamp(time, first_, last_ - 1s);
        to_ = std::max(to_, from_ + 1s);
    } else {
        to_ = std::clamp(time, first_ + 1s, last_);
        from_ = std::min(from_, to_ - 1s);
    }
}

std::optional<ClipTimeline::Edge> ClipTimeline::handle(const PointerEvent& pointer, const Rect& area) {
    const Rect track = clip_track_in(area);
    const auto time = first_ + (last_ - first_) * ((pointer.position.x - track.x) / track.width);
    if (pointer.phase == PointerPhase::down && area.contains(pointer.position)) {
        grip_ = {pointer.pointer, time - from_ < to_ - time ? Edge::from : Edge::to};
    }
    if (!grip_ || grip_->pointer != pointer.pointer || pointer.phase == PointerPhase::hover) {
        return std::nullopt;
    }
    const Edge edge = grip_->edge;
    move(edge, std::chrono::round<std::chrono::seconds>(time));
    if (pointer.phase == PointerPhase::up) {
        grip_.reset();
    }
    return edge;
}

void ClipTimeline::draw(Canvas& canvas, const Rect& area, const Report& report, SongTime playhead) const {
    const Rect track = clip_track_in(area);
    const auto x_of = [&](SongTime time) {
        return track.at(stage::progress_between(first_, last_, time), 0).x;
    };
    const auto between = [&](SongTime from, SongTime to) {
        return Rect::between({x_of(from), track.y}, {x_of(to), track.bottom()});
    };
    canvas.mark_target(area);
    canvas.box(area, 14, {.fill = theme::night.faded(0.7F), .outline = {theme::rule, 1}});
    const auto& notes = report.setup.chart().notes->summary();
    const play::PlayOptions& options = report.setup.options;
    draw_history(canvas,
                 between(std::max(notes.first, options.from.value_or(notes.first)),
                         std::min(notes.last, options.to.value_or(notes.last)))
                     .inset(0, 4),
                 report.result, Captions::none);
    canvas.fill(between(first_, from_), theme::night.faded(0.7F));
    canvas.fill(between(to_, last_), theme::night.faded(0.7F));
    canvas.box(between(from_, to_), 0, {.fill = theme::cyan.faded(0.1F), .outline = {theme::cyan, 2}});
    if (playhead > from_ && playhead < to_) {
        canvas.line({x_of(playhead), track.y}, {x_of(playhead), track.bottom()}, 2, {.fill = theme::ink});
    }
    for (const float x : {x_of(from_) - 4, x_of(to_) + 4}) {
        canvas.box({x - 6, track.y, 12, track.height}, 4, {.fill = theme::cyan});
        canvas.line({x, track.centre().y - 8}, {x, track.centre().y + 8}, 2, {.fill = theme::night});
    }
}

} // namespace tutti::app
