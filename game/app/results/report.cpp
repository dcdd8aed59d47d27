#include "game/app/results/report.h"

#include "engine/base/text.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

namespace tutti::app {

std::vector<Figure> figures_of(const play::Result& result) {
    std::vector<Figure> figures{
        {"MAX COMBO", ui::grouped(static_cast<std::int64_t>(result.tally.max_combo))}};
    if (result.extras.ex_score) {
        figures.push_back({"EX SCORE", ui::percent_words(*result.extras.ex_score)});
    }
    if (!result.rules->gauge.empty()) {
        figures.push_back({std::string(result.rules->gauge),
                           fmt::format("{}%", static_cast<int>(result.tally.life * 100))});
    }
    if (!result.rules->finale.empty()) {
        figures.push_back(
            {to_upper(result.rules->finale), result.extras.ensemble_succeeded ? "Success" : "–"});
    }
    return figures;
}

std::string standing_of(const Report& report) {
    if (report.result.of_other_chart) {
        return "Replay of another chart";
    }
    if (report.is_unsaved) {
        return "Not saved";
    }
    if (!report.setup.is_live() && report.date.empty()) {
        return report.setup.options.autoplay ? "Autoplay" : "Replay";
    }
    if (!report.previous_best || (report.is_new_best && report.previous_best->failed)) {
        return report.is_new_best ? "First clear" : "";
    }
    const std::int64_t gain = report.result.tally.score - report.previous_best->score;
    const std::string difference = (gain < 0 ? "−" : "+") + ui::grouped(gain < 0 ? -gain : gain);
    return report.is_new_best
               ? difference
               : fmt::format("Best {}  ({})", ui::grouped(report.previous_best->score), difference);
}

std::string conditions_of(const stage::PlaySetup& setup) {
    const play::PlayOptions& options = setup.options;
    const std::string_view arranged = play::words_for(setup.arrangement.kind);
    return ui::dotted(
        {options.rules->name == setup.chart().rules ? "" : fmt::format("{} rules", options.rules->title),
         options.rate == 1 ? "" : fmt::format("{:g}×", options.rate), options.mirror ? "Mirror" : "",
         arranged.empty() ? "" : fmt::format("{} {}", arranged, setup.arrangement.seed)});
}

} // namespace tutti::app
