#pragma once

#include "charts/mod/stage/stage.h"
#include "game/games/funkin/cast/actor.h"
#include "game/games/funkin/stage/shot.h"

#include <map>

namespace tutti::games::funkin {

/// Everyone on the stage, and everyone whom an event will bring on. Places are in stage pixels.
class Troupe {
public:
    static constexpr std::size_t most_parts = 64;
    /// Of all parts together. Past it, a change of character keeps the first one.
    static constexpr std::size_t most_actors = 256;

    /// All four must outlive it.
    Troupe(const charts::Chart& chart, const Keys& keys, const charts::mod::Stage& stage, ModArt& art);

    const charts::mod::Stage& stage() const { return stage_; }

    /// Who plays a lead at this moment; null for nobody.
    const Actor* actor(charts::Role lead, const Frame& frame) const;
    /// Where the camera looks to see the character at an index of the cast.
    Vec2 aim(std::size_t character, const Frame& frame) const;
    /// On the floor, half way between the singers.
    Vec2 centre() const;
    /// The camera's zoom at rest.
    float zoom(const Frame& frame) const;

    /// A lead, and the extras who stand just behind.
    void draw(Canvas& canvas, const Frame& frame, const Shot& shot, charts::Role lead) const;

private:
    /// An actor, and how the stage moves it from where its own file puts it.
    struct Placed {
        /// Null for nobody.
        std::unique_ptr<Actor> actor;
        Vec2 shift{};
        Vec2 aim{};
        /// A dancer's script, which is not run, would draw what she sits on.
        bool lacks_seat = false;

        Vec2 feet() const { return actor->feet() + shift; }
    };
    struct Part {
        Mark mark;
        Vec2 camera{};
        float scale = 1;
        bool hidden = false;
        std::string first_name;
        std::map<std::string, Placed, std::less<>> actors;
        /// Gives the places of a part that nobody plays.
        Placed absentee;
    };

    void add_part(const charts::Character& character);
    Placed cast_as(const std::string& name, const Part& part, ModArt& art) const;
    Placed place(std::unique_ptr<Actor> actor, const Part& part, bool is_mascot) const;
    const Placed* playing(std::size_t character, const Frame& frame) const;
    /// What the stage's script has done to a lead.
    const charts::mod::Pose& pose_of(std::size_t character, const Frame& frame) const;
    void draw_seat(Canvas& canvas, const Placed& dancer, double beat) const;
    void draw_part(Canvas& canvas, const Frame& frame, const Shot& shot, std::size_t character) const;

    const charts::Chart& chart_;
    const Keys& keys_;
    const charts::mod::Stage& stage_;
    std::vector<Part> parts_;
    /// How many extras stand in the longer of the two wings.
    float outermost_rank_ = 0;
    /// Of a part that no script can reach.
    charts::mod::Pose unmoved_;
};

} // namespace tutti::games::funkin
