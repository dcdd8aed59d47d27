#include "charts/formats/blank_sound.h"

#include "charts/text_file.h"

#include <ios>

namespace tutti::charts {

bool is_blank_sound(const std::filesystem::path& file) {
    constexpr std::streamsize wav_header_bytes = 44;
    const TextFile bytes = open_text(file, 0);
    return !bytes.stream->fail() && bytes.stream->ignore(wav_header_bytes + 1).gcount() <= wav_header_bytes;
}

} // namespace tutti::charts
