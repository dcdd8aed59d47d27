#include "charts/formats/stepmania/chart_header.h"

#include "charts/formats/stepmania/cell.h"
#include "charts/formats/stepmania/dialect.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::stepmania {
namespace {

struct StepsType {
    std::string_view name;
    /// A character a lane: the panel's place on a numeric keypad, `k` for a key or `s` for a turntable.
    std::string_view panels;
};

/// In the order of `Panel`.
constexpr std::string_view panel_symbols = "428617593ks";

constexpr auto steps_types = std::to_array<StepsType>({
    {"dance-single", "4286"},
    {"dance-double", "42864286"},
    {"dance-couple", "42864286"},
    {"dance-routine", "42864286"},
    {"dance-solo", "472896"},
    {"dance-threepanel", "729"},
    {"pump-single", "17593"},
    {"pump-halfdouble", "593175"},
    {"pump-double", "1759317593"},
    {"pump-couple", "1759317593"},
    {"pump-routine", "1759317593"},
    {"techno-single4", "4286"},
    {"techno-single5", "17593"},
    {"techno-single8", "14728963"},
    {"techno-double4", "42864286"},
    {"techno-double5", "1759317593"},
    {"techno-double8", "1472896314728963"},
    {"para-single", "47896"},
    {"para", "47896"},
    {"ds3ddx-single", "41782936"},
    {"maniax-single", "kkkk"},
    {"maniax-double", "kkkkkkkk"},
    {"kb7-single", "kkkkkkk"},
    {"ez2-single", "kkkkk"},
    {"ez2-single-hard", "kkkkk"},
    {"ez2-real", "kkkkkkk"},
    {"ez2-double", "kkkkkkkkkk"},
    {"bm-single5", "kkkkks"},
    {"bm-versus5", "kkkkks"},
    {"bm-double5", "kkkkkskkkkks"},
    {"bm-single7", "skkkkkkk"},
    {"bm-versus7", "skkkkkkk"},
    {"bm-double7", "skkkkkkkkkkkkkks"},
    {"pnm-five", "kkkkk"},
    {"pnm-nine", "kkkkkkkkk"},
    {"kickbox-human", "kkkk"},
    {"kickbox-quadarm", "kkkk"},
    {"kickbox-insect", "kkkkkk"},
    {"kickbox-arachnid", "kkkkkkkk"},
});

constexpr std::array<std::string_view, 5> games_that_judge_each_note{"kb7", "ez2", "bm", "pnm", "kickbox"};
constexpr std::array<std::string_view, 11> badge_words{"NEW", "ANOTHER",    "PRO", "QUEST", "TRAIN", "HIDDEN",
                                                       "UCS", "HALFDOUBLE", "SP",  "DP",    "CO-OP"};

constexpr auto tier_names = std::to_array<std::pair<std::string_view, Tier>>({
    {"beginner", Tier::beginner},
    {"easy", Tier::easy},
    {"basic", Tier::easy},
    {"light", Tier::easy},
    {"medium", Tier::normal},
    {"another", Tier::normal},
    {"trick", Tier::normal},
    {"standard", Tier::normal},
    {"difficult", Tier::normal},
    {"hard", Tier::hard},
    {"ssr", Tier::hard},
    {"maniac", Tier::hard},
    {"heavy", Tier::hard},
    {"challenge", Tier::expert},
    {"smaniac", Tier::expert},
    {"expert", Tier::expert},
    {"oni", Tier::expert},
    {"edit", Tier::edit},
});

std::optional<Tier> tier_named(std::string_view name) {
    const auto* found = std::ranges::find_if(
        tier_names, [&](const auto& entry) { return equal_ignoring_case(entry.first, name); });
    return found == tier_names.end() ? std::nullopt : std::optional(found->second);
}

Tier tier_of(std::string_view difficulty, std::string_view description, double meter) {
    const std::optional<Tier> named = tier_named(difficulty);
    // Files older than the Challenge difficulty wrote it as a Hard chart's description.
    if (named == Tier::hard &&
        (equal_ignoring_case(description, "smaniac") || equal_ignoring_case(description, "challenge"))) {
        return Tier::expert;
    }
    const Tier by_meter = meter <= 1   ? Tier::beginner
                          : meter <= 3 ? Tier::easy
                          : meter <= 6 ? Tier::normal
                                       : Tier::hard;
    return named.value_or(tier_named(description).value_or(by_meter));
}

std::vector<std::string> badges_in(std::string_view description) {
    std::vector<std::string> badges;
    for (const std::string_view word : split_words(description)) {
        std::string badge = equal_ignoring_case(word, "coop") ? "CO-OP" : to_upper(word);
        if (std::ranges::count(badge_words, badge) > 0 && std::ranges::count(badges, badge) == 0) {
            badges.push_back(std::move(badge));
        }
    }
    return badges;
}

std::vector<Panel> panels_of(const Simfile& file, const ChartText& text, std::string_view style) {
    std::vector<Panel> panels;
    if (const auto* type = std::ranges::find(steps_types, style, &StepsType::name);
        type != steps_types.end()) {
        for (const char symbol : type->panels) {
            panels.push_back(static_cast<Panel>(panel_symbols.find(symbol)));
        }
        return panels;
    }
    const std::string_view place = style.empty() ? trim(text.rows) : text.tags.raw("stepstype");
    const int width = first_row_width(text.rows);
    if (width == 0 || width > limits::lanes) {
        file.warn(place, fmt::format("this chart is skipped: {} is no known steps type, and its rows are not "
                                     "1 to {} lanes wide",
                                     in_quotes(style), limits::lanes));
        return panels;
    }
    file.warn(place, fmt::format("{} is no known steps type; it gets the {} lanes of its first row",
                                 in_quotes(style), width));
    panels.assign(static_cast<std::size_t>(width), Panel::key);
    return panels;
}

/// `150`, `100-200`, `???`, or empty.
std::string read_display_bpm(const Simfile& file, const Tags& tags) {
    const Tag* tag = tags.find("displaybpm");
    if (tag == nullptr || tag->field(0).empty()) {
        return {};
    }
    if (tag->field(0) == "*") {
        return "???";
    }
    const double low = file.number(tag->field(0));
    const double high = tag->field(1).empty() ? low : file.number(tag->field(1));
    return low == high ? fmt::format("{:g}", low) : fmt::format("{:g}-{:g}", low, high);
}

} // namespace

Song read_song_header(const Simfile& file) {
    const Tags& tags = file.song();
    Song song{.title = tags.text("title"),
              .subtitle = tags.text("subtitle"),
              .artist = tags.text("artist"),
              .title_translit = tags.text("titletranslit"),
              .subtitle_translit = tags.text("subtitletranslit"),
              .artist_translit = tags.text("artisttranslit"),
              .genre = tags.text("genre"),
              .credit = tags.text("credit"),
              .origin = tags.text("origin"),
              .type = to_upper(tags.text("songtype")),
              .category = tags.text(
                  equal_ignoring_case(tags.raw("songcategory"), "use_genre") ? "genre" : "songcategory"),
              .display_bpm = read_display_bpm(file, tags),
              .selectable = !equal_ignoring_case(tags.raw("selectable"), "no"),
              .basic_only = equal_ignoring_case(tags.raw("selectable"), "easy")};
    if (const double start = file.number(tags, "samplestart").value_or(-1); start >= 0) {
        song.preview.start = from_seconds(start);
    }
    if (const double length = file.number(tags, "samplelength").value_or(0); length > 0) {
        song.preview.length = from_seconds(length);
    }
    return song;
}

std::string_view rows_in(std::string_view fields) {
    // They end at a colon like any field, but not at the one in an attack's `{mods:seconds}`.
    std::size_t searched = 0;
    for (std::size_t colon = fields.find(':'); colon != std::string_view::npos;
         colon = fields.find(':', searched)) {
        const std::string_view before = fields.substr(searched, colon - searched);
        const std::size_t last = before.find_last_of("{}\n");
        if (last == std::string_view::npos || before[last] != '{') {
            return fields.substr(0, colon);
        }
        searched = colon + 1;
    }
    return fields;
}

std::optional<ChartText> chart_of_fields(const Simfile& file, const Tag& notes) {
    constexpr std::array names{"stepstype", "description", "difficulty", "meter", "radarvalues"};
    const auto rows = notes.from_field(names.size());
    if (!rows) {
        file.warn(notes.value,
                  "this chart is skipped: #NOTES takes type:description:difficulty:meter:radar:rows, "
                  "except after the #NOTEDATA of an .ssc");
        return std::nullopt;
    }
    ChartText chart{.rows = trim(rows_in(*rows))};
    for (std::size_t index = 0; index < names.size(); ++index) {
        chart.tags.all.push_back({names[index], notes.field(index)});
    }
    return chart;
}

std::optional<Chart> read_chart_header(const Simfile& file, const ChartText& text) {
    const Tags& tags = text.tags;
    Chart chart;
    chart.style = to_lower(tags.text("stepstype"));
    if (chart.style == "lights-cabinet") {
        file.not_played(tags.raw("stepstype"), "charts for a cabinet's lights are left out");
        return std::nullopt;
    }
    chart.lanes.panels = panels_of(file, text, chart.style);
    chart.lanes.count = static_cast<int>(chart.lanes.panels.size());
    if (chart.lanes.count == 0) {
        return std::nullopt;
    }
    const std::string game = chart.style.substr(0, chart.style.find('-'));
    chart.keeps_encoder_delay = true;
    chart.rules = game == "pump" ? "pump" : "stepmania";
    chart.judged_by_row = std::ranges::count(games_that_judge_each_note, game) == 0;

    const std::string description = tags.text("description");
    chart.difficulty = tags.text("difficulty");
    chart.level = file.number(tags, "meter").value_or(1);
    chart.tier = tier_of(chart.difficulty, description, chart.level);
    chart.name = tags.raw("chartname").empty() ? description : tags.text("chartname");
    chart.credit = tags.text("credit");
    chart.display_bpm = read_display_bpm(file, tags);
    if (file.dialect().has_badges) {
        chart.badges = badges_in(description);
    }
    const std::vector<std::string_view> radar = split(tags.raw("radarvalues"), ',');
    for (std::size_t axis = 0; axis < std::min(chart.radar.size(), radar.size()); ++axis) {
        chart.radar.at(axis) = parse_number(radar[axis]).value_or(0);
    }
    chart.metadata = tags.metadata();
    return chart;
}

void narrow_half_double(Chart& chart) {
    constexpr int double_lanes = 10;
    constexpr int outer_lanes = 2;
    const auto is_inside = [](const Note& note) {
        return note.lane >= outer_lanes && note.lane < double_lanes - outer_lanes;
    };
    if (chart.lanes.count == double_lanes && std::ranges::count(chart.badges, "HALFDOUBLE") > 0 &&
        std::ranges::all_of(chart.notes->in_memory(), is_inside)) {
        chart.lanes.hidden_at_edges = outer_lanes;
    }
}

} // namespace tutti::charts::stepmania
