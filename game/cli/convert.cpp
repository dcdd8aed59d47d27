#include "charts/chart_choice.h"
#include "charts/formats/formats.h"
#include "charts/formats/output.h"
#include "engine/base/text.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/cli/progress_line.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

std::vector<charts::Loss> convert_with_progress(const charts::Song& song, const charts::Chart& chart,
                                                const ConvertOptions& options) {
    ProgressLine line("Converting");
    return charts::write_chart(song, chart, *charts::format_named(options.format),
                               {.out = path_from_utf8(options.out),
                                .overwrites = options.force,
                                .progress = [&line](double done) { line.update(done); },
                                .lanes = options.lanes});
}

} // namespace

std::vector<std::string> convert_formats() {
    std::vector<std::string> names;
    for (const charts::Format* format : charts::formats()) {
        if (format->write != nullptr) {
            names.emplace_back(format->name);
        }
    }
    return names;
}

int run_convert(const ConvertOptions& options) {
    const charts::Song song = open_song(options.path);
    const charts::Chart& chart =
        song.charts[options.chart.empty() ? 0 : stage::chosen_chart(song, options.chart)];
    for (const charts::Loss& loss : convert_with_progress(song, chart, options)) {
        const std::string times = loss.count > 1 ? fmt::format(" ({} times)", loss.count) : "";
        print_diagnostics({{.file = chart.files.front(),
                            .severity = charts::Severity::warning,
                            .rule = "conversion-loss",
                            .message = loss.what + times}});
    }
    std::cout << printable(
                     fmt::format("Wrote {} {} to {}", song.title, charts::choice_name(chart), options.out))
              << '\n';
    return exit_done;
}

} // namespace tutti::cli
