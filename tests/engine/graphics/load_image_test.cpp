#include "engine/graphics/image.h"
#include "tests/support/media_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/zip_of.h"

#include <doctest/doctest.h>

#include <array>

namespace tutti::engine {
namespace {

std::filesystem::path make_test_card(const std::filesystem::path& file,
                                     const std::string& options = "-frames:v 1") {
    return tests::make_with_ffmpeg(
        file, "-f lavfi -i \"nullsrc=s=64x32:d=0.2,format=gbrp,geq=r=4*X:g=8*Y:b=40*N\" " + options);
}

TEST_CASE("WebP opens under any name, and an animated one shows its first picture") {
    const tests::ScratchFolder folder;
    const Image png = load_image(make_test_card(folder / "a.png"));
    for (const std::string frames : {"-frames:v 1", "-c:v libwebp_anim"}) {
        const std::string webp =
            tests::read_file(make_test_card(folder / "a.webp", frames + " -lossless 1 -pix_fmt bgra"));
        CHECK((load_image(folder.write("named.jpg", webp)).pixels == png.pixels));
        CHECK_THROWS_WITH(load_image(folder.write("cut.webp", webp.substr(0, 60))),
                          doctest::Contains("damaged"));
    }
}

TEST_CASE("a picture opens inside a song's archive") {
    const tests::ScratchFolder folder;
    const std::filesystem::path png = make_test_card(folder / "a.png");
    const std::filesystem::path set =
        folder.write("set.osz", tests::zip_of({{"bg.png", tests::read_file(png)}}));
    CHECK((load_image(set / "bg.png").pixels == load_image(png).pixels));
    CHECK_THROWS_WITH(load_image(set / "other.png"), doctest::Contains("no such file"));
}

TEST_CASE("a picture that lacks only its end marker opens, and one that lacks pixels does not") {
    const tests::ScratchFolder folder;
    for (const auto& [name, spare] : {std::pair{"a.png", 16U}, std::pair{"a.jpg", 2U}}) {
        const Image whole = load_image(make_test_card(folder / name));
        const std::string bytes = tests::read_file(folder / name);
        for (std::size_t lost = 1; lost <= spare; ++lost) {
            CHECK((load_image(folder.write("cut", bytes.substr(0, bytes.size() - lost))).pixels ==
                   whole.pixels));
        }
        CHECK_THROWS_WITH(load_image(folder.write("cut", bytes.substr(0, bytes.size() - 100))),
                          doctest::Contains("cut short"));
    }
}

TEST_CASE("a photo is set upright by each EXIF orientation") {
    using namespace std::string_literals;
    const tests::ScratchFolder folder;
    const Image stored = load_image(make_test_card(folder / "a.jpg"));
    const std::string bytes = tests::read_file(folder / "a.jpg");
    // Where the stored pixel (1, 2) shows.
    constexpr std::array<std::array<int, 2>, 8> places{
        {{1, 2}, {62, 2}, {62, 29}, {1, 29}, {2, 1}, {29, 1}, {29, 62}, {2, 62}}};
    for (std::size_t index = 0; index < places.size(); ++index) {
        const std::string exif = "\xff\xe1\0\x22"
                                 "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                 static_cast<char>(index + 1) + std::string(6, '\0');
        const Image photo = load_image(folder.write("photo.jpg", std::string(bytes).insert(2, exif)));
        CAPTURE(index);
        REQUIRE(photo.size.width == (index < 4 ? 64 : 32));
        const std::ptrdiff_t shown =
            std::ptrdiff_t{4} * (places[index][1] * photo.size.width + places[index][0]);
        const auto pixel = stored.pixels.begin() + std::ptrdiff_t{4} * (2 * 64 + 1);
        CHECK(std::equal(pixel, pixel + 4, photo.pixels.begin() + shown));
    }
}

} // namespace
} // namespace tutti::engine
