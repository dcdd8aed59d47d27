#include "tests/support/media_files.h"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

namespace tutti::tests {

std::filesystem::path make_with_ffmpeg(const std::filesystem::path& output, std::string_view arguments) {
    const auto command = fmt::format("ffmpeg -nostdin -v error -y {} '{}'", arguments, output.string());
    if (std::system(command.c_str()) != 0) {
        throw std::runtime_error("failed: " + command);
    }
    return output;
}

std::filesystem::path make_click_track(const std::filesystem::path& output, double click, double length,
                                       int rate, std::string_view options) {
    // Delaying a short pulse is far quicker than evaluating an expression for minutes of samples.
    constexpr double lead = 0.01;
    return make_with_ffmpeg(
        output, fmt::format("-f lavfi -i 'aevalsrc=0.8*exp(-((t-{})*5000)^2):s={}:d=0.02,adelay={:.0f}S,"
                            "apad=whole_dur={}' {}",
                            lead, rate, (click - lead) * rate, length, options));
}

std::filesystem::path make_signal(const std::filesystem::path& output, std::string_view expression,
                                  double length) {
    return make_with_ffmpeg(output,
                            fmt::format("-f lavfi -i \"aevalsrc='{}':s=48000:d={}\"", expression, length));
}

} // namespace tutti::tests
