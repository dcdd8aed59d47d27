#include "charts/encodings.h"

#include <iconv.h>
#include <uchardet.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

namespace tutti::charts {

std::string encoding_of(std::string_view sample) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

std::optional<std::string> to_utf8(std::string bytes, const std::string& encoding, bool is_cut_short) {
    // Text in Shift-JIS comes from Windows, where the byte of iconv's yen sign is a backslash.
    iconv_t opened = iconv_open("UTF-8", encoding == "SHIFT_JIS" ? "CP932" : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string text;
    std::array<char, 4096> chunk{};
    char* from = bytes.data();
    int failure = E2BIG;
    for (std::size_t left = bytes.size(); failure == E2BIG;) {
        char* to = chunk.data();
        std::size_t room = chunk.size();
        failure = iconv(opened, &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
        text.append(chunk.data(), to);
    }
    const bool is_sound = !encoding.empty() && (failure == 0 || (failure == EINVAL && is_cut_short));
    return is_sound ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace tutti::charts
