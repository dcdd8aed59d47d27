#pragma once

#include "charts/note_stream.h"
#include "game/play/rules/judging.h"

/// What the idol games' scoring has in common.
namespace tutti::play {

inline constexpr VerdictNames idol_verdicts{
    {{"perfect", "PERFECT"}, {"great", "GREAT"}, {"good", "GOOD"}, {"bad", "BAD"}, {}, {"miss", "MISS"}}};

/// The five seconds of higher scores that follow a skill note.
class Skill {
public:
    /// What is hit at the same moment as the skill note gains nothing from it, whichever is judged first.
    bool raises(SongTime time) const { return time <= (time > from_ ? until_ : earlier_until_); }

    void start(SongTime time, int number, Extras& extras) {
        if (time > from_) {
            earlier_until_ = until_;
        }
        extras.skill_number = number;
        extras.skill_from = from_ = time;
        extras.skill_until = until_ = time + std::chrono::seconds(5);
    }

private:
    SongTime from_ = never;
    SongTime until_ = never;
    SongTime earlier_until_ = never;
};

/// How many of the rising `thresholds` the value has reached.
template <std::size_t Count>
int steps_reached(const std::array<std::uint64_t, Count>& thresholds, std::uint64_t value) {
    return static_cast<int>(std::ranges::upper_bound(thresholds, value) - thresholds.begin());
}

/// For games that set their ranks song by song, which no chart records: shares of `plain_best`, the score of
/// a perfect play with no bonus for combo or skill.
inline std::array<std::int64_t, 4> ranks_from(double plain_best) {
    const auto percent = [=](double part) { return static_cast<std::int64_t>(plain_best * part / 100); };
    return {percent(20), percent(50), percent(75), percent(95)};
}

/// Calls `visit` with each point of the whole chart that is judged, as a judgement with no verdict.
template <typename Visitor>
void for_each_point(const charts::Chart& chart, const SlideRules& rules, Visitor visit) {
    for (charts::NoteStream notes(*chart.notes); const charts::Note* note = notes.peek(); notes.pop()) {
        visit(Judgement{.note = *note, .skill = note->skill, .due = note->time});
        const charts::Path path = chart.path_of(*note);
        for (std::size_t node = 0; node < path.size(); ++node) {
            if (const Ask ask = rules.ask_of(path, node); ask != Ask::nothing) {
                visit(Judgement{.note = *note,
                                .part = node + 1 == path.size() ? NotePart::end : NotePart::knot,
                                .flick = ask == Ask::flick,
                                .skill = path[node].skill,
                                .due = path[node].time});
            }
        }
    }
}

/// BanG Dream's flick: timed at the touch, and confirmed by a short stroke.
inline FlickRules touch_timed_flick(const Windows& windows) {
    return {.windows = windows, .any_way_distance = 0.35F, .directional_distance = 0.0875F};
}

} // namespace tutti::play
