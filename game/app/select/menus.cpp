#include "game/app/select/menus.h"

#include "engine/base/text.h"
#include "game/app/results/result_card.h"
#include "game/app/select/choices.h"
#include "game/app/select/labels.h"
#include "game/app/settings/setting_option.h"
#include "game/ui/widgets/menu_action.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

/// The neighbour of `current` in a ring of values.
template <typename Value>
Value next_in_ring(const std::vector<Value>& ring, const Value& current, int direction) {
    const auto place = static_cast<std::size_t>(std::ranges::find(ring, current) - ring.begin());
    return ring[ui::stepped_round(place, direction, ring.size())];
}

std::string_view game_title(const library::SongQuery& query, std::string_view if_none) {
    return query.game ? games::all()[*query.game]->title : if_none;
}

/// The command that opens a menu closes it too.
ui::DialogContent menu_of(Command command, const std::function<void()>& close, std::string title,
                          std::string detail, std::vector<ui::Option> options = {}) {
    const auto shortcut = [command, close](const InputEvent& event) {
        const bool closes = command_of(event) == command;
        if (closes) {
            close();
        }
        return closes;
    };
    return {.title = std::move(title),
            .detail = std::move(detail),
            .options = std::move(options),
            .back = close,
            .outside_goes_back = true,
            .shortcut = shortcut};
}

using QueryChange = std::function<void(library::SongQuery&, int direction)>;

ui::Option query_option(std::string label, Selection& selection, std::function<std::string()> value,
                        QueryChange change) {
    return {.label = std::move(label),
            .value = std::move(value),
            .adjust = [&selection, change = std::move(change)](int direction) {
                library::SongQuery query = selection.query();
                change(query, direction);
                selection.set_query(std::move(query));
            }};
}

std::string sentence_case(std::string_view words) {
    return words == "bpm" ? "BPM" : to_upper(words.substr(0, 1)).append(words.substr(1));
}

ui::Option facet_option(Selection& selection, library::Facet facet, std::vector<std::string> ring) {
    ring.emplace(ring.begin());
    const auto chosen = [facet](const library::SongQuery& query) {
        return query.facets.contains(facet) ? query.facets.at(facet) : std::string();
    };
    return query_option(
        sentence_case(library::facet_names.at(static_cast<std::size_t>(facet))), selection,
        [&query = selection.query(), chosen] { return chosen(query).empty() ? "All" : chosen(query); },
        [facet, chosen, ring = std::move(ring)](library::SongQuery& query, int direction) {
            const std::string next = next_in_ring(ring, chosen(query), direction);
            query.facets.erase(facet);
            if (!next.empty()) {
                query.facets[facet] = next;
            }
        });
}

std::string_view sort_name(library::SongSort sort) {
    return library::song_sort_names.at(static_cast<std::size_t>(sort));
}

} // namespace

ui::DialogContent options_menu(profile::Settings& settings, const library::ChartEntry& chart,
                               const std::function<void()>& close) {
    const games::Game& game = games::game_of(chart.rules);
    std::vector<ui::Option> options;
    const auto offer = [&](const auto&... members) {
        (options.push_back(option_for(profile::setting_of(settings, &members), settings)), ...);
    };
    offer(settings.of(game).playfield);
    const games::Game* playfield = settings.of(game).playfield;
    const games::Game& drawn_on = playfield != nullptr ? *playfield : game;
    offer(settings.of(drawn_on).speed);
    options.back().label = fmt::format("{} speed", drawn_on.title);
    if (game.rule_sets.size() > 1) {
        offer(settings.of(game).rules);
    }
    if (!chart.modes.empty()) {
        offer(settings.mode);
    }
    offer(settings.autoplay, settings.practice, settings.no_fail, settings.mirror, settings.arrangement,
          settings.rate);
    options.back().accept = [&settings] { settings.rate = 1; };
    options.push_back({.label = "Done", .accept = close});
    return menu_of(Command::options, close, "Options",
                   fmt::format("Playfield and rules hold for all {} charts", game.title), std::move(options));
}

std::string options_summary(const profile::Settings& settings, const library::ChartEntry& chart) {
    const games::Game& game = games::game_of(chart.rules);
    const games::Game* playfield = settings.of(game).playfield;
    const play::RuleSet& rules = rules_for(settings, chart.rules);
    const games::Game& mode = games::game_of(as_played(settings, chart).rules);
    return ui::dotted(
        {settings.autoplay ? "Autoplay" : "", settings.practice ? "Practice" : "",
         playfield == nullptr || playfield == &game ? "" : fmt::format("{} playfield", playfield->title),
         rules.name == chart.rules ? "" : fmt::format("{} rules", rules.title),
         &mode == &game ? "" : fmt::format("Played as {}", mode.title), settings.no_fail ? "No-fail" : "",
         settings.mirror ? "Mirror" : "", play::words_for(settings.arrangement),
         settings.rate == 1 ? "" : fmt::format("{:.2f}×", settings.rate)});
}

ui::DialogContent filter_menu(Selection& selection, const library::SongIds& favourites,
                              const library::HiddenSongs& hidden, const std::function<void()>& close) {
    using library::SongQuery;
    const SongQuery& now = selection.query();
    const auto next_sort = [](SongQuery& query, int direction) {
        query.sort = static_cast<library::SongSort>(ui::stepped_round(
            static_cast<std::size_t>(query.sort), direction, library::song_sort_names.size()));
    };
    std::vector<ui::Option> options{
        query_option(
            "Sort by", selection, [&now] { return sentence_case(sort_name(now.sort)); }, next_sort),
        query_option(
            "Show", selection, [&now] { return now.among != nullptr ? "Favourites" : "All songs"; },
            [&favourites](SongQuery& query, int) {
                query.among = query.among != nullptr ? nullptr : &favourites;
            }),
        query_option(
            "Game", selection, [&now] { return std::string(game_title(now, "All")); },
            [](SongQuery& query, int direction) {
                std::vector<std::optional<std::size_t>> ring{std::nullopt};
                std::ranges::transform(games::all(), std::back_inserter(ring), &games::Game::place);
                query.game = next_in_ring(ring, query.game, direction);
            })};
    for (std::size_t index = 0; index < library::facet_names.size(); ++index) {
        const auto facet = static_cast<library::Facet>(index);
        std::vector<std::string> values = selection.catalogue()->values_of(facet, hidden);
        if (!values.empty()) {
            options.push_back(facet_option(selection, facet, std::move(values)));
        }
    }
    options.push_back({.label = "Clear filters", .accept = [&selection, &now] {
                           selection.set_query({.text = now.text, .sort = now.sort});
                       }});
    options.push_back({.label = "Done", .accept = close, .value = [&selection] {
                           return ui::counted(selection.songs().size(), "song");
                       }});
    return menu_of(Command::filter, close, "Sort and filter",
                   "Ctrl with up and down, or the triggers, jump by section", std::move(options));
}

std::string filter_summary(const Selection& selection) {
    const library::SongQuery& query = selection.query();
    std::string text = ui::dotted(
        {fmt::format("{} by {}",
                     ui::counted(selection.songs().size(), query.among != nullptr ? "favourite" : "song"),
                     sort_name(query.sort)),
         game_title(query, "")});
    for (const auto& [facet, value] : query.facets) {
        text = ui::dotted({text, value});
    }
    return text;
}

ui::DialogContent command_menu(std::span<const Command> commands, const std::function<void(Command)>& run,
                               const std::function<void()>& quit, const std::function<void()>& close) {
    ui::DialogContent menu = menu_of(Command::menu, close, "Tutti", "Every game, one stage");
    for (const Command command : commands) {
        menu.options.push_back(
            {.label = std::string(info_of(command).label), .accept = [run, command] { run(command); }});
    }
    menu.options.push_back({.label = "Quit", .accept = quit});
    return menu;
}

ui::DialogContent play_all_menu(const Selection& selection,
                                const std::function<void(bool shuffle, bool repeat)>& play,
                                const std::function<void()>& close) {
    return menu_of(Command::play_all, close, "Play all", filter_summary(selection),
                   {{.label = "In order, from this song", .accept = [play] { play(false, false); }},
                    {.label = "Shuffled", .accept = [play] { play(true, false); }},
                    {.label = "Shuffled, without end", .accept = [play] { play(true, true); }},
                    {.label = "Cancel", .accept = close}});
}

ui::DialogContent removal_question(const library::PackRemoval& removal, const std::function<void()>& remove,
                                   const std::function<void()>& close) {
    const std::size_t deleted = removal.song_count - removal.kept_count;
    std::string detail;
    if (deleted > 0) {
        detail =
            fmt::format("This deletes {} that Tutti installed ({:.1f} MB). ", ui::counted(deleted, "song"),
                        std::max(static_cast<double>(removal.bytes) / 1e6, 0.1));
    }
    if (removal.kept_count > 0) {
        detail += fmt::format("This takes {} off the list without deleting {}; Folders can put {} back. ",
                              ui::counted(removal.kept_count, deleted > 0 ? "more song" : "song"),
                              removal.kept_count == 1 ? "its files" : "their files",
                              removal.kept_count == 1 ? "it" : "them");
    }
    ui::DialogContent question = menu_of(
        Command::remove_pack, close, fmt::format("Remove {}?", removal.name), detail + "Your scores stay.",
        {{.label = "Keep it", .accept = close},
         {.label = fmt::format("{} {}", deleted > 0 ? "Delete" : "Remove", removal.name), .accept = remove}});
    question.width = 680;
    return question;
}

ui::DialogContent scores_menu(std::vector<profile::SavedScore> scores,
                              const std::function<void(const profile::SavedScore&)>& open,
                              const std::function<void()>& close) {
    ui::DialogContent menu = menu_of(Command::scores, close, "Scores",
                                     scores.empty() ? "Finish this chart to save one"
                                                    : "Choose one for its results and its replay");
    menu.width = scores.empty() ? 500 : 900;
    // Only scores of the same rules, rate and arrangement compare.
    std::ranges::stable_sort(scores, std::greater{}, [](const profile::SavedScore& score) {
        return std::tuple(score.result.rules->name, score.result.rules.number, -score.rate,
                          -static_cast<int>(score.arrangement.kind), score.result.tally.score);
    });
    for (const profile::SavedScore& score : scores) {
        menu.options.push_back(
            {.label = ui::dotted({play::grade_of(score.result), ui::grouped(score.result.tally.score),
                                  lamp_words(play::lamp_of(score.result)), profile::conditions_of(score)}),
             .accept = [open, score] { open(score); },
             .value = [day = score.date.substr(0, score.date.find('T'))] { return day; }});
    }
    menu.options.push_back({.label = "Done", .accept = close});
    return menu;
}

} // namespace tutti::app
