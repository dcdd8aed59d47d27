#pragma once

#include "game/games/game.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tutti::games::mania {

/// The shape of notes and receptors.
enum class Form : std::uint8_t { bar, circle, arrow };
inline constexpr std::array<std::string_view, 3> form_names{"bar", "circle", "arrow"};

inline Form form_of(const Look& look) {
    return static_cast<Form>(look.note_shape);
}

/// The height of a note, as a share of its width.
float tallness_of(Form form);

/// What tells a chart's columns apart. Lanes are as the player sees them, and may be fractional.
class Keys {
public:
    /// Columns alternate from each edge inward, and an odd one in the middle is special.
    enum class Kind : std::uint8_t { first, second, special, scratch };

    explicit Keys(const charts::Lanes& lanes);

    /// Of the lanes that are drawn.
    int count() const { return static_cast<int>(keys_.size()); }
    /// From 0 for the leftmost lane that is drawn.
    std::size_t column_of(float lane) const;
    Kind kind(std::size_t column) const { return keys_.at(column).kind; }
    Colour colour(float lane) const;

    void draw_face(Canvas& canvas, Form form, float lane, const Spot& spot, Paint paint) const;

private:
    struct Key {
        Kind kind = Kind::first;
        /// Of its arrow.
        float rotation = 0;
    };

    std::vector<Key> keys_;
    float first_lane_;
};

} // namespace tutti::games::mania
