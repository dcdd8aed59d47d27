// The flat view: the bars around the playhead as upright lanes. It is drawn in units.

#include "game/app/practice/panels/panels.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tutti::app::panels {
namespace {

Colour colour_of_group(std::size_t group) {
    constexpr std::array colours{theme::gold, theme::mint, theme::violet, theme::cyan};
    return colours.at(group % colours.size());
}

class FlatPainter {
public:
    FlatPainter(const Desk& desk, const Passage& passage, SongTime now)
        : canvas_(desk.canvas), view_(desk.view), passage_(passage), survey_(*passage.order.survey),
          chart_(survey_.setup.chart()), shape_(desk.view.flat_shape(desk.layout)),
          at_(survey_.setup, shape_, now), column_(at_.column), now_(now),
          text_size_(desk.type(12) / shape_.scale) {}

    void draw() const {
        const auto in_units = canvas_.transform({.zoom = shape_.scale});
        const auto clipped = canvas_.clip(at_.area);
        draw_tracks();
        draw_grid();
        draw_loop();
        draw_rails();
        draw_captions();
        canvas_.line({column_.area.x - 5, at_.y_of(now_)}, {column_.area.right() + 5, at_.y_of(now_)}, 2,
                     {.fill = engine::white, .glow = {theme::cyan.faded(0.7F), 6}});
        {
            // The chart steps back while a take is played over it.
            const auto faded = canvas_.opacity(view_.recording ? 0.4F : 1);
            stage::overview::NotePainter(canvas_, chart_, passage_.marks, at_.lanes)
                .draw(column_, passage_.notes);
            draw_group_tags();
        }
        draw_findings();
        draw_take();
        constexpr float fade = 16;
        canvas_.fill({at_.area.x, at_.area.y, at_.area.width, fade}, theme::night,
                     theme::night.with_alpha(0));
        canvas_.fill({at_.area.x, at_.area.bottom() - fade, at_.area.width, fade}, theme::night.with_alpha(0),
                     theme::night);
        draw_pointed();
    }

private:
    /// In whole pixels, so that it does not flicker as it moves.
    void across(SongTime time, float thickness, Colour colour) const {
        const float pixels = std::max(std::round(thickness * shape_.scale), 1.0F);
        const float top = std::round(at_.y_of(time) * shape_.scale - pixels / 2);
        canvas_.fill({column_.area.x, top / shape_.scale, column_.area.width, pixels / shape_.scale}, colour);
    }

    bool shows(SongTime time) const { return time >= column_.start && time < column_.end; }

    void draw_tracks() const {
        const float lane_width = at_.lanes.lane_width();
        for (int side = 0; side < at_.lanes.tracks(); ++side) {
            const Rect track = at_.lanes.track(column_, side);
            canvas_.fill(track.inset(-3, 0), side == 0 ? theme::dusk : mix(theme::night, theme::dusk, 0.55F));
            for (int lane = 1; lane < std::lround(track.width / lane_width); ++lane) {
                canvas_.fill({track.x + static_cast<float>(lane) * lane_width, track.y,
                              std::max(1 / shape_.scale, 1.0F), track.height},
                             theme::rule.faded(0.3F));
            }
        }
    }

    void draw_grid() const {
        const auto lines = [&](charts::GridStep step, float least_gap, auto&& visit) {
            for_each_line(chart_.tempo, column_.start, column_.end, step, at_.lanes.time_along(least_gap),
                          visit);
        };
        const double snap_beats = 1.0 / view_.steps_per_beat;
        if (from_seconds(snap_beats * 60 / chart_.tempo.bpm_at(now_)) > at_.lanes.time_along(6)) {
            lines({snap_beats}, 4, [&](SongTime time) { across(time, 1, theme::rule.faded(0.35F)); });
        }
        lines({1}, 6, [&](SongTime time) { across(time, 1, theme::rule); });
        lines(charts::GridStep::bar(), 20, [&](SongTime time) {
            across(time, 2, theme::ink_faint);
            if (const long long bar = bar_of(chart_.tempo, time).number; bar >= 0) {
                canvas_.text(ShortText("{}", bar), {column_.area.x - 7, at_.y_of(time)},
                             {.size = text_size_,
                              .font = Font::bold,
                              .colour = theme::ink_soft,
                              .align = Align::right});
            }
        });
    }

    void draw_loop() const {
        const Loop& loop = view_.loop;
        if (loop.to) {
            const auto edge = [&](SongTime time) {
                return at_.y_of(std::clamp(time, column_.start, column_.end));
            };
            const auto [top, bottom] = std::minmax({edge(loop.from.value_or(column_.start)), edge(*loop.to)});
            canvas_.fill({column_.area.x, top, column_.area.width, bottom - top}, theme::gold.faded(0.06F));
        }
        for (const std::optional<SongTime>& end : {loop.from, loop.to}) {
            if (end) {
                across(*end, 2, theme::gold);
            }
        }
    }

    /// A rail is as wide as its group is fast, and coral where that runs backward.
    void draw_rails() const {
        // Pieces keep their place in the song, so that the shape does not shimmer as it moves.
        const SongTime piece = at_.lanes.time_along(3);
        for (std::size_t group = 0; group < at_.rails; ++group) {
            const float x =
                column_.area.right() + 5 + FlatGeometry::rail_pitch * (static_cast<float>(group) + 0.5F);
            for (SongTime time = column_.start - column_.start % piece; time < column_.end; time += piece) {
                const double speed = group_speed(chart_, chart_.scroll.groups[group], time + piece / 2);
                const auto half = static_cast<float>(std::min(std::abs(speed), 2.6)) * 1.5F;
                const auto [top, bottom] = std::minmax({at_.y_of(time), at_.y_of(time + piece)});
                canvas_.fill(Rect::between({x - half, top}, {x + half, bottom}),
                             mix(theme::night, speed < 0 ? theme::coral : colour_of_group(group),
                                 std::abs(speed - 1) < 1e-6 ? 0.35F : 0.85F));
            }
        }
    }

    /// A note outside the first scroll group wears its group's colour.
    void draw_group_tags() const {
        const float size = at_.lanes.lane_width();
        for (const charts::Note& note : passage_.notes.heads) {
            if (const std::uint32_t group = chart_.details_of(note).group; group != 0 && shows(note.time)) {
                canvas_.circle(at_.point_of(note.side, note.lane, note.time) + Vec2(0.38F, -0.38F) * size,
                               4.2F, {.fill = colour_of_group(group), .outline = {theme::night, 1.2F}});
            }
        }
    }

    void draw_captions() const {
        for (const auto& [landmark, shown_at, more] : passage_.captions) {
            if (!shows(shown_at) && !shows(landmark->time)) {
                continue;
            }
            const Colour colour = landmark->kind == Landmark::Kind::speed ? colour_of_group(landmark->index)
                                                                          : landmark_colour(landmark->kind);
            const Vec2 left(at_.captions.x, at_.y_of(shown_at));
            across(landmark->time, 1, colour.faded(0.55F));
            canvas_.line({column_.area.right() + 3, at_.y_of(landmark->time)}, left - Vec2(3, 0), 1,
                         {.fill = colour.faded(0.55F)});
            TextStyle style{
                .size = text_size_, .font = Font::bold, .colour = theme::ink_faint, .align = Align::right};
            const float taken =
                more == 0 ? 0
                          : canvas_.text(ShortText("+{}", more), {at_.captions.right(), left.y}, style) + 3;
            canvas_.text(landmark->text, left,
                         {.size = text_size_,
                          .font = Font::bold,
                          .colour = colour,
                          .max_width = std::max(at_.captions.width - taken, 1.0F)});
        }
    }

    void draw_findings() const {
        for (const auto& [time, lane, side] : survey_.findings.subjects) {
            if (lane && shows(time)) {
                Vec2 centre = at_.point_of(side, *lane, time);
                centre.x = std::clamp(centre.x, column_.area.x, column_.area.right());
                canvas_.ring(centre, at_.lanes.lane_width() * 0.6F + 3, 2,
                             {.fill = theme::coral, .glow = {theme::coral.faded(0.4F), 4}});
            }
        }
    }

    /// Hollow, so that a note that has been pasted shows inside the one that was tapped.
    void draw_take() const {
        const float size = at_.lanes.lane_width();
        for (const charts::TypedNote& note : view_.take->notes) {
            if (note.time >= column_.end || note.time + note.length < column_.start) {
                continue;
            }
            const Vec2 head =
                at_.point_of(0, static_cast<float>(note.lane), std::max(note.time, column_.start));
            const Vec2 end = at_.point_of(0, static_cast<float>(note.lane),
                                          std::min(note.time + note.length, column_.end));
            const Paint paint{.fill = take_colour.faded(0.3F),
                              .outline = {take_colour, 1.6F},
                              .glow = {take_colour.faded(0.3F), 3}};
            if (note.length > SongTime{}) {
                canvas_.line(head, end, size * 0.5F, paint);
            }
            canvas_.box(Rect::around(head, {size, std::min(size, 13.0F)}), 4, paint);
        }
    }

    void draw_pointed() const {
        const auto target = view_.pointer ? target_at(passage_, shape_, now_, *view_.pointer) : std::nullopt;
        if (target && target->landmark == nullptr) {
            canvas_.ring(target->area.centre(), target->area.width / 2, 2,
                         {.fill = theme::gold, .glow = {theme::night, 2}});
        } else if (target) {
            // A caption that is cut short may spread over the lanes.
            const Colour colour = landmark_colour(target->landmark->kind);
            const TextStyle style{
                .size = text_size_, .font = Font::bold, .colour = colour, .max_width = at_.area.width - 24};
            const float width =
                std::min(canvas_.text_width(target->landmark->text, style), style.max_width) + 16;
            const Rect plate{std::min(target->area.x - 5, at_.area.right() - 3 - width), target->area.y - 2,
                             width, target->area.height + 4};
            canvas_.box(plate, plate.height / 2, {.fill = theme::panel, .outline = {colour, 1.5F}});
            canvas_.text(target->landmark->text, {plate.x + 8, plate.centre().y}, style);
        }
    }

    Canvas& canvas_;
    const PracticeView& view_;
    const Passage& passage_;
    const Survey& survey_;
    const charts::Chart& chart_;
    FlatShape shape_;
    FlatGeometry at_;
    const stage::overview::Column& column_;
    SongTime now_;
    float text_size_;
};

/// The take in a line, or else the findings.
void draw_flat_status(const Desk& desk) {
    const PracticeView& view = desk.view;
    const Rect line = desk.layout.flat_status.inset(desk.px(12), 0);
    const std::size_t notes = view.take->notes.size();
    const std::size_t findings = view.survey->findings.list.size();
    TextStyle style{.size = desk.type(12),
                    .font = Font::bold,
                    .colour = notes > 0 || view.recording ? take_colour : theme::ink_faint};
    const ShortText count("{}: {} note{}", view.recording ? "Recording" : "Take", notes,
                          notes == 1 ? "" : "s");
    desk.canvas.text(notes > 0 || view.recording ? std::string_view(count) : "No take", line.at(0, 0.5F),
                     style);
    style.align = Align::right;
    style.colour = view.take->merged > 0 ? theme::gold : findings > 0 ? theme::coral : theme::ink_faint;
    desk.canvas.text(view.take->merged > 0 ? ShortText("{} merged", view.take->merged)
                     : findings > 0        ? ShortText("{} finding{}", findings, findings == 1 ? "" : "s")
                                    : ShortText("{}", view.survey->setup.song ? "No findings" : "Checking…"),
                     line.at(1, 0.5F), style);
}

} // namespace

Colour landmark_colour(Landmark::Kind kind) {
    constexpr std::array colours{theme::coral,  theme::cyan, theme::pink,
                                 theme::violet, theme::gold, theme::mint};
    return colours.at(static_cast<std::size_t>(kind));
}

void draw_flat_view(const Desk& desk, SongTime now) {
    const Rect& area = desk.layout.flat;
    desk.canvas.fill(area, theme::night);
    desk.canvas.fill(Rect::between(area.at(0, 1), {area.right(), desk.layout.dock.y}), theme::dusk);
    desk.canvas.mark_target(area);
    if (desk.view.passage->order.survey) {
        FlatPainter(desk, *desk.view.passage, now).draw();
    }
    desk.canvas.fill({area.x, 0, std::max(desk.px(1), 1.0F), desk.layout.dock.y}, theme::rule);
    draw_flat_status(desk);
}

} // namespace tutti::app::panels
