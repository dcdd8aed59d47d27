#include "game/app/clip/clip_screen.h"

#include "game/app/app.h"
#include "game/app/bands.h"
#include "game/stage/preferences.h"
#include "game/ui/figures.h"
#include "game/ui/widgets/backdrop.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

namespace tutti::app {
namespace {

struct ClipQuality {
    engine::PixelSize size;
    int fps = 0;
};
constexpr auto clip_qualities =
    std::to_array<ClipQuality>({{{1280, 720}, 60}, {{1920, 1080}, 60}, {{854, 480}, 30}, {{1280, 720}, 30}});
constexpr float clip_shape = 16.0F / 9;

stage::PlaySetup as_replayed(const Report& report) {
    stage::PlaySetup setup = report.setup;
    setup.replay = setup.options.autoplay ? nullptr : report.replay;
    return setup;
}

} // namespace

std::function<void()> clip_opener(ui::Shell& shell, const profile::Profile& profile, const Report& report) {
    ClipExporter* exporter = App::clips_of(shell);
    if (exporter == nullptr || !report.replay) {
        return {};
    }
    return [&shell, exporter, report, settings = profile.in_force(),
            preferences = stage::preferences_for(profile, report.setup)] {
        try {
            shell.open<ClipScreen>(shell, *exporter, report, settings, preferences);
        } catch (const std::exception& error) {
            shell.notify(fmt::format("Cannot make a clip of this: {}", error.what()));
        }
    };
}

ClipLayout::ClipLayout(const ui::Metrics& metrics) {
    constexpr float options_width = 380;
    constexpr float most_rows = 7;
    Rect room = ui::content_area(metrics).scaled(1 / metrics.scale);
    if (metrics.compact) {
        options = take_right(room, options_width, 8);
        heading = take_top(room, 48, 4);
        timeline = take_bottom(room, 68, 10);
    } else {
        heading = take_top(room, 64, 16);
        timeline = take_bottom(room, 110, 20);
        options = Rect::around(take_right(room, options_width, 20).centre(),
                               {options_width, most_rows * ui::OptionList::row_height + 20});
    }
    const float width = std::min(room.width, room.height * clip_shape);
    picture = Rect::around(room.centre(), {width, width / clip_shape});
}

ClipScreen::ClipScreen(ui::Shell& shell, ClipExporter& exporter, Report report, profile::Settings settings,
                       stage::Preferences preferences)
    : MenuScreen(shell), exporter_(exporter), report_(std::move(report)), settings_(std::move(settings)),
      stage_(shell, as_replayed(report_), std::move(preferences)),
      timeline_(report_.setup.options.from.value_or(SongTime{}), stage_.end_time()),
      list_(shell, make_options()) {
    if (report_.result.tally.failed && !report_.setup.no_fail && !report_.replay->inputs.empty()) {
        // Nobody played the rest.
        timeline_.move(Edge::to,
                       std::chrono::ceil<std::chrono::seconds>(report_.replay->inputs.back().time) + 2s);
    }
}

std::vector<ui::Option> ClipScreen::make_options() {
    const auto edge_row = [this](const char* label, Edge edge) {
        return ui::Option{.label = label,
                          .accept = [this, edge] { wanted_ = edge; },
                          .value = [this, edge] { return ui::clock_words(timeline_.at(edge)); },
                          .adjust = [this, edge](int direction) { nudge(edge, direction * 1s); }};
    };
    const auto quality_words = [this] {
        return fmt::format("{}p{}", clip_qualities.at(quality_).size.height, clip_qualities.at(quality_).fps);
    };
    const auto step_quality = [this](int direction) {
        quality_ = ui::stepped_round(quality_, direction, clip_qualities.size());
    };
    const auto length_words = [this] {
        const SongTime length = timeline_.at(Edge::to) - timeline_.at(Edge::from);
        return stage_.playing()
                   ? "Stop"
                   : ui::clock_words(std::chrono::round<SongTime>(length / report_.setup.options.rate));
    };
    std::vector<ui::Option> options{
        edge_row("From", Edge::from),
        edge_row("To", Edge::to),
        {.label = "Quality", .value = quality_words, .adjust = step_quality},
        {.label = "Play this part", .accept = [this] { toggle_playing(); }, .value = length_words},
        {.label = "Export", .accept = [this] { start_export(); }}};
    if (exporter_.is_busy()) {
        options.push_back(
            {.label = "Cancel export",
             .accept = [this] { exporter_.cancel(); },
             .value = [this] { return percent_ ? fmt::format("{}%", *percent_) : "None left"; }});
    }
    options.push_back({.label = "Back", .accept = [this] { close(); }});
    return options;
}

void ClipScreen::on_enter() {
    stage_.start();
    show(Edge::from);
}

void ClipScreen::on_leave() {
    shell_.playback().pause();
}

void ClipScreen::on_event(const InputEvent& event) {
    const ui::MenuAction action = ui::menu_action(event);
    const auto* pointer = event.as<PointerEvent>();
    if (const auto edge = pointer != nullptr ? timeline_.handle(*pointer, timeline_area_) : std::nullopt) {
        wanted_ = edge;
        list_.select(static_cast<std::size_t>(*edge));
    } else if (const ui::MenuSteps steps(action);
               steps.pages != 0 && list_.selected() <= std::size_t(Edge::to)) {
        nudge(static_cast<Edge>(list_.selected()), steps.pages * 10s);
        shell_.chime(ui::Effect::menu_move);
    } else if (action == ui::MenuAction::back) {
        back_out();
    } else if (ui::is_press(event, Key::space)) {
        toggle_playing();
    } else {
        list_.handle(event);
    }
}

void ClipScreen::on_step(HostTime now) {
    if (stage_.playing() && (stage_.time() >= timeline_.at(Edge::to) || stage_.interrupted())) {
        wanted_ = Edge::from;
    }
    if (const std::optional<Edge> edge = std::exchange(wanted_, std::nullopt)) {
        show(*edge);
    }
    stage_.step(now);
    percent_ = exporter_.is_busy() ? std::optional(exporter_.percent()) : std::nullopt;
    if (stage_.playing()) {
        animate_for();
    }
}

void ClipScreen::nudge(Edge edge, std::chrono::seconds by) {
    timeline_.move(edge, timeline_.at(edge) + by);
    wanted_ = edge;
}

void ClipScreen::toggle_playing() {
    const bool was_playing = stage_.playing();
    wanted_.reset();
    show(Edge::from);
    if (!was_playing) {
        stage_.resume(false);
    }
}

void ClipScreen::show(Edge edge) {
    // Judging more than this again at each step of a handle would hold it up. The export stays exact.
    constexpr charts::NoteIndex most_notes = 200'000;
    const stage::PlaySetup& setup = stage_.setup();
    const SongTime time = timeline_.at(edge);
    const bool skips_past = setup.chart().notes->summary().count > most_notes;
    stage_.pause();
    stage_.seek(time, skips_past ? time : setup.options.from);
}

void ClipScreen::start_export() {
    exporter_.add({.setup = report_.setup,
                   .replay = report_.replay,
                   .settings = settings_,
                   .chart_offset = stage_.preferences().chart_offset,
                   .from = timeline_.at(Edge::from),
                   .to = timeline_.at(Edge::to),
                   .size = clip_qualities.at(quality_).size,
                   .fps = clip_qualities.at(quality_).fps});
    close();
}

void ClipScreen::on_draw(Canvas& canvas, HostTime now) {
    const ui::Metrics metrics(canvas);
    const ClipLayout layout(metrics);
    canvas.layer(still_parts_, canvas.bounds(), {.opaque = true}, [&] {
        ui::draw_backdrop(canvas, games::game_of(report_.setup.options.rules->name).colour);
        ui::draw_card(canvas, layout.options.scaled(metrics.scale));
        const auto in_units = canvas.transform({.zoom = metrics.scale});
        canvas.box(layout.picture.inset(-3), 5, {.fill = theme::rule});
        canvas.text(ui::dotted({"Clip", report_.setup.song->title, report_.setup.chart().difficulty}),
                    layout.heading.at(0, 0.3F),
                    {.size = metrics.compact ? 22.0F : 32.0F,
                     .font = Font::heavy,
                     .colour = theme::ink,
                     .max_width = layout.heading.width});
        canvas.text("To be saved in " + folder_words_, layout.heading.at(0, 0.8F),
                    {.size = 15, .colour = theme::ink_soft, .max_width = layout.heading.width});
    });
    list_.draw(canvas, layout.options.inset(2, 10).scaled(metrics.scale), now);
    timeline_area_ = layout.timeline.scaled(metrics.scale);
    {
        const auto in_units = canvas.transform({.zoom = metrics.scale});
        timeline_.draw(canvas, layout.timeline, report_, stage_.time());
    }
    draw_picture(canvas, layout.picture.scaled(metrics.scale), now);
}

void ClipScreen::draw_picture(Canvas& canvas, const Rect& area, HostTime now) {
    // On a smaller screen the HUD would be laid out as on a phone.
    constexpr float least_width = 960;
    const Vec2 size = std::max(area.width, least_width * canvas.pixel_density()) * Vec2(1, 1 / clip_shape);
    const auto shrunk = canvas.transform({.translate = area.at(0, 0), .zoom = area.width / size.x});
    canvas.layer(picture_, Rect::between({}, size), {.key = ++frames_, .opaque = true}, [&] {
        const auto confined = canvas.viewport(size);
        stage_.picture().draw(canvas, now);
    });
}

} // namespace tutti::app
