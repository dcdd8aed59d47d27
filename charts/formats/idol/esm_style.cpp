#include "charts/formats/idol/esm_style.h"

#include "charts/formats/idol/esm_ensemble.h"
#include "charts/formats/idol/esm_lexer.h"
#include "engine/base/text.h"

#include <fmt/format.h>

namespace tutti::charts::idol::esm {
namespace {

constexpr std::size_t tab_width = 4;

/// Where a token is to the eye.
struct Place {
    std::size_t offset = 0;
    std::size_t line = 0;
    std::size_t column = 0;
    /// The latest line with nothing on it.
    std::size_t blank_line = 0;
    bool line_is_blank = true;

    void advance_to(std::size_t target, std::string_view text) {
        for (; offset < target; ++offset) {
            const char c = text[offset];
            if (c == '\n' || (c == '\r' && text.substr(offset + 1, 1) != "\n")) {
                blank_line = line_is_blank ? line : blank_line;
                line_is_blank = true;
                ++line;
                column = 0;
            } else {
                line_is_blank = line_is_blank && is_space(c);
                column += c == '\t' ? tab_width - column % tab_width : 1;
            }
        }
    }
};

class StyleChecker {
public:
    StyleChecker(std::string_view text, const Source& source) : text_(text), source_(source) {}

    void see(const Token& token) {
        place_.advance_to(token.offset, text_);
        if (const auto* definition = std::get_if<SectionDefinition>(&token.value)) {
            sections_[definition->number] = definition->section;
        } else if (const auto* choice = std::get_if<GroupChoice>(&token.value)) {
            group_ = choice->number;
        } else if (const auto* change = std::get_if<SpeedChange>(&token.value)) {
            check_speed_lines();
            clock_.advance(change->time, sections_);
            follows_note_ = false;
        } else if (const auto* point = std::get_if<Point>(&token.value)) {
            see_point(*point);
        }
    }

    /// Whether a note is a hold shows only once the next note comes, or the text ends.
    void check_chord_line() const {
        if (head_ && previous_head_ && head_->time == previous_head_->time &&
            head_->line != previous_head_->line && !(head_->is_hold && previous_head_->is_hold)) {
            source_.warning(head_->offset, "write notes of one time on one line, with a hold last",
                            "style-chord-line");
        }
    }

private:
    struct Head {
        std::size_t offset = 0;
        std::size_t line = 0;
        SongTime time{};
        bool is_hold = false;
    };

    /// The columns of `:`, of `_`, and of the `+` or `.` before the part of a beat.
    using MarkColumns = std::array<std::optional<std::size_t>, 3>;

    void warn(std::string message, std::string_view rule) const {
        source_.warning(place_.offset, std::move(message), rule);
    }

    void see_point(const Point& point) {
        if (point.time.is_bar_beat()) {
            check_short_time(point.time);
            check_alignment();
            follows_note_ = true;
        }
        clock_.advance(point.time, sections_);
        if (point.extends && head_) {
            head_->is_hold = true;
        } else if (!EnsembleMarks::is_mark(point.symbol)) {
            check_chord_line();
            previous_head_ = head_;
            head_ = Head{place_.offset, place_.line, from_seconds(clock_.seconds)};
            if (previous_head_ && previous_head_->line == head_->line &&
                previous_head_->time != head_->time) {
                warn("start a new line for a note at another time", "style-time-per-line");
            }
        }
    }

    void check_speed_lines() {
        if (speed_line_ == place_.line) {
            warn("write each speed change on a line of its own", "style-speed-lines");
        } else if (speed_line_ && group_ != speed_group_ && place_.blank_line <= *speed_line_) {
            warn("leave an empty line between the speed changes of two groups", "style-speed-lines");
        }
        speed_line_ = place_.line;
        speed_group_ = group_;
    }

    /// The first note, and the first after speed changes, may spell its time out.
    void check_short_time(const WrittenTime& time) const {
        std::string_view repeated;
        if (time.section) {
            repeated = time.section == clock_.section ? "section" : "";
        } else if (time.bar) {
            repeated = time.bar == clock_.bar ? "bar" : "";
        } else if (time.sub && time.beat == clock_.beat) {
            repeated = "beat";
        }
        if (follows_note_ && !repeated.empty()) {
            warn(fmt::format("the {} has not changed and can be left out", repeated), "style-short-time");
        }
    }

    /// A line that names its bar sets the columns; a longer number may push its later marks to the right.
    void check_alignment() {
        if (!place_.line_is_blank) {
            return;
        }
        const std::string_view time =
            text_.substr(place_.offset, text_.find_first_of("@?!~", place_.offset) - place_.offset);
        constexpr std::array<std::string_view, 3> marks{":", "_", "+."};
        MarkColumns columns;
        bool has_reference = false;
        bool lines_up = false;
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            if (const std::size_t found = time.find_first_of(marks[mark]); found != std::string_view::npos) {
                columns[mark] = place_.column + found;
                has_reference = has_reference || columns_[mark];
                lines_up = lines_up || columns[mark] == columns_[mark];
            }
        }
        if (has_reference && !lines_up) {
            warn("line the marks of this time up with those above it", "style-alignment");
        }
        if (columns.front() || !has_reference) {
            columns_ = columns;
        }
    }

    std::string_view text_;
    const Source& source_;
    Place place_;
    Sections sections_;
    Clock clock_;
    bool follows_note_ = false;
    std::uint32_t group_ = 0;
    std::uint32_t speed_group_ = 0;
    std::optional<std::size_t> speed_line_;
    MarkColumns columns_;
    std::optional<Head> head_;
    std::optional<Head> previous_head_;
};

} // namespace

void check_style(std::string_view text, const Source& source) {
    Diagnostics reported_already;
    const Source silent(source.path(), reported_already);
    Lexer lexer(text, silent);
    StyleChecker checker(text, source);
    while (const std::optional<Token> token = lexer.next()) {
        checker.see(*token);
    }
    checker.check_chord_line();
}

} // namespace tutti::charts::idol::esm
