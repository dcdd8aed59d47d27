#pragma once

#include "charts/mod/mod_files.h"
#include "game/games/funkin/cast/actor.h"

#include <map>

namespace tutti::games::funkin {

/// Everyone on the stage, and everyone whom an event will bring on. Places are in stage pixels.
class Troupe {
public:
    static constexpr std::size_t most_parts = 64;
    /// Of all parts together. Past it, a change of character keeps the first one.
    static constexpr std::size_t most_actors = 256;

    /// All three must outlive it.
    Troupe(const charts::Chart& chart, const Keys& keys, ModArt& art);

    /// Who plays a lead at this moment; null for nobody.
    const Actor* actor(charts::Role lead, const Frame& frame) const;
    /// Where the camera looks to see the character at an index of the cast.
    Vec2 aim(std::size_t character, const Frame& frame) const;
    /// On the floor, half way between the singers.
    Vec2 centre() const;
    /// The camera's zoom at rest.
    float zoom() const;

    void draw(Canvas& canvas, const Frame& frame) const;

private:
    struct Part {
        Mark mark;
        Vec2 camera{};
        bool hidden = false;
        std::string first_name;
        std::map<std::string, std::unique_ptr<Actor>, std::less<>> actors;
        /// Gives the places of a part that nobody plays.
        std::unique_ptr<Actor> absentee;
    };

    void add_part(const charts::Character& character);
    const Actor* playing(std::size_t character, const Frame& frame) const;

    const charts::Chart& chart_;
    const Keys& keys_;
    charts::mod::StageFile stage_;
    std::vector<Part> parts_;
    /// How many extras stand in the longer of the two wings.
    float outermost_rank_ = 0;
    /// Indices of parts, from the back of the stage to the front.
    std::vector<std::size_t> depth_order_;
};

} // namespace tutti::games::funkin
