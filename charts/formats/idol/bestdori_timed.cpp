#include "charts/formats/idol/bestdori_timed.h"

#include "charts/formats/idol/bestdori_tempo.h"
#include "charts/formats/idol/json_fields.h"
#include "charts/formats/idol/tempo_guess.h"

#include <algorithm>
#include <map>
#include <set>

namespace tutti::charts::idol::bestdori {
namespace {

/// A time and a lane. Pieces join where both are the same.
using Spot = std::pair<SongTime, float>;

/// One stretch of ribbon.
struct Stretch {
    Spot from;
    Spot to;
    SourceOffset source = 0;
};

class TimedReader {
public:
    TimedReader(ChartBuilder& builder, const Source& source) : builder_(builder), source_(source) {}

    void read(const json::Value& object) {
        const std::string type = to_lower(trim(object["type"].string()));
        if (type == "single" || type == "singleoff") {
            read_point(object, type, singles_);
        } else if (type == "skill" || type == "flick" || type == "long" || type == "tick") {
            read_point(object, type, marks_);
        } else if (type == "bar") {
            read_stretch(object);
        } else if (type.empty()) {
            source_.error(object.offset(), "expected an object with a \"type\"");
        } else if (type != "sim" && unknown_types_.insert(type).second) {
            source_.warning(
                object["type"].offset(),
                fmt::format("objects of the unknown type \"{}\" are skipped", object["type"].text()));
        }
    }

    void finish() {
        std::vector<std::vector<Node>> holds = chain_stretches();
        // Marks that lie on a ribbon say what its points are.
        std::map<Spot, Node> points;
        for (const Stretch& stretch : stretches_) {
            for (const Spot& spot : {stretch.from, stretch.to}) {
                points.try_emplace(spot,
                                   Node{.time = spot.first, .lane = spot.second, .source = stretch.source});
            }
        }
        for (const Note& mark : marks_) {
            if (const auto found = points.find({mark.time, mark.lane}); found != points.end()) {
                Node& point = found->second;
                point.kind = mark.kind == NoteKind::flick ? NodeKind::flick : point.kind;
                point.skill = point.skill || mark.skill;
                point.source = mark.source;
            } else {
                singles_.push_back(mark);
            }
        }
        for (const Note& note : singles_) {
            builder_.add(note);
        }
        for (std::vector<Node>& hold : holds) {
            for (Node& node : hold) {
                node = points.at({node.time, node.lane});
                node.kind = &node == &hold.back() ? node.kind : NodeKind::knot;
            }
            add_hold(std::move(hold));
        }
    }

private:
    std::optional<Spot> spot_at(double seconds, double lane, const json::Value& object) const {
        const std::optional<SongTime> time = builder_.time(seconds, object.offset());
        return time && builder_.accepts_lane(lane, object.offset())
                   ? std::optional(Spot(*time, static_cast<float>(lane - 1)))
                   : std::nullopt;
    }

    void read_point(const json::Value& object, std::string_view type, std::vector<Note>& points) const {
        const std::optional<double> seconds = required_number(object, "time", source_);
        const std::optional<double> lane = required_number(object, "lane", source_);
        if (const auto spot = seconds && lane ? spot_at(*seconds, *lane, object) : std::nullopt) {
            points.push_back({.time = spot->first,
                              .lane = spot->second,
                              .source = object.offset(),
                              .kind = type == "flick" ? NoteKind::flick : NoteKind::tap,
                              .skill = type == "skill"});
        }
    }

    void read_stretch(const json::Value& object) {
        std::vector<Spot> ends;
        for (std::size_t end = 0; end < 2; ++end) {
            const std::optional<double> seconds = object["time"].at(end).number();
            const std::optional<double> lane = object["lane"].at(end).number();
            if (!seconds || !lane) {
                source_.error(object.offset(),
                              R"(a bar needs a pair of each: "lane": [1, 3], "time": [2, 2.5])");
                return;
            }
            const std::optional<Spot> spot = spot_at(*seconds, *lane, object);
            if (!spot) {
                return;
            }
            ends.push_back(*spot);
        }
        std::ranges::stable_sort(ends, {}, &Spot::first);
        stretches_.push_back({ends[0], ends[1], object.offset()});
    }

    /// The points of each hold, head first.
    std::vector<std::vector<Node>> chain_stretches() {
        std::ranges::stable_sort(stretches_, {},
                                 [](const Stretch& one) { return std::pair(one.from.first, one.to.first); });
        std::vector<std::vector<Node>> holds;
        std::multimap<Spot, std::size_t> hold_ending_at;
        for (const Stretch& stretch : stretches_) {
            std::size_t hold = holds.size();
            if (const auto ending = hold_ending_at.extract(stretch.from)) {
                hold = ending.mapped();
            } else {
                holds.emplace_back().push_back({.time = stretch.from.first, .lane = stretch.from.second});
            }
            holds[hold].push_back({.time = stretch.to.first, .lane = stretch.to.second});
            hold_ending_at.emplace(stretch.to, hold);
        }
        return holds;
    }

    void add_hold(std::vector<Node> points) {
        const Node head = points.front();
        points.erase(points.begin());
        const bool is_straight = points.size() == 1 && points.front().lane == head.lane;
        builder_.add(
            {.time = head.time, .lane = head.lane, .source = head.source, .skill = head.skill},
            {.path = std::move(points), .hold_style = is_straight ? HoldStyle::straight : HoldStyle::slide});
    }

    ChartBuilder& builder_;
    const Source& source_;
    std::vector<Note> singles_;
    /// Points of a hold if a stretch starts or ends there, and else notes.
    std::vector<Note> marks_;
    std::vector<Stretch> stretches_;
    std::set<std::string> unknown_types_;
};

} // namespace

bool is_timed(const json::Value& objects) {
    return std::ranges::none_of(objects.items(), is_tempo) &&
           std::ranges::any_of(objects.items(),
                               [](const json::Value& object) { return !object["time"].is_null(); });
}

void read_timed(const json::Value& objects, ChartBuilder& builder, const Source& source) {
    TimedReader reader(builder, source);
    for (const json::Value& object : objects.items()) {
        reader.read(object);
    }
    reader.finish();
    builder.chart().tempo = guess_tempo(builder.notes());
}

} // namespace tutti::charts::idol::bestdori
