// Puts a species into a pose on the stage.

#include "game/games/funkin/cast/actor.h"
#include "game/games/funkin/mascots/species.h"
#include "game/games/funkin/name_hash.h"
#include "game/playfields/effects/motion.h"
#include "game/playfields/figures/stamps.h"
#include "game/ui/theme.h"

namespace tutti::games::funkin {
namespace {

using charts::Role;

// In stage pixels.
/// From a stage's spot to the floor under it. Spots are written for sprites of about this size.
constexpr Vec2 singer_footing{210, 760};
constexpr Vec2 dancer_footing{245, 655};
constexpr float speaker_height = 176;

/// The names that charts have unless they choose others, by role.
constexpr std::array<std::string_view, 3> usual_names{"bf", "dad", "gf"};

const Species& species_of(std::string_view name, const Mark& mark) {
    const std::array all{&fox, &crow, &axolotl};
    const auto* usual = std::ranges::find(usual_names, name.substr(0, name.find('-')));
    if (usual != usual_names.end()) {
        return *all.at(static_cast<std::size_t>(usual - usual_names.begin()));
    }
    const std::uint64_t choice = mark.lead ? static_cast<std::uint64_t>(mark.role) : name_hash(name) / 3;
    return *all.at(choice % all.size());
}

const Costume& costume_of(std::string_view name, const Species& species) {
    const bool usual = std::ranges::count(usual_names, name) > 0;
    return species.costumes.at(usual ? 0 : 1 + name_hash(name) % (species.costumes.size() - 1));
}

/// A boom box that stands on the origin.
void draw_speakers(const Pen& pen, float thump) {
    constexpr Colour cabinet = Colour::hex(0x3B3578);
    pen.slab({0, -speaker_height / 2}, {356, speaker_height - 14}, 24, cabinet);
    pen.stroke({-150, 20 - speaker_height}, {150, 20 - speaker_height}, 0, 5, cabinet.lighter(0.25F));
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 cone{108 * side, -80};
        pen.canvas.circle(cone, 58 + 6 * thump,
                          {.fill = line_ink,
                           .fill_to = cabinet,
                           .outline = {line_ink, 6},
                           .inner_outline = {(side < 0 ? theme::pink : theme::cyan).lighter(thump / 2), 7}});
        pen.inked({{cone, Vec2(32 + 14 * thump)}}, cabinet.lighter(0.25F));
    }
    pen.slab({0, -116}, {56, 26}, 4, line_ink);
    for (const float bar : {-1.5F, -0.5F, 0.5F, 1.5F}) {
        pen.stroke({bar * 13, -108}, {bar * 13, -110 - thump * (20 - 6 * std::abs(bar + 0.5F))}, 0, 7,
                   theme::gold);
    }
    pen.inked({{{0, -54}, Vec2(28)}}, theme::ink_soft);
}

/// What flies off a mascot's head: sweat when it misses, sparks when it cheers or belts.
void draw_emotion(const Pen& pen, const Move& move) {
    const float flown = ease_out(share_of(move.age, 0.3F));
    if (move.kind == Move::Kind::miss) {
        const Vec2 drop{-92, -66 + 22 * flown};
        Pen{pen.canvas}.inked({{drop, Vec2(26)}, spike(drop - Vec2(0, 4), drop - Vec2(0, 36), 24)},
                              theme::cyan.lighter(0.4F));
    } else if (move.kind != Move::Kind::sing) {
        for (const float angle : {-2.75F, -0.75F, -0.3F}) {
            const Vec2 size(34 + 8 * sway(move.age + angle, 0.4));
            pen.flat({{engine::direction(angle) * (140 + 40 * flown), size, 0, Shape::spark}}, theme::gold);
        }
    }
}

class Mascot final : public Actor {
public:
    Mascot(std::string_view name, const Mark& mark)
        : species_(species_of(name, mark)), costume_(costume_of(name, species_)), role_(mark.role),
          on_speakers_(mark.lead && mark.role == Role::dancer),
          feet_(mark.spot + (on_speakers_ ? dancer_footing : singer_footing)), faces_left_(mark.faces_left) {}

    Vec2 aim() const override {
        // It looks past a singer toward the other, so that the two stay in one picture.
        return feet_ + (on_speakers_ ? Vec2(0, -270) : Vec2(faces_left_ ? -210 : 210, -310));
    }
    Vec2 feet() const override { return feet_; }
    Colour colour() const override { return costume_.clothes; }

    void draw(Canvas& canvas, const Act& act) const override {
        const Pose pose = pose_of(act, faces_left_, role_ == Role::dancer || role_ == Role::extra);
        const auto placed = canvas.transform({.translate = feet_, .stretch = {faces_left_ ? -1 : 1, 1}});
        canvas.shape(Shape::ellipse, Rect::around({}, {on_speakers_ ? 430 : 220, 40}),
                     {.fill = line_ink.faded(0.5F)});
        float lift = 0;
        if (on_speakers_) {
            const float thump = beat_pulse(act.beat);
            const Vec2 bulge{1 + 0.025F * thump, 1 - 0.03F * thump};
            const auto thumping = canvas.transform({.stretch = bulge});
            draw_speakers({canvas}, thump);
            lift = speaker_height * bulge.y;
        }
        const auto stretched = canvas.transform(
            {.translate = {0, -lift}, .stretch = {1 - 0.7F * pose.stretch, 1 + pose.stretch}});
        draw_figure({{canvas, pose.upset ? 0.3F : 0}, pose, costume_}, act.move);
    }

    void draw_icon(Canvas& canvas, Mood mood) const override {
        const bool losing = mood.kind == Mood::Kind::losing;
        const Pose calm{.gaze = {0.5F, 0}};
        const Pose worried{.perk = -1.3F, .eyes = Eyes::dizzy, .upset = true};
        const auto fitted = canvas.transform({.translate = {0, 0.06F}, .zoom = 1 / species_.head_size});
        icons_.show(canvas, {-190, -180, 380, 300}, {losing ? 1.0F : 0.0F}, [&] {
            species_.draw_head({{canvas, losing ? 0.3F : 0}, losing ? worried : calm, costume_});
        });
    }

private:
    void draw_figure(const Figure& figure, const std::optional<Move>& move) const {
        Canvas& canvas = figure.pen.canvas;
        const Pose& pose = figure.pose;
        const engine::Transform trunk{.translate = pose.hips - Vec2(0, species_.hip_height),
                                      .rotation = pose.lean};
        {
            const auto leaning = canvas.transform(trunk);
            species_.draw_tail(figure);
        }
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 apart{species_.stance * side, 0};
            species_.draw_leg(figure, trunk.translate + apart * 0.6F,
                              apart + (side > 0 ? pose.leading_foot : pose.trailing_foot), side);
        }
        const auto leaning = canvas.transform(trunk);
        const auto draw_arm = [&](float side, Vec2 reach) {
            const Vec2 shoulder = species_.shoulder * Vec2(side, 1);
            species_.draw_arm(figure, shoulder, shoulder + reach * species_.arm_length, side);
        };
        species_.draw_body(figure);
        draw_arm(-1, pose.trailing_hand);
        {
            const Vec2 to_neck{0, species_.head_height};
            const auto nodding = canvas.transform({.translate = Vec2(0, -species_.neck_height) - to_neck,
                                                   .rotation = pose.nod,
                                                   .pivot = to_neck});
            species_.draw_head(figure);
            if (move) {
                draw_emotion(figure.pen, *move);
            }
        }
        draw_arm(1, pose.leading_hand);
    }

    const Species& species_;
    const Costume& costume_;
    Role role_;
    bool on_speakers_;
    Vec2 feet_;
    bool faces_left_;
    mutable Stamps icons_;
};

} // namespace

void draw_boom_box(Canvas& canvas, float height, double beat) {
    const auto sized = canvas.transform({.zoom = height / speaker_height});
    draw_speakers({canvas}, beat_pulse(beat));
}

std::unique_ptr<Actor> make_mascot(std::string_view name, const Mark& mark) {
    return std::make_unique<Mascot>(name, mark);
}

} // namespace tutti::games::funkin
