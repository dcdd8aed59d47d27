#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// Text of `[Section]`s, whose lines are fields, with `//` comments. Every view is into the one text.
namespace tutti::charts {

struct Section {
    /// Without its brackets.
    std::string_view name;
    std::string_view body;
};

inline constexpr std::size_t most_sections = 1000;

/// In the order of the text. It stops at one more than `most_sections`.
std::vector<Section> sections_of(std::string_view text);

/// Whether `//` starts a comment only at the start of a line.
enum class Comments : bool { anywhere, whole_lines };

/// Takes the next line that says something off the front of a section's body, trimmed. Empty at the end.
std::string_view take_entry(std::string_view& body, Comments comments = Comments::anywhere);

/// Takes what lies before the next separator off the front of a line, trimmed.
std::string_view take_field(std::string_view& line, char separator = ',');
/// The same for a file's name, which may be in quotes.
std::string_view take_name(std::string_view& line);

/// The numbers of a line, one after another. It remembers whether one was wrong.
class Fields {
public:
    explicit Fields(std::string_view line, char separator = ',') : rest(line), separator_(separator) {}

    /// `absent` stands for one that is left out, if it may be. None is larger than 32 bits can hold.
    double number(std::optional<double> absent = {});
    int whole(std::optional<double> absent = {}) { return static_cast<int>(number(absent)); }
    void skip() { take_field(rest, separator_); }

    std::string_view rest;
    bool are_sound = true;

private:
    char separator_;
};

} // namespace tutti::charts
