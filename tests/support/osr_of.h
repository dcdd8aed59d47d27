#pragma once

#include <lzma.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace tutti::tests {

struct OsrHeader {
    std::uint8_t mode = 3;
    std::uint32_t version = 20'240'101;
    std::string map_md5;
    std::uint16_t greats = 0;
    std::uint32_t mods = 0;
};

inline std::string lzma_of(std::string_view text) {
    lzma_options_lzma options{};
    lzma_lzma_preset(&options, 0);
    lzma_stream stream{};
    const std::unique_ptr<lzma_stream, decltype(&lzma_end)> owner(&stream, lzma_end);
    std::string packed(2 * text.size() + 64, '\0');
    lzma_ret status = lzma_alone_encoder(&stream, &options);
    stream.next_in = reinterpret_cast<const std::uint8_t*>(text.data());
    stream.avail_in = text.size();
    stream.next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream.avail_out = packed.size();
    while (status == LZMA_OK) {
        status = lzma_code(&stream, LZMA_FINISH);
    }
    packed.resize(packed.size() - stream.avail_out);
    return packed;
}

/// The bytes of an osu! replay.
inline std::string osr_of(const OsrHeader& header, std::string_view frames) {
    std::string bytes;
    const auto number = [&](std::size_t value, int size) {
        for (int place = 0; place < size; ++place) {
            bytes += static_cast<char>(value >> (8 * place) & 0xFF);
        }
    };
    const auto short_text = [&](const std::string& text) {
        number(0x0B, 1);
        number(text.size(), 1);
        bytes += text;
    };
    number(header.mode, 1);
    number(header.version, 4);
    short_text(header.map_md5);
    short_text("player");
    number(0, 1);
    number(header.greats, 2);
    bytes.append(5 * 2 + 4 + 2 + 1, '\0');
    number(header.mods, 4);
    // A life graph whose length takes two bytes, and the date.
    bytes.append("\x0B\x81\x01").append(129 + 8, '0');
    const std::string packed = lzma_of(frames);
    number(packed.size(), 4);
    return bytes + packed;
}

} // namespace tutti::tests
