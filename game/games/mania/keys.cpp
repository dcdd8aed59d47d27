#include "game/games/mania/keys.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/columns/layout.h"

#include <algorithm>
#include <array>

namespace tutti::games::mania {
namespace {

/// Of the arrow at a place among the keys of two hands: left, down, up and right, and corners between them
/// for six.
float arrow_rotation(int place, int keys_a_hand) {
    constexpr std::array<float, 2> of_two{-2, 2};
    constexpr std::array<float, 4> of_four{-2, 4, 0, 2};
    constexpr std::array<float, 6> of_six{-2, -1, 4, 0, 1, 2};
    using Eighths = std::span<const float>;
    const Eighths turns = keys_a_hand == 1 ? of_two : keys_a_hand % 3 == 0 ? of_six : Eighths(of_four);
    return turns[static_cast<std::size_t>(place) % turns.size()] * engine::full_turn / 8;
}

} // namespace

float tallness_of(Form form) {
    return form == Form::bar ? 0.36F : 0.94F;
}

Keys::Keys(const charts::Lanes& lanes)
    : keys_(static_cast<std::size_t>(lanes_shown(lanes))),
      first_lane_(static_cast<float>(lanes.hidden_at_edges)) {
    std::vector<Key*> fingered;
    for (std::size_t column = 0; column < keys_.size(); ++column) {
        const std::size_t lane = column + static_cast<std::size_t>(lanes.hidden_at_edges);
        if (lane < lanes.panels.size() && lanes.panels[lane] == charts::Panel::scratch) {
            keys_[column].kind = Kind::scratch;
        } else {
            fingered.push_back(&keys_[column]);
        }
    }
    const auto total = static_cast<int>(fingered.size());
    int place = 0;
    for (Key* key : fingered) {
        const int from_edge = std::min(place, total - 1 - place);
        key->kind = 2 * place + 1 == total ? Kind::special : from_edge % 2 == 0 ? Kind::first : Kind::second;
        key->rotation = arrow_rotation(2 * place < total ? place : place - total % 2, total / 2);
        ++place;
    }
}

std::size_t Keys::column_of(float lane) const {
    return columns::nearest_lane(lane - first_lane_, keys_.size());
}

Colour Keys::colour(float lane) const {
    constexpr std::array colours{Colour::hex(0xDDE4FF), theme::cyan, theme::gold, theme::coral};
    return colours.at(static_cast<std::size_t>(kind(column_of(lane))));
}

void Keys::draw_face(Canvas& canvas, Form form, float lane, const Spot& spot, Paint paint) const {
    const Key& key = keys_[column_of(lane)];
    const Rect area = Rect::around(spot.centre, Vec2(0.94F, tallness_of(form)) * spot.size);
    if (form == Form::bar) {
        canvas.box(area, spot.size * 0.07F, paint);
    } else if (form == Form::circle) {
        canvas.shape(Shape::ellipse, area, paint);
    } else if (key.kind == Kind::special || key.kind == Kind::scratch) {
        canvas.shape(Shape::diamond, area, paint);
    } else {
        paint.rotation = key.rotation;
        canvas.shape(Shape::arrow, area, paint);
    }
}

} // namespace tutti::games::mania
