#include "charts/formats/writing/fit_lanes.h"

#include "charts/beat_grid.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tutti::charts {
namespace {

using namespace std::chrono_literals;

/// Notes this near are one chord.
constexpr SongTime chord_spread = 2ms;
/// A lane that two chords in a row have within this time is a jack.
constexpr SongTime jack_gap = 300ms;
/// Sixteenths at 120 BPM: a chord sooner loses a note than makes so quick a jack.
constexpr SongTime quick_gap = 126ms;
constexpr double impossible = std::numeric_limits<double>::infinity();

/// Fits the notes of one side, a chord at a time.
class SideFitter {
public:
    SideFitter(Chart& chart, const LaneFit& fit, std::vector<Note>& fitted, Losses& losses)
        : chart_(chart), fit_(fit), fitted_(fitted), losses_(losses),
          scale_(static_cast<double>(fit.lanes) / chart.lanes.count),
          lanes_(static_cast<std::size_t>(fit.lanes)) {}

    /// `is_hurried` if the next chord follows quickly.
    void add_chord(std::vector<Note> chord, bool is_hurried) {
        now_ = chord.front().time;
        std::erase_if(holds_, [&](std::size_t hold) { return fitted_[hold].end() + chord_spread < now_; });
        const auto unplayed = std::stable_partition(chord.begin(), chord.end(), [](const Note& note) {
            return !note.fake && note.kind != NoteKind::mine;
        });
        const std::vector<Note> extras(unplayed, chord.end());
        chord.erase(unplayed, chord.end());
        std::vector<bool> taken(lanes_.size());
        if (!chord.empty()) {
            ++chords_;
            std::ranges::stable_sort(chord, {}, &Note::lane);
            thin(chord, is_hurried);
            const std::vector<std::size_t> lanes = cheapest_lanes(chord);
            for (std::size_t index = 0; index < chord.size(); ++index) {
                play(chord[index], lanes[index]);
                taken[lanes[index]] = true;
            }
        }
        for (const Note& note : extras) {
            const auto lane = static_cast<std::size_t>(nearest_lane(note.lane));
            const bool is_free = !taken[lane] && !is_held(lane);
            losses_.lose_if(!is_free, "mines and fakes that would lie on a note are dropped");
            if (is_free) {
                place(note, lane);
                taken[lane] = true;
            }
        }
    }

private:
    struct Lane {
        /// Of its latest note: the chord's number, the lane that it came from, and its end.
        std::size_t chord = 0;
        float origin = 0;
        SongTime end = -time_limit;
    };

    double share_of(float lane) const { return (lane + 0.5) * scale_ - 0.5; }
    float nearest_lane(float lane) const {
        return static_cast<float>(std::clamp(std::round(share_of(lane)), 0.0, fit_.lanes - 1.0));
    }

    double ribbon_lane(const Note& hold) const {
        Node from{.time = hold.time, .lane = hold.lane};
        for (const Node& node : chart_.details_of(hold).path) {
            if (node.time > now_) {
                return std::lerp(double{from.lane}, double{node.lane},
                                 to_seconds(now_ - from.time) / to_seconds(node.time - from.time));
            }
            from = node;
        }
        return from.lane;
    }

    bool is_held(std::size_t lane) const {
        return std::ranges::any_of(holds_, [&](std::size_t hold) {
            return std::abs(ribbon_lane(fitted_[hold]) - static_cast<double>(lane)) <= 0.5;
        });
    }

    std::ptrdiff_t count_lanes(const auto& fits) const {
        std::ptrdiff_t count = 0;
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            count += !is_held(lane) && fits(lanes_[lane]) ? 1 : 0;
        }
        return count;
    }

    std::ptrdiff_t free_lanes() const {
        return count_lanes([](const Lane& /*lane*/) { return true; });
    }

    /// How many notes can be hit now.
    std::ptrdiff_t room() const {
        const auto is_down = [&](std::size_t hold) { return fitted_[hold].end() > now_ + chord_spread / 2; };
        return fit_.hands ? std::min(free_lanes(), *fit_.hands - std::ranges::count_if(holds_, is_down))
                          : free_lanes();
    }

    /// Ends the oldest hold on the half beat before now.
    void release_hold() {
        Note& hold = fitted_[holds_.front()];
        holds_.erase(holds_.begin());
        const SongTime end = std::min(line_before(chart_.tempo, now_ - chord_spread, {0.5}), hold.end());
        NoteDetails details = chart_.details_of(hold);
        std::erase_if(details.path, [&](const Node& node) { return node.time > end; });
        while (!details.path.empty() && details.path.back().kind == NodeKind::turn) {
            details.path.pop_back();
        }
        hold.length = std::max((details.path.empty() ? end : details.path.back().time) - hold.time, {});
        hold.hold = hold.length > SongTime::zero();
        hold.roll = hold.roll && hold.hold;
        if (!hold.hold) {
            details.path.clear();
        }
        hold.details = hold.details == 0 ? 0 : chart_.add_details(std::move(details));
        losses_.lose(1, "holds end sooner, to leave room for the next note");
    }

    void thin(std::vector<Note>& chord, bool is_hurried) {
        const std::size_t written = chord.size();
        if (fit_.hands) {
            const auto are_stacked = [](const Note& a, const Note& b) { return a.lane == b.lane; };
            chord.erase(std::unique(chord.begin(), chord.end(), are_stacked), chord.end());
        }
        while (room() < (fit_.hands ? 1 : std::ssize(chord)) && !holds_.empty()) {
            release_hold();
        }
        std::ptrdiff_t most = room();
        if (fit_.hands && scale_ < 1) {
            const auto is_rested = [&](const Lane& lane) {
                return now_ - lane.end > quick_gap || std::ranges::count(chord, lane.origin, &Note::lane) > 0;
            };
            const bool leaves_a_lane = is_hurried && std::ssize(chord) < chart_.lanes.count;
            most = std::min({most, count_lanes(is_rested), free_lanes() - (leaves_a_lane ? 1 : 0)});
        }
        // The outer notes give a chord its shape.
        if (const std::ptrdiff_t kept = std::max<std::ptrdiff_t>(most, 1); std::ssize(chord) > kept) {
            chord.erase(chord.begin() + (kept + 1) / 2, chord.end() - kept / 2);
        }
        losses_.lose(written - chord.size(),
                     "notes are dropped from chords that the lanes or the hands cannot take");
    }

    /// In lanes of distance.
    double cost_of(const Note& note, std::size_t index) const {
        if (is_held(index)) {
            return impossible;
        }
        const Lane& lane = lanes_[index];
        const double distance = std::abs(static_cast<double>(index) - share_of(note.lane));
        const double beyond_share = std::max(distance - std::max(scale_, 1.0) / 2, 0.0);
        const SongTime rest = std::max(now_ - lane.end, SongTime::zero());
        const bool is_jack = lane.chord + 1 == chords_ && rest < jack_gap;
        if (is_jack && lane.origin == note.lane) {
            return beyond_share - 1;
        }
        // Of the lanes in its share, a note takes the one that has rested longest.
        const double wear = 0.3 / (1 + to_seconds(rest));
        const bool is_rushed = rest <= quick_gap && lane.origin != note.lane;
        return beyond_share + distance / 20 + wear + (is_jack ? 100 : 0) + (is_rushed ? 100 : 0);
    }

    /// Rising, one for each note. There are enough that are free.
    std::vector<std::size_t> cheapest_lanes(std::span<const Note> chord) const {
        // The least that so many of the notes cost in so many of the lanes.
        std::vector<std::vector<double>> least(chord.size() + 1,
                                               std::vector<double>(lanes_.size() + 1, impossible));
        std::ranges::fill(least.front(), 0);
        for (std::size_t note = 0; note < chord.size(); ++note) {
            for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
                least[note + 1][lane + 1] =
                    std::min(least[note + 1][lane], least[note][lane] + cost_of(chord[note], lane));
            }
        }
        std::vector<std::size_t> chosen(chord.size());
        for (std::size_t note = chord.size(), lane = lanes_.size(); note > 0; --lane) {
            if (least[note][lane] < least[note][lane - 1]) {
                chosen[--note] = lane - 1;
            }
        }
        return chosen;
    }

    void play(const Note& note, std::size_t lane) {
        losses_.lose_if(scale_ == 1 && static_cast<float>(lane) != nearest_lane(note.lane),
                        "notes move aside, to keep clear of others");
        lanes_[lane] = {chords_, note.lane, note.end()};
        place(note, lane);
        if (note.hold) {
            holds_.push_back(fitted_.size() - 1);
        }
    }

    void place(Note note, std::size_t lane) {
        if (!chart_.details_of(note).path.empty()) {
            NoteDetails details = chart_.details_of(note);
            for (Node& node : details.path) {
                const float moved = node.kind == NodeKind::turn ? static_cast<float>(share_of(node.lane))
                                                                : nearest_lane(node.lane);
                node.lane = node.lane == note.lane ? static_cast<float>(lane) : moved;
            }
            note.details = chart_.add_details(std::move(details));
        }
        note.lane = static_cast<float>(lane);
        fitted_.push_back(note);
    }

    Chart& chart_;
    const LaneFit& fit_;
    std::vector<Note>& fitted_;
    Losses& losses_;
    /// New lanes to one old.
    double scale_;
    std::vector<Lane> lanes_;
    /// Indices into `fitted_`, oldest first.
    std::vector<std::size_t> holds_;
    SongTime now_{};
    std::size_t chords_ = 0;
};

} // namespace

void fit_lanes(Chart& chart, std::span<const Note> notes, const LaneFit& fit, Losses& losses) {
    std::vector<Note> fitted;
    for (int side = 0; side < chart.lanes.sides; ++side) {
        std::vector<Note> own;
        std::ranges::copy_if(notes, std::back_inserter(own),
                             [&](const Note& note) { return note.side == side; });
        SideFitter fitter(chart, fit, fitted, losses);
        for (auto first = own.begin(), next = first; first != own.end(); first = next) {
            next = std::find_if(first, own.end(),
                                [&](const Note& note) { return note.time - first->time > chord_spread; });
            fitter.add_chord({first, next}, next != own.end() && next->time - first->time <= quick_gap);
        }
    }
    chart.notes = store_notes(std::move(fitted));
    if (fit.lanes != chart.lanes.count) {
        chart.lanes = {.count = fit.lanes, .sides = chart.lanes.sides, .shared = chart.lanes.shared};
        chart.style.clear();
    }
}

} // namespace tutti::charts
