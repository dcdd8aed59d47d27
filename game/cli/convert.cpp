#include "game/cli/convert.h"

#include "charts/chart_choice.h"
#include "charts/text.h"
#include "game/cli/exit_status.h"
#include "game/cli/open_song.h"
#include "game/cli/play_request.h"

#include <fmt/core.h>

#include <iostream>

namespace tutti::cli {

int run_convert(const ConvertOptions& options) {
    namespace funkin = charts::funkin;
    const std::optional<charts::Song> song = open_song(options.path);
    if (!song) {
        return exit_failed;
    }
    const charts::Chart& chart =
        song->charts[options.chart.empty() ? 0 : resolve_chart_flag(*song, options.chart)];
    for (const funkin::Loss& loss :
         funkin::convert(*song, chart, options.target.value(), options.out,
                         options.force ? funkin::Overwrite::allowed : funkin::Overwrite::never)) {
        const std::string times = loss.count > 1 ? fmt::format(" ({} times)", loss.count) : "";
        print_diagnostics({{.file = chart.files.front(),
                            .severity = charts::Severity::warning,
                            .rule = "conversion-loss",
                            .message = loss.what + times}});
    }
    std::cout << charts::printable(
                     fmt::format("Wrote {} {} to {}", song->title, charts::choice_name(chart), options.out))
              << '\n';
    return exit_done;
}

} // namespace tutti::cli
