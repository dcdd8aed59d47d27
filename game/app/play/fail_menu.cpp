#include "game/app/play/fail_menu.h"

#include "game/app/play/side_menu.h"
#include "game/app/results/result_card.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tutti::app {
namespace {

constexpr float fail_figures_height = 164;

/// How the play stood when it failed.
struct Downfall {
    play::Tally tally;
    SongTime reached{};
    SongTime length{};

    void operator()(Canvas& canvas, const Rect& area) const {
        const float share = stage::progress_between({}, length, reached);
        canvas.text(fmt::format("{}% of the way", static_cast<int>(share * 100)), {area.x, area.y + 14},
                    {.size = theme::body_size, .font = Font::heavy, .colour = theme::ink});
        canvas.text(fmt::format("{} / {}", ui::clock_words(reached), ui::clock_words(length)),
                    {area.right(), area.y + 14},
                    {.size = 15, .colour = theme::ink_soft, .align = Align::right});
        const Rect bar{area.x + 4, area.y + 38, area.width - 8, 0};
        canvas.line(bar.at(0, 0), bar.at(1, 0), 8, {.fill = theme::panel});
        canvas.line(bar.at(0, 0), bar.at(share, 0), 8,
                    {.fill = theme::coral, .glow = {theme::coral.faded(0.4F), 8}});
        const auto misses = tally.verdicts.at(static_cast<std::size_t>(play::Verdict::miss));
        const Rect row{area.x, area.y + 52, area.width, 52};
        draw_figures(canvas, row,
                     std::array{Figure{"SCORE", ui::grouped(tally.score)},
                                Figure{"ACCURACY", ui::percent_words(tally.accuracy)}});
        draw_figures(canvas, row.moved({0, row.height}),
                     std::array{Figure{"MAX COMBO", ui::grouped(static_cast<std::int64_t>(tally.max_combo))},
                                Figure{"MISSES", ui::grouped(static_cast<std::int64_t>(misses))}});
    }
};

} // namespace

void open_fail_menu(ui::Shell& shell, PlayScreen& play) {
    const auto retry = [&shell, &play](bool no_fail) {
        shell.close_above(play);
        play.retry(no_fail);
    };
    const auto quit = [&shell, &play] { shell.close(play); };
    const stage::Stage& stage = play.stage();
    const bool is_live = stage.setup().is_live();
    const SongTime length =
        std::max(std::min(stage.setup().chart().notes->summary().last, stage.end_time()), SongTime{});
    shell.chime(ui::Effect::game_over);
    shell.open<SideMenu>(
        shell,
        SideMenuContent{
            .title = "Game over",
            .title_colour = theme::coral,
            .detail = ui::dotted({stage.setup().song->title, stage.setup().chart().difficulty}),
            .body = Downfall{play.last_tally(), std::clamp(stage.time(), SongTime{}, length), length},
            .body_height = fail_figures_height,
            .options = {{.label = is_live ? "Retry" : "Watch again", .accept = [retry] { retry(false); }},
                        {.label = is_live ? "Retry with no-fail" : "Watch with no-fail",
                         .accept = [retry] { retry(true); }},
                        {.label = "Quit", .accept = quit}},
            .back = quit,
            .shortcut =
                [retry](const InputEvent& event) {
                    const bool retries = ui::is_press(event, ui::retry_key);
                    if (retries) {
                        retry(false);
                    }
                    return retries;
                },
            .deaf_for = 500ms,
            .on_right = false});
}

} // namespace tutti::app
