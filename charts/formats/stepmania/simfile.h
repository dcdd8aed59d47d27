#pragma once

#include "charts/formats/source.h"
#include "charts/formats/stepmania/tags.h"

#include <stdexcept>

namespace tutti::charts::stepmania {

enum class Dialect : std::uint8_t { sm, ssc };

/// One chart's part of a file. The leading fields of an `.sm` chart become the tags that `.ssc` has for them.
struct ChartText {
    Tags tags;
    std::string_view rows;
};

/// The file is past a limit, and reading stops.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file cut into the song's tags and its charts, with the way to complain about any part of it.
class Simfile {
public:
    /// Throws `Refusal`.
    Simfile(const Source& source, std::string text, Dialect dialect);
    Simfile(const Simfile&) = delete;
    Simfile& operator=(const Simfile&) = delete;

    Dialect dialect() const { return dialect_; }
    /// Before version 0.7 charts have no timing of their own, and a warp is written by its end.
    bool is_before_split_timing() const { return before_split_timing_; }
    const Tags& song() const { return song_; }
    const std::vector<ChartText>& charts() const { return charts_; }

    /// `place` is a view into the file, here and below.
    SourceOffset offset_of(std::string_view place) const {
        return static_cast<SourceOffset>(place.data() - text_.data());
    }
    void warn(std::string_view place, std::string message, std::string_view rule = "syntax") const;
    void error(std::string_view place, std::string message) const;

    /// The number that the text starts with, else 0. Warns if anything else follows.
    double number(std::string_view place) const;
    /// Nothing if the tag is absent or empty.
    std::optional<double> number(const Tags& tags, std::string_view name) const;

private:
    void add_sm_chart(const Tag& notes);

    const Source* source_;
    std::string text_;
    Dialect dialect_;
    bool before_split_timing_ = false;
    Tags song_;
    std::vector<ChartText> charts_;
};

/// Enough of a text to recognise it in a message.
std::string in_quotes(std::string_view text);

} // namespace tutti::charts::stepmania
