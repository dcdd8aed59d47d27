#include "game/library/songs/search.h"

#include "engine/base/text.h"
#include "game/library/songs/fold_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace tutti::library {

/// `level`, `>=` and `10`.
struct Search::Term {
    std::string_view name;
    std::string_view sign;
    std::string_view value;
};

namespace {

constexpr std::string_view term_signs = "<>=!:";
/// A chart that has no level meets no term about levels.
constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

struct ChartMeasure {
    std::string_view name;
    double (*of)(const ChartEntry&);
    std::string_view example;
};

/// Each is rounded as song select shows it.
constexpr auto chart_measures = std::to_array<ChartMeasure>({
    {"level", [](const ChartEntry& chart) { return chart.level > 0 ? chart.level : unmeasured; }, "10"},
    {"bpm", [](const ChartEntry& chart) { return std::round(double{chart.highest_bpm}); }, "180"},
    {"length", [](const ChartEntry& chart) { return std::floor(to_seconds(chart.length)); }, "2:30"},
    {"notes", [](const ChartEntry& chart) { return static_cast<double>(chart.note_count); }, "500"},
    {"lanes", [](const ChartEntry& chart) { return static_cast<double>(chart.lanes); }, "4"},
    {"keys", [](const ChartEntry& chart) { return static_cast<double>(chart.lanes); }, "4"},
});

struct StandingWord {
    std::string_view word;
    Standing least;
    Standing most;
};

constexpr auto standing_words = std::to_array<StandingWord>({
    {"unplayed", Standing::unplayed, Standing::unplayed},
    {"played", Standing::failed, Standing::all_perfect},
    {"failed", Standing::failed, Standing::failed},
    {"uncleared", Standing::unplayed, Standing::failed},
    {"cleared", Standing::cleared, Standing::all_perfect},
    {"fullcombo", Standing::full_combo, Standing::all_perfect},
    {"allperfect", Standing::all_perfect, Standing::all_perfect},
});

/// In the order of `SearchedText::Field`.
constexpr std::array<std::string_view, 4> field_names{"title", "artist", "pack", "genre"};

/// Takes letters off the front up to a space, or up to the quote that closes an opening one.
std::string_view take_value(std::string_view& text) {
    const bool is_quoted = text.starts_with('"');
    text.remove_prefix(is_quoted ? 1 : 0);
    const std::string_view value = text.substr(0, text.find(is_quoted ? '"' : ' '));
    text.remove_prefix(std::min(value.size() + 1, text.size()));
    return value;
}

/// Takes the letters off the front that come before `end`, and the spaces after them.
std::string_view take_until(std::string_view& text, std::size_t end) {
    const std::string_view taken = text.substr(0, end);
    text = trim(text.substr(taken.size()));
    return taken;
}

/// `12`, `28+` or `2:30`.
std::optional<double> amount_in(std::string_view text) {
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        const auto minutes = parse_number(text.substr(0, colon));
        const auto seconds =
            colon + 1 == text.size() ? std::optional(0.0) : parse_number(text.substr(colon + 1));
        return minutes && seconds ? std::optional(60 * *minutes + *seconds) : std::nullopt;
    }
    const bool has_plus = text.ends_with('+');
    const auto number = parse_number(text.substr(0, text.size() - (has_plus ? 1 : 0)));
    return number && has_plus ? *number + 0.5 : number;
}

/// A whole number stands for its fractions too where it is to be equalled: level 28 takes in 28+.
bool is_within_amounts(double value, double least, double most) {
    return value >= least && (most == std::floor(most) ? std::floor(value) : value) <= most;
}

} // namespace

SearchedText::SearchedText(const SongEntry& song) {
    const auto add = [this](std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts) {
            text_.append(fold_text(part)).append("\n");
        }
        return text_.size();
    };
    starts_ = {0, add({song.title, song.subtitle, song.title_translit, song.subtitle_translit}),
               add({song.artist, song.artist_translit}), add({song.pack}), add({song.genre})};
    add({song.credit});
    for (const ChartEntry& chart : song.charts) {
        add({chart.credit});
    }
}

std::string_view SearchedText::of(Field field) const {
    const auto index = static_cast<std::size_t>(field);
    const std::string_view all = text_;
    return field == Field::any ? all
                               : all.substr(starts_.at(index), starts_.at(index + 1) - starts_.at(index));
}

Search::Search(std::string_view typed, const Lookups& lookups) {
    const std::string folded = fold_text(typed);
    for (std::string_view text = trim(folded); !text.empty(); text = trim(text)) {
        std::string_view rest = text;
        Term term;
        term.name = take_until(rest, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        term.sign = take_until(rest, rest.find_first_not_of(term_signs));
        term.value = take_value(rest);
        if (!term.sign.empty() && (add_comparison(term) || add_naming(term, lookups))) {
            text = rest;
            continue;
        }
        const bool is_quoted = text.starts_with('"');
        if (const std::string_view word = take_value(text); is_quoted || !add_standing(word, lookups)) {
            words_.emplace_back(SearchedText::Field::any, word);
        }
    }
}

bool Search::finds(const SongEntry& song, const SearchedText& text) const {
    const auto has = [&text](const auto& word) {
        return text.of(word.first).find(word.second) != std::string_view::npos;
    };
    return mistake_.empty() && std::ranges::all_of(words_, has) &&
           std::ranges::any_of(song.charts, [this](const ChartEntry& chart) { return asks_for(chart); });
}

bool Search::asks_for(const ChartEntry& chart) const {
    return std::ranges::all_of(chart_tests_, [&chart](const auto& test) { return test(chart); });
}

bool Search::add_standing(std::string_view word, const Lookups& lookups) {
    const auto found = std::ranges::find(standing_words, word, &StandingWord::word);
    if (found == standing_words.end()) {
        return false;
    }
    chart_tests_.emplace_back([wanted = *found, standing_of = lookups.standing](const ChartEntry& chart) {
        const Standing standing = standing_of(chart);
        return standing >= wanted.least && standing <= wanted.most;
    });
    return true;
}

bool Search::add_comparison(const Term& term) {
    const auto measure = std::ranges::find(chart_measures, term.name, &ChartMeasure::name);
    if (measure == chart_measures.end() || term.value.empty()) {
        return measure != chart_measures.end();
    }
    const std::size_t dash = term.value.find('-');
    const std::optional<double> first = amount_in(term.value.substr(0, dash));
    const std::optional<double> last =
        dash >= term.value.size() - 1 ? first : amount_in(term.value.substr(dash + 1));
    if (!first || !last) {
        mistake_ = fmt::format("{0} takes a number, as in {0}>{1}", term.name, measure->example);
        return true;
    }
    const auto has = [&term](char sign) { return term.sign.find(sign) != std::string_view::npos; };
    const bool takes_lower = has('<') || has('!');
    const bool takes_higher = has('>') || has('!');
    const bool takes_equal = !has('!') && (has('=') || takes_lower == takes_higher);
    chart_tests_.emplace_back([=, of = measure->of, least = std::min(*first, *last),
                               most = std::max(*first, *last)](const ChartEntry& chart) {
        const double value = of(chart);
        if (takes_lower == takes_higher) {
            return !std::isnan(value) && is_within_amounts(value, least, most) == takes_equal;
        }
        return (takes_lower ? value < most : value > least) ||
               (takes_equal && is_within_amounts(value, least, most));
    });
    return true;
}

bool Search::add_naming(const Term& term, const Lookups& lookups) {
    if (term.sign != ":" && term.sign != "=") {
        return false;
    }
    if (const auto field = std::ranges::find(field_names, term.name); field != field_names.end()) {
        words_.emplace_back(static_cast<SearchedText::Field>(field - field_names.begin()), term.value);
    } else if (term.name == "game") {
        std::vector<std::string_view> named = lookups.rules_named(term.value);
        if (named.empty()) {
            mistake_ = fmt::format("No game is called {}; try game:dance", term.value);
        }
        chart_tests_.emplace_back([rules = std::move(named)](const ChartEntry& chart) {
            return std::ranges::find(rules, chart.rules) != rules.end();
        });
    } else if (term.name == "difficulty") {
        chart_tests_.emplace_back([start = std::string(term.value)](const ChartEntry& chart) {
            return equal_ignoring_case(std::string_view(chart.difficulty).substr(0, start.size()), start);
        });
    } else {
        return false;
    }
    return true;
}

} // namespace tutti::library
