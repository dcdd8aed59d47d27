#include "game/cli/convert.h"

#include "charts/chart_choice.h"
#include "engine/base/text.h"
#include "game/cli/exit_status.h"
#include "game/cli/open_song.h"
#include "game/cli/play_request.h"
#include "game/cli/progress_line.h"

#include <fmt/core.h>

#include <iostream>

namespace tutti::cli {
namespace {

namespace funkin = charts::funkin;

std::vector<funkin::Loss> convert_with_progress(const charts::Song& song, const charts::Chart& chart,
                                                const ConvertOptions& options) {
    ProgressLine line("Converting");
    return funkin::convert(song, chart, options.target.value(), path_from_utf8(options.out),
                           options.force ? funkin::Overwrite::allowed : funkin::Overwrite::never,
                           [&line](double done) { line.update(done); });
}

} // namespace

int run_convert(const ConvertOptions& options) {
    const std::optional<charts::Song> song = open_song(path_from_utf8(options.path));
    if (!song) {
        return exit_failed;
    }
    const charts::Chart& chart =
        song->charts[options.chart.empty() ? 0 : resolve_chart_flag(*song, options.chart)];
    for (const funkin::Loss& loss : convert_with_progress(*song, chart, options)) {
        const std::string times = loss.count > 1 ? fmt::format(" ({} times)", loss.count) : "";
        print_diagnostics({{.file = chart.files.front(),
                            .severity = charts::Severity::warning,
                            .rule = "conversion-loss",
                            .message = loss.what + times}});
    }
    std::cout << printable(
                     fmt::format("Wrote {} {} to {}", song->title, charts::choice_name(chart), options.out))
              << '\n';
    return exit_done;
}

} // namespace tutti::cli
