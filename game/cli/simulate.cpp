#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/play/result_json.h"
#include "game/stage/take.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

void print_result_text(const play::Result& result) {
    const auto row = [](std::string_view name, const auto& value) {
        std::cout << fmt::format("{:<11}{}\n", name, value);
    };
    const play::Tally& tally = result.tally;
    row("rules", result.rules->name);
    for (const auto& [verdict, name, count] : play::verdict_counts(result)) {
        row(name.key, count);
    }
    row("max combo", fmt::format("{}{}", tally.max_combo, tally.full_combo ? " (full combo)" : ""));
    row("score", tally.score);
    row("accuracy", ui::percent_words(tally.accuracy));
    if (result.extras.ex_score) {
        row("EX score", ui::percent_words(*result.extras.ex_score));
    }
    if (const std::optional<std::string_view> rank = play::rank_of(result)) {
        row("rank", *rank);
    }
    row("grade", fmt::format("{}{}", play::grade_of(result), tally.failed ? " (failed)" : ""));
    row("offset",
        fmt::format("{:+.1f} ms, deviation {:.1f} ms", result.timing.mean_ms, result.timing.stddev_ms));
    if (result.pauses > 0) {
        row("pauses", result.pauses);
    }
    if (result.of_other_chart) {
        row("replay", "of another chart");
    }
}

} // namespace

int run_simulate(const SimulateOptions& options) {
    if (!options.request.autoplay && options.request.replay.empty()) {
        throw UsageError("simulate needs --autoplay or --replay FILE");
    }
    const play::Result result =
        stage::Take(open_setup(options.request)).conclude(stage::Outcome::Ending::completed).result;
    if (std::ranges::all_of(result.tally.verdicts, [](auto count) { return count == 0; })) {
        print_warning("the player has no notes in what was played, so the result says nothing");
    }
    if (options.json) {
        JsonWriter json(std::cout);
        json.object([&] { play::write_result_fields(json, result); });
    } else {
        print_result_text(result);
    }
    return exit_done;
}

} // namespace tutti::cli
