#pragma once

#include "charts/formats/source.h"
#include "charts/formats/stepmania/tags.h"

#include <set>
#include <stdexcept>

namespace tutti::charts::stepmania {

struct Dialect;

inline constexpr std::size_t most_tags = 100 * limits::charts_in_file;

/// One chart's part of a file. The leading fields of an `.sm` chart become the tags that `.ssc` has for them.
struct ChartText {
    Tags tags;
    std::string_view rows;
};

struct Contents {
    Tags song;
    std::vector<ChartText> charts;
    /// The names of images that are no banner or background, whatever they look like.
    std::vector<std::string_view> not_art;
};

/// Reading cannot go on, mostly because the file is past a limit.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const std::string& reason, std::optional<SourceOffset> place = {})
        : std::runtime_error(reason), offset(place) {}

    std::optional<SourceOffset> offset;
};

/// A file cut into the song's tags and its charts, with the way to complain about any part of it.
class Simfile {
public:
    /// Throws `Refusal`.
    Simfile(Source source, std::string text, const Dialect& dialect);
    Simfile(const Simfile&) = delete;
    Simfile& operator=(const Simfile&) = delete;

    const Source& source() const { return source_; }
    const Dialect& dialect() const { return *dialect_; }
    /// Before version 0.7 charts have no timing of their own, and a warp is written by its end.
    bool is_before_split_timing() const { return before_split_timing_; }
    const Tags& song() const { return contents_.song; }
    const std::vector<ChartText>& charts() const { return contents_.charts; }
    const std::vector<std::string_view>& not_art() const { return contents_.not_art; }

    /// `place` is a view into the file, here and below.
    SourceOffset offset_of(std::string_view place) const {
        return static_cast<SourceOffset>(place.data() - text_.data());
    }
    void warn(std::string_view place, std::string message, std::string_view rule = "syntax") const;
    /// Of something that is valid and has no effect in Tutti. Each message is given once a file.
    void not_played(std::string_view place, std::string message) const;

    /// The number that the text starts with, else 0. Warns if anything else follows.
    double number(std::string_view place) const;
    /// Nothing if the tag is absent or empty.
    std::optional<double> number(const Tags& tags, std::string_view name) const;

private:
    Source source_;
    std::string text_;
    const Dialect* dialect_;
    mutable std::set<std::string> said_;
    Contents contents_;
    bool before_split_timing_ = false;
};

/// The text of a small file that a song can do without. Throws `Refusal` where reading would be an error.
std::string read_extra_file(const Source& source);

/// Enough of a text to recognise it in a message.
std::string in_quotes(std::string_view text);

} // namespace tutti::charts::stepmania
