#include "engine/media/media_error.h"
#include "engine/media/video_decoder.h"
#include "engine/media/video_player.h"
#include "engine/media/writers.h"
#include "tests/support/listening.h"
#include "tests/support/media_files.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <thread>

using namespace tutti::engine;
using namespace tutti::tests;
using namespace std::chrono_literals;

namespace {

/// 200 frames at 25 a second. Each shows its number in binary, as eight black or white columns.
std::filesystem::path make_numbered_video(const std::filesystem::path& path, const std::string& options) {
    return make_with_ffmpeg(path, "-f lavfi -i \"nullsrc=s=8x2:r=25:d=8,format=gray,"
                                  "geq='255*mod(floor(N/2^X),2)',scale=128:32:flags=neighbor\" "
                                  "-pix_fmt yuv420p -g 30 " +
                                      options);
}

int number_on(const VideoFrame* frame) {
    if (frame == nullptr) {
        return -1;
    }
    int number = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const std::size_t column = frame->width * (2 * bit + 1) / 16;
        number |= frame->rgba[column * 4] > 128 ? 1 << bit : 0;
    }
    return number;
}

} // namespace

TEST_CASE("a video gives the right frame through seeks in both directions") {
    const ScratchFolder folder;
    // MPEG stamps only the first picture in each 2 KB packet, so these are padded to a real picture's size.
    const char* padded_mpeg = "-bf 2 -b:v 1M -minrate 1M -maxrate 1M -bufsize 200k";
    for (const auto& [name, options] : {std::pair{"a.mp4", ""}, std::pair{"a.webm", "-c:v libvpx"},
                                        std::pair{"a.avi", "-bf 2"}, std::pair{"a.mpg", padded_mpeg}}) {
        const auto path = make_numbered_video(folder / name, options);
        INFO(path.filename());
        VideoPlayer player(path);
        for (const int number : {0, 1, 2, 150, 149, 29, 30, 31, 199, 0, 100, 59, 3, 198}) {
            CHECK(number_on(player.wait_for_frame(number * 40ms)) == number);
            CHECK(number_on(player.wait_for_frame(number * 40ms + 39ms)) == number);
        }
        CHECK(number_on(player.wait_for_frame(-5s)) == 0);
        CHECK(number_on(player.wait_for_frame(1h)) == 199);
    }
}

TEST_CASE("a video loops, shrinks to fit, and catches up with an asker that does not wait") {
    const ScratchFolder folder;
    VideoPlayer player(make_numbered_video(folder / "a.mp4", ""), {.max_width = 50, .loop = true});
    for (int number = 195; number < 205; ++number) {
        CHECK(number_on(player.wait_for_frame(number * 40ms)) == number % 200);
    }
    while (number_on(player.frame_at(20s)) != 100 && player.error().empty()) {
        std::this_thread::sleep_for(1ms);
    }
    const VideoFrame frame = *player.frame_at(20s);
    CHECK(frame.width == 50);
    CHECK(frame.height == 13);
    CHECK(player.frame_at(20010ms)->serial == frame.serial);
    CHECK_THROWS_AS(VideoPlayer(folder.write("bad.mp4", "no video")), MediaError);
}

TEST_CASE("an MP4 keeps its size and colour, and its flash and click fall together") {
    const ScratchFolder folder;
    for (const VideoFormat format : {VideoFormat{64, 36, 60}, VideoFormat{33, 17, 29.97}}) {
        constexpr int pictures = 60;
        constexpr int flash = 45;
        const auto time_of = [&](double picture) {
            return std::chrono::microseconds(std::llround(picture / format.fps * 1e6));
        };
        const auto writer = create_mp4(folder / "out.mp4", format);
        for (int picture = 0; picture < pictures; ++picture) {
            std::vector<std::uint8_t> rgba(std::size_t{4} * format.width * format.height);
            Frames sound(frames_in(time_of(picture + 1)) - frames_in(time_of(picture)));
            if (picture == flash) {
                for (std::size_t green = 1; green < rgba.size(); green += 4) {
                    rgba[green] = 200;
                }
                sound.front() = {30000, 30000};
            }
            writer->write_picture(rgba);
            writer->write_sound(sound);
        }
        writer->finish();

        CHECK(loudest_frame(all_frames(AudioTrack(folder / "out.mp4"))) == frames_in(time_of(flash)));
        VideoPlayer player(folder / "out.mp4");
        CHECK(std::chrono::abs(open_video(folder / "out.mp4", 64, 64)->facts().duration - time_of(pictures)) <
              2ms);
        CHECK(player.wait_for_frame(time_of(flash) - 1ms)->rgba[1] < 5);
        const VideoFrame frame = *player.wait_for_frame(time_of(flash) + 1ms);
        CHECK(frame.width == format.width);
        CHECK(frame.rgba[0] < 5);
        CHECK(std::abs(frame.rgba[1] - 200) < 5);
        const std::string bytes = read_file(folder / "out.mp4");
        CHECK(bytes.find("moov") < bytes.find("mdat"));
    }
    CHECK_THROWS_AS(create_mp4(folder / "out.mp4", {.fps = 0}), MediaError);
}

TEST_CASE("a WAV is exact, and a writer that does not finish leaves the folder as it was") {
    const ScratchFolder folder;
    const Frames frames{{1, -1}, {32767, -32768}, {0, 5}};
    const auto writer = create_wav(folder / "out.wav");
    writer->write_sound(frames);
    CHECK(!std::filesystem::exists(folder / "out.wav"));
    writer->finish();

    create_wav(folder / "out.wav")->write_sound(Frames(100));
    create_mp4(folder / "out.mp4", {16, 16, 30})->write_sound(Frames(5000));
    CHECK(all_frames(AudioTrack(folder / "out.wav")) == frames);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    CHECK_THROWS_WITH_AS(create_wav(folder / "missing" / "out.wav"), doctest::Contains("cannot be written"),
                         MediaError);
}

TEST_CASE("a video is turned as FFmpeg turns it, and has its container's shape") {
    const ScratchFolder folder;
    const auto plain = make_with_ffmpeg(
        folder / "plain.mp4",
        "-f lavfi -i \"nullsrc=s=64x32:d=0.1,format=gray,geq=2*X+4*Y\" -pix_fmt yuv420p -qp 0");
    const std::string from_plain = "-i '" + plain.string() + "' -c copy ";
    CHECK(VideoPlayer(make_with_ffmpeg(folder / "wide.mp4", from_plain + "-aspect 4:1"))
              .wait_for_frame(0s)
              ->width == 128);

    // The first two columns of the track header's matrix, in which 1 is 0x10000.
    for (const auto& turn : {std::array{0, 1, -1, 0}, std::array{-1, 0, 0, -1}, std::array{0, -1, 1, 0}}) {
        std::string bytes = read_file(plain);
        const std::size_t matrix = bytes.find("tkhd") + 44;
        for (std::size_t index = 0; index < turn.size(); ++index) {
            const std::size_t cell = matrix + 4 * (index + index / 2);
            bytes[cell] = turn[index] < 0 ? '\xff' : '\0';
            bytes[cell + 1] = static_cast<char>(turn[index]);
        }
        const auto phone = folder.write("phone.mp4", bytes);
        VideoPlayer expected(make_with_ffmpeg(folder / "upright.mp4", "-i '" + phone.string() + "' -qp 0"));
        VideoPlayer player(phone);
        CHECK(player.wait_for_frame(0s)->width == (turn[0] == 0 ? 32 : 64));
        CHECK(std::ranges::equal(player.wait_for_frame(0s)->rgba, expected.wait_for_frame(0s)->rgba,
                                 [](int one, int other) { return std::abs(one - other) <= 2; }));
    }
}
