#include "charts/formats/stepmania/negative_timing.h"

#include <algorithm>
#include <utility>

namespace tutti::charts::stepmania {
namespace {

/// Above this tempo, beats take no time.
constexpr double instant_bpm = 9'999'999;

constexpr bool skips_beats(double bpm) {
    return bpm < 0 || bpm > instant_bpm;
}

/// Walks the changes in order. While time is behind the furthest point that it has reached, a warp is open,
/// and the debt says how far behind.
class DebtWalk {
public:
    DebtWalk(TimingTags& out, double first_bpm) : out_(&out), bpm_(first_bpm) { set_bpm(0, first_bpm); }

    void set_bpm(double beat, double bpm) {
        advance_to(beat);
        bpm_ = bpm;
        if (warping_) {
            return;
        }
        if (skips_beats(bpm)) {
            open_warp();
        } else {
            out_->bpms.push_back({beat, {bpm}});
        }
    }

    void stop(double beat, double seconds) {
        advance_to(beat);
        if (!warping_ && seconds >= 0) {
            out_->stops.push_back({beat, {seconds}});
            return;
        }
        if (!warping_) {
            open_warp();
        }
        debt_seconds_ -= seconds;
        if (debt_seconds_ < 0) {
            out_->stops.push_back({beat, {-debt_seconds_}});
            close_warp(beat);
            if (skips_beats(bpm_)) {
                open_warp();
            }
        }
    }

    void finish() {
        if (warping_) {
            close_warp(skips_beats(bpm_) ? farthest_beat : beat_ + debt_seconds_ * bpm_ / 60);
        }
    }

private:
    void advance_to(double beat) {
        if (warping_ && bpm_ <= instant_bpm) {
            debt_seconds_ -= (beat - beat_) * 60 / bpm_;
            if (bpm_ > 0 && debt_seconds_ < 0) {
                close_warp(beat + debt_seconds_ * bpm_ / 60);
            }
        }
        beat_ = beat;
    }

    void open_warp() {
        warping_ = true;
        warp_start_ = beat_;
        debt_seconds_ = 0;
    }

    void close_warp(double end) {
        out_->warps.push_back({warp_start_, {end - warp_start_}});
        if (!skips_beats(bpm_)) {
            out_->bpms.push_back({warp_start_, {bpm_}});
        }
        warping_ = false;
    }

    TimingTags* out_;
    double bpm_;
    double beat_ = 0;
    bool warping_ = false;
    double warp_start_ = 0;
    double debt_seconds_ = 0;
};

} // namespace

void turn_negatives_into_warps(TimingTags& timing) {
    TimingList bpms = std::exchange(timing.bpms, {});
    const TimingList stops = std::exchange(timing.stops, {});
    std::erase_if(bpms, [](const TimingEntry& entry) { return entry.value() == 0; });
    for (TimingEntry& entry : bpms) {
        entry.values[0] =
            entry.value() < 0 ? std::min(entry.value(), -slowest_bpm) : std::max(entry.value(), slowest_bpm);
    }

    auto bpm = std::ranges::upper_bound(bpms, 0.0, {}, &TimingEntry::beat);
    const double first_bpm = bpms.empty() ? default_bpm : (bpm == bpms.begin() ? bpm : bpm - 1)->value();
    DebtWalk walk(timing, first_bpm);
    for (const TimingEntry& stop : stops) {
        for (; bpm != bpms.end() && bpm->beat <= stop.beat; ++bpm) {
            walk.set_bpm(bpm->beat, bpm->value());
        }
        if (stop.beat < 0) {
            timing.offset -= stop.value();
        } else {
            walk.stop(stop.beat, stop.value());
        }
    }
    for (; bpm != bpms.end(); ++bpm) {
        walk.set_bpm(bpm->beat, bpm->value());
    }
    walk.finish();
}

} // namespace tutti::charts::stepmania
