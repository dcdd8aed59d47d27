#include "tests/support/media_files.h"

#include "tests/support/process.h"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>

namespace tutti::tests {

Path make_with_ffmpeg(const std::filesystem::path& output, std::string_view arguments) {
    std::vector<std::string> command{"ffmpeg", "-nostdin", "-v", "error", "-y"};
    std::istringstream words{std::string(arguments)};
    while (!(words >> std::ws).eof()) {
        const char quote = words.peek() == '"' ? '"' : '\'';
        words >> std::quoted(command.emplace_back(), quote, '\0');
    }
    command.push_back(utf8_of(output));
    output_of(command);
    return output;
}

Path make_click_track(const std::filesystem::path& output, double click, double length, int rate,
                      std::string_view options) {
    // Delaying a short pulse is far quicker than evaluating an expression for minutes of samples.
    constexpr double lead = 0.01;
    return make_with_ffmpeg(
        output, fmt::format("-f lavfi -i 'aevalsrc=0.8*exp(-((t-{})*5000)^2):s={}:d=0.02,adelay={:.0f}S,"
                            "apad=whole_dur={}' {}",
                            lead, rate, (click - lead) * rate, length, options));
}

Path make_signal(const std::filesystem::path& output, std::string_view expression, double length) {
    return make_with_ffmpeg(output,
                            fmt::format("-f lavfi -i \"aevalsrc='{}':s=48000:d={}\"", expression, length));
}

} // namespace tutti::tests
