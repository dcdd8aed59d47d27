#include "game/app/practice/flat_view.h"

#include <algorithm>

namespace tutti::app {
namespace {

/// In units.
constexpr float bar_number_width = 36;
constexpr float flat_overhang = 24;

/// The song time from top to bottom.
SongTime span_of(const FlatShape& shape) {
    return from_seconds(shape.area.height / shape.scale / shape.units_per_second());
}

std::size_t rails_of(const charts::Scroll& scroll) {
    const bool is_plain = scroll.groups.size() == 1 && (scroll.unit == charts::ScrollUnit::beats ||
                                                        scroll.groups.front().position.pieces().size() <= 1);
    return is_plain ? 0 : std::min(scroll.groups.size(), FlatGeometry::most_rails);
}

/// A caption moves along by a few lines to find room. Findings take the room of others.
std::vector<Passage::Caption> captions_between(const std::vector<Landmark>& landmarks, SongTime from,
                                               SongTime to, SongTime line) {
    constexpr int most_lines_moved = 3;
    std::vector<Passage::Caption> captions;
    for (auto landmark = std::ranges::lower_bound(landmarks, from, {}, &Landmark::time);
         landmark != landmarks.end() && landmark->time < to; ++landmark) {
        const SongTime free = captions.empty() ? from : captions.back().shown_at + line;
        if (free - landmark->time <= line * most_lines_moved) {
            captions.push_back({&*landmark, std::max(free, landmark->time)});
            continue;
        }
        Passage::Caption& last = captions.back();
        last.landmark = landmark->kind < last.landmark->kind ? &*landmark : last.landmark;
        ++last.more;
    }
    return captions;
}

} // namespace

FlatGeometry::FlatGeometry(const stage::PlaySetup& setup, const FlatShape& shape, SongTime now)
    : area(shape.area.scaled(1 / shape.scale)),
      lanes(setup, shape.upward, area.width * (shape.compact ? 0.42F : 0.46F), shape.units_per_second()),
      rails(rails_of(setup.chart().scroll)) {
    column.area =
        Rect{area.x + bar_number_width, area.y, lanes.column_width(), area.height}.inset(0, -flat_overhang);
    column.start = now - lanes.time_along(area.height * shape.played_share + flat_overhang);
    column.end = column.start + lanes.time_along(column.area.height);
    captions = Rect::between({column.area.right() + 12 + rail_pitch * static_cast<float>(rails), area.y},
                             {area.right() - 4, area.bottom()});
}

SongTime FlatGeometry::time_at(float y) const {
    return column.start + lanes.time_along(lanes.upward() ? column.area.bottom() - y : y - column.area.y);
}

bool Passage::Order::serves(const Order& wanted) const {
    return survey == wanted.survey && shape == wanted.shape &&
           std::chrono::abs(wanted.around - around) < span_of(shape) / 2;
}

Passage passage_of(Passage::Order order) {
    const stage::PlaySetup& setup = order.survey->setup;
    const FlatGeometry geometry(setup, order.shape, order.around);
    const SongTime spare = span_of(order.shape);
    const stage::overview::Column reach{geometry.column.start - spare, geometry.column.end + spare};
    Passage passage{.marks = setup.playfield().overview_marks(setup.chart()),
                    .notes =
                        stage::overview::NoteGatherer(setup.chart(), geometry.lanes, reach.start).next(reach),
                    .captions = captions_between(order.survey->landmarks, reach.start, reach.end,
                                                 geometry.lanes.time_along(order.shape.line_height()))};
    passage.order = std::move(order);
    return passage;
}

std::optional<FlatTarget> target_at(const Passage& passage, const FlatShape& shape, SongTime now,
                                    Vec2 pixel) {
    if (!passage.order.survey || !shape.area.contains(pixel)) {
        return std::nullopt;
    }
    const charts::Chart& chart = passage.order.survey->setup.chart();
    const FlatGeometry geometry(passage.order.survey->setup, shape, now);
    const Vec2 point = pixel / shape.scale;
    std::optional<FlatTarget> nearest;
    float least_distance = shape.compact ? ui::Metrics::least_target / 2 : 13;
    const auto consider = [&](Vec2 centre, const FlatTarget& target) {
        if (const float distance = engine::length_of(centre - point); distance <= least_distance) {
            least_distance = distance;
            nearest = target;
        }
    };
    const auto consider_note = [&](int side, const auto& note) {
        const Vec2 centre = geometry.point_of(side, note.lane, note.time);
        consider(centre, {.area = Rect::around(centre, Vec2(geometry.lanes.lane_width() + 6)),
                          .source = note.source});
    };
    const SongTime pointed = geometry.time_at(point.y);
    for (const charts::Note& hold : passage.notes.holds) {
        const charts::Path path = chart.path_of(hold);
        const auto* later = std::ranges::lower_bound(path, pointed, {}, &charts::Node::time);
        consider_note(hold.side, later == path.end() ? path.back() : *later);
        consider_note(hold.side, later == path.begin() ? *later : later[-1]);
    }
    for (const charts::Note& note : passage.notes.heads) {
        consider_note(note.side, note);
    }
    for (const Passage::Caption& caption : passage.captions) {
        const Landmark& landmark = *caption.landmark;
        const Vec2 centre(std::max(point.x, geometry.captions.x + least_distance),
                          geometry.y_of(caption.shown_at));
        const Rect row = Rect::around({geometry.captions.centre().x, centre.y},
                                      {geometry.captions.width + 6, shape.line_height() + 2});
        if (landmark.kind == Landmark::Kind::finding) {
            consider(centre, {row, &landmark});
        } else if (landmark.kind == Landmark::Kind::event) {
            const charts::Event& event = chart.events[landmark.index];
            consider(centre, {row, &landmark, event.file, event.source});
        }
    }
    return nearest;
}

} // namespace tutti::app
