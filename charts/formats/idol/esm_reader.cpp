#include "charts/formats/file_name.h"
#include "charts/formats/format.h"
#include "charts/formats/idol/chart_builder.h"
#include "charts/formats/idol/esm_ensemble.h"
#include "charts/formats/idol/esm_lexer.h"
#include "charts/formats/idol/esm_notation.h"
#include "charts/formats/idol/esm_style.h"
#include "charts/formats/idol/tempo_guess.h"
#include "charts/formats/idol/writers.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tutti::charts::idol {
namespace esm {
namespace {

/// Nothing for a symbol that is no flick.
std::optional<Direction> flick_direction(char symbol) {
    switch (symbol) {
    case 'L': return Direction::left;
    case 'R': return Direction::right;
    case 'U': return Direction::up;
    case 'D': return Direction::down;
    default: return std::nullopt;
    }
}

/// Builds the chart a token at a time. Lanes count from the centre until the end, when their number is known.
class Reader {
public:
    explicit Reader(const Source& source) : source_(source), builder_(source), ensemble_(source) {
        builder_.chart().difficulty = "EXPERT";
    }

    void read(const Token& token) {
        offset_ = static_cast<SourceOffset>(token.offset);
        std::visit([this](const auto& value) { take(value); }, token.value);
    }

    Song finish() {
        close_note();
        Chart& chart = builder_.chart();
        chart.tier = tier_named(chart.difficulty).value_or(Tier::expert);
        chart.ensemble = ensemble_.finish(chart, builder_.notes());
        if (builder_.notes().empty() && sections_.empty() && !builder_.has_errors()) {
            source_.error({}, "the chart has no notes");
        }
        const int lanes = lanes_.value_or(chart.tier <= Tier::normal ? 7 : 9);
        count_lanes_from_left(lanes);
        build_scroll();
        chart.tempo = sections_.empty() ? guess_tempo(builder_.notes()) : tempo_of_sections(all_sections_);
        chart.notation = std::make_shared<Notation>(std::move(sections_));
        return builder_.finish("ensemble", lanes);
    }

private:
    struct OpenNote {
        Note note;
        NoteDetails details;
    };

    struct Speed {
        SongTime time{};
        double speed = 1;
        std::uint32_t group = 0;
    };

    void error(std::string message) const { source_.error(offset_, std::move(message)); }

    void take(const BrokenPoint& /*point*/) { lost_track_ = true; }

    void take(const Header& header) {
        if (builder_.chart().level != 0) {
            source_.warning(offset_, "a second header replaces the first; a file holds one chart");
        }
        builder_.chart().difficulty = header.difficulty;
        builder_.chart().level = header.level;
    }

    void take(const Setting& setting) {
        Chart& chart = builder_.chart();
        chart.metadata[std::string(setting.name)] = setting.value;
        const double number = parse_number(setting.value).value_or(0);
        if (setting.name == "v") {
            chart.video_id = setting.value;
        } else if (setting.name == "stop") {
            chart.stop = builder_.time(number, offset_);
        } else if (number == 5 || number == 7 || number == 9 || number == 11) {
            lanes_ = static_cast<int>(number);
        } else {
            error("the number of lanes must be 5, 7, 9 or 11");
        }
    }

    void take(const SectionDefinition& definition) {
        const Section& section = definition.section;
        const bool is_valid = builder_.accepts_change(offset_) &&
                              builder_.accepts_bpm(section.bpm, offset_) &&
                              builder_.time(section.offset, offset_);
        // A stand-in keeps the notes of a faulty section from each being a mistake too.
        all_sections_.push_back(sections_[definition.number] = is_valid ? section : Section{});
    }

    void take(const GroupChoice& choice) { speed_group_ = group_index(choice.number); }

    void take(const SpeedChange& change) {
        const std::optional<SongTime> time = resolve(change.time);
        if (builder_.accepts_speed(change.speed, offset_) && builder_.accepts_change(offset_) && time) {
            speeds_.push_back({*time, change.speed, speed_group_});
        }
    }

    void take(const Point& point) {
        const std::optional<SongTime> time = resolve(point.time);
        if (!time || !builder_.accepts_lane(point.position, offset_)) {
            lost_track_ = true;
        } else if (point.extends) {
            extend_note(point, *time);
        } else if (point.symbol == '@') {
            error(
                "a note needs one of the letters O, S, L, R, U and D; a turn of a hold needs '=' before it");
            lost_track_ = true;
        } else if (!EnsembleMarks::is_mark(point.symbol) ||
                   (ensemble_.add(point.symbol, *time, offset_) && point.symbol == '!')) {
            open_note(point, *time);
        }
    }

    std::optional<SongTime> resolve(const WrittenTime& time) {
        if (clock_.advance(time, sections_)) {
            return builder_.time(clock_.seconds, offset_);
        }
        if (std::exchange(reported_section_, clock_.section) != clock_.section) {
            error(fmt::format("section {0} is not defined before this; define it as {0}#OFFSET:BEATS:BPM",
                              clock_.section));
        }
        return std::nullopt;
    }

    std::uint32_t group_index(std::uint32_t number) {
        std::vector<ScrollGroup>& groups = builder_.chart().scroll.groups;
        if (!group_indices_.contains(number) && groups.size() == limits::scroll_groups) {
            error(fmt::format("more than the limit of {} groups", limits::scroll_groups));
            return 0;
        }
        const auto [entry, is_new] = group_indices_.try_emplace(number, groups.size());
        if (is_new) {
            groups.push_back({.number = number});
        }
        return entry->second;
    }

    void open_note(const Point& point, SongTime time) {
        close_note();
        lost_track_ = false;
        const std::optional<Direction> flick = flick_direction(point.symbol);
        const NoteKind plain = point.symbol == '!' ? NoteKind::ensemble : NoteKind::tap;
        open_ = OpenNote{{.time = time,
                          .lane = static_cast<float>(point.position),
                          .source = offset_,
                          .kind = flick ? NoteKind::flick : plain,
                          .skill = point.symbol == 'S'},
                         {.group = group_index(point.group), .direction = flick.value_or(Direction::any)}};
        if (point.symbol == 'S' && ++skills_ > most_skills) {
            error(fmt::format("a chart can have at most {} skill notes", most_skills));
        }
    }

    void extend_note(const Point& point, SongTime time) {
        if (point.symbol == 'S' || EnsembleMarks::is_mark(point.symbol)) {
            error(fmt::format("'{}' cannot follow '='; a hold goes on with O, a flick or a turn",
                              point.symbol));
            lost_track_ = true;
        }
        if (lost_track_) {
            return;
        }
        if (!open_ || open_->note.kind == NoteKind::ensemble) {
            error(open_ ? "the Ensemble note cannot start a hold"
                        : "'=' extends a note, but none comes before it");
            return;
        }
        std::vector<Node>& path = open_->details.path;
        const SongTime before = path.empty() ? open_->note.time : path.back().time;
        if (time <= before) {
            error(fmt::format(
                "each point of a hold must be later than the one before: {:.3f} s follows {:.3f} s",
                to_seconds(time), to_seconds(before)));
        }
        const std::optional<Direction> flick = flick_direction(point.symbol);
        const NodeKind plain = point.symbol == '@' ? NodeKind::turn : NodeKind::knot;
        path.push_back({.time = time,
                        .lane = static_cast<float>(point.position),
                        .kind = flick ? NodeKind::flick : plain,
                        .direction = flick.value_or(Direction::any),
                        .group = group_index(point.group),
                        .source = offset_});
    }

    void close_note() {
        if (!open_) {
            return;
        }
        auto& [note, details] = *open_;
        if (!details.path.empty() && details.path.back().kind == NodeKind::turn && !lost_track_) {
            source_.error(details.path.back().source,
                          "a hold cannot end on a turn; give this point a letter");
        }
        // A turn scrolls with the judged point that it leads to.
        std::uint32_t next_group = 0;
        for (auto node = details.path.rbegin(); node != details.path.rend(); ++node) {
            node->group = next_group = node->kind == NodeKind::turn ? next_group : node->group;
            if (node->lane != note.lane) {
                details.hold_style = HoldStyle::slide;
            }
        }
        builder_.add(note, std::move(details));
        open_.reset();
    }

    void count_lanes_from_left(int lanes) {
        const float centre = static_cast<float>(lanes - 1) / 2;
        for (Note& note : builder_.notes()) {
            note.lane += centre;
        }
        for (NoteDetails& details : builder_.chart().details) {
            for (Node& node : details.path) {
                node.lane += centre;
            }
        }
    }

    void build_scroll() {
        std::ranges::stable_sort(speeds_, {}, &Speed::time);
        for (const Speed& change : speeds_) {
            builder_.chart().scroll.groups[change.group].position.bend(change.time, change.speed);
        }
    }

    const Source& source_;
    ChartBuilder builder_;
    EnsembleMarks ensemble_;
    SourceOffset offset_ = 0;

    Sections sections_;
    /// With those that a later one of the same number replaced.
    std::vector<Section> all_sections_;
    Clock clock_;
    /// An undefined section is reported where its use begins, not at every note in it.
    std::optional<long long> reported_section_;

    std::map<std::uint32_t, std::uint32_t> group_indices_{{0, 0}};
    std::uint32_t speed_group_ = 0;
    std::vector<Speed> speeds_;

    /// The note that `=` extends.
    std::optional<OpenNote> open_;
    /// After a mistake nobody can tell which note a `=` is meant for, until the next one starts.
    bool lost_track_ = false;
    int skills_ = 0;
    std::optional<int> lanes_;
};

bool has_section_definition(std::string_view text) {
    for (std::size_t at = text.find('#', 1); at != std::string_view::npos; at = text.find('#', at + 1)) {
        const std::size_t after_offset = text.find_first_not_of("0123456789.,-", at + 1);
        if (is_digit(text[at - 1]) && after_offset > at + 1 && after_offset < text.size() &&
            text[after_offset] == ':') {
            return true;
        }
    }
    return false;
}

bool has_header(std::string_view text) {
    const std::string upper = to_upper(text);
    return std::ranges::any_of(difficulties, [&](std::string_view difficulty) {
        return upper.find(std::string(difficulty) + "_LEVEL_") != std::string::npos;
    });
}

} // namespace
} // namespace esm

namespace {

bool is_esm(const Candidate& file) {
    return !file.name.ends_with(".json") &&
           (esm::has_section_definition(file.head()) || esm::has_header(file.head()));
}

Song read_esm(const Source& source, const ReadOptions& options) {
    const std::optional<std::string> text = source.read_text();
    if (!text) {
        return {};
    }
    esm::Lexer lexer(*text, source);
    esm::Reader reader(source);
    while (const std::optional<esm::Token> token = lexer.next()) {
        reader.read(*token);
    }
    if (options.style_advice) {
        esm::check_style(*text, source);
    }
    return reader.finish();
}

} // namespace

extern const Format esm_format{.name = "esm",
                               .extensions = ".txt",
                               .recognises = is_esm,
                               .read = read_esm,
                               .write = write_esm,
                               .write_notes = write_esm_notes};

} // namespace tutti::charts::idol
