#pragma once

#include "charts/formats/source.h"

namespace tutti::charts::idol::livesim {

/// Units a second, which brings a note down the track in one second.
inline constexpr double default_speed = 100;

/// A line that is not blank.
struct Line {
    std::size_t offset = 0;
    /// The first word, in lower case.
    std::string keyword;
    /// What follows it, with any comment.
    std::string_view rest;
    std::size_t rest_offset = 0;

    /// `rest` without its comment.
    std::string_view arguments() const;
};

/// A text's lines, one at a time, without those that hold only a comment.
class Lines {
public:
    explicit Lines(std::string_view text);

    bool empty() const { return next_.keyword.empty(); }
    const Line& peek() const { return next_; }
    Line take();

private:
    std::string_view text_;
    std::string_view unread_;
    Line next_;
};

struct Field {
    double value = 0;
    std::size_t offset = 0;
};

/// The numbers that follow a line's keyword, one for each word of `names`; a name in brackets is optional.
/// Empty after an error.
std::vector<Field> read_fields(const Line& line, std::string_view names, const Source& source);

} // namespace tutti::charts::idol::livesim
