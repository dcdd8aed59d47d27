#include "tools/demos/files.h"

#include <fstream>
#include <stdexcept>

namespace tutti::demos {

void save(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

void save_wav(const std::filesystem::path& path, const Stereo& sound) {
    constexpr std::uint64_t frame_size = 4;
    constexpr std::uint64_t rest_of_header = 36;
    std::string bytes = "RIFF";
    append_little_endian(bytes, rest_of_header + frame_size * sound.size(), 4);
    bytes += "WAVEfmt ";
    append_little_endian(bytes, 16, 4); // Size of this chunk
    append_little_endian(bytes, 1, 2);  // Integer samples
    append_little_endian(bytes, 2, 2);  // Channels
    append_little_endian(bytes, sample_rate, 4);
    append_little_endian(bytes, sample_rate * frame_size, 4);
    append_little_endian(bytes, frame_size, 2);
    append_little_endian(bytes, 16, 2); // Bits a sample
    bytes += "data";
    append_little_endian(bytes, frame_size * sound.size(), 4);
    for (const Frame& frame : sound) {
        for (const double sample : {frame.left, frame.right}) {
            const long level = std::lround(std::clamp(sample, -1.0, 1.0) * INT16_MAX);
            append_little_endian(bytes, static_cast<std::uint16_t>(level), 2);
        }
    }
    save(path, bytes);
}

void append_little_endian(std::string& bytes, std::uint64_t value, int width) {
    for (int i = 0; i < width; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
}

} // namespace tutti::demos
