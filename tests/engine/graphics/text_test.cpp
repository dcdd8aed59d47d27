#include "tests/engine/graphics/easel.h"
#include "tests/support/allocation_counter.h"

#include <fmt/format.h>

#include <set>
#include <string>

namespace tutti::engine {

TEST_CASE_FIXTURE(Easel, "capitals sit where their anchor says, at every size") {
    for (const float size : {20.0F, 50.0F, 180.0F}) {
        const Rect bounds = lit_bounds(paint([&] {
            canvas.text("H", {100, 100}, {.size = size, .align = Align::centre});
        }));
        CHECK(std::abs(bounds.centre().x - 100) <= 1);
        CHECK(std::abs(bounds.centre().y - 100) <= 1);
        CHECK(std::abs(bounds.height - 0.73F * size) <= 2);
    }
}

TEST_CASE_FIXTURE(Easel, "digits share one width") {
    CHECK(canvas.text_width("1111", {}) == canvas.text_width("8047", {}));
    CHECK(canvas.text_width("iiii", {}) < canvas.text_width("MMMM", {}));
    CHECK(canvas.text_width("iiii", {.font = Font::mono}) == canvas.text_width("MMMM", {.font = Font::mono}));
}

TEST_CASE_FIXTURE(Easel, "a middle dot has a width of its own") {
    CHECK(canvas.text_width("a · b", {}) > canvas.text_width("a  b", {}) + 2);
}

TEST_CASE_FIXTURE(Easel, "a counting number draws its own digits, and moves nothing beside it") {
    const auto picture = [&](std::string_view text, const Rect& shown) {
        return paint([&] {
                   const auto clipped = canvas.clip(shown);
                   canvas.text(text, {0, 100}, {.size = 40});
               })
            .pixels;
    };
    const Rect after_digits{canvas.text_width("00.0", {.size = 40}) + 2, 0, 200, 200};
    std::set<std::vector<std::uint8_t>> wholes;
    for (int digit = 0; digit < 10; ++digit) {
        const std::string text = fmt::format("{0}{0}.{0}% A", digit);
        wholes.insert(picture(text, {0, 0, 200, 200}));
        CHECK(picture(text, after_digits) == picture("00.0% A", after_digits));
    }
    CHECK(wholes.size() == 10);
}

TEST_CASE_FIXTURE(Easel, "letters are kerned, joined and composed") {
    const auto width = [&](std::string_view text) { return canvas.text_width(text, {}); };
    CHECK(width("AV") < width("A") + width("V") - 0.5F);
    CHECK(width("سسس") < 0.85F * 3 * width("س"));
    CHECK(width("क्ष") < width("क") + width("ष") - 2);
    CHECK(width("ที่") == width("ท"));
    CHECK(width("e\u0301か\u3099") == width("éが"));
    CHECK(canvas.text_width("سلام", {.tracking = 0.2F}) == width("سلام"));
}

TEST_CASE_FIXTURE(Easel, "Hebrew runs from right to left, and is cut on the left") {
    const auto picture = [&](std::string_view text, float max_width = 0) {
        return paint([&] { canvas.text(text, {0, 100}, {.max_width = max_width}); }).pixels;
    };
    // U+202D and U+202C put what lies between them in order from the left.
    CHECK(picture("A אב 12") == picture("\u202DA 12 בא\u202C"));
    CHECK(picture("אבגדהוזח", canvas.text_width("אבג…", {})) == picture("\u202D…גבא\u202C"));
}

TEST_CASE_FIXTURE(Easel, "neither wrapping nor an ellipsis splits a cluster") {
    for (const std::string cluster : {"स्ते", "क्षि", "น้ำ", "เก้", "שָׁ", "x\u0323\u0302"}) {
        CAPTURE(cluster);
        const std::string text = std::string(cluster).append(cluster).append(cluster);
        CHECK(canvas.paragraph_height(text, 1, {.size = 20, .line_height = 1}) == 60);
        std::set<float> whole_cuts{0, canvas.text_width(text, {})};
        for (std::size_t count = 0; count < 3; ++count) {
            whole_cuts.insert(canvas.text_width(text.substr(0, count * cluster.size()) + "…", {}));
        }
        for (int limit = 1; limit < 100; ++limit) {
            const float width = canvas.text_width(text, {.max_width = static_cast<float>(limit)});
            CHECK(whole_cuts.contains(width));
            CHECK(width <= static_cast<float>(limit) + 0.01F);
        }
    }
}

TEST_CASE_FIXTURE(Easel, "any amount of text is shaped in the memory taken at the start") {
    const float before = canvas.text_width("Tutti 100", {});
    std::string text(100'000, 'x');
    const tests::AllocationCounter allocations;
    for (std::size_t line = 0; line < 200; ++line) {
        text[line] = 'y';
        CHECK(canvas.text_width(text, {.max_width = 100}) <= 100);
    }
    CHECK(allocations.count() == 0);
    CHECK(canvas.text_width("Tutti 100", {}) == before);
}

TEST_CASE_FIXTURE(Easel, "a line is cut only when it is too long") {
    const std::string_view title = "きらきら星 (long version)";
    const float width = canvas.text_width(title, {});
    CHECK(canvas.text_width(title, {.max_width = width}) == width);
    const Rect cut = lit_bounds(paint([&] { canvas.text(title, {0, 100}, {.max_width = 110}); }));
    CHECK(cut.right() <= 110);
    CHECK(cut.right() > 80);
}

TEST_CASE_FIXTURE(Easel, "paragraphs break at spaces, newlines, and anywhere if they must") {
    const TextStyle style{.size = 20, .font = Font::mono, .line_height = 1};
    const float five = canvas.text_width("12345", style);
    const auto lines = [&](std::string_view text) { return canvas.paragraph_height(text, five, style) / 20; };
    CHECK(lines("ab cd") == 1);
    CHECK(lines("abc def ghi") == 3);
    CHECK(lines("a\r\n\r\nb") == 3);
    CHECK(lines("abcdefghijk") == 3);
    CHECK(canvas.paragraph_height("abc", 0, style) == 60);
    const Image image = paint([&] { CHECK(canvas.paragraph("ABC DEF GHI", {0, 0, five, 45}, style) == 40); });
    CHECK(lit_bounds(image).bottom() <= 40);
}

TEST_CASE_FIXTURE(Easel, "broken UTF-8 and control characters are harmless") {
    CHECK(canvas.text_width("a\xFF\xE3\x81", {}) == canvas.text_width("a\uFFFD\uFFFD\uFFFD", {}));
    CHECK(canvas.text_width(std::string_view("a\0\n\x1B", 4), {}) == canvas.text_width("a   ", {}));
    CHECK(canvas.text_width("\uFEFFa", {}) == canvas.text_width("a", {}));
}

TEST_CASE_FIXTURE(Easel, "an outline surrounds the letters") {
    const auto draw = [&](Stroke outline) {
        return lit_bounds(paint([&] { canvas.text("H", {50, 100}, {.size = 60, .outline = outline}); }));
    };
    CHECK(draw({pure_red, 5}).width == doctest::Approx(draw({}).width + 10).epsilon(0.04));
}

TEST_CASE_FIXTURE(Easel, "text is the same after the atlas has filled and started again") {
    const auto letter = [&] { canvas.text("A", {50, 100}, {.size = 100}); };
    const float before = lit_area(paint(letter));
    // Kana in five faces are more than the atlas holds at this size.
    const float after = lit_area(paint([&] {
        for (const Font font : {Font::regular, Font::medium, Font::bold, Font::heavy, Font::mono}) {
            for (int index = 0; index < 128; ++index) {
                const std::string kana{'\xE3', static_cast<char>(0x82 + index / 64),
                                       static_cast<char>(0x80 + index % 64)};
                canvas.text(kana, {-200, 100}, {.size = 100, .font = font});
            }
        }
        letter();
    }));
    CHECK(after == doctest::Approx(before).epsilon(0.001));
}

} // namespace tutti::engine
