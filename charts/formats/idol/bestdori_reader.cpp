#include "charts/formats/file_name.h"
#include "charts/formats/format.h"
#include "charts/formats/idol/bestdori_dump.h"
#include "charts/formats/idol/bestdori_tempo.h"
#include "charts/formats/idol/bestdori_timed.h"
#include "charts/formats/idol/json_fields.h"
#include "charts/formats/idol/writers.h"
#include "charts/formats/reach.h"

#include <algorithm>
#include <array>
#include <set>

namespace tutti::charts::idol {
namespace bestdori {
namespace {

using json::Value;

/// A note, or a point of a hold.
struct Connection {
    SongTime time{};
    float lane = 0;
    SourceOffset source = 0;
    bool flick = false;
    bool skill = false;
    bool charge = false;
    bool hidden = false;
};

/// In the old form each point of a slide is an object of its own.
struct LoosePoint {
    Connection connection;
    /// Points of one slide share it.
    std::string slide;
    HoldStyle style = HoldStyle::slide;
    bool is_end = false;
};

class Reader {
public:
    explicit Reader(const Source& source) : source_(source), checked_(source), builder_(source) {}

    Song read(const Value& root) {
        const Value& post = root["post"];
        const Value& objects = post.is_null() ? root : post[post["chart"].is_null() ? "notes" : "chart"];
        if (!objects.is_array()) {
            source_.error(post.offset(), post.is_null() ? "expected a list of objects, or a saved post"
                                                        : "the post holds no \"chart\" list");
            return {};
        }
        read_post(post);
        if (is_timed(objects)) {
            read_timed(objects, builder_, source_);
            return builder_.finish("bandori", bandori_lanes);
        }
        beats_ = read_tempo(objects, builder_, source_);
        for (const Value& object : objects.items()) {
            read_object(object);
        }
        join_loose_points();
        return builder_.finish("bandori", bandori_lanes);
    }

private:
    void read_post(const Value& post) {
        Song& song = builder_.song();
        Chart& chart = builder_.chart();
        song.title = checked_.text(post["title"]);
        song.artist = checked_.text(post["artists"]);
        chart.level = checked_.number(post["level"], 0);
        chart.credit = post["author"]["nickname"].string();
        if (chart.credit.empty()) {
            chart.credit = post["author"]["username"].string();
        }
        if (const int index = checked_.integer(post["diff"], -1, 0, difficulties.size() - 1); index >= 0) {
            chart.difficulty = difficulties.at(static_cast<std::size_t>(index));
            chart.tier = tier_named(chart.difficulty).value_or(chart.tier);
        }
    }

    void read_object(const Value& object) {
        const std::string type = to_lower(trim(object["type"].string()));
        if (type.empty()) {
            source_.error(object.offset(), "expected an object with a \"type\"");
        } else if (type == "single") {
            if (const std::optional<Connection> connection = read_connection(object)) {
                add_note(*connection, {});
            }
        } else if (type == "directional") {
            read_directional(object);
        } else if (type == "long" || type == "slide") {
            read_hold(object, type == "long" ? HoldStyle::straight : HoldStyle::slide);
        } else if (type == "note") {
            read_old_note(object);
        } else if (type == "system" && object["title"].is_string()) {
            read_header(object);
        } else if (type == "system") {
            find_named_music(object["data"].string());
        } else if (!is_tempo(object)) {
            skip_unknown(object["type"]);
        }
    }

    void skip_unknown(const Value& type) {
        if (unknown_types_.insert(type.text()).second) {
            source_.warning(type.offset(),
                            fmt::format("objects of the unknown type \"{}\" are skipped", type.text()));
        }
    }

    /// What Tutti writes in place of a post: its fields, and the music's whole name.
    void read_header(const Value& object) {
        read_post(object);
        const std::string name = object["data"].text();
        if (const auto file = source_.reach().file(name); !file.empty()) {
            builder_.chart().audio = {{.file = file}};
        } else if (!name.empty()) {
            source_.warning(object["data"].offset(), fmt::format("cannot find the music '{}'", name),
                            "missing-file");
        }
    }

    /// Official charts name the game's `bgm149.wav`, which people keep in any audio format.
    void find_named_music(std::string_view name) {
        Chart& chart = builder_.chart();
        if (name.starts_with("bgm") && chart.metadata.emplace("bgm", name).second) {
            const auto file = source_.reach().media(name.substr(0, name.rfind('.')), MediaKind::audio);
            if (!file.empty()) {
                chart.audio.push_back({.file = file});
            }
        }
    }

    std::optional<Connection> read_connection(const Value& object, int leftmost_lane = 0) {
        const std::optional<double> beat = required_number(object, "beat", source_);
        const std::optional<double> lane = required_number(object, "lane", source_);
        if (!beat || !lane || !builder_.accepts_lane(*lane, object["lane"].offset())) {
            return std::nullopt;
        }
        const std::optional<SongTime> time = builder_.time(beats_.seconds_at(*beat), object["beat"].offset());
        if (!time) {
            return std::nullopt;
        }
        return Connection{.time = *time,
                          .lane = static_cast<float>(*lane - leftmost_lane),
                          .source = object.offset(),
                          .flick = checked_.boolean(object["flick"], false),
                          .skill = checked_.boolean(object["skill"], false),
                          .charge = checked_.boolean(object["charge"], false),
                          .hidden = checked_.boolean(object["hidden"], false)};
    }

    void read_directional(const Value& object) {
        const std::string side = to_lower(object["direction"].string());
        if (side != "left" && side != "right") {
            source_.error(object.offset(), R"(a directional flick needs a "direction" of "Left" or "Right")");
        }
        const int width = checked_.integer(object["width"], 1, 1, bandori_lanes);
        if (std::optional<Connection> connection = read_connection(object)) {
            connection->flick = true;
            add_note(*connection, {.direction = side == "left" ? Direction::left : Direction::right,
                                   .width = static_cast<std::uint8_t>(width)});
        }
    }

    void read_hold(const Value& object, HoldStyle style) {
        if (object["connections"].is_null()) {
            source_.error(object.offset(), "this object needs \"connections\"");
        }
        std::vector<Connection> connections;
        for (const Value& item : checked_.list(object["connections"])) {
            if (const std::optional<Connection> connection = read_connection(item)) {
                connections.push_back(*connection);
            }
        }
        add_hold(std::move(connections), style);
    }

    void read_old_note(const Value& object) {
        const std::string kind = to_lower(object["note"].string());
        const std::optional<Connection> connection = read_connection(object, 1);
        if (!connection) {
            return;
        }
        const bool is_end = checked_.boolean(object["end"], false);
        if (kind == "single") {
            add_note(*connection, {});
        } else if (kind == "slide") {
            loose_.push_back({*connection, to_lower(object["pos"].text()), HoldStyle::slide, is_end});
        } else if (kind == "long") {
            loose_.push_back({*connection, object["lane"].text(), HoldStyle::straight, is_end});
        } else {
            skip_unknown(object[kind.empty() ? "type" : "note"]);
        }
    }

    void join_loose_points() {
        std::ranges::stable_sort(loose_, {}, [](const LoosePoint& point) { return point.connection.time; });
        std::map<std::string, std::vector<Connection>> open;
        for (const LoosePoint& point : loose_) {
            open[point.slide].push_back(point.connection);
            if (point.is_end) {
                add_hold(std::move(open.extract(point.slide).mapped()), point.style);
            }
        }
        for (auto& [slide, connections] : open) {
            add_hold(std::move(connections), HoldStyle::slide);
        }
    }

    /// Hidden points at either end are dropped, which may leave a single note or none.
    void add_hold(std::vector<Connection> connections, HoldStyle style) {
        std::ranges::stable_sort(connections, {}, &Connection::time);
        while (!connections.empty() && connections.back().hidden) {
            connections.pop_back();
        }
        const auto first = std::ranges::find(connections, false, &Connection::hidden);
        if (first == connections.end()) {
            return;
        }
        Connection head = *first;
        NoteDetails details{.hold_style = style};
        for (const Connection& point : std::span(first + 1, connections.end())) {
            head.charge = head.charge || point.charge;
            details.path.push_back({.time = point.time,
                                    .lane = point.lane,
                                    .kind = point.hidden ? NodeKind::turn : NodeKind::knot,
                                    .skill = point.skill,
                                    .source = point.source});
        }
        if (!details.path.empty()) {
            head.flick = false;
            details.path.back().kind = connections.back().flick ? NodeKind::flick : NodeKind::knot;
        }
        add_note(head, std::move(details));
    }

    void add_note(const Connection& head, NoteDetails details) {
        details.charge = head.charge;
        builder_.add({.time = head.time,
                      .lane = head.lane,
                      .source = head.source,
                      .kind = head.flick ? NoteKind::flick : NoteKind::tap,
                      .skill = head.skill},
                     std::move(details));
    }

    const Source& source_;
    json::Checked checked_;
    ChartBuilder builder_;
    BeatTimes beats_;
    std::vector<LoosePoint> loose_;
    std::set<std::string> unknown_types_;
};

} // namespace
} // namespace bestdori

namespace {

/// Mods have lists of objects with a `type` too, such as their options.
bool is_bestdori(const Candidate& file) {
    constexpr std::array types{"bpm", "single", "directional", "long", "slide", "note", "system"};
    const json::Value& first = file.outline().at(0);
    const bool is_placed = !first["beat"].is_null() || !first["lane"].is_null();
    return file.name.ends_with(".bestdori") || file.outline()["post"].is_object() ||
           (first["type"].is_string() &&
            (is_placed ||
             std::ranges::count(types, std::string_view(to_lower(trim(first["type"].string())))) > 0));
}

Song read_bestdori(const Source& source, const ReadOptions& /*options*/) {
    const std::optional<json::Document> document = json::parse(source);
    Song song = document ? bestdori::Reader(source).read(document->root()) : Song{};
    bestdori::complete_from_dump(song, source);
    return song;
}

} // namespace

extern const Format bestdori_format{.name = "bestdori",
                                    .extensions = ".json .bestdori",
                                    .recognises = is_bestdori,
                                    .read = read_bestdori,
                                    .write = write_bestdori,
                                    .write_notes = write_bestdori_notes};

} // namespace tutti::charts::idol
