#include "game/app/practice/panels/panels.h"

#include <functional>

namespace tutti::app::panels {
namespace {

/// A line from the top of a ruler to its bottom.
void draw_upright(const Desk& desk, const Ruler& ruler, SongTime time, float width, Colour colour) {
    const float pixels = std::max(std::round(desk.px(width)), 1.0F);
    desk.canvas.fill({ruler.x_of(time) - pixels / 2, ruler.area.y, pixels, ruler.area.height}, colour);
}

void draw_peaks(const Desk& desk, const Ruler& ruler, SongTime now) {
    // Columns keep their place in the song, so that the shape does not shimmer as it moves.
    const SongTime column = std::max(ruler.time_across(desk.px(2)), desk.view.waveform->step);
    for (SongTime time = ruler.start - ruler.start % column; time < ruler.end; time += column) {
        const float peak = desk.view.waveform->peak_between(time, time + column);
        // Mastered music is loud throughout; squaring brings its beats out.
        const float height = peak * peak * ruler.area.height * 0.9F;
        const float top = ruler.area.centre().y - height / 2;
        desk.canvas.fill(Rect::between({ruler.x_of(time), top}, {ruler.x_of(time + column), top + height}),
                         mix(theme::night, theme::violet, time < now ? 0.38F : 0.62F));
    }
}

void draw_beat_grid(const Desk& desk, const Ruler& ruler, const charts::TempoMap& tempo) {
    const auto lines = [&](charts::GridStep step, float least_gap, auto&& visit) {
        for_each_line(tempo, ruler.start, ruler.end, step, ruler.time_across(desk.px(least_gap)), visit);
    };
    const double snap_beats = 1.0 / desk.view.steps_per_beat;
    if (from_seconds(snap_beats * 60 / tempo.bpm_at(ruler.start)) > ruler.time_across(desk.px(12))) {
        lines({snap_beats}, 4,
              [&](SongTime time) { draw_upright(desk, ruler, time, 1, theme::ink.faded(0.07F)); });
    }
    lines({1}, 4, [&](SongTime time) { draw_upright(desk, ruler, time, 1, theme::ink.faded(0.24F)); });
    lines(charts::GridStep::bar(), 28, [&](SongTime time) {
        draw_upright(desk, ruler, time, 1, theme::ink.faded(0.7F));
        if (const long long bar = bar_of(tempo, time).number; bar >= 0) {
            desk.canvas.text(ShortText("{}", bar), {ruler.x_of(time) + desk.px(4), ruler.area.y + desk.px(9)},
                             {.size = desk.type(11), .font = Font::bold, .colour = theme::ink});
        }
    });
}

float y_of_lane(const Desk& desk, const Ruler& ruler, float lane, const charts::Lanes& lanes) {
    return ruler.area.inset(0, desk.px(12))
        .moved({0, desk.px(6)})
        .at(0, (lane + 0.5F) / static_cast<float>(lanes.count))
        .y;
}

void draw_note_marks(const Desk& desk, const Ruler& ruler, const charts::Chart& chart) {
    constexpr std::ptrdiff_t most_marks = 600;
    const std::vector<charts::Note>& notes = desk.view.survey->notes;
    const SongTime look_back = std::min(chart.notes->summary().longest_hold, ruler.end - ruler.start);
    const auto first = std::ranges::lower_bound(notes, ruler.start - look_back, {}, &charts::Note::time);
    const auto count = std::ranges::lower_bound(notes, ruler.end, {}, &charts::Note::time) - first;
    for (std::ptrdiff_t index = 0; index < count; index += 1 + count / most_marks) {
        const charts::Note& note = first[index];
        const float y = y_of_lane(desk, ruler, note.lane, chart.lanes);
        const Colour colour = !chart.lanes.is_human(note.side) || note.fake ? theme::ink_faint
                              : note.kind == charts::NoteKind::mine         ? theme::coral
                              : note.kind == charts::NoteKind::flick        ? theme::pink
                              : note.hold                                   ? theme::mint
                                                                            : theme::cyan;
        desk.canvas.line({ruler.x_of(note.time), y}, {ruler.x_of(note.end()), y}, desk.px(2),
                         {.fill = colour.faded(0.6F)});
        desk.canvas.circle({ruler.x_of(note.time), y}, desk.px(2.6F), {.fill = colour});
    }
}

void draw_take_marks(const Desk& desk, const Ruler& ruler, const charts::Lanes& lanes) {
    for (const charts::TypedNote& note : desk.view.take->notes) {
        if (note.time < ruler.end && note.time + note.length > ruler.start) {
            const float y = y_of_lane(desk, ruler, static_cast<float>(note.lane), lanes);
            desk.canvas.line({ruler.x_of(note.time), y}, {ruler.x_of(note.time + note.length), y}, desk.px(2),
                             {.fill = take_colour});
            desk.canvas.ring({ruler.x_of(note.time), y}, desk.px(3.6F), desk.px(1.6F), {.fill = take_colour});
        }
    }
}

/// Of the items, which are in time order, those that crowd the one before are left out.
template <typename Items, typename TimeOf>
void draw_pins(const Desk& desk, const Ruler& ruler, const Items& items, TimeOf time_of,
               Landmark::Kind kind) {
    const bool is_finding = kind == Landmark::Kind::finding;
    const float size = desk.px(is_finding ? 11 : 8);
    const SongTime least_gap = std::max(ruler.time_across(size / 2), SongTime(1));
    const auto from = [&](SongTime time) { return std::ranges::lower_bound(items, time, {}, time_of); };
    // What lies past the song's end is shown at it.
    const SongTime end = ruler.area == desk.layout.timeline ? time_limit : ruler.end;
    for (auto item = from(ruler.start); item != items.end() && std::invoke(time_of, *item) <= end;) {
        const SongTime time = std::invoke(time_of, *item);
        const Vec2 centre(ruler.x_of(std::min(time, ruler.end)),
                          is_finding ? ruler.area.bottom() - size / 2 : ruler.area.y + size / 2);
        desk.canvas.shape(engine::Shape::triangle, Rect::around(centre, Vec2(size)),
                          {.fill = landmark_colour(kind),
                           .glow = {theme::night, desk.px(2)},
                           .rotation = is_finding ? 0 : engine::half_turn});
        item = time >= ruler.end ? items.end() : from(time + least_gap);
    }
}

void draw_events_and_findings(const Desk& desk, const Ruler& ruler) {
    draw_pins(desk, ruler, desk.view.survey->event_times, std::identity(), Landmark::Kind::event);
    draw_pins(desk, ruler, desk.view.survey->findings.subjects, &Findings::Subject::time,
              Landmark::Kind::finding);
}

void draw_labels(const Desk& desk, const Ruler& ruler, const std::vector<charts::Label>& labels, float y) {
    const auto label_from = [&](SongTime time) {
        return std::ranges::lower_bound(labels, time, {}, &charts::Label::time);
    };
    const SongTime least_gap = std::max(ruler.time_across(desk.px(8)), SongTime(1));
    for (auto label = label_from(ruler.start); label != labels.end() && label->time <= ruler.end;) {
        const auto next = label_from(label->time + least_gap);
        const float x = ruler.x_of(label->time) + desk.px(4);
        const float room =
            (next == labels.end() ? ruler.area.right() : ruler.x_of(next->time)) - x - desk.px(2);
        draw_upright(desk, ruler, label->time, 1, theme::mint.faded(0.8F));
        if (room > desk.px(20)) {
            desk.canvas.text(label->text, {x, y},
                             {.size = desk.type(11),
                              .font = Font::bold,
                              .colour = theme::mint,
                              .max_width = room,
                              .outline = {theme::night, desk.px(1.5F)}});
        }
        label = next;
    }
}

/// The loop, the last edit and the playhead, which both rulers show alike.
void draw_markers(const Desk& desk, const Ruler& ruler, SongTime now) {
    const Loop& loop = desk.view.loop;
    if (loop.to) {
        const float left = loop.from ? ruler.x_of(*loop.from) : ruler.area.x;
        desk.canvas.fill(Rect::between({left, ruler.area.y}, {ruler.x_of(*loop.to), ruler.area.bottom()}),
                         theme::gold.faded(0.13F));
    }
    const auto flag = [&](std::optional<SongTime> time, std::string_view letter, float side) {
        if (time) {
            const Rect tab = Rect::around(
                {ruler.x_of(*time) + side * desk.px(6), ruler.area.bottom() - desk.px(7)}, Vec2(desk.px(14)));
            draw_upright(desk, ruler, *time, 2, theme::gold);
            desk.canvas.box(tab, desk.px(2), {.fill = theme::gold});
            desk.canvas.text(
                letter, tab.centre(),
                {.size = desk.type(11), .font = Font::heavy, .colour = theme::night, .align = Align::centre});
        }
    };
    flag(loop.from, "A", -1);
    flag(loop.to, "B", 1);
    if (const std::optional<SongTime> edit = desk.view.edit) {
        draw_upright(desk, ruler, *edit, 1, theme::pink);
        desk.canvas.shape(engine::Shape::diamond,
                          Rect::around({ruler.x_of(*edit), ruler.area.y + desk.px(6)}, Vec2(desk.px(11))),
                          {.fill = theme::pink});
    }
    const float x = ruler.x_of(now);
    desk.canvas.line({x, ruler.area.y}, {x, ruler.area.bottom()}, desk.px(2),
                     {.fill = engine::white, .glow = {theme::cyan.faded(0.7F), desk.px(6)}});
}

} // namespace

void draw_waveform(const Desk& desk, const stage::StagePicture::Drawn& stage) {
    const charts::Chart& chart = stage.view.scene->chart();
    const Ruler ruler = desk.layout.waveform_ruler(stage.time, desk.view.zoom);
    const auto clipped = desk.canvas.clip(ruler.area);
    desk.canvas.fill(ruler.area, theme::night);
    draw_peaks(desk, ruler, stage.time);
    draw_beat_grid(desk, ruler, chart.tempo);
    desk.canvas.fill({ruler.area.x, ruler.area.y, ruler.area.width, std::max(desk.px(1), 1.0F)}, theme::rule);
    draw_note_marks(desk, ruler, chart);
    draw_take_marks(desk, ruler, chart.lanes);
    draw_events_and_findings(desk, ruler);
    draw_labels(desk, ruler, chart.labels, ruler.area.bottom() - desk.px(8));
    draw_markers(desk, ruler, stage.time);
}

void draw_timeline(const Desk& desk, const stage::StagePicture::Drawn& stage) {
    const Ruler ruler{desk.layout.timeline, stage.view.start, stage.view.end};
    const Survey& survey = *desk.view.survey;
    desk.canvas.mark_target(ruler.area.inset(desk.px(-6)));
    desk.canvas.box(ruler.area, desk.px(4), {.fill = theme::night});
    const auto clipped = desk.canvas.clip(ruler.area.inset(desk.px(-8), 0));
    const auto parts = std::ssize(survey.density);
    const auto edge = [&](std::int64_t part) {
        return survey.start + (survey.end - survey.start) * part / parts;
    };
    for (std::int64_t part = 0; part < parts; ++part) {
        const float density = survey.density[static_cast<std::size_t>(part)];
        const Colour colour = mix(theme::cyan, theme::pink, density * 2 - 1);
        desk.canvas.fill(Rect::between({ruler.x_of(edge(part)), ruler.area.at(0, 1 - density * 0.85F).y},
                                       {ruler.x_of(edge(part + 1)) - 1, ruler.area.bottom()}),
                         mix(theme::night, colour, edge(part) < stage.time ? 0.75F : 0.4F));
    }
    draw_events_and_findings(desk, ruler);
    draw_labels(desk, ruler, stage.view.scene->chart().labels, ruler.area.y + desk.px(8));
    draw_markers(desk, ruler, std::min(stage.time, ruler.end));
}

} // namespace tutti::app::panels
