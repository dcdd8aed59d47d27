#include "engine/audio/mixer.h"
#include "engine/media/writers.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/listening.h"
#include "tests/support/media_files.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <thread>

using namespace tutti::engine;
using namespace tutti::tests;
using namespace std::chrono_literals;

namespace {

/// A track whose samples, of full scale 1, are a function of seconds.
template <typename Signal>
std::shared_ptr<AudioTrack> track_of(std::chrono::microseconds length, Signal signal) {
    Frames frames(frames_in(length));
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const double sample = signal(static_cast<double>(index) / sample_rate) * full_scale;
        frames[index].left = frames[index].right = static_cast<std::int16_t>(sample);
    }
    const auto folder = std::make_shared<ScratchFolder>();
    const auto writer = create_wav(*folder / "track.wav");
    writer->write_sound(frames);
    writer->finish();
    // The file lasts as long as the track.
    return {new AudioTrack(*folder / "track.wav"), [folder](const AudioTrack* track) { delete track; }};
}

double concert_a(double seconds) {
    return 0.5 * std::sin(2 * std::numbers::pi * 440 * seconds);
}

/// Renders in pieces of an awkward size.
Frames listen(Mixer& mixer, std::chrono::microseconds length) {
    Frames frames(frames_in(length));
    for (std::span rest(frames); !rest.empty();) {
        const auto piece = rest.first(std::min<std::size_t>(rest.size(), 701));
        mixer.render_offline(piece);
        rest = rest.subspan(piece.size());
    }
    return frames;
}

bool is_silent(const Frames& frames) {
    return frames == Frames(frames.size());
}

Sound impulse() {
    return Sound({{10000, 10000}});
}

} // namespace

TEST_CASE("a click at 179 s of a 44.1 kHz Ogg sounds at 179 s of the mix") {
    const ScratchFolder folder;
    Mixer mixer;
    mixer.load({{std::make_shared<AudioTrack>(make_click_track(folder / "long.ogg", 179, 180))}});
    mixer.seek(178s);
    mixer.play();
    CHECK(click_error_ms(listen(mixer, 2s), 1) < 0.1);
    CHECK(mixer.position() == 180s);
}

TEST_CASE("music passes bit for bit, after a count-in and at its offset") {
    const auto tone = track_of(100ms, concert_a);
    Mixer mixer;
    mixer.load({{.track = tone, .offset = 20ms}});
    mixer.seek(-30ms);
    mixer.play();
    CHECK(is_silent(listen(mixer, 50ms)));
    CHECK(listen(mixer, 100ms) == all_frames(*tone));
    CHECK(is_silent(listen(mixer, 50ms)));
}

TEST_CASE("a stem and its inverse cancel through seeks and rates, until one is muted") {
    Mixer mixer;
    mixer.load(
        {{.track = track_of(2s, concert_a)},
         {.track = track_of(3s, [](double time) { return -concert_a(time - 0.25); }), .offset = -250ms}});
    mixer.play();
    for (const double rate : {0.7, 2.0, 1.0}) {
        mixer.set_rate(rate);
        mixer.seek(333ms);
        const Frames frames = listen(mixer, 200ms);
        CHECK(std::abs(frames[loudest_frame(frames)].left) <= 1);
    }
    mixer.seek(0s);
    mixer.schedule_stem_gain(1, 0, 100ms);
    mixer.schedule_stem_gain(1, 1, 200ms);
    for (const int level : {0, 16384}) {
        const Frames frames = listen(mixer, 100ms);
        CHECK(std::abs(std::abs(frames[loudest_frame(frames)].left) - level) <= 1);
    }
}

TEST_CASE("at any rate a note keeps its pitch and its place") {
    // One piece of the stretcher can be early or late, so the place is the centre of a note's energy.
    const auto note = track_of(
        2s, [](double time) { return concert_a(time) * std::exp(-std::pow((time - 1.2) / 0.15, 2)); });
    for (const double rate : {0.25, 0.5, 0.8, 1.25, 2.0, 3.0}) {
        Mixer mixer;
        mixer.load({{note}});
        mixer.set_rate(rate);
        mixer.seek(800ms);
        mixer.play();
        const Frames frames = listen(mixer, std::chrono::round<std::chrono::microseconds>(800ms / rate));
        double energy = 0;
        double moment = 0;
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const double power = std::pow(frames[index].left, 2);
            energy += power;
            moment += power * static_cast<double>(index) / sample_rate;
        }
        CAPTURE(rate);
        CHECK(std::abs(moment / energy - 0.4 / rate) * std::min(rate, 1.0) < 0.003);

        int cycles = 0;
        const std::size_t middle = frames.size() / 2;
        for (std::size_t index = middle - sample_rate / 20; index < middle + sample_rate / 20; ++index) {
            cycles += frames[index].left < 0 && frames[index + 1].left >= 0 ? 1 : 0;
        }
        CHECK(std::abs(cycles - 44) <= 1);
    }
}

TEST_CASE("no order makes a click") {
    const auto tone = track_of(2s, concert_a);
    Mixer mixer;
    mixer.load({{tone}});
    PcmFrame last;
    const auto steepest_step = [&] {
        int steepest = 0;
        for (const PcmFrame frame : listen(mixer, 20300us)) {
            steepest = std::max(steepest, std::abs(frame.left - last.left));
            last = frame;
        }
        return steepest;
    };
    constexpr int smooth = 1250; // The tone's own steepest step is 944.
    mixer.play();
    CHECK(steepest_step() < smooth);
    mixer.seek(1234567us);
    CHECK(steepest_step() < smooth);
    mixer.pause(1240321us);
    CHECK(steepest_step() < smooth);
    mixer.play();
    CHECK(steepest_step() < smooth);
    mixer.set_stem_gain(0, 0.1F);
    CHECK(steepest_step() < smooth);
    mixer.set_music_volume(9);
    CHECK(steepest_step() < smooth);
    mixer.set_rate(1.5);
    CHECK(steepest_step() < smooth);
    mixer.load({});
    CHECK(steepest_step() < smooth);
}

TEST_CASE("volume and fades scale the music, and the limiter holds a loud mix within full scale") {
    Mixer mixer;
    mixer.load({{track_of(1s, [](double) { return 0.25; })}});
    mixer.set_music_volume(2);
    mixer.fade_music(0, 0s);
    mixer.fade_music(1, 100ms);
    mixer.play();
    CHECK(listen(mixer, 50ms).back().left == 8192);
    CHECK(listen(mixer, 60ms).back().left == 16384);
    mixer.set_music_volume(16);
    const Frames loud = listen(mixer, 50ms);
    CHECK(
        std::is_sorted(loud.begin(), loud.end(), [](auto one, auto other) { return one.left < other.left; }));
    CHECK(loud.back().left > 32000);
}

TEST_CASE("a scheduled sound lands on its sample at any rate, unstretched") {
    for (const double rate : {0.25, 1.0, 3.0}) {
        Mixer mixer;
        mixer.set_rate(rate);
        mixer.seek(-10ms);
        mixer.play();
        mixer.schedule_sound(impulse(), 23ms, 0.5F);
        Frames expected(frames_in(150ms));
        expected[std::lround(33 * 48 / rate)] = {5000, 5000};
        CHECK(listen(mixer, 150ms) == expected);
    }
}

TEST_CASE("scheduled sounds wait through a pause, and are dropped by a seek or by group") {
    Mixer mixer;
    mixer.schedule_sound(impulse(), 10ms, 1, 7);
    mixer.schedule_sound(impulse(), 20ms, 0.5F);
    mixer.schedule_sound(impulse(), 40ms);
    mixer.cancel_sounds(7);
    CHECK(is_silent(listen(mixer, 50ms)));
    mixer.play_sound(impulse());
    CHECK(listen(mixer, 10ms).front().left == 10000);
    mixer.play();
    CHECK(loudest_frame(listen(mixer, 30ms)) == frames_in(20ms));
    mixer.seek(0s);
    CHECK(is_silent(listen(mixer, 50ms)));
}

TEST_CASE("a long sound pauses with the song, and outlasts any number of short ones") {
    Frames rising(20000);
    for (std::size_t index = 0; index < rising.size(); ++index) {
        rising[index].left = static_cast<std::int16_t>(index);
    }
    Mixer mixer;
    mixer.schedule_sound(Sound(rising), 0s);
    mixer.play();
    listen(mixer, 50ms);
    mixer.pause(40ms);
    CHECK(listen(mixer, 50ms).back().left == 0);
    mixer.play();
    CHECK(listen(mixer, 10ms).back().left == frames_in(50ms) - 1);

    const Sound hum(Frames(2000, {0, 1}));
    for (int hit = 0; hit < 10000; ++hit) {
        mixer.play_sound(hum);
    }
    CHECK(listen(mixer, 10ms).back() == PcmFrame{static_cast<std::int16_t>(frames_in(60ms) - 1), 63});
}

TEST_CASE("music decoded on another thread loops bit for bit, and rendering allocates nothing") {
    const auto sweep = track_of(14s, [](double time) { return concert_a(time * time / 10); });
    const Frames whole = all_frames(*sweep);
    Mixer mixer;
    mixer.load({{sweep}});
    mixer.play();
    const std::jthread decoding([&mixer](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            mixer.decode_ahead();
            std::this_thread::yield();
        }
    });
    Frames piece(frames_in(500ms));
    for (const auto start : {7s, 1s, 7s}) {
        mixer.seek(start);
        // Past the cross-fade.
        mixer.render(std::span(piece).first(frames_in(10ms)));
        for (auto time = start + 10ms; time < start + 6s; time += 500ms) {
            while (!mixer.has_music_at(time)) {
                std::this_thread::sleep_for(1ms);
            }
            const AllocationCounter allocations;
            mixer.render(piece);
            CHECK(allocations.count() == 0);
            CHECK(std::equal(piece.begin(), piece.end(), whole.begin() + frames_in(time)));
        }
    }
}

TEST_CASE("a long sound holds only its start, and plays whole") {
    const ScratchFolder folder;
    const auto file = make_signal(folder / "long.wav", "0.5*sin(900*t*t)", 7);
    const Sound sound = Sound::load(file, Mp3Start::gapless, Sound::least_held);
    CHECK(std::ssize(sound.frames()) == frames_in(Sound::least_held));
    Mixer mixer;
    mixer.schedule_sound(sound, 7ms);
    mixer.play();
    CHECK(is_silent(listen(mixer, 7ms)));
    CHECK(listen(mixer, 7s) == all_frames(AudioTrack(file)));
    CHECK(is_silent(listen(mixer, 10ms)));
}
