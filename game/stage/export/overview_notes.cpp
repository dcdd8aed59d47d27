#include "game/stage/export/overview_notes.h"

#include "charts/beat_grid.h"
#include "game/playfields/columns/marks.h"
#include "game/playfields/idol/note_art.h"
#include "game/ui/drawing.h"

#include <map>
#include <set>

namespace tutti::stage::overview {
namespace {

using charts::Direction;
using charts::Note;
using charts::NoteKind;
using charts::written_rounding;

constexpr float fake_opacity = 0.35F;

Colour flick_colour(Direction direction) {
    constexpr std::array colours{theme::pink, theme::violet, playfields::flick_orange, theme::pink,
                                 theme::pink};
    return colours.at(static_cast<std::size_t>(direction));
}

/// Leaves out each straight hold that lies under another, and all past a number that no eye can follow.
void drop_hidden_holds(const charts::Chart& chart, std::vector<Note>& holds) {
    constexpr std::size_t most_holds = 4096;
    std::map<std::pair<int, float>, std::size_t> latest_in_lane;
    std::vector<Note> kept;
    for (const Note& hold : holds) {
        if (chart.details_of(hold).path.empty()) {
            const auto [latest, is_first] = latest_in_lane.try_emplace({hold.side, hold.lane}, kept.size());
            if (Note* under = is_first ? nullptr : &kept[latest->second]; under && hold.time < under->end()) {
                under->length = std::max(under->end(), hold.end()) - under->time;
                continue;
            }
            latest->second = kept.size();
        }
        kept.push_back(hold);
        if (kept.size() == most_holds) {
            break;
        }
    }
    holds = std::move(kept);
}

/// Visits a hold's nodes in a column and the nearest on each side, or as many of them as an eye can follow.
template <typename Visit>
void for_each_node(const charts::Path& path, const Column& column, Visit&& visit) {
    constexpr std::ptrdiff_t most_nodes = 500;
    const auto node_from = [&](SongTime time) {
        return std::ranges::lower_bound(path, time, {}, &charts::Node::time) - path.begin();
    };
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(node_from(column.start - written_rounding) - 1, 0);
    const std::ptrdiff_t last =
        std::min(node_from(column.end + written_rounding), path.end() - path.begin() - 1);
    for (std::ptrdiff_t index = first; index < last; index += 1 + (last - first) / most_nodes) {
        visit(path.begin()[index]);
    }
    visit(path.begin()[last]);
}

} // namespace

NoteGatherer::NoteGatherer(const charts::Chart& chart, const Layout& layout, SongTime start)
    : chart_(chart), row_(std::max(layout.time_along(4), SongTime(1))), stream_(*chart.notes) {
    // Holds that began before the first column reach into it.
    stream_.seek(start - std::min<SongTime>(chart_.notes->summary().longest_hold, std::chrono::minutes(1)));
    std::ranges::copy_if(gather(start - written_rounding), std::back_inserter(notes_.holds),
                         [](const Note& note) { return note.hold; });
}

const ColumnNotes& NoteGatherer::next(const Column& column) {
    notes_.heads = gather(column.end - written_rounding);
    std::erase_if(notes_.holds,
                  [&](const Note& hold) { return hold.end() + written_rounding < column.start; });
    std::ranges::copy_if(notes_.heads, std::back_inserter(notes_.holds),
                         [](const Note& note) { return note.hold; });
    drop_hidden_holds(chart_, notes_.holds);
    return notes_;
}

std::vector<Note> NoteGatherer::gather(SongTime end) {
    constexpr int most_read_in_a_row = 256;
    std::vector<Note> notes;
    std::set<std::pair<int, float>> taken;
    while (stream_.peek() != nullptr && stream_.peek()->time < end) {
        const SongTime row_end = std::min(stream_.peek()->time + row_, end);
        taken.clear();
        for (int read = 0; stream_.peek() != nullptr && stream_.peek()->time < row_end; ++read) {
            if (taken.emplace(stream_.peek()->side, stream_.peek()->lane).second) {
                notes.push_back(*stream_.peek());
            }
            read < most_read_in_a_row ? stream_.pop() : stream_.seek(row_end);
        }
    }
    return notes;
}

void NotePainter::draw(const Column& column, const ColumnNotes& notes) {
    const auto head_from = [&](SongTime time) {
        return std::ranges::lower_bound(notes.heads, time - written_rounding, {}, &Note::time);
    };
    const std::span<const Note> heads(head_from(column.start), head_from(column.end));
    const auto is_inside = [&](const Note& hold) {
        return hold.time < column.end && hold.end() + written_rounding >= column.start;
    };
    for (const Note& hold : notes.holds) {
        if (is_inside(hold)) {
            draw_ribbon(column, hold);
        }
    }
    if (has_gems()) {
        draw_pair_lines(column, heads);
    }
    for (const Note& hold : notes.holds) {
        if (is_inside(hold)) {
            draw_nodes(column, hold);
        }
    }
    for (const Note& note : heads) {
        draw_head(column, note);
    }
}

Colour NotePainter::colour_of(const Note& note) const {
    return marks_.colour(note, layout_.seen(note.lane));
}

void NotePainter::draw_ribbon(const Column& column, const Note& hold) {
    const Colour colour = hold.roll ? theme::coral : colour_of(hold);
    const float half = layout_.lane_width() * (has_gems() ? 0.4F : 0.26F);
    const auto cut = [&](SongTime time, float lane) {
        const Vec2 centre{layout_.x_of(column, hold.side, lane), layout_.y_of(column, time)};
        return engine::RibbonPoint{centre - Vec2(half, 0), centre + Vec2(half, 0), colour.faded(0.42F)};
    };
    ribbon_.clear();
    ribbon_.push_back(cut(hold.time, hold.lane));
    for_each_node(chart_.path_of(hold), column,
                  [&](const charts::Node& node) { ribbon_.push_back(cut(node.time, node.lane)); });
    const auto clipped = canvas_.clip(column.area.inset(-Layout::left_gutter, 0));
    const auto faded = canvas_.opacity(hold.fake ? fake_opacity : 1);
    canvas_.ribbon({ribbon_.begin(), ribbon_.end()}, {.edge = {colour.faded(0.9F), 2.5F}});
}

void NotePainter::draw_pair_lines(const Column& column, std::span<const Note> notes) {
    for (std::size_t index = 1; index < notes.size(); ++index) {
        const Note& first = notes[index - 1];
        const Note& second = notes[index];
        if (first.time == second.time && first.side == second.side) {
            const float y = layout_.y_of(column, first.time);
            canvas_.line({layout_.x_of(column, first.side, first.lane), y},
                         {layout_.x_of(column, second.side, second.lane), y}, 2, {.fill = theme::ink});
        }
    }
}

void NotePainter::draw_nodes(const Column& column, const Note& hold) {
    const charts::Path path = chart_.path_of(hold);
    const auto faded = canvas_.opacity(hold.fake ? fake_opacity : 1);
    for_each_node(path, column, [&](const charts::Node& node) {
        if (node.time + written_rounding < column.start || node.time + written_rounding >= column.end ||
            node.kind == charts::NodeKind::turn) {
            return;
        }
        const Vec2 centre{layout_.x_of(column, hold.side, node.lane), layout_.y_of(column, node.time)};
        const bool flick = node.kind == charts::NodeKind::flick;
        if (flick || (has_gems() && &node == &path.back())) {
            draw_gem({centre, node.lane, flick, node.skill, node.direction}, colour_of(hold));
        } else if (&node != &path.back()) {
            canvas_.circle(centre, layout_.lane_width() * 0.22F,
                           {.fill = theme::ink, .outline = {colour_of(hold), 1.5F}});
        }
    });
}

void NotePainter::draw_head(const Column& column, const Note& note) {
    const charts::NoteDetails& details = chart_.details_of(note);
    const float size = layout_.lane_width();
    const Point point{{layout_.x_of(column, note.side, note.lane), layout_.y_of(column, note.time)},
                      layout_.seen(note.lane),
                      note.kind == NoteKind::flick,
                      note.skill,
                      details.direction};
    const auto faded = canvas_.opacity(note.fake ? fake_opacity : 1);
    if (note.kind == NoteKind::mine) {
        playfields::columns::draw_mine(canvas_, {point.centre, size}, theme::coral, 0);
    } else if (note.kind == NoteKind::ensemble) {
        canvas_.shape(
            engine::Shape::star, Rect::around(point.centre, Vec2(size * 2)),
            {.fill = theme::gold, .outline = {theme::ink, 2}, .glow = {theme::pink.faded(0.6F), 10}});
    } else if (!has_gems()) {
        draw_arrow(note, point);
    } else {
        const float way = details.direction == Direction::left ? -1 : 1;
        for (int covered = 0; covered < details.width; ++covered) {
            Point part = point;
            part.centre.x = layout_.x_of(column, note.side, note.lane + way * static_cast<float>(covered));
            draw_gem(part, details.swing ? theme::violet : details.token ? theme::coral : colour_of(note));
        }
    }
}

void NotePainter::draw_arrow(const Note& note, const Point& point) {
    const playfields::Spot spot{point.centre, layout_.lane_width()};
    const Colour colour = colour_of(note);
    const bool hollow = note.kind == NoteKind::lift;
    const Paint paint{.fill = hollow ? theme::night : colour,
                      .outline = {hollow ? colour : theme::night, hollow ? 2.0F : 1.2F},
                      .inner_outline = {colour.lighter(0.6F), hollow ? 0 : 1.0F}};
    marks_.draw_face(canvas_, point.lane, spot, paint);
    if (point.flick) {
        playfields::columns::draw_flick_mark(canvas_, spot, point.direction);
    }
}

void NotePainter::draw_gem(const Point& point, Colour colour) {
    const float size = layout_.lane_width();
    Direction direction = point.direction;
    if (const bool mirrored = layout_.seen(0) != 0; mirrored && direction == Direction::left) {
        direction = Direction::right;
    } else if (mirrored && direction == Direction::right) {
        direction = Direction::left;
    }
    const Paint paint{.fill = point.flick   ? flick_colour(direction)
                              : point.skill ? marks_.skill
                                            : colour,
                      .outline = {theme::night, 1},
                      .inner_outline = {theme::ink, 1.3F}};
    const bool is_bar = marks_.bars;
    is_bar ? canvas_.box(Rect::around(point.centre, {size * 1.1F, size * 0.52F}), size * 0.2F, paint)
           : canvas_.circle(point.centre, size * (point.flick ? 0.52F : 0.44F), paint);
    if (point.flick) {
        const float rotation = playfields::rotation_of(direction);
        const Vec2 reach = engine::direction(rotation - engine::quarter_turn) * (is_bar ? size * 0.62F : 0);
        canvas_.shape(engine::Shape::chevron, Rect::around(point.centre + reach, Vec2(0.62F, 0.42F) * size),
                      {.fill = is_bar ? paint.fill.lighter(0.3F) : engine::white, .rotation = rotation});
    } else if (point.skill && !is_bar) {
        canvas_.shape(engine::Shape::star, Rect::around(point.centre, Vec2(size * 0.48F)),
                      {.fill = theme::night});
    }
}

} // namespace tutti::stage::overview
