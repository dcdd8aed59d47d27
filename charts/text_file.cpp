#include "charts/text_file.h"

#include "charts/encodings.h"
#include "charts/limits.h"
#include "engine/base/archived_file.h"
#include "engine/base/shared_file.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <sstream>

namespace tutti::charts {
namespace {

/// A file that is UTF-8 this far is taken to be so throughout, which spares a huge one a second pass.
constexpr std::uintmax_t checked_bytes = std::uintmax_t{4} << 20;
constexpr std::size_t longest_character = 4;

std::string read_start(std::istream& stream, std::uintmax_t count) {
    std::string bytes(count, '\0');
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    stream.clear();
    stream.seekg(0);
    return bytes;
}

/// An editor wrote it, and so it is UTF-8.
std::unique_ptr<std::istream> open_archived(const std::filesystem::path& file) {
    auto stream = std::make_unique<std::istringstream>();
    try {
        stream->str(read_archived(file));
    } catch (const std::runtime_error&) {
        stream->setstate(std::ios::failbit);
    }
    return stream;
}

} // namespace

TextFile open_text(const std::filesystem::path& file, std::uintmax_t wanted) {
    std::error_code error;
    // This fails for all but regular files, so a pipe or a device is never opened.
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error && is_archived(file)) {
        return {open_archived(file)};
    }
    auto stream = std::make_unique<SharedFile>(error ? nullptr : open_shared(file));
    if (stream->fail()) {
        return {std::move(stream)};
    }
    wanted = std::min(wanted, size);
    const std::string start = read_start(*stream, std::min(wanted, checked_bytes));
    const std::size_t valid = end_of_utf8(start);
    const std::size_t cut_short = start.size() < size ? longest_character - 1 : 0;
    if (valid + cut_short >= start.size() || wanted > limits::text_bytes) {
        return {std::move(stream)};
    }
    // Detection is slow, so it gets the part where the foreign text begins.
    constexpr std::size_t sample_bytes = std::size_t{64} << 10;
    const std::string_view sample =
        std::string_view(start).substr(valid < sample_bytes / 2 ? 0 : valid - sample_bytes / 2, sample_bytes);
    std::string encoding = encoding_of(sample);
    std::optional<std::string> text = to_utf8(read_start(*stream, wanted), encoding, wanted < size);
    if (!text) {
        return {std::move(stream)};
    }
    return {std::make_unique<std::istringstream>(std::move(*text)), std::move(encoding)};
}

std::size_t end_of_utf8(std::string_view text) {
    // Charts are nearly all ASCII, which is many times quicker to pass over in words than to decode.
    constexpr std::uint64_t high_bits = 0x8080'8080'8080'8080;
    const auto* const bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    std::size_t place = 0;
    while (place < text.size()) {
        std::uint64_t word = high_bits;
        if (text.size() - place >= sizeof word) {
            std::memcpy(&word, bytes + place, sizeof word);
        }
        utf8proc_int32_t character = 0;
        const auto left = static_cast<utf8proc_ssize_t>(text.size() - place);
        const utf8proc_ssize_t length = (word & high_bits) == 0
                                            ? utf8proc_ssize_t{sizeof word}
                                            : utf8proc_iterate(bytes + place, left, &character);
        if (length < 0) {
            break;
        }
        place += static_cast<std::size_t>(length);
    }
    return place;
}

} // namespace tutti::charts
