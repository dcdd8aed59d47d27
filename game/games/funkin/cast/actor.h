#pragma once

#include "charts/cast.h"
#include "game/games/funkin/cast/act.h"

namespace tutti::games::funkin {

class ModArt;

/// Where a character is put, in stage pixels.
struct Mark {
    /// The top left of the room that a stage leaves for it.
    Vec2 spot{};
    charts::Role role = charts::Role::extra;
    /// One of the first three of the cast.
    bool lead = false;
    bool faces_left = false;
};

/// What a face on the health bar shows.
struct Mood {
    enum class Kind : std::uint8_t { calm, losing, winning };

    Kind kind = Kind::calm;
    /// Of its animation.
    double seconds = 0;
};

/// One character on its mark: Tutti's own, or a mod's.
class Actor {
public:
    virtual ~Actor() = default;

    /// The point that the camera aims at, and the one that it stands on.
    virtual Vec2 aim() const = 0;
    virtual Vec2 feet() const = 0;
    /// Sixteenth notes that it holds a pose for.
    virtual float sing_steps() const { return 4; }
    /// Of its side of the health bar.
    virtual Colour colour() const = 0;

    virtual void draw(Canvas& canvas, const Act& act) const = 0;
    /// Facing right, in a square of side 1 around the origin.
    virtual void draw_icon(Canvas& canvas, Mood mood) const = 0;
};

/// One of Tutti's own characters. The role and the name choose its kind and its colours.
std::unique_ptr<Actor> make_mascot(std::string_view name, const Mark& mark);

/// Tutti's own dancer's speakers, standing on the origin.
void draw_boom_box(Canvas& canvas, float height, double beat);

/// The mod's character of that name, with a mascot standing in for whatever is missing or broken.
/// `art` must outlive it.
std::unique_ptr<Actor> make_actor(std::string_view name, const Mark& mark, ModArt& art);

} // namespace tutti::games::funkin
