#pragma once

#include "game/playfields/figures/cutout.h"
#include "game/playfields/figures/pen.h"

#include <array>
#include <cstdint>
#include <span>

/// The people on idol stages. They face the house and pairs go from the screen's left.
namespace tutti::playfields {

/// In the units that a performer is drawn in.
inline constexpr float figure_height = 420;

/// Who a performer is.
struct Persona {
    enum class Hair : std::uint8_t { bob, flowing, twin_tails, ponytail, spiky, swept };

    Hair hair_style = Hair::bob;
    Colour hair;
    Colour eyes;
    Colour skin = Colour::hex(0xFFE0CC);
    Colour clothes;
    Colour trim;
    Colour sleeves = clothes;
    Colour legs = skin;
    /// Draws the costume, and any instrument that hangs on it, around the hips. The shoulders are 84 above
    /// them.
    void (*draw_costume)(const Pen& pen, const Persona& persona) = nullptr;
    /// Around the middle of the head; may be null.
    void (*draw_headwear)(const Pen& pen, const Persona& persona) = nullptr;
    /// In the hand on that side; may be null.
    void (*draw_held)(const Pen& pen, Vec2 hand, float side) = nullptr;
};

/// How a performer stands.
struct Stance {
    /// From the hips.
    std::array<Vec2, 2> hands{{{-70, -10}, {70, -10}}};
    /// These two are from where they rest.
    Vec2 hips{};
    std::array<Vec2, 2> feet{};
    /// Of the body about the hips, and of the head about the neck, clockwise.
    float lean = 0;
    float nod = 0;
    bool beaming = false;

    Stance mirrored() const;
};

/// A routine has a stance for each beat, and is danced as written and then mirrored. Each is reached on its
/// beat, with a dip of the knees.
Stance stance_in(std::span<const Stance> routine, double beat);

class Performer {
public:
    /// The persona must outlive it.
    explicit Performer(const Persona& persona) : persona_(&persona) {}

    void draw(Canvas& canvas, Vec2 feet, float height, const Stance& stance);

private:
    const Persona* persona_;
    Cutout trunk_;
    /// Singing, and beaming.
    std::array<Cutout, 2> heads_;
};

} // namespace tutti::playfields
