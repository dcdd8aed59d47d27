#include "charts/formats/stepmania/simfile.h"

#include "charts/formats/stepmania/dialect.h"
#include "engine/base/double_from_chars.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

constexpr double split_timing_version = 0.7;

} // namespace

Simfile::Simfile(Source source, std::string text, const Dialect& dialect)
    : source_(std::move(source)), text_(std::move(text)), dialect_(&dialect) {
    if (text_.find('\n') == std::string::npos) {
        std::ranges::replace(text_, '\r', '\n');
    }
    std::vector<Tag> tags = scan_tags(text_, most_tags + 1, dialect.has_escapes);
    if (tags.size() > most_tags) {
        throw Refusal(fmt::format("the file has more than {} tags", most_tags));
    }
    contents_ = dialect.sort_tags(*this, std::move(tags));
    if (charts().size() > limits::charts_in_file) {
        throw Refusal(fmt::format("the file has more than {} charts", limits::charts_in_file));
    }
    before_split_timing_ = number(song(), "version").value_or(split_timing_version) < split_timing_version;
}

void Simfile::warn(std::string_view place, std::string message, std::string_view rule) const {
    source_.warning(offset_of(place), std::move(message), rule);
}

void Simfile::not_played(std::string_view place, std::string message) const {
    if (said_.insert(message).second) {
        warn(place, std::move(message), "not-played");
    }
}

double Simfile::number(std::string_view place) const {
    place = trim(place);
    const char* const last = place.data() + place.size();
    double value = 0;
    const char* end = double_from_chars(place.data() + (place.starts_with('+') ? 1 : 0), last, value).ptr;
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

std::string read_extra_file(const Source& source) {
    constexpr std::uintmax_t largest = std::uintmax_t{4} << 20;
    if (Diagnostics trial; !Source(source.path(), trial).open(largest)) {
        throw Refusal(trial.resolve().back().message);
    }
    return source.read_text().value_or("");
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("\"{}{}\"", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

} // namespace tutti::charts::stepmania
