#include "tools/demos/charting/fingering.h"

namespace tutti::demos {
namespace {

constexpr int most_skills = 5;

/// Finds quick runs up or down the scale, and lays each out like a piano's keys.
void lay_sweeps(std::vector<Touch>& touches) {
    constexpr int shortest = 4;
    constexpr int last_position = 3;
    constexpr int longest = 2 * last_position + 1;
    int sweeps = 0;
    for (auto first = touches.begin(); touches.end() - first >= shortest;) {
        const int direction = first[1].rank > first->rank ? 1 : -1;
        const auto breaks = [&](const Touch& from, const Touch& to) {
            return from.drum || to.drum || to.opens_section || to.since_last >= 1 ||
                   (to.rank - from.rank) * direction <= 0;
        };
        const auto last = std::min(std::adjacent_find(first, touches.end(), breaks), touches.end() - 1);
        const auto length = static_cast<int>(last - first) + 1;
        if (length < shortest || length > longest) {
            ++first;
            continue;
        }
        ++sweeps;
        for (int remaining = length - 1; remaining >= 0; --remaining, ++first) {
            first->sweep = sweeps;
            first->position = direction * (last_position - remaining);
        }
    }
}

/// `busy_side` is the hand that played the melody last.
int choose_position(const Touch& touch, int previous, int busy_side, int reach) {
    if (touch.under_hold) {
        return -busy_side * (previous == -busy_side * 2 ? 1 : 2);
    }
    if (touch.drum) {
        return previous == 0 ? -busy_side * 2 : 0;
    }
    const bool needs_a_hand = touch.hold > 0 || touch.accent;
    if (touch.form == Form::verse) {
        const auto position = static_cast<int>(std::lround(std::lerp(-reach, reach, touch.height)));
        const bool repeats = position == previous && touch.since_last < 1;
        if (position == 0) {
            return needs_a_hand || repeats ? -busy_side : 0;
        }
        return repeats ? position - busy_side : position;
    }
    const auto distance = static_cast<int>(std::lround(touch.height * reach));
    return -busy_side * std::max(distance, needs_a_hand || previous == 0 ? 1 : 0);
}

bool is_flourish(const Touch& touch) {
    const bool plain = !touch.drum && !touch.skill && !touch.doubled && touch.hold == 0;
    const bool warmed_up = touch.form != Form::intro && touch.form != Form::verse;
    const bool late_in_bar = std::fmod(touch.beat, beats_per_bar) > 1;
    return plain && warmed_up && late_in_bar && touch.until_next >= 1;
}

} // namespace

std::vector<Touch> finger(const Song& song, Level level, int reach) {
    std::vector<Touch> touches;
    for (const Cue& cue : band_cues(song, level)) {
        touches.push_back({cue});
    }
    lay_sweeps(touches);
    int previous = 0;
    int busy_side = 1;
    int skills = 0;
    for (Touch& touch : touches) {
        if (touch.sweep == 0) {
            touch.position = choose_position(touch, previous, busy_side, reach);
            touch.doubled =
                touch.accent && touch.position != 0 && (touch.since_last >= 1 || previous != -touch.position);
        }
        touch.skill = touch.opens_section && skills++ < most_skills;
        touch.flourish = is_flourish(touch);
        previous = touch.position;
        if (!touch.under_hold && touch.position != 0) {
            busy_side = touch.side();
        }
    }
    return touches;
}

std::vector<Knot> slide(const Touch& head, int reach) {
    std::vector<Knot> knots;
    const int steps = std::max(1, static_cast<int>(head.hold));
    int distance = std::abs(head.position);
    int outward = 1;
    for (int step = 1; step <= steps; ++step) {
        if (distance + outward > reach || distance + outward < 1) {
            outward = -outward;
        }
        distance += outward;
        knots.push_back({head.beat + (step == steps ? head.hold : step), head.side() * distance});
    }
    return knots;
}

} // namespace tutti::demos
