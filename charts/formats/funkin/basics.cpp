#include "charts/formats/funkin/basics.h"

#include "charts/formats/file_name.h"
#include "charts/formats/reach.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tutti::charts::funkin {
namespace {

/// `1500ms`: the unit is spelled out, since a bare number means seconds everywhere else.
class Milliseconds final : public TimeNotation {
public:
    std::string write(SongTime time, const TempoMap& tempo, int steps_per_beat) const override {
        const double beat = std::round(tempo.beat_at(time) * steps_per_beat) / steps_per_beat;
        return fmt::format("{}ms", in_milliseconds(tempo.time_at(beat)));
    }

    std::optional<SongTime> read(std::string_view text, const TempoMap& /*tempo*/) const override {
        const std::string lower = to_lower(trim(text));
        const auto number =
            lower.ends_with("ms") ? parse_number(lower.substr(0, lower.size() - 2)) : std::nullopt;
        return number ? checked_time(*number / 1000) : std::nullopt;
    }
};

} // namespace

Chart start_chart(const std::filesystem::path& file, std::string_view rules) {
    Chart chart{.files = {file},
                .rules = std::string(rules),
                .lanes = {.count = usual_keys, .sides = 2},
                .tempo = TempoMap(usual_bpm),
                .notation = std::make_shared<Milliseconds>()};
    chart.cast.characters = {{"bf", Role::player}, {"dad", Role::opponent}, {"gf", Role::dancer}};
    chart.cast.stage = "stage";
    set_speed(chart, 1);
    return chart;
}

SongTime length_of_steps(double steps, double bpm) {
    return from_seconds(std::max(steps, 0.0) / 4 * 60 / bpm);
}

void set_speed(Chart& chart, double speed) {
    chart.scroll.unit = ScrollUnit::pixels;
    chart.scroll.units_per_second = pixels_per_second * std::clamp(speed, 1 / fastest_speed, fastest_speed);
    chart.scroll.groups[0].position = Curve(0, chart.scroll.units_per_second);
}

void set_difficulty(Chart& chart, std::string difficulty) {
    chart.tier = tier_named(difficulty).value_or(Tier::special);
    chart.difficulty = std::move(difficulty);
}

void set_notes(Chart& chart, std::shared_ptr<const NoteStore> notes) {
    for (int side = chart.lanes.sides; side < limits::sides; ++side) {
        if (notes->summary().count_by_side.at(side) > 0) {
            chart.lanes.sides = side + 1;
        }
    }
    chart.notes = std::move(notes);
}

std::optional<CharacterIndex> character_called(std::string_view name) {
    const std::string word = to_lower(trim(name));
    if (word == "bf" || word == "boyfriend" || word == "player") {
        return player;
    }
    if (word == "dad" || word == "opponent") {
        return opponent;
    }
    return word == "gf" || word == "girlfriend" ? std::optional(dancer) : std::nullopt;
}

int beats_in(double rate) {
    constexpr double slowest = 1e6;
    return static_cast<int>(std::ceil(std::clamp(rate, 0.0, slowest)));
}

std::optional<Rgba> freeplay_colour(std::string_view text) {
    const char* const end = text.data() + text.size();
    Rgba colour = 0;
    const bool is_colour = text.size() == std::string_view("#RRGGBB").size() && text.starts_with('#') &&
                           std::from_chars(text.data() + 1, end, colour, 16).ptr == end;
    return is_colour ? std::optional(colour << 8 | 0xFF) : std::nullopt;
}

std::string song_id(std::string_view title) {
    std::string id;
    for (const char c : trim(title)) {
        if (is_space(c) || std::string_view("~&;:<>#").find(c) != std::string_view::npos) {
            id += '-';
        } else if (std::string_view(".,'\"%?!/\\").find(c) == std::string_view::npos) {
            id += to_lower(c);
        }
    }
    return id;
}

std::string difficulty_suffix(const Source& source, std::string_view title) {
    const std::filesystem::path& file = source.path();
    const std::string stem = to_lower(utf8_of(file.stem()));
    const std::array<std::string, 2> songs{song_id(title), to_lower(folder_name_of(file))};
    if (std::ranges::find(songs, stem) != songs.end()) {
        return {};
    }
    for (const std::string& song : songs) {
        if (!song.empty() && stem.starts_with(song + '-')) {
            return stem.substr(song.size() + 1);
        }
    }
    const std::size_t dash = stem.rfind('-');
    if (dash != std::string::npos && !source.reach().file(stem.substr(0, dash) + ".json").empty()) {
        return stem.substr(dash + 1);
    }
    return to_lower(split_file_name(file).difficulty);
}

} // namespace tutti::charts::funkin
