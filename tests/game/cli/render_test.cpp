#include "engine/base/text.h"
#include "engine/graphics/image.h"
#include "engine/media/video_player.h"
#include "tests/support/listening.h"
#include "tests/support/media_files.h"
#include "tests/support/process.h"
#include "tests/support/run_tutti.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

void render(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "render");
    const TuttiRun run = run_tutti(arguments);
    REQUIRE_MESSAGE(run.status == 0, run.err);
}

/// When the sound first rises above a whisper, from `after` on, in seconds.
double onset_after(const Frames& frames, double after) {
    const auto first = frames.begin() + std::llround(after * engine::sample_rate);
    const auto loud =
        std::find_if(first, frames.end(), [](auto frame) { return std::abs(frame.left) > 1000; });
    return static_cast<double>(loud - frames.begin()) / engine::sample_rate;
}

int peak_between(const Frames& frames, double from, double to) {
    const Frames part(frames.begin() + std::llround(from * engine::sample_rate),
                      frames.begin() + std::llround(to * engine::sample_rate));
    return std::abs(part.at(static_cast<std::size_t>(loudest_frame(part))).left);
}

/// The light in the top fifth of a frame, where a dance playfield has its receptors.
long light_at_receptors(const engine::VideoFrame& frame) {
    long light = 0;
    for (const std::uint8_t byte : frame.rgba.first(frame.rgba.size() / 5)) {
        light += byte;
    }
    return light;
}

} // namespace

TEST_CASE("a .wav starts at --from, and a click at 179 s of a 44.1 kHz Ogg sounds at 179 s") {
    const ScratchFolder folder;
    const std::string chart = folder.write("song.txt", "EASY_LEVEL_1 1#0:4:120 178.5@O0");
    make_click_track(folder / "song.ogg", 179, 180);

    render({chart, "-o", folder / "music.wav", "--from", "178", "--hit-volume", "0"});
    CHECK(click_error_ms(all_frames(engine::AudioTrack(folder / "music.wav")), 1) < 1);

    render({chart, "-o", folder / "hits.wav", "--from", "178", "--music-volume", "0", "--rate", "0.5"});
    CHECK(std::abs(onset_after(all_frames(engine::AudioTrack(folder / "hits.wav")), 0) - 1) < 0.001);
}

TEST_CASE("an osu! map's music is 20 ms early, and its sounds are on time at their own volumes") {
    const ScratchFolder folder;
    const auto map = folder.write(
        "set/a.osu", "[General]\nMode:3\nAudioFilename:song.ogg\n[TimingPoints]\n0,500,4,1,1,100\n"
                     "[Events]\nSample,1500,0,tone.wav,25\n[HitObjects]\n0,0,2500,1,0\n"
                     "0,0,2000,128,0,2300:0:0:0:50:tone.wav");
    make_click_track(folder / "set/song.ogg", 1, 3);
    make_signal(folder / "set/tone.wav", "0.4*sin(2*PI*1000*t)", 0.1);
    std::filesystem::copy_file(folder / "set/tone.wav", folder / "set/normal-hitnormal.wav");
    const auto heard = [&](const std::string& muted) {
        const std::filesystem::path out = folder / (muted.substr(2) + ".wav");
        render({utf8_of(map), "-o", utf8_of(out), "--from", "0", muted, "0"});
        return all_frames(engine::AudioTrack(out));
    };
    const Frames music = heard("--hit-volume");
    CHECK(click_error_ms(music, 0.98) < 1);
    CHECK(std::abs(onset_after(music, 1.9) - 2) < 0.001);
    CHECK(peak_between(music, 2, 2.1) == doctest::Approx(2 * peak_between(music, 1.5, 1.6)).epsilon(0.05));
    CHECK(peak_between(music, 2.2, 2.9) < 100);
    CHECK(std::abs(onset_after(heard("--music-volume"), 1.95) - 2.5) < 0.001);
}

TEST_CASE("--audio gives the music, and is refused if it cannot be played") {
    const ScratchFolder folder;
    const std::string chart = folder.write("song/song.txt", "EASY_LEVEL_1 1#0:4:120 1.5@O0");
    make_click_track(folder / "other.ogg", 1, 2);
    render({chart, "-o", folder / "out.wav", "--audio", folder / "other.ogg", "--hit-volume", "0"});
    CHECK(click_error_ms(all_frames(engine::AudioTrack(folder / "out.wav")), 1) < 1);

    const TuttiRun run = run_tutti({"render", chart, "-o", folder / "never.wav", "--audio", chart});
    CHECK(run.status == 1);
    CHECK(run.err.starts_with("tutti: error: " + chart));
}

TEST_CASE("a loud song's true peak is at most -1 dBTP in a WAV and in an MP4") {
    const ScratchFolder folder;
    const std::string chart = folder.write("song.txt", "EASY_LEVEL_1 1#0:4:120 0.5@O0 1@O0");
    make_signal(folder / "song.wav", "0.7*sgn(sin(2*PI*110*t))+0.6*(random(0)-0.5)*(1-mod(4*t,1))", 2);
    render({chart, "-o", folder / "out.wav", "--to", "2"});
    render({chart, "-o", folder / "out.mp4", "--to", "2", "--size", "64x64", "--fps", "1"});
    for (const char* name : {"out.wav", "out.mp4"}) {
        Process meter(
            {"ffmpeg", "-nostdin", "-i", folder / name, "-af", "ebur128=peak=true", "-f", "null", "-"});
        REQUIRE(meter.wait() == 0);
        const std::string report = meter.err();
        const double peak = std::stod(report.substr(report.find(':', report.rfind("Peak")) + 1));
        CHECK(peak <= -1);
        CHECK(peak > -2.5);
    }
}

TEST_CASE("a chart with no music plays to a metronome and says so") {
    const ScratchFolder folder;
    const std::string chart = folder.write("song.txt", "EASY_LEVEL_1 1#0.1:4:60 1:0_2@O0");
    const TuttiRun run = run_tutti({"render", chart, "-o", folder / "out.wav", "--hit-volume", "0"});
    CHECK(run.err.find("metronome") != std::string::npos);
    const Frames frames = all_frames(engine::AudioTrack(folder / "out.wav"));
    for (const double beat : {0.1, 1.1, 2.1}) {
        CHECK(std::abs(onset_after(frames, beat - 0.09) - beat) < 0.001);
    }
}

TEST_CASE("a full combo sounds from its last note, an all perfect louder, and neither without a HUD") {
    const ScratchFolder folder;
    const std::string chart = folder.write("song.txt", "EASY_LEVEL_1 1#0:4:120 1.0@O0");
    make_signal(folder / "song.wav", "0", 4);
    const auto cheer_of = [&](std::string_view press, const char* hud) {
        const std::string replay =
            folder.write("one.replay", fmt::format("tutti-replay 1\n{} key down 3\n1.2 key up 3\n", press));
        render({chart, "-o", folder / "out.wav", "--replay", replay, "--hud", hud});
        const Frames frames = all_frames(engine::AudioTrack(folder / "out.wav"));
        CHECK(peak_between(frames, 0, 0.49) == 0);
        return peak_between(frames, 1.5, 2);
    };
    const int full_combo = cheer_of("1.07", "full");
    CHECK(full_combo > 500);
    CHECK(cheer_of("1.0", "minimal") > full_combo);
    CHECK(cheer_of("1.0", "off") == 0);
    CHECK(cheer_of("0.5", "full") == 0);
}

TEST_CASE("a miss mutes the player's voice until the next hit") {
    const ScratchFolder folder;
    const std::string chart = folder.write("duet.json", R"({"song": {"song": "Duet", "bpm": 120, "notes": [
        {"mustHitSection": true, "sectionNotes": [[1000, 0, 0], [2000, 1, 0]]}]}})");
    make_signal(folder / "Inst.wav", "0", 3);
    make_signal(folder / "Voices.wav", "0.5*sin(2*PI*440*t)", 3);
    const std::string replay = folder.write("one.replay", "tutti-replay 1\n2.0 key down 1\n2.1 key up 1\n");
    render({chart, "-o", folder / "out.wav", "--replay", replay, "--hit-volume", "0"});
    const Frames frames = all_frames(engine::AudioTrack(folder / "out.wav"));
    CHECK(peak_between(frames, 0.5, 1.1) > 10'000);
    CHECK(peak_between(frames, 1.3, 1.95) == 0);
    CHECK(peak_between(frames, 2.05, 2.5) > 10'000);
}

TEST_CASE(
    "in a video, a note reaches the line within a frame of its sound, at the start and after 3 minutes") {
    const ScratchFolder folder;
    std::string rows = "0000\n0000\n0000\n0000,0000\n1000\n0000\n0000,";
    for (int bar = 2; bar < 45; ++bar) {
        rows += "0000,";
    }
    const std::string chart =
        folder.write("song.sm", "#TITLE:Sync;#BPMS:0=60;#NOTES:dance-single::Easy:1::" + rows + "1000;");
    constexpr int fps = 10;
    render({chart, "-o", folder / "out.mp4", "--size", "96x54", "--fps", std::to_string(fps), "--background",
            "black", "--hud", "off", "--music-volume", "0"});

    const Frames sound = all_frames(engine::AudioTrack(folder / "out.mp4"));
    engine::VideoPlayer video(folder / "out.mp4");
    for (const int second : {5, 180}) {
        CHECK(std::abs(onset_after(sound, second - 0.5) - second) < 0.002);
        // The receptor flashes when the note reaches it.
        int brightest = 0;
        long most_light = 0;
        for (int frame = -4; frame <= 4; ++frame) {
            const long light =
                light_at_receptors(*video.wait_for_frame(second * 1s + frame * 1000ms / fps + 1ms));
            if (light > most_light) {
                brightest = frame;
                most_light = light;
            }
        }
        CHECK(std::abs(brightest) <= 1);
    }
}

TEST_CASE("a .png has the size that was asked for, and other endings are wrong usage") {
    const ScratchFolder folder;
    const std::string chart = folder.write("song.txt", "EASY_LEVEL_1 1#0:4:120 2@O0");
    render({chart, "-o", folder / "frame.PNG", "--at", "1:0_3", "--size", "200x150"});
    CHECK(engine::load_image(folder / "frame.PNG").size == engine::PixelSize{200, 150});
    CHECK(run_tutti({"render", chart, "-o", folder / "frame.gif"}).status == 2);
    CHECK(run_tutti({"render", chart, "-o", folder / "frame.png", "--size", "0x9"}).status == 2);
}

} // namespace tutti::tests
