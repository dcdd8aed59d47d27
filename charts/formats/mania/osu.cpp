#include "charts/formats/mania/map_set.h"
#include "charts/formats/mania/osu_map.h"
#include "charts/formats/mania/writers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace tutti::charts::mania {

OsuText::OsuText(std::string_view whole) : text(whole), sections(sections_of(whole)) {
    constexpr std::string_view opening = "osu file format v";
    constexpr double old_shift_ms = 24;
    const std::string_view first = take_entry(whole);
    if (first.starts_with(opening) && parse_integer(first.substr(opening.size())).value_or(5) < 5) {
        shift_ms = old_shift_ms;
    }
}

std::string_view OsuText::value(std::string_view section, std::string_view key) const {
    std::string_view found;
    for_each_entry(section, [&](std::string_view line) {
        if (equal_ignoring_case(take_field(line, ':'), key)) {
            found = trim(line);
        }
    });
    return found;
}

namespace {

constexpr std::array<std::string_view, 4> mode_names{"standard", "taiko", "catch", "mania"};
constexpr long long mania_mode = 3;

bool has_objects(const OsuText& map) {
    return std::ranges::any_of(
        map.sections, [](const Section& section) { return equal_ignoring_case(section.name, "HitObjects"); });
}

/// Nothing for a mode that osu! does not have.
std::optional<long long> mode_of(const OsuText& map) {
    const std::string_view text = map.value("General", "Mode");
    const std::optional<long long> mode = text.empty() ? 0 : parse_integer(text);
    return mode && *mode >= 0 && *mode < std::ssize(mode_names) ? mode : std::nullopt;
}

bool is_of_other_mode(std::string_view text) {
    const OsuText map(text);
    return has_objects(map) && mode_of(map).value_or(mania_mode) != mania_mode;
}

/// If not, says why.
bool is_mania_map(const OsuText& map, const Source& source) {
    const std::optional<long long> mode = mode_of(map);
    const WrittenName written = map.written(map.value("General", "Mode"));
    if (map.sections.size() > most_sections) {
        source.error({}, fmt::format("the file has more than the limit of {} sections", most_sections));
        return false;
    }
    if (!has_objects(map)) {
        source.error({}, trim(map.text).empty() ? "the file is empty"
                                                : "this is not a whole osu! map: it has no [HitObjects]");
    } else if (!mode) {
        source.error(written.offset,
                     fmt::format("osu! has no mode '{}'; osu!mania is Mode: 3", written.text));
    } else if (*mode != mania_mode) {
        source.diagnostics().report(Severity::error, source.path(), static_cast<SourceOffset>(written.offset),
                                    fmt::format("this is an osu!{} map; Tutti plays osu!mania maps (Mode: 3)",
                                                mode_names.at(static_cast<std::size_t>(*mode))),
                                    other_game_rule);
    }
    return has_objects(map) && mode == mania_mode;
}

double number_in(const OsuText& map, const Source& source, std::string_view section, std::string_view key,
                 double otherwise) {
    const std::string_view text = map.value(section, key);
    const std::optional<double> number = parse_number(text);
    if (!number && !text.empty()) {
        source.warning(map.offset_of(text),
                       fmt::format("{} is '{}', which is no number; {} is used", key, text, otherwise));
    }
    return number.value_or(otherwise);
}

Metadata pairs_in(const OsuText& map, std::string_view section, Comments comments) {
    constexpr std::size_t most_pairs = 100;
    Metadata pairs;
    const auto add = [&](std::string_view line) {
        const std::string_view key = take_field(line, ':');
        if (!trim(line).empty() && pairs.size() < most_pairs) {
            pairs[to_lower(key)] = trim(line);
        }
    };
    map.for_each_entry(section, add, comments);
    return pairs;
}

void read_osu_titles(const OsuText& map, MapBuilder& builder) {
    Song& song = builder.song();
    song.metadata = pairs_in(map, "Metadata", Comments::whole_lines);
    const auto text = [&](std::string_view key, std::string_view or_else = {}) {
        const auto found = song.metadata.find(song.metadata.contains(key) ? key : or_else);
        return found == song.metadata.end() ? std::string() : found->second;
    };
    song.title = text("title", "titleunicode");
    song.artist = text("artist", "artistunicode");
    song.origin = text("source");
    builder.chart().difficulty = text("version");
    builder.chart().credit = text("creator");
    builder.chart().metadata = pairs_in(map, "Difficulty", Comments::anywhere);
}

Song read_osu_map(const Source& source, std::string_view text, const MapFiles& files) {
    const OsuText map(text);
    if (!is_mania_map(map, source)) {
        return {};
    }
    MapBuilder builder(source, files, "osu");
    read_osu_titles(map, builder);
    const auto difficulty = [&](std::string_view key, double otherwise, double least, double most) {
        return std::clamp(number_in(map, source, "Difficulty", key, otherwise), least, most);
    };
    builder.set_lanes(static_cast<int>(std::nearbyint(difficulty("CircleSize", 5, 1, most_osu_keys))));
    Chart& chart = builder.chart();
    chart.parameters = {{"overall_difficulty", difficulty("OverallDifficulty", 5, 0, 10)},
                        {"hp_drain", difficulty("HPDrainRate", 5, 0, 10)}};
    if (map.shift_ms != 0) {
        chart.parameters["replay_shift"] = map.shift_ms;
    }

    builder.set_music(map.written(map.value("General", "AudioFilename")), -music_lead);
    if (const double preview = number_in(map, source, "General", "PreviewTime", -1); preview >= 0) {
        builder.song().preview.start = from_ms(preview + map.shift_ms);
    }
    read_osu_events(map, builder);

    const OsuTiming timing(map, source);
    read_hit_objects(map, timing, difficulty("SliderMultiplier", 1.4, 0.4, 3.6), builder);
    timing.apply_to(chart, builder.end());
    return builder.finish();
}

Song read_osu(const Source& source, const ReadOptions& options) {
    return read_map_or_set(source, options, {".osu", read_osu_map, is_of_other_mode});
}

} // namespace

extern const Format osu_format{.name = "osu",
                               .extensions = ".osu .osz",
                               .pack_extension = ".osz",
                               .read = read_osu,
                               .write = write_osu,
                               .write_notes = write_osu_notes};

} // namespace tutti::charts::mania
