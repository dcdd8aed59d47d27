#include "charts/formats/format.h"
#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/idol/livesim_lines.h"
#include "charts/formats/idol/livesim_notation.h"
#include "charts/formats/idol/tempo_guess.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/reach.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::idol {
namespace livesim {
namespace {

constexpr double hit_type = 1;

/// Types 2 to 6; nothing for any other.
std::optional<Direction> flick_of_type(double type) {
    constexpr std::array directions{Direction::left, Direction::right, Direction::up, Direction::down,
                                    Direction::any};
    return type >= 2 && type <= 6 ? std::optional(directions.at(static_cast<std::size_t>(type) - 2))
                                  : std::nullopt;
}

bool is_mode(std::string_view name) {
    return name == "bandori" || name == "sif";
}

/// Reads timing and settings first, because notes may stand before them.
class Reader {
public:
    explicit Reader(const Source& source) : source_(source), builder_(source) {}

    Song read(std::string_view text, std::string_view asked) {
        for (Lines lines(text); !lines.empty() && !source_.is_hopeless();) {
            read_setup(lines.take());
        }
        if (audio_line_) {
            read_audio(*audio_line_);
        }
        notation_ = std::make_shared<LivesimNotation>(numbered_sections());
        if (is_mode(asked)) {
            mode_ = asked;
        }
        for (Lines lines(text); !lines.empty() && !source_.is_hopeless();) {
            read_notes(lines);
        }

        Chart& chart = builder_.chart();
        chart.tempo = sections_.empty() ? guess_tempo(builder_.notes()) : tempo_of_sections(sections_);
        chart.notation = notation_;
        build_scroll(chart.scroll);
        const bool fits_bandori = highest_lane_ <= bandori_lanes - 1;
        const bool is_sif = mode_ == "sif" || !fits_bandori;
        if (fits_bandori) {
            chart.modes = {is_sif ? "bandori" : "sif"};
        }
        return is_sif ? builder_.finish("sif", sif_lanes) : builder_.finish("bandori", bandori_lanes);
    }

private:
    struct Speed {
        SongTime time{};
        /// An `i` line beats a `d` line of the same offset.
        bool is_inherited = false;
        double units_per_second = default_speed;
    };

    /// What an `h` or `n` line says.
    struct Spot {
        Node node;
        double type = 0;
    };

    void read_setup(const Line& line) {
        if (line.keyword == "d") {
            read_section(line);
        } else if (line.keyword == "i") {
            if (const auto fields = read_fields(line, "OFFSET SPEED", source_); !fields.empty()) {
                add_speed(fields[0], fields[1], true);
            }
        } else if (line.keyword == "mode") {
            read_mode(line);
        } else if (line.keyword == "audio") {
            audio_line_ = line;
        } else if (line.keyword == "title" || line.keyword == "artist") {
            // A name may hold a `#`.
            (line.keyword == "title" ? builder_.song().title : builder_.song().artist) = line.rest;
        } else if (line.keyword != "h" && line.keyword != "l" && line.keyword != "n") {
            source_.error(
                line.offset,
                "a line starts with d, i, h, l, n, mode, audio, title or artist; start a comment with #");
        }
    }

    void read_section(const Line& line) {
        // A faulty section keeps its number, so that later ones keep theirs.
        Section& section = sections_.emplace_back();
        const std::vector<Field> fields = read_fields(line, "OFFSET BPM BEATS SPEED", source_);
        if (fields.empty()) {
            return;
        }
        const bool has_start = add_speed(fields[0], fields[3], false);
        if (fields[2].value < 0) {
            source_.error(fields[2].offset, "the beats in a bar cannot be negative");
        } else if (builder_.accepts_bpm(fields[1].value, fields[1].offset) && has_start) {
            section = {.offset = fields[0].value, .beats_per_bar = fields[2].value, .bpm = fields[1].value};
        }
    }

    bool add_speed(const Field& offset, const Field& speed, bool is_inherited) {
        const std::optional<SongTime> time = builder_.time(offset.value, offset.offset);
        if (!builder_.accepts_speed(speed.value, speed.offset) || !builder_.accepts_change(offset.offset) ||
            !time) {
            return false;
        }
        speeds_.push_back({*time, is_inherited, speed.value});
        return true;
    }

    void read_mode(const Line& line) {
        const std::string name = to_lower(line.arguments());
        if (is_mode(name)) {
            mode_ = name;
            builder_.chart().metadata["mode"] = name;
        } else {
            source_.error(line.rest_offset, "the mode must be bandori or sif");
        }
    }

    void read_audio(const Line& line) {
        // A file's name may hold a `#`.
        for (const std::string_view name : {line.rest, line.arguments()}) {
            builder_.chart().metadata["audio"] = name;
            if (const auto file = source_.reach().file(name); !file.empty()) {
                builder_.chart().audio = {{.file = file}};
                return;
            }
        }
        source_.warning(line.rest_offset, fmt::format("cannot find the audio file '{}'", line.arguments()),
                        "missing-file");
    }

    Sections numbered_sections() const {
        Sections numbered;
        for (const Section& section : sections_) {
            numbered.emplace(numbered.size(), section);
        }
        return numbered;
    }

    /// Takes one line, or a hold with its nodes.
    void read_notes(Lines& lines) {
        const Line line = lines.take();
        if (line.keyword == "l") {
            read_hold(line, lines);
        } else if (line.keyword == "n") {
            source_.error(line.offset, "this node belongs to no hold; an 'l COUNT' line must count it");
        } else if (const std::optional<Spot> spot = line.keyword == "h" ? read_spot(line) : std::nullopt) {
            const bool is_plain = spot->type == hit_type || spot->node.kind == NodeKind::flick;
            add_note(spot->node, {.variant = is_plain ? "" : fmt::format("{:.0f}", spot->type)});
        }
    }

    void read_hold(const Line& line, Lines& following) {
        const std::vector<Field> fields = read_fields(line, "COUNT", source_);
        const bool has_count = !fields.empty() && fields[0].value >= 2 && is_whole(fields[0], "COUNT");
        if (!fields.empty() && fields[0].value < 2) {
            source_.error(fields[0].offset, "a hold needs at least 2 nodes");
        }
        const double wanted = has_count ? fields[0].value : HUGE_VAL;

        std::vector<Node> nodes;
        std::size_t count = 0;
        for (;
             static_cast<double>(count) < wanted && following.peek().keyword == "n" && !source_.is_hopeless();
             ++count) {
            if (const std::optional<Spot> spot = read_spot(following.take())) {
                if (!nodes.empty() && spot->node.time <= nodes.back().time) {
                    source_.error(spot->node.source, "each node of a hold must be later than the one before");
                }
                nodes.push_back(spot->node);
            }
        }
        if (has_count && static_cast<double>(count) < wanted) {
            source_.error(line.offset, fmt::format("the hold counts {:g} nodes, but has {}", wanted, count));
        }
        if (nodes.size() >= 2) {
            const bool is_straight = nodes.size() == 2 && nodes[0].lane == nodes[1].lane;
            add_note(nodes[0], {.path = {nodes.begin() + 1, nodes.end()},
                                .hold_style = is_straight ? HoldStyle::straight : HoldStyle::slide});
        }
    }

    std::optional<Spot> read_spot(const Line& line) {
        const std::vector<Field> fields =
            read_fields(line, "SECTION BAR BEAT LANE ORIGIN TYPE [EXTRA]", source_);
        if (fields.empty()) {
            return std::nullopt;
        }
        const Field& lane = fields[3];
        const Field& type = fields[5];
        const std::optional<double> seconds =
            notation_->seconds_at(fields[0].value, fields[1].value, fields[2].value);
        if (!seconds) {
            source_.error(fields[0].offset,
                          fmt::format("there is no section {:g}: 'd' lines count from 0, and the file has {}",
                                      fields[0].value, sections_.size()));
        }
        const std::optional<SongTime> time =
            seconds ? builder_.time(*seconds, fields[1].offset) : std::nullopt;
        const bool has_lane = accepts_lane(lane);
        if (!is_whole(type, "TYPE") || !has_lane || !time) {
            return std::nullopt;
        }
        last_time_ = std::max(last_time_, *time);
        const std::optional<Direction> flick = flick_of_type(type.value);
        return Spot{{.time = *time,
                     .lane = static_cast<float>(lane.value),
                     .kind = flick ? NodeKind::flick : NodeKind::knot,
                     .direction = flick.value_or(Direction::any),
                     .source = static_cast<SourceOffset>(line.offset)},
                    type.value};
    }

    bool accepts_lane(const Field& lane) {
        const int last = (mode_ == "bandori" ? bandori_lanes : sif_lanes) - 1;
        if (lane.value < 0 || lane.value > last) {
            source_.error(lane.offset, fmt::format("the lane must be from 0 to {}{}", last,
                                                   mode_.empty() ? "" : fmt::format(" in {} mode", mode_)));
            return false;
        }
        highest_lane_ = std::max(highest_lane_, lane.value);
        return true;
    }

    bool is_whole(const Field& field, std::string_view name) const {
        if (field.value != std::floor(field.value)) {
            source_.error(field.offset, fmt::format("{} must be a whole number", name));
        }
        return field.value == std::floor(field.value);
    }

    void add_note(const Node& head, NoteDetails details) {
        details.direction = head.direction;
        builder_.add({.time = head.time,
                      .lane = head.lane,
                      .source = head.source,
                      .kind = head.kind == NodeKind::flick ? NoteKind::flick : NoteKind::tap},
                     std::move(details));
    }

    void build_scroll(Scroll& scroll) {
        std::ranges::stable_sort(
            speeds_, {}, [](const Speed& speed) { return std::pair(speed.time, speed.is_inherited); });
        std::optional<Curve> position;
        std::map<double, SongTime> forward_durations;
        for (auto speed = speeds_.begin(); speed != speeds_.end(); ++speed) {
            const bool is_last = speed + 1 == speeds_.end();
            if (!is_last && speed[1].time == speed->time) {
                continue;
            }
            if (position) {
                position->bend(speed->time, speed->units_per_second);
            } else {
                position.emplace(0, speed->units_per_second);
            }
            if (speed->units_per_second >= 1 / speed_limit) {
                forward_durations[speed->units_per_second] +=
                    std::min(is_last ? last_time_ : speed[1].time, last_time_) -
                    std::min(speed->time, last_time_);
            }
        }
        const auto usual =
            std::ranges::max_element(forward_durations, {}, [](const auto& entry) { return entry.second; });
        scroll.unit = ScrollUnit::track;
        scroll.units_per_second = usual == forward_durations.end() ? default_speed : usual->first;
        scroll.groups.front().position = position.value_or(Curve(0, default_speed));
    }

    const Source& source_;
    ChartBuilder builder_;
    std::vector<Section> sections_;
    std::shared_ptr<const LivesimNotation> notation_;
    std::vector<Speed> speeds_;
    /// Empty if neither the file nor the player names one.
    std::string mode_;
    /// Of several, the last counts.
    std::optional<Line> audio_line_;
    double highest_lane_ = 0;
    SongTime last_time_{};
};

} // namespace
} // namespace livesim

namespace {

Song read_livesim(const Source& source, const ReadOptions& options) {
    const std::optional<std::string> text = source.read_text();
    return text ? livesim::Reader(source).read(*text, options.mode) : Song{};
}

} // namespace

extern const Format livesim_format{.name = "livesim",
                                   .extensions = ".livesim",
                                   .read = read_livesim,
                                   .write = write_livesim,
                                   .write_notes = write_livesim_notes};

} // namespace tutti::charts::idol
