#include "engine/media/ffmpeg/handles.h"

#include "engine/media/media_error.h"

#include <array>
#include <mutex>

namespace tutti::engine::ffmpeg {

int check(int result, const std::filesystem::path& path, std::string_view doing) {
    if (result >= 0) {
        return result;
    }
    std::array<char, AV_ERROR_MAX_STRING_SIZE> reason{};
    av_strerror(result, reason.data(), reason.size());
    throw MediaError(path, std::string(doing) + ": " + reason.data());
}

void set_colours(SwsContext& scaler, int matrix, Range from, Range to) {
    constexpr int brightness = 0;
    constexpr int unit_gain = 1 << 16;
    const int* coefficients = sws_getCoefficients(matrix);
    sws_setColorspaceDetails(&scaler, coefficients, static_cast<int>(from), coefficients,
                             static_cast<int>(to), brightness, unit_gain, unit_gain);
}

void silence_log() {
    static std::once_flag once;
    std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

} // namespace tutti::engine::ffmpeg
