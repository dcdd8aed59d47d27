#include "engine/graphics/image.h"
#include "engine/graphics/sparrow_atlas.h"
#include "tests/support/scratch_folder.h"

#include <doctest/doctest.h>

namespace tutti::engine {

using doctest::Contains;

TEST_CASE("an image survives a PNG file, and a bad file names its fault") {
    const tests::ScratchFolder folder;
    const Image image{{2, 1}, {255, 0, 0, 255, 10, 20, 30, 40}};
    save_png(image, folder / "絵.png");
    CHECK((load_image(folder / "絵.png").pixels == image.pixels));

    std::string bytes = tests::read_file(folder / "絵.png");
    CHECK_THROWS_WITH(load_image(folder.write("cut.png", bytes.substr(0, 45))), Contains("cut short"));
    constexpr std::size_t second_byte_of_width = 17;
    bytes[second_byte_of_width] = 1;
    CHECK_THROWS_WITH(load_image(folder.write("wide.png", bytes)), Contains("65538x1; the limit"));
    CHECK_THROWS_WITH(load_image(folder.write("text.png", "hello")), Contains("not a PNG"));
    CHECK_THROWS_WITH(load_image(folder.write("empty.png", "")), Contains("not a PNG"));
    CHECK_THROWS_WITH(load_image(folder / "missing.png"), Contains("missing.png: cannot read"));
    CHECK_THROWS_WITH(load_image(folder.path()), Contains("cannot read"));
    CHECK_THROWS_WITH(save_png(image, folder / "no/such.png"), Contains("cannot write"));
}

TEST_CASE("shrinking keeps proportions and colour") {
    const Image small = shrunk({{40, 20}, std::vector<std::uint8_t>(std::size_t{40} * 20 * 4, 255)}, 10);
    CHECK(small.size == PixelSize{10, 5});
    CHECK(small.at(9, 4) == white);
    CHECK(shrunk(small, 100).size == small.size);
}

TEST_CASE("a Sparrow atlas gives animations in frame order") {
    const SparrowAtlas atlas = parse_sparrow_atlas("\xEF\xBB\xBF"
                                                   R"(<TextureAtlas>
        <SubTexture name="idle10" x="1" y="2" width="30" height="40" rotated="true"/>
        <SubTexture name="sing0" x="0" y="0" width="5" height="5"/>
        <SubTexture name="idle9" x="0" y="0" width="8" height="8" frameX="-2" frameY="-3.5" frameWidth="12" frameHeight="14"/>
        </TextureAtlas>)");
    const auto idle = atlas.animation("idle");
    REQUIRE(idle.size() == 2);
    CHECK(idle[0].offset == Vec2{2, 3.5F});
    CHECK(idle[0].size == Vec2{12, 14});
    CHECK(idle[1].source == Rect{1, 2, 30, 40});
    CHECK(idle[1].size == Vec2{40, 30});
}

TEST_CASE("a Packer atlas has a frame on each line") {
    const SparrowAtlas atlas = parse_packer_atlas("\xEF\xBB\xBFidle 10 = 1 2 30 40\r\n\r\nidle 9=0\t0 8 8");
    const auto idle = atlas.animation("idle");
    REQUIRE(idle.size() == 2);
    CHECK(idle[1].source == Rect{1, 2, 30, 40});
    CHECK_THROWS_WITH(parse_packer_atlas("a = 0 0 1 1\nb = 0 0 1"), Contains("line 2"));
}

TEST_CASE("a bad Sparrow atlas names its fault") {
    CHECK_THROWS_WITH(parse_sparrow_atlas("<a><SubTexture"), Contains("broken XML"));
    CHECK_THROWS_WITH(parse_sparrow_atlas("<a/>"), Contains("no <SubTexture>"));
    for (const std::string number : {"nan", "1e30", "12px", ""}) {
        CHECK_THROWS_WITH(parse_sparrow_atlas("<a><SubTexture x='" + number + "'/></a>"),
                          Contains("x must be"));
    }
    const tests::ScratchFolder folder;
    CHECK_THROWS_WITH(load_sparrow_atlas(folder / "missing.xml"), Contains("missing.xml: cannot read"));
}

} // namespace tutti::engine
