#include "engine/media/audio_track.h"
#include "tests/support/listening.h"
#include "tests/support/media_files.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

using namespace tutti::engine;
using namespace tutti::tests;

namespace {

/// A sweep in bursts, so that no two moments are alike, and block sizes and bit rates keep changing.
std::filesystem::path make_sweep(const std::filesystem::path& file, int rate, const std::string& options) {
    return make_with_ffmpeg(file,
                            "-f lavfi -i 'aevalsrc=0.6*sin(2*PI*(900+60*t)*t)*(1-0.9*mod(3*t\\,1)):d=17:s=" +
                                std::to_string(rate) + "' " + options);
}

Frames decode_straight(AudioDecoder& decoder) {
    Frames frames(std::size_t{40} * sample_rate);
    frames.resize(decoder.read(0, frames));
    return frames;
}

/// The largest difference in any sample between a straight decode and reads in a shuffled order.
int error_after_seeks(const std::filesystem::path& file, Mp3Start start = Mp3Start::gapless) {
    const Frames straight = decode_straight(*open_audio(file, start));
    const std::int64_t length = std::ssize(straight);
    REQUIRE(length > std::int64_t{15} * sample_rate);
    const AudioTrack track(file, start);
    track.measure();
    CHECK(frames_in(track.duration()) == length);

    std::vector<std::int64_t> places{length / 2, length - 100, 0, length + 5, length * 3 / 4, 1};
    std::mt19937 random(7);
    std::generate_n(std::back_inserter(places), 8,
                    [&] { return static_cast<std::int64_t>(random() % length); });
    const auto decoder = open_audio(file, start);
    int error = 0;
    for (const std::int64_t first : places) {
        Frames piece(3000);
        piece.resize(decoder->read(first, piece));
        CHECK(std::ssize(piece) == std::clamp<std::int64_t>(length - first, 0, 3000));
        for (std::int64_t index = 0; index < std::min(std::ssize(piece), length - first); ++index) {
            error = std::max(error, std::abs(piece[index].left - straight[first + index].left));
        }
    }
    return error;
}

} // namespace

TEST_CASE("a seek gives the samples of a straight decode, in every format") {
    struct Case {
        std::string name;
        int rate;
        std::string options;
        /// Opus and AAC decoders remember all that they have played. One sample early or late would be 2,000.
        int tolerance = 0;
    };
    const ScratchFolder folder;
    for (const Case& format : std::initializer_list<Case>{
             {"cbr.mp3", 44100, "-b:a 128k -compression_level 9"},
             {"vbr.mp3", 44100, "-q:a 4 -compression_level 9"},
             {"bare.mp3", 22050, "-q:a 7 -write_xing 0"},
             {"a.ogg", 44100, ""},
             {"a.opus", 48000, "-compression_level 0", 8},
             {"a.flac", 44100, ""},
             {"a.wav", 11025, ""},
             {"a.m4a", 44100, "-aac_coder fast -aac_pns 0", 1},
             {"a.aac", 32000, "-aac_coder fast -aac_pns 0", 1},
             {"vorbis.webm", 44100, "-c:a libvorbis"},
             {"video.mkv", 44100, "-f lavfi -i color=s=16x16:d=17:r=2 -c:v ffv1 -c:a flac"},
             {"alac.m4a", 8000, "-c:a alac"},
         }) {
        INFO(format.name);
        const auto file = make_sweep(folder / format.name, format.rate, format.options);
        CHECK(error_after_seeks(file) <= format.tolerance);
    }
    CHECK(error_after_seeks(folder / "cbr.mp3", Mp3Start::delayed) == 0);
}

TEST_CASE("a seek agrees with a straight decode of a damaged or joined file") {
    const ScratchFolder folder;
    for (const std::string name : {"a.mp3", "a.flac", "a.ogg"}) {
        INFO(name);
        const std::string whole = read_file(make_sweep(folder / name, 22050, ""));
        std::string damaged = whole;
        damaged.replace(whole.size() / 3, 600, 600, 'x');
        CHECK(error_after_seeks(folder.write("damaged-" + name, damaged)) == 0);
        if (name != "a.flac") {
            const std::string other =
                read_file(make_sweep(folder / ("other-" + name), name == "a.mp3" ? 16000 : 22050, "-q:a 1"));
            CHECK(error_after_seeks(folder.write("joined-" + name, whole + other)) == 0);
        }
    }
}
