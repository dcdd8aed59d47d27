#include "game/games/funkin/mascots/pose.h"

#include "game/playfields/effects/motion.h"

namespace tutti::games::funkin {
namespace {

constexpr Pose leaning_back{.hips = {-22, 6},
                            .lean = -0.24F,
                            .nod = -0.06F,
                            .gaze = {-1, 0},
                            .leading_hand = {0.75F, -0.3F},
                            .trailing_hand = {-1, -0.15F},
                            .leading_foot = {14, 0},
                            .trailing_foot = {-22, 0},
                            .mouth = 0.55F,
                            .grin = 1,
                            .perk = 0.3F};
constexpr Pose crouching{.hips = {0, 26},
                         .lean = 0.12F,
                         .nod = 0.12F,
                         .stretch = -0.11F,
                         .gaze = {0.2F, 1},
                         .leading_hand = {0.7F, 0.35F},
                         .trailing_hand = {-0.8F, 0.55F},
                         .leading_foot = {24, 0},
                         .trailing_foot = {-24, 0},
                         .mouth = 0.6F,
                         .grin = 0,
                         .perk = -0.7F,
                         .eyes = Eyes::fierce};
constexpr Pose reaching_up{.hips = {0, -12},
                           .lean = -0.07F,
                           .nod = -0.2F,
                           .stretch = 0.09F,
                           .gaze = {0.2F, -1},
                           .leading_hand = {0.8F, -0.5F},
                           .trailing_hand = {-1.05F, -0.35F},
                           .leading_foot = {-8, 0},
                           .trailing_foot = {-10, -22},
                           .mouth = 1,
                           .grin = 0.35F,
                           .perk = 1,
                           .eyes = Eyes::happy};
constexpr Pose lunging{.hips = {26, 8},
                       .lean = 0.26F,
                       .nod = -0.14F,
                       .gaze = {1, 0},
                       .leading_hand = {1, -0.35F},
                       .trailing_hand = {-1, 0.1F},
                       .leading_foot = {40, 0},
                       .trailing_foot = {-16, 0},
                       .mouth = 0.85F,
                       .grin = 0.75F,
                       .perk = 0.5F,
                       .eyes = Eyes::fierce};
constexpr Pose cheering{.hips = {0, -34},
                        .lean = -0.06F,
                        .nod = 0.14F,
                        .stretch = 0.04F,
                        .leading_hand = {1, -0.75F},
                        .trailing_hand = {-1, -0.75F},
                        .leading_foot = {24, -40},
                        .trailing_foot = {-24, -26},
                        .mouth = 0.8F,
                        .grin = 1,
                        .perk = 1,
                        .eyes = Eyes::wink};

/// The face is `to`'s; `amount` may pass 1, to overshoot.
Pose blend(const Pose& from, Pose to, float amount) {
    const auto part = [&](auto Pose::*member) {
        to.*member = from.*member + (to.*member - from.*member) * amount;
    };
    for (const auto point : {&Pose::hips, &Pose::gaze, &Pose::leading_hand, &Pose::trailing_hand,
                             &Pose::leading_foot, &Pose::trailing_foot}) {
        part(point);
    }
    for (const auto number : {&Pose::lean, &Pose::nod, &Pose::stretch, &Pose::mouth, &Pose::perk}) {
        part(number);
    }
    return to;
}

Pose idle_pose(const Act& act, bool dances) {
    constexpr float quickest_step_seconds = 0.26F;
    const int usual_beats = act.seconds_per_beat < quickest_step_seconds ? 2 : 1;
    const double step = act.beat / (act.dance_beats > 0 ? act.dance_beats : usual_beats);
    // It lands on the beat, and floats between beats.
    const float landing = 1 - std::sin(engine::half_turn * phase_of(step));
    const float swing = sway(step + 0.5, 2);
    Pose pose{.hips = {3 * swing, 13 * landing},
              .lean = 0.02F * swing,
              .nod = 0.07F * landing - 0.03F,
              .stretch = 0.015F - 0.05F * landing,
              .gaze = {0.3F, 0.25F * landing},
              .perk = 0.35F * sway(step - 0.4, 1)};
    pose.leading_hand.y += 0.14F * landing;
    pose.trailing_hand.x -= 0.14F * landing;
    pose.leading_foot.y = -7 * (1 - landing);
    if (dances) {
        pose.hips.x = 15 * swing;
        pose.lean = -0.07F * swing;
        pose.nod = 0.2F * swing;
        pose.gaze.x = 0.7F * swing;
        pose.leading_hand = {1, 0.1F - 0.4F * swing};
        pose.trailing_hand = {-1, 0.1F + 0.4F * swing};
        pose.leading_foot.y = 14 * std::min(swing, 0.0F);
        pose.trailing_foot.y = -14 * std::max(swing, 0.0F);
        pose.mouth = 0.4F;
        pose.grin = 0.9F;
    }
    const bool blinks = phase_of(act.beat + 1, 7) < 0.04F;
    const bool blissful = dances && phase_of(act.beat, 16) >= 0.75F;
    pose.eyes = blinks || blissful ? Eyes::happy : Eyes::open;
    if (!act.idle_animation.empty() && act.idle_animation != "idle") {
        // Any other way of idling is with its guard up.
        pose.eyes = Eyes::fierce;
        pose.lean += 0.08F;
        pose.trailing_hand = {-0.75F, -0.1F + 0.2F * landing};
    }
    return pose;
}

Pose struck_pose(const Move& move, bool faces_left) {
    if (move.kind == Move::Kind::hey) {
        return cheering;
    }
    const std::array by_way{faces_left ? lunging : leaning_back, crouching, reaching_up,
                            faces_left ? leaning_back : lunging};
    Pose pose = by_way.at(static_cast<std::size_t>(move.way));
    if (move.kind == Move::Kind::sing_alt) {
        pose = blend({}, pose, 1.2F);
        pose.eyes = Eyes::squeezed;
        pose.trailing_hand = {-1.1F, -0.5F};
    } else if (move.kind == Move::Kind::miss) {
        pose.eyes = Eyes::dizzy;
        pose.upset = true;
        pose.perk = -1.3F;
        pose.mouth = 0;
        pose.leading_hand = {0.6F, 0.7F};
        pose.hips.x += 9 * sway(move.age, 0.09) * (1 - share_of(move.age, 0.35F));
        return pose;
    }
    // A held note has vibrato.
    pose.mouth *= 1 + 0.1F * sway(move.age, 0.16);
    pose.nod += 0.012F * sway(move.age, 0.16);
    return pose;
}

} // namespace

Pose pose_of(const Act& act, bool faces_left, bool dances) {
    const Pose idle = idle_pose(act, dances);
    if (!act.move) {
        const std::optional<Move> mood = move_named(act.idle_animation);
        return mood ? blend(idle, struck_pose(*mood, faces_left), 0.6F) : idle;
    }
    // It snaps past the pose, settles into it, and eases out at the end.
    constexpr float settle_seconds = 0.16F;
    constexpr float release_seconds = 0.12F;
    const float overshoot = 0.3F * (1 - ease_out(share_of(act.move->age, settle_seconds)));
    const float held = ease_out(share_of(act.move->left, release_seconds));
    return blend(idle, struck_pose(*act.move, faces_left), (1 + overshoot) * held);
}

} // namespace tutti::games::funkin
