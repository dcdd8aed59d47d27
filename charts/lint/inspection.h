#pragma once

#include "charts/chart.h"
#include "charts/diagnostics.h"

#include <fmt/format.h>

namespace tutti::charts::lint {

/// What is known of a chart's music.
struct Music {
    /// When the last stem ends.
    std::optional<SongTime> end;
    /// Why a stem cannot be played.
    std::string fault;
};

/// One rule at work on a song, a chart at a time. Past a few findings it only counts.
class Inspection {
public:
    Inspection(std::string_view rule, std::size_t most_listed, Diagnostics& diagnostics)
        : rule_(rule), most_listed_(most_listed), diagnostics_(diagnostics) {}

    void turn_to(const Chart& chart, const Music& music);
    /// Says how many findings were not listed.
    void finish();

    const Chart& chart() const { return *chart_; }
    const Music& music() const { return *music_; }
    /// Whether this rule has found anything in the song so far.
    bool has_findings() const { return has_findings_; }

    /// At a place in the chart's first file.
    template <typename... Values>
    void warn(std::optional<SourceOffset> offset, fmt::format_string<Values...> message, Values&&... values) {
        warn_in(0, offset, message, std::forward<Values>(values)...);
    }

    template <typename... Values>
    void warn_in(std::size_t file, std::optional<SourceOffset> offset, fmt::format_string<Values...> message,
                 Values&&... values) {
        has_findings_ = true;
        if (++count_ <= most_listed_) {
            diagnostics_.report(Severity::warning, chart_->files.at(file), offset,
                                fmt::format(message, std::forward<Values>(values)...), rule_);
        } else if (count_ == most_listed_ + 1) {
            first_unlisted_ = {chart_->files.at(file), offset};
        }
    }

private:
    std::string_view rule_;
    std::size_t most_listed_;
    Diagnostics& diagnostics_;
    const Chart* chart_ = nullptr;
    const Music* music_ = nullptr;
    bool has_findings_ = false;
    /// In the current file.
    std::size_t count_ = 0;
    std::pair<std::filesystem::path, std::optional<SourceOffset>> first_unlisted_;
};

} // namespace tutti::charts::lint
