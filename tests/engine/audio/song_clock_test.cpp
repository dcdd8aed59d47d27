#include "engine/audio/mixer.h"
#include "engine/audio/song_clock.h"
#include "engine/base/host_clock.h"

#include <doctest/doctest.h>

#include <random>

using namespace tutti::engine;
using tutti::HostTime;
using namespace std::chrono_literals;
using std::chrono::microseconds;

namespace {

struct Card {
    double speed = 1;
    microseconds jitter{0}; ///< Callbacks are late by up to this.
    int burst = 1;          ///< Buffers asked for at once.
};

/// A mixer and its clock on an imaginary card, polled each millisecond of an imaginary host clock.
class Rig {
public:
    static constexpr int buffer_frames = 480;

    explicit Rig(const Card& card = {}) : card_(card) {}

    void play() { clock_.play(mixer.play()); }
    void pause() { clock_.pause(mixer.pause(now()), now()); }
    void seek(microseconds time) { clock_.seek(mixer.seek(time), time); }
    void stall(microseconds length) { delay_ += length; }

    ClockLine line(microseconds ago = 0us) { return clock_.line_at(report_, HostTime(host_ - ago)); }
    microseconds now() { return line().song_time; }
    std::int64_t underruns() const { return report_.underruns; }

    /// Returns how far song time moved, and checks that it never went back.
    microseconds run(microseconds length) {
        const microseconds start = now();
        bool forward = true;
        for (const auto end = host_ + length; host_ < end;) {
            const microseconds before = now();
            host_ += 1ms;
            call_back();
            forward = forward && now() >= before;
        }
        CHECK(forward);
        return now() - start;
    }

    /// The furthest that 250 ms of host time is from what it should measure, over five seconds.
    microseconds worst_gap_error() {
        const auto expected = std::chrono::round<microseconds>(250ms * card_.speed);
        microseconds worst{0};
        for (int gap = 0; gap < 20; ++gap) {
            worst = std::max(worst, std::chrono::abs(run(250ms) - expected));
        }
        return worst;
    }

    Mixer mixer;

private:
    void call_back() {
        const auto due = std::chrono::round<microseconds>(duration_of_frames(frames_) / card_.speed) + delay_;
        if (due + lateness_ > host_) {
            return;
        }
        for (int index = 0; index < card_.burst; ++index) {
            std::array<PcmFrame, buffer_frames> buffer;
            report_ = reporter_.report(HostTime(due + lateness_), buffer_frames, mixer.render(buffer));
            frames_ += buffer_frames;
        }
        lateness_ = microseconds(random_() % (card_.jitter.count() + 1));
    }

    Card card_;
    SongClock clock_;
    ClockReporter reporter_;
    ClockReport report_;
    std::minstd_rand random_;
    microseconds host_{0};
    microseconds delay_{0};
    microseconds lateness_{0};
    std::int64_t frames_ = 0;
};

} // namespace

TEST_CASE("song time is what is at the speaker, a buffer behind the callback") {
    Rig rig;
    rig.play();
    CHECK(rig.run(10ms) == 0us);
    CHECK(rig.run(1234ms) == 1234ms);
    CHECK(rig.line(3300us).song_time == 1230700us);
}

TEST_CASE("gaps between keys are true on fast, jittery and bursty devices") {
    for (const Card& card : {Card{.speed = 1.04}, Card{.jitter = 3ms}, Card{.jitter = 1ms, .burst = 6},
                             Card{.speed = 1.04, .jitter = 2ms}}) {
        Rig rig(card);
        rig.play();
        rig.run(2s);
        CAPTURE(card.speed);
        CAPTURE(card.jitter.count());
        CHECK(rig.worst_gap_error().count() < 400);
        CHECK(std::chrono::abs(rig.now() - (7s * card.speed - 10ms)) < 1ms);
        CHECK(rig.underruns() == 0);
    }
}

TEST_CASE("after a stall, short or long, song time is with the sound again") {
    for (const auto stall : {25ms, 700ms}) {
        Rig rig;
        rig.play();
        rig.run(2s);
        rig.stall(stall);
        CHECK(rig.run(stall) <= 60ms);
        rig.run(2s);
        CHECK(std::chrono::abs(rig.now() - 3990ms).count() < 500);
        CHECK(rig.underruns() == 1);
    }
}

TEST_CASE("the clock is right at once after each order, before the mixer has seen it") {
    Rig rig;
    rig.play();
    rig.run(505ms);
    rig.seek(-2s);
    CHECK(rig.now() == -2s);
    CHECK(rig.run(115ms) == 100ms);

    rig.pause();
    CHECK(rig.run(103ms) == 0us);
    CHECK(rig.line().slope == 0);
    CHECK(rig.mixer.position() == -1900ms);
    rig.play();
    CHECK(rig.run(17ms) == 0us);
    CHECK(rig.run(100ms) == 100ms);

    // Two buffers were rendered at the old rate, and are heard at it.
    rig.mixer.set_rate(0.5);
    CHECK(rig.run(15ms) == 15ms);
    CHECK(rig.run(105ms) == 55ms);
    CHECK(rig.line().slope == doctest::Approx(0.5));
}

TEST_CASE("the smoother spreads a correction, holds in a pause and jumps on a seek") {
    const HostTime start;
    ClockSmoother smoother;
    CHECK(smoother.advance({start, 1s, 1}, start) == 1s);
    CHECK(smoother.advance({start, 1s, 1}, start + 10ms) == 1010ms);
    CHECK(smoother.advance({start, 1005ms, 1}, start + 20ms) == 1020500us);
    CHECK(smoother.advance({start, 1005ms, 1}, start + 200ms) == 1205ms);
    CHECK(smoother.advance({start, 1204ms, 0}, start + 210ms) == 1205ms);
    CHECK(smoother.advance({start, 1200ms, 0, 1}, start + 220ms) == 1200ms);
}
