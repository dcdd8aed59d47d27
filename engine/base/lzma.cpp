#include "engine/base/lzma.h"

#include <fmt/format.h>
#include <lzma.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace tutti {

std::string unpack_lzma(std::string_view packed, std::size_t limit) {
    constexpr std::uint64_t most_memory = std::uint64_t{128} << 20;
    lzma_stream stream{};
    const std::unique_ptr<lzma_stream, decltype(&lzma_end)> owner(&stream, lzma_end);
    lzma_ret status = lzma_alone_decoder(&stream, most_memory);
    stream.next_in = reinterpret_cast<const std::uint8_t*>(packed.data());
    stream.avail_in = packed.size();

    std::string bytes;
    std::array<char, 16384> block{};
    while (status == LZMA_OK) {
        stream.next_out = reinterpret_cast<std::uint8_t*>(block.data());
        stream.avail_out = block.size();
        status = lzma_code(&stream, LZMA_FINISH);
        bytes.append(block.data(), block.size() - stream.avail_out);
        if (bytes.size() > limit) {
            throw std::runtime_error(fmt::format("it unpacks to more than the limit of {} MiB", limit >> 20));
        }
    }
    if (status != LZMA_STREAM_END) {
        throw std::runtime_error("its packed data is damaged");
    }
    return bytes;
}

} // namespace tutti
