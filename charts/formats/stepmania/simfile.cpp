#include "charts/formats/stepmania/simfile.h"

#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

constexpr std::size_t most_tags = 100 * limits::charts_in_file;
constexpr double split_timing_version = 0.7;

/// The rows end at a colon like any field, but not at the one in an attack's `{mods:seconds}`.
std::string_view rows_in(std::string_view fields) {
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

} // namespace

Simfile::Simfile(const Source& source, std::string text, Dialect dialect)
    : source_(&source), text_(std::move(text)), dialect_(dialect) {
    if (text_.find('\n') == std::string::npos) {
        std::ranges::replace(text_, '\r', '\n');
    }
    std::vector<Tag> tags = scan_tags(text_, most_tags + 1);
    if (tags.size() > most_tags) {
        throw Refusal(fmt::format("the file has more than {} tags", most_tags));
    }
    std::optional<Tags> open_chart;
    for (Tag& tag : tags) {
        const bool is_notes = tag.name == "notes" || tag.name == "notes2";
        if (is_notes && open_chart) {
            charts_.push_back({std::move(*open_chart), rows_in(tag.value)});
            open_chart.reset();
        } else if (is_notes) {
            add_sm_chart(tag);
        } else if (tag.name == "notedata" && dialect == Dialect::ssc) {
            open_chart.emplace();
        } else {
            (open_chart && tag.name != "version" ? *open_chart : song_).all.push_back(std::move(tag));
        }
    }
    if (charts_.size() > limits::charts_in_file) {
        throw Refusal(fmt::format("the file has more than {} charts", limits::charts_in_file));
    }
    before_split_timing_ = number(song_, "version").value_or(split_timing_version) < split_timing_version;
}

void Simfile::add_sm_chart(const Tag& notes) {
    constexpr std::array names{"stepstype", "description", "difficulty", "meter", "radarvalues"};
    const auto rows = notes.from_field(names.size());
    if (!rows) {
        warn(notes.value,
             dialect_ == Dialect::ssc
                 ? "this chart is skipped: it has no #NOTEDATA before it"
                 : "this chart is skipped: #NOTES takes type:description:difficulty:meter:radar:rows");
        return;
    }
    ChartText& chart = charts_.emplace_back(ChartText{.rows = trim(rows_in(*rows))});
    for (std::size_t index = 0; index < names.size(); ++index) {
        chart.tags.all.push_back({names[index], notes.field(index)});
    }
}

void Simfile::warn(std::string_view place, std::string message, std::string_view rule) const {
    source_->warning(offset_of(place), std::move(message), rule);
}

void Simfile::error(std::string_view place, std::string message) const {
    source_->error(offset_of(place), std::move(message));
}

double Simfile::number(std::string_view place) const {
    place = trim(place);
    const char* const last = place.data() + place.size();
    double value = 0;
    const char* end = std::from_chars(place.data() + (place.starts_with('+') ? 1 : 0), last, value).ptr;
    if (!std::isfinite(value)) {
        value = 0;
        end = place.data();
    }
    if (end != last) {
        warn(place, fmt::format("{} is read as {}{}", in_quotes(place), value,
                                *end == ',' ? "; write decimals with a point" : ""));
    }
    return value;
}

std::optional<double> Simfile::number(const Tags& tags, std::string_view name) const {
    const std::string_view raw = tags.raw(name);
    return raw.empty() ? std::nullopt : std::optional(number(raw));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("\"{}{}\"", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

} // namespace tutti::charts::stepmania
