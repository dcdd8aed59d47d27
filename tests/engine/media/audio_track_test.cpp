#include "engine/base/local_name.h"
#include "engine/media/audio_analysis.h"
#include "engine/media/media_error.h"
#include "tests/support/listening.h"
#include "tests/support/media_files.h"
#include "tests/support/process.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/system.h"

#include <doctest/doctest.h>

using namespace tutti::engine;
using namespace tutti::tests;
using namespace std::chrono_literals;

TEST_CASE("every container, rate and channel count decodes with its click in place") {
    struct Case {
        std::string name;
        int rate;
        const char* options;
    };
    const ScratchFolder folder;
    for (const auto& [name, rate, options] : std::initializer_list<Case>{
             {"a.ogg", 44100, "-ac 2"},
             {"a.mp3", 22050, ""},
             {"a.flac", 96000, "-ac 6"},
             {"曲: 1%d.WAV", 11025, "-c:a pcm_u8"},
             {"a.opus", 48000, ""},
             {"a.m4a", 44100, ""},
             {"a.mp4", 44100, "-f lavfi -i color=s=16x16:d=3 -preset ultrafast"},
             {"a.webm", 48000, "-f lavfi -i color=s=16x16:d=3 -c:v libvpx"},
         }) {
        const auto path = make_click_track(folder / tutti::local_name(name), 2.5, 3, rate, options);
        INFO(path.filename());
        CHECK(click_error_ms(all_frames(AudioTrack(path)), 2.5) < 1);
        CHECK(std::chrono::abs(probe_audio_duration(path) - 3s) < 100ms);
    }
}

TEST_CASE("a video's sound that starts after its picture stays in step with it") {
    const ScratchFolder folder;
    const auto click = make_click_track(folder / "click.wav", 0.25, 0.5);
    const auto video =
        make_with_ffmpeg(folder / "late.mkv", "-f lavfi -i color=s=16x16:d=2 -itsoffset 1 -i '" +
                                                  click.string() + "' -c:v ffv1 -c:a flac");
    CHECK(click_error_ms(all_frames(AudioTrack(video)), 1.25) < 1);
}

TEST_CASE("an MP3 starts where a gapless player or StepMania starts it") {
    struct Case {
        const char* options;
        int rate;
        double gapless_samples;
        double stepmania_samples;
    };
    const ScratchFolder folder;
    for (const Case& mp3 :
         {Case{"-ac 2 -b:a 128k", 44100, 0, 1105 + 1152}, Case{"-ac 2 -q:a 4", 44100, 0, 1105},
          Case{"-b:a 64k", 22050, 0, 1105 + 576}, Case{"-ac 2 -b:a 128k -write_xing 0", 44100, 1105, 1105}}) {
        const auto path = make_click_track(folder / "click.mp3", 1, 1.5, mp3.rate, mp3.options);
        INFO(std::string(mp3.options));
        CHECK(click_error_ms(all_frames(AudioTrack(path)), 1 + mp3.gapless_samples / mp3.rate) < 0.1);
        const AudioTrack track(path, Mp3Start::delayed);
        CHECK(click_error_ms(all_frames(track), 1 + mp3.stepmania_samples / mp3.rate) < 0.1);
    }
}

TEST_CASE("only self-contained regular files are opened") {
    const ScratchFolder folder;
    const auto real = make_click_track(folder / "real.mp3", 0.1, 0.2);
    const auto refused = [](const std::filesystem::path& path, const char* reason) {
        CHECK_THROWS_WITH_AS(probe_audio_duration(path), doctest::Contains(reason), MediaError);
    };
    refused("file:" + real.string(), "no such file");
    refused("concat:" + real.string(), "no such file");
    refused(folder.path(), "not a regular file");
    if (!tutti::tests::on_windows) {
        tutti::tests::output_of({"mkfifo", folder / "pipe.ogg"});
        refused(folder / "pipe.ogg", "not a regular file");
    }
    refused(folder.write("script.ogg", "ffconcat version 1.0\nfile real.mp3\n"), "supported kind");
    refused(
        folder.write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\n" +
                                      real.string() + "\n#EXT-X-ENDLIST\n"),
        "supported kind");
    refused(folder.write("empty.ogg", ""), "damaged");
}

TEST_CASE("a cut file plays as far as it goes, and an overlong one is refused at once") {
    const ScratchFolder folder;
    const std::string bytes = read_file(make_signal(folder / "whole.flac", "0.5*random(0)", 2));
    const AudioTrack cut(folder.write("cut.flac", bytes.substr(0, bytes.size() / 2)));
    cut.measure();
    CHECK(std::chrono::abs(cut.duration() - 1s) < 200ms);

    const auto hours = make_with_ffmpeg(folder / "long.wav", "-f lavfi -i anullsrc=r=10:cl=mono:d=11000");
    CHECK_THROWS_WITH_AS(AudioTrack{hours}, doctest::Contains("limit of 180 minutes"), MediaError);
}

TEST_CASE("loudness and waveform are those of the stems as placed") {
    const ScratchFolder folder;
    const auto tone = std::make_shared<AudioTrack>(make_signal(folder / "a.wav", "0.2*sin(2*PI*1000*t)", 4));
    const std::vector<Stem> stems{{.track = tone, .offset = 1s, .gain = 0.5F}};

    // BS.1770 is scaled so that a 1 kHz tone in both channels reads its peak level.
    CHECK(std::abs(integrated_loudness(stems).value_or(0) + 20) < 0.25);
    CHECK(!integrated_loudness({}));
    CHECK(levelling_gain(-20) == doctest::Approx(1.995).epsilon(0.001));
    CHECK(levelling_gain(std::nullopt) == 1);

    const auto peaks = waveform_peaks(stems, 500ms);
    REQUIRE(peaks.size() == 10);
    CHECK(peaks[1] == 0);
    CHECK(peaks[2] == doctest::Approx(0.1).epsilon(0.001));
}
