#pragma once

#include "engine/graphics/text/clusters.h"
#include "engine/graphics/text/fonts.h"

#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

namespace tutti::engine {

/// Lengths are in ems, and places in the text in bytes.
struct ShapedLine {
    /// The least that a line may be cut into.
    struct Cluster {
        float advance = 0;
        std::uint16_t end = 0;
        bool space = false;
        bool may_begin_line = false;
    };
    struct Placed {
        Glyph glyph;
        /// From the start of the baseline.
        Vec2 position{};
        /// How many gaps between letters lie to its left, each to be widened by tracking.
        float gaps = 0;
        /// Where the digit is that this zero stands for.
        std::optional<std::uint16_t> digit;
    };

    /// In reading order.
    std::span<const Cluster> clusters;
    /// From left to right.
    std::span<const Placed> glyphs;
    float advance = 0;
    float gaps = 0;
};

/// Turns text into kerned, joined and ordered glyphs, and remembers the lines that it has met. When its
/// memory is full it starts again. Every digit is shaped as a zero, so a number that counts is one line.
class Shaper {
public:
    /// Bytes: wider than any screen. The rest of a text is left out.
    static constexpr std::size_t longest_line = 1024;

    Shaper();

    /// The line lasts until the next call.
    const ShapedLine& shape(std::string_view text, Font font, TextDirection direction, bool ellipsis = false);
    const Fonts& fonts() const { return fonts_; }

private:
    using Lines = std::pmr::unordered_map<std::string_view, ShapedLine>;
    /// What is known of each character while a line is shaped.
    struct Source {
        FT_Face face;
        std::size_t cluster;
    };

    std::span<ShapedLine::Cluster> read(std::string_view text, Font font);
    ShapedLine lay_out(std::string_view text, Font font, TextDirection direction);
    void forget();

    Fonts fonts_;
    std::string key_;
    std::u32string cluster_;
    std::vector<std::uint32_t> characters_;
    std::vector<Source> sources_;

    std::vector<std::byte> buffer_;
    std::pmr::monotonic_buffer_resource memory_;
    Lines lines_;
    std::size_t bytes_of_text_ = 0;
};

} // namespace tutti::engine
